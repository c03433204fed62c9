"""Team re-rolls and skill re-rolls."""

import pytest
from tabletop import ALONE, FACE_OFF, blue, red, table

STOCKED = {"red": "rerolls=3", "blue": "rerolls=3"}


@pytest.mark.rule("C74")
def test_a_reroll_repeats_every_die_and_the_new_result_stands():
    play = table(FACE_OFF, r=red(st=4), teams=STOCKED).move("J8#K8", "block PD, reroll team, block AA, armour 7")
    assert (play["r"].state, play.team("red").rerolls) == ("prone", 2)


@pytest.mark.rule("C74")
@pytest.mark.parametrize("source", ["dodge", "team"])
def test_no_roll_is_rerolled_twice(source):
    play = table(FACE_OFF, r=red("dodge"), teams=STOCKED)
    assert play.move("J8 I8", f"dodge 1, reroll {source}, dodge 1, armour 7").turnover


@pytest.mark.rule("C75")
def test_a_team_has_one_reroll_a_turn():
    play = table(ALONE, r=red(ma=1), teams=STOCKED).move("J8 K8 L8 M8", "gfi 1, reroll team, gfi 2, gfi 1, armour 7")
    play.end_turn().move("M8 u", "stand-up 1, reroll team, stand-up 4")
    assert (play["r"].state, play.team("red").rerolls) == ("standing", 1)


@pytest.mark.rule("C75")
def test_a_success_may_be_rerolled():
    play = table(FACE_OFF, teams=STOCKED, ask_all=True)
    assert play.move("J8 I8", "dodge 6, reroll team, dodge 1, armour 7").turnover


@pytest.mark.rule("C75")
def test_armour_injury_casualty_scatter_and_an_opponents_catch_get_no_team_reroll():
    play = table(FACE_OFF, r=red(ball=True), teams=STOCKED, ask_all=True)
    play.move("J8#K8", "block A, reroll no, armour 9, injury 10, casualty 61, scatter 3, catch 1, scatter 3")
    assert (play.ball, play.team("red").rerolls, play.team("blue").rerolls) == ("L8", 3, 3)


@pytest.mark.rule("C76")
def test_rerolls_return_to_the_starting_number_at_half_time():
    play = table(FACE_OFF, turn="blue 1.8", teams={"blue": "rerolls=2"}).move("@false-call:red")
    assert play.team("blue").rerolls == 3
    assert play.end_turn().team("blue").rerolls == 2
    play = table(FACE_OFF, turn="blue 1.8", teams={"blue": "rerolls=2"}).move("K8 L8", "dodge 1, reroll team, dodge 6")
    assert play.team("blue").rerolls == 1
    assert play.end_turn().team("blue").rerolls == 2


@pytest.mark.rule("C77")
def test_a_skill_reroll_works_in_the_other_teams_turn_and_more_than_once():
    play = table(FACE_OFF, r=red(ball=True), b=blue("catch"))
    twice = "catch 1, reroll catch, catch 1, scatter 7, catch 1, scatter 3, catch 1, reroll catch, catch 6"
    assert play.move("J8 hK8", twice).carrier == "b"


@pytest.mark.rule("C75", "C77")
def test_a_skill_reroll_does_not_use_up_the_teams():
    play = table(FACE_OFF, r=red("dodge"), teams=STOCKED)
    play.move("J8 J7 I7", "dodge 1, reroll dodge, dodge 6, dodge 1, reroll team, dodge 6")
    assert (play["r"].at, play.team("red").rerolls) == ("I7", 2)
