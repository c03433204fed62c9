"""The chance of a position's orders."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Final

from housebowl.core.errors import HousebowlError
from housebowl.core.game import Game
from housebowl.notation.faults import Fault
from housebowl.notation.reader import read_position
from housebowl.notation.script import Script
from housebowl.odds.goals import COMPLETE, Goals
from housebowl.odds.keys import Keys
from housebowl.odds.legality import check_orders, one_turn
from housebowl.odds.search import Search
from housebowl.odds.steps import Step, steps_of
from housebowl.odds.walk import Plan, Walk

BUDGET: Final = 15_000
_WIDEST: Final = Fraction(1, 20)
_GRAIN: Final = 10**6
_ROUNDING_ERROR: Final = 1e-10


@dataclass(frozen=True)
class Odds:
    """The true chance lies within `bounds`. Unless it is `exact`, `chance` is half way between them."""

    chance: Fraction
    exact: bool
    bounds: tuple[Fraction, Fraction]
    steps: tuple[Step, ...]
    slips: tuple[Fault, ...] = ()  # in the text's tags


def chance(
    text: str, goals: Iterable[str] = (COMPLETE,), *, budget: int = BUDGET, files: Mapping[str, str] | None = None
) -> Odds:
    """The chance that the orders which end a text meet every goal, with open choices played best by both sides.

    Raises HousebowlError if the text or a goal is faulty, or if `budget` steps of the referee give no useful answer.
    """
    slips: list[Fault] = []
    game, orders = read_position(text, files, slips)
    odds = chance_from(game, orders, [goals] if isinstance(goals, str) else list(goals), budget)
    return replace(odds, slips=tuple(slips))


def chance_from(game: Game, orders: list[Script], goals: list[str], budget: int = BUDGET) -> Odds:
    """As `chance`, for a game that is waiting in a turn. The game is not changed."""
    orders = one_turn(game, [script.copy() for script in orders])
    plan = Plan(orders, Goals(game, goals or [COMPLETE]), Keys(game.rules))
    check_orders(game, orders, plan.keys)
    search = Search(Walk(game, plan), budget)
    search.run()
    root = search.root
    if root.value is not None:
        return Odds(root.value, True, (root.value, root.value), steps_of(root, game.board))
    low = Fraction(max(math.floor((root.low - _ROUNDING_ERROR) * _GRAIN), 0), _GRAIN)
    high = Fraction(min(math.ceil((root.high + _ROUNDING_ERROR) * _GRAIN), _GRAIN), _GRAIN)
    if high - low > _WIDEST:
        raise HousebowlError(
            f"the question is too large: after {budget} steps of the referee, the chance is only known to lie between"
            f" {float(low):.2f} and {float(high):.2f}; give fewer orders, or settle"
            " the open choices: a push and follow-up as >L8f, or a skill as @its-name:no"
        )
    steps = [replace(step, chance=Fraction(round(step.chance * _GRAIN), _GRAIN)) for step in steps_of(root, game.board)]
    return Odds((low + high) / 2, False, (low, high), tuple(steps))
