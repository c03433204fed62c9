"""Play on the cross. Red sits north, blue east, green south and gold west."""

from functools import partial

import pytest
from tabletop import blue, gold, green, red, table

from housebowl import HousebowlError, Match

cross = partial(table, variant="megabowl")
team_up = partial(table, variant="megabowl+team-up")


@pytest.mark.rule("M1", "M2")
def test_the_pitch_is_a_cross_that_a_quarter_turn_leaves_alone():
    pitch = Match("megabowl", seed=1).pitch()
    zones = {(square["x"], square["y"]): square["zones"] for square in pitch["squares"].values()}
    assert (pitch["width"], pitch["height"], len(zones)) == (34, 34, 832)
    assert {(35 - y, x): kinds for (x, y), kinds in zones.items()} == zones
    north = {name: square["zones"] for name, square in pitch["squares"].items() if square["seat"] == "north"}
    assert len(north) == 16 * 9
    assert {name for name in north if "end-zone" in north[name]} == {f"{column}1" for column in "JKLMNOPQRSTUVWXY"}
    assert {name for name in north if "line-of-scrimmage" in north[name]} == {f"{column}9" for column in "NOPQRSTU"}


@pytest.mark.rule("M11")
@pytest.mark.parametrize(("thrower", "target", "allowed"), [("K7", "G11", False), ("K8", "H11", True)])
def test_a_throw_may_graze_the_corner_but_not_cross_it(thrower, target, allowed):
    play = cross(f"K\n{thrower[1]} r", r=red(ball=True)).move(f"{thrower} @pass ...").go("step throw", until="throw")
    assert (target in play.question.options) == allowed


@pytest.mark.rule("M11")
def test_steps_blocks_and_tackle_zones_pass_a_corner():
    corner = """
           I J
         9 # r
        10 b .
    """
    assert cross(corner).move("J9 K9", "dodge 3")["r"].at == "K9"
    assert cross(corner).move("J9#I10 >H11f", "block P")["r"].at == "I10"
    assert cross("J\n9 r").move("J9 I10")["r"].at == "I10"


@pytest.mark.rule("M12")
@pytest.mark.parametrize(
    ("start", "ball", "direction", "thrown"),
    [
        ("K5", "J5", 7, "L5"),
        ("K5", "J5", 8, "L5"),
        ("E11", "E10", 2, "E12"),
        ("K2", "J1", 8, "L3"),
        ("K10", "J10", 8, "L12"),
        ("K9", "J9", 8, "L9"),
    ],
    ids=["straight", "diagonal", "diagonal, top edge", "outer corner", "inner corner", "beside the inner corner"],
)
def test_the_throw_in_template_faces_away_from_the_edge(start, ball, direction, thrown):
    play = cross(f"{start[0]}\n{start[1:]} r", tags=f"[Ball {ball}]")
    play.move(f"{start} {ball}", f"pick-up 1, scatter {direction}, throw-in 3, throw-in 1+2", until="scatter")
    assert play.ball == thrown


@pytest.mark.rule("M12")
def test_a_scattering_pass_stops_at_the_crowd():
    play = cross("L\n9 r", r=red(ball=True))
    play.move("L9 pJ9", "pass 2, scatter 7, throw-in 3, throw-in 1+1, scatter 5")
    assert play.ball == "K10"


@pytest.mark.rule("M12")
def test_a_throw_in_does_not_fly_over_the_crowd():
    play = cross("H\n11 r", tags="[Ball H10]")
    play.move("H11 H10", "pick-up 1, scatter 1, throw-in 5, throw-in 6+6", until="throw-in")
    assert play.ball == "A17"


@pytest.mark.rule("M6", "M13", "M16")
def test_tackle_zones_of_two_teams_add_up():
    play = cross("""
           P Q R
        15 . r .
        16 . . b
        17 y . .
    """).move("Q15 Q16", "dodge 4, armour 3+4")
    assert (play["r"].state, play.turnover, play.turn) == ("prone", True, "blue 1.1")


@pytest.mark.rule("M13")
def test_any_opponent_may_be_blocked_or_fouled():
    drawing = """
           P Q R
        15 b r g
        16 y . d
    """
    blocking = cross(drawing, d=gold(state="prone")).move("Q15 @blitz ...")
    assert {"block:P15", "block:R15", "block:P16"} <= set(blocking.question.options)
    assert "foul:R16" in cross(drawing, d=gold(state="prone")).move("Q15 @foul ...").question.options


@pytest.mark.rule("M14")
@pytest.mark.parametrize(
    ("drawing", "line"),
    [
        ("O P Q\n15 r b y", "O15#P15 (P)Q16"),
        ("N O P\n15 y r b", "O15#P15 (P)Q16"),
        ("O P\n14 . r\n15 r b", "O15#P15 aP14 (PP)Q16"),
        ("O P\n13 . g\n14 . r\n15 r b", "O15#P15 (P)Q16"),
    ],
    ids=["by the target", "by the blocker", "a team-mate", "a team-mate marked by a third team"],
)
def test_a_third_team_gives_no_assist_and_may_stop_one(drawing, line):
    dice = line[line.index("(") + 1 : line.index(")")]
    assert cross(drawing).move("O15#P15 >Q16 @follow:no", f"block {dice}").last_line == line


@pytest.mark.rule("M14")
def test_a_third_team_does_not_assist_a_foul():
    play = cross("O P Q\n15 r b y", b=blue(state="prone")).move("O15 xP15", "armour 3+5")
    assert play["b"].state == "prone"


@pytest.mark.rule("M15")
def test_the_stronger_coach_picks_the_die_and_the_active_one_every_push():
    drawing = """
           O P Q
        14 . . g
        15 r b y
        16 . . g
    """
    play = cross(drawing, b=blue(st=4)).move("O15#P15", "block PA", until="die")
    assert play.question.team == "blue"
    assert play.go("die P, push Q15", until="push").question.team == "red"
    assert play.go("push R14, follow no")["y"].at == "R14"


@pytest.mark.rule("M15")
def test_side_step_is_its_owners_call():
    play = cross("O P\n15 r y", y=gold("side-step")).move("O15#P15", "block P", until="push")
    assert play.question.team == "gold"


@pytest.mark.rule("M16")
def test_a_ball_caught_by_an_opponent_is_a_turnover_and_the_next_seat_plays():
    play = cross("O P\n15 r y", r=red(ball=True)).move("O15 hP15", "catch 6")
    assert (play.carrier, play.turnover, play.turn) == ("y", True, "blue 1.1")


@pytest.mark.rule("M16")
def test_only_the_active_team_has_team_rerolls():
    play = cross("O P\n15 r y", r=red(ball=True), teams={"red": "rerolls=1", "gold": "rerolls=1"})
    assert play.move("O15 hP15", "catch 1, scatter 3").ball == "Q15"


@pytest.mark.rule("M17")
def test_interceptors_are_asked_clockwise_and_only_one_tries():
    lane = "Q\n10 r\n12 y\n14 b\n16 c"
    pass_down_the_lane = partial(cross, lane, r=red(ball=True), c=red())
    play = pass_down_the_lane().move("Q10 pQ16", until="intercept")
    assert play.question.team == "blue"
    assert play.go("intercept b, intercept 5, pass 4, catch 3").carrier == "c"
    play = pass_down_the_lane().move("Q10 pQ16", "intercept no", until="intercept")
    assert play.question.team == "gold"


@pytest.mark.rule("M18")
def test_a_stunned_player_turns_over_after_his_own_teams_turn():
    play = cross("O P\n15 r g").move("O15#P15 >Q15f", "block D, armour 6+6, injury 1+1")
    states = [play.move("@end")["g"].state for _ in range(3)]
    assert states == ["stunned", "stunned", "prone"]


@pytest.mark.rule("M19", "M8")
def test_a_carrier_pushed_into_an_end_zone_scores_and_loses_no_turn():
    play = cross("B C\n15 g r", g=green(ball=True)).move("C15#B15 >A15 @follow:no", "block P")
    assert [play.team(key).score for key in ("red", "blue", "green", "gold")] == [0, 0, 1, 0]
    assert (play.team("green").turns, play.question.team, play.turn) == (0, "gold", "gold 1.1")


@pytest.mark.rule("M7")
@pytest.mark.parametrize(
    ("start", "end", "scores"),
    [("Q2", "Q1", ()), ("AG12", "AH12", ("any",)), ("Q33", "Q34", ("any", "opposite")), ("B12", "A12", ("any",))],
)
@pytest.mark.parametrize("score_in", ["any", "opposite"])
def test_where_a_team_scores(start, end, scores, score_in):
    column = start.rstrip("0123456789")
    play = cross(f"{column}\n{start[len(column) :]} r", r=red(ball=True), tags=f"[Option score_in={score_in}]")
    assert play.move(f"{start} {end}").team("red").score == (score_in in scores)


@pytest.mark.rule("M25")
def test_partners_do_not_mark_block_foul_or_intercept_each_other():
    drawing = """
           P Q R
        14 g r d
        15 . g .
        17 . c .
    """
    position = partial(team_up, drawing, r=red(ball=True), c=green(), d=green(state="prone"))
    assert position().move("Q14 Q13")["r"].at == "Q13"
    for order in ("Q14#P14", "Q14 xR14"):
        with pytest.raises(HousebowlError, match="opponent"):
            position().move(order)
    play = position().move("Q14 pQ17", "pass 3, catch 3")
    assert (play.carrier, play.turnover, play.turn) == ("c", False, "red 1.1")


@pytest.mark.rule("M25")
def test_partners_assist_each_other():
    play = team_up("N O P Q\n14 . . g .\n15 y r b .").move("O15#P15 >Q16 @follow:no", "block P")
    assert play.last_line == "O15#P15 aP14 dN15 (P)Q16"


@pytest.mark.rule("M26")
def test_a_coach_neither_moves_a_partners_player_nor_rerolls_for_him():
    play = team_up("O P\n15 r g", r=red(ball=True), teams={"red": "rerolls=1", "green": "rerolls=1"})
    with pytest.raises(HousebowlError, match="red's turn"):
        play.move("P15 Q15")
    assert play.move("O15 hP15", "catch 1, scatter 3").turnover


@pytest.mark.rule("M26")
def test_losing_a_partners_carrier_is_no_turnover():
    drawing = """
           J K L
         4 y . .
         5 g b r
         6 y . .
    """
    play = team_up(drawing, g=green(ball=True), r=red(st=2))
    play.move("L5#K5 >J5 @follow:no", "block PP, injury 1+1, throw-in 1, throw-in 2+2, scatter 1")
    assert (play["g"].state, play.turnover, play.turn) == ("reserves", False, "red 1.1")


@pytest.mark.rule("M27")
def test_a_partners_end_zone_is_no_place_to_score():
    assert team_up("Q\n33 r", r=red(ball=True)).move("Q33 Q34").team("red").score == 0
