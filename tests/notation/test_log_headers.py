"""Tags: the rules, the teams, a posed position, and the supply of dice."""

import pytest
from notation.posing import PRE_MATCH, at, clean, faults, played, pose, state

from housebowl import Match
from housebowl.match.replay import replay

FULL = """\
[Format 1]
[Variant lrb6]
[Option overtime=true]
[Seed 42]
[Site "The {Old} \\"Pit\\"" round=2]
[Team red name="Sea {Wolves}" roster=human side=right rerolls=2 fans=3 bribes=1 score=1 fame=2 used=blitz,reroll]
[Team blue side=left apothecary=1 turn=2]
[Player red.1 name=Griff position=blitzer skills=guard niggling=1 at=F8]
[Player red.2 position=catcher stats=9/2/4/7 at=F9 state=prone,acted]
[Player red.3-5 position=lineman]
[Player blue.1 at=G8 state=stunned]
[Player blue.2 state=ko]
[Player blue.3 state=out]
[Player blue.4 state=sent-off]
[Player red.6 at=B2]
[Ball F8]
[Weather pouring-rain]
[Turn red 2.3]
"""


@pytest.mark.rule("N18", "N20", "N21", "N30")
def test_a_full_header_is_kept():
    log = clean(FULL).log()
    assert log.startswith("[Format 1]\n")
    assert sorted(log.splitlines()) == sorted(FULL.splitlines())


@pytest.mark.rule("N20", "N21")
def test_every_posed_field_shows_in_the_position():
    view = clean(FULL).view()
    red, blue, players = view["teams"]["red"], view["teams"]["blue"], view["players"]
    assert (view["turn"], view["weather"]) == ({"team": "red", "half": 2, "number": 3}, "pouring-rain")
    assert view["ball"] == {"at": "F8", "held_by": "red.1"}
    assert [red[key] for key in ("name", "seat", "score", "rerolls", "fame")] == ["Sea {Wolves}", "right", 1, 2, 2]
    assert (red["used"], red["staff"], blue["turns"]) == (["blitz", "reroll"], {"fans": 3, "bribes": 1}, 2)
    assert players["red.1"]["skills"] == ["block", "guard"]
    assert [list(players[name]["stats"].values()) for name in ("red.1", "red.2", "blue.1")] == [
        [7, 3, 3, 8],
        [9, 2, 4, 7],
        [6, 3, 3, 8],
    ]
    states = " ".join(player["state"] for player in players.values())
    assert states == "standing prone reserves reserves reserves standing stunned ko out sent-off"


@pytest.mark.rule("N21")
@pytest.mark.parametrize(
    ("header", "line", "broken"),
    [
        (pose("F8 state=acted"), "F8", "C22"),
        (pose(red_team="used=blitz"), "F8 @blitz", "C22"),
        (pose(red_team="used=pass"), "F8 @pass", "C22"),
        (pose(red_team="used=handoff"), "F8 @handoff", "C22"),
        (pose(red_team="used=foul"), "F8 @foul", "C22"),
        (pose(red_team="rerolls=2 used=reroll"), "F8 E8z0(1t4)", "C75"),
    ],
)
def test_what_a_position_has_used_cannot_be_used_again(header, line, broken):
    assert [(kind, cited) for kind, _, _, cited in faults(header, line)] == [("illegal", broken)]


@pytest.mark.rule("N21")
def test_a_posed_stunned_player_was_stunned_before_the_turn():
    assert state(clean(pose("F8 state=stunned") + "= blue 1.1"), "red.1") == "prone"


@pytest.mark.rule("N21")
def test_the_first_team_listed_had_the_first_turn():
    assert played(clean(pose(turn="red 1.3") + "@end")) == ["= blue 1.3"]
    assert played(clean(pose(turn="blue 1.3") + "@end")) == ["= red 1.4"]


@pytest.mark.rule("N21")
def test_the_ball_is_loose_under_a_fallen_player_and_absent_without_its_tag():
    assert clean(pose("F8 state=prone", tags="[Ball F8]")).view()["ball"] == {"at": "F8", "held_by": None}
    assert clean(pose()).view()["ball"] == {"at": None, "held_by": None}


@pytest.mark.rule("N18")
@pytest.mark.parametrize(("switch", "on"), [("yes", True), ("on", True), ("no", False), ("off", False)])
def test_other_words_for_a_switch(switch, on):
    assert ("[Option overtime=true]" in clean(pose(tags=f"[Option overtime={switch}]")).log()) == on


@pytest.mark.rule("N18")
def test_names_line_endings_and_a_byte_order_mark():
    header = pose('F8 name="Ragnar Þór" skills="Sure Hands,side_step"')
    player = clean("\ufeff" + header.replace("\n", "\r\n")).view()["players"]["red.1"]
    assert (player["name"], player["skills"]) == ("Ragnar Þór", ["sure-hands", "side-step"])


@pytest.mark.rule("N18", "N19", "N20", "N21")
@pytest.mark.parametrize(
    ("old", "new", "broken", "words"),
    [
        ("[Format 1]", "[Format 2]", "N18", "reads format 1"),
        ("lrb6", "lrb7", "N18", "did you mean lrb6?"),
        ("overtime=true", "overtme=true", "N18", "did you mean overtime?"),
        ("overtime=true", "overtime=maybe", "N18", "true or false"),
        ("skills=guard", "skills=gaurd", "N18", "did you mean guard?"),
        ("position=catcher", "position=cacher", "N18", "did you mean catcher?"),
        ("[Seed 42]", "[Seed x]", "N20", "whole number"),
        ("[Seed 42]", "[Dice 3 D]", "N35", "D6 face"),
        ("rerolls=2", "rerols=2", "N20", "did you mean rerolls?"),
        ("side=left", "side=right", "N20", "already has"),
        ("9/2/4/7", "9/2/4", "N20", "MA/ST/AG/AV"),
        ("red.6", "red.5", "N20", "declared twice"),
        ("red.6", "gold.1", "N20", "not a team"),
        ("at=B2", "at=F8", "C2", "red.1 is already on F8"),
        ("at=B2", "at=AA2", "N19", "not a square"),
        ("state=ko", "state=prone", "C5", "at="),
        ("pouring-rain", "fog", "N21", "not a weather"),
        ("[Weather pouring-rain]", "[State wind=3]", "N21", "not remembered"),
        ("red 2.3", "red 2.9", "C20", "8 turns"),
    ],
)
def test_a_faulty_tag(old, new, broken, words):
    replayed = replay(FULL.replace(old, new))
    (fault,) = replayed.faults
    assert (fault.kind, fault.line, fault.rule) == ("illegal", FULL[: FULL.index(old)].count("\n") + 1, broken)
    assert words in fault.message
    assert replayed.match is None


@pytest.mark.rule("N19")
def test_columns_go_on_past_z_and_a1_may_be_in_the_crowd():
    header = "[Variant megabowl]\n[Team a]\n[Team b]\n[Team c]\n[Team d]\n[Player a.1 at=Z12]\n[Player b.1 at=C12]\n"
    assert at(clean(header + "[Turn a 1.1]\nZ12 AA12 AB13"), "a.1") == "AB13"
    assert faults(header, "[Ball A1]\n[Turn a 1.1]") == [("illegal", 1, 7, "N19")]


@pytest.mark.rule("N20")
def test_the_result_is_written_and_checked():
    header = pose("Y8", "", "[Ball Y8]", blue_team="turn=8", turn="red 2.8")
    assert "[Result red=1 blue=0 winner=red]" in clean(header + "Y8 Z8").log()
    assert clean(header + "Y8 Z8\n[Result red=1 winner=red]").view()["over"]
    assert faults(header, "Y8 Z8\n[Result red=2]") == [("illegal", 2, 9, "N20")]
    assert faults(header, "Y8 Z8\n[Result red=1 winner=blue]") == [("illegal", 2, 15, "N20")]
    assert faults(header, "[Result winner=red]") == [("illegal", 1, 9, "N20")]


@pytest.mark.rule("N35")
@pytest.mark.parametrize(
    ("dice", "line", "written"),
    [
        ("4", "F8 G7", "F8 G7z1(4)"),
        ("1 3 3", "F8 E8 D8 C8", "F8 E8z0(1) v(6) *"),
        ("1 3 3", "F8#G8 >H8f", "F8#G8 (A) v(6) *"),
        ("3 3", "F8#G8 (D)H8", "F8#G8 (D)H8 v(6)"),
        ("6 6 6 5 5 4 8", "F8#G8 >H8", "F8#G8 (D)H8 v(12)i(10)c(48)"),
        ("1 4", "F8 E8z0(?t?) D8", "F8 E8z0(1t4) D8"),
        ("1 4", "F8 E8 (t?) D8", "F8 E8z0(1t4) D8"),
        ("4", "F8 E8z0(?t?) D8", "F8 E8z0(4) D8"),
    ],
)
def test_the_dice_tag_supplies_what_a_line_leaves_out(dice, line, written):
    assert played(clean(pose(tags=f"[Dice {dice}]", red_team="rerolls=1") + line))[0] == written


@pytest.mark.rule("N35")
@pytest.mark.parametrize(("dice", "line"), [("4 4", -1), ("1 3", 1), ("7", 1), ("", 1)])
def test_a_spare_missing_or_impossible_die_is_illegal(dice, line):
    assert [(kind, number, cited) for kind, number, _, cited in faults(pose(tags=f"[Dice {dice}]"), "F8 E8")] == [
        ("illegal", line, "N35")
    ]


@pytest.mark.rule("N35")
def test_a_choice_with_no_default_must_be_written():
    assert faults(pose(tags="[Dice 3]"), "F8#G8") == [("illegal", 1, 6, "N35")]


@pytest.mark.rule("N35")
def test_dice_for_a_kick_are_not_those_of_the_order_that_follows():
    assert at(clean("[Dice 3 1 2 3 4]\n" + PRE_MATCH + "@kick:T4\nT8 U4\n@land"), "blue.4") == "U4"
    assert faults("[Dice 3 1 1 1 3]\n" + PRE_MATCH, "@kick:T4\nT8 U8 U10") == [("illegal", 2, 7, "C29")]


@pytest.mark.rule("N35")
@pytest.mark.parametrize(
    "log",
    [
        PRE_MATCH.split("@weather")[0],
        PRE_MATCH.split(" @fans")[0],
        PRE_MATCH + "@kick:T4 (3)(1)U4",
        PRE_MATCH + "@kick:T4 (3)(1)U4 @kickoff(2)",
        pose("Y8", "", "[Ball Y8]\n[Player blue.7 state=ko]") + "Y8 Z8",
    ],
    ids=["header", "weather", "kick", "kick-off table", "touchdown"],
)
def test_a_seed_serves_only_written_lines(log):
    match = clean("[Seed 3]\n" + log)
    assert match.question.kind == "roll"
    assert match.view() == clean(log).view()


@pytest.mark.rule("N35")
def test_written_dice_use_up_the_seed():
    for seed in range(5):
        header = pose("F8 stats=6/3/6/8; F10", "G8; G10", f"[Seed {seed}]")
        first = played(clean(header + "F8 E8"))[0]
        if "*" not in first:
            second = played(clean(header + "F8 E8\nF10 E10"))[1]
            assert played(clean(header + "F8 E8z0(6)\nF10 E10"))[1] == second
            resumed = Match.from_log(header + "F8 E8z0(6)")
            resumed.order("F10 E10")
            assert played(resumed)[1] == second
