"""Where a skill's words may stand in a line."""

import pytest

from housebowl.match.replay import replay

VAMPIRES = """[Team red roster=vampire]
[Player red.1 at=J8 position=vampire]
[Player red.2 at=K8 position=thrall]
[Player red.3 at=M8]
[Player red.4 at=J9]
[Ball J8]"""
TWO_THRALLS = VAMPIRES.replace("at=M8", "at=I8 position=thrall")
UNDERWORLD = """[Team red roster=underworld]
[Player red.1 at=J8 position=skaven-lineman]
[Player red.2 at=M8 position=underworld-goblin]
[Player red.3 at=J7 position=skaven-lineman]
[Ball J8]"""
THROWER = """[Team red]
[Player red.1 at=J8 skills=throw-team-mate]
[Player red.2 at=K8 skills=right-stuff]"""


def alone(skills):
    return f"[Team red]\n[Player red.1 at=J8 skills={skills}]\n[Player red.2 at=B2]"


@pytest.mark.rule("N24", "N33")
@pytest.mark.parametrize(
    ("reds", "blue", "line"),
    [
        pytest.param(TWO_THRALLS, "Y2", "[Dice 1 4 4]\nJ8 J7 @bite:I8", id="a skill's own question, answered ahead"),
        pytest.param(UNDERWORLD, "Y2", "[Dice 1 4 4]\nJ8 pM8 @instead:J7", id="another, answered ahead"),
        pytest.param(VAMPIRES, "Y2", "J8 @blood-lust(1) i(5) qpM8(4) (4)", id="the bite, then the pass"),
        pytest.param(VAMPIRES, "Y2", "J8 @blood-lust(1) i(5) hJ9 (4)", id="the bite, then the hand-off"),
        pytest.param(alone("bombardier"), "M8", "[Dice 4 4 4 1 2 3]\nJ8 @bomb pM8 pJ8", id="a bomb thrown back"),
        pytest.param(THROWER, "Q8", "J8 @throw-team-mate:K8 qpM8(6) (3)(3)(3)P8 z1(5)", id="z on a landing"),
        pytest.param(alone("bone-head"), "K8", "J8#K8 @bone-head(2) (P)L8", id="the target before Bone-head"),
        pytest.param(UNDERWORLD, "Y2", "J8 @animosity(2) qpM8(4) (4)", id="Animosity before the throw's word"),
    ],
)
def test_the_line_replays_with_no_fault(reds, blue, line):
    log = f"[Variant lrb6]\n{reds}\n[Team blue]\n[Player blue.1 at={blue}]\n[Turn red 1.1]\n{line}"
    assert replay(log).view()["faults"] == []
