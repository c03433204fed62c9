"""Stops rules that roll dice, ask questions or schedule plays without end. docs/limits.md has the figures."""

import inspect
from typing import Final

from housebowl.core.errors import RunawayError
from housebowl.core.hooks import Rule

# Rolls, questions and plays between two of a coach's real choices. The built-in rules need under a tenth of it.
MOST_EFFORT: Final = 1000
# If no user's code is to be seen by then, it is a variant's values that keep our own rules going.
_MOST_UNBLAMED: Final = 10_000


def is_plugin(kind: type[Rule]) -> bool:
    return not kind.__module__.startswith("housebowl.")


def _suspects(rules: list[Rule]) -> list[str]:
    """The user's rule whose method is running, or else those from the module whose play is."""
    foreign = [rule for rule in rules if is_plugin(type(rule))]
    found: list[str] = []
    frame = inspect.currentframe() if foreign else None
    while frame is not None:
        owner = frame.f_locals.get("self")
        if isinstance(owner, Rule) and is_plugin(type(owner)):
            return [owner.name]
        if not found and "game" in frame.f_code.co_varnames[:2]:
            module = frame.f_globals.get("__name__")
            found = [rule.name for rule in foreign if type(rule).__module__ == module]
        frame = frame.f_back
    return found


def stop_runaway(rules: list[Rule], effort: int) -> None:
    """For each effort past the limit. A loop may pass through our own rules too, so it waits for the user's."""
    names = _suspects(rules)
    if names or effort > _MOST_UNBLAMED:
        raise RunawayError.of(names, f"{effort - 1:,} rolls, questions and plays in a row")
