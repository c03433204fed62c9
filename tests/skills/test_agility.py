"""Catch, Dodge and Side Step."""

import pytest
from tabletop import FACE_OFF, blue, red, table

PASS = """
      J K L M
    8 t . . c
"""


@pytest.mark.rule("C64", "C77")
@pytest.mark.parametrize(("order", "before"), [("J8 pM8", "pass 3,"), ("J8 K8 L8 hM8", "")])
def test_catch_rerolls_a_dropped_pass_or_hand_off(order, before):
    play = table(PASS, t=red(ball=True), c=red("catch")).move(order, f"{before} catch 2, reroll catch, catch 3")
    assert play.carrier == "c"


@pytest.mark.rule("C61", "C77")
def test_catch_rerolls_an_interception():
    play = table(PASS, t=red(ball=True), c=blue("catch"))
    assert play.move("J8 pP8", "intercept c, intercept 5, reroll catch, intercept 6").carrier == "c"


@pytest.mark.rule("SK1")
def test_catch_may_be_declined():
    assert (
        table(PASS, t=red(ball=True), c=red("catch")).move("J8 pM8", "pass 3, catch 2, reroll no, scatter 1").turnover
    )


@pytest.mark.rule("C34")
def test_catch_does_not_reroll_a_pick_up():
    assert table(FACE_OFF.replace("b", "o"), r=red("catch")).move("J8 K8", "pick-up 1, scatter 1").turnover


@pytest.mark.rule("C30", "C77")
def test_dodge_rerolls_one_dodge_in_each_turn():
    play = table(FACE_OFF, r=red("dodge")).move("J8 J7", "dodge 1, reroll dodge, dodge 4").end_turn(2)
    assert play.move("J7 J8 J9", "dodge 1, reroll dodge, dodge 4, dodge 1, armour 7").turnover


@pytest.mark.rule("C77", "SK1")
def test_dodge_is_not_spent_when_the_teams_reroll_is_used_instead():
    play = table(FACE_OFF, r=red("dodge"), teams={"red": "rerolls=1"})
    assert not play.move("J8 J7 I7", "dodge 1, reroll team, dodge 4, dodge 1, reroll dodge, dodge 3").turnover


@pytest.mark.rule("C31")
def test_dodge_does_not_reroll_going_for_it():
    assert table(FACE_OFF, r=red("dodge", ma=1)).move("J8 I8 H8", "dodge 3, gfi 1, armour 7").turnover


@pytest.mark.rule("C41")
def test_dodge_turns_a_stumble_into_a_push_and_is_no_help_against_defender_down():
    play = table(FACE_OFF, b=blue("dodge")).move("J8#K8", "block !, push L8, follow no")
    assert (play["b"].at, play["b"].state) == ("L8", "standing")
    assert table(FACE_OFF, b=blue("dodge")).move("J8#K8", "block D, push L8, follow no, armour 7")["b"].state == "prone"


@pytest.mark.rule("SK1")
def test_dodge_may_be_declined_in_an_order():
    play = table(FACE_OFF, b=blue("dodge")).move("J8#K8 @dodge:no", "block !, push L8, follow no, armour 7")
    assert play["b"].state == "prone"


@pytest.mark.rule("C43")
def test_side_step_picks_the_square_even_when_knocked_down():
    play = table(FACE_OFF, b=blue("side-step")).move("J8#K8", "block D, push J7, follow yes, armour 7")
    assert (play["b"].at, play["b"].state, play["r"].at) == ("J7", "prone", "K8")


@pytest.mark.rule("C44")
def test_side_step_keeps_a_player_out_of_the_crowd():
    pitch = """
          J
        1 b
        2 r
    """
    play = table(pitch, b=blue("side-step")).move("J2#J1", "block P", until="push")
    assert set(play.question.options) == {"I1", "K1", "I2", "K2"}


@pytest.mark.rule("C45")
def test_side_step_works_in_a_chain():
    pitch = """
          J K L
        7 . . x
        8 r b c
        9 . . x
    """
    play = table(pitch, c=blue("side-step"), x=blue()).move("J8#K8", "block P, push L8", until="push")
    assert (play.question.team, set(play.question.options)) == ("blue", {"K7", "K9", "M7", "M8", "M9"})


@pytest.mark.rule("SK1")
def test_side_step_may_be_declined():
    play = table(FACE_OFF, b=blue("side-step"), ask_all=True).move("J8#K8", "block P, side-step no", until="push")
    assert (play.question.team, set(play.question.options)) == ("red", {"L7", "L8", "L9"})
