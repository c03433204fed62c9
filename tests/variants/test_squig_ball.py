"""Squig Ball."""

from fractions import Fraction
from functools import partial

import pytest
from tabletop import blue, red, table

from housebowl import Match, chance
from housebowl.variants.loader import load

pitch = partial(table, variant="squig-ball")
IN_THE_WAY = """
      J K L M
    8 o . . r
"""
CHARGE = "squig 3, squig 5"


def red_turn(drawing, **settings):
    """Red's second turn is starting."""
    return pitch(drawing, turn="blue 1.1", **settings).end_turn()


@pytest.mark.rule("D48")
def test_it_is_an_ordinary_match_with_every_inducement():
    squig, usual = load("squig-ball")[0], load("lrb6")[0]
    assert squig.values == usual.values
    assert squig.rules.keys() > usual.rules.keys()


@pytest.mark.rule("D49")
def test_a_loose_squig_runs_straight_in_either_teams_turn_and_never_dodges():
    play = red_turn("J K\n7 b .\n8 o r").go("squig 4, squig 3", until="action")
    assert (play.ball, play.turn, play.last_line) == ("M11", "red 1.2", "@squig(4)(3)>M11")
    assert play.end_turn().go("squig 1, squig 6", until="action").ball == "M5"


@pytest.mark.rule("D49")
def test_it_stays_in_the_air_during_a_blitz_and_runs_once_it_is_down():
    play = pitch("C\n3 r\n4 r\n5 r", turn="blue 1.8").end_turn().set_up()
    play.go("kick T8, deviation 1, deviation 1, kickoff 10", until="action").end_turn().go("scatter 5")
    assert play.go("squig 7, squig 2", until="action").ball == "R8"


@pytest.mark.rule("D50")
def test_its_holder_rolls_in_his_own_turn_only():
    play = red_turn("J\n8 r", r=red(ball=True)).go("hold-squig 2", until="action")
    assert (play.end_turn().waiting, play.carrier) == ("action", "r")


@pytest.mark.rule("D50")
def test_on_a_one_it_gets_free_with_no_re_roll_and_no_turnover():
    play = red_turn("J\n8 r", r=red("pro", ball=True), teams={"red": "rerolls=1"})
    play.go("hold-squig 1, squig 5, squig 2", until="action")
    assert (play.ball, play.carrier, play.turn) == ("J10", None, "red 1.2")


@pytest.mark.rule("D51")
def test_it_does_not_blitz_a_player_whom_it_would_not_reach():
    assert red_turn(IN_THE_WAY).go("squig 3, squig 2", until="action").ball == "L8"


@pytest.mark.rule("D51")
def test_without_dauntless_it_has_three_dice_and_the_target_picks():
    play = red_turn(IN_THE_WAY, teams={"blue": "rerolls=1"}).go(f"{CHARGE}, dauntless 3, block ADP", until="die")
    assert play.question.team == "red"
    play.go("die A", until="action")
    assert (play["r"].at, play["r"].state, play.ball) == ("M8", "standing", "L8")


@pytest.mark.rule("D51")
@pytest.mark.parametrize(
    ("face", "skills", "state"),
    [
        ("B", (), "standing"),
        ("B", ("wrestle",), "standing"),
        ("P", ("stand-firm",), "standing"),
        ("!", ("dodge",), "standing"),
        ("!", (), "prone"),
        ("D", ("dodge", "block"), "prone"),
    ],
)
def test_it_pushes_as_a_juggernaut_and_never_follows_up(face, skills, state):
    play = red_turn(IN_THE_WAY, r=red(*skills)).go(f"{CHARGE}, dauntless 4, block {face}", until="push")
    assert play.question.team == "blue"
    play.go("push N7" + ", armour 1+1" * (state == "prone"), until="action")
    assert (play["r"].at, play["r"].state, play.ball, play.turn) == ("N7", state, "L8", "red 1.2")


@pytest.mark.rule("D51")
def test_nobody_assists_or_earns_points_and_the_active_team_rolls_for_its_opponent():
    play = red_turn("J K L\n7 . r b\n8 o . t", t=blue())
    play.go(f"{CHARGE}, dauntless 4, block D", until="push")
    assert play.question.team == "red"
    play.go("push M8, armour 6+6, injury 6+6, casualty 61", until="action")
    assert play["t"].injury == "dead"
    assert not any(seen["spp"] for seen in play.view["players"].values())


@pytest.mark.rule("D51")
def test_it_may_push_a_player_into_the_crowd():
    play = red_turn("J\n1 r\n2 o").go("squig 1, squig 1, dauntless 6, block P, injury 2+2", until="action")
    assert (play["r"].state, play.ball, play.turn) == ("reserves", "J2", "red 1.2")


@pytest.mark.rule("D52")
def test_it_stops_short_of_a_fallen_player():
    assert red_turn(IN_THE_WAY, r=red(state="prone")).go(CHARGE, until="action").ball == "L8"


@pytest.mark.rule("D52")
@pytest.mark.parametrize("state", ["", "prone"])
def test_getting_free_into_a_neighbour_it_bounces_from_his_square(state):
    play = red_turn("J K\n8 r b", r=red(ball=True), b=blue(state=state))
    assert play.go(f"hold-squig 1, {CHARGE}, scatter 3", until="action").ball == "L8"


@pytest.mark.rule("D51", "D52")
def test_getting_free_it_blitzes_a_player_further_off():
    red_turn("J K L\n8 r . b", r=red(ball=True)).go(f"hold-squig 1, {CHARGE}", until="dauntless")


@pytest.mark.rule("D52")
@pytest.mark.parametrize(("option", "chooser", "state"), [("false", "red", "standing"), ("true", "blue", "prone")])
def test_with_the_option_it_has_grab_and_tackle(option, chooser, state):
    play = red_turn(IN_THE_WAY, r=red("side-step", "dodge"), tags=f"[Option squig_skills={option}]")
    assert play.go(f"{CHARGE}, dauntless 4, block !", until="push").question.team == chooser
    assert play.go("push N8")["r"].state == state


@pytest.mark.rule("D53")
def test_the_crowd_throws_it_back_and_its_run_is_over():
    play = red_turn("J\n2 o").go("squig 2, squig 6, throw-in 3, throw-in 2+2, scatter 5", until="action")
    assert play.ball == "K5"


@pytest.mark.rule("D53")
def test_a_catch_of_the_throw_in_may_score():
    play = red_turn("X Z\n1 o .\n3 . r").go("squig 1, squig 1, throw-in 1, throw-in 1+2, catch 6", until="setup")
    assert play.team("red").score == 1


@pytest.mark.rule("D54")
@pytest.mark.parametrize(
    ("order", "odds"),
    [("J8 K8", Fraction(3, 6)), ("J8 J7 K8", Fraction(5 * 3, 36)), ("J8 K8 L8", Fraction(3 * 4, 36))],
)
def test_it_is_hard_to_pick_up_and_to_go_for_it_with(order, odds):
    assert chance(pitch("J K\n8 r o", r=red(ma=1)).match.log() + order).chance == odds


@pytest.mark.rule("D54")
def test_it_is_hard_to_pass_catch_and_intercept():
    thrown = partial(pitch, "J K L M\n8 r . b m", r=red(ball=True), b=blue(ag=4), m=red("nerves-of-steel"))
    thrown().move("J8 pM8", "intercept b, intercept 5, pass 3", until="scatter")
    thrown().move("J8 pM8", "intercept no, pass 4, catch 3", until="scatter")
    assert thrown().move("J8 pM8", "intercept no, pass 4, catch 4").carrier == "m"


@pytest.mark.rule("D54")
@pytest.mark.parametrize(("holds", "waiting"), [(True, "armour"), (False, "action")])
def test_only_its_holder_lands_badly_and_his_thrower_is_spared(holds, waiting):
    play = pitch("J K\n8 r s", r=red("throw-team-mate"), s=red("right-stuff", ball=holds))
    play.move("J8 @throw-team-mate:K8 pM8", "pass 2, " + "scatter 3, " * 3 + "landing 4", until=waiting)


@pytest.mark.rule("D54")
def test_a_bomb_is_as_easy_to_handle_as_ever():
    play = pitch("J K L M\n8 r . . m", r=red("bombardier"), m=red())
    play.move("J8 @bomb pM8", "pass 3, catch-bomb yes, catch 3", until="throw")


@pytest.mark.rule("N29")
def test_a_match_saved_at_the_squigs_dice_resumes_there():
    play = red_turn(IN_THE_WAY).go(f"{CHARGE}, dauntless 1, block PDA")
    assert Match.from_log(play.match.log(), real_dice=True).question.options == ("A", "P", "D")


def test_a_bot_is_told_to_pick_the_mildest_die_and_to_side_step_towards_the_squig():
    def advice():
        game, worth = play.match._game, {}
        for rule in game.hearing("on_advising"):
            rule.on_advising(game, game.question, worth)
        return worth

    play = red_turn(IN_THE_WAY, r=red("side-step")).go(f"{CHARGE}, dauntless 1, block D!P")
    assert advice()["P"] > advice()["!"] > advice()["D"]
    play.go("die P", until="push")
    assert advice()["L7"] > advice()["N8"]
