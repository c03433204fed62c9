"""Guard and Stand Firm."""

import pytest
from tabletop import FACE_OFF, blue, red, table

MARKED_HELPER = """
      J K L M
    8 r b s m
"""


@pytest.mark.rule("C39")
def test_guard_assists_an_attacker_while_marked():
    play = table(MARKED_HELPER, s=red("guard"), m=blue()).move("J8#K8", "block PD", until="die")
    assert play.question.team == "red"


@pytest.mark.rule("C39")
def test_guard_assists_a_defender_while_marked():
    pitch = """
          H I J K
        8 m s r b
    """
    assert table(pitch, s=blue("guard"), m=red()).move("J8#K8", "block PD", until="die").question.team == "blue"


@pytest.mark.rule("C39", "SK3")
def test_guard_does_not_assist_from_the_ground():
    assert table(MARKED_HELPER, s=red("guard", state="prone"), m=blue()).move("J8#K8", "block A, armour 7").turnover


@pytest.mark.rule("C71")
def test_guard_does_not_help_a_foul():
    play = table(MARKED_HELPER, b=blue(state="prone"), s=red("guard"), m=blue()).move("J8 xK8", "armour 3+5")
    assert play["b"].state == "prone"


@pytest.mark.rule("SK1")
def test_guard_may_be_declined():
    play = table(MARKED_HELPER, s=red("guard"), m=blue(), ask_all=True)
    assert play.move("J8#K8", "guard no, block A, armour 7").turnover


@pytest.mark.rule("C47")
@pytest.mark.parametrize(("face", "armour", "state"), [("P", "", "standing"), ("D", "armour 7", "prone")])
def test_stand_firm_refuses_the_push_but_not_the_knock_down_and_leaves_nothing_to_follow(face, armour, state):
    play = table(FACE_OFF, b=blue("stand-firm")).move("J8#K8", f"block {face}, stand-firm yes, {armour}")
    assert (play["r"].at, play["b"].at, play["b"].state) == ("J8", "K8", state)


@pytest.mark.rule("C44")
def test_stand_firm_keeps_a_player_out_of_the_crowd():
    pitch = """
          J
        1 b
        2 r
    """
    assert table(pitch, b=blue("stand-firm")).move("J2#J1", "block P, stand-firm yes")["b"].at == "J1"


@pytest.mark.rule("C45")
def test_a_defender_knocked_into_a_stand_firm_player_falls_where_he_is():
    pitch = """
          J K L
        7 . . x
        8 r b c
        9 . . x
    """
    play = table(pitch, c=blue("stand-firm"), x=blue()).move("J8#K8", "block D, push L8, stand-firm yes, armour 7")
    assert (play["b"].at, play["b"].state, play["c"].at) == ("K8", "prone", "L8")


@pytest.mark.rule("SK1")
def test_stand_firm_may_be_declined():
    play = table(FACE_OFF, b=blue("stand-firm")).move("J8#K8", "block P, stand-firm no, push L8, follow yes")
    assert (play["r"].at, play["b"].at) == ("K8", "L8")
