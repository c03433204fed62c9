"""Orders given to a match in progress."""

import pytest
from notation.posing import PRE_MATCH, answer, at, at_table, played, pose

from housebowl import HousebowlError, Match

pytestmark = pytest.mark.rule("N32")
BLITZ = {"red": "F8 stats=3/4/3/8", "blue": "C11; C10; F10"}
REROLL = pose(red_team="rerolls=1")


def test_the_referee_rolls_asks_and_logs_the_full_line():
    for seed in range(500):
        match = Match.from_log(pose(tags=f"[Seed {seed}]", **BLITZ))
        match.order("F8 E9 D10 #C11")
        if played(match) == ["F8 E9 D10z2(5) #C11 dC10 (!) @push:? ..."]:
            break
    assert match.question.kind == "push"
    match.order(">C12f")
    assert played(match)[0].startswith("F8 E9 D10z2(5) #C11 dC10 (!)C12f v(")


@pytest.mark.rule("N33")
@pytest.mark.parametrize(
    ("header", "inputs", "written"),
    [
        (pose(**BLITZ), "F8 E9 D10 #C11 | =5 | =! | >C12f | =2+3", "F8 E9 D10z2(5) #C11 dC10 (!)C12f v(5)"),
        (pose(), "F8#G8 >H8f | =P", "F8#G8 (P)H8f"),
        (pose(), "F8#G8 >E8f | =P", "F8#G8 (P) @push:? ..."),
        (pose(), "F8#G8 >H8f | =A | =2+2", "F8#G8 (A) v(4) *"),
        (pose(), "F8#G8 | (P) | >H8 | f", "F8#G8 (P)H8f"),
        (pose(), "F8#G8 | (P) | >H8 | @follow:no", "F8#G8 (P)H8"),
        (pose("F8 stats=6/4/3/8"), "F8#G8 | =PD | @die:D | >H8f | v(4)", "F8#G8 (DP)H8f v(4)"),
        (pose("F8; K8", "I8", "[Ball F8]"), "F8 pK8 | %I8 | =6", "F8 spK8%I8(6) *"),
        (pose(), "F8 E8 D8 C8 | =1 | =2+2", "F8 E8z0(1) v(4) *"),
        (REROLL, "F8 E8 D8 | =1", "F8 E8z0(1) @reroll:? ..."),
        (REROLL, "F8 E8 D8 | =1 | (t?) | =4", "F8 E8z0(1t4) D8"),
        (REROLL, "F8 E8 D8 | =1 | =team | =4", "F8 E8z0(1t4) D8"),
        (REROLL, "F8 E8 D8 | =1 | @reroll:no | v(4)", "F8 E8z0(1) v(4) *"),
        (REROLL, "F8 E8z0(?t?) D8 | =1 | =4", "F8 E8z0(1t4) D8"),
        (REROLL, "F8 E8z0(?t?) D8 | =4", "F8 E8z0(4) D8"),
        (REROLL, "F8#G8 (?t?) >H8f | =A | =P", "F8#G8 (AtP)H8f"),
        (REROLL, "F8#G8 (?t?) >H8f | =P", "F8#G8 (P)H8f"),
        (pose("F8 skills=dodge"), "F8 E8z0(?r?) | =1 | =4", "F8 E8z0(1r4)"),
        (pose("F8 stats=0/3/3/8 skills=dodge"), "F8 E8z0(?r?) | =2 | =1 | =4", "F8 E8+(2)z0(1r4)"),
        (pose(blue="G8 skills=stand-firm"), "F8#G8 @stand-firm:G8 | =P", "F8#G8 (P) @stand-firm:G8"),
        (pose(), "F8 #G8 >H8 @follow:no E8 D8 | =P", "F8 #G8 (P)H8 E8 D8"),
        (pose(blue=""), "F8 F9 ... | F9 F10 ... | F11", "F8 F9 F10 F11"),
    ],
)
def test_orders_and_answers_make_one_line(header, inputs, written):
    """An input that starts with = is an answer, and any other an order."""
    match = at_table(header)
    for text in inputs.split(" | "):
        if text.startswith("="):
            match.answer(text[1:])
        else:
            match.order(text)
    assert played(match)[0] == written


@pytest.mark.rule("N34")
@pytest.mark.parametrize(
    ("order", "broken"),
    [
        ("F8 E8 C8", "C29"),
        ("F8 E8 F8 G8", "C29"),
        ("F8 E8 D8 C8 B8 A8 A7 A6 A5 A4", "C31"),
        ("F8 E8 #D8", "C37"),
        ("F8 E8 pK8", "C58"),
        ("F8 G7 xG8", "C22"),
        ("F8 #G8 E8 C8", "C29"),
        ("F8 #G8 E8 D8 C8 B8 A8 A7 A6 A5", "C31"),
        ("F8 @block #G8 E8", "C22"),
        ("F8#G8 #H8", "C22"),
        ("F8#G8 xH8", "C22"),
        ("F8#G8 @folow:no", "N26"),
        ("F8 E8z0(6)", "N34"),
        ("F8 E8\nB14 B13", "N32"),
        ("= blue 1.1", "N32"),
    ],
)
def test_a_plainly_illegal_order_is_refused_whole_whatever_the_dice(order, broken):
    for seed in range(8):
        match = Match.from_log(pose(tags=f"[Seed {seed}]"))
        untouched = match.copy()
        with pytest.raises(HousebowlError, match=rf"\({broken}\)"):
            match.order(order)
        assert match.view() == untouched.view()
        match.order("F8 E8")
        untouched.order("F8 E8")
        assert match.log() == untouched.log()


@pytest.mark.rule("N34")
def test_an_illegal_order_is_refused_before_another_coach_is_asked():
    match = at_table(pose("F8; K8", "I8", "[Ball F8]"))
    with pytest.raises(HousebowlError, match="ends the action"):
        match.order("F8 pK8 E8")
    assert played(match) == []


@pytest.mark.rule("N34")
def test_a_path_blocked_by_a_push_leaves_the_action_open():
    match = at_table(pose())
    match.order("F8 #G8 H8 I8")
    answer(match, "P", "H8", "yes")
    assert (match.question.kind, at(match, "red.1")) == ("step", "G8")
    match.order("G8 F8z0(4)")
    assert played(match) == ["F8 #G8 (P)H8f F8z0(4)"]


@pytest.mark.rule("N34")
def test_real_dice_may_be_written_into_an_order():
    match = at_table(pose())
    match.order("F8#G8 (D)H8f v(9)i(7)")
    assert played(match) == ["F8#G8 (D)H8f v(9)i(7)"]


def test_with_ask_all_an_order_stops_for_a_free_skill():
    match = at_table(pose(blue="G8 skills=dodge"), ask_all=True)
    match.order("F8#G8 >H8f")
    match.answer("!")
    assert (match.question.kind, match.question.team) == ("dodge", "blue")
    match.answer("yes")
    assert played(match) == ["F8#G8 (!)H8f"]


@pytest.mark.rule("N33")
@pytest.mark.parametrize(
    ("blue", "order", "kind"),
    [
        ("G8 stats=6/4/3/8", "F8#G8 (DA)H8f v(5)", "die"),
        ("G8 skills=side-step", "F8#G8 (P)H8f", "push"),
        ("G8 skills=stand-firm", "F8#G8 (P)H8f", "stand-firm"),
    ],
)
def test_a_teams_order_does_not_answer_for_another(blue, order, kind):
    match = at_table(pose(blue=blue))
    match.order(order, team="red")
    assert (match.question.team, match.question.kind) == ("blue", kind)
    with pytest.raises(HousebowlError, match="waiting for blue"):
        match.order("@die:D", team="red")


@pytest.mark.rule("N33")
@pytest.mark.parametrize("reply", ["@die:P", "@die:P >H7", "@die:P >H7 @follow:no @end"])
def test_the_other_coachs_reply_lets_the_order_go_on_and_adds_nothing_to_it(reply):
    match = at_table(pose(blue="G8 stats=6/4/3/8"))
    match.order("F8 @blitz #G8 >H8f ...", team="red")
    match.answer("PD")
    match.order(reply, team="blue")
    assert played(match) == ["F8 @blitz #G8 (PD)H8f ..."]


@pytest.mark.parametrize(("team", "order"), [("blue", "F8 F9"), ("blue", "@time-out"), ("red", "@end @end")])
def test_a_team_gives_orders_only_in_its_own_time(team, order):
    match = at_table(pose())
    with pytest.raises(HousebowlError, match="N33"):
        match.order(order, team=team)
    assert played(match) == []


@pytest.mark.rule("N28")
@pytest.mark.parametrize(("order", "team"), [("@concede:red", None), ("@concede", None), ("@concede", "red")])
def test_conceding(order, team):
    match = at_table(pose())
    match.order(order, team=team)
    assert (match.winners, played(match)) == (("blue",), ["@concede:red"])


@pytest.mark.parametrize("order", ["@concede:red", "@concede:blue", "@concede"])
def test_a_coach_cannot_concede_for_another_or_out_of_turn(order):
    with pytest.raises(HousebowlError, match="C86"):
        at_table(pose()).order(order, team="blue")


def test_time_out_cuts_an_open_action_short():
    match = at_table(pose())
    match.order("B14 B13 ...")
    match.order("@time-out")
    assert played(match) == ["B14 B13 @time-out *", "= blue 1.1"]


@pytest.mark.rule("N34")
def test_a_set_up_is_one_order_and_a_bad_one_places_nobody():
    match = at_table(PRE_MATCH.split("@setup")[0])
    with pytest.raises(HousebowlError, match="C12"):
        match.order("@setup:red 1=M7 2=M8 3=F7 4=F8")
    assert at(match, "red.1") is None
    match.order("@setup:red 1=M7 2=M8 3=M9 4=F8")
    assert (match.question.team, match.question.kind) == ("blue", "setup")
