"""Set-ups, kick-offs, fouls and the restarts that follow."""

import pytest
from tabletop import Table, blue, red
from variants.soccer_table import advice, lined_up, new_match, soccer

from housebowl import HousebowlError

UP, RIGHT, DOWN, LEFT, UP_LEFT = 1, 3, 5, 7, 8
FALLEN = red(state="prone")
PUSHED = "block P, push B9, follow no"


def owed(play):
    return [note for note in play.view["notes"] if "owed" in note]


def free_kick(others="", **more):
    """Blue is sent off for a foul on O8."""
    return soccer(f"k=A8 v=O8 b=P8 t=N10 {others}", **{"v": FALLEN, "t": red()} | more).move("P8 xO8", "armour 3+3")


def penalty(others="k=B9 t=E6", turn="red 1.1", until="action", **more):
    """Red is sent off for a foul in its own area."""
    play = soccer(f"r=C5 v=C6 o=M3 {others}", turn=turn, **{"v": blue(state="prone"), "t": blue()} | more)
    return play.move("C5 xC6", "armour 2+2", until=until)


def corner(others="", out=LEFT, row=3):
    """Red fails to pick the ball up, and it goes behind."""
    play = soccer(f"k=D11 r=B{row} o=A{row} {others}", turn="red 1.1")
    return play.move(f"B{row} A{row}", f"pick-up 1, scatter {out}")


@pytest.mark.rule("S4", "S9")
@pytest.mark.parametrize(
    "places", ["1=M7 2=M5 3=M11 4=K8 5=A8", "1=M8 2=M5 3=L11 4=K8 5=A8", "1=M8 2=M5 3=M11 4=K8 5=E8"]
)
def test_the_kickers_need_the_spot_the_line_and_a_keeper(places):
    assert new_match().refuses(f"@setup:red {places}") == "C12"


@pytest.mark.rule("S9", "S2")
def test_the_others_stand_round_the_circle():
    play = new_match().move("@setup:red 1=M8 2=M5 3=M11 4=K8 5=A8")
    assert play.refuses("@setup:blue 1=O8 2=N11 3=P8 4=N5 5=Z8") == "S9"
    assert play.refuses("@setup:blue 1=N4 2=N11 3=P8 4=T8 5=Z8") == "C12"


@pytest.mark.rule("S9")
def test_a_short_team_fills_the_spot_then_the_goal_then_the_line():
    play = new_match(reds=2, blues=1).go("setup red.1", until="setup-square")
    assert {square[0] for square in play.question.options} == set("ABCDM")
    play.go("setup-square A8")
    assert (play["red.2"].at, play["red.1"].marks) == ("M8", ["keeper"])
    assert {square[0] for square in play.question.options} == set("WXYZ")


@pytest.mark.rule("S4")
def test_the_coach_names_his_keeper_among_those_in_the_area():
    play = new_match().move("@setup:red 1=M8 2=M5 3=M11 4=C8 5=A8", until="keeper")
    assert max(advice(play), key=advice(play).get) == play.question.default == "red.5"
    play.move("@keeper:C8")
    assert (play["red.4"].marks, play["red.5"].marks) == (["keeper"], [])


@pytest.mark.rule("S14")
def test_a_player_with_no_hands_is_never_the_keeper_or_the_taker():
    play = new_match(reds=3, tags="[Player red.4 skills=no-hands]").move(
        "@setup:red 1=M8 2=M5 3=M11 4=A8", "keeper red.2"
    )
    assert (play["red.2"].at, play["red.2"].marks, play["red.4"].at) == ("A8", ["keeper"], "M5")
    assert free_kick("r=L10 o=M3", t=red("no-hands")).carrier == "r"
    with pytest.raises(HousebowlError, match="S14"):
        soccer("k=A8", k=red("no-hands", state="keeper"))


@pytest.mark.rule("S4")
def test_a_team_has_one_keeper():
    with pytest.raises(HousebowlError, match="red has 2 keepers"):
        soccer("k=A8 k=A9")


@pytest.mark.rule("S10", "S11", "S12")
@pytest.mark.parametrize("event", ["kickoff 5", "kickoff 7, weather 7"])
def test_play_opens_with_a_pass_to_a_team_mate(event):
    play = lined_up().go(event, until="action")
    assert (play.turn, play.carrier, play.question.options) == ("red 1.1", "red.1", ("pass:red.1",))
    assert [play.refuses(order) for order in ("M8 pL8", "M8 L8 pK8", "K8 J8", "@end")] == ["S11"] * 2 + ["S36"] * 2
    assert play.move("M8 pK8", "pass 3, catch 3").carrier == "red.4"


@pytest.mark.rule("S10")
def test_the_defenders_blitz_with_no_ball_and_are_then_cleared():
    play = lined_up().go("kickoff 10")
    assert (play.question.team, play.ball) == ("blue", None)
    play.move("P8 O8 N8").end_turn().go("make-way O8", until="action")
    assert (play["blue.3"].at, play.carrier) == ("O8", "red.1")


@pytest.mark.rule("S10", "S4")
def test_a_perfect_defence_names_the_keeper_again():
    play = lined_up().go("kickoff 4").move("@setup:blue 1=N5 2=N11 3=P8 4=Z8 5=T8")
    assert (play["blue.4"].marks, play["blue.5"].marks) == (["keeper"], [])


@pytest.mark.rule("S11")
def test_a_kicker_with_nobody_to_pass_to_just_has_the_ball():
    play = new_match(reds=1, blues=1).go("setup-square Z8, kickoff 5")
    assert play.move("M8 N8").carrier == "red.1"


@pytest.mark.rule("S12")
def test_the_other_team_kicks_off_the_second_half():
    play = soccer("k=A8 b=T3 o=M3", turn="blue 1.8").end_turn()
    assert (play.waiting, play.question.team, play.turn) == ("setup", "blue", "blue 2.1")


@pytest.mark.rule("S29", "S30")
def test_a_block_on_the_keeper_spends_the_foul():
    play = soccer("k=B8 b=B7 c=C10 d=H4 v=H5 o=M3", c=blue(), d=blue(), v=FALLEN).move("B7#B8", f"{PUSHED}, referee 3")
    assert (play["b"].at, play.turnover) == ("B7", False)
    assert [play.refuses(order) for order in ("C10#B9", "C10 B10 #B9", "H4 xH5")] == ["S30", "S30", "C22"]


@pytest.mark.rule("S30")
def test_the_referee_rolls_once_after_frenzy_and_for_a_stab():
    play = soccer("k=B8 b=B7 o=M3", b=blue("frenzy"))
    assert play.move("B7#B8", "block P, push B9, block P, push B10, referee 4, argue no")["b"].state == "sent-off"
    play = soccer("k=B8 b=B7 o=M3", b=blue("stab")).move("B7#B8 @stab", "armour 2, referee 3")
    assert play.team("blue").used == ["foul"]


@pytest.mark.rule("S30")
def test_a_multiple_block_cannot_reach_the_keeper_once_the_foul_is_spent():
    play = soccer("k=B8 r=C7 b=B7 o=M3", b=blue("multiple-block", st=6), teams={"blue": "used=foul"})
    play.move("B7#C7 @multiple-block", "block P, push D7")
    assert (play["k"].at, play["b"].state, play.turnover) == ("B8", "standing", False)


@pytest.mark.rule("S30")
def test_option_the_keeper_is_protected_only_in_his_area():
    for options, script in (("", ", referee 1"), ("keeper_protected=own_area", "")):
        play = soccer("k=F8 b=F7 o=M3", options=options).move("F7#F8", "block P, push F9, follow no" + script)
        assert play.team("blue").used == (["foul"] if script else [])


@pytest.mark.rule("S30")
@pytest.mark.parametrize(("referee", "score"), [("referee 3", 1), ("referee 4, argue no", 0)])
def test_a_sending_off_cancels_the_goal(referee, score):
    play = soccer("k=B8 b=C8", k=red(state="keeper", ball=True))
    play.move("C8#B8", f"block D, push A8, follow no, armour 11, injury 2, scatter {LEFT}, {referee}")
    assert play.team("blue").score == score
    assert score or play.view["notes"][-1] == "red.2 must take the free kick."


@pytest.mark.rule("S30", "S32")
def test_a_disallowed_goal_with_nobody_to_take_the_kick_is_a_goal_kick():
    play = soccer("k=A8 b=B8 c=T3", k=red(state="prone,keeper", ball=True), c=blue(), spares=False)
    play.move("B8 xA8", f"armour 6+6, injury 1+2, scatter {LEFT}, scatter {UP}")
    assert (play.team("blue").score, play.ball) == (0, "D7")


@pytest.mark.rule("S31")
def test_a_six_annuls_the_call_and_a_bribe_comes_after_the_argument():
    play = soccer("k=B8 b=B7 o=M3").move("B7#B8", f"{PUSHED}, referee 4, argue yes, argue 6")
    assert (play["b"].at, play.turnover, owed(play)) == ("B7", False, [])
    play = soccer("k=B8 b=B7 o=M3", teams={"blue": "bribes=1"})
    play.move("B7#B8", f"{PUSHED}, referee 4, argue yes, argue 1, bribe yes, bribe 2").end_turn(2)
    play.move("B7 B8 #B9", "block P, push B10, follow no, referee 6")
    assert play["b"].state == "sent-off"


@pytest.mark.rule("S31", "S32")
def test_a_double_cannot_be_argued_and_the_coach_breaks_a_tie_for_the_kick():
    play = free_kick("r=M6 o=M3")
    assert set(play.question.options) == {play.ids["r"], play.ids["t"]}
    assert play.go("taker r").carrier == "r"


@pytest.mark.rule("S33", "S34")
def test_a_failed_advantage_forces_the_kick_and_markers_move_back():
    play = soccer(
        "v=O8 b=P8 t=N10 m=M10 f=N11 c=T4", v=FALLEN, t=red(), m=blue(), f=blue(state="prone"), c=red(ball=True)
    )
    play.move("P8 xO8", "armour 3+3, advantage yes, advantage 4", until="make-way")
    assert (play.question.team, play.question.options) == ("blue", ("L9", "L10", "L11"))
    play.go("make-way L10")
    assert (play.carrier, play["f"].at, play.refuses("T4 U4")) == ("t", "N11", "S36")


@pytest.mark.rule("S33")
def test_the_advantage_lets_play_go_on():
    play = soccer("v=O8 b=P8 c=T4", v=FALLEN, c=red(ball=True)).move("P8 xO8", "armour 3+3, advantage yes, advantage 5")
    assert (play.move("T4 U4").carrier, play.turn) == ("c", "red 1.2")


@pytest.mark.rule("S35", "S36")
def test_a_free_kick_may_be_a_shot_with_no_bone_head_or_pass_block():
    play = free_kick("o=M3 p=Q13", t=red("bone-head"), p=blue("pass-block"))
    assert play.refuses("N10 O10 @shoot:10,1") == "S36"
    play.move("N10 @shoot:10,1", f"pass 6, swerve {DOWN}, swerve {DOWN}, swerve {DOWN}", until="setup")
    assert play.team("red").score == 1


@pytest.mark.rule("S36")
def test_animosity_cannot_hold_up_a_set_piece():
    taker, mate = red(position="goblin-renegade"), red(position="marauder")
    play = free_kick("o=M3 m=K10", t=taker, m=mate, teams={"red": "roster=chaos-pact"})
    assert play.move("N10 pK10", "pass 6, catch 6").carrier == "m"


@pytest.mark.rule("S36")
def test_a_log_cannot_skip_a_set_piece():
    with pytest.raises(HousebowlError, match="S36"):
        Table(free_kick("o=M3").match.log() + "= blue 1.2\n")


@pytest.mark.rule("S37", "S38")
def test_staging_a_penalty():
    play = penalty("k=B9 t=E6 a=A8 d=D8", until="make-way", k=red(state="prone,keeper"), a=blue(state="prone"), d=red())
    play.go("make-way A7, make-way C8, make-way B8", until="action")
    assert [play[name].at for name in "ktad"] == ["A8", "D8", "A7", "B8"]
    assert (play["k"].state, play.carrier, play.refuses("D8 pC3")) == ("standing", "t", "S38")
    play.move("D8 @shoot:8,1", "pass 3, save 4")
    assert (play.carrier, play.turnover) == ("k", True)


@pytest.mark.rule("S38")
def test_option_anyone_takes_a_penalty():
    play = penalty("k=B9 t=E6 b=T3", until="taker", options="penalty_taker=any").go("taker b")
    assert (play["b"].at, play.carrier) == ("D8", "b")


@pytest.mark.rule("S39", "S48")
def test_a_penalty_is_quick_to_every_cell_and_penalty_kick_is_only_for_penalties():
    assert penalty().move("D8 @shoot:6,3", "pass 3", until="setup").team("blue").score == 1
    play = soccer("k=A8 s=D8", s=blue("penalty-kick", ball=True)).move("D8 @shoot:8,1", "pass 2")
    assert play.turnover


@pytest.mark.rule("S40")
def test_a_penalty_that_stays_in_play_is_no_turnover():
    play = penalty("k=B9 t=E6 b=F9").move("D8 @shoot:6,1", f"pass 1, scatter {RIGHT}")
    assert (play.turnover, play.refuses("F9 E8 @shoot:6,1")) == (False, "C22")
    assert play.move("F9 E8 hD8", "pick-up 6, catch 6").carrier == "t"
    assert penalty().move("D8 @shoot:6,1", "pass 2").turnover


@pytest.mark.rule("S41")
def test_with_no_keeper_the_nearest_defender_is_moved_into_the_area():
    play = soccer("r=G3 s=I8 q=M1", q=red(), spares=False).move("I8 @shoot:8,1", "pass 4", until="make-way")
    assert len(play.question.options) == 28
    assert play.go("make-way B7").move("B7 C7").carrier == "r"


@pytest.mark.rule("S42", "S17")
def test_a_ball_out_through_the_corner_square_is_a_corner():
    play = corner("b=F2", UP_LEFT, row=1).go("corner b, make-way B1, make-way C1", until="action")
    assert (play["b"].at, play["r"].at, play.carrier, play.refuses("A1 @shoot:6,1")) == ("A1", "C1", "b", "S19")


@pytest.mark.rule("S42")
def test_in_a_log_the_closest_attacker_takes_the_corner_unless_it_is_declined():
    play = corner("b=F2 b=D5")
    assert Table(f"[Dice 6 6]\n{play.match.log()}A1 pF2\n").carrier == play.ids["b"]


@pytest.mark.rule("S42")
def test_a_declined_corner_leaves_the_ball_loose():
    play = corner("b=F2", row=13).go("corner no")
    assert (play.ball, play.carrier, "end" in play.question.options) == ("A15", None, True)


@pytest.mark.rule("S42", "S43")
def test_the_attackers_pick_the_side_of_a_corner_from_the_middle():
    play = soccer("k=D11 c=A8 b=B8", c=red(ball=True)).move("B8#A8", "block P, follow no, injury 2").end_turn()
    assert (play.turn, play.question.options) == ("blue 1.2", ("A1", "A15"))
    assert play.go("corner-side A15, corner b")["b"].at == "A15"


@pytest.mark.rule("S43")
def test_a_team_that_is_owed_two_restarts_picks_one():
    play = soccer("k=D11 c=A3 b=B3 r=M8 v=N8", c=red(ball=True), v=blue(state="prone"))
    play.move("B3#A3", "block P, follow no, injury 2").move("M8 xN8", "armour 1+1", until="restart")
    assert play.question.options == ("corner", "free-kick")
    assert (play.go("restart free-kick").carrier is not None, owed(play)) == (True, [])


@pytest.mark.rule("S44")
def test_a_free_kick_after_the_last_turn_lapses():
    play = free_kick("o=M3", turn="blue 1.8")
    assert (play.waiting, play.turn) == ("setup", "blue 2.1")


@pytest.mark.rule("S44")
@pytest.mark.parametrize(("script", "winners"), [("pass 3", ["blue"]), (f"pass 1, scatter {RIGHT}", [])])
def test_a_penalty_after_the_last_turn_is_a_lone_kick(script, winners):
    play = penalty(turn="red 2.8", teams={"blue": "turn=8"})
    assert play.view["special_turn"] == "penalty"
    play.move("D8 @shoot:6,1", script)
    assert (play.view["over"], play.view["winners"]) == (True, winners)
