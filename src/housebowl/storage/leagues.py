"""The rows of leagues. What an entry means is for the league to say."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from housebowl.storage.tables import league_entries, league_links, league_matches, leagues

_TOKEN_BYTES = 18


class LeagueRow(NamedTuple):
    id: str
    name: str
    seed: str


class EntryRow(NamedTuple):
    number: int
    key: str | None
    body: str
    log: str | None


class LinkRow(NamedTuple):
    token: str
    league_id: str
    role: str
    team: int | None


def add_league(connection: Connection, name: str, seed: str) -> LeagueRow:
    row = LeagueRow(secrets.token_hex(8), name, seed)
    connection.execute(insert(leagues), row._asdict())
    return row


def all_leagues(connection: Connection) -> list[LeagueRow]:
    return [LeagueRow(*row) for row in connection.execute(select(leagues).order_by(leagues.c.name))]


def league_row(connection: Connection, league_id: str) -> LeagueRow:
    return LeagueRow(*connection.execute(select(leagues).where(leagues.c.id == league_id)).one())


def add_entries(connection: Connection, league_id: str, rows: Sequence[EntryRow]) -> None:
    connection.execute(insert(league_entries), [{"league_id": league_id, **row._asdict()} for row in rows])


def bodies_after(connection: Connection, league_id: str, number: int) -> Sequence[str]:
    column = league_entries.c
    query = select(column.body).where(column.league_id == league_id, column.number > number).order_by(column.number)
    return connection.execute(query).scalars().all()


def entry_rows(connection: Connection, league_id: str) -> list[EntryRow]:
    column = league_entries.c
    query = select(*(column[name] for name in EntryRow._fields)).where(column.league_id == league_id)
    return [EntryRow(*row) for row in connection.execute(query.order_by(column.number))]


def entered_as(connection: Connection, key: str) -> dict[str, int]:
    """The number of the entry with this key, in each league that has one."""
    query = select(league_entries.c.league_id, league_entries.c.number).where(league_entries.c.key == key)
    return {league_id: number for league_id, number in connection.execute(query)}  # noqa: C416


def entry_log(connection: Connection, league_id: str, number: int) -> str | None:
    column = league_entries.c
    log: str | None = connection.scalar(
        select(column.log).where(column.league_id == league_id, column.number == number)
    )
    return log


def add_link(connection: Connection, league_id: str, role: str, team: int | None = None, token: str = "") -> LinkRow:
    row = LinkRow(token or secrets.token_urlsafe(_TOKEN_BYTES), league_id, role, team)
    connection.execute(insert(league_links), row._asdict())
    return row


def find_link(connection: Connection, token: str) -> LinkRow | None:
    row = connection.execute(select(league_links).where(league_links.c.token == token)).first()
    return LinkRow(*row) if row else None


def links_of(connection: Connection, league_id: str) -> list[LinkRow]:
    column = league_links.c
    query = select(league_links).where(column.league_id == league_id).order_by(column.role, column.team)
    return [LinkRow(*row) for row in connection.execute(query)]


def renew_link(connection: Connection, old: LinkRow) -> LinkRow:
    connection.execute(delete(league_links).where(league_links.c.token == old.token))
    return add_link(connection, old.league_id, old.role, old.team)


def add_fixture_match(connection: Connection, match_id: str, league_id: str) -> None:
    connection.execute(insert(league_matches), {"match_id": match_id, "league_id": league_id})


def league_of_match(connection: Connection, match_id: str) -> str | None:
    query = select(league_matches.c.league_id).where(league_matches.c.match_id == match_id)
    league_id: str | None = connection.scalar(query)
    return league_id
