"""Finds a roster, a position, a star or a skill by any way that a coach might write its name."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.names import slug
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import Position, Roster

Named = TypeVar("Named", Roster, Position)


@lru_cache(maxsize=2048)
def squashed(name: str) -> str:
    """A name without its case, spaces and punctuation, so that `Wood Elf` and `woodelf` are one."""
    return slug(name).replace("-", "")


def skill_spellings(rules: Ruleset) -> dict[str, str]:
    """Each skill's name, by any `squashed` name for it. A banned one is there even if it is not played."""
    names = {name: name for name in rules.values.banned_skills} | rules.skill_names
    return {squashed(other): name for other, name in names.items()}


def spelt_out(error: RulesError) -> str:
    """The cause of a failed look-up, with the name in it, for a fault that has a place of its own."""
    name = error.place.partition(" ")[2]
    return f"{error.cause.replace('no such', 'no')} {name}" if "no such" in error.cause else error.cause


def called(name: str, among: Mapping[str, Named]) -> Named | None:
    """The one with this name, or else with this alias."""
    if name in among:
        return among[name]
    wanted = squashed(name)
    own = (each for each in among.values() if squashed(each.name) == wanted)
    aliased = (each for each in among.values() if wanted in map(squashed, each.aliases))
    return next(own, None) or next(aliased, None)


def roster_among(name: str, among: Mapping[str, Roster]) -> Roster:
    roster = called(name, among)
    if roster is None:
        mend = suggestion(slug(name), [other for each in among.values() for other in each.names])
        mend = mend if mend.endswith("?") else suggestion("", among)
        raise RulesError(f"roster {name}", "there is no such roster", mend)
    return roster


def _shortened(wanted: str, names: Iterable[str]) -> str:
    """The only name that has these words in it, as `chaos-warrior` has `warrior`."""
    found = [name for name in names if f"-{wanted}-" in f"-{name}-"]
    return found[0] if len(found) == 1 else ""


def _singulars(name: str) -> list[str]:
    endings = {"s": "", "men": "man", "ies": "y", "ves": "f"}
    return [name, *(name.removesuffix(many) + one for many, one in endings.items() if name.endswith(many))]


def _loosely(roster: Roster, name: str) -> Position | None:
    for wanted in _singulars(slug(name)):
        for spelling in dict.fromkeys([wanted, *(wanted.removeprefix(f"{other}-") for other in roster.names)]):
            short = _shortened(spelling, roster.positions)
            if found := called(spelling, roster.positions) or roster.positions.get(short):
                return found
    return None


def drawn_name(nation: Roster, position: Position) -> str:
    """What a nation's position is called in a roster that draws on several."""
    return f"{nation.name}-{position.name}"


def _of_nations(roster: Roster, name: str, nations: Iterable[Roster]) -> list[Position]:
    found = [drawn_name(nation, own) for nation in nations if (own := _loosely(nation, name))]
    return [position for each in found if (position := called(each, roster.positions))]


def find_nation(roster: Roster, name: str) -> Roster:
    """In a roster without nations, the only one is the roster itself."""
    nations = {nation.name: nation for nation in roster.nations or (roster,)}
    with suppress(RulesError):
        return roster_among(name, nations)
    if not roster.nations:
        raise RulesError(f"nation {name}", f"{roster.name} teams have no nations", "take it out")
    raise RulesError(f"nation {name}", f"{roster.name} teams do not draw on it", suggestion(slug(name), nations))


def find_position(roster: Roster, name: str, nation: Roster | None = None) -> Position:
    if nation is None and name in roster.positions:
        return roster.positions[name]
    found = _of_nations(roster, name, [each for each in roster.nations if nation in (None, each)])
    if len(found) > 1:
        mend = f"give his nation, which may be {', '.join(each.nation for each in found)}"
        raise RulesError(f"position {name}", f"several nations of the {roster.name} roster have a {name}", mend)
    position = found[0] if found else _loosely(roster, name)
    if position is not None and (nation is None or position.nation in ("", nation.name)):
        return position
    source = nation or roster
    names = [*source.positions, *(other for each in source.positions.values() for other in each.aliases)]
    cause = f"the {source.name} roster has no such position"
    raise RulesError(f"position {name}", cause, suggestion(slug(name), names))


def star_name(name: str, among: Iterable[str]) -> str:
    stars = list(among)
    if name in stars:
        return name
    found = next((own for own in stars if squashed(own) == squashed(name)), "") or _shortened(slug(name), stars)
    if not found:
        raise RulesError(f"star {name}", "there is no such star player", suggestion(slug(name), stars))
    return found
