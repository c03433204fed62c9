"""Skills that change a move, or react to one."""

from functools import partial

import pytest
from skills.crediting import credited
from tabletop import ALONE, FACE_OFF, blue, gold, green, kick_off, red, table

cross = partial(table, variant="megabowl")

REROLL = {"red": "rerolls=1"}
PAIR = """
      J K
    8 r b
    9 . c
"""
RING = """
       P Q R
    15 . r .
    16 y g b
"""


def dazed(*skills, drawing=FACE_OFF, ball=False, **players):
    """Red's turn, after the blue player on K8 has lost his tackle zones."""
    play = table(drawing, turn="blue 1.1", b=blue("bone-head", *skills, ball=ball), **players)
    return play.move("K8 L8", "bone-head 1").end_turn()


# Dodging


@pytest.mark.rule("C30", "SK2")
@pytest.mark.parametrize(("roll", "turnover"), [("4", False), ("3, armour 7", True)])
def test_two_heads_and_each_prehensile_tail_add_up(roll, turnover):
    play = table(PAIR, r=red("two-heads"), b=blue("prehensile-tail"), c=blue("prehensile-tail"))
    play.move("J8 I8", f"dodge {roll}")
    assert (play.turnover, credited(play)) == (turnover, {"two-heads", "prehensile-tail"})


@pytest.mark.rule("C30", "SK3")
def test_a_tail_counts_only_from_a_tackle_zone_on_the_square_left():
    play = table("H I J K\n8 t . r b", t=blue("prehensile-tail"), b=blue()).move("J8 I8", "dodge 4")
    assert not credited(play)
    assert not credited(table(PAIR, c=blue("prehensile-tail", state="prone")).move("J8 I8", "dodge 3"))


@pytest.mark.rule("C30")
def test_break_tackle_is_spent_once_a_turn_and_only_when_it_saves_him():
    play = table(FACE_OFF, r=red("break-tackle", st=5, ag=2))
    play.move("J8 J7 K7 L7", "dodge 5, dodge 2, dodge 4, armour 7")
    assert (play["r"].at, play["r"].state, credited(play)) == ("L7", "prone", {"break-tackle"})


@pytest.mark.rule("C7", "C30")
def test_break_tackle_does_not_save_a_1_but_may_save_its_reroll():
    play = table(FACE_OFF, r=red("break-tackle", st=6, ag=1), teams=REROLL)
    assert not play.move("J8 I8", "dodge 1, reroll team, dodge 2").turnover


@pytest.mark.rule("C30", "SK2")
def test_break_tackle_may_answer_a_diving_tackle():
    play = table(FACE_OFF, r=red("break-tackle", st=5), b=blue("diving-tackle"))
    assert not play.move("J8 I8", "dodge 3, diving-tackle b").turnover


@pytest.mark.rule("C36")
def test_a_diving_tackler_is_prone_in_the_square_left_before_the_armour_roll():
    play = table(FACE_OFF, b=blue("diving-tackle")).move("J8 I8", "dodge 4, diving-tackle b", until="armour")
    assert (play["b"].at, play["b"].state, credited(play)) == ("J8", "prone", {"diving-tackle"})


@pytest.mark.rule("C36", "C74")
def test_one_diving_tackle_counts_for_the_dodge_and_its_reroll():
    play = table(PAIR, r=red("dodge"), b=blue("diving-tackle"), c=blue("diving-tackle"))
    play.move("J8 I8", "dodge 4, diving-tackle c, reroll dodge, dodge 4, armour 7")
    assert (play.turnover, play["b"].state, play["c"].state) == (True, "standing", "prone")


@pytest.mark.rule("C7", "C36")
def test_a_6_beats_a_diving_tackle_and_he_goes_prone_all_the_same():
    play = table(FACE_OFF, r=red(ag=1), b=blue("diving-tackle")).move("J8 I8 @diving-tackle:K8", "dodge 6")
    assert (play["r"].state, play["b"].state) == ("standing", "prone")


@pytest.mark.rule("C35", "C36")
def test_a_diving_tackler_drops_the_ball():
    play = table(FACE_OFF, r=red("dodge"), b=blue("diving-tackle", ball=True))
    play.move("J8 I8", "dodge 4, diving-tackle b, reroll dodge, dodge 6, scatter 1")
    assert (play.ball, play.turnover) == ("J7", False)


@pytest.mark.rule("C36", "SK3")
@pytest.mark.parametrize("state", ["rooted", "prone"])
@pytest.mark.parametrize("skill", ["diving-tackle", "shadowing"])
def test_a_rooted_or_fallen_player_neither_dives_nor_shadows(skill, state):
    assert table(PAIR, c=blue(skill, state=state)).move("J8 I8", "dodge 3", until="action")["c"].at == "K9"


@pytest.mark.rule("C87", "SK7")
def test_a_player_without_tackle_zones_neither_dives_nor_shadows_nor_holds_nor_trips():
    play = dazed("diving-tackle", "shadowing", "tentacles", "prehensile-tail", drawing=PAIR, c=blue())
    assert play.move("J8 I8", "dodge 3", until="action")["r"].state == "standing"


@pytest.mark.rule("C87", "SK7")
def test_a_player_without_tackle_zones_cannot_pass_block():
    play = dazed("pass-block", drawing="I J K L M N O\n8 . . b . . . .\n9 r . . . . . c", r=red(ball=True), c=red())
    assert play.move("I9 pO9", "pass 4, catch 3").carrier == "c"


@pytest.mark.rule("C87", "SK7")
def test_a_player_without_tackle_zones_may_side_step_but_not_dump_off():
    assert dazed("side-step", "dump-off", ball=True).move("J8#K8", "block P", until="push").question.team == "blue"


# Shadowing and Tentacles


@pytest.mark.rule("C36")
@pytest.mark.parametrize(("ma", "roll", "square"), [(6, 7, "J8"), (6, 8, "K8"), (8, 5, "J8"), (8, 6, "K8")])
def test_shadowing_follows_on_7_or_less_counting_the_difference_in_ma(ma, roll, square):
    play = table(FACE_OFF, r=red(ma=ma), b=blue("shadowing")).move("J8 I8", f"dodge 3, shadowing b, shadowing {roll}")
    assert (play["b"].at, credited(play)) == (square, {"shadowing"})


@pytest.mark.rule("C36")
def test_shadowing_goes_on_step_after_step_and_follows_a_fall():
    play = table(FACE_OFF, b=blue("shadowing"))
    play.move("J8 I8 H8", "dodge 3, shadowing b, shadowing 2, dodge 1, shadowing b, shadowing 2, armour 7")
    assert (play["b"].at, play["r"].state) == ("I8", "prone")


@pytest.mark.rule("C36")
def test_only_one_player_may_try_to_shadow_a_step():
    play = table(PAIR, b=blue("shadowing"), c=blue("shadowing"))
    assert play.move("J8 I8", "dodge 3, shadowing c, shadowing 12", until="action").at("J8") is None


@pytest.mark.rule("C36")
def test_a_shadow_marks_the_pick_up():
    play = table("I J K\n8 o r b", b=blue("shadowing"))
    assert play.move("J8 I8", "dodge 3, shadowing b, shadowing 2, pick-up 3, scatter 1").turnover


@pytest.mark.rule("C36")
def test_nobody_shadows_into_a_diving_tacklers_square():
    play = table(PAIR, b=blue("diving-tackle"), c=blue("shadowing"))
    assert play.move("J8 I8", "dodge 3, diving-tackle b, armour 7")["c"].at == "K9"


@pytest.mark.rule("C48", "SK3")
def test_a_defender_may_shadow_the_follow_up_unless_he_is_going_down():
    def face_off():
        return table(FACE_OFF, b=blue("side-step", "shadowing"))

    assert face_off().move("J8#K8", "block P, push J7, follow yes, shadowing b, shadowing 2")["b"].at == "J8"
    assert face_off().move("J8#K8", "block D, push J7, follow yes, armour 7")["b"].at == "J7"


@pytest.mark.rule("C36")
def test_a_pushed_player_is_neither_shadowed_nor_held():
    play = table(PAIR, r=red("shadowing", "tentacles"), c=blue(state="prone"))
    assert play.move("J8#K8", "block P, push L8, follow no")["r"].at == "J8"


@pytest.mark.rule("C25", "C36")
@pytest.mark.parametrize(("script", "square"), [("7", "J8"), ("8, dodge 3", "H8")])
def test_tentacles_hold_on_5_or_less_counting_the_difference_in_st(script, square):
    play = table(FACE_OFF, b=blue("tentacles", st=5)).move("J8 I8 H8", f"tentacles {script}", until="action")
    assert (play["r"].at, play["r"].state, play.turnover, credited(play)) == (square, "standing", False, {"tentacles"})


@pytest.mark.rule("C36", "C75")
def test_tentacles_come_after_going_for_it_and_may_be_rerolled():
    play = table("I J K L\n8 r . . b", r=red(ma=2), b=blue("tentacles"), teams=REROLL)
    assert play.move("I8 J8 K8 J7", "gfi 2, tentacles 2, reroll team, tentacles 6, dodge 3")["r"].at == "J7"


@pytest.mark.rule("C36")
def test_only_the_strongest_tentacles_try_and_rooted_ones_may():
    play = table(PAIR, b=blue("tentacles"), c=blue("tentacles", st=6, state="rooted"))
    assert play.move("J8 I8", "tentacles 8")["r"].at == "J8"


@pytest.mark.rule("C47")
def test_tentacles_do_not_hold_a_follow_up():
    assert table(PAIR, c=blue("tentacles")).move("J8#K8", "block PP, push L8, follow yes")["r"].at == "K8"


@pytest.mark.rule("M17")
@pytest.mark.parametrize(
    ("skill", "before"), [("shadowing", "dodge 4"), ("diving-tackle", "dodge 4"), ("tentacles", "")]
)
@pytest.mark.parametrize(
    ("variant", "asked"), [("megabowl", ["blue", "green", "gold"]), ("megabowl+team-up", ["blue", "gold"])]
)
def test_opposing_coaches_are_asked_clockwise(variant, asked, skill, before):
    play = table(RING, variant=variant, b=blue(skill), g=green(skill), y=gold(skill), ask_all=True)
    play.move("Q15 Q14", before, until=skill)
    teams = []
    while play.waiting == skill:
        teams.append(play.question.team)
        play.match.answer("no")
    assert teams == asked


@pytest.mark.rule("M17")
def test_the_first_coach_to_accept_is_the_only_one():
    play = cross(RING, b=blue("shadowing"), g=green("shadowing"), y=gold("shadowing"))
    play.move("Q15 Q14", "dodge 4, shadowing no, shadowing g, shadowing 12", until="action")
    assert play.at("Q15") is None


@pytest.mark.rule("M13")
def test_the_tails_of_three_teams_add_up():
    tail = "prehensile-tail"
    assert cross(RING, b=blue(tail), g=green(tail), y=gold(tail)).move("Q15 Q14", "dodge 5, armour 7").turnover


# Leap


@pytest.mark.rule("C36")
def test_a_leap_takes_no_dodge_and_no_modifier_and_no_diving_tackle():
    play = table(FACE_OFF, r=red("leap"), b=blue("diving-tackle", "prehensile-tail")).move("J8 @leap:L8", "leap 4")
    assert (play["r"].at, play["r"].state, credited(play)) == ("L8", "standing", {"leap"})


@pytest.mark.rule("C24", "C36")
def test_a_failed_leap_fells_him_where_he_lands_and_dodge_is_no_help():
    play = table(FACE_OFF, r=red("leap", "dodge", "two-heads")).move("J8 @leap:L8", "leap 3, armour 7")
    assert (play["r"].at, play.turnover) == ("L8", True)


@pytest.mark.rule("C36", "SK2")
def test_very_long_legs_help_a_leap():
    play = table(ALONE, r=red("leap", "very-long-legs")).move("J8 @leap:K8", "leap 3")
    assert (play.turnover, credited(play)) == (False, {"leap", "very-long-legs"})


@pytest.mark.rule("C31", "C36")
def test_a_leap_may_be_paid_for_by_going_for_it_in_the_landing_square():
    play = table(ALONE, r=red("leap", ma=1)).move("J8 K8 @leap:M8", "gfi 2, gfi 1, armour 7")
    assert (play["r"].at, play["r"].state) == ("M8", "prone")


@pytest.mark.rule("SK1")
@pytest.mark.parametrize(
    ("fields", "order"),
    [
        ({}, "J8 @leap:M8"),
        ({}, "J8 @leap:K8"),
        ({}, "J8 @leap:H8 @leap:F8"),
        ({"ma": 1}, "J8 I8 H8 @leap:F8"),
        ({"state": "rooted"}, "J8 @leap:H8"),
    ],
    ids=["too far", "occupied", "twice", "one square left", "rooted"],
)
def test_a_leap_is_refused(fields, order):
    assert table(FACE_OFF, r=red("leap", **fields)).refuses(order) == "SK1"


@pytest.mark.rule("C36")
def test_tentacles_and_shadowing_apply_to_a_leap():
    def face_off():
        return table(FACE_OFF, r=red("leap"), b=blue("tentacles", "shadowing"))

    assert face_off().move("J8 @leap:H8", "tentacles 5")["r"].at == "J8"
    assert face_off().move("J8 @leap:H8", "tentacles 6, leap 4, shadowing b, shadowing 7")["b"].at == "J8"


# Standing up and going for it


@pytest.mark.rule("C33", "SK3")
def test_jump_up_stands_for_free_even_with_ma_2():
    play = table(ALONE, r=red("jump-up", ma=2, state="prone")).move("J8 K8 L8", until="action")
    assert (play["r"].at, credited(play)) == ("L8", {"jump-up"})


@pytest.mark.rule("C22", "C25")
@pytest.mark.parametrize(("script", "state"), [("3, block P, push L8, follow no", "standing"), ("2", "prone")])
def test_jump_up_blocks_on_an_agility_roll_at_plus_2(script, state):
    play = table(FACE_OFF, r=red("jump-up", ag=2, state="prone")).move("J8#K8", f"stand-up {script}", until="action")
    assert (play["r"].state, play["r"].acted, play.turnover) == (state, True, False)
    assert "blitz:red.2" in play.question.options


@pytest.mark.rule("C23")
def test_jump_up_gives_no_block_to_a_stunned_player_or_a_ball_and_chain():
    assert "block:red.1" not in table(FACE_OFF, r=red("jump-up", state="stunned")).question.options
    assert "block:red.1" not in table(FACE_OFF, r=red("ball-and-chain", "jump-up", state="prone")).question.options


@pytest.mark.rule("C31")
@pytest.mark.parametrize("last", ["2", "1, armour 7"])
def test_sprint_goes_for_it_a_third_time_and_no_more(last):
    play = table(ALONE, r=red("sprint", ma=1))
    assert play.refuses("J8 K8 L8 M8 N8 O8") == "C31"
    play.move("J8 K8 L8 M8 N8", f"gfi 2, gfi 2, gfi {last}")
    assert (play["r"].at, credited(play)) == ("N8", {"sprint"})


@pytest.mark.rule("C31")
def test_a_rooted_player_cannot_sprint():
    assert table(ALONE, r=red("sprint", state="rooted")).refuses("J8 K8") == "C31"


@pytest.mark.rule("C31", "C77")
def test_sure_feet_rerolls_once_a_turn():
    play = table(ALONE, r=red("sure-feet", ma=1)).move("J8 K8 L8 M8", "gfi 1, reroll sure-feet, gfi 2, gfi 1, armour 7")
    assert (play["r"].at, play.turnover, credited(play)) == ("M8", True, {"sure-feet"})


# Pro and Leader


@pytest.mark.rule("C74", "C77")
def test_pro_rerolls_once_a_turn():
    play = table(FACE_OFF, r=red("pro")).move("J8 J7 I7", "dodge 1, reroll pro, pro 4, dodge 4, dodge 1, armour 7")
    assert (play["r"].at, play.turnover, credited(play)) == ("I7", True, {"pro"})


@pytest.mark.rule("C74", "C75")
def test_after_a_failed_pro_only_its_own_die_may_be_rerolled():
    play = table(FACE_OFF, r=red("pro", "dodge"), teams=REROLL)
    assert play.move("J8 I8", "dodge 1, reroll pro, pro 3, reroll no, armour 7").turnover
    play = table(FACE_OFF, r=red("pro"), teams=REROLL)
    assert not play.move("J8 I8", "dodge 1, reroll pro, pro 3, reroll team, pro 4, dodge 3").turnover


@pytest.mark.rule("C77", "SK3")
def test_pro_works_while_prone_and_again_in_the_opponents_turn():
    play = table("J K L M\n8 r . . b", r=red("pro", ma=2, state="prone"), b=blue(ball=True))
    play.move("J8 u", "stand-up 1, reroll pro, pro 4, stand-up 4").end_turn()
    assert play.move("M8 pG8", "intercept r, intercept 1, reroll pro, pro 4, intercept 6").carrier == "r"


@pytest.mark.rule("C74")
def test_pro_rerolls_block_dice_but_not_armour_or_a_team_mates_roll():
    play = table(FACE_OFF, r=red("pro")).move("J8#K8", "block D, reroll no, push L8, follow no, armour 2")
    assert play["b"].state == "prone"
    assert table(FACE_OFF, r=red("pro", ball=True), b=red()).move("J8 hK8", "catch 1, scatter 1").turnover


KICKED = "kick F8, deviation 3, deviation 1, kickoff 2, scatter 3"


@pytest.mark.rule("C9", "C75", "C76")
def test_any_number_of_leaders_give_one_reroll_a_half():
    play = kick_off("L\n7 l\n9 l", l=red("leader")).go(KICKED)
    assert (play.team("red").rerolls, play.team("blue").rerolls) == (1, 0)
    play.move("M8 L8", "dodge 1, reroll team, dodge 6")
    assert (play.team("red").rerolls, [r.name for r in play.match.commentary() if r.skills]) == (0, ["skill"] * 2)
    assert play.end_turn(16).team("red").rerolls == 1


@pytest.mark.rule("C75", "SK3")
@pytest.mark.parametrize(("injury", "waiting"), [(7, "reroll"), (8, "armour")])
def test_the_leaders_reroll_needs_him_on_the_pitch_even_if_stunned(injury, waiting):
    play = kick_off("M N\n5 l b", l=red("leader")).go(KICKED).end_turn()
    play.move("N5#M5", f"block D, push L5, follow no, armour 9, injury {injury}").end_turn()
    assert play.move("M8 L8", "dodge 1", until=waiting).team("red").rerolls == 1


@pytest.mark.rule("C84")
def test_overtime_gives_no_new_leader_reroll():
    play = table(ALONE, turn="blue 2.8", r=red("leader"), tags="[Option overtime=true]").end_turn()
    assert play.go("toss 1, receive red", until="setup-square").team("red").rerolls == 0


# The kick-off


@pytest.mark.rule("C16")
@pytest.mark.parametrize(("roll", "square"), [(1, "C8"), (3, "D8"), (5, "E8"), (6, "F8")])
def test_kick_halves_the_deviation_rounding_down(roll, square):
    play = kick_off("S\n8 k", k=blue("kick")).go(f"kick C8, deviation 3, deviation {roll}, kick k", until="kickoff")
    assert (play.ball, credited(play)) == (square, {"kick"})


@pytest.mark.rule("C16")
@pytest.mark.parametrize(("drawing", "team"), [("S\n4 k", blue), ("N\n5 k", blue), ("F\n6 k", red)])
def test_kick_is_no_use_in_a_wide_zone_on_the_line_or_to_the_receivers(drawing, team):
    assert kick_off(drawing, k=team("kick")).go("kick C8, deviation 3, deviation 6", until="kickoff").ball == "I8"


@pytest.mark.rule("C16")
def test_one_player_returns_the_kick_three_squares_within_his_half():
    play = kick_off("K\n2 k\n3 k", k=red("kick-off-return")).go("kick F8, deviation 3, deviation 1", until="free-move")
    assert play.question.options == ("red.4", "red.5", "end")
    play.go("free-move k, free-step L2, free-step M2", until="free-step")
    assert "N2" not in play.question.options
    assert (play.go("free-step M1", until="kickoff")["k"].at, credited(play)) == ("M1", {"kick-off-return"})


@pytest.mark.rule("C16", "C17")
@pytest.mark.parametrize(
    ("drawing", "aim"), [("M\n5 k", "F8"), ("M N\n2 k b", "F8"), ("F\n2 k", "M8")], ids=["line", "marked", "touchback"]
)
def test_kick_off_return_is_not_offered(drawing, aim):
    play = kick_off(drawing, k=red("kick-off-return")).go(f"kick {aim}, deviation 3, deviation 1", until="kickoff")
    assert not credited(play)
