"""Builds the graph: depth first where play must end, and the likeliest first where it may not."""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from typing import Final

from housebowl.core.questions import Question
from housebowl.odds.bounds import frontier, tighten
from housebowl.odds.cycles import solve_exactly
from housebowl.odds.graph import ALWAYS, NEVER, Decider, Node
from housebowl.odds.keys import FLIGHT_ROLLS
from housebowl.odds.outcomes import Throws, outcomes
from housebowl.odds.walk import Walk

_FIRST_FLOOR: Final = 0.01
_FLOOR_FALLS_BY: Final = 12
_NEGLIGIBLE: Final = 1e-15
_LONG_PLAY: Final = 40  # events
_UPDATES_A_STEP: Final = 40


def default_first(question: Question) -> list[str]:
    return sorted(question.options, key=lambda option: option != question.default)


class Search:
    def __init__(self, start: Walk, budget: int) -> None:
        self._plan = start.plan
        self._budget = budget
        self._won = Node(Decider.DICE).settle(ALWAYS)
        self._lost = Node(Decider.DICE).settle(NEVER)
        self._nodes: dict[Hashable, Node] = {}
        self.root = self._node(start)

    def run(self) -> None:
        """Afterwards the root has its exact value, or else its bounds."""
        root = self.root
        waiting, floor = [(root, 1.0)], _FIRST_FLOOR
        while root.value is None:
            for node, reach in waiting:
                if reach >= floor and not self._explore(node, reach, floor):
                    tighten(root)
                    return
            if root.value is not None:
                return
            self._plan.steps += tighten(root) // _UPDATES_A_STEP
            waiting = frontier(root) if root.value is None else []
            if not waiting or waiting[0][1] < _NEGLIGIBLE:
                break
            floor = waiting[0][1] / _FLOOR_FALLS_BY
        if root.value is None:
            solve_exactly(root)

    def _node(self, walk: Walk) -> Node:
        if walk.run().verdict is not None:
            return self._won if walk.verdict else self._lost
        key = walk.key()
        node = self._nodes.get(key)
        if node is not None:
            return node
        game = walk.game
        if game.question is not None:
            moving = game.team(game.question.team).side == self._plan.goals.side
            node = Node(Decider.MOVER if moving else Decider.OPPONENT, walk)
        else:
            assert game.wanted is not None
            node = Node(Decider.DICE, walk)
            node.roll = game.wanted
            node.place = (walk.script.line.number, walk.doings_left())
            node.repeat = walk.rolls_like(node.roll)
            node.may_wait = node.roll.name in FLIGHT_ROLLS or len(walk.this_play()) > _LONG_PLAY
        self._nodes[key] = node
        return node

    def _explore(self, start: Node, reach: float, floor: float) -> bool:
        """False if the budget runs out."""
        path = [iter([(start, reach)])]
        while path:
            if self._plan.steps > self._budget:
                return False
            node, reach = next(path[-1], (None, 0.0))
            if node is None:
                path.pop()
            elif node.value is None and not node.opened and (reach >= floor or not node.may_wait):
                node.opened = True
                path.append((self._roll if node.decider is Decider.DICE else self._choose)(node, reach))
        return True

    def _roll(self, node: Node, reach: float) -> Iterator[tuple[Node, float]]:
        assert node.walk is not None
        merged: dict[Node, Throws] = {}
        for throws, branch in outcomes(node.walk):
            merged.setdefault(self._node(branch), []).extend(throws)
        node.walk = None
        node.children = list(merged)
        node.throws = list(merged.values())
        ways = sum(map(len, node.throws))
        node.weights = [Fraction(len(throws), ways) for throws in node.throws]
        node.shares = [len(throws) / ways for throws in node.throws]
        for child, share in zip(node.children, node.shares, strict=True):
            yield child, reach * share
        node.try_to_settle()

    def _choose(self, node: Node, reach: float) -> Iterator[tuple[Node, float]]:
        walk = node.walk
        assert walk is not None
        assert walk.game.question is not None
        for option in default_first(walk.game.question):
            node.children.append(self._node(walk.branch([option])))
            yield node.children[-1], reach
            if node.try_to_settle():
                return
        node.walk = None
        node.try_to_settle()
