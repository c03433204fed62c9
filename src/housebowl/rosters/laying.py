"""Lays a variant's entries over the rosters, in the order that they are written."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.names import slug
from housebowl.core.sheets import Position, Roster, Star
from housebowl.core.values import PositionEntry, RosterEntry, SharedEntry
from housebowl.rosters.lookup import Named, called, drawn_name, find_position, roster_among, squashed, star_name
from housebowl.rosters.positions import Reading, blank_position, given, lacking
from housebowl.rosters.stars import Stars


def _in_place_of(old: str, new: Named, among: Mapping[str, Named]) -> dict[str, Named]:
    """A name belongs to one of them only, so the others lose it as an alias."""
    names = {new.name, *new.aliases}
    kept = [
        replace(each, aliases=tuple(other for other in each.aliases if other not in names))
        if name != old and names.intersection(each.aliases)
        else each
        for name, each in {**among, old: new}.items()
    ]
    return {each.name: each for each in kept}


def _includes(names: Iterable[str], roster: Roster) -> bool:
    return not {*map(squashed, roster.names)}.isdisjoint(map(squashed, names))


def _lacking(entry: RosterEntry) -> list[str]:
    whole = any(not lacking(each) for each in entry.positions.values())
    return ["reroll_cost"] * (entry.reroll_cost is None) + ["positions"] * (not whole and not entry.nations)


class Rosters:
    """Nothing is taken away here: a removed position has a limit of 0, and a removed roster is in `removed`."""

    def __init__(self, reading: Reading, stars: Stars) -> None:
        self.reading = reading
        self.rosters: dict[str, Roster] = {}
        self.removed: set[str] = set()
        self._stars = stars.on_offer()
        self._plays_for = {name: set(map(squashed, each)) for name, each in stars.plays_for.items()}

    def lay(self, entries: Mapping[str, RosterEntry], shared: Mapping[str, SharedEntry]) -> None:
        """A roster that draws on nations comes last, so that it has their changes."""
        sharing = [name for each in shared.values() for name in each.plays_for or ()]
        named = {roster.name for key in entries if (roster := called(key, self.rosters))}
        bare = [name for name, roster in self.rosters.items() if name not in named and _includes(sharing, roster)]
        ordered = sorted(entries.items(), key=lambda pair: bool(pair[1].nations))
        for key, entry in [*((name, RosterEntry()) for name in bare), *ordered]:
            place = f"rosters.{key}"
            if old := self._source(place, key, entry):
                roster = self._changed(place, old, entry, shared)
                if roster.name != old.name and roster.name in self.rosters:
                    self.reading.fault(f"{place}.name", f"there is already a roster {roster.name}", "choose another")
                self.rosters = _in_place_of(old.name, roster, self.rosters)
                if entry.remove or old.name in self.removed:
                    self.removed.add(roster.name)

    def _source(self, place: str, key: str, entry: RosterEntry) -> Roster | None:
        """What the entry starts from. One that is whole is a new roster, even if its key was another's alias."""
        if entry.like:
            with self.reading.at(f"{place}.like"):
                return replace(roster_among(entry.like, self.rosters), name=self.reading.name(place, key), aliases=())
            return None
        if not _lacking(entry):
            return self.rosters.get(slug(key)) or Roster(self.reading.name(place, key), {}, 0, apothecary=True)
        try:
            return roster_among(key, self.rosters)
        except RulesError as error:
            self.reading.incomplete(place, "roster", _lacking(entry), error.mend)
            return None

    def _changed(self, place: str, old: Roster, entry: RosterEntry, shared: Mapping[str, SharedEntry]) -> Roster:
        roster = replace(
            self.reading.renamed(place, old, entry.name, entry.aliases),
            reroll_cost=given(entry.reroll_cost, old.reroll_cost),
            apothecary=given(entry.apothecary, old.apothecary),
            tier=given(entry.tier, old.tier),
            tags=tuple(map(slug, given(entry.tags, old.tags))),
            starting_team=tuple(given(entry.starting_team, old.starting_team)),
        )
        for name in entry.nations:
            with self.reading.at(f"{place}.nations"):
                roster = self._with_nation(roster, roster_among(name, self.rosters))
        joining = {key: each for key, each in shared.items() if _includes(each.plays_for or (), roster)}
        own = [(f"{place}.positions.{key}", key, each) for key, each in entry.positions.items()]
        # The roster's own new positions are listed first, and its changes may be to a shared one.
        new = [each for each in own if not lacking(each[2]) and each[1] not in joining]
        common = [(f"shared_positions.{key}", key, each) for key, each in joining.items()]
        for change in (*new, *common, *(each for each in own if each not in new)):
            roster = self._with_position(roster, *change)
        return replace(roster, stars=self._stars_for(place, roster, entry))

    def _with_nation(self, roster: Roster, nation: Roster) -> Roster:
        drawn = [
            replace(each, name=drawn_name(nation, each), aliases=(), nation=nation.name)
            for each in nation.positions.values()
        ]
        return replace(
            roster,
            nations=tuple({each.name: each for each in (*roster.nations, nation)}.values()),
            positions=roster.positions | {each.name: each for each in drawn},
            stars=(*roster.stars, *nation.stars),
        )

    def _position(self, roster: Roster, place: str, key: str, entry: PositionEntry) -> Position | None:
        """What the entry starts from. `like` may name another roster's position, as `human.ogre`."""
        if entry.like:
            owner, _, name = entry.like.rpartition(".")
            with self.reading.at(f"{place}.like"):
                found = find_position(roster_among(owner, self.rosters) if owner else roster, name)
                return replace(found, name=self.reading.name(place, key), aliases=(), limit=found.limit or 1)
            return None
        lacks = lacking(entry) + ["limit"] * (entry.limit is None)
        if not lacks:
            return roster.positions.get(slug(key)) or blank_position(self.reading.name(place, key), 0, roster.name)
        try:
            return find_position(roster, key)
        except RulesError as error:
            self.reading.incomplete(place, "position", lacks, error.mend)
            return None

    def _with_position(self, roster: Roster, place: str, key: str, entry: PositionEntry) -> Roster:
        old = self._position(roster, place, key, entry)
        if old is None:
            return roster
        position = self.reading.changed(place, self.reading.renamed(place, old, entry.name, entry.aliases), entry)
        if position.name != old.name and position.name in roster.positions:
            self.reading.fault(f"{place}.name", f"there is already a position {position.name}", "choose another")
        return replace(roster, positions=_in_place_of(old.name, position, roster.positions))

    def _stars_for(self, place: str, roster: Roster, entry: RosterEntry) -> tuple[Star, ...]:
        if entry.stars is None:
            had, own = {star.name for star in roster.stars}, set(map(squashed, roster.names))
            stars = self._stars.items()
            return tuple(star for name, star in stars if star.name in had or own & self._plays_for[name])
        chosen = {}
        for written in entry.stars:
            with self.reading.at(f"{place}.stars"):
                name = star_name(written, self._stars)
                chosen[name] = self._stars[name]
        return tuple(chosen.values())

    def check_names(self, place: str, names: Iterable[str]) -> None:
        for name in names:
            if called(name, self.rosters) is None:
                self.reading.fault(place, f"there is no roster {name}", suggestion(slug(name), self.rosters))
