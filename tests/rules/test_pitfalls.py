"""Situations that other Blood Bowl programs have got wrong."""

import pytest
from tabletop import ALONE, FACE_OFF, blue, kick_off, red, table

WALL = """
      J K L
    7 . . x
    8 r b c
    9 . . x
"""
DOWN = "block D, push L8, follow no"


@pytest.mark.rule("C45")
def test_the_active_coach_steers_every_link_of_a_chain():
    play = table(WALL, c=blue(), x=blue()).move("J8#K8", "block P, push L8", until="push")
    assert (play.question.team, set(play.question.options)) == ("red", {"M7", "M8", "M9"})


@pytest.mark.rule("C43")
def test_side_step_offers_all_seven_empty_squares():
    play = table(FACE_OFF, b=blue("side-step")).move("J8#K8", "block P", until="push")
    assert (play.question.team, set(play.question.options)) == ("blue", {"J7", "K7", "L7", "L8", "J9", "K9", "L9"})


@pytest.mark.rule("C45")
def test_side_step_lapses_with_no_empty_square():
    pitch = """
          J K L
        7 x x x
        8 r b x
        9 x x x
    """
    play = table(pitch, b=blue("side-step"), x=blue(state="prone")).move("J8#K8", "block P", until="push")
    assert (play.question.team, set(play.question.options)) == ("red", {"L7", "L8", "L9"})


@pytest.mark.rule("C45")
def test_stand_firm_jams_a_chain():
    play = table(WALL, c=blue("stand-firm"), x=blue("stand-firm")).move("J8#K8", "block P, push L8, stand-firm yes")
    assert [play[letter].at for letter in "rbc"] == ["J8", "K8", "L8"]


@pytest.mark.rule("C46", "C68")
def test_the_crowd_has_no_mighty_blow_and_throws_in_from_the_carriers_last_square():
    pitch = """
          J
        1 b
        2 r
    """
    play = table(pitch, r=red("mighty-blow"), b=blue(ball=True))
    play.move("J2#J1", "block P, follow no, injury 3+4, throw-in 3, throw-in 2+2, scatter 3")
    assert (play["b"].state, play.ball, play.turnover) == ("reserves", "K4", False)


@pytest.mark.rule("C35", "C67")
def test_a_player_pushed_onto_the_ball_does_not_pick_it_up():
    pitch = """
          J K L M
        8 r b o p
    """
    play = table(pitch, p=blue(state="prone")).move("J8#K8", "block P, push L8, follow no, scatter 3, scatter 3")
    assert (play.ball, play.carrier, play.turnover) == ("N8", None, False)


@pytest.mark.rule("C41", "C48")
def test_frenzy_needs_a_push():
    play = table(FACE_OFF, r=red("block", "frenzy"), b=blue("block")).move("J8#K8", "block B", until="action")
    assert (play["r"].state, play["b"].state) == ("standing", "standing")


@pytest.mark.rule("C38")
def test_dauntless_is_not_rolled_against_assists():
    play = table("I J K\n8 x r b", r=red("dauntless"), x=blue()).move("J8#K8", "block PD", until="die")
    assert play.question.team == "blue"


@pytest.mark.rule("C38")
@pytest.mark.parametrize(("roll", "picker"), [(3, "red"), (2, "blue")])
def test_assists_are_added_after_dauntless(roll, picker):
    play = table("J K L\n8 r b s", r=red("dauntless"), b=blue(st=5), s=red())
    assert play.move("J8#K8", f"dauntless {roll}, block PD", until="die").question.team == picker


@pytest.mark.rule("C40")
@pytest.mark.parametrize(("attack", "defence", "faces"), [(3, 4, "AD"), (2, 4, "AD"), (2, 5, "APD")])
def test_the_defender_picks_from_uphill_dice(attack, defence, faces):
    play = table(FACE_OFF, r=red(st=attack), b=blue(st=defence)).move("J8#K8", f"block {faces}", until="die")
    assert play.question.team == "blue"


@pytest.mark.rule("C22", "C32")
def test_a_blitzs_block_costs_one_square():
    def blitzer(column):
        return table(f"{column} K\n8 r b")

    assert blitzer("E").move("E8 F8 G8 H8 I8 J8 #K8", "block P, push L8, follow no")["b"].at == "L8"
    assert blitzer("D").move("D8 E8 F8 G8 H8 I8 J8 #K8", "gfi 1, armour 2+3").turnover
    assert blitzer("B").refuses("B8 C8 D8 E8 F8 G8 H8 I8 J8 #K8") == "C32"


@pytest.mark.rule("C50", "C51")
@pytest.mark.parametrize(("armour", "state"), [("4+5", "ko"), ("4+4", "stunned")])
def test_mighty_blow_counts_once_where_it_is_needed(armour, state):
    play = table(FACE_OFF, r=red("mighty-blow")).move("J8#K8", f"{DOWN}, armour {armour}, injury 3+4")
    assert play["b"].state == state


@pytest.mark.rule("C56")
def test_an_apothecary_leaves_a_knocked_out_player_stunned_on_the_pitch():
    play = table(FACE_OFF, teams={"blue": "apothecary=1"})
    play.move("J8#K8", f"{DOWN}, armour 5+5, injury 4+4, apothecary yes")
    assert (play["b"].state, play["b"].at) == ("stunned", "L8")


@pytest.mark.rule("C56")
def test_an_apothecary_gives_the_owner_the_choice_of_two_casualties():
    play = table(FACE_OFF, teams={"blue": "apothecary=1"})
    play.move("J8#K8", f"{DOWN}, armour 5+5, injury 5+6, casualty 61, apothecary yes, apothecary 23", until="keep")
    assert (play.question.team, set(play.question.options)) == ("blue", {"dead", "badly-hurt"})
    assert play.go("keep badly-hurt")["b"].state == "reserves"


@pytest.mark.rule("C27")
def test_a_player_stunned_in_his_own_turn_waits_a_turn_longer():
    play = table(FACE_OFF).move("J8#K8", "block B, armour 9, injury 2, armour 9, injury 2")
    seen = []
    for _ in range(3):
        seen.append((play.turn, play["r"].state, play["b"].state))
        play.end_turn()
    assert seen == [("blue 1.1", "stunned", "stunned"), ("red 1.2", "stunned", "prone"), ("blue 1.2", "prone", "prone")]


@pytest.mark.rule("C72")
def test_a_fouler_who_is_sent_off_drops_the_ball():
    play = table(FACE_OFF, r=red(ball=True), b=blue(state="prone")).move("J8 xK8", "armour 4+5, injury 2+2, scatter 7")
    assert (play["b"].state, play["r"].state, play.ball, play.turnover) == ("stunned", "sent-off", "I8", True)


@pytest.mark.rule("C77")
def test_dodge_rerolls_once_a_turn():
    play = table(FACE_OFF, r=red("dodge")).move("J8 K7 K6", "dodge 2, reroll dodge, dodge 5, dodge 2, armour 2+3")
    assert (play["r"].at, play["r"].state, play.turnover) == ("K6", "prone", True)


@pytest.mark.rule("C36", "C38")
def test_horns_end_with_the_block():
    play = table(FACE_OFF + "9 t .", r=red("horns"), t=blue("tentacles", st=5))
    play.move("J8 #K8 I7", "block P, push L8, follow no, tentacles 3+4", until="action")
    assert (play["r"].at, play["r"].state, play.turnover) == ("J8", "standing", False)


@pytest.mark.rule("C33", "C75")
def test_the_roll_to_stand_up_may_be_rerolled():
    def slow():
        return table(ALONE, r=red(ma=2, state="prone"), teams={"red": "rerolls=1"})

    assert slow().move("J8 K8", "stand-up 3, reroll team, stand-up 4, gfi 2")["r"].at == "K8"
    play = slow().move("J8 K8", "stand-up 3, reroll team, stand-up 2")
    assert (play["r"].state, play["r"].acted, play.turnover) == ("prone", True, False)


@pytest.mark.rule("C22", "C25", "SK7", "SK8")
def test_bone_head_costs_the_blitz_and_his_tackle_zone_and_is_rolled_once_an_action():
    play = table(FACE_OFF, r=red("bone-head")).move("J8 @blitz", "bone-head 1", until="action")
    assert not play.turnover
    assert "blitz:red.2" not in play.question.options
    play.end_turn().move("K8 L8", until="action").end_turn()
    assert play.move("J8 J7 J6 K6 L6 M7", "bone-head 2", until="action")["r"].at == "M7"
    assert play.end_turn().move("L8 K9", "dodge 3")["b"].at == "K9"


@pytest.mark.rule("C62")
@pytest.mark.parametrize(("dice", "ball", "turnover"), [("pass 3", "J8", False), ("pass 1, scatter 1", "J7", True)])
def test_safe_throw_keeps_a_modified_1_and_not_a_natural_one(dice, ball, turnover):
    play = table("I J S\n8 b t r", t=red("safe-throw", ball=True)).move("J8 pS8", dice, until="action")
    assert (play.ball, play.carrier, play.turnover) == (ball, None if turnover else "t", turnover)


@pytest.mark.rule("C22", "C66")
def test_a_pass_and_a_hand_off_fit_in_one_turn():
    pitch = """
          J K L M N
        8 t . . r c
    """
    play = table(pitch, t=red(ball=True), c=red()).move("J8 pM8", "pass 3, catch 3").move("M8 hN8", "catch 3")
    assert (play.carrier, play.turnover) == ("c", False)


@pytest.mark.rule("C24")
def test_a_team_mate_thrown_with_the_ball_lands_with_it():
    play = table(FACE_OFF, r=red("throw-team-mate"), b=red("right-stuff", ball=True))
    play.move("J8 @throw-team-mate:K8 pM8", "pass 6, scatter 3, scatter 3, scatter 3, landing 4")
    assert (play["b"].at, play["b"].state, play.carrier, play.turnover) == ("P8", "standing", "b", False)


@pytest.mark.rule("C17")
@pytest.mark.parametrize(
    ("red_line", "dice"), [("1=M5 2=M6 3=M7", "scatter 3"), ("1=M6 2=M7 3=M8", "catch 1, scatter 3")]
)
def test_a_bounce_over_halfway_is_a_touchback_and_the_kicker_gets_no_catch(red_line, dice):
    play = table(turn="blue 2.1", c=blue(ball=True), drawing="B\n8 c", s=red(), t=red()).move("B8 A8")
    play.move("@setup:blue 1=N8 2=N9").move(f"@setup:red {red_line}")
    play.go(f"kick L8, deviation 3, deviation 1, kickoff 2, {dice}", until="touchback")
    assert play.question.team == "red"


@pytest.mark.rule("C19")
def test_a_rock_counts_fame_and_hits_both_teams_on_a_tie():
    rock = "kick F8, deviation 1, deviation 1, kickoff 5+6"
    play = kick_off(fans=(8, 7)).go(f"{rock}, throw-a-rock 3, throw-a-rock 3, rock-victim 2, injury 4+4")
    assert (play["blue.2"].state, play.waiting) == ("ko", "scatter")
    play = kick_off(fans=(8, 7)).go(f"{rock}, throw-a-rock 2, throw-a-rock 3")
    play.go("rock-victim 1, injury 4+4, rock-victim 2, injury 4+4")
    assert (play["red.1"].state, play["blue.2"].state) == ("ko", "ko")


@pytest.mark.rule("C11", "C76")
def test_the_scorer_kicks_spent_rerolls_stay_spent_and_the_first_receiver_kicks_the_second_half():
    pitch = """
          B C
        8 b r
    """
    play = table(pitch, turn="blue 1.3", b=blue(ball=True), teams={"blue": "rerolls=2"})
    play.move("B8 A8", "dodge 1, reroll team, dodge 6", until="setup")
    assert play.question.team == "blue"
    assert (play.restart().turn, play.team("blue").rerolls) == ("red 1.4", 1)
    assert play.end_turn(10).set_up().question.team == "red"
