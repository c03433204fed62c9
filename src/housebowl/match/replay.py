"""Checks a log and shows where it ends, faults and all."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from housebowl.match.match import Match
from housebowl.notation.faults import Fault
from housebowl.notation.reader import read_log


@dataclass(frozen=True)
class Replay:
    """`match` waits at the next die or question, and rolls nothing. It is None if the header is faulty."""

    match: Match | None
    faults: list[Fault]
    stopped: bool  # whether the last fault stopped the replay, at the position before its line

    def view(self) -> dict[str, Any]:
        position = self.match.view() if self.match is not None else {}
        return position | {"faults": [asdict(fault) for fault in self.faults]}


def replay(text: str, strict: bool = False, files: Mapping[str, str] | None = None) -> Replay:
    """With `strict`, a slip stops the replay too."""
    reading = read_log(text, strict, files)
    match = Match._at(reading.sheet, reading.game) if reading.sheet and reading.game else None
    return Replay(match, reading.faults, reading.stopped)
