"""Slips, illegal lines and malformed lines: where each is reported, and what the reader does next."""

import pytest
from notation.posing import PRE_MATCH, at, clean, faults, message, played, pose

from housebowl import HousebowlError, Match
from housebowl.match.replay import replay

pytestmark = pytest.mark.rule("N16")
PASSING = pose("F8; K8", "I8", "[Ball F8]")
WIDE = "[Variant megabowl]\n[Team a]\n[Team b]\n[Team c]\n[Team d]\n[Player a.1 at=AA12]\n[Player b.1 at=C12]\n"


@pytest.mark.parametrize(
    ("header", "line", "column", "rule", "words", "written"),
    [
        (pose(), "F8 E8z2(4)", 4, "N4", "z2 should be z0", "F8 E8z0(4)"),
        (pose(), "F8 G7 (4)", 7, "N4", "leaves out z1", "F8 G7z1(4)"),
        (pose(tags="[Ball G7]"), "F8 G7z1(4) z0(4)", 12, "N12", "should be z1", "F8 G7z1(4) z1(4)"),
        (pose("F8; G7"), "F8#G8 (PA)H8", 7, "N5", "aG7 is left out", "F8#G8 aG7 (PA)H8"),
        (pose(), "F8 E8z0(1) v(5)", 16, "N14", "should end in *", "F8 E8z0(1) v(5) *"),
        (pose(), "F8 E8z0(4) *", 12, "N14", "no turnover", "F8 E8z0(4)"),
        (PASSING, "F8 lpK8(5) (5)", 4, "N9", "is sp, not lp", "F8 spK8(5) (5)"),
        (PASSING, "F8 spK8z1(5) (5)", 4, "N9", "on the thrower", "F8 spK8(5) (5)"),
        (PASSING, "F8 spK8(1) (7) *", 12, "N10", "its square, E8", "F8 spK8(1) (7)E8 *"),
        (pose(), "f8#g8 (P)H8", 1, "N16", "read as F8#G8", "F8#G8 (P)H8"),
        (pose(), "F8#G8 (d)h8F v(5)", 7, "N16", "read as (D)H8f", "F8#G8 (D)H8f v(5)"),
        (pose(), "F8 E8Z0(4)", 4, "N16", "read as E8z0(4)", "F8 E8z0(4)"),
        (pose(), "= BLUE 1.1", 1, "N16", "wrong case", "= blue 1.1"),
        (WIDE + "[Turn a 1.1]\n", "AA12 ab12", 6, "N16", "read as AB12", "AA12 AB12"),
    ],
)
def test_a_slip_is_mended_and_strict_mode_stops_at_it(header, line, column, rule, words, written):
    assert faults(header, line) == faults(header, line, strict=True) == [("slip", 1, column, rule)]
    assert words in message(header + line)
    lenient, strict = replay(header + line), replay(header + line, strict=True)
    assert (lenient.stopped, played(lenient.match)[0]) == (False, written)
    assert (strict.stopped, played(strict.match)) == (True, [])


@pytest.mark.parametrize(
    ("header", "line", "column", "rule", "words"),
    [
        (pose(blue=""), "F8 F10", 4, "C29", "not next to F8"),
        (pose(), "F8 G8", 4, "C29", "blue.1 is there"),
        (pose(blue=""), "F8 F16", 4, "N19", "not a square of this pitch"),
        (pose(), "C3 C4", 1, "N23", "nobody is on C3"),
        (pose(), "G8 H8z0(5)", 1, "C20", "red's turn"),
        (pose(), "F8 E8", 6, "N35", "the dodge roll for red.1"),
        (pose(), "F8 E8z0(1) v(9) *", 18, "N35", "the injury roll"),
        (pose(), "F8 E8z0(1) v(5)i(4) *", 12, "N16", "nothing calls for the injury roll"),
        (pose(), "F8 E8z0(0)", 4, "N3", "cannot come up 0"),
        (pose(), "F8 E8z0(1) v(13) *", 12, "N3", "cannot come up 13"),
        (pose(), "F8 E8z0(1r4)", 4, "C77", "skill"),
        (pose(), "F8 E8z0(1t4)", 4, "C75", "team re-roll"),
        (pose(), "F8 E8z0(1) v(5) D8", 17, "C26", "the turn ended"),
        (pose(), "F8#G8 (DP)H8", 7, "C40", "3 against 3 is 1 block die"),
        (pose(), "F8#G8 (P)F7", 7, "C43", "cannot be pushed to F7"),
        (pose(), "F8#G8 (P)", 10, "N35", "Where is blue.1 pushed?"),
        (pose(), "F8#G8 (A)H8 v(5) *", 7, "N25", "nothing is pushed"),
        (pose(), "F8#G8 aB14 (P)H8", 7, "C39", "gives no attacking assist"),
        (pose(), "F8#G8 (B) vF8(5) vG8(6) *", 11, "N35", "armour roll for blue.1"),
        (pose(), "F8 @pass #G8 (P)H8", 10, "C22", "declared a Pass"),
        (pose(), "F8 u", 4, "C33", "prone"),
        (pose(blue="G8 state=prone"), "F8 xG8 v(7)", 8, "N25", "dice singly"),
        (PASSING, "F8 spK8%Y14(6) *", 4, "C61", "Y14 cannot intercept"),
        (PASSING, "F8 spK8%I8(6)(5) *", 4, "N16", "the pass roll"),
        (PASSING, "F8 spK8(1) (7)E9 *", 12, "N15", "the dice give E8"),
        (PASSING, "F8 spK8(2) (1)K7 (1)K6 (1)K5 *", 12, "N10", "three dice and one square"),
    ],
)
def test_an_illegal_line(header, line, column, rule, words):
    assert faults(header, line) == [("illegal", 1, column, rule)]
    assert words in message(header + line)
    assert replay(header + line).match.view() == clean(header).view()


@pytest.mark.rule("N26", "N28")
@pytest.mark.parametrize("event", ["@teleport(3)>D2", "@wrestle", "@touchdown", "@sent-off", "@land"])
def test_an_event_that_no_rule_asks_for_or_reports_is_illegal(event):
    assert faults(pose(), f"F8 E8z0(4) {event}") == [("illegal", 1, 12, "N26")]


@pytest.mark.rule("N2", "N13", "N14")
@pytest.mark.parametrize(
    ("line", "column", "rule"),
    [
        ("F8 E9(5)", 6, "N4"),
        ("F8#G8 (DDPP)H8", 11, "N6"),
        ("F8 E9z0(1r2t5)", 12, "N13"),
        ("F8 E9z0(1) * D10", 12, "N14"),
        ("F8 E9z0(4", 10, "N3"),
        ("F8 hG8(4)", 7, "N11"),
        ("F8 E9 ... D9", 7, "N29"),
        ("...", 1, "N29"),
        ("F8 F7#G8", 4, "N8"),
        ("F8 {a {nested} comment}", 4, "N2"),
        ("F8 {two\nlines}", 4, "N2"),
        ("@kick(3):T4", 9, "N26"),
        ("=blue 1.1", 1, "N22"),
        ("[Seed 1", 8, "N18"),
    ],
)
def test_a_malformed_line(line, column, rule):
    assert faults(pose(), line) == [("malformed", 1, column, rule)]


def test_a_line_far_longer_than_any_move_is_malformed():
    assert message(pose() + "F8" + " z0" * 5000).startswith("this line is too long")


@pytest.mark.parametrize("fault", ["F8 E8z0(4) D8 B8", "F8 E8(4)", "F8 {", "= red 1.5", "[Ball K8]"])
def test_a_fault_leaves_the_position_before_its_line(fault):
    replayed = replay(pose() + f"B14 B13\n\n{{a comment}}\n{fault}\n= blue 1.1")
    assert [each.line for each in replayed.faults] == [pose().count("\n") + 4]
    assert replayed.match.view() == clean(pose() + "B14 B13").view()


def test_the_true_value_of_a_slip_is_used_and_may_make_the_line_illegal():
    line = "F8 G7z0(3) H7z1(6)"
    assert faults(pose(), line) == [("slip", 1, 4, "N4"), ("illegal", 1, 12, "N35")]
    assert faults(pose(), line, strict=True) == [("slip", 1, 4, "N4")]


def test_a_word_with_two_meanings_is_not_recased():
    header = WIDE + "[Player b.2 at=AB12]\n[Turn a 1.1]\n"
    assert [fault[0] for fault in faults(header, "AA12#AB12 (P)AC12 ab11")] == ["malformed"]


def test_a_match_resumes_past_slips_and_not_past_faults():
    assert at(Match.from_log(pose() + "F8 E8z2(4)"), "red.1") == "E8"
    with pytest.raises(HousebowlError, match="line 10, column 4: illegal"):
        Match.from_log(pose() + "F8 G8")


@pytest.mark.parametrize(
    ("event", "column"), [("(9)\nM7 L7", 1), ("(9)\nT8 V8", 4), ("(5)\nN6 U4", 1), ("(5)\nT8 U5", 4)]
)
def test_a_free_move_that_the_event_does_not_allow(event, column):
    assert faults(PRE_MATCH, f"@kick:T4 (3)(1)U4 @kickoff{event}") == [("illegal", 2, column, "C19")]
