"""The exact text that the writer gives, and the other spellings that the reader takes for it."""

import pytest
from notation.posing import PRE_MATCH, answer, at, at_table, clean, faults, played, pose, state

from housebowl import Match

BALL = "[Ball F8]"
REROLL = {"red_team": "rerolls=1"}


@pytest.mark.rule(
    "N4",
    "N5",
    "N6",
    "N7",
    "N8",
    "N9",
    "N10",
    "N11",
    "N12",
    "N13",
    "N14",
    "N23",
    "N24",
    "N25",
    "N26",
    "N27",
    "N28",
    "N30",
)
@pytest.mark.parametrize(
    ("header", "line"),
    [
        (pose(), "F8"),
        (pose("F8 stats=1/3/3/8"), "F8 G7z1(5) H7+(2)z1(4)"),
        (pose("F8; G7", "G8; E9"), "F8#G8 aG7 dE9 (P)H8"),
        (pose("F8 stats=6/7/3/8"), "F8#G8 (!AB)H9f v(9)i(7)"),
        (pose(blue="G8 stats=6/4/3/8"), "F8#G8 (AD) v(8) *"),
        (pose(), "F8#G8 (D)H8 v(12)i(12)c(48)"),
        (pose("E8 stats=1/3/3/8"), "E8 F8 #G8+(3) (P)H8"),
        (pose(), "F8 @blitz #G8 (P)H8"),
        (pose(), "F8 #G8 (P)H8 E8"),
        (pose("F8 state=prone"), "F8 u #G8 (P)H8"),
        (pose(blue=""), "F8 @pass F9"),
        (pose(blue=""), "F8 @handoff"),
        (pose(blue=""), "F8 @foul F9"),
        (pose("F8; K8", "E8; I8; J9", BALL), "F8 spK8z1%I8(2)(6) z1(5)"),
        (pose("F8; K8", "I8", BALL), "F8 spK8%I8(6) *"),
        (pose("F8; H8", "", BALL), "F8 qpH8(3) (3)"),
        (pose("F8; O8", "", BALL), "F8 lpO8(5) (3)"),
        (pose("F8; R8", "", BALL), "F8 lbR8(6) (3)"),
        (pose("F8", "", BALL), "F8 spK8(1) (7)E8 *"),
        (pose("E5; L8", "", "[Ball E5]"), "E5 spK8(2) (1)(3)(5)L8 (4)"),
        (pose("E5; G5 skills=catch", "H5", "[Ball E5]"), "E5 F5 hG5 z1(3r5)"),
        (pose(tags="[Ball G7]"), "F8 G7z1(5) z1(4)"),
        (pose(blue="", tags="[Ball G7]"), "F8 G7 z0(4)"),
        (pose("F8 stats=6/4/3/8", **REROLL), "F8#G8 (AAtDP)H8 v(2)"),
        (pose("F8 stats=2/3/3/8 state=prone", ""), "F8 u(4) F9+(2)"),
        (
            pose("J3 skills=dodge state=prone", "I4", "[Ball L1]", **REROLL),
            "J3 u K2z0(1r4) L1 z0(2t1) (1)OUT @throw-in(3)(5)>L5 (3)M5 *",
        ),
        (
            pose("F7; H8", "G8 state=prone", red_team="bribes=1"),
            "F7 F8 xG8 aH8 v(4+4)i(2+5) @bribe(1) @sent-off *",
        ),
        (pose(blue="G8; H7; H8; H9"), "F8#G8 (P)H8>I8f"),
        (pose("F2", "F1"), "F2#F1 (P)OUT i(8)"),
        (pose(), "F8#G8 (B) vG8(6) vF8(9)iF8(4) *"),
        (pose(blue="G8 skills=dodge"), "F8#G8 (!)H8"),
        (pose(blue="G8 skills=dodge"), "F8#G8 (!) @dodge:no >H8 v(7)"),
        (pose(blue="G8 skills=stand-firm"), "F8#G8 (P)H8"),
        (pose(blue="G8 skills=stand-firm"), "F8#G8 (P) @stand-firm:G8"),
        (pose("F8 skills=block", "G8 skills=block"), "F8#G8 (B) @block:G8,no v(5)"),
        (pose("F8 skills=dodge"), "F8 E8z0(1) v(5) *"),
        (pose("F8 skills=frenzy"), "F8#G8 (P)H8f (P)I8f"),
        (pose(blue_team="apothecary=1"), "F8#G8 (D)H8 v(9)i(10)c(61) @apothecary(23) @keep:dead"),
        (pose("Y8", "", "[Ball Y8]"), "Y8 Z8 @touchdown *"),
    ],
)
def test_a_line_is_written_as_it_was_read(header, line):
    assert played(clean(header + line))[0] == line


@pytest.mark.rule("N2", "N11", "N12", "N23", "N24", "N27", "N28")
@pytest.mark.parametrize(
    ("header", "line", "written"),
    [
        (pose(), "F8 E8 (4)", "F8 E8z0(4)"),
        (pose(), "F8 E8z0 (4)", "F8 E8z0(4)"),
        (pose("F8 stats=1/3/3/8", ""), "F8 E8 D8+ (4)", "F8 E8 D8+(4)"),
        (pose(**REROLL), "F8 E8z0(1) (t5)", "F8 E8z0(1t5)"),
        (pose(), "\t F8{slipped}E8z0(1)  v(3+4)* {ouch}", "F8 E8z0(1) v(7) *"),
        (pose(), "F8 #G8 (P) >H8 f", "F8#G8 (P)H8f"),
        (pose(), "F8#G8 (P)H8 @follow:no", "F8#G8 (P)H8"),
        (pose(), "F8#G8 (B) v(5) v(6) *", "F8#G8 (B) vG8(5) vF8(6) *"),
        (pose("F8 state=prone"), "F8#G8 (P)H8", "F8 u #G8 (P)H8"),
        (pose("F8 state=prone", ""), "F8 F9", "F8 u F9"),
        (pose("F2", "F1"), "F2#F1 (P) i(8)", "F2#F1 (P)OUT i(8)"),
        (pose("F8; H8", "", BALL), "F8 qpH8z0 (3) z0(3)", "F8 qpH8(3) (3)"),
        (pose("F8; F9", "", BALL), "F8 hF9 z0(3)", "F8 hF9 (3)"),
        (pose("Y8", "", "[Ball Y8]"), "Y8 Z8", "Y8 Z8 @touchdown *"),
        (pose(blue="G8 state=prone"), "F8 xG8 v(2+2) *", "F8 xG8 v(2+2) @sent-off *"),
    ],
)
def test_another_spelling_is_read_without_a_slip(header, line, written):
    assert played(clean(header + line))[0] == written


@pytest.mark.rule("N15")
@pytest.mark.parametrize(
    ("tag", "squares"), [("", "K7 L7 L8 L9 K9 J9 J8 J7"), ("[Scatter boxed]", "J7 K7 L7 J8 L8 J9 K9 L9")]
)
def test_every_scatter_direction(tag, squares):
    header = pose("K7", "", f"[Ball K8]\n{tag}")
    for face, square in enumerate(squares.split(), 1):
        assert clean(f"{header}K7 K8 z0(1) ({face}){square} *").view()["ball"]["at"] == square
        assert clean(f"[Dice 1 {face}]\n{header}K7 K8").view()["ball"]["at"] == square


@pytest.mark.rule("N15")
def test_the_boxed_template_leaves_other_d8s_alone():
    match = clean(pose(tags="[Scatter boxed]\n[Dice 6 6 6 6 6 5 7]") + "F8#G8 >H8")
    assert played(match) == ["F8#G8 (D)H8 v(12)i(12)c(57)"]


@pytest.mark.rule("N22")
def test_a_marker_ends_one_turn_and_starts_the_next():
    match = clean(pose() + "= red 1.1\n= blue 1.1\n@end\nB14 B13\n= blue 1.2")
    assert played(match) == ["= blue 1.1", "= red 1.2", "B14 B13", "= blue 1.2"]


@pytest.mark.rule("N22")
@pytest.mark.parametrize("marker", ["= red 1.2", "= blue 1.2", "= blue 2.1", "= green 1.1", "= blue blitz"])
def test_a_marker_must_name_the_next_turn(marker):
    assert faults(pose(), marker) == [("illegal", 1, 1, "N22")]


@pytest.mark.rule("N22")
def test_overtime_is_half_three():
    match = clean(pose(tags="[Option overtime=true]", turn="blue 3.2") + "= red 3.3")
    assert match.view()["turn"] == {"team": "red", "half": 3, "number": 3}


@pytest.mark.rule("N29")
@pytest.mark.parametrize(
    ("play", "written"),
    [
        ("F8 E8z0(4) ...\nE8 D8", "F8 E8z0(4) D8"),
        ("F8 E8z0(4) ...\nD8 ...\nD8 C8 ...", "F8 E8z0(4) D8 C8 ..."),
        ("F8 E8z0(1) ...", "F8 E8z0(1) @reroll:? ..."),
        ("F8 E8z0(1) @reroll:? ...\n(t4) D8", "F8 E8z0(1t4) D8"),
        ("F8 E8z0(1) @reroll:? ...\nv(5) *", "F8 E8z0(1) v(5) *"),
        ("F8 E8z0(1) @armour:? ...", "F8 E8z0(1) @armour:? ..."),
        ("F8#G8 (PD) @die:? ...\n@die:D >H8 v(5)", "F8#G8 (DP)H8 v(5)"),
        ("F8#G8 (PD) @reroll:? ...\n@die:D >H8 v(5)", "F8#G8 (DP)H8 v(5)"),
        ("F8#G8 (PD) ...\n>H8f", "F8#G8 (PD)H8f"),
        ("F8 G7z1(4) ...\n#G8 (PP)G9", "F8 G7z1(4) #G8 (PP)G9"),
        ("B14 B13 ...\nF8 G7z1(4) ...\n#G8 (PP)G9", "F8 G7z1(4) #G8 (PP)G9"),
    ],
)
def test_an_open_line_is_carried_on_by_the_next(play, written):
    assert written in played(clean(pose("F8 stats=6/4/3/8", **REROLL) + play))


@pytest.mark.rule("N29")
def test_a_line_that_is_not_open_finishes_its_action():
    assert faults(pose(blue=""), "F8 F9\nF9 F10") == [("illegal", 2, 1, "C22")]


@pytest.mark.rule("N29")
def test_a_match_can_be_saved_between_the_scatter_dice_of_a_pass():
    match = at_table(pose(blue="", tags=BALL))
    match.order("F8 pK8")
    answer(match, "2", "1", "3")
    assert played(match) == ["F8 spK8(2) (1) (3) ..."]
    assert played(clean(match.log() + "(5)L8 (5)L9 *"))[0] == "F8 spK8(2) (1)(3)(5)L8 (5)L9 *"


@pytest.mark.rule("N29")
def test_a_long_run_of_open_lines_is_one_action():
    assert played(clean(pose(blue="") + "F8 ...\n" * 2000 + "F9")) == ["F8 F9"]


KICK = "@kick:T4 (3)(1)U4 "


@pytest.mark.rule("N22", "N23", "N25", "N28")
@pytest.mark.parametrize("land", ["@land ", ""])
@pytest.mark.parametrize(
    ("event", "landing", "player", "square"),
    [
        ("@kickoff(9)\nT8 U8\nN5 M5", "(3)V4", "blue.1", "M5"),
        ("@kickoff(9)", "(3)V4", "blue.4", "T8"),
        ("@kickoff(5)\nT8 U4", "(4)", "blue.4", "U4"),
        ("@kickoff(10)\n= red blitz\nF8 G8\n@end", "(3)V4", "red.4", "G8"),
        ("@kickoff(4)\n@setup:red 4=M7 1=F8 2=M8 3=M9", "(3)V4", "red.1", "F8"),
        ("@kickoff(6) @cheering-fans:red(3) @cheering-fans:blue(4)", "(3)V4", "red.1", "M7"),
        ("@kickoff(7) @weather(7) (3)V4", "(3)W4", "red.1", "M7"),
        (
            "@kickoff(11) @throw-a-rock:red(6) @throw-a-rock:blue(1) @rock-victim:blue(4) i(8)",
            "(3)V4",
            "blue.4",
            None,
        ),
    ],
)
def test_kick_off_events(event, landing, player, square, land):
    match = clean(f"{PRE_MATCH}{KICK}{event}\n{land}{landing}\n= blue 1.1")
    assert at(match, player) == square
    assert played(match)[3:] == f"{KICK}{event}\n@land {landing}\n= blue 1.1".splitlines()


@pytest.mark.rule("N25")
def test_perfect_defence_need_name_only_those_who_move():
    match = clean(f"{PRE_MATCH}{KICK}@kickoff(4)\n@setup:red 4=G8\n(3)V4")
    assert [at(match, f"red.{number}") for number in (1, 2, 3, 4)] == ["M7", "M8", "M9", "G8"]


@pytest.mark.rule("N20", "N28")
@pytest.mark.parametrize("receiver", ["T8", "blue.4"])
def test_a_touchback_is_written_with_the_square(receiver):
    match = clean(f"{PRE_MATCH}@kick:T4 (1)(6)OUT @kickoff(2) @touchback:{receiver}")
    assert played(match)[-2:] == ["@land @touchback:T8", "= blue 1.1"]


@pytest.mark.rule("N20", "N28")
def test_a_player_off_the_pitch_is_named_by_team_and_number():
    header = pose("Y8", "", "[Ball Y8]\n[Player blue.7 state=ko]")
    match = clean(header + "Y8 Z8\n@ko:blue.7(5)")
    assert state(match, "blue.7") == "reserves"
    assert played(match)[-1] == "@ko:blue.7(5)"


@pytest.mark.rule("N26")
@pytest.mark.parametrize(
    "play",
    ["B14 B13\n@illegal-procedure @penalty:reroll\n@false-call:blue", "B14 B13 @illegal-procedure @penalty:turn *"],
)
def test_a_call_and_its_answer_share_a_line(play):
    assert played(clean(pose(**REROLL) + play))[: play.count("\n") + 1] == play.splitlines()


@pytest.mark.rule("N31")
def test_a_coachs_copy_has_no_seed():
    match = Match("lrb6", seed=1234)
    assert "[Seed 1234]\n" in match.log()
    assert match.log("red") == match.log().replace("[Seed 1234]\n", "")
