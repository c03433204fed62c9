"""The ways that a roll can fall, with those that must come to the same thing run only once."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache

from housebowl.core.board import NOWHERE
from housebowl.core.dice import BLOCK_FACES, D6, Dice
from housebowl.core.events import Roll
from housebowl.core.questions import YES
from housebowl.odds.endings import deed_of
from housebowl.odds.keys import BOUNCING, TABLE_ROLLS
from housebowl.odds.walk import Walk
from housebowl.rules.ball import template_direction
from housebowl.rules.injuries import BADLY_HURT

Throws = list[list[int]]
Outcome = tuple[Throws, Walk]


def _is_double(faces: list[int]) -> bool:
    return len(set(faces)) == 1


@cache
def _by_total(sides: tuple[int, ...], reading: str, singly: bool) -> list[Throws]:
    """In rising order. With `singly`, doubles are apart from other throws."""
    dice = Dice("", sides, reading)
    groups: dict[tuple[int, bool], Throws] = {}
    for faces in dice.throws():
        groups.setdefault((dice.total(faces), singly and _is_double(faces)), []).append(faces)
    return [groups[key] for key in sorted(groups)]


@cache
def _by_letters(sides: tuple[int, ...]) -> list[Throws]:
    throws = [[faces] for faces in Dice("", sides).throws()]
    return _joined(throws, lambda faces: frozenset(BLOCK_FACES[face] for face in faces))


def _joined(groups: list[Throws], kind: Callable[[list[int]], Hashable]) -> list[Throws]:
    joined: dict[Hashable, Throws] = {}
    for throws in groups:
        joined.setdefault(kind(throws[0]), []).extend(throws)
    return list(joined.values())


def _injuries(walk: Walk, roll: Roll, totals: list[Throws]) -> list[Throws]:
    """By the table's result, with and without whatever may be added."""
    probe = walk.branch(list(totals[-1][0]))
    least = probe.last_roll(walk).bonus
    while not probe.last_roll(walk).outcome:
        if probe.game.question is None or not probe.game.question.offers(YES):
            return totals
        probe = probe.branch([YES])
    most = probe.last_roll(walk).bonus
    bonuses = range(min(least, most), max(least, most) + 1)
    table = walk.game.rules.tables["injury"]

    def results(faces: list[int]) -> Hashable:
        return roll.singly and _is_double(faces), *[table.result(roll.dice.total(faces) + each) for each in bonuses]

    return _joined(totals, results)


def _casualties(walk: Walk, roll: Roll, totals: list[Throws]) -> list[Throws]:
    """By the table's row. With no house rule, a goal can see only whether an apothecary may heal him."""
    table = walk.game.rules.tables["casualty"]
    if walk.plan.keys.house_rules:
        return _joined(totals, lambda faces: table.result(roll.dice.total(faces)))
    treatable = roll.name == "apothecary" or walk.game.player(roll.player).team.count("apothecary") > 0
    return _joined(totals, lambda faces: treatable and table.result(roll.dice.total(faces)) == BADLY_HURT)


def _bounces(walk: Walk, totals: list[Throws]) -> list[Throws]:
    """A pass or hand-off that comes to rest on the ground ends the turn, wherever that is."""
    game = walk.game

    def landing(faces: list[int]) -> Hashable:
        square = game.board.beyond(game.ball, faces[0])
        return None if square != NOWHERE and game.at(square) is None else faces[0]

    return _joined(totals, landing)


def _groups(walk: Walk, roll: Roll) -> list[Throws]:
    dice, keys, game = roll.dice, walk.plan.keys, walk.game
    if not keys.is_known(roll) and (roll.singly or dice.reading == "block"):
        return [[faces] for faces in dice.throws()]
    if dice.reading == "block":
        return _by_letters(dice.sides)
    totals = _by_total(dice.sides, dice.reading, roll.singly)
    if roll.name in TABLE_ROLLS and dice is game.rules.tables["casualty"].dice and not (roll.singly or roll.needs):
        return _casualties(walk, roll, totals)
    if keys.house_rules:
        return totals
    if roll.name == "injury" and not keys.is_shown(game, roll):
        return _injuries(walk, roll, totals)
    if roll.name == "throw-in" and dice is D6:
        return _joined(totals, lambda faces: template_direction(1, faces[0]))
    if roll.name == "scatter" and BOUNCING in walk.trail[-2:] and deed_of(walk.this_play()) in ("throw", "handoff"):
        return _bounces(walk, totals)
    return totals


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
    return roll.lowest if roll.needs else None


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
        alike = [throws for throws in groups if (roll.singly and _is_double(throws[0])) == doubles]
        failures = [throws for throws in alike if roll.dice.total(throws[0]) < target]
        yield from _outwards(walk, failures[::-1])
        yield from _outwards(walk, alike[len(failures) :])
