"""Exact chances in a graph with cycles, such as a ball that bounces between two players."""

from fractions import Fraction
from typing import Final

from housebowl.odds.graph import ALWAYS, NEVER, Decider, Node, components, unsettled

_MOST_PRODUCTS: Final = 60_000
_MOST_POLICIES: Final = 12

Values = dict[Node, Fraction]
Row = dict[Node | None, Fraction]  # a chance, as a sum of other nodes' chances; None has the constant


class _TooHardError(Exception):
    pass


class _Solver:
    def __init__(self) -> None:
        self.values: Values = {}
        self.products = 0

    def known(self, node: Node) -> Fraction:
        return self.values[node] if node.value is None else node.value

    def solve(self, root: Node, unexplored: Fraction) -> Values:
        """Every node's chance, if each branch that is not explored has the one given."""
        self.values = {}
        for group in components(root, unsettled):
            node = group[0]
            if len(group) > 1 or node in node.children:
                self._solve_cycle(group)
            else:
                values = [self.known(child) for child in node.children]
                self.values[node] = node.combine(values) if node.opened else unexplored
        return self.values

    def _solve_cycle(self, group: list[Node]) -> None:
        """Fixes each choice, solves the equations, and changes any choice that then proves wrong."""
        members = set(group)
        exits = {self.known(child) for node in group for child in node.children if child not in members}
        if len(exits) == 1:
            self.values |= dict.fromkeys(group, exits.pop())
            return
        policy = {node: node.preferred() for node in group if node.decider is not Decider.DICE}
        for _ in range(_MOST_POLICIES):
            self._eliminate({node: self._row(node, policy, members) for node in group})
            changed = False
            for node in policy:
                values = [self.known(child) for child in node.children]
                best = node.combine(values)
                if best != self.values[node]:
                    policy[node] = node.children[values.index(best)]
                    changed = True
            if not changed:
                return
        raise _TooHardError

    def _row(self, node: Node, policy: dict[Node, Node], members: set[Node]) -> Row:
        row: Row = {None: NEVER}
        terms = [(policy[node], ALWAYS)] if node in policy else zip(node.children, node.weights, strict=True)
        for child, weight in terms:
            if child in members:
                row[child] = weight
            else:
                row[None] += weight * self.known(child)
        return row

    def _eliminate(self, rows: dict[Node, Row]) -> None:
        users: dict[Node | None, dict[Node, None]] = {node: {} for node in (*rows, None)}
        for node, row in rows.items():
            for other in row:
                users[other][node] = None
        done: list[tuple[Node, Row]] = []
        while rows:
            # The least connected go first, which keeps the rows short.
            for node in sorted(rows, key=lambda node: len(rows[node]) * len(users[node]))[: len(rows) // 3 + 1]:
                row = rows.pop(node)
                self._isolate(node, row)
                for other in (node, *row):
                    users[other].pop(node, None)
                self.products += len(row) * len(users[node])
                if self.products > _MOST_PRODUCTS:
                    raise _TooHardError
                for user in users[node]:
                    target = rows[user]
                    share = target.pop(node)
                    for other, weight in row.items():
                        target[other] = target.get(other, NEVER) + share * weight
                        users[other][user] = None
                done.append((node, row))
        for node, row in reversed(done):
            terms = [weight if other is None else weight * self.values[other] for other, weight in row.items()]
            self.values[node] = sum(terms, NEVER)

    def _isolate(self, node: Node, row: Row) -> None:
        leaves = 1 - row.pop(node, NEVER)
        if not leaves:
            raise _TooHardError  # A coach can go round for ever.
        if leaves != 1:
            for other in row:
                row[other] /= leaves


def solve_exactly(root: Node) -> None:
    """Settles every node whose chance does not depend on what is unexplored, unless the equations are too many."""
    solver = _Solver()
    try:
        lows = solver.solve(root, NEVER)
        highs = lows if all(node.opened for node in lows) else solver.solve(root, ALWAYS)
    except _TooHardError:
        return
    for node, value in lows.items():
        if value == highs[node]:
            node.settle(value)
