"""A variant's rosters and star players."""

from dataclasses import dataclass, replace
from functools import lru_cache

from housebowl.core.errors import RulesError
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import PlayerSheet, Roster, TeamSheet
from housebowl.rosters.laying import Rosters
from housebowl.rosters.lineups import written_team
from housebowl.rosters.lookup import called, roster_among, star_name
from housebowl.rosters.positions import Reading
from housebowl.rosters.printed import printed_rosters, printed_stars
from housebowl.rosters.stars import Stars
from housebowl.rules.team_rules import banned


@dataclass(frozen=True)
class Book:
    rosters: dict[str, Roster]
    stars: dict[str, PlayerSheet]
    faults: list[RulesError]


def _hirable(rules: Ruleset, star: PlayerSheet) -> bool:
    return bool(star.position and star.position.limit) and not banned(rules, star.skills)


def _played(rules: Ruleset, roster: Roster) -> Roster:
    """A position with a banned skill stays, so that a team which has one can be told why it may not."""
    return replace(
        roster,
        positions={name: position for name, position in roster.positions.items() if position.limit},
        stars=tuple(star for star in roster.stars if all(_hirable(rules, each) for each in star.players)),
    )


def _check_references(reading: Reading, laid: Rosters) -> None:
    values = reading.rules.values
    laid.check_names("team_building.only_rosters", values.team_building.only_rosters)
    for table, entries in (("stars", values.stars), ("shared_positions", values.shared_positions)):
        for key, shared in entries.items():
            laid.check_names(f"{table}.{key}.plays_for", shared.plays_for or ())
    for table, wares in (("team_building.staff", values.team_building.staff), ("inducements", values.inducements)):
        for key, ware in wares.items():
            laid.check_names(f"{table}.{key}.rosters", ware.rosters)
            if values.team_building.base_rosters:
                laid.check_names(f"{table}.{key}.roster_prices", ware.roster_prices)
    for key, entry in values.rosters.items():
        if entry.starting_team and (roster := called(key, laid.rosters)):
            written_team(reading, f"rosters.{key}.starting_team", roster, entry.starting_team)


@lru_cache(maxsize=64)
def book(rules: Ruleset) -> Book:
    values, reading = rules.values, Reading(rules)
    building = values.team_building
    stars = Stars(reading)
    stars.lay(printed_stars() if building.base_rosters else {})
    stars.lay(values.stars)
    laid = Rosters(reading, stars)
    laid.lay(printed_rosters() if building.base_rosters else {}, {})
    laid.lay(values.rosters, values.shared_positions)
    _check_references(reading, laid)
    only = [called(name, laid.rosters) for name in building.only_rosters]
    played = {
        name: _played(rules, roster)
        for name, roster in laid.rosters.items()
        if name not in laid.removed and (not only or roster in only)
    }
    # A shared position's fault is met once for each roster.
    return Book(played, stars.players, list({str(fault): fault for fault in reading.faults}.values()))


def rosters(rules: Ruleset) -> dict[str, Roster]:
    return book(rules).rosters


def star_players(rules: Ruleset) -> dict[str, PlayerSheet]:
    """Each has a position of his own, under his name. A roster lists those who can be hired."""
    return book(rules).stars


def find_roster(rules: Ruleset, name: str) -> Roster:
    return roster_among(name, rosters(rules))


def find_star(rules: Ruleset, name: str) -> PlayerSheet:
    return star_players(rules)[star_name(name, star_players(rules))]


def suggested_team(rules: Ruleset, roster: Roster) -> tuple[TeamSheet, bool]:
    """What can be read of the roster's written starting team, and whether that is all of it."""
    reading = Reading(rules)
    return written_team(reading, "", roster, roster.starting_team), not reading.faults
