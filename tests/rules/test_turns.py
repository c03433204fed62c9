"""Turns, actions, turnovers, and calls against a coach."""

import pytest
from tabletop import ALONE, FACE_OFF, blue, kick_off, red, table

TWO_PAIRS = """
      J K
    4 s c
    8 r b
"""


@pytest.mark.rule("C20")
def test_teams_alternate_through_two_halves_of_eight_turns():
    play = table(ALONE)
    turns = []
    while not play.view["over"]:
        if play.waiting != "action":
            play.restart()
        turns.append(play.turn)
        play.end_turn()
    first = [f"{team} 1.{number}" for number in range(1, 9) for team in ("red", "blue")]
    second = [f"{team} 2.{number}" for number in range(1, 9) for team in ("blue", "red")]
    assert turns == first + second


@pytest.mark.rule("C20")
def test_a_player_cannot_act_in_the_other_turn():
    assert table(FACE_OFF).refuses("K8 L8") == "C20"


@pytest.mark.rule("C21")
def test_a_turn_ends_when_the_coach_stops_or_everyone_has_acted():
    assert table(ALONE).move("@end").turn == "blue 1.1"
    play = table(FACE_OFF, spares=False).move("J8 I8", "dodge 6")
    assert (play.turn, play.turnover) == ("blue 1.1", False)


@pytest.mark.rule("C21", "C24")
def test_running_out_of_time_is_a_turnover_even_in_mid_action():
    play = table(ALONE).move("J8 K8 ...").move("@time-out")
    assert (play.turn, play.turnover, play["r"].at) == ("blue 1.1", True, "K8")


@pytest.mark.rule("C22")
def test_a_player_has_one_action_a_turn():
    play = table(ALONE).move("J8 K8")
    assert play.refuses("K8 L8") == "C22"
    assert play.end_turn(2).move("K8 L8")["r"].at == "L8"


@pytest.mark.rule("C22", "C23")
@pytest.mark.parametrize("action", ["blitz", "pass", "handoff", "foul"])
def test_a_once_a_turn_action_needs_no_target_and_is_spent_by_declaring_it(action):
    play = table(TWO_PAIRS, s=red(), c=blue()).move(f"J8 @{action}")
    assert play.refuses(f"J4 @{action}") == "C22"
    assert f"{action}:red.1" in play.end_turn(2).question.options


@pytest.mark.rule("C22")
def test_any_number_of_players_may_block():
    play = table(TWO_PAIRS, s=red(), c=blue()).move("J8#K8", "block P, push L8, follow no")
    play.move("J4#K4", "block P, push L4, follow no")
    assert (play["b"].at, play["c"].at) == ("L8", "L4")


@pytest.mark.rule("C22")
def test_a_block_action_allows_no_movement_and_is_not_for_a_prone_player():
    assert table(FACE_OFF).refuses("J8 @block I8") == "C22"
    assert "block:red.1" not in table(FACE_OFF, r=red(state="prone")).question.options


@pytest.mark.rule("C22")
def test_a_blitz_has_one_block_which_costs_a_square_and_may_go_on_afterwards():
    play = table(FACE_OFF, r=red(ma=2)).go("action blitz:red.1, step block:K8, block P, push L8, follow yes")
    assert "block:L8" not in play.question.options
    assert play.go("step J8, dodge 6, step I8, gfi 2, step stop")["r"].at == "I8"


@pytest.mark.rule("C22")
@pytest.mark.parametrize(
    ("other", "script"),
    [
        (red(), "action pass:red.1, step throw, throw K8, pass 6, catch 6"),
        (red(), "action handoff:red.1, step handoff:K8, catch 6"),
        (blue(state="prone"), "action foul:red.1, step foul:K8, armour 1+2"),
    ],
)
def test_a_throw_a_hand_off_or_a_foul_ends_the_action(other, script):
    play = table(FACE_OFF, r=red(ball=True), b=other).go(script)
    assert (play.waiting, play.turn) == ("action", "red 1.1")


@pytest.mark.rule("C23")
def test_a_thrower_need_not_start_with_the_ball():
    pitch = """
          J K L M
        8 r o . c
    """
    assert table(pitch, c=red()).move("J8 K8 pM8", "pick-up 3, pass 3, catch 3").carrier == "c"


@pytest.mark.rule("C23")
def test_a_stunned_player_cannot_act():
    assert table(ALONE, r=red(state="stunned")).refuses("J8 K8") == "C23"


@pytest.mark.rule("C24", "C46")
@pytest.mark.parametrize("holding", [False, True])
def test_an_active_player_in_the_crowd_is_a_turnover_only_with_the_ball(holding):
    pitch = """
          I J K
        1 x v x
        2 . b .
        3 . r .
    """
    play = table(pitch, x=blue(state="prone"), v=red(ball=holding))
    throw_in = ", throw-in 1, throw-in 6, scatter 5" if holding else ""
    play.move("J3#J2", f"block PP, push J1, follow no, injury 5{throw_in}")
    assert (play["v"].state, play.turnover) == ("reserves", holding)


@pytest.mark.rule("C24", "C26")
def test_a_turnover_ends_the_turn_at_once_but_the_armour_and_the_ball_are_settled():
    play = table(FACE_OFF, r=red(ball=True)).move("J8 I8 H8 G8", "dodge 1, armour 9, injury 4, scatter 1")
    assert (play["r"].at, play["r"].state, play.ball, play.turn) == ("I8", "stunned", "I7", "blue 1.1")


@pytest.mark.rule("C27")
def test_the_stunned_turn_over_at_the_end_of_their_own_turn_even_after_a_turnover():
    play = table(TWO_PAIRS, s=red(state="stunned"), c=blue(state="stunned")).move("J8 I8", "dodge 1, armour 2")
    assert (play["s"].state, play["c"].state) == ("prone", "stunned")


@pytest.mark.rule("C28")
def test_there_is_no_illegal_procedure_before_anyone_acts():
    assert table(ALONE).refuses("@illegal-procedure") == "C28"


@pytest.mark.rule("C28")
@pytest.mark.parametrize(("held", "after"), [(1, (0, 0)), (0, (1, 0))])
def test_a_false_call_costs_a_reroll_or_gives_one(held, after):
    play = table(ALONE, teams={"blue": f"rerolls={held}"}).move("@false-call:blue")
    assert (play.team("red").rerolls, play.team("blue").rerolls) == after


@pytest.mark.rule("C19", "C28")
def test_there_is_no_illegal_procedure_in_a_blitz_which_moves_no_marker():
    play = kick_off("T\n8 b").move("@kick:F8", "deviation 1, deviation 1, kickoff 10")
    assert play.view["special_turn"] == "blitz"
    assert play.refuses("@illegal-procedure") == "C28"


@pytest.mark.rule("C28")
def test_illegal_procedure_may_be_paid_for_with_the_turn():
    play = table(ALONE, teams={"red": "rerolls=1"}).move("J8 K8").move("@illegal-procedure", "penalty turn")
    assert (play.turn, play.team("red").rerolls) == ("blue 1.1", 1)


@pytest.mark.rule("C28")
def test_illegal_procedure_may_be_paid_for_with_the_turns_one_reroll():
    play = table(ALONE, teams={"red": "rerolls=2"}).move("J8 K8").move("@illegal-procedure", "penalty reroll")
    assert (play.turn, play.team("red").rerolls, play.team("red").used) == ("red 1.1", 1, ["reroll"])


@pytest.mark.rule("C28")
def test_playing_on_with_no_reroll_to_forfeit_gives_the_opponent_one():
    play = table(ALONE).move("J8 K8").move("@illegal-procedure", "penalty reroll")
    assert (play.turn, play.team("blue").rerolls) == ("red 1.1", 1)
