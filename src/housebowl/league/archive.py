"""A whole league as one file."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection

from housebowl.core.errors import HousebowlError
from housebowl.league.errors import LeagueError
from housebowl.league.journal import ENTRY
from housebowl.league.settings import read_settings, write_settings
from housebowl.league.sheets import team_sheet
from housebowl.league.state import League
from housebowl.league.story import question
from housebowl.league.views import summary
from housebowl.storage import leagues as rows

_KIND, _FORMAT = "housebowl league", 1
_NOT_OURS = "this is not a league that housebowl has exported"
_MOST_BRACKETS = 2_000_000  # each takes memory, however little it holds


@dataclass(frozen=True)
class Link:
    token: str
    role: Literal["commissioner", "invited", "reader", "coach"]
    team: int | None


@dataclass(frozen=True)
class Kept:
    entry: dict[str, Any]
    key: str | None = None
    log: str | None = None

    @property
    def body(self) -> str:
        return json.dumps(self.entry, separators=(",", ":"))


@dataclass(frozen=True)
class Archive:
    kind: str
    format: int
    name: str
    seed: str
    links: list[Link]
    entries: list[Kept]


_ARCHIVE = TypeAdapter(Archive)


def export(connection: Connection, league_id: str) -> str:
    _, name, seed = rows.league_row(connection, league_id)
    links = [
        {"token": each.token, "role": each.role, "team": each.team} for each in rows.links_of(connection, league_id)
    ]
    head = json.dumps({"kind": _KIND, "format": _FORMAT, "name": name, "seed": seed, "links": links})
    entries = (
        json.dumps({"entry": json.loads(row.body), "key": row.key, "log": row.log})
        for row in rows.entry_rows(connection, league_id)
    )
    return head.removesuffix("}") + ', "entries": [\n' + ",\n".join(entries) + "\n]}\n"


def _try_out(archive: Archive) -> None:
    """Raises if it could not be opened and shown."""
    entries = [ENTRY.validate_json(kept.body) for kept in archive.entries]
    keys = [kept.key for kept in archive.entries if kept.key is not None]
    if not entries or [entry.number for entry in entries] != list(range(1, len(entries) + 1)):
        raise LeagueError("entries are missing from it")
    league = League(archive.name, archive.seed).after(entries)
    holders = [("commissioner", None), ("invited", None), ("reader", None), *(("coach", team) for team in league.teams)]
    links = {link.token: (link.role, link.team) for link in archive.links if link.token}
    if len(archive.links) != len(holders) or set(links.values()) != set(holders) or len(set(keys)) < len(keys):
        raise LeagueError("its links or keys do not match its teams")
    read_settings(write_settings(league.settings))
    summary(league)
    for team in league.teams:
        team_sheet(league, team, everyone=True)
        question(league, team)


def read_archive(text: str) -> Archive:
    if text.count("{") + text.count("[") > _MOST_BRACKETS:
        raise LeagueError(f"this is too large for a league's file, which has at most {_MOST_BRACKETS:,} brackets")
    try:
        data = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        raise LeagueError(f"{_NOT_OURS}, or it has been cut short") from None
    if not isinstance(data, dict) or data.get("kind") != _KIND:
        raise LeagueError(_NOT_OURS)
    if data.get("format") != _FORMAT:
        raise LeagueError(f"this league is in format {data.get('format')}; upgrade housebowl, which reads {_FORMAT}")
    try:
        archive = _ARCHIVE.validate_json(json.dumps(data))
        _try_out(archive)
    except HousebowlError as error:
        raise LeagueError(f"this league cannot be restored: {error}") from None
    except (ValidationError, LookupError, StopIteration, ValueError):
        raise LeagueError("this league's file has been damaged or edited; export it again") from None
    return archive
