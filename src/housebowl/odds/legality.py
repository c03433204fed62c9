"""Tells orders that cannot be given from orders that are merely unlikely."""

from collections.abc import Hashable
from typing import Final

from housebowl.core.errors import HousebowlError
from housebowl.core.game import Game
from housebowl.core.questions import END
from housebowl.notation.atoms import UNKNOWN, Kind
from housebowl.notation.faults import NotationError
from housebowl.notation.script import Script
from housebowl.odds.goals import COMPLETE, Goals
from housebowl.odds.keys import Keys
from housebowl.odds.outcomes import outcomes
from housebowl.odds.search import default_first
from housebowl.odds.walk import Plan, Walk

_BUDGET: Final = 2_000


def one_turn(game: Game, orders: list[Script]) -> list[Script]:
    """The orders, less a closing `@end`. Refuses any that are not for the present turn."""
    if not orders:
        raise HousebowlError("no orders follow the last dice or turn marker; add a line such as F8 E9 #D10")
    first = orders[0]
    if game.over:
        raise first.refuse(first.head, "C83", "the match is over, so no order can follow")
    if not game.in_turn:
        raise first.refuse(first.head, "N21", "odds start in a team's turn; pose one with a tag such as [Turn red 1.1]")
    if game.mid_play:
        raise first.refuse(first.head, "N29", "the line before this stops at a roll or question; finish it first")
    last = orders[-1]
    if last.atoms[-1].is_event(END) and (len(orders) > 1 or len(last.atoms) > 1):
        last.atoms.pop()
    for script in orders:
        for atom in script.atoms:
            if atom.is_event(END):
                raise script.refuse(atom, "N32", "odds are for the orders of one turn, so @end can only close them")
            if atom.kind is Kind.EVENT and UNKNOWN in atom.arguments:
                raise script.refuse(atom, "N29", f"leave out {atom.word}: what the orders do not settle is played best")
    return [script for script in orders if script.atoms]


def check_orders(game: Game, orders: list[Script], keys: Keys) -> None:
    """Looks for any dice and choices that let the orders through. If the referee stops them all, raises his reason."""
    plan = Plan(orders, Goals(game, [COMPLETE]), keys, checking=True)
    furthest: tuple[tuple[int, int], bool] = ((-1, 0), False)
    fault: NotationError | None = None
    seen: set[Hashable] = set()
    waiting = [Walk(game, plan)]
    while waiting and plan.steps < _BUDGET:
        walk = waiting.pop().run()
        if walk.verdict or (walk.verdict is None and walk.on_last_order() and not walk.script.atoms):
            return
        if (walk.progress, walk.obstacle is not None) > furthest:
            furthest, fault = (walk.progress, walk.obstacle is not None), walk.obstacle
        if walk.verdict is not None or (key := walk.key()) in seen:
            continue
        seen.add(key)
        if walk.game.question is None:
            waiting += [branch for _, branch in outcomes(walk)]
        else:
            waiting += [walk.branch([option]) for option in reversed(default_first(walk.game.question))]
    if fault is not None:
        raise fault
