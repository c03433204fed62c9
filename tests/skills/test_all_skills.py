"""The rules that hold for every skill."""

import pytest
from tabletop import FACE_OFF, blue, red, table


@pytest.mark.rule("SK1")
def test_a_skill_is_optional_and_is_chosen_after_seeing_the_dice():
    play = table(FACE_OFF, b=blue("dodge"), ask_all=True).move("J8#K8", "block !", until="dodge")
    assert play.question.team == "blue"
    assert play.go("dodge no, push L8, follow no, armour 7")["b"].state == "prone"


@pytest.mark.rule("SK1")
def test_a_skill_that_must_be_used_cannot_be_declined():
    play = table(FACE_OFF, r=red("frenzy"), ask_all=True).move("J8#K8", "block P, push L8", until="block")
    assert play["r"].at == "K8"


@pytest.mark.rule("SK2")
def test_the_effects_of_skills_add_up_and_are_not_used_up():
    pitch = """
          J K L M
        7 . . s x
        8 r b . .
        9 . . s x
    """
    play = table(pitch, r=red("frenzy"), b=blue("dodge", "stand-firm", st=2), s=red("guard"), x=blue())
    play.move("J8#K8", "block !!!, stand-firm yes, block !!!, stand-firm yes")
    assert (play["b"].at, play["b"].state) == ("K8", "standing")


@pytest.mark.rule("SK3")
@pytest.mark.parametrize("state", ["prone", "stunned"])
@pytest.mark.parametrize("skill", ["stand-firm", "side-step"])
def test_a_fallen_player_cannot_use_his_skills(skill, state):
    pitch = """
          J K L
        7 . . x
        8 r b c
        9 . . x
    """
    play = table(pitch, c=blue(skill, state=state), x=blue()).move("J8#K8", "block P, push L8", until="push")
    assert (play.question.team, set(play.question.options)) == ("red", {"M7", "M8", "M9"})


@pytest.mark.rule("SK4")
def test_a_skill_that_needs_a_push_works_even_if_nobody_moves():
    play = table(FACE_OFF, r=red("frenzy"), b=blue("stand-firm"))
    play.move("J8#K8", "block P, stand-firm yes, block D, stand-firm yes, armour 7")
    assert (play["r"].at, play["b"].at, play["b"].state) == ("J8", "K8", "prone")


@pytest.mark.rule("SK5")
def test_the_active_coach_decides_on_his_skill_first():
    play = table(FACE_OFF, turn="blue 1.1", r=red("block"), b=blue("block"), ask_all=True)
    assert play.move("K8#J8", "block B", until="block").question.team == "blue"
    assert play.go("block yes", until="block").question.team == "red"
