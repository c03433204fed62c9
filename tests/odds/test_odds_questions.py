"""What `chance` and `housebowl odds` answer, and what they refuse. tests/plays/odds.log has the published figures."""

import json
from fractions import Fraction

import pytest
from odds.positions import position
from typer.testing import CliRunner

from housebowl import HousebowlError, chance
from housebowl.cli.commands import app
from housebowl.notation.faults import NotationError

RUN = "E8 F8 G8 H8 I8 J8 K8 L8 M8"
BLOCKER = "red.1 at=J8 skills=block; blue.1 at=K8"


def case(name, expected, players, orders, goals="complete", **more):
    return pytest.param(position(players, orders, **more), goals.split(), expected, id=name)


@pytest.mark.parametrize(
    ("text", "goals", "expected"),
    [
        case("no roll", "1", "red.1 at=E8", "E8 F8"),
        case("a lost action", "5/6", "red.1 at=E8 skills=bone-head", "E8 F8"),
        case("a failed stand-up", "1/2", "red.1 at=E8 stats=2/3/3/8 state=prone", "E8 u"),
        case("held", "7/18", "red.1 at=J8; blue.1 at=K8 stats=6/4/3/8 skills=tentacles", "J8 I8"),
        case("a block not thrown", "25/36", BLOCKER + " skills=foul-appearance", "J8#K8"),
        case(
            "a square that must be cleared", "1/3", BLOCKER + " skills=block", "J8 #K8 >L7 K8", "down:blue.1 complete"
        ),
        case(
            "a later order after a lost one",
            "1/2",
            BLOCKER + "; red.2 at=B2 skills=bone-head",
            "B2 B3\nJ8#K8",
            "down:blue.1",
        ),
        case("a line carried on", "25/36", "red.1 at=E8", "E8 F8 G8 H8 ...\nH8 I8 J8 K8 L8 M8\n@end"),
        case("a closing end", "25/36", "red.1 at=E8", RUN + " @end"),
        case("a touchdown last", "5/6", "red.1 at=S8", "S8 T8 U8 V8 W8 X8 Y8 Z8", "complete score", ball="S8"),
        case("a touchdown too soon", "0", "red.1 at=Y8; red.2 at=B2", "Y8 Z8\nB2 B3", ball="Y8"),
        case(
            "judged before the drive ends",
            "1",
            "red.1 at=Y8; blue.1 at=B8 state=prone",
            "Y8 Z8",
            "score down:blue.1",
            ball="Y8",
        ),
        case(
            "no goal met by the drive's end", "0", "red.1 at=Y8; blue.1 at=B8", "Y8 Z8", "score down:blue.1", ball="Y8"
        ),
        case(
            "judged before he turns over",
            "1",
            "red.1 at=J8; red.2 at=B2 state=stunned; blue.1 at=K8",
            "J8 I8",
            "hurt:red.2",
        ),
        case("his own fall", "5/54", "red.1 at=J8; blue.1 at=K8", "J8 I8", "hurt:red.1"),
        case("the crowd hurts", "2/3", "red.1 at=J2; blue.1 at=J1 skills=block", "J2#J1", "hurt:blue.1"),
        case("the crowd removes", "5/18", "red.1 at=J2; blue.1 at=J1 skills=block", "J2#J1", "removed:blue.1"),
        case("regeneration", "5/432", BLOCKER + " skills=regeneration", "J8#K8", "casualty:blue.1"),
        case("the apothecary", "5/864", BLOCKER, "J8#K8", "casualty:blue.1", blue="apothecary=1"),
        case(
            "a re-roll declined",
            "25/36",
            "red.1 at=E8",
            "E8 F8 G8 H8 I8 J8 K8 L8 @reroll:no M8 @reroll:no",
            red="rerolls=1",
        ),
        case(
            "a die chosen ahead",
            "1/3",
            "red.1 at=J8 stats=6/4/3/8; blue.1 at=K8 skills=block",
            "J8#K8 @die:P",
            "down:blue.1",
        ),
        case(
            "the defender picks", "1/9", "red.1 at=J8; blue.1 at=K8 stats=6/4/3/8 skills=block", "J8#K8", "down:blue.1"
        ),
        case(
            "he stands firm, unless he is carried off",
            "25/648",
            "red.1 at=J8; blue.1 at=K8 skills=stand-firm",
            "J8 #K8 K8",
        ),
        case("a success is re-rolled", "5/9", "red.1 at=J8; blue.1 at=K8", "J8 I8", "down:red.1", red="rerolls=1"),
        case(
            "history",
            "5/6",
            "red.1 at=E8; red.2 at=E2",
            "E2 F2 G2 H2 I2 J2 K2 L2+(1t4)\nE8 F8 G8 H8 I8 J8 K8 L8",
            red="rerolls=2",
        ),
        case("Seed and Dice roll nothing", "25/36", "red.1 at=E8", RUN, tags="[Seed 1]\n[Dice 1 1]\n"),
        # He catches on 3+. Then the ball goes to and fro: x = (1/2 + x/2) / 8.
        case("a cycle", "31/45", "red.1 at=J8; red.2 at=K8", "J8 hK8", ball="J8"),
    ],
)
def test_chance(text, goals, expected):
    odds = chance(text, goals)
    assert (str(odds.chance), odds.exact, odds.bounds) == (expected, True, (odds.chance, odds.chance))
    assert not odds.steps or odds.steps[-1].chance == odds.chance


@pytest.mark.parametrize(("variant", "expected"), [("megabowl", "1/2"), ("megabowl+team-up", "2/3")])
def test_four_teams(variant, expected):
    """The team opposite marks him too, unless it is his partner."""
    text = position("red.1 at=O12; blue.1 at=P12; green.1 at=M12", "O12 N12", variant=variant, others="green gold")
    assert str(chance(text).chance) == expected


def test_a_third_team_chooses_for_the_worst():
    players = "red.1 at=O12 skills=dodge; gold.1 at=P12 skills=diving-tackle"
    assert chance(position(players, "O12 N12", variant="megabowl", others="green gold")).chance == Fraction(5, 9)


def test_steps_give_each_roll_and_the_running_chance():
    odds = chance(position(BLOCKER, "J8#K8"), ["removed:blue.1"])
    assert [(step.roll, step.player, step.needs, str(step.chance)) for step in odds.steps] == [
        ("block", "red.1", "Both Down or Defender Stumbles or Defender Down", "1/2"),
        ("armour", "blue.1", "9+", "5/36"),
        ("injury", "blue.1", "8+", "25/432"),
    ]


def test_a_chain_beyond_the_budget_is_bounded():
    text = position("red.1 at=J8; red.2 at=M8; red.3 at=M9", "J8 pM8", ball="J8")
    exact = chance(text)
    rough = chance(text.replace("8", "2").replace("M9", "M3"), budget=1500)
    assert exact.exact
    assert not rough.exact
    assert rough.bounds[0] < rough.chance < rough.bounds[1] < rough.bounds[0] + Fraction(1, 20)
    assert abs(rough.chance - exact.chance) < 0.02


def test_a_question_too_large_is_refused():
    text = position(BLOCKER + "; red.2 at=J4; blue.2 at=K4", "J8#K8\nJ4#K4")
    with pytest.raises(HousebowlError, match="too large: after 50 steps"):
        chance(text, budget=50)


@pytest.mark.parametrize(
    ("orders", "line", "words"),
    [
        ("E8 G8", 0, "not next to"),
        (RUN + " N8", 0, "no movement left"),
        ("E9 E10", 0, "nobody is on E9"),
        ("K4 L4", 0, "cannot act"),
        (RUN + "\nM8 N8", 1, "already acted"),
        ("J4#K4\n" + RUN + " N8", 1, "no movement left"),
        ("J4#K4\nE8 pF8", 1, "does not have the ball"),
        ("E8 F8 @juggle", 0, "@juggle"),
        ("E8 F8\n@end\nK4 L4", 1, "one turn"),
        ("J4#K4 @die:?", 0, "leave out"),
        ("J4#K4 (D) ...\nE8 F8", 1, "finish it first"),
    ],
)
def test_an_illegal_order_is_a_fault_at_its_line(orders, line, words):
    text = position("red.1 at=J4; blue.1 at=K4; red.2 at=E8", orders)
    with pytest.raises(NotationError, match=words) as refusal:
        chance(text, ["down:blue.1"])
    assert refusal.value.fault.line == text.splitlines().index("[Turn red 1.1]") + 2 + line


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        ("scor", r"did you mean score\?"),
        ("down:blu.1", r"did you mean blue.1\?"),
        ("hurt", "needs a player"),
        ("score:red", "names nobody"),
    ],
)
def test_a_faulty_goal_is_refused(goal, words):
    with pytest.raises(HousebowlError, match=words):
        chance(position(BLOCKER, "J8#K8"), [goal])


def test_a_position_needs_orders():
    with pytest.raises(HousebowlError, match="no orders"):
        chance(position(BLOCKER, ""))


def command(text, *flags):
    return CliRunner().invoke(app, ["odds", "-", *flags], input=text)


def test_the_command_reports_json():
    run = command(position("red.1 at=E8", RUN, red="rerolls=1"), "--json")
    report = json.loads(run.stdout)
    assert [step["chance"] for step in report.pop("steps")] == ["35/36", "25/27"]
    assert (run.exit_code, report) == (0, {"chance": "25/27", "decimal": 0.9259})


def test_the_command_shows_the_steps():
    shown = command(position("red.1 at=E8", RUN)).stdout
    assert "Go For It  red.1 on L8  D6    2+     83.33%" in shown
    assert shown.endswith("Chance of complete: 25/36 = 69.44%\n")


@pytest.mark.parametrize(("orders", "flags", "kind"), [("E8 G8", [], "illegal"), (RUN, ["--goal", "win"], "input")])
def test_the_command_reports_faults(orders, flags, kind):
    text = position("red.1 at=E8", orders)
    run = command(text, "--json", *flags)
    assert (run.exit_code, [fault["kind"] for fault in json.loads(run.stdout)["faults"]]) == (1, [kind])
    assert command(text, *flags).exit_code == 1
