"""Reads the LRB6 data files as the same entries that a variant file writes."""

import csv
import tomllib
from functools import cache
from importlib import resources
from typing import Any

from housebowl.core.names import slug
from housebowl.core.sheets import Stats
from housebowl.core.values import PositionEntry, RosterEntry, StarEntry


def _text(file: str) -> str:
    return resources.files("housebowl.rosters").joinpath(file).read_text(encoding="utf-8")


def _rows(file: str) -> list[dict[str, str]]:
    return list(csv.DictReader(_text(file).splitlines()))


@cache
def _names(cell: str) -> tuple[str, ...]:
    return tuple(slug(name) for name in cell.split("|") if name)


def _profile(row: dict[str, str]) -> dict[str, Any]:
    return {"skills": _names(row["skills"]), **{key: int(row[key]) for key in ("cost", *Stats._fields)}}


@cache
def printed_stars() -> dict[str, StarEntry]:
    return {
        slug(row["name"]): StarEntry(
            name=row["name"],
            race=row["race"],
            tags=_names(row["tags"]),
            plays_for=_names(row["teams"]),
            comes_with=row["comes_with"],
            **_profile(row),
        )
        for row in _rows("stars.csv")
    }


@cache
def printed_rosters() -> dict[str, RosterEntry]:
    extras = tomllib.loads(_text("rosters.toml"))
    positions: dict[str, dict[str, PositionEntry]] = {name: {} for name in extras}
    for row in _rows("positions.csv"):
        roster, name = slug(row["team"]), slug(row["position"])
        more = extras[roster].get("positions", {}).get(name, {})
        positions[roster][name] = PositionEntry(
            limit=int(row["max"]), normal=row["normal"], double=row["double"], **_profile(row), **more
        )
    return {name: RosterEntry(**(entry | {"positions": positions[name]})) for name, entry in extras.items()}


@cache
def printed_skills() -> frozenset[str]:
    positions = [each for roster in printed_rosters().values() for each in roster.positions.values()]
    return frozenset(skill for each in (*positions, *printed_stars().values()) for skill in each.skills or ())
