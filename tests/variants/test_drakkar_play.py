"""Drakkar Bowl: the deck, injuries, passes, skills and star player points."""

from fractions import Fraction
from functools import partial

import pytest
from tabletop import blue, red, table

from housebowl import HousebowlError, Match, chance
from housebowl.variants.loader import load

deck = partial(table, variant="drakkar")
FACE_OFF = """
      J K
    6 r b
"""
PASS = """
      F G H I J
    6 r . m . .
"""


def felled(injury, victim=None, tags=""):
    play = deck(FACE_OFF, b=victim or blue(), tags=tags)
    return play.move("J6#K6 >L6", f"block D, follow no, armour 6+6, injury {injury}")


@pytest.mark.rule("K18", "K19")
@pytest.mark.parametrize(
    ("start", "steps", "option", "odds"),
    [
        ("J2", "K2 L2 M2", "midships", Fraction(5 * 4, 36)),
        ("L2", "M2 N2 M2", "midships", Fraction(4 * 4, 36)),
        ("J2", "K2 L2 M2", "keel", Fraction(4 * 3, 36)),
        ("B6", "C6 D6 E6", "keel", Fraction(5 * 4, 36)),
    ],
)
def test_going_for_it_rises_and_goes_by_the_square_entered(start, steps, option, odds):
    play = deck(f"{start[0]}\n{start[1]} r", r=red(ma=1), tags=f"[Option stable_deck={option}]")
    assert chance(f"{play.match.log()}{start} {steps}").chance == odds


@pytest.mark.rule("K19")
@pytest.mark.parametrize(("order", "script"), [("L6 M6 #N6", "gfi 2"), ("O6 O5 #N6", "dodge 6, gfi 3")])
def test_going_for_it_to_block_goes_by_his_own_square(order, script):
    deck("L M N O\n6 r . b r", r=red(ma=1)).move(order, script, until="block")


@pytest.mark.rule("K19", "K28")
@pytest.mark.parametrize(("last", "state"), [(5, "standing"), (4, "prone")])
def test_a_sprint_on_black_ice_has_a_fourth_square_on_a_five(last, state):
    play = deck("H\n6 r", r=red("sprint", ma=1), tags="[Weather black-ice]")
    assert play.refuses("H6 I6 J6 K6 L6 M6 L6") == "C31"
    play.move("H6 I6 J6 K6 L6 M6", f"gfi 2, gfi 3, gfi 4, gfi {last}" + ", armour 1+1" * (last == 4))
    assert play["r"].state == state


@pytest.mark.rule("K19")
def test_a_six_always_goes_for_it():
    play = deck("B\n6 r", r=red(ma=1), tags="[Weather hailstorm]").move("B6 C6 D6 E6", "gfi 5, gfi 6")
    assert (play["r"].at, play["r"].state) == ("E6", "standing")


@pytest.mark.rule("K20", "K40")
@pytest.mark.parametrize(
    ("injury", "state", "marks", "spp"),
    [
        ("3+4", "stunned", [], 0),
        ("4+4", "ko", ["mild-ko"], 2),
        ("4+5", "ko", ["mild-ko"], 2),
        ("5+5", "ko", ["serious-ko"], 2),
        ("5+6", "ko", ["serious-ko"], 2),
        ("6+6, casualty 11", "out", [], 2),
    ],
)
def test_the_injury_table_has_two_ko_boxes(injury, state, marks, spp):
    play = felled(injury)
    assert (play["b"].state, play["b"].marks, play["r"].spp) == (state, marks, spp)


@pytest.mark.rule("K21")
@pytest.mark.parametrize(
    ("rolls", "injury"),
    [
        ((11, 38), "badly-hurt"),
        ((41, 48), "miss-next-game"),
        ((51, 54), "niggling"),
        ((55, 56), "ma"),
        ((57, 58), "av"),
        ((61, 62), "ag"),
        ((63, 64), "st"),
        ((65, 68), "dead"),
    ],
)
def test_the_d68_is_kinder(rolls, injury):
    assert [felled(f"6+6, casualty {roll}")["b"].injury for roll in rolls] == [injury, injury]


@pytest.mark.rule("K22", "K53")
@pytest.mark.parametrize(
    ("state", "kegs", "roll", "after"),
    [
        ("ko,mild-ko", 0, 2, "ko"),
        ("ko,mild-ko", 0, 3, "reserves"),
        ("ko", 0, 3, "reserves"),
        ("ko,mild-ko", 2, 1, "ko"),
        ("ko,serious-ko", 1, 3, "ko"),
        ("ko,serious-ko", 1, 4, "reserves"),
    ],
)
def test_each_box_has_its_own_recovery_and_kegs_add_to_it(state, kegs, roll, after):
    play = deck(k=red(state=state), turn="blue 1.6", teams={"red": f"kegs={kegs}"})
    assert play.end_turn().go(f"ko {roll}")["k"].state == after


@pytest.mark.rule("K23", "K40")
@pytest.mark.parametrize(
    ("skill", "option", "injury", "state", "marks", "spp"),
    [
        ("thick-skull", "serious_ko", "4+4", "stunned", [], 2),
        ("thick-skull", "serious_ko", "4+5", "ko", ["mild-ko"], 2),
        ("stunty", "serious_ko", "3+4", "ko", ["mild-ko"], 0),
        ("stunty", "serious_ko", "4+4", "ko", ["mild-ko"], 2),
        ("stunty", "serious_ko", "4+5", "ko", ["serious-ko"], 2),
        ("stunty", "serious_ko", "5+6", "ko", ["serious-ko"], 2),
        ("stunty", "serious_ko", "6+6, casualty 41", "out", [], 2),
        ("stunty", "badly_hurt", "3+4", "ko", ["mild-ko"], 0),
        ("stunty", "badly_hurt", "4+5", "out", [], 2),
        ("regeneration", "serious_ko", "5+6", "ko", ["serious-ko"], 2),
    ],
)
def test_skills_read_the_table_their_own_way_and_points_go_by_the_total(skill, option, injury, state, marks, spp):
    play = felled(injury, blue(skill), f"[Option stunty_nine={option}]")
    assert (play["b"].state, play["b"].marks, play["r"].spp) == (state, marks, spp)


@pytest.mark.rule("K24")
def test_regeneration_works_and_no_healer_does():
    play = felled("6+6, casualty 65, regeneration 4", blue("regeneration"))
    assert (play["b"].state, play["r"].spp) == ("reserves", 2)
    assert not {"apothecary", "igor"} & load("drakkar")[0].rules.keys()


@pytest.mark.rule("K25")
def test_range_is_counted_in_squares():
    rules, _ = load("drakkar")
    bands = [None, "quick", "quick", "short", "short", "long", "long", "bomb", "bomb", None]
    offsets = [(dx, dy) for dx in range(-9, 10) for dy in range(-9, 10)]
    assert all(rules.ranges.get((dx, dy)) == bands[max(abs(dx), abs(dy))] for dx, dy in offsets)


@pytest.mark.rule("K25")
def test_only_a_hail_mary_goes_beyond_eight_squares():
    assert deck(PASS, r=red(ball=True), m=red()).refuses("F6 pO6") == "C58"
    deck(PASS, r=red("hail-mary-pass", ball=True), m=red()).move("F6 pO6", "pass 2", until="scatter")


@pytest.mark.rule("K26")
@pytest.mark.parametrize(
    ("option", "origin", "target", "squares"),
    [
        ("any", "F6", "J6", "G5 G6 G7 H4 H5 H6 H7 H8 I5 I6 I7"),
        ("direct", "F6", "J6", "G6 H6 I6"),
        ("any", "F3", "J7", "G4 H5 I6"),
        ("any", "J7", "G6", "H5 H6 H7 I6 I7 I8"),
        ("direct", "J7", "G6", "H6 H7 I6 I7"),
    ],
)
def test_anyone_on_a_shortest_route_may_intercept(option, origin, target, squares):
    rules, _ = load("drakkar", {"pass_route": option})
    board = rules.board
    covers = partial(rules.interception.covers, board, board.squares[origin], board.squares[target])
    assert sorted(name for name, square in board.squares.items() if covers(square)) == squares.split()


@pytest.mark.rule("K26")
def test_pass_block_makes_for_the_route():
    play = deck("F H\n1 . b\n6 r .", r=red(ball=True), b=blue("pass-block"))
    play.move("F6 pJ6 @pass-block:H1>H2>H3>H4", "intercept b, intercept 6")
    assert play.carrier == "b"


@pytest.mark.rule("K27")
@pytest.mark.parametrize(
    ("ball", "out", "landings"),
    [
        ("K1", 1, "M3 K3 I3"),
        ("K11", 5, "I9 K9 M9"),
        ("A6", 7, "C4 C6 C8"),
        ("T6", 3, "R8 R6 R4"),
        ("A1", 8, "C3 A3"),
        ("A1", 2, "C3 A3"),
        ("A1", 6, "- C1 C3"),
        ("T11", 3, "- R11 R9"),
    ],
)
def test_a_throw_in_faces_away_from_the_edge_that_was_crossed(ball, out, landings):
    start = {"K1": "K2", "K11": "K10", "A6": "B6", "T6": "S6", "A1": "B2", "T11": "S10"}[ball]
    for face, landing in zip((1, 4, 5), landings.split(), strict=False):
        if landing != "-":
            play = deck(f"{start[0]}\n{start[1:]} r", tags=f"[Ball {ball}]", spares=False)
            play.move(f"{start} {ball}", f"pick-up 1, scatter {out}, throw-in {face}, throw-in 2", until="scatter")
            assert play.ball == landing


@pytest.mark.rule("K27", "K38")
def test_a_throw_in_that_leaves_again_is_thrown_again_and_may_be_salvaged():
    play = deck("A B C\n1 o . b\n2 r . .")
    play.move("A2 A1", "pick-up 1, scatter 1, throw-in 6, throw-in 3, throw-in 3, throw-in 2, catch 6")
    assert (play.carrier, play["b"].spp) == ("b", 1)


@pytest.mark.rule("K33")
@pytest.mark.parametrize("skills", [("acrobatics",), ("acrobatics", "very-long-legs")])
def test_acrobatics_is_very_long_legs(skills):
    def thrown():
        return deck("F G H\n6 r . b", r=red("safe-throw", ball=True), b=blue(*skills))

    assert thrown().move("F6 pJ6", "intercept b, intercept 5").carrier == "b"
    thrown().move("F6 pJ6", "intercept b, intercept 4", until="pass")
    assert deck(FACE_OFF, r=red("leap", *skills)).move("J6 @leap:L6", "leap 3")["r"].state == "standing"
    assert load("drakkar")[0].skills["acrobatics"].category == "E"


@pytest.mark.rule("K34")
def test_a_swooping_player_steers_and_lands_at_plus_one():
    play = deck("F G\n6 r s", r=red("throw-team-mate"), s=red("right-stuff", "stunty", "swoop"))
    play.move("F6 @throw-team-mate:G6 pJ6", "pass 6, " + "swoop right, swoop 3, " * 3 + "landing 3")
    assert (play["s"].at, play["s"].state) == ("M6", "standing")
    assert load("drakkar")[0].values.skill_categories["swoop"] == "M"


@pytest.mark.rule("K37", "K38")
@pytest.mark.parametrize(
    ("order", "script", "points"),
    [
        ("F6 pH6", "pass 6, catch 6", [1, 0]),
        ("F6 G6 hH6", "catch 6", [1, 0]),
        ("F6 pH6", "pass 2, scatter 1, scatter 4, scatter 7, catch 6", [0, 1]),
        ("F6 pI6", "pass 6, scatter 7, catch 6", [0, 0]),
    ],
)
def test_a_completion_or_a_salvage_is_caught_directly(order, script, points):
    play = deck(PASS, r=red(ball=True), m=red()).move(order, script)
    assert (play.carrier, [play["r"].spp, play["m"].spp]) == ("m", points)


@pytest.mark.rule("K38")
def test_a_caught_kick_is_a_salvage():
    play = deck(turn="blue 1.6").end_turn().set_up()
    play.go("kick N2, deviation 1, deviation 1, kickoff 2, catch 6")
    assert play["blue.1"].spp == 1


@pytest.mark.rule("K39")
def test_a_touchdown_earns_three_points():
    assert deck("S\n6 r", r=red(ball=True)).move("S6 T6", until="setup")["r"].spp == 3


@pytest.mark.rule("K40")
def test_a_defender_earns_points_when_his_attacker_is_hurt():
    assert deck(FACE_OFF).move("J6#K6", "block A, armour 6+6, injury 4+4")["b"].spp == 2


@pytest.mark.rule("K40", "K32")
def test_a_stab_earns_points_and_ignores_the_weather():
    play = deck(FACE_OFF, r=red("stab"), tags="[Weather snow-drifts]").move("J6#K6 @stab", "armour 6+6, injury 4+4")
    assert (play["b"].marks, play["r"].spp) == (["mild-ko"], 2)


@pytest.mark.rule("K40")
@pytest.mark.parametrize(("option", "spp"), [("true", 2), ("false", 0)])
def test_a_foul_earns_points_unless_the_option_is_off(option, spp):
    play = deck(FACE_OFF, b=blue(state="prone"), tags=f"[Option foul_spp={option}]")
    assert play.move("J6 xK6", "armour 5+6, injury 4+5")["r"].spp == spp


@pytest.mark.rule("K40")
@pytest.mark.parametrize(("last", "spp"), [("b", 2), ("r", 0)])
def test_a_chain_push_into_the_crowd_is_the_blockers_if_the_victim_is_an_opponent(last, spp):
    play = deck(f"I J K\n1 b {last} b\n2 . t .\n3 . a .", a=red(st=4), t=blue())
    play.move("J3#J2 >J1", "block PP, follow no, injury 4+4")
    assert play["a"].spp == spp


@pytest.mark.rule("K40")
def test_a_failed_dodge_goes_to_a_marker_whom_his_coach_picks():
    play = deck("J K\n5 . a\n6 r b", a=blue()).move("J6 I6", "dodge 1, armour 6+6, injury 4+4", until="tackler")
    assert (play.question.team, len(play.question.options)) == ("blue", 2)
    play.go("tackler b")
    assert (play["a"].spp, play["b"].spp) == (0, 2)


@pytest.mark.rule("K40")
@pytest.mark.parametrize(
    ("skill", "script"),
    [("diving-tackle", "dodge 4, diving-tackle b"), ("shadowing", "dodge 1, shadowing b, shadowing 1+1")],
)
def test_a_tackler_who_has_left_his_square_still_earns_the_points(skill, script):
    drawing = "J K\n5 . b\n6 r b" if skill == "diving-tackle" else FACE_OFF
    play = deck(drawing, b=blue(skill)).move("J6 I6", f"{script}, armour 6+6, injury 4+4")
    assert (play["b"].at, play["b"].spp) == ("J6", 2)


@pytest.mark.rule("K40")
def test_a_trip_earns_nobody_anything():
    play = deck("I J K\n6 r . b", r=red(ma=1)).move("I6 J6 I6", "gfi 1, armour 6+6, injury 4+4")
    assert play["b"].spp == 0


def final_turn(tags=""):
    return deck("C D E P Q\n2 r r r b b\n3 r . . . .", tags=tags, turn="red 2.6")


@pytest.mark.rule("K41")
def test_the_mvp_is_drawn_from_three_whom_the_coach_names():
    play = final_turn().end_turn(2)
    assert (play.waiting, play.question.team) == ("nominee", "red")
    play.go("nominee red.5, nominee red.2")
    assert play.question.options == ("red.1", "red.3", "red.4")
    play.go("nominee red.4, mvp 1, mvp 3")
    assert play.match.over
    assert {name: seen["spp"] for name, seen in play.view["players"].items() if seen["spp"]} == {
        "red.5": 5,
        "blue.3": 5,
    }


@pytest.mark.rule("K57")
@pytest.mark.parametrize(
    ("option", "script", "points"),
    [
        ("either", "forfeit winnings, nominee red.1, nominee red.2, nominee red.3", [5, 5]),
        ("either", "forfeit mvp", [0, 10]),
        ("both", "", [0, 10]),
    ],
)
def test_a_conceding_coach_gives_two_touchdowns_and_may_hand_over_his_mvp(option, script, points):
    play = final_turn(f"[Option concede_forfeit={option}]").move("@concede:red", script).go("mvp 1, mvp 1")
    assert (play.team("blue").score, play.view["winners"]) == (2, ["blue"])
    assert [play["red.1"].spp, play["blue.1"].spp] == points


@pytest.mark.rule("K57")
def test_a_team_that_cannot_field_three_gives_only_the_touchdowns():
    play = deck(turn="blue 1.6", tags="[Option concede_forfeit=both]").end_turn().move("@concede:red")
    assert (play.team("blue").score, play["red.1"].spp, play.match.over) == (2, 5, True)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ('[pitch.legend]\n"~" = ["field"]', "pitch.map"),
        ('[settings.wind]\nweather = "gale"', "settings.wind.weather"),
        ('[settings.sea-weather]\nlongest_accurate = { spume = "tiny" }', "settings.sea-weather.longest_accurate"),
        ("[settings.cold-recovery]\nko_boxes = { deep-ko = 6 }", "settings.cold-recovery.ko_boxes"),
        ('remove = ["star_player_points.salvage"]', "star_player_points"),
        ('[rules]\ndrop = ["weather"]', "Weather Mage"),
    ],
)
def test_a_leagues_file_that_breaks_a_rule_is_refused(tmp_path, text, place):
    path = tmp_path / "ours.toml"
    path.write_text(f'format = 1\nextends = "drakkar"\n{text}\n')
    with pytest.raises(HousebowlError, match=place):
        Match(str(path))
