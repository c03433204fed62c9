"""Rosters and positions under the names that other programs and later editions give them."""

import difflib
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from housebowl.core.errors import RulesError
from housebowl.core.names import slug
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import Position, Roster
from housebowl.rosters.book import rosters
from housebowl.rosters.lookup import called, find_position, squashed

_LATER_ROSTERS = {
    "chaos-chosen": "chaos",
    "chaos-renegade": "chaos-pact",
    "necromantic-horror": "necromantic",
    "shambling-undead": "undead",
    "underworld-denizens": "underworld",
}
_LATER_POSITIONS = {
    "anointed-blitzer": "blitz-ra",
    "anointed-thrower": "thro-ra",
    "bloater": "nurgle-warrior",
    "bomma": "bombardier",
    "big-un": "black-orc-blocker",
    "chosen": "chaos-warrior",
    "renegade-human": "marauder",
    "rotspawn": "beast-of-nurgle",
}
# Later editions add these to a name, as in Skeleton Lineman and Renegade Troll.
_ADDED_WORDS = ("renegade", "lineman", "runner", "blocker", "blitzer", "trained", "untrained")
_NEAR = 0.8


def misspelt(name: str, among: Iterable[str]) -> str:
    """The name that it is a slip of the pen for, if any."""
    known = {squashed(other): other for other in among}
    return next((known[near] for near in difflib.get_close_matches(squashed(name), known, 1, _NEAR)), "")


def roster_called(rules: Ruleset, name: str) -> Roster | None:
    plain = slug(name).removesuffix("-roster").removesuffix("-team")
    return called(plain, rosters(rules)) or called(_LATER_ROSTERS.get(plain, ""), rosters(rules))


def position_called(roster: Roster, name: str) -> Position | None:
    """In any order of its words, as `troll warpstone`, or run together, as `blackorc`."""
    with suppress(RulesError):
        return find_position(roster, name)
    words = sorted(slug(name).split("-"))
    spellings = ((other, each) for each in roster.positions.values() for other in (each.name, *each.aliases))
    return next((each for other, each in spellings if sorted(other.split("-")) == words), None)


def position_like(roster: Roster, name: str) -> Position | None:
    """A guess, which the coach must be told of."""
    words = slug(name).split("-")
    shorter = ["-".join(word for word in words if word != added) for added in _ADDED_WORDS if added in words]
    for other in [slug(name), *shorter]:
        if other and (position := position_called(roster, _LATER_POSITIONS.get(other, other))):
            return position
    return roster.positions.get(misspelt(name, roster.positions))


def likeliest_rosters(rules: Ruleset, positions: list[str]) -> list[Roster]:
    """Those that have the most of these positions, if that is more than half."""
    counts = Counter(positions)
    fits = {
        name: sum(count for each, count in counts.items() if position_like(roster, each))
        for name, roster in rosters(rules).items()
        if not roster.nations
    }
    best = max(fits.values(), default=0)
    return [rosters(rules)[name] for name, fit in fits.items() if fit == best and 2 * fit > len(positions)]
