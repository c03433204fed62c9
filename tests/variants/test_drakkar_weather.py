"""Drakkar Bowl: the weather at sea, and the Weather Mage."""

from fractions import Fraction

import pytest
from tabletop import blue, red, table

from housebowl import HousebowlError, chance
from housebowl.variants.loader import load

FACE_OFF = """
      I J K
    6 . r b
"""
PASS = """
      F G H I J
    6 r . m . m
"""


def deck(weather, drawing="", tags="", **settings):
    return table(drawing, variant="drakkar", tags=f"[Weather {weather}]\n{tags}", **settings)


def passing(weather, tags="", skills=()):
    return deck(weather, PASS, tags, r=red(*skills, ball=True), m=red())


def odds(play, order):
    return chance(play.match.log() + order).chance


def advice(play):
    game, worth = play.match._game, {}
    for rule in game.hearing("on_advising"):
        rule.on_advising(game, game.question, worth)
    return worth


@pytest.mark.rule("K28")
def test_the_table_has_seven_weathers():
    rows = list(load("drakkar")[0].tables["weather"].rows.values())
    assert rows == ["black-ice", "cold-snap", "wind", *["spume"] * 5, "snow-drifts", "heavy-snowfall", "hailstorm"]


@pytest.mark.rule("K28")
def test_black_ice_gives_a_third_square_but_not_to_a_rooted_player():
    assert odds(deck("black-ice", "H\n6 r", r=red(ma=1)), "H6 I6 J6 K6 L6") == Fraction(5 * 4 * 3, 216)
    assert deck("spume", "H\n6 r", r=red(ma=1)).refuses("H6 I6 J6 K6 L6") == "C31"
    assert deck("black-ice", "H\n6 r", r=red(state="rooted")).refuses("H6 I6") == "C31"


@pytest.mark.rule("K28", "K32")
@pytest.mark.parametrize(
    ("weather", "injury", "state"),
    [("black-ice", "3+4", "ko"), ("snow-drifts", "4+4", "reserves"), ("snow-drifts", "1+1", "reserves")],
)
def test_the_weather_changes_even_the_crowds_injury_roll(weather, injury, state):
    play = deck(weather, "J\n1 b\n2 r").move("J2#J1", f"block P, follow no, injury {injury}")
    assert play["b"].state == state


@pytest.mark.rule("K28", "K29")
@pytest.mark.parametrize(("skills", "faces"), [((), 3), (("big-hand",), 4)])
def test_the_cold_hinders_a_pick_up_but_for_a_big_hand(skills, faces):
    assert odds(deck("cold-snap", "J K\n6 r o", r=red(*skills)), "J6 K6") == Fraction(faces, 6)


@pytest.mark.rule("K29")
def test_the_cold_counts_once_on_a_hand_off_and_not_on_an_interception():
    assert passing("cold-snap").move("F6 G6 hH6", "catch 4").carrier == "m"
    passing("cold-snap").move("F6 G6 hH6", "catch 3", until="scatter")
    passing("cold-snap").move("F6 pH6", "pass 3", until="scatter")
    play = deck("cold-snap", "F G H\n6 r . b", r=red(ball=True), b=blue(ag=4))
    assert play.move("F6 pJ6", "intercept b, intercept 5").carrier == "b"


@pytest.mark.rule("K28", "K29")
@pytest.mark.parametrize(("roll", "state"), [(2, "ko"), (3, "reserves")])
def test_in_the_cold_only_a_mild_ko_rolls_and_needs_four(roll, state):
    hurt = {"s": red(state="ko,serious-ko"), "m": red(state="ko,mild-ko")}
    play = deck("cold-snap", turn="blue 1.6", teams={"red": "kegs=1"}, **hurt)
    play.end_turn().go(f"ko {roll}")
    assert (play["m"].state, play["s"].state) == (state, "ko")


@pytest.mark.rule("K28", "K30")
@pytest.mark.parametrize(("option", "landing", "rest"), [("once", "M7", "M8"), ("every_die", "M9", "M11")])
def test_the_wind_moves_an_inaccurate_pass(option, landing, rest):
    play = passing("wind", f"[State wind=5]\n[Option wind={option}]")
    assert play.move("F6 pJ6", "pass 4, scatter 3, scatter 3, scatter 3", until="scatter").ball == landing
    assert play.go("scatter 5").ball == rest


@pytest.mark.rule("K30")
def test_the_wind_spares_an_accurate_pass_and_may_take_another_out_of_play():
    assert passing("wind", "[State wind=up]").move("F6 pH6", "pass 4, catch 3").carrier == "m"
    play = deck("wind", "F\n3 r", "[State wind=up]", r=red(ball=True))
    assert play.move("F3 pF1", "pass 3, throw-in 3, throw-in 4, scatter 3").ball == "G5"


@pytest.mark.rule("K30", "K11")
def test_a_kick_in_the_wind_is_judged_only_after_it_deviates():
    play = deck("wind", tags="[State wind=1]", turn="blue 1.6").end_turn().set_up()
    assert play.go("kick R1, deviation 5, deviation 3", until="kickoff").ball == "R3"
    play.go("kickoff 7, weather 4, wind 7", until="scatter")
    assert (play.ball, play.match.view()["notes"][-1]) == ("R3", "The wind blows left.")


@pytest.mark.rule("K30")
def test_a_posed_wind_with_no_direction_is_rolled_when_it_matters():
    assert (
        passing("wind").move("F6 pJ6", "pass 4, wind 1, scatter 3, scatter 3, scatter 3", until="scatter").ball == "M5"
    )


@pytest.mark.parametrize("state", ["wind=9", "wind=0", "wind=sideways", "seagulls=many"])
def test_a_posed_state_that_means_nothing_is_refused(state):
    with pytest.raises(HousebowlError, match=state.partition("=")[2]):
        deck("wind", tags=f"[State {state}]")


@pytest.mark.rule("K28", "K31")
@pytest.mark.parametrize(
    ("order", "attacker", "victim", "dice"),
    [
        ("J6#K6", red(), blue(), 1),
        ("J6 @blitz #K6", red(), blue(), 2),
        ("J6 @blitz #K6", red(st=4), blue(), 1),
        ("J6 @blitz #K6", red("horns"), blue(), 1),
        ("J6 @blitz #K6", red(st=1), blue(st=1), 1),
    ],
)
def test_heavy_snow_weakens_a_blitzer_but_not_below_one(order, attacker, victim, dice):
    play = deck("heavy-snowfall", FACE_OFF, r=attacker, b=victim).move(order, until="block")
    assert len(play.match._game.wanted.dice.sides) == dice


@pytest.mark.rule("K31")
def test_heavy_snow_comes_before_dauntless_and_counts_on_every_block():
    play = deck("heavy-snowfall", FACE_OFF, r=red("dauntless", "frenzy"))
    play.move("J6 @blitz #K6 >L6", "dauntless 2, block P, dauntless 1, block PP", until="push")


@pytest.mark.rule("K28", "K31")
def test_in_heavy_snow_only_a_quick_pass_is_accurate():
    passing("heavy-snowfall").move("F6 pH6", "pass 3", until="catch")
    passing("heavy-snowfall").move("F6 pJ6", "pass 6, scatter 1, scatter 1, scatter 1", until="scatter")
    play = passing("heavy-snowfall", skills=["pass"]).move("F6 pJ6", "pass 1, reroll pass, pass 1, scatter 1")
    assert play.ball == "F5"


@pytest.mark.rule("K28", "K32")
def test_hail_bars_long_passes_slows_runners_and_hides_dodgers():
    assert passing("hailstorm").refuses("F6 pK6") == "C10"
    assert passing("hailstorm", skills=["hail-mary-pass"]).refuses("F6 pS6") == "C10"
    assert odds(deck("hailstorm", FACE_OFF, r=red(ma=1)), "J6 I6 H6") == Fraction(5 * 3, 36)


@pytest.mark.rule("K32")
def test_wind_and_seagulls_add_up_to_a_fumble():
    play = passing("wind", "[State wind=1 seagulls=yes]").move("F6 pJ6", "pass 3, scatter 3")
    assert play.ball == "G6"


def mages(weather="spume", tags="", drawing="", both=False, **settings):
    teams = {"red": "weather-mage=1", "blue": "weather-mage=1" if both else ""}
    return deck(weather, drawing, tags, teams=teams, **{"turn": "red 1.2", **settings})


@pytest.mark.rule("K54")
def test_a_spell_lasts_to_the_end_of_the_teams_next_turn():
    play = mages().move("@end @weather-mage(11) @adjust:up")
    seen = [(play.turn, play.view["weather"])]
    seen += [(play.end_turn().turn, play.view["weather"]) for _ in range(2)]
    assert seen == [("blue 1.2", "hailstorm"), ("red 1.3", "hailstorm"), ("blue 1.3", "spume")]
    assert "@end\n@weather-mage(11) @adjust:up\n" in play.match.log()


@pytest.mark.rule("K54")
@pytest.mark.parametrize(("roll", "options"), [("1+1", ("up", "no")), ("6+6", ("down", "no"))])
def test_the_mage_adjusts_within_the_table(roll, options):
    play = mages().end_turn().go(f"weather-mage yes, weather-mage {roll}", until="adjust")
    assert play.question.options == options


@pytest.mark.rule("K54")
def test_the_mage_may_wait_and_may_cast_after_a_turnover():
    play = mages(drawing=FACE_OFF).end_turn().go("weather-mage no").end_turn()
    play.move("J6 I6", "dodge 1, armour 1+1, weather-mage yes, weather-mage 5+5, adjust no")
    assert play.view["weather"] == "snow-drifts"


@pytest.mark.rule("K54")
def test_the_old_wind_returns_even_after_both_mages():
    play = mages("wind", "[State wind=3]", both=True).move("@end @weather-mage(3) @adjust:up @wind(7)")
    play.move("@end @weather-mage(12) @adjust:no").end_turn()
    assert (play.turn, play.view["weather"]) == ("blue 1.3", "hailstorm")
    assert play.end_turn().view["weather"] == "wind"
    assert play.match.view()["notes"][-1] == "The wind blows right."


@pytest.mark.rule("K54")
@pytest.mark.parametrize(
    ("event", "during", "after"),
    [("kickoff 2", "black-ice", "spume"), ("kickoff 7, weather 10", "snow-drifts", "snow-drifts")],
)
def test_a_spell_outlasts_a_drive_but_not_a_new_roll(event, during, after):
    play = mages(drawing="S\n6 r", r=red(ball=True)).move("S6 T6", "weather-mage yes, weather-mage 1+1, adjust no")
    play.set_up().go(f"kick R8, deviation 1, deviation 1, {event}, scatter 1").end_turn()
    assert play.view["weather"] == during
    assert play.end_turn().view["weather"] == after


@pytest.mark.rule("K54")
def test_a_blitz_turn_neither_offers_a_spell_nor_ends_one():
    play = mages(drawing="S\n6 r", r=red(ball=True)).move("S6 T6", "weather-mage yes, weather-mage 1+1, adjust no")
    play.set_up().go("kick R8, deviation 1, deviation 1, kickoff 10").end_turn().go("scatter 1")
    assert (play.turn, play.view["weather"]) == ("blue 1.2", "black-ice")


def test_a_bot_is_told_to_foul_the_weather_for_the_other_sides_carrier():
    assert advice(mages(drawing=FACE_OFF, r=red(ball=True), turn="red 2.4").end_turn())["yes"] < 0
    play = mages(drawing=FACE_OFF, b=blue(ball=True), turn="red 2.4").end_turn()
    assert advice(play)["yes"] > 0
    worth = advice(play.go("weather-mage yes, weather-mage 2+2"))
    assert max(worth, key=worth.get) == "down"
