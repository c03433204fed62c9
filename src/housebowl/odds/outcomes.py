"""The ways that a roll can fall, with those that must come to the same thing run only once."""

from collections.abc import Hashable, Iterator
from functools import cache

from housebowl.core.dice import BLOCK_FACES, Dice
from housebowl.core.events import Roll
from housebowl.odds.keys import TABLE_ROLLS
from housebowl.odds.walk import Walk

Throws = list[list[int]]
Outcome = tuple[Throws, Walk]


def lowest_success(roll: Roll) -> int:
    lowest = roll.needs - roll.bonus
    return min(max(lowest, 2), 6) if roll.naturals else lowest


@cache
def _by_total(sides: tuple[int, ...], reading: str, singly: bool) -> list[Throws]:
    """In rising order. With `singly`, doubles are apart from other throws."""
    dice = Dice("", sides, reading)
    groups: dict[tuple[int, bool], Throws] = {}
    for faces in dice.throws():
        groups.setdefault((dice.total(faces), singly and len(set(faces)) == 1), []).append(faces)
    return [groups[key] for key in sorted(groups)]


@cache
def _by_letters(sides: tuple[int, ...]) -> list[Throws]:
    groups: dict[Hashable, Throws] = {}
    for faces in Dice("", sides).throws():
        groups.setdefault(frozenset(BLOCK_FACES[face] for face in faces), []).append(faces)
    return list(groups.values())


def _groups(walk: Walk, roll: Roll) -> list[Throws]:
    dice = roll.dice
    if not walk.plan.keys.is_known(roll) and (roll.singly or dice.reading == "block"):
        return [[faces] for faces in dice.throws()]
    if dice.reading == "block":
        return _by_letters(dice.sides)
    totals = _by_total(dice.sides, dice.reading, roll.singly)
    table = walk.game.rules.tables["casualty"]
    if roll.name not in TABLE_ROLLS or dice is not table.dice or roll.singly:
        return totals
    rows: dict[str, Throws] = {}
    for throws in totals:
        rows.setdefault(table.result(dice.total(throws[0])), []).extend(throws)
    return list(rows.values())


def _outwards(walk: Walk, groups: list[Throws]) -> Iterator[Outcome]:
    """Goes away from a roll's target. Once nobody is asked about a throw, it stands for all that lie beyond it."""
    for index, throws in enumerate(groups):
        branch = walk.branch(list(throws[0]))
        if branch.last_roll(walk).outcome:
            yield [faces for rest in groups[index:] for faces in rest], branch
            return
        yield throws, branch


def _target(walk: Walk, roll: Roll, best: list[int]) -> int | None:
    """The lowest throw that succeeds, if the roll can only succeed or fail."""
    if not walk.plan.keys.is_known(roll) or roll.name == "pass":
        return None
    if roll.name == "armour":
        roll = walk.branch(list(best)).last_roll(walk)  # Its target is told only afterwards.
    return lowest_success(roll) if roll.needs else None


def outcomes(walk: Walk) -> Iterator[Outcome]:
    """Every throw of the waiting roll, in groups, each with the branch that it starts."""
    roll = walk.game.wanted
    assert roll is not None
    groups = _groups(walk, roll)
    target = _target(walk, roll, groups[-1][0])
    if target is None:
        for throws in groups:
            yield throws, walk.branch(list(throws[0]))
        return
    for doubles in (False, True):
        alike = [throws for throws in groups if (roll.singly and len(set(throws[0])) == 1) == doubles]
        failures = [throws for throws in alike if roll.dice.total(throws[0]) < target]
        yield from _outwards(walk, failures[::-1])
        yield from _outwards(walk, alike[len(failures) :])
