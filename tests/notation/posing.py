"""Short ways to write a header, and to see what the reader made of a log."""

from housebowl import Match
from housebowl.match.replay import replay

PRE_MATCH = """\
[Variant lrb6]
[Team red]
[Team blue]
[Player red.1-4]
[Player blue.1-4]
@weather(7) @fans:red(8) @fans:blue(5) @toss(2) @receive:blue
@setup:red 1=M7 2=M8 3=M9 4=F8
@setup:blue 1=N5 2=N6 3=N11 4=T8
"""


def pose(red="F8", blue="G8", tags="", *, variant="lrb6", red_team="", blue_team="", turn="red 1.1"):
    """`red` and `blue` list players, as in "F8 skills=dodge; F9". Each team has one more, far from the play."""
    lines = [f"[Variant {variant}]"] if variant else []
    lines += [f"[Team red {red_team}]", f"[Team blue {blue_team}]"]
    for key, players, spare in (("red", red, "B14"), ("blue", blue, "Y14")):
        listed = [player.strip() for player in [*players.split(";"), spare] if player.strip()]
        lines += [f"[Player {key}.{number} at={player}]" for number, player in enumerate(listed, 1)]
    return "\n".join([*lines, tags, f"[Turn {turn}]", ""])


def played(match):
    """The lines of a match's log that are not tags."""
    return [line for line in match.log().splitlines() if not line.startswith("[")]


def clean(log):
    """The match of a log that has no fault. What it writes must read back as itself."""
    replayed = replay(log)
    assert replayed.faults == []
    again = replay(replayed.match.log(), strict=True)
    assert again.view() == replayed.view()
    assert again.match.log() == replayed.match.log()
    return replayed.match


def faults(header, play="", strict=False):
    """Each fault's kind, line, column and rule. Lines count from the first of `play`."""
    found = replay(header + play, strict).faults
    return [(fault.kind, fault.line - header.count("\n"), fault.column, fault.rule) for fault in found]


def message(log):
    return replay(log).faults[-1].message


def at(match, player):
    return match.view()["players"][player]["at"]


def state(match, player):
    return match.view()["players"][player]["state"]


def at_table(header, **settings):
    return Match.from_log(header, real_dice=True, **settings)


def answer(match, *options):
    for option in options:
        match.answer(option)
