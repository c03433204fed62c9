"""The rosters, and a starting team from each."""

import csv
import tomllib
from functools import cache
from importlib import resources
from typing import Any

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.names import slug
from housebowl.core.sheets import PlayerSheet, Position, Roster, Stats, TeamSheet


def _text(file: str) -> str:
    return resources.files("housebowl.teams").joinpath(file).read_text(encoding="utf-8")


@cache
def _data(file: str) -> dict[str, Any]:
    return tomllib.loads(_text(file))


@cache
def rosters() -> dict[str, Roster]:
    found = {
        name: Roster(name, {}, entry["reroll_cost"], entry["apothecary"], tuple(entry.get("tags", ())))
        for name, entry in _data("rosters.toml").items()
    }
    for row in csv.DictReader(_text("positions.csv").splitlines()):
        roster, name = slug(row["team"]), slug(row["position"])
        entry = _data("rosters.toml")[roster]
        found[roster].positions[name] = Position(
            name,
            limit=int(row["max"]),
            cost=int(row["cost"]),
            stats=Stats(*(int(row[stat]) for stat in Stats._fields)),
            skills=tuple(slug(skill) for skill in row["skills"].split("|") if skill),
            normal=row["normal"],
            double=row["double"],
            race=entry.get("races", {}).get(name, roster),
            tags=tuple(entry.get("position_tags", {}).get(name, ())),
        )
    return found


def find_roster(name: str) -> Roster:
    wanted = slug(name)
    for key, entry in _data("rosters.toml").items():
        if wanted == key or wanted in entry.get("aliases", ()):
            return rosters()[key]
    raise RulesError(f"roster {name}", "there is no such roster", suggestion(wanted, rosters()))


def find_position(roster: Roster, name: str) -> Position:
    wanted = slug(name)
    wanted = _data("rosters.toml")[roster.name].get("position_aliases", {}).get(wanted, wanted)
    if wanted not in roster.positions:
        cause = f"the {roster.name} roster has no such position"
        raise RulesError(f"position {name}", cause, suggestion(wanted, roster.positions))
    return roster.positions[wanted]


def starting_teams() -> list[str]:
    """The rosters that have a ready team."""
    return list(_data("starting.toml"))


@cache
def _starting_players(roster: str) -> tuple[PlayerSheet, ...]:
    counts = _data("starting.toml")[roster]["players"]
    positions = [rosters()[roster].positions[name] for name, count in counts.items() for _ in range(count)]
    return tuple(PlayerSheet(number, each.stats, each.skills, each) for number, each in enumerate(positions, 1))


def starting_team(name: str, key: str, seat: str) -> TeamSheet:
    roster = find_roster(name)
    entry = _data("starting.toml").get(roster.name)
    if entry is None:
        raise RulesError(f"team {name}", "that roster has no ready team", f"choose from {', '.join(starting_teams())}")
    players = _starting_players(roster.name)
    return TeamSheet(key, seat, players, roster=roster, rerolls=entry["rerolls"], staff=entry["staff"])
