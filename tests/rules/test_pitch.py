"""The pitch, the dice, players' states and the Agility roll."""

import pytest
from tabletop import ALONE, FACE_OFF, blue, kick_off, red, table

from housebowl import Match

ON_THE_BALL = """
      J K
    8 r o
"""


def squares(columns, rows):
    return {f"{column}{row}" for column in columns for row in rows}


@pytest.mark.rule("C1")
def test_the_pitch_is_26_by_15_with_end_zones_wide_zones_and_lines():
    pitch = Match("lrb6", seed=1).pitch()["squares"]
    columns = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

    def zone(name):
        return {square for square, seen in pitch.items() if name in seen["zones"] or name == seen["seat"]}

    assert set(pitch) == squares(columns, range(1, 16))
    assert zone("end-zone") == squares("AZ", range(1, 16))
    assert zone("wide-zone") == squares(columns, [1, 2, 3, 4, 12, 13, 14, 15])
    assert zone("line-of-scrimmage") == squares("MN", range(5, 12))
    assert zone("left") == squares(columns[:13], range(1, 16))


@pytest.mark.rule("C2", "C29")
@pytest.mark.parametrize("other", [red(), blue(), blue(state="prone"), blue(state="stunned")])
def test_a_square_holds_one_player(other):
    assert table(FACE_OFF, b=other).refuses("J8 K8") == "C29"


@pytest.mark.rule("C3")
@pytest.mark.parametrize(("ours", "theirs", "gained"), [(1, 2, (1, 1)), (3, 2, (1, 0)), (3, 4, (1, 1)), (4, 5, (0, 1))])
def test_a_d3_is_a_d6_halved_and_rounded_up(ours, theirs, gained):
    play = kick_off().go("kick F8, deviation 1, deviation 1, kickoff 6")
    play.go(f"cheering-fans {ours}, cheering-fans {theirs}")
    assert (play.team("red").rerolls, play.team("blue").rerolls) == gained


@pytest.mark.rule("C3")
def test_a_d68_is_a_d6_for_tens_and_a_d8_for_units():
    play = table(FACE_OFF).move("J8#K8", "block D, push L8, follow no, armour 12, injury 12", until="casualty")
    assert play.question.options == tuple(f"{tens}{units}" for tens in range(1, 7) for units in range(1, 9))


@pytest.mark.rule("C4")
@pytest.mark.parametrize(("face", "square"), list(enumerate(["K7", "L7", "L8", "L9", "K9", "J9", "J8", "J7"], 1)))
def test_a_scatter_goes_clockwise_from_up(face, square):
    assert table(ON_THE_BALL).move("J8 K8", f"pick-up 1, scatter {face}").ball == square


@pytest.mark.rule("C5", "C51")
@pytest.mark.parametrize(
    ("dice", "state", "square"),
    [
        ("armour 8", "prone", "L8"),
        ("armour 9, injury 2", "stunned", "L8"),
        ("armour 9, injury 7", "stunned", "L8"),
        ("armour 9, injury 8", "ko", None),
        ("armour 9, injury 9", "ko", None),
        ("armour 9, injury 10, casualty 11", "out", None),
        ("armour 9, injury 12, casualty 11", "out", None),
    ],
)
def test_prone_and_stunned_players_are_on_the_pitch_and_worse_hurt_ones_are_off_it(dice, state, square):
    play = table(FACE_OFF).move("J8#K8", f"block D, push L8, follow no, {dice}")
    assert (play["b"].state, play["b"].at) == (state, square)


@pytest.mark.rule("C6")
@pytest.mark.parametrize(("state", "dice"), [("standing", "dodge 6"), ("prone", ""), ("stunned", "")])
def test_only_a_standing_player_has_tackle_zones(state, dice):
    assert table(FACE_OFF, b=blue(state=state)).move("J8 I8", dice)["r"].at == "I8"


@pytest.mark.rule("C7")
@pytest.mark.parametrize(("ag", "needs"), [(1, 6), (2, 5), (3, 4), (4, 3), (5, 2), (6, 2), (7, 2)])
def test_the_agility_table(ag, needs):
    # The dodge's +1 and one tackle zone cancel out.
    assert not table(FACE_OFF, r=red(ag=ag)).move("J8 J7", f"dodge {needs}").turnover
    assert table(FACE_OFF, r=red(ag=ag)).move("J8 J7", f"dodge {needs - 1}, armour 2").turnover


@pytest.mark.rule("C7")
def test_a_natural_six_always_succeeds():
    pitch = """
          I J K
        6 b b b
        7 . . .
        8 . r b
    """
    assert table(pitch, r=red(ag=1)).move("J8 J7", "dodge 6")["r"].state == "standing"


@pytest.mark.rule("C8", "C34")
def test_a_pick_up_is_plus_one_and_minus_one_for_each_tackle_zone():
    pitch = """
          J K L
        7 . . b
        8 r o b
    """
    assert table(ON_THE_BALL).move("J8 K8", "pick-up 3").carrier == "r"
    assert table(ON_THE_BALL).move("J8 K8", "pick-up 2, scatter 1").turnover
    assert table(pitch).move("J8 K8", "pick-up 5").carrier == "r"
    assert table(pitch).move("J8 K8", "pick-up 4, scatter 7").turnover


@pytest.mark.rule("C29")
def test_nobody_leaves_the_pitch_on_purpose():
    play = table(ALONE.replace("8", "1")).go("action move:red.1")
    assert set(play.question.options) == {"I1", "K1", "I2", "J2", "K2", "stop"}
