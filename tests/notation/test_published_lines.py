"""Morgan-Mar's four lines, under his own rules (no Variant tag) and under LRB6."""

import pytest
from notation.posing import at, clean, faults, played, pose, state

from housebowl.match.replay import replay

either_variant = pytest.mark.parametrize("variant", ["", "lrb6"])
BLOCK = "F8#G8 aF7aF9 (DP)H9f v(9)i(10)c(6)"


@pytest.mark.rule("N1", "N3", "N4", "N17")
@either_variant
@pytest.mark.parametrize("marker", ["D9", "E10"])
def test_his_move_is_clean(variant, marker):
    line = "F8 E9 D10z1(5) C11z0(3) C12 C13+(2)"
    match = clean(pose("F8 stats=4/3/3/8", marker, variant=variant) + line)
    assert at(match, "red.1") == "C13"
    assert played(match) == [line]


@pytest.mark.rule("N5", "N6", "N7", "N17")
def test_his_block_is_clean_under_his_own_rules():
    match = clean(pose("F8; F7; F9", variant="") + BLOCK)
    assert match.view()["variant"] == "internet"
    assert match.view()["players"]["blue.1"]["injury"] == "dead"
    assert at(match, "red.1") == "G8"
    assert played(match) == [BLOCK]


@pytest.mark.rule("N17")
def test_his_casualty_die_is_illegal_where_the_roll_is_d68():
    assert faults(pose("F8; F7; F9"), BLOCK) == [("illegal", 1, 22, "N3")]


@pytest.mark.rule("N8", "N17")
@either_variant
def test_his_blitz_has_two_slips(variant):
    header = pose("F8 stats=3/4/3/8", "C11; C10; F10", variant=variant)
    line = "F8 E9 D10z1(5) #C11 dC10 (!)C12f v(5) B11+(3)z0(4)"
    assert faults(header, line) == [("slip", 1, 7, "N4"), ("slip", 1, 39, "N4")]
    match = replay(header + line).match
    assert (at(match, "red.1"), at(match, "blue.1"), state(match, "blue.1")) == ("B11", "C12", "prone")
    assert played(match) == ["F8 E9 D10z2(5) #C11 dC10 (!)C12f v(5) B11+(3)z1(4)"]


@pytest.mark.rule("N9", "N10", "N14", "N15", "N17")
@either_variant
def test_his_pass_lacks_only_its_star(variant):
    header = pose("C5; K8", "H7; L8", "[Ball C5]", variant=variant)
    line = "C5 D5 E5 spK8%H7(1)(5) z1(2) (4)L9"
    assert faults(header, line) == [("slip", 1, len(line) + 1, "N14")]
    match = replay(header + line).match
    assert match.view()["ball"] == {"at": "L9", "held_by": None}
    assert played(match) == [line + " *", "= blue 1.1"]
