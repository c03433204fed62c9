"""Computer coaches. docs/bots.md is their manual."""

import operator
from collections.abc import Callable
from typing import Protocol

from housebowl.bots.deep import Deep
from housebowl.bots.random_bot import RandomBot
from housebowl.bots.steady import Steady
from housebowl.bots.visitors import Visitor
from housebowl.core.errors import RulesError, suggestion
from housebowl.match.match import Match


class Bot(Protocol):
    def choose(self, match: Match) -> str:
        """One of the options of the match's question."""


BOTS: dict[str, Callable[[int, str], Bot]] = {"random": RandomBot, "steady": Steady, "deep": Deep}


def make_bot(name: str, seed: int, team: str) -> Bot:
    """The same seed and team give the same bot. A name that is not in `BOTS` runs a user's code: `module:Class`."""
    seed = operator.index(seed)
    if ":" in name:
        return Visitor(name, seed, team)
    if name not in BOTS:
        mend = f"{suggestion(name, BOTS)} (your own is written as mybots.py:Runner)"
        raise RulesError(f"bot {name}", "there is no such bot", mend)
    return BOTS[name](seed, team)
