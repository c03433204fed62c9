"""Touchdowns, the end of a drive, the result, overtime and conceding."""

import pytest
from tabletop import ALONE, FACE_OFF, blue, red, table

ON_THE_LINE = """
      Y
    8 r
"""
BACK_TO_THE_LINE = """
      B C
    8 b r
"""
CARRIER = red(ball=True)
OVERTIME = "[Option overtime=true]"


@pytest.mark.rule("C11", "C24", "C78", "L15")
def test_a_carrier_who_ends_his_action_in_the_end_zone_scores_and_his_team_kicks():
    play = table(ON_THE_LINE, r=CARRIER).move("Y8 Z8")
    assert (play.team("red").score, play["r"].spp, play.turnover, play.turn) == (1, 3, True, "blue 1.1")
    assert play.set_up().question.team == "red"


@pytest.mark.rule("C78")
def test_falling_into_the_end_zone_scores_nothing():
    play = table(ON_THE_LINE.replace("Y", "X"), r=red(ball=True, ma=1)).move("X8 Y8 Z8", "gfi 1, armour 7, scatter 7")
    assert play.team("red").score == 0


@pytest.mark.rule("C78")
def test_a_touchdown_is_scored_at_the_end_of_a_team_mates_action():
    pitch = """
          W X Y Z
        8 r . . c
    """
    play = table(pitch, r=CARRIER, c=red()).move("W8 pZ8", "pass 3, catch 3")
    assert (play.team("red").score, play["r"].spp, play["c"].spp) == (1, 1, 3)


@pytest.mark.rule("C78")
def test_a_blitzer_who_falls_in_the_end_zone_before_his_action_ends_scores_nothing():
    pitch = """
          Y Z
        6 . b
        7 . .
        8 r .
    """
    assert table(pitch, r=CARRIER).move("Y8 Z7 #Z6", "block A, armour 7, scatter 7").team("red").score == 0


@pytest.mark.rule("C79")
@pytest.mark.parametrize("action", ["move", "pass", "handoff"])
def test_a_carrier_in_the_end_zone_cannot_leave_it_or_part_with_the_ball(action):
    pitch = """
          Y Z
        8 r .
        9 c .
    """
    play = table(pitch, r=CARRIER, c=red()).go(f"action {action}:red.1, step Z8")
    assert play.team("red").score == 1


@pytest.mark.rule("C79")
def test_anyone_may_enter_and_leave_an_end_zone_in_which_he_is_not_scoring():
    assert table(ON_THE_LINE).move("Y8 Z8 Y7")["r"].at == "Y7"
    play = table(ON_THE_LINE.replace("Y", "B"), r=CARRIER).move("B8 A8 B7")
    assert (play.ball, play.team("red").score, play.team("blue").score) == ("B7", 0, 0)


@pytest.mark.rule("C80")
def test_scoring_in_the_opponents_turn_is_at_once_and_costs_a_turn():
    play = table(BACK_TO_THE_LINE, turn="red 1.3", b=blue(ball=True)).move("C8#B8", "block P, push A8, follow no")
    assert (play.team("blue").score, play["b"].spp, play.question.team) == (1, 3, "blue")
    assert play.restart().turn == "red 1.4"
    assert play.end_turn().turn == "blue 1.4"


@pytest.mark.rule("C80")
def test_scoring_in_the_opponents_last_turn_ends_the_half():
    play = table(BACK_TO_THE_LINE, turn="red 2.8", b=blue(ball=True)).move("C8#B8", "block P, push A8, follow no")
    assert play.match.winners == ("blue",)


@pytest.mark.rule("C81")
def test_a_carrier_knocked_down_in_the_end_zone_does_not_score():
    play = table(BACK_TO_THE_LINE, b=blue(ball=True)).move("C8#B8", "block D, push A8, follow no, armour 7, scatter 1")
    assert (play.team("blue").score, play.ball) == (0, "A7")


@pytest.mark.rule("C81")
def test_a_touchdown_stops_frenzys_second_block():
    play = table(BACK_TO_THE_LINE, r=red("frenzy"), b=blue(ball=True)).move("C8#B8", "block P, push A8")
    assert play.team("blue").score == 1


@pytest.mark.rule("C55", "C82")
def test_a_drive_ends_with_ko_rolls_then_heat_rolls_and_everyone_on_the_pitch_in_the_reserves():
    pitch = """
          J K Y
        8 p s r
    """
    off = {"k": blue(state="ko"), "x": blue(state="out"), "z": blue(state="sent-off")}
    fallen = {"p": red(state="prone"), "s": blue(state="stunned")}
    play = table(pitch, r=CARRIER, spares=False, tags="[Weather sweltering-heat]", **fallen, **off)
    play.move("Y8 Z8", "ko 4, heat 2, heat 2, heat 2", until="setup")
    assert [play[letter].state for letter in "rpskxz"] == ["reserves"] * 4 + ["out", "sent-off"]
    assert play.ball is None


@pytest.mark.rule("C83")
@pytest.mark.parametrize(("scores", "winners"), [((2, 1), ("red",)), ((0, 1), ("blue",)), ((1, 1), ())])
def test_the_most_touchdowns_win_and_a_tie_is_a_draw(scores, winners):
    play = table(turn="blue 2.8", teams={"red": f"score={scores[0]}", "blue": f"score={scores[1]}"}).end_turn()
    assert (play.match.over, play.match.winners) == (True, winners)


@pytest.mark.rule("C83")
def test_there_is_no_overtime_when_a_team_leads():
    assert table(turn="blue 2.8", tags=OVERTIME, teams={"red": "score=1"}).end_turn().match.winners == ("red",)


@pytest.mark.rule("C55", "C83", "C84")
def test_overtime_has_ko_rolls_and_a_new_toss_and_rerolls_carry_over_as_they_are():
    play = table(FACE_OFF, turn="blue 2.8", tags=OVERTIME, teams={"blue": "rerolls=2"}, k=red(state="ko"))
    play.move("K8 L8", "dodge 1, reroll team, dodge 6").move("@false-call:red").move("@false-call:red")
    play.go("action end, ko 4, toss 2, receive blue").restart()
    assert (play.turn, play.team("blue").rerolls, play["k"].state) == ("blue 3.1", 3, "standing")


@pytest.mark.rule("C84")
def test_the_first_touchdown_wins_in_overtime():
    assert table(ON_THE_LINE, r=CARRIER, turn="red 3.1", tags=OVERTIME).move("Y8 Z8").match.winners == ("red",)


@pytest.mark.rule("C85")
def test_a_shoot_out_adds_unused_rerolls_and_is_rolled_again_on_a_tie():
    play = table(turn="blue 3.8", tags=OVERTIME, teams={"red": "rerolls=2"})
    play.go("action end, shoot-out 1, shoot-out 3, shoot-out 3, shoot-out 4")
    assert play.match.winners == ("red",)


@pytest.mark.rule("C86")
def test_a_coach_may_concede_at_the_start_of_his_turn_and_the_score_stands():
    play = table(ALONE, teams={"red": "score=2"}).move("@concede:red")
    assert (play.match.winners, play.team("red").score, play.team("blue").score) == (("blue",), 2, 0)


@pytest.mark.rule("C86")
def test_a_coach_may_not_concede_in_mid_turn_or_in_the_opponents():
    assert table(ALONE).refuses("@concede:blue") == "C86"
    assert table(ALONE).move("J8 K8").refuses("@concede:red") == "C86"


@pytest.mark.rule("L15", "L17")
def test_a_casualty_earns_two_points_for_blocker_or_blocked():
    hurt = "armour 12, injury 12, casualty 11"
    play = table(FACE_OFF).move("J8#K8", f"block B, {hurt}, {hurt}")
    assert (play["r"].spp, play["b"].spp) == (2, 2)


@pytest.mark.rule("L17")
def test_the_crowd_a_failed_dodge_and_a_knock_out_earn_nothing():
    pitch = """
          J
        1 b
        2 r
    """
    assert table(pitch).move("J2#J1", "block D, follow no, injury 12, casualty 11")["r"].spp == 0
    assert table(pitch).move("J2 J3", "dodge 1, armour 12, injury 12, casualty 11")["b"].spp == 0
    assert table(pitch).move("J2#J1", "block A, armour 12, injury 9")["b"].spp == 0
