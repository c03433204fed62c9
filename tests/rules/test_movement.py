"""Steps, dodges, going for it, standing up and picking up."""

import pytest
from tabletop import ALONE, FACE_OFF, red, table

ON_THE_BALL = """
      J K
    8 r o
"""
MARKED_BY_THE_BALL = """
      I J K
    8 b r o
"""


@pytest.mark.rule("C29")
def test_a_step_costs_one_square_even_on_a_diagonal():
    play = table(ALONE).move("J8 K7 L6 M5 N6 O7 P8")
    assert (play["r"].at, play.turnover) == ("P8", False)


@pytest.mark.rule("C29")
def test_a_step_goes_to_an_adjacent_square():
    assert table(ALONE).refuses("J8 L8") == "C29"


@pytest.mark.rule("C8", "C30")
def test_leaving_a_tackle_zone_takes_a_dodge_and_failure_falls_in_the_new_square():
    assert table(FACE_OFF).move("J8 I8", "dodge 3")["r"].state == "standing"
    play = table(FACE_OFF).move("J8 I8", "dodge 2, armour 7")
    assert (play["r"].at, play["r"].state, play.turnover) == ("I8", "prone", True)


@pytest.mark.rule("C8", "C30")
def test_one_dodge_serves_for_all_markers_and_only_the_square_entered_modifies_it():
    pitch = """
          I J K
        7 . . b
        8 . r b
        9 . . b
    """
    assert not table(pitch).move("J8 I8", "dodge 3").turnover
    assert not table(pitch).move("J8 J7", "dodge 5").turnover
    assert table(pitch).move("J8 J7", "dodge 4, armour 7").turnover


@pytest.mark.rule("C30")
def test_entering_a_tackle_zone_takes_no_dodge():
    pitch = """
          J K L
        8 r . b
    """
    assert table(pitch).move("J8 K8")["r"].at == "K8"


@pytest.mark.rule("C31")
def test_a_player_may_go_for_two_extra_squares_and_no_more():
    assert table(ALONE, r=red(ma=1)).move("J8 K8 L8 M8", "gfi 2, gfi 2")["r"].at == "M8"
    assert table(ALONE, r=red(ma=1)).refuses("J8 K8 L8 M8 N8") == "C31"


@pytest.mark.rule("C31")
def test_going_for_it_falls_on_a_one_in_the_square_entered():
    play = table(ALONE, r=red(ma=1)).move("J8 K8 L8 M8", "gfi 1, armour 7")
    assert (play["r"].at, play["r"].state, play.turnover) == ("L8", "prone", True)


@pytest.mark.rule("C32")
def test_a_blitzer_goes_for_it_before_the_block_dice():
    pitch = """
          I J K
        8 r . b
    """
    play = table(pitch, r=red(ma=1)).move("I8 J8 #K8", "gfi 2, block P, push L8, follow no")
    assert play["b"].at == "L8"
    play = table(pitch, r=red(ma=1)).move("I8 J8 #K8", "gfi 1, armour 7")
    assert (play["r"].at, play["r"].state, play["b"].at) == ("J8", "prone", "K8")


@pytest.mark.rule("C33")
def test_standing_up_costs_three_squares():
    play = table(ALONE, r=red(state="prone")).move("J8 K8 L8 M8 N8", "gfi 2")
    assert (play["r"].at, play["r"].state) == ("N8", "standing")


@pytest.mark.rule("C33")
def test_standing_up_takes_no_dodge_and_no_roll_with_ma_three():
    assert table(FACE_OFF, r=red(state="prone", ma=3)).move("J8 u")["r"].state == "standing"


@pytest.mark.rule("C25", "C33")
def test_a_slow_player_stands_on_a_four_and_failing_is_no_turnover():
    assert table(ALONE, r=red(state="prone", ma=2)).move("J8 K8", "stand-up 4, gfi 2")["r"].at == "K8"
    play = table(ALONE, r=red(state="prone", ma=2)).move("J8 K8", "stand-up 3")
    assert (play["r"].state, play["r"].acted, play.turnover) == ("prone", True, False)


@pytest.mark.rule("C34")
def test_a_player_who_picks_up_the_ball_may_carry_it_on():
    play = table(ON_THE_BALL).move("J8 K8 L8", "pick-up 3")
    assert (play.carrier, play.ball) == ("r", "L8")


@pytest.mark.rule("C24", "C34")
def test_a_failed_pick_up_is_a_turnover_even_if_a_team_mate_catches_the_bounce():
    pitch = """
          J K L
        8 r o c
    """
    play = table(pitch, c=red()).move("J8 K8", "pick-up 2, scatter 3, catch 4")
    assert (play.carrier, play.turnover) == ("c", True)


@pytest.mark.rule("C35", "C36")
def test_a_player_who_falls_on_the_ball_cannot_pick_it_up():
    play = table(MARKED_BY_THE_BALL).move("J8 K8", "dodge 1, armour 7, scatter 3")
    assert (play.carrier, play.ball) == (None, "L8")


@pytest.mark.rule("C36")
def test_a_step_rolls_to_go_for_it_then_to_dodge_then_to_pick_up():
    play = table(MARKED_BY_THE_BALL, r=red(state="prone", ma=3)).move("J8 K8", "gfi 2, dodge 3, pick-up 3")
    assert play.carrier == "r"


@pytest.mark.rule("C36")
def test_a_failed_roll_skips_the_later_ones():
    play = table(MARKED_BY_THE_BALL, r=red(state="prone", ma=3)).move("J8 K8", "gfi 1, armour 7, scatter 3")
    assert (play["r"].state, play.ball) == ("prone", "L8")


@pytest.mark.rule("C35", "C52")
def test_the_ball_bounces_from_under_a_player_who_falls_on_it_and_is_carried_off():
    pitch = """
          I J K
        8 o r b
    """
    play = table(pitch).move("J8 I8", "dodge 1, armour 5+5, injury 4+4, scatter 1")
    assert (play["r"].state, play.ball) == ("ko", "I7")
