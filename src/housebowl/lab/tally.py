"""Running sums. They take the same room after any number of matches, and are the same in any order."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from housebowl.lab.noise import Sums
from housebowl.lab.results import Key, Result


class Failure(NamedTuple):
    number: int
    house: int
    message: str


@dataclass
class Totals:
    """Of the matches under one set of rules."""

    figures: defaultdict[Key, Sums] = field(default_factory=lambda: defaultdict(Sums))
    counts: Counter[Key] = field(default_factory=Counter)

    def add(self, result: Result) -> None:
        for key, value in result.figures.items():
            self.figures[key].add(value)
        self.counts.update(result.counts)


# What came of one fixture under each set of rules: a result, or why there is none.
Played = tuple[int, Sequence[Result | str]]


class Tally:
    def __init__(self, houses: int) -> None:
        self.totals = [Totals() for _ in range(houses)]
        self.differences: defaultdict[Key, Sums] = defaultdict(Sums)
        self.failures: list[Failure] = []
        self.fixtures = 0
        self.seconds = 0.0

    def add(self, played: Played) -> None:
        number, outcomes = played
        self.fixtures += 1
        results = []
        for house, outcome in enumerate(outcomes):
            if isinstance(outcome, str):
                self.failures.append(Failure(number, house, outcome))
            else:
                self.totals[house].add(outcome)
                self.seconds += outcome.seconds
                results.append(outcome.figures)
        if len(results) == 2:
            ours, theirs = results
            for key in ours.keys() & theirs.keys():
                self.differences[key].add(ours[key] - theirs[key])
