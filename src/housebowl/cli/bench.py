"""`housebowl bench`."""

import platform
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any, NamedTuple

from housebowl import __version__
from housebowl.cli import measures
from housebowl.cli.output import build_mode, say, say_json


class Figure(NamedTuple):
    group: str
    case: str
    words: str
    unit: str
    decimals: int
    measure: Callable[[], float]


def _decisions(variant: str) -> Figure:
    words = f"Random decisions, {variant}"
    return Figure("decisions_per_second", variant, words, "a second", 0, lambda: measures.decisions_a_second(variant))


def _copy(case: str, words: str, kind: str) -> Figure:
    return Figure("copy_microseconds", case, words, "microseconds", 1, lambda: measures.copy_microseconds("lrb6", kind))


def _paths(case: str, words: str, reroll: bool) -> Figure:
    return Figure("paths_microseconds", case, words, "microseconds", 1, lambda: measures.paths_microseconds(reroll))


def _matches(bot: str) -> Figure:
    words = f"Matches of {bot}, lrb6"
    return Figure("matches_per_second", bot, words, "a second", 1, lambda: measures.matches_a_second("lrb6", bot))


def _env(variant: str) -> Figure:
    words = f"Environment steps, {variant}"
    return Figure("env_steps_per_second", variant, words, "a second", 0, lambda: measures.env_steps_a_second(variant))


FIGURES = (
    _decisions("lrb6"),
    _decisions("megabowl"),
    _matches("steady"),
    *([_env("lrb6")] if find_spec("pettingzoo") else []),
    _copy("between_plays", "Copy between plays", "action"),
    _copy("mid_play", "Copy in mid-play", "reroll"),
    _paths("ma6", "Safest paths, MA 6", reroll=False),
    _paths("ma6_reroll", "The same, with a re-roll", reroll=True),
    Figure("log_seconds", "write", "Write a match's log", "seconds", 3, lambda: measures.log_write_seconds("lrb6")),
    Figure("log_seconds", "replay", "Replay a match's log", "seconds", 3, lambda: measures.log_replay_seconds("lrb6")),
)


def run(as_json: bool) -> None:
    report: dict[str, Any] = {"version": __version__, "mode": build_mode(), "python": platform.python_version()}
    if not as_json:
        say(f"housebowl {__version__} ({report['mode']}), Python {report['python']}, one core")
    for figure in FIGURES:
        value = round(figure.measure(), figure.decimals or None)
        report.setdefault(figure.group, {})[figure.case] = value
        if not as_json:
            say(f"{figure.words:<28}{value:>10,.{figure.decimals}f} {figure.unit}")
    if as_json:
        say_json(report)
