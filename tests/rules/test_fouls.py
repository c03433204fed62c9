"""Fouls, the referee and bribes."""

import pytest
from tabletop import FACE_OFF, blue, red, table

VICTIM = blue(state="prone")


def needs(pitch, **players):
    """The lowest roll that breaks the armour of the victim on K8."""
    for total in range(3, 12):
        play = table(pitch, **players).move("J8 xK8", until="armour")
        play.match.answer(f"{total // 2}+{total - total // 2}")
        if play.waiting == "injury":
            return total
    return None


@pytest.mark.rule("C70")
@pytest.mark.parametrize("state", ["prone", "stunned"])
def test_a_foul_is_an_armour_roll_with_no_basic_bonus(state):
    assert needs(FACE_OFF, b=blue(state=state)) == 9


@pytest.mark.rule("C22", "C70")
def test_a_standing_player_cannot_be_fouled():
    assert table(FACE_OFF).refuses("J8 xK8") == "C22"


@pytest.mark.rule("C70", "C71")
def test_each_assist_counts_one_and_the_foulers_own_tackle_zone_stops_none():
    pitch = """
          I J K L
        7 . . . s
        8 {} r v s
    """
    assert needs(pitch.format("."), v=VICTIM, s=red()) == 7
    assert needs(pitch.format("b"), v=VICTIM, s=red()) == 8


@pytest.mark.rule("C71")
def test_a_marked_or_fallen_player_does_not_assist_a_foul():
    pitch = """
          H I J K L M
        7 . . . p . .
        8 m b r v s b
    """
    assert needs(pitch.replace("m", "."), v=VICTIM, s=red(), p=red(state="prone")) == 10
    assert needs(pitch, v=VICTIM, s=red(), m=red(), p=red(state="prone")) == 9


@pytest.mark.rule("C70")
def test_assists_do_not_add_to_the_injury_roll():
    pitch = """
          J K L
        8 r v s
    """
    assert table(pitch, v=VICTIM, s=red()).move("J8 xK8", "armour 3+5, injury 3+4")["v"].state == "stunned"


@pytest.mark.rule("C24", "C72", "L17")
@pytest.mark.parametrize(
    ("dice", "victim", "fouler"),
    [
        ("armour 2+2", "prone", "sent-off"),
        ("armour 5+5, injury 4+5", "ko", "sent-off"),
        ("armour 4+5, injury 4+4", "ko", "sent-off"),
        ("armour 4+5, injury 5+6, casualty 11", "out", "standing"),
    ],
)
def test_a_double_on_armour_or_injury_sends_the_fouler_off_and_the_injury_stands(dice, victim, fouler):
    play = table(FACE_OFF, b=VICTIM).move("J8 xK8", dice)
    assert (play["b"].state, play["r"].state, play["r"].spp) == (victim, fouler, 0)
    assert play.turnover == (fouler == "sent-off")


@pytest.mark.rule("C73")
@pytest.mark.parametrize(
    ("script", "stays", "left"),
    [
        ("bribe no", False, 2),
        ("bribe yes, bribe 2", True, 1),
        ("bribe yes, bribe 1, bribe no", False, 1),
        ("bribe yes, bribe 1, bribe yes, bribe 6", True, 0),
        ("bribe yes, bribe 1, bribe yes, bribe 1", False, 0),
    ],
)
def test_a_bribe_cancels_the_call_and_the_turnover_on_a_two(script, stays, left):
    play = table(FACE_OFF, b=VICTIM, teams={"red": "bribes=2"}).move("J8 xK8", f"armour 1+1, {script}")
    assert (play["r"].state == "standing", not play.turnover) == (stays, stays)
    assert play.team("red").staff.get("bribes", 0) == left
