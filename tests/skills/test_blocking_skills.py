"""Skills that change a block, a foul or the harm that follows."""

from functools import partial

import pytest
from skills.crediting import credited
from tabletop import FACE_OFF, blue, gold, green, red, table

cross = partial(table, variant="megabowl")

DOWN = "block D, push L8, follow no"
FOLLOWED = "block D, push L8, follow yes"
BLITZ = "J8 @blitz #K8"
WALL = """
      J K L
    7 . . x
    8 r b c
    9 . . x
"""
SIDELINE = """
      J
    1 b
    2 r
"""
TWO_TARGETS = """
      I J K
    7 . . b
    8 . r .
    9 c . .
"""
OUTLET = """
      J K L M N
    8 r b . . c
"""


# Dauntless and Horns


@pytest.mark.rule("C38")
@pytest.mark.parametrize(("roll", "faces"), [(3, "P"), (2, "PP")])
def test_dauntless_must_beat_the_defenders_strength_and_then_only_equals_it(roll, faces):
    play = table(FACE_OFF, r=red("dauntless"), b=blue(st=5))
    play.move("J8#K8", f"dauntless {roll}, block {faces}, push L8, follow no")
    assert "dauntless" in credited(play)


@pytest.mark.rule("C38")
def test_dauntless_has_no_rule_about_natural_rolls():
    play = table(FACE_OFF, r=red("dauntless", st=1), b=blue(st=7)).move("J8#K8", "dauntless 6, block APD", until="die")
    assert play.question.team == "blue"


@pytest.mark.rule("C38")
def test_dauntless_is_not_rolled_by_a_defender():
    play = table(FACE_OFF, r=red(st=4), b=blue("dauntless")).move("J8#K8", "block PD", until="die")
    assert play.question.team == "red"


@pytest.mark.rule("C38", "SK2")
def test_dauntless_comes_after_horns():
    play = table(FACE_OFF, r=red("dauntless", "horns"), b=blue(st=4)).move(BLITZ, "block P", until="push")
    assert credited(play) == {"horns"}
    play = table(FACE_OFF, r=red("dauntless", "horns"), b=blue(st=5))
    assert play.move(BLITZ, "dauntless 2, block P, push L8, follow no")["b"].at == "L8"


@pytest.mark.rule("C38", "C74")
def test_dauntless_is_rolled_afresh_for_frenzy_but_not_for_a_reroll():
    play = table(FACE_OFF, r=red("dauntless", "frenzy"), b=blue(st=5), teams={"red": "rerolls=1"})
    play.move("J8#K8", "dauntless 6, block A, reroll team, block P, push L8, dauntless 1, block AD", until="die")
    assert play.question.team == "blue"


@pytest.mark.rule("C38")
def test_horns_count_in_each_block_of_a_blitz_and_in_no_other():
    play = table(FACE_OFF, r=red("horns", "frenzy")).move(BLITZ, "block PP, push L8, block PP, push M8")
    assert play["b"].at == "M8"
    assert not credited(table(FACE_OFF, r=red("horns"), b=blue("horns")).move("J8#K8", "block P", until="push"))


# Fend, Juggernaut and Wrestle


@pytest.mark.rule("C47", "SK4")
@pytest.mark.parametrize("script", ["block P, push L8", "block D, push L8, armour 7"])
def test_fend_stops_the_follow_up_even_if_he_falls(script):
    play = table(FACE_OFF, b=blue("fend")).move("J8#K8", script, until="action")
    assert (play["r"].at, credited(play)) == ("J8", {"fend"})


@pytest.mark.rule("C46", "C47")
def test_fend_works_from_the_crowd():
    assert table(SIDELINE, b=blue("fend")).move("J2#J1", "block P, injury 5", until="action")["r"].at == "J2"


@pytest.mark.rule("C47")
def test_a_fended_blitzer_may_still_move_on():
    assert table(FACE_OFF, b=blue("fend")).move("J8 #K8 K8", "block P, push L8")["r"].at == "K8"


@pytest.mark.rule("C48")
def test_fend_denies_frenzy_only_if_he_is_out_of_reach():
    play = table(FACE_OFF, r=red("frenzy"), b=blue("fend", "side-step"))
    play.move("J8#K8", "block P, push K7, block P, push L6", until="action")
    assert (play["r"].at, play["b"].at) == ("J8", "L6")


@pytest.mark.rule("C48")
def test_juggernaut_cancels_fend_and_stand_firm_in_a_blitz_only():
    def face_off():
        return table(FACE_OFF, r=red("juggernaut"), b=blue("fend", "stand-firm"))

    play = face_off().move(BLITZ, "block P, push L8, follow yes")
    assert (play["r"].at, credited(play)) == ("K8", {"juggernaut"})
    assert face_off().move("J8#K8", "block P, stand-firm no, push L8", until="action")["r"].at == "J8"


@pytest.mark.rule("C48")
def test_juggernaut_cancels_the_defenders_wrestle_but_not_his_own():
    play = table(FACE_OFF, r=red("juggernaut", "block"), b=blue("wrestle"))
    assert play.move(BLITZ, "block B, juggernaut no, armour 7")["r"].state == "standing"
    play = table(FACE_OFF, r=red("juggernaut", "wrestle")).move(BLITZ, "block B, juggernaut no, wrestle yes")
    assert (play["b"].state, play.turnover) == ("prone", False)


@pytest.mark.rule("C48", "SK4")
def test_juggernauts_push_counts_for_strip_ball_and_frenzy():
    play = table(FACE_OFF, r=red("juggernaut", "strip-ball", "frenzy"), b=blue(ball=True))
    play.move(BLITZ, "block B, juggernaut yes, push L8, scatter 1, block P, push M8")
    assert (play.ball, play["b"].at, play["r"].state) == ("L7", "M8", "standing")


@pytest.mark.rule("C48")
def test_juggernaut_has_no_push_in_a_block_action():
    assert table(FACE_OFF, r=red("juggernaut")).move("J8#K8", "block B, armour 7, armour 7").turnover


@pytest.mark.rule("C45")
def test_juggernaut_moves_neither_a_chained_stand_firm_nor_a_rooted_player():
    play = table(WALL, r=red("juggernaut"), c=blue("stand-firm"), x=blue())
    assert play.move(BLITZ, "block P, push L8, stand-firm yes")["b"].at == "K8"
    assert table(FACE_OFF, r=red("juggernaut"), b=blue(state="rooted")).move(BLITZ, "block P")["b"].at == "K8"


@pytest.mark.rule("C49")
@pytest.mark.parametrize(("attacker", "defender"), [("wrestle", "block"), ("block", "wrestle")])
def test_wrestle_overrides_block_with_no_armour_roll_and_no_turnover(attacker, defender):
    play = table(FACE_OFF, r=red(attacker), b=blue(defender)).move("J8#K8", "block B, wrestle yes", until="action")
    assert (play["r"].state, play["b"].state, play.turnover, credited(play)) == ("prone", "prone", False, {"wrestle"})


@pytest.mark.rule("C24")
@pytest.mark.parametrize("attacker_has_it", [True, False])
def test_wrestle_is_a_turnover_only_if_the_attacker_held_the_ball(attacker_has_it):
    play = table(FACE_OFF, r=red(ball=attacker_has_it), b=blue("wrestle", ball=not attacker_has_it))
    assert play.move("J8#K8", "block B, wrestle yes, scatter 1").turnover == attacker_has_it


@pytest.mark.rule("SK5")
def test_the_attacker_is_asked_about_wrestle_first():
    play = table(FACE_OFF, r=red("wrestle"), b=blue("wrestle")).move("J8#K8", "block B", until="wrestle")
    assert play.question.team == "red"
    assert play.go("wrestle no", until="wrestle").question.team == "blue"


@pytest.mark.rule("C48")
def test_a_rooted_player_cannot_wrestle_but_can_be_wrestled():
    assert table(FACE_OFF, b=blue("wrestle", state="rooted")).move("J8#K8", "block B, armour 7, armour 7").turnover
    play = table(FACE_OFF, r=red("wrestle"), b=blue(state="rooted")).move("J8#K8", "block B, wrestle yes")
    assert play["b"].state == "prone"


# Grab and Side Step


@pytest.mark.rule("C43")
def test_grab_pushes_to_any_empty_square_in_a_block_but_not_in_a_blitz():
    play = table(FACE_OFF, r=red("grab")).move("J8#K8", "block P", until="push")
    assert (set(play.question.options), credited(play)) == ({"J7", "K7", "L7", "L8", "L9", "K9", "J9"}, {"grab"})
    play = table(FACE_OFF, r=red("grab")).move(BLITZ, "block P", until="push")
    assert set(play.question.options) == {"L7", "L8", "L9"}


@pytest.mark.rule("C44", "SK1")
def test_grab_leaves_him_the_crowd():
    play = table(SIDELINE, r=red("grab")).move("J2#J1", "block P, push OUT, follow no, injury 5")
    assert play["b"].state == "reserves"


@pytest.mark.rule("C45")
def test_grab_leaves_him_a_chain_push_and_has_no_say_further_along_it():
    play = table(WALL, r=red("grab"), c=blue(), x=blue()).move("J8#K8", "block P, push L8", until="push")
    assert set(play.question.options) == {"M7", "M8", "M9"}
    play = table(WALL, r=red("grab"), c=blue("side-step"), x=blue()).move("J8#K8", "block P, push L8", until="push")
    assert play.question.team == "blue"


@pytest.mark.rule("C43")
@pytest.mark.parametrize("order", ["J8#K8", BLITZ])
def test_grab_and_side_step_cancel(order):
    play = table(FACE_OFF, r=red("grab"), b=blue("side-step")).move(order, "block P", until="push")
    assert (play.question.team, set(play.question.options), credited(play)) == ("red", {"L7", "L8", "L9"}, {"grab"})


@pytest.mark.rule("C48")
def test_grab_does_not_move_a_player_who_stands_firm():
    play = table(FACE_OFF, r=red("grab"), b=blue("stand-firm")).move("J8#K8", "block P, stand-firm yes")
    assert play["b"].at == "K8"


@pytest.mark.rule("C43")
def test_a_rooted_player_cannot_side_step():
    play = table(FACE_OFF, b=blue("side-step", state="rooted")).move("J8#K8", "block P", until="action")
    assert play["b"].at == "K8"


@pytest.mark.rule("M15")
@pytest.mark.parametrize(("skill", "question"), [("side-step", "push"), ("stand-firm", "stand-firm")])
def test_a_third_teams_player_in_a_chain_is_his_own_coachs_call(skill, question):
    pitch = """
           O P Q
        14 . . g
        15 r b y
        16 . . g
    """
    assert cross(pitch, y=gold(skill)).move("O15#P15", "block P, push Q15", until=question).question.team == "gold"


@pytest.mark.rule("M14", "M25")
@pytest.mark.parametrize(("variant", "faces"), [("megabowl", "P"), ("megabowl+team-up", "PP")])
def test_guard_helps_a_partner_and_no_other_team(variant, faces):
    play = table("O P Q R\n15 r b g y", variant=variant, g=green("guard"))
    assert play.move("O15#P15", f"block {faces}, push Q14, follow no")["b"].at == "Q14"


# Strip Ball


@pytest.mark.rule("C48", "SK4")
@pytest.mark.parametrize(
    ("skill", "script", "ball"), [("dodge", "!, push L8, follow no", "L7"), ("stand-firm", "P, stand-firm yes", "K7")]
)
def test_strip_ball_frees_the_ball_where_he_ends_up(skill, script, ball):
    play = table(FACE_OFF, r=red("strip-ball"), b=blue(skill, ball=True)).move("J8#K8", f"block {script}, scatter 1")
    assert (play.ball, play["b"].state, "strip-ball" in credited(play)) == (ball, "standing", True)


@pytest.mark.rule("C48")
def test_sure_hands_cancels_strip_ball():
    play = table(FACE_OFF, r=red("strip-ball"), b=blue("sure-hands", ball=True))
    play.move("J8#K8", "block P, push L8, follow no")
    assert (play.carrier, credited(play)) == ("b", {"sure-hands"})


@pytest.mark.rule("C45")
def test_strip_ball_does_not_reach_along_a_chain():
    play = table(WALL, r=red("strip-ball"), c=blue(ball=True), x=blue())
    assert play.move("J8#K8", "block P, push L8, push M8, follow no").carrier == "c"


@pytest.mark.rule("C81")
def test_a_stripped_carrier_does_not_score():
    play = table("B C\n8 b r", r=red("strip-ball"), b=blue(ball=True))
    assert play.move("C8#B8", "block P, push A8, follow no, scatter 1").team("blue").score == 0


# Multiple Block


@pytest.mark.rule("C38", "C47")
def test_multiple_block_is_two_blocks_at_plus_two_with_no_follow_up_and_no_frenzy():
    play = table(TWO_TARGETS, r=red("multiple-block", "frenzy", st=5), c=blue())
    play.move("J8#K7", "multiple-block yes, block PP, push L6, block P, push H10", until="action")
    assert ([play[each].at for each in "rbc"], credited(play)) == (["J8", "L6", "H10"], {"multiple-block"})


@pytest.mark.rule("C37")
def test_multiple_blocks_second_target_is_named_after_the_first_block():
    play = table(TWO_TARGETS.replace("c . .", "c . c"), r=red("multiple-block", st=7), c=blue())
    play.move("J8#K7", "multiple-block yes, block P, push L6", until="second-block")
    assert play.question.options == ("blue.2", "blue.3")


@pytest.mark.rule("C37")
def test_multiple_blocks_second_block_needs_him_standing():
    play = table(TWO_TARGETS, r=red("multiple-block", st=6), b=blue("wrestle"), c=blue())
    assert not play.move("J8#K7", "multiple-block yes, block B, wrestle yes", until="action").turnover


@pytest.mark.rule("C22", "C37")
@pytest.mark.parametrize(("order", "state", "faces"), [("J8 @blitz #K7", "standing", "PP"), ("J8#K7", "prone", "P")])
def test_multiple_block_needs_a_block_action_and_two_standing_opponents(order, state, faces):
    play = table(TWO_TARGETS, r=red("multiple-block"), c=blue(state=state))
    assert play.move(order, f"block {faces}, push L6, follow yes")["r"].at == "K7"


@pytest.mark.rule("C38")
def test_dauntless_faces_the_strength_that_multiple_block_gives():
    play = table(TWO_TARGETS, r=red("multiple-block", "dauntless"), c=blue())
    play.move("J8#K7", "multiple-block yes, dauntless 3, block PP, push L6, dauntless 2, block PP, push H10")
    assert play["c"].at == "H10"


@pytest.mark.rule("C48")
def test_stab_may_replace_either_half_of_a_multiple_block():
    play = table(TWO_TARGETS, r=red("multiple-block", "stab", st=6), c=blue())
    play.move("J8#K7", "multiple-block yes, stab yes, armour 9, injury 8, stab no, block PP, push H10")
    assert (play["b"].state, play["c"].at) == ("ko", "H10")


@pytest.mark.rule("M13", "M14")
def test_multiple_block_may_hit_two_teams():
    play = cross("O P Q\n15 y r b", r=red("multiple-block", st=5))
    play.move("P15#Q15", "multiple-block yes, block P, push R15, block P, push N15")
    assert (play["b"].at, play["y"].at) == ("R15", "N15")


# Foul Appearance and Dump-Off


@pytest.mark.rule("C25", "C48")
def test_foul_appearance_costs_the_block_but_not_the_turn_or_a_blitzers_move():
    play = table(FACE_OFF, b=blue("foul-appearance")).move("J8 #K8 I8", "foul-appearance 1, dodge 3")
    assert (play["r"].at, play["b"].at, play.turnover, credited(play)) == ("I8", "K8", False, {"foul-appearance"})


@pytest.mark.rule("C48", "C74")
def test_foul_appearance_is_rolled_again_for_frenzy_but_not_for_a_reroll():
    play = table(FACE_OFF, r=red("frenzy"), b=blue("foul-appearance"), teams={"red": "rerolls=1"})
    play.move("J8#K8", "foul-appearance 2, block A, reroll team, block P, push L8, foul-appearance 1", until="action")
    assert play["b"].at == "L8"


@pytest.mark.rule("C48")
def test_foul_appearance_stops_a_stab_and_comes_before_dump_off():
    play = table(FACE_OFF, r=red("stab"), b=blue("foul-appearance", "dump-off", ball=True))
    assert play.move("J8#K8", "stab yes, foul-appearance 1", until="action").carrier == "b"


@pytest.mark.rule("C48", "C59")
def test_dump_off_is_a_quick_pass_and_the_block_then_goes_ahead():
    play = table(OUTLET, b=blue("dump-off", "hail-mary-pass", ball=True), c=blue())
    play.move("J8#K8", "dump-off yes", until="throw")
    assert {"N8", "O8"} & set(play.question.options) == {"N8"}
    play.go(f"throw N8, pass 4, catch 3, {DOWN}, armour 7")
    assert (play.carrier, play["b"].state, play.turnover, credited(play)) == ("c", "prone", False, {"dump-off"})


@pytest.mark.rule("C24", "C75")
@pytest.mark.parametrize("throw", ["throw N8, pass 1, scatter 1", "throw N7, pass 6, scatter 1"])
def test_a_failed_dump_off_has_no_team_reroll_and_ends_no_turn(throw):
    play = table(OUTLET, b=blue("dump-off", ball=True), c=blue(), teams={"blue": "rerolls=1"})
    play.move("J8#K8", f"dump-off yes, {throw}, block P, push L8, follow no")
    assert (play.carrier, play.turn) == (None, "red 1.1")


@pytest.mark.rule("C61")
def test_a_dump_off_may_be_intercepted():
    play = table(OUTLET.replace(". c", "i c"), b=blue("dump-off", ball=True), c=blue(), i=red())
    play.move("J8#K8", "dump-off yes, throw N8, intercept i, intercept 6, block P, push L8, follow no")
    assert (play.carrier, play.turn) == ("i", "red 1.1")


@pytest.mark.rule("C48")
def test_dump_off_is_not_offered_on_frenzys_second_block():
    play = table(FACE_OFF, r=red("frenzy"), b=blue("dump-off", ball=True))
    assert play.move("J8#K8", "dump-off no, block P, push L8, block P, push M8").carrier == "b"


@pytest.mark.rule("C80")
def test_a_dump_off_caught_in_the_end_zone_scores():
    play = table("A B C D E\n8 c . . b r", b=blue("dump-off", ball=True), c=blue())
    play.move("E8#D8", "dump-off yes, throw A8, pass 4, catch 3, block P, push C8, follow no")
    assert play.team("blue").score == 1


@pytest.mark.rule("M16", "M25")
def test_a_dump_off_may_go_to_a_partner():
    play = table("O P Q R S\n15 r b . . y", variant="megabowl+team-up", b=blue("dump-off", ball=True))
    play.move("O15#P15", "dump-off yes, throw S15, pass 4, catch 3, block P, push Q15, follow no")
    assert (play.carrier, play.turn) == ("y", "red 1.1")


# Mighty Blow, Claw, Piling On and Thick Skull


@pytest.mark.rule("C50", "SK3")
@pytest.mark.parametrize("skill", ["mighty-blow", "claw"])
def test_mighty_blow_and_claw_work_for_a_defender_and_when_both_fall(skill):
    play = table(FACE_OFF, b=blue(skill)).move("J8#K8", "block A, armour 8, injury 7")
    assert (play["r"].state, credited(play)) == ("stunned", {skill})
    play = table(FACE_OFF, r=red(skill)).move("J8#K8", "block B, armour 8, injury 7, armour 8")
    assert (play["r"].state, play["b"].state) == ("prone", "stunned")


@pytest.mark.rule("C50", "C70")
def test_mighty_blow_and_claw_do_nothing_for_a_foul_or_a_stab():
    brute = red("mighty-blow", "claw", "stab")
    assert table(FACE_OFF, r=brute, b=blue(state="prone")).move("J8 xK8", "armour 3+5")["b"].state == "prone"
    assert table(FACE_OFF, r=brute).move("J8#K8", "stab yes, armour 8")["b"].state == "standing"


@pytest.mark.rule("C50")
def test_mighty_blow_and_claw_spare_a_team_mate():
    play = table(FACE_OFF, r=red("ball-and-chain", "mighty-blow", "claw"), b=red())
    assert play.move("J8 @ball-and-chain:right", "ball-and-chain 3, block D, push L8, armour 8")["b"].state == "prone"


@pytest.mark.rule("C50", "SK2")
@pytest.mark.parametrize(
    ("dice", "state"), [("6", "prone"), ("7, injury 7", "stunned"), ("8, injury 7", "ko")], ids=["6", "7", "8"]
)
def test_claw_breaks_any_armour_on_8_and_mighty_blow_counts_towards_it(dice, state):
    play = table(FACE_OFF, r=red("claw", "mighty-blow"), b=blue(av=10)).move("J8#K8", f"{DOWN}, armour {dice}")
    assert play["b"].state == state


@pytest.mark.rule("C50")
def test_claw_does_not_raise_a_low_armour():
    play = table(FACE_OFF, r=red("claw"), b=blue(av=6)).move("J8#K8", f"{DOWN}, armour 7, injury 7")
    assert play["b"].state == "stunned"


@pytest.mark.rule("C52", "C74")
def test_piling_on_rerolls_once_with_claw_and_mighty_blow_and_spends_no_team_reroll():
    play = table(FACE_OFF, r=red("piling-on", "claw", "mighty-blow"), b=blue(av=10), teams={"red": "rerolls=1"})
    play.move("J8#K8", "block D, reroll no, push L8, follow yes, armour 4, piling-on yes, armour 7, injury 7")
    assert (play["r"].state, play["b"].state, play.turnover, play.team("red").rerolls) == ("prone", "stunned", False, 1)
    assert credited(play) == {"piling-on", "claw", "mighty-blow"}


@pytest.mark.rule("C51", "C74")
@pytest.mark.parametrize(("armour", "state"), [(9, "ko"), (8, "stunned")])
def test_piling_ons_new_injury_stands_and_has_mighty_blow_unless_the_armour_took_it(armour, state):
    play = table(FACE_OFF, r=red("piling-on", "mighty-blow"))
    assert play.move("J8#K8", f"{FOLLOWED}, armour {armour}, injury 11, piling-on yes, injury 7")["b"].state == state


@pytest.mark.rule("C24")
def test_piling_on_with_the_ball_is_a_turnover():
    play = table(FACE_OFF, r=red("piling-on", ball=True))
    assert play.move("J8#K8", f"{FOLLOWED}, armour 4, piling-on yes, armour 4, scatter 1").turnover


@pytest.mark.rule("C52", "SK3")
@pytest.mark.parametrize(
    ("attacker", "defender", "script"),
    [
        (red("piling-on"), blue(), f"{DOWN}, armour 4"),
        (red("piling-on"), blue(), "block B, armour 4, armour 4"),
        (red("piling-on", "block", state="rooted"), blue(), "block B, armour 4"),
        (red("piling-on", "stab"), blue(), "stab yes, armour 4"),
        (red(), blue("piling-on"), "block A, armour 4"),
    ],
    ids=["not adjacent", "fallen", "rooted", "stab", "defender"],
)
def test_piling_on_is_not_offered(attacker, defender, script):
    assert "piling-on" not in credited(table(FACE_OFF, r=attacker, b=defender).move("J8#K8", script, until="action"))


@pytest.mark.rule("C51", "SK3")
@pytest.mark.parametrize(("roll", "state"), [(7, "stunned"), (8, "ko")])
def test_thick_skull_reads_the_modified_roll(roll, state):
    play = table(FACE_OFF, r=red("mighty-blow"), b=blue("thick-skull"))
    play.move("J8#K8", f"{DOWN}, armour 9, injury {roll}")
    assert (play["b"].state, "thick-skull" in credited(play)) == (state, state == "stunned")


@pytest.mark.rule("C46")
def test_thick_skull_works_in_the_crowd():
    assert table(SIDELINE, b=blue("thick-skull")).move("J2#J1", "block P, follow no, injury 8")["b"].state == "reserves"


# Fouls


@pytest.mark.rule("C70")
@pytest.mark.parametrize(("armour", "state"), [("3+5", "stunned"), ("4+5", "ko")])
def test_dirty_player_counts_once(armour, state):
    play = table(FACE_OFF, r=red("dirty-player"), b=blue(state="prone")).move("J8 xK8", f"armour {armour}, injury 3+4")
    assert (play["b"].state, credited(play)) == (state, {"dirty-player"})


@pytest.mark.rule("C50")
def test_dirty_player_does_nothing_for_a_block():
    assert table(FACE_OFF, r=red("dirty-player")).move("J8#K8", f"{DOWN}, armour 8")["b"].state == "prone"


@pytest.mark.rule("C72")
@pytest.mark.parametrize(
    ("dice", "state"), [("4+4", "standing"), ("5+5, injury 3+4", "sent-off"), ("4+5, injury 2+2", "sent-off")]
)
def test_sneaky_git_hides_only_a_double_that_leaves_the_armour_whole(dice, state):
    play = table(FACE_OFF, r=red("sneaky-git"), b=blue(state="prone")).move("J8 xK8", f"armour {dice}")
    assert (play["r"].state, "sneaky-git" in credited(play)) == (state, state == "standing")
