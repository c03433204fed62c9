"""The rosters and star players, and a starting team from each roster."""

import csv
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib import resources
from typing import Any

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.names import slug
from housebowl.core.sheets import STAR, PlayerSheet, Position, Roster, Star, Stats, TeamSheet


def _text(file: str) -> str:
    return resources.files("housebowl.teams").joinpath(file).read_text(encoding="utf-8")


@cache
def _data(file: str) -> dict[str, Any]:
    return tomllib.loads(_text(file))


@cache
def _rows(file: str) -> list[dict[str, str]]:
    return list(csv.DictReader(_text(file).splitlines()))


def _names(cell: str) -> tuple[str, ...]:
    return tuple(slug(name) for name in cell.split("|") if name)


def _stats(row: dict[str, str]) -> Stats:
    return Stats(*(int(row[stat]) for stat in Stats._fields))


@cache
def star_players() -> dict[str, PlayerSheet]:
    """Each has a position of his own, under his name."""
    found = {}
    for row in _rows("stars.csv"):
        name, stats, skills = slug(row["name"]), _stats(row), _names(row["skills"])
        position = Position(name, 1, int(row["cost"]), stats, skills, "", "", row["race"], _names(row["tags"]))
        found[name] = PlayerSheet(0, stats, skills, position, row["name"], hired=STAR)
    return found


def _stars() -> dict[str, list[Star]]:
    """Those who play for each roster."""
    found: dict[str, list[Star]] = {}
    rows = _rows("stars.csv")
    for row in rows:
        if not row["comes_with"]:
            names = [row["name"], *(other["name"] for other in rows if other["comes_with"] == row["name"])]
            title = " and ".join(names)
            star = Star(slug(title), title, int(row["cost"]), tuple(star_players()[slug(name)] for name in names))
            for roster in _names(row["teams"]):
                found.setdefault(roster, []).append(star)
    return found


@cache
def rosters() -> dict[str, Roster]:
    stars = _stars()
    found = {
        name: Roster(
            name, {}, entry["reroll_cost"], entry["apothecary"], tuple(entry.get("tags", ())), tuple(stars[name])
        )
        for name, entry in _data("rosters.toml").items()
    }
    for row in _rows("positions.csv"):
        roster, name = slug(row["team"]), slug(row["position"])
        entry = _data("rosters.toml")[roster]
        found[roster].positions[name] = Position(
            name,
            limit=int(row["max"]),
            cost=int(row["cost"]),
            stats=_stats(row),
            skills=_names(row["skills"]),
            normal=row["normal"],
            double=row["double"],
            race=entry.get("races", {}).get(name, roster),
            tags=tuple(entry.get("position_tags", {}).get(name, ())),
        )
    return found


def squashed(name: str) -> str:
    """A name without its case, spaces and punctuation, so that `Wood Elf` and `woodelf` are one."""
    return slug(name).replace("-", "")


def aliases(roster: Roster) -> list[str]:
    return list(_data("rosters.toml")[roster.name].get("aliases", ()))


@cache
def _roster_names() -> dict[str, Roster]:
    return {squashed(name): roster for roster in rosters().values() for name in (roster.name, *aliases(roster))}


def find_roster(name: str) -> Roster:
    roster = _roster_names().get(squashed(name))
    if roster is None:
        raise RulesError(f"roster {name}", "there is no such roster", suggestion(slug(name), rosters()))
    return roster


def _shortened(wanted: str, names: Iterable[str]) -> str:
    """The only name that has these words in it, as `chaos-warrior` has `warrior`."""
    found = [name for name in names if f"-{wanted}-" in f"-{name}-"]
    return found[0] if len(found) == 1 else ""


def _singulars(name: str) -> list[str]:
    endings = {"s": "", "men": "man", "ies": "y", "ves": "f"}
    return [name, *(name.removesuffix(many) + one for many, one in endings.items() if name.endswith(many))]


def find_position(roster: Roster, name: str) -> Position:
    if name in roster.positions:
        return roster.positions[name]
    others = _data("rosters.toml")[roster.name].get("position_aliases", {})
    known = {squashed(other): own for other, own in (others | {own: own for own in roster.positions}).items()}
    for wanted in _singulars(slug(name)):
        for spelling in (wanted, wanted.removeprefix(f"{roster.name}-")):
            if found := known.get(squashed(spelling)) or _shortened(spelling, roster.positions):
                return roster.positions[found]
    cause = f"the {roster.name} roster has no such position"
    raise RulesError(f"position {name}", cause, suggestion(slug(name), [*roster.positions, *others]))


def find_star(name: str) -> PlayerSheet:
    stars = star_players()
    found = next((own for own in stars if squashed(own) == squashed(name)), "") or _shortened(slug(name), stars)
    if not found:
        raise RulesError(f"star {name}", "there is no such star player", suggestion(slug(name), stars))
    return stars[found]


@cache
def _starting_players(roster: str) -> tuple[PlayerSheet, ...]:
    counts = _data("starting.toml")[roster]["players"]
    positions = [rosters()[roster].positions[name] for name, count in counts.items() for _ in range(count)]
    return tuple(PlayerSheet(number, each.stats, each.skills, each) for number, each in enumerate(positions, 1))


def starting_team(name: str, key: str = "", seat: str = "") -> TeamSheet:
    """Its value is left for a variant to work out."""
    roster = find_roster(name)
    entry = _data("starting.toml")[roster.name]
    players = _starting_players(roster.name)
    return TeamSheet(key, seat, players, roster=roster, rerolls=entry["rerolls"], staff=entry.get("staff", {}))
