"""Skills that change a pass, a catch or a pick-up, or react to a pass."""

from functools import partial

import pytest
from skills.crediting import credited
from tabletop import blue, gold, green, kick_off, red, table

cross = partial(table, variant="megabowl")
team_up = partial(table, variant="megabowl+team-up")

LANE = """
      E F G H I J K
    8 t . . . . . c
"""
GUARDED = LANE.replace("t . . .", "t . . b")
LURKING = """
      E F G H I J K
    5 . . . b . . .
    8 t . . . . . c
"""
ASTRAY = "scatter 1, scatter 1, scatter 1, scatter 1"
RAIN = "[Weather pouring-rain]"


def lane(drawing=LANE, *skills, **players):
    """`t` holds the ball and has the skills, and `c` is a short pass away."""
    return table(drawing, **{"t": red(*skills, ball=True), "c": red(), **players})


# Modifiers


@pytest.mark.rule("C8", "SK2")
def test_accurate_and_strong_arm_add_up():
    play = lane(LANE, "accurate", "strong-arm").move("E8 pK8", "pass 2, catch 3")
    assert (play.carrier, credited(play)) == ("c", {"accurate", "strong-arm"})


@pytest.mark.rule("C8")
def test_strong_arm_does_nothing_for_a_quick_pass():
    assert not credited(lane(LANE, "strong-arm").move("E8 F8 G8 H8 pK8", "pass 3, catch 3"))


@pytest.mark.rule("C8")
def test_nerves_of_steel_ignore_tackle_zones_to_pass_catch_and_intercept_but_not_to_pick_up():
    marked = "D E F G H I J K L\n8 b t . . . . . c b"
    play = lane(marked, "nerves-of-steel", c=red("nerves-of-steel")).move("E8 pK8", "pass 4, catch 3")
    assert (play.carrier, credited(play)) == ("c", {"nerves-of-steel"})
    play = lane("E F\n8 t b", b=blue("nerves-of-steel", ag=4)).move("E8 pK8", "intercept b, intercept 5")
    assert play.carrier == "b"
    assert table("I J K\n8 r o b", r=red("nerves-of-steel")).move("I8 J8", "pick-up 3, scatter 1").turnover


@pytest.mark.rule("C8")
def test_big_hand_ignores_tackle_zones_and_rain_on_a_pick_up_only():
    play = table("I J K\n8 r o b", r=red("big-hand"), tags=RAIN).move("I8 J8", "pick-up 3")
    assert (play.carrier, credited(play)) == ("r", {"big-hand"})
    assert lane(c=red("big-hand"), tags=RAIN).move("E8 pK8", "pass 4, catch 3, scatter 1").turnover


@pytest.mark.rule("C8", "SK2")
def test_extra_arms_help_to_pick_up_catch_and_intercept_and_very_long_legs_to_intercept():
    assert table("I J\n8 r o", r=red("extra-arms")).move("I8 J8", "pick-up 2").carrier == "r"
    assert lane(c=red("extra-arms")).move("E8 pK8", "pass 4, catch 2").carrier == "c"
    play = lane(GUARDED, b=blue("extra-arms", "very-long-legs")).move("E8 pK8", "intercept b, intercept 4")
    assert (play.carrier, credited(play)) == ("b", {"extra-arms", "very-long-legs"})


@pytest.mark.rule("C8", "SK3")
@pytest.mark.parametrize("state", ["standing", "prone", "stunned"])
def test_a_disturbing_presence_reaches_three_squares_even_from_the_ground(state):
    play = lane(LURKING, b=blue("disturbing-presence", state=state)).move("E8 pK8", "pass 5, catch 3, scatter 1")
    assert [remark.name for remark in play.match.commentary() if remark.skills] == ["pass", "catch"]
    assert play.turnover


@pytest.mark.rule("C8")
def test_a_disturbing_presence_spares_friends_pick_ups_and_those_four_squares_away():
    presence = "disturbing-presence"
    assert not credited(lane(LURKING, b=red(presence)).move("E8 pK8", "pass 4, catch 3"))
    assert not credited(lane(LURKING.replace("5 .", "4 ."), b=blue(presence)).move("E8 pK8", "pass 4, catch 3"))
    assert not credited(table("I J K L\n8 r o . b", b=blue(presence)).move("I8 J8", "pick-up 3"))


@pytest.mark.rule("C61")
def test_a_disturbing_presence_hinders_an_interception():
    play = lane(GUARDED, "disturbing-presence", b=blue(ag=4))
    assert play.move("E8 pK8", "intercept b, intercept 5, pass 4, catch 3").carrier == "c"


@pytest.mark.rule("M13", "M25")
@pytest.mark.parametrize(("board", "penalties"), [(cross, 3), (team_up, 2)])
def test_every_opposing_teams_presence_counts(board, penalties):
    presence = "disturbing-presence"
    pitch = """
           O P Q
        13 b g y
        15 . r c
    """
    play = board(pitch, r=red(ball=True), c=red(), b=blue(presence), g=green(presence), y=gold(presence))
    catch = next(each for each in play.move("P15 hQ15", "catch 6").match.commentary() if each.skills)
    assert catch.text.count("-1 Disturbing Presence") == penalties


# Diving Catch


@pytest.mark.rule("C8")
def test_diving_catch_has_plus_1_only_for_an_accurate_pass_at_his_own_square():
    def pitch():
        return lane(c=red("diving-catch"))

    assert credited(pitch().move("E8 pK8", "pass 4, catch 2")) == {"diving-catch"}
    assert pitch().move("E8 F8 G8 H8 I8 J8 hK8", "catch 2, scatter 1").turnover
    assert pitch().move("E8 pJ8", "pass 4, catch 2, scatter 1").ball == "K7"


@pytest.mark.rule("C63", "C64")
def test_diving_catch_takes_a_stray_pass_without_moving_but_never_a_bounce():
    play = lane(c=red("diving-catch")).move("E8 pK8", "pass 3, scatter 1, scatter 1, scatter 5, catch 4")
    assert (play.ball, play.carrier, credited(play)) == ("K8", "c", {"diving-catch"})
    assert lane(c=red("diving-catch")).move("E8 pI8", "pass 4, scatter 3").ball == "J8"


@pytest.mark.rule("C16", "C68")
def test_diving_catch_takes_a_kick_and_a_throw_in():
    play = kick_off("G\n7 c", c=red("diving-catch")).go("kick F8, deviation 3, deviation 1, kickoff 2, catch 4")
    assert play.carrier == "c"
    play = table("I J\n1 r o\n4 c .", c=blue("diving-catch"))
    assert play.move("I1 J1", "pick-up 1, scatter 1, throw-in 3, throw-in 2+2, catch 4").carrier == "c"


@pytest.mark.rule("C64", "SK3")
def test_diving_catch_needs_an_empty_square_and_a_standing_player():
    assert lane(c=red("diving-catch", state="prone")).move("E8 pJ8", "pass 4, scatter 1").ball == "J7"
    play = lane(LANE.replace(". c", "p c"), c=red("diving-catch"), p=red(state="prone"))
    assert play.move("E8 pJ8", "pass 4, scatter 1").ball == "J7"


@pytest.mark.rule("C64")
def test_opponents_who_both_dive_both_miss():
    play = lane("E J K L\n8 t c . b", c=red("diving-catch"), b=blue("diving-catch"))
    assert play.move("E8 pK8", "pass 4, scatter 1").ball == "K7"


@pytest.mark.rule("M17", "M25")
def test_a_partner_leaves_the_dive_to_the_first_of_his_side():
    pitch = """
           P Q R
        12 . t .
        15 c . g
    """
    divers = {"t": red(ball=True), "c": red("diving-catch"), "g": green("diving-catch")}
    assert team_up(pitch, **divers).move("Q12 pQ15", "pass 3, catch 3").carrier == "c"
    assert cross(pitch, **divers).move("Q12 pQ15", "pass 3, scatter 5").ball == "Q16"


# Hail Mary Pass and Safe Throw


@pytest.mark.rule("C8", "C61", "C63")
def test_a_hail_mary_has_no_modifiers_or_interception_and_is_never_accurate():
    marked = "E F\n8 t b"
    for roll in (2, 6):
        play = lane(marked, "hail-mary-pass", "accurate", b=blue("disturbing-presence"), tags="[Weather very-sunny]")
        play.move("E8 pX8", f"pass {roll}, {ASTRAY}")
        assert (play.ball, credited(play)) == ("X4", {"hail-mary-pass"})


@pytest.mark.rule("C62", "C77")
def test_pass_rerolls_a_hail_marys_fumble_and_safe_throw_does_not_keep_it():
    play = lane(LANE, "hail-mary-pass", "pass", "safe-throw")
    assert play.move("E8 pX8", "pass 1, reroll pass, pass 1, scatter 1").ball == "E7"


@pytest.mark.rule("SK1")
def test_a_hail_mary_within_range_is_a_choice():
    assert lane(LANE, "hail-mary-pass").move("E8 pK8", "hail-mary-pass no, pass 4, catch 3").carrier == "c"
    assert lane(GUARDED, "hail-mary-pass").move("E8 pK8", f"hail-mary-pass yes, pass 4, {ASTRAY}").ball == "K4"


@pytest.mark.rule("C10")
def test_there_is_no_hail_mary_in_a_blizzard():
    play = lane(LANE, "hail-mary-pass", tags="[Weather blizzard]")
    assert play.refuses("E8 pX8") == "C10"
    assert play.move("E8 pK8", "pass 4, catch 3").carrier == "c"


@pytest.mark.rule("C60")
@pytest.mark.parametrize(("script", "carrier"), [("4, pass 4, catch 3", "c"), ("3", "b")])
def test_safe_throw_cancels_an_interception_on_an_unmodified_agility_roll(script, carrier):
    play = lane(GUARDED, "safe-throw").move("E8 pK8", f"intercept b, intercept 6, safe-throw {script}")
    assert (play.carrier, play["b"].spp, credited(play)) == (carrier, 2 * (carrier == "b"), {"safe-throw"})


@pytest.mark.rule("C60")
def test_very_long_legs_cancel_safe_throw():
    play = lane(GUARDED, "safe-throw", b=blue("very-long-legs")).move("E8 pK8", "intercept b, intercept 5")
    assert play.carrier == "b"
    assert any("Safe Throw is no use" in remark.text for remark in play.match.commentary())


@pytest.mark.rule("C62")
def test_safe_throw_does_not_keep_a_bomb():
    play = table("J\n8 r", r=red("safe-throw", "bombardier"))
    assert play.move("J8 @bomb pS8", "pass 2, armour 7").turnover


# Pass Block


@pytest.mark.rule("C60")
def test_pass_block_moves_three_squares_at_most_whatever_his_ma():
    play = lane(LURKING, b=blue("pass-block", ma=1))
    play.move("E8 pK8", "pass-block b, pass-block-square H6, pass-block-square H7", until="pass-block")
    play.go("pass-block b, pass-block-square H8, intercept b, intercept 6")
    assert (play["b"].at, play.carrier, credited(play)) == ("H8", "b", {"pass-block"})


@pytest.mark.rule("C60")
def test_pass_block_keeps_him_on_a_route_to_a_legal_square():
    play = lane(LURKING.replace("5 .", "4 ."), b=blue("pass-block"))
    play.move("E8 pK8", "pass-block b", until="pass-block-square")
    assert set(play.question.options) == {"G5", "H5", "I5"}


@pytest.mark.rule("C60", "SK3")
@pytest.mark.parametrize(("row", "state"), [("3", "standing"), ("5", "prone"), ("5", "rooted")])
def test_pass_block_is_not_offered_out_of_reach_or_fallen_or_rooted(row, state):
    play = lane(LURKING.replace("5 .", f"{row} ."), b=blue("pass-block", "jump-up", state=state))
    assert play.move("E8 pK8", "pass 4, catch 3").carrier == "c"


@pytest.mark.rule("C60", "C64")
def test_pass_block_may_take_the_empty_target_square():
    play = lane("E K L\n8 t . b", b=blue("pass-block"))
    assert play.move("E8 pK8", "pass-block b, pass-block-square K8, pass-block no, pass 4, catch 3").carrier == "b"


@pytest.mark.rule("C60")
def test_pass_block_may_leap():
    play = lane(LURKING, b=blue("pass-block", "leap"))
    play.move("E8 pK8", "pass-block b, pass-block-square H7, leap 4, pass-block no, intercept b, intercept 6")
    assert play.carrier == "b"


MARKED = """
      E F G H I J K
    4 . . . m . . .
    5 . . . b . . .
    8 t . . . . . c
"""


@pytest.mark.rule("C30", "C75")
def test_a_pass_blocker_dodges_with_no_team_reroll_or_shadow_and_his_fall_is_no_turnover():
    play = lane(MARKED, b=blue("pass-block", "dodge"), m=red("shadowing"), teams={"blue": "rerolls=1"})
    play.move("E8 pK8", "pass-block b, pass-block-square H6, dodge 1", until="reroll")
    assert play.question.options == ("dodge", "no")
    play.go("reroll dodge, dodge 1, armour 7, pass 4, catch 3")
    assert (play["b"].state, play.carrier, play.turnover) == ("prone", "c", False)


@pytest.mark.rule("C36")
def test_tentacles_stop_a_pass_blocker_short():
    play = lane(MARKED, b=blue("pass-block"), m=red("tentacles"))
    play.move("E8 pK8", "pass-block b, pass-block-square H6, tentacles 5, pass 4, catch 3")
    assert (play["b"].at, play.carrier) == ("H5", "c")


@pytest.mark.rule("C36", "C60")
def test_a_team_mate_may_dive_at_a_pass_blocker_and_the_thrower_may_not():
    play = lane(MARKED, b=blue("pass-block"), m=red("diving-tackle"))
    play.move("E8 pK8", "pass-block b, pass-block-square H6, dodge 3, diving-tackle m, armour 7, pass 4, catch 3")
    assert (play["m"].state, play.turnover) == ("prone", False)
    play = lane("D E K\n8 b t c", "diving-tackle", b=blue("pass-block"))
    play.move("E8 pK8", "pass-block b, pass-block-square D7, dodge 4, pass-block no, pass 5, catch 3")
    assert play.carrier == "c"


@pytest.mark.rule("C60", "C66")
@pytest.mark.parametrize(
    ("order", "script"),
    [
        ("E8 hF8", "catch 3"),
        ("E8 @bomb pK8", "pass 6"),
        ("E8 @throw-team-mate:F8 pK8", "pass 6, scatter 3, scatter 3, scatter 3, landing 6"),
    ],
)
def test_pass_block_answers_only_a_pass_of_the_ball(order, script):
    pitch = LURKING.replace("t . . . . . c", "t c . . . . .")
    play = lane(pitch, "bombardier", "throw-team-mate", c=red("right-stuff"), b=blue("pass-block"))
    assert play.move(order, script, until="action")["b"].at == "H5"


DUMPING = """
      J K L M N
    6 . . p x .
    8 r b . . c
"""


@pytest.mark.rule("C24", "C48")
def test_a_pass_blocker_who_falls_in_his_own_turn_ends_it_after_the_dump_off_and_the_block():
    blocker = red("pass-block")
    pitch = DUMPING.replace("6 . .", "6 q .")
    play = table(pitch, r=blocker, p=blocker, q=blocker, b=blue("dump-off", ball=True), c=blue(), x=blue())
    play.move("J8#K8", "dump-off yes, throw N8", until="pass-block")
    assert set(play.question.options) == {play.ids["p"], play.ids["q"], "no"}
    play.go("pass-block p, pass-block-square L7, dodge 1, armour 7, pass 4, catch 3, block P, push L8, follow no")
    assert (play.carrier, play["b"].at, play.turnover) == ("c", "L8", True)


@pytest.mark.rule("M13", "M17")
def test_neither_player_in_a_block_may_dive_at_a_third_teams_pass_blocker():
    pitch = """
           O P Q R S
        14 y . . . .
        15 r b . . c
    """
    play = cross(
        pitch, r=red("diving-tackle"), b=blue("dump-off", "diving-tackle", ball=True), c=blue(), y=gold("pass-block")
    )
    play.move("O15#P15", "dump-off yes, throw S15, pass-block y, pass-block-square P14, dodge 5", until="pass-block")
    assert (play["r"].state, play["b"].state) == ("standing", "standing")


@pytest.mark.rule("M17", "M25")
@pytest.mark.parametrize(("board", "asked"), [(cross, ["blue", "green", "gold"]), (team_up, ["blue", "gold"])])
def test_every_opposing_coach_may_pass_block_in_clockwise_order(board, asked):
    pitch = """
           O P Q R S
        10 . . t . .
        12 y . . . .
        14 g . . . b
        16 . . c . .
    """
    skill = "pass-block"
    play = board(pitch, t=red(ball=True), c=red(), b=blue(skill), g=green(skill), y=gold(skill))
    play.move("Q10 pQ16", until=skill)
    teams = []
    while play.waiting == skill:
        teams.append(play.question.team)
        play.match.answer("no")
    assert teams == asked
