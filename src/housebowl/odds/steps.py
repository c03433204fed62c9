"""The chance, roll by roll, along the likeliest way to the goal."""

from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction

from housebowl.core.board import NOWHERE, Board
from housebowl.core.dice import BLOCK_FACES, BLOCK_RESULTS
from housebowl.core.events import Roll
from housebowl.odds.graph import ALWAYS, NEVER, Decider, Node, components


@dataclass(frozen=True)
class Step:
    """A roll of the order on `line`. `chance` is that the goal is still within reach after it and any re-roll."""

    line: int
    roll: str
    player: str | None
    square: str | None
    dice: str
    needs: str
    chance: Fraction


def _worth(node: Node) -> Fraction:
    return Fraction(node.low) if node.value is None else node.value


def _best(node: Node) -> Node:
    return (max if node.decider is Decider.MOVER else min)(node.children, key=_worth)


def _label(node: Node) -> Hashable:
    """The same for a roll and its re-roll."""
    return node.roll and (node.place, node.roll.name, node.roll.player, node.repeat)


def _main_line(root: Node) -> list[Node]:
    rolls: dict[Hashable, Node] = {}
    seen = set()
    node = root
    while node.children and node not in seen and _worth(node):
        seen.add(node)
        if node.decider is not Decider.DICE:
            node = _best(node)
            continue
        # A loose ball that cannot change the chance is not worth a line.
        if not node.may_wait or len({_worth(child) for child in node.children}) > 1:
            rolls.setdefault(_label(node), node)
        if node.may_wait or _worth(node) == ALWAYS:
            break
        gains = [
            (weight * _worth(child), _worth(child)) for weight, child in zip(node.weights, node.children, strict=True)
        ]
        node = node.children[gains.index(max(gains))]
    return [node for node in rolls.values() if _worth(node) != ALWAYS]


def _onward(node: Node) -> list[Node]:
    if node.may_wait or not node.children or _worth(node) in (NEVER, ALWAYS):
        return []
    return node.children if node.decider is Decider.DICE else [_best(node)]


def _losses(root: Node, line: list[Node]) -> list[Fraction]:
    """The chance that is lost at each roll of the main line, or off it before the next."""
    stages = {_label(node): index for index, node in enumerate(line)}
    losses = [NEVER] * len(line)
    flow: dict[Node, dict[int, Fraction]] = {root: {0: ALWAYS}}
    for group in reversed(list(components(root, _onward))):
        for node in group:
            onward = _onward(node) if len(group) == 1 and node not in node.children else []
            weights = node.weights if node.decider is Decider.DICE else [ALWAYS]
            for stage, mass in flow.pop(node, {}).items():
                stage = max(stage, stages.get(_label(node), 0)) if _worth(node) else stage
                if not onward:
                    losses[stage] += mass * (1 - _worth(node))
                for child, weight in zip(onward, weights, strict=False):
                    masses = flow.setdefault(child, {})
                    masses[stage] = masses.get(stage, NEVER) + mass * weight
    return losses


def _needs(node: Node, roll: Roll) -> str:
    """Its target, or else the results that do better than the worst."""
    if roll.needs:
        return f"{roll.lowest}+"
    results = [
        (faces, _worth(child)) for throws, child in zip(node.throws, node.children, strict=True) for faces in throws
    ]
    if roll.dice.reading == "block":
        letters = {BLOCK_FACES[faces[0]]: worth for faces, worth in results if len(set(faces)) == 1}
        return " or ".join(name for key, name in BLOCK_RESULTS.items() if letters[key] > min(letters.values())) or "any"
    worst = min(worth for _, worth in results)
    good = sorted({roll.dice.total(faces) for faces, worth in results if worth > worst})
    if not good:
        return "any"
    if roll.dice.reading != "direction" and good == sorted(
        {t for f, _ in results if (t := roll.dice.total(f)) >= good[0]}
    ):
        return f"{good[0]}+"
    return ", ".join(map(str, good))


def steps_of(root: Node, board: Board) -> tuple[Step, ...]:
    line = _main_line(root)
    if not line:
        return ()
    steps = []
    running = ALWAYS
    for node, loss in zip(line, _losses(root, line), strict=True):
        roll = node.roll
        assert roll is not None
        running -= loss
        square = None if roll.square == NOWHERE else board.names[roll.square]
        steps.append(
            Step(node.place[0], roll.name, roll.player or None, square, roll.dice.name, _needs(node, roll), running)
        )
    return tuple(steps)
