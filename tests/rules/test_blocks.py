"""Blocks: strength, assists, the dice, pushes and following up."""

import pytest
from tabletop import FACE_OFF, blue, red, table

from housebowl import HousebowlError

BY_THE_SIDELINE = """
      J
    1 b
    2 r
"""


def dice(play, order="J8#K8"):
    """How many dice a block rolls, and who picks from them."""
    play.move(order, until="block")
    count = len(play.question.options[0])
    return (1, None) if count == 1 else (count, play.go(f"block {'PDA'[:count]}", until="die").question.team)


@pytest.mark.rule("C37")
@pytest.mark.parametrize("target", [red(), blue(state="prone"), blue(state="stunned")])
def test_only_a_standing_opponent_can_be_blocked(target):
    assert table(FACE_OFF, b=target).refuses("J8#K8") == "C37"


@pytest.mark.rule("C37")
def test_only_an_adjacent_opponent_can_be_blocked():
    assert table(FACE_OFF.replace("K", "L")).refuses("J8#L8") == "C37"


@pytest.mark.rule("C38", "C40")
@pytest.mark.parametrize(
    ("attack", "defence", "expected"),
    [(3, 3, (1, None)), (4, 3, (2, "red")), (6, 3, (2, "red")), (7, 3, (3, "red")), (1, 3, (3, "blue"))],
)
def test_the_stronger_side_picks_from_two_dice_or_three_if_more_than_twice_as_strong(attack, defence, expected):
    assert dice(table(FACE_OFF, r=red(st=attack), b=blue(st=defence))) == expected


@pytest.mark.rule("C38", "C39")
def test_each_assist_adds_one_whatever_the_assisters_strength_and_whether_or_not_he_has_acted():
    pitch = """
          J K L
        7 . . s
        8 r b s
        9 . . s
    """
    assert dice(table(pitch, s=red(st=1, state="acted"), b=blue(st=6))) == (1, None)


@pytest.mark.rule("C39")
def test_the_defender_is_assisted_by_team_mates_next_to_the_attacker():
    pitch = """
          I J K
        8 d r b
    """
    assert dice(table(pitch, d=blue())) == (2, "blue")


@pytest.mark.rule("C39")
@pytest.mark.parametrize(
    ("helper", "marker", "count"),
    [
        (red(), blue(), 1),
        (red(), blue(state="prone"), 2),
        (red(state="prone"), red(), 1),
        (red(state="stunned"), red(), 1),
    ],
)
def test_an_assister_is_standing_and_marked_by_nobody_else(helper, marker, count):
    pitch = """
          J K L M
        8 r b s m
    """
    assert dice(table(pitch, s=helper, m=marker))[0] == count


@pytest.mark.rule("C24", "C41", "C49")
@pytest.mark.parametrize(
    ("script", "attacker", "defender", "square"),
    [
        ("block A, armour 7", "prone", "standing", "K8"),
        ("block B, armour 7, armour 7", "prone", "prone", "K8"),
        ("block P, push L8, follow no", "standing", "standing", "L8"),
        ("block !, push L8, follow no, armour 7", "standing", "prone", "L8"),
        ("block D, push L8, follow no, armour 7", "standing", "prone", "L8"),
    ],
)
def test_the_faces_of_the_block_die(script, attacker, defender, square):
    play = table(FACE_OFF).move("J8#K8", script)
    assert (play["r"].state, play["b"].state, play["b"].at) == (attacker, defender, square)
    assert play.turnover == (attacker == "prone")


@pytest.mark.rule("C42", "C43")
@pytest.mark.parametrize(("attacker", "squares"), [("J8", {"L7", "L8", "L9"}), ("J7", {"L8", "L9", "K9"})])
def test_the_active_coach_pushes_to_one_of_three_squares_away_from_the_attacker(attacker, squares):
    pitch = """
          J K
        7 r .
        8 r b
    """
    play = table(pitch, b=blue(st=4)).move(f"{attacker}#K8", "block P", until="push")
    assert (play.question.team, set(play.question.options)) == ("red", squares)


@pytest.mark.rule("C43")
def test_a_push_takes_an_empty_square_if_there_is_one_and_the_balls_square_is_empty():
    pitch = """
          J K L
        7 . . x
        8 r b x
        9 . . o
    """
    play = table(pitch, x=blue()).move("J8#K8", "block P, follow no, scatter 3")
    assert (play["b"].at, play.ball, play.turnover) == ("L9", "M9", False)


@pytest.mark.rule("C43", "C44")
def test_the_crowd_comes_after_an_empty_square_and_before_a_chain():
    pitch = """
          J K L
        1 r b x
        2 . . {}
    """
    assert table(pitch.format("."), x=blue()).move("J1#K1", "block P, follow no")["b"].at == "L2"
    assert table(pitch.format("x"), x=blue()).move("J1#K1", "block P, follow no, injury 5")["b"].state == "reserves"


@pytest.mark.rule("C44", "C45")
@pytest.mark.parametrize("state", ["standing", "prone", "stunned"])
@pytest.mark.parametrize("team", [red, blue])
def test_a_chain_moves_anyone_and_knocks_down_only_the_defender(team, state):
    pitch = """
          J K L
        7 . . c
        8 r b x
        9 . . x
    """
    play = table(pitch, c=team(state=state), x=blue()).move("J8#K8", "block D, push L7", until="push")
    assert set(play.question.options) == {"L6", "M6", "M7"}
    play.go("push M6, follow yes, armour 7")
    assert (play["r"].at, play["b"].at, play["c"].at) == ("K8", "L7", "M6")
    assert (play["b"].state, play["c"].state) == ("prone", state)


@pytest.mark.rule("C45")
def test_a_chain_goes_on_until_it_finds_an_empty_square():
    pitch = """
          J K L M
        7 . . x x
        8 r b c d
        9 . . x x
    """
    play = table(pitch, c=blue(), d=blue(), x=blue()).move("J8#K8", "block P, push L8, push M8, push N9, follow no")
    assert [play[letter].at for letter in "bcd"] == ["L8", "M8", "N9"]


@pytest.mark.rule("C45")
def test_a_chain_that_curls_round_cannot_re_enter_itself():
    pitch = """
           H I J K L M N
         4 x x x x x x x
         5 x x x x x x x
         6 x x x x x x x
         7 x x x x x x x
         8 x x r b x x x
         9 x x x x x x x
    """
    play = table(pitch, x=blue(state="prone"))
    play.move("J8#K8", "block P, push L7, push L6, push K5, push J5, push I6, push I7", until="push")
    assert set(play.question.options) == {"H8", "I8"}


@pytest.mark.rule("C46")
@pytest.mark.parametrize("face", "P!D")
@pytest.mark.parametrize(("injury", "state"), [("7", "reserves"), ("8", "ko"), ("10, casualty 11", "out")])
def test_the_crowd_rolls_for_injury_with_no_armour_roll(face, injury, state):
    play = table(BY_THE_SIDELINE).move("J2#J1", f"block {face}, follow yes, injury {injury}")
    assert (play["b"].state, play["r"].at, play.turnover) == (state, "J1", False)


@pytest.mark.rule("C46", "C51")
def test_a_niggling_injury_counts_in_the_crowd():
    assert table(BY_THE_SIDELINE, b=blue(niggling=1)).move("J2#J1", "block P, follow no, injury 7")["b"].state == "ko"


@pytest.mark.rule("C47")
def test_following_up_is_free_takes_no_dodge_and_is_decided_before_the_armour_roll():
    pitch = """
          I J K
        8 d r b
    """
    play = table(pitch, r=red(st=4), d=blue()).move("J8 @blitz #K8 ...", "block D, push L8, follow yes, armour 7")
    assert (play["r"].at, play.view["action"]["squares_left"]) == ("K8", 5)


@pytest.mark.rule("C48", "C52")
def test_the_defenders_rolls_come_first_then_the_attackers_then_the_ball():
    play = table(FACE_OFF, b=blue(ball=True))
    play.move("J8#K8", "block B, armour 9, injury 10, casualty 11, armour 9, injury 2, scatter 3")
    assert (play["b"].state, play["r"].state, play.ball) == ("out", "stunned", "L8")


@pytest.mark.rule("C35", "C43")
def test_the_ball_bounces_from_under_a_player_who_is_pushed_onto_it_and_carried_off():
    pitch = """
          J K L
        8 r b o
    """
    play = table(pitch).move("J8#K8", "block D, push L8, follow no, armour 4+5, injury 4+4, scatter 3")
    assert (play["b"].state, play.ball) == ("ko", "M8")


@pytest.mark.rule("C40")
def test_the_wrong_number_of_real_block_dice_is_refused_with_the_strengths():
    play = table(FACE_OFF, r=red(st=4)).move("J8#K8", until="block")
    with pytest.raises(HousebowlError, match="strength 4 against 3"):
        play.match.answer("P")
