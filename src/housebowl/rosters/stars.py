"""Lays a variant's entries over the star players."""

from collections.abc import Mapping
from dataclasses import replace

from housebowl.core.errors import RulesError
from housebowl.core.names import slug, title
from housebowl.core.sheets import STAR, PlayerSheet, Star
from housebowl.core.values import StarEntry
from housebowl.rosters.lookup import star_name
from housebowl.rosters.positions import Reading, blank_position, given, lacking


class Stars:
    """Each player has a position of his own, which is called what he is called here."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.players: dict[str, PlayerSheet] = {}
        self.plays_for: dict[str, tuple[str, ...]] = {}
        self._comes_with: dict[str, str] = {}

    def lay(self, entries: Mapping[str, StarEntry]) -> None:
        for key, entry in entries.items():
            with self.reading.at(f"stars.{key}"):
                self._lay(f"stars.{key}", key, entry)

    def _source(self, place: str, key: str, entry: StarEntry) -> str | None:
        """The star whom the entry changes or copies, or an empty name for a new one."""
        if entry.like:
            return star_name(entry.like, self.players)
        if not lacking(entry):
            return slug(key) if slug(key) in self.players else ""
        try:
            return star_name(key, self.players)
        except RulesError as error:
            self.reading.incomplete(place, "star", lacking(entry), error.mend)
            return None

    def _lay(self, place: str, key: str, entry: StarEntry) -> None:
        source = self._source(place, key, entry)
        if source is None:
            return
        name = source if source and not entry.like else self.reading.name(place, key)
        old = self.players[source].position if source else None
        first = replace(old or blank_position(name, 1, ""), name=name, normal="", double="")
        position = self.reading.changed(place, first, entry)
        known_as = entry.name or (self.players[name].name if name in self.players else title(name))
        self.players[name] = PlayerSheet(0, position.stats, position.skills, position, known_as, hired=STAR)
        self.plays_for[name] = given(entry.plays_for, self.plays_for.get(source, ()))
        if entry.comes_with is not None:
            self._comes_with[name] = entry.comes_with and star_name(entry.comes_with, self.players)

    def on_offer(self) -> dict[str, Star]:
        """Each inducement, by the name of the player whose price it is."""
        found = {}
        for name, player in self.players.items():
            if player.position and not self._comes_with.get(name):
                names = [name, *(other for other, lead in self._comes_with.items() if lead == name)]
                players = tuple(self.players[each] for each in names)
                words = " and ".join(each.name for each in players)
                found[name] = Star("-and-".join(names), words, player.position.cost, players)
        return found
