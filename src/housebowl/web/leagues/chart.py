"""The season's chart: each team's points after each of its matches, in percentages of the plot."""

import itertools
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

COLOURS = 8
_MOST_TRACES = 24
_MOST_TICKS = 6


@dataclass(frozen=True)
class Trace:
    team: int
    corners: list[tuple[float, float]]
    points: int
    colour: int | None  # None for one that is drawn faintly


@dataclass(frozen=True)
class Chart:
    traces: list[Trace]
    across: dict[int, float]
    up: dict[int, float]


def _step(span: int) -> int:
    steps: Iterator[int] = (lead * 10**power for power in itertools.count() for lead in (1, 2, 5))
    return next(step for step in steps if span <= step * _MOST_TICKS)


def chart_of(order: Sequence[int], progress: Mapping[int, Sequence[int]], own: Collection[int]) -> Chart | None:
    """The leaders and the visitor's own teams are in colour. None before the first result."""
    teams = sorted(order, key=lambda team: team not in own)[:_MOST_TRACES]
    runs = {team: [0, *progress.get(team, ())] for team in teams}
    matches = max(map(len, runs.values()), default=1) - 1
    if not matches:
        return None
    least, most = min(map(min, runs.values())), max(1, *map(max, runs.values()))
    step = _step(most - least)
    low, high = least // step * step, -(-most // step) * step

    def x(match: int) -> float:
        return round(100 * match / matches, 2)

    def y(points: int) -> float:
        return round(100 * (high - points) / (high - low), 2)

    colours = {team: colour for colour, team in enumerate(teams[:COLOURS])}
    traces = [
        Trace(team, [(x(match), y(points)) for match, points in enumerate(run)], run[-1], colours.get(team))
        for team in order
        if (run := runs.get(team))
    ]
    across = {match: x(match) for match in range(0, matches + 1, _step(matches))}
    return Chart(traces, across, {points: y(points) for points in range(low, high + 1, step)})
