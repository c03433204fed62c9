"""Every source of dice is fair: each face, and each pair of faces in a row, comes up as often as it should."""

import math
from collections import Counter
from types import SimpleNamespace

import pytest

from housebowl.core.dice import Dice, seeded
from housebowl.league.state import League
from housebowl.league.workings import Workings
from housebowl.match.keyed_dice import KeyedDice

DICE = 12_000
Z = 3.72  # a fair source passes either bound 9,999 times in 10,000


def one_stream(sides):
    stream = seeded(1)
    return [stream.die(sides) for _ in range(DICE)]


def neighbouring_seeds(sides):
    """The lab's matches have seeds in a row."""
    return [seeded(seed).die(sides) for seed in range(DICE)]


def keyed_hash(sides):
    return [KeyedDice("5eed" * 16, number).die(sides) for number in range(DICE)]


def league_dice(sides):
    league = SimpleNamespace(seed="5eed")
    league.lot = lambda *purpose: League.lot(league, *purpose)
    faces = []
    for number in range(DICE // 2):
        chapter = SimpleNamespace(team=number % 20, fixture=number // 20, answers={})
        workings = SimpleNamespace(league=league, chapter=chapter, club=SimpleNamespace(real_dice=False), asked=set())
        faces += Workings.roll(workings, "winnings", Dice("two", (sides, sides)), "winnings", "")
    return faces


def is_even(outcomes, kinds):
    """A chi-square test, with Wilson and Hilferty's approximation. Too even fails as well."""
    counts, expected, freedom = Counter(outcomes), len(outcomes) / kinds, kinds - 1
    square = sum(count**2 for count in counts.values()) / expected - len(outcomes)
    spread = 2 / (9 * freedom)
    return abs((square / freedom) ** (1 / 3) - 1 + spread) / math.sqrt(spread) < Z


@pytest.mark.parametrize("sides", [6, 8, 11])
@pytest.mark.parametrize("source", [one_stream, neighbouring_seeds, keyed_hash, league_dice])
def test_a_source_is_fair(source, sides):
    faces = source(sides)
    assert set(faces) == set(range(1, sides + 1))
    assert is_even(faces, sides)
    assert is_even(list(zip(faces[::2], faces[1::2], strict=True)), sides**2)


def test_a_loaded_die_and_a_die_that_counts_are_found_out():
    assert not is_even([6 if index % 30 == 0 else face for index, face in enumerate(one_stream(6))], 6)
    assert not is_even([index % 6 + 1 for index in range(DICE)], 6)
