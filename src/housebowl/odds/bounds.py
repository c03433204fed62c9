"""Bounds on a graph that is partly explored, and where exploring would tighten them most."""

from operator import mul
from typing import Final

from housebowl.odds.graph import Decider, Node, components, unsettled

_STILL: Final = 1e-13
_MOST_SWEEPS: Final = 200
_FLOW_SWEEPS: Final = 3


def _update(node: Node) -> float:
    """Gives how far its bounds have moved."""
    lows = [child.low for child in node.children]
    highs = [child.high for child in node.children]
    if node.decider is Decider.DICE:
        if not lows:
            return 0.0
        low, high = sum(map(mul, node.shares, lows)), sum(map(mul, node.shares, highs))
    else:
        if node.walk is not None:  # An option that is not yet tried may be worth anything.
            lows.append(0.0)
            highs.append(1.0)
        low, high = (max(lows), max(highs)) if node.decider is Decider.MOVER else (min(lows), min(highs))
    moved = low - node.low + node.high - high
    node.low, node.high = low, high
    return moved


def tighten(root: Node) -> int:
    """Brings every bound up to date, and gives the number of updates. Bounds only close in, so each is sound."""
    updates = 0
    for group in components(root, unsettled):
        if len(group) == 1 and group[0].try_to_settle():
            continue
        cyclic = len(group) > 1 or group[0] in group[0].children
        for _ in range(_MOST_SWEEPS if cyclic else 1):
            updates += len(group)
            if max([_update(node) for node in group]) < _STILL:
                break
    return updates


def _taken(node: Node) -> list[Node]:
    if node.decider is Decider.DICE or not node.children:
        return unsettled(node)
    return [child for child in [node.preferred()] if child.value is None]


def frontier(root: Node) -> list[tuple[Node, float]]:
    """The unexplored nodes that best play may reach, the likeliest first, each with roughly its chance."""
    flow = {root: 1.0}
    found = []
    for group in reversed(list(components(root, _taken))):
        for _ in range(_FLOW_SWEEPS if len(group) > 1 else 1):
            for node in reversed(group):
                mass = flow.pop(node, 0.0)
                if not node.opened:
                    found.append((node, mass))
                elif node.decider is Decider.DICE:
                    for share, child in zip(node.shares, node.children, strict=True):
                        flow[child] = flow.get(child, 0.0) + mass * share
                else:
                    child = node.preferred()
                    flow[child] = flow.get(child, 0.0) + mass
    return sorted(found, key=lambda pair: -pair[1])
