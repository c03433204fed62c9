"""The rolls and choices of a play, as a graph in which equal positions are one node."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import Enum, auto
from fractions import Fraction
from typing import Final

from housebowl.core.events import Roll
from housebowl.odds.outcomes import Throws
from housebowl.odds.walk import Walk

NEVER: Final = Fraction(0)
ALWAYS: Final = Fraction(1)


class Decider(Enum):
    DICE = auto()
    MOVER = auto()
    OPPONENT = auto()


class Node:
    """`low` and `high` bound its chance. `value` is the exact chance, once that is known."""

    def __init__(self, decider: Decider, walk: Walk | None = None) -> None:
        self.decider = decider
        self.walk = walk  # kept until every branch has been taken
        self.opened = False
        self.children: list[Node] = []
        self.value: Fraction | None = None
        self.low = 0.0
        self.high = 1.0
        # For a roll. The lists go with `children`.
        self.roll: Roll | None = None
        self.throws: list[Throws] = []
        self.weights: list[Fraction] = []
        self.shares: list[float] = []
        self.place = (0, 0)  # the line of its order, and how many steps and deeds that has left
        self.repeat = 0  # how many rolls of its kind the play has had, such as 1 for a second block
        self.may_wait = False  # part of a chain that may have no end, so explored only while it is likely enough

    def settle(self, value: Fraction) -> Node:
        self.value = value
        self.low = self.high = float(value)
        self.walk = None
        return self

    def combine(self, values: list[Fraction]) -> Fraction:
        """Its chance, given its children's."""
        if self.decider is Decider.DICE:
            return sum((weight * value for weight, value in zip(self.weights, values, strict=True) if value), NEVER)
        return max(values) if self.decider is Decider.MOVER else min(values)

    def try_to_settle(self) -> bool:
        values = [child.value for child in self.children if child.value is not None]
        if self.decider is not Decider.DICE and (ALWAYS if self.decider is Decider.MOVER else NEVER) in values:
            self.settle(self.combine(values))  # No other option can do better.
        elif self.walk is None and len(values) == len(self.children):
            self.settle(self.combine(values))
        return self.value is not None

    def preferred(self) -> Node:
        """The option that its coach hopes most from."""
        if self.decider is Decider.MOVER:
            return max(self.children, key=lambda child: (round(child.high, 13), child.low))
        return min(self.children, key=lambda child: (round(child.low, 13), child.high))


def unsettled(node: Node) -> list[Node]:
    return [child for child in node.children if child.value is None]


def components(root: Node, children: Callable[[Node], list[Node]]) -> Iterator[list[Node]]:
    """Groups of nodes that lead to one another, each after all that it leads to. Tarjan's, without recursion."""
    numbers = {root: 0}
    lowest = {root: 0}  # only for nodes whose group is not yet known
    waiting = [root]
    path = [(root, iter(children(root)), 0)]
    while path:
        node, rest, start = path[-1]
        for child in rest:
            if child not in numbers:
                numbers[child] = lowest[child] = len(numbers)
                path.append((child, iter(children(child)), len(waiting)))
                waiting.append(child)
                break
            if child in lowest:
                lowest[node] = min(lowest[node], numbers[child])
        else:
            path.pop()
            if lowest[node] < numbers[node]:
                lowest[path[-1][0]] = min(lowest[path[-1][0]], lowest[node])
                continue
            group = waiting[start:][::-1]
            del waiting[start:]
            for member in group:
                del lowest[member]
            yield group
