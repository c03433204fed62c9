"""The kick-off and its table. Blue kicks to red, and both have three players on rows 7-9 of the line."""

import pytest
from tabletop import blue, kick_off, red, table

# The ball is heading for F8.
KICK = "kick F10, deviation 1, deviation 2"
OUT = "kick F1, deviation 1, deviation 1"
UNDER_THE_BALL = """
      F
    8 r
"""
DEEP = """
      D P
    8 r b
"""
RED_FAME = (8, 7)


@pytest.mark.rule("C16")
def test_the_kick_is_aimed_anywhere_in_the_receiving_half():
    question = kick_off().question
    assert (question.kind, question.team) == ("kick", "blue")
    assert set(question.options) == {f"{column}{row}" for column in "ABCDEFGHIJKLM" for row in range(1, 16)}


@pytest.mark.rule("C16")
def test_the_kick_deviates_the_table_is_rolled_the_ball_bounces_once_and_the_receivers_play():
    play = kick_off().go("kick C3, deviation 4, deviation 5", until="kickoff")
    assert (play.ball, play.view["ball_in_air"]) == ("H8", True)
    play.go("kickoff 2, scatter 1", until="action")
    assert (play.ball, play.view["ball_in_air"], play.turn) == ("H7", False, "red 1.1")


@pytest.mark.rule("C8", "C16", "C18")
def test_a_player_under_the_kick_must_catch_it_with_no_bonus_and_no_team_reroll():
    assert kick_off(UNDER_THE_BALL).go(f"{KICK}, kickoff 2, catch 4").carrier == "r"
    play = kick_off(UNDER_THE_BALL, teams={"red": "rerolls=2"}).go(f"{KICK}, kickoff 2, catch 3, scatter 1")
    assert (play.ball, play.turn, play.turnover) == ("F7", "red 1.1", False)


@pytest.mark.rule("C18")
def test_catch_may_reroll_the_catch_of_a_kick():
    play = kick_off(UNDER_THE_BALL, r=red("catch"), teams={"red": "rerolls=2"}).go(f"{KICK}, kickoff 2, catch 1")
    assert play.question.options == ("catch", "no")
    assert play.go("reroll catch, catch 4").carrier == "r"


@pytest.mark.rule("C17")
@pytest.mark.parametrize(
    "script",
    [
        f"{OUT}, kickoff 2",
        "kick M3, deviation 3, deviation 1, kickoff 2",
        "kick F2, deviation 1, deviation 1, kickoff 2, scatter 1",
        "kick L3, deviation 3, deviation 1, kickoff 2, scatter 3",
        "kick L3, deviation 3, deviation 1, kickoff 7, weather 7, scatter 3",
        f"{OUT}, kickoff 7, weather 7",
    ],
)
def test_a_kick_that_leaves_the_receiving_half_at_any_point_is_a_touchback(script):
    play = kick_off().go(script, until="touchback")
    assert (play.question.team, play.question.options) == ("red", ("red.1", "red.2", "red.3"))
    assert play.go("touchback red.2", until="action").carrier == "red.2"


@pytest.mark.rule("C17")
def test_a_touchback_goes_to_a_standing_player_or_else_to_an_empty_square():
    invaded = f"{OUT}, kickoff 12" + ", pitch-invasion 1" * 3 + ", pitch-invasion 6"
    play = kick_off().go(invaded + ", pitch-invasion 1" * 2, until="touchback")
    assert play.question.options == ("red.2", "red.3")
    play = kick_off().go(invaded + ", pitch-invasion 6" * 2, until="touchback")
    assert len(play.question.options) == 13 * 15 - 3
    assert (play.go("touchback C3").ball, play.carrier) == ("C3", None)


@pytest.mark.rule("C19")
def test_get_the_ref_gives_each_team_a_bribe():
    play = kick_off(teams={"red": "bribes=1"}).go(f"{KICK}, kickoff 2")
    assert (play.team("red").staff, play.team("blue").staff) == ({"bribes": 2}, {"bribes": 1})


@pytest.mark.rule("C19")
@pytest.mark.parametrize(
    ("scored_in", "roll", "markers"),
    [(1, "", (2, 1)), (8, "", (7, 6)), (4, "riot 3", (5, 4)), (4, "riot 4", (3, 2)), (7, "riot 1", (8, 7))],
)
def test_a_riot_moves_both_markers(scored_in, roll, markers):
    play = table("Y\n8 r", r=red(ball=True), turn=f"red 1.{scored_in}").move("Y8 Z8").set_up()
    play.go(f"kick T8, deviation 1, deviation 1, kickoff 3, {roll}", until="scatter")
    assert (play.team("red").turns, play.team("blue").turns) == markers


@pytest.mark.rule("C19")
def test_perfect_defence_lets_the_kickers_make_another_legal_set_up():
    play = kick_off(DEEP).go(f"{KICK}, kickoff 4", until="setup")
    assert play.refuses("@setup:blue 1=O7 2=N8 3=N9 4=P8") == "C12"
    play.move("@setup:blue 1=T3 2=N8 3=N9 4=N5", "scatter 1", until="action")
    assert (play["blue.1"].at, play["b"].at) == ("T3", "N5")


@pytest.mark.rule("C19")
def test_perfect_defence_may_be_passed_up():
    assert kick_off(DEEP).go(f"{KICK}, kickoff 4, setup end, scatter 1", until="action")["b"].at == "P8"


@pytest.mark.rule("C19")
def test_a_high_kick_puts_one_unmarked_receiver_under_the_ball_whatever_his_ma():
    pitch = """
          L
        1 r
        2 r
    """
    play = kick_off(pitch, r=red(ma=1)).go(f"{KICK}, kickoff 5", until="free-move")
    assert play.question.options == ("red.4", "red.5", "end")
    play.go("free-move r, catch 4", until="action")
    assert (play.carrier, play.ball) == ("r", "F8")


@pytest.mark.rule("C19")
def test_a_high_kick_needs_an_empty_landing_square_and_no_touchback():
    assert kick_off("D F\n8 r r").go(f"{KICK}, kickoff 5").waiting == "catch"
    assert kick_off(DEEP).go(f"{OUT}, kickoff 5").waiting == "touchback"


@pytest.mark.rule("C19")
@pytest.mark.parametrize(
    ("total", "name", "staff", "other"),
    [(6, "cheering-fans", "cheerleaders", "coaches"), (8, "brilliant-coaching", "coaches", "cheerleaders")],
)
@pytest.mark.parametrize(("hired", "gained"), [(0, (1, 0)), (1, (1, 1)), (2, (0, 1))])
def test_fans_and_coaching_win_a_reroll_with_fame_and_their_own_staff(total, name, staff, other, hired, gained):
    play = kick_off(fans=RED_FAME, teams={"red": f"{other}=5", "blue": f"{staff}={hired}"})
    play.go(f"{KICK}, kickoff {total}, {name} 3, {name} 3")
    assert (play.team("red").rerolls, play.team("blue").rerolls) == gained


@pytest.mark.rule("C10", "C19")
def test_changing_weather_gusts_the_ball_one_square_only_if_it_is_nice():
    play = kick_off(weather=12).go(f"{KICK}, kickoff 7, weather 7, scatter 3, scatter 3", until="action")
    assert (play.view["weather"], play.ball) == ("nice", "H8")
    play = kick_off().go(f"{KICK}, kickoff 7, weather 11, scatter 3", until="action")
    assert (play.view["weather"], play.ball) == ("pouring-rain", "G8")


@pytest.mark.rule("C19")
def test_a_quick_snap_is_one_free_square_each_even_across_halfway():
    play = kick_off().go(f"{KICK}, kickoff 9, free-move red.1, free-step N6", until="free-move")
    assert play.question.options == ("red.2", "red.3", "end")
    play.go("free-move red.2, free-step M7, free-move end, scatter 1", until="action")
    assert (play["red.1"].at, play["red.2"].at, play["red.1"].acted) == ("N6", "M7", False)


@pytest.mark.rule("C19", "N34")
def test_an_order_that_overruns_a_free_move_is_refused_whole():
    play = kick_off().go(f"{KICK}, kickoff 9", until="free-move")
    assert play.refuses("M7 L7 K7") == "N35"


@pytest.mark.rule("C19")
def test_a_blitz_is_a_free_turn_for_unmarked_kickers_before_the_ball_lands():
    play = kick_off(DEEP).go("kick L5, deviation 1, deviation 1, kickoff 10", until="action")
    assert {option.partition(":")[2] for option in play.question.options} == {"blue.4", ""}
    play.move("P8 O7 O6 N5 M4 L4", "catch 4", until="action")
    assert (play.carrier, play.turn, play.team("blue").turns) == ("b", "red 1.1", 0)


@pytest.mark.rule("C19")
def test_a_blitz_allows_a_team_reroll_and_ends_on_a_turnover():
    pitch = """
          P
        8 b
        9 b
    """
    play = kick_off(pitch, b=blue(ma=1), teams={"blue": "rerolls=1"}).go(f"{KICK}, kickoff 10")
    play.move("P8 Q8 R8", "gfi 1, reroll team, gfi 1, armour 7, scatter 1", until="action")
    assert (play.turn, play.team("blue").rerolls) == ("red 1.1", 0)


@pytest.mark.rule("C3", "C19")
def test_a_rock_hits_a_random_player_of_the_lower_scorer_with_no_armour_roll():
    play = kick_off().go(f"{KICK}, kickoff 11, throw-a-rock 2, throw-a-rock 3", until="rock-victim")
    assert play.question.options == ("1", "2", "3")
    assert play.go("rock-victim 3, injury 7", until="scatter")["red.3"].state == "stunned"


@pytest.mark.rule("C19", "C27")
def test_a_pitch_invasion_stuns_on_six_with_the_opponents_fame():
    rolls = ", ".join(f"pitch-invasion {roll}" for roll in (3, 4, 6, 4, 5, 6))
    play = kick_off(fans=(8, 4)).go(f"{KICK}, kickoff 12, {rolls}, scatter 1", until="action")
    stunned = {player for player, seen in play.view["players"].items() if seen["state"] == "stunned"}
    assert stunned == {"blue.2", "blue.3", "red.3"}
    assert (play.end_turn()["red.3"].state, play["blue.2"].state) == ("prone", "stunned")
