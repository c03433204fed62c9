"""Reads and writes hosted matches, within the caller's transaction."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from housebowl.core.record import Input
from housebowl.storage.database import RemovedError, StorageError
from housebowl.storage.progress import Progress
from housebowl.storage.tables import league_matches, match_archives, match_inputs, match_links, match_progress, matches


class Link(NamedTuple):
    """A secret that stands for some seats, or for none. The host's may hand out the others."""

    token: str
    match_id: str
    teams: tuple[str, ...]
    host: bool


class Stored(NamedTuple):
    id: str
    header: str
    dice_key: str
    turn_seconds: int | None


class Archive(NamedTuple):
    """What shows a match with no referee. `shown` and `frames` are gzipped JSON. Only a `final` one has secrets."""

    final: bool
    log: str
    shown: bytes
    frames: bytes | None


def find_match(connection: Connection, match_id: str) -> Stored:
    columns = (matches.c[name] for name in Stored._fields)
    row = connection.execute(select(*columns).where(matches.c.id == match_id)).first()
    if row is None:
        raise RemovedError
    return Stored(*row)


def find_progress(connection: Connection, match_id: str) -> Progress:
    found = connection.scalar(select(match_progress.c.progress).where(match_progress.c.match_id == match_id))
    if found is None:
        raise RemovedError
    return Progress.model_validate_json(found)


def find_inputs(connection: Connection, match_id: str) -> list[Input]:
    query = select(match_inputs.c.inputs).where(match_inputs.c.match_id == match_id).order_by(match_inputs.c.position)
    return [item for inputs in connection.scalars(query) for item in inputs]


def find_links(connection: Connection, tokens: Collection[str]) -> list[Link]:
    """Those of the tokens that are known."""
    rows = connection.execute(select(match_links).where(match_links.c.token.in_(tokens)))
    return [Link(token, match_id, tuple(teams), host) for token, match_id, teams, host in rows]


def links_of(connection: Connection, match_id: str) -> list[Link]:
    tokens = connection.scalars(select(match_links.c.token).where(match_links.c.match_id == match_id))
    return find_links(connection, tokens.all())


def find_due(connection: Connection, now: float) -> Sequence[str]:
    return connection.scalars(select(match_progress.c.match_id).where(match_progress.c.due <= now)).all()


def is_due(connection: Connection, match_id: str) -> bool:
    return connection.scalar(select(match_progress.c.due).where(match_progress.c.match_id == match_id)) is not None


def find_archive(connection: Connection, match_id: str) -> Archive | None:
    columns = (match_archives.c[name] for name in Archive._fields)
    row = connection.execute(select(*columns).where(match_archives.c.match_id == match_id)).first()
    return None if row is None else Archive(*row)


# Built once, since every answer runs them.
_ADD_INPUTS = insert(match_inputs)
_ADVANCE = update(match_progress).where(
    match_progress.c.match_id == bindparam("id"), match_progress.c.step == bindparam("before")
)


def save_progress(connection: Connection, match_id: str, before: int, progress: Progress) -> None:
    """`before` is the step that the caller last saw."""
    values = {"step": progress.step, "progress": progress.model_dump_json(), "due": progress.due}
    if not connection.execute(_ADVANCE, {"id": match_id, "before": before, **values}).rowcount:
        find_progress(connection, match_id)  # which tells if it is gone
        raise StorageError("another server has changed this match; give each server a data folder of its own")


def add_inputs(connection: Connection, match_id: str, position: int, inputs: list[Input]) -> None:
    connection.execute(_ADD_INPUTS, {"match_id": match_id, "position": position, "inputs": inputs})


def drop_inputs(connection: Connection, match_id: str, position: int) -> None:
    """Takes back the change that began at a position, and any since."""
    columns = match_inputs.c
    connection.execute(delete(match_inputs).where(columns.match_id == match_id, columns.position >= position))


def save_archive(connection: Connection, match_id: str, archive: Archive) -> None:
    connection.execute(insert(match_archives).prefix_with("OR REPLACE"), {"match_id": match_id, **archive._asdict()})


def mark_filed(connection: Connection, match_id: str) -> None:
    """Nothing more is ever to be done for a finished match."""
    connection.execute(update(match_progress).where(match_progress.c.match_id == match_id).values(due=None))


def find_old(connection: Connection, before: float, *, unfinished: bool) -> dict[str, Progress]:
    """The matches that last changed before a time, oldest first. A league's are never among them."""
    columns = match_progress.c
    query = select(columns.match_id, columns.progress).where(columns.match_id.not_in(select(league_matches.c.match_id)))
    every = ((match_id, Progress.model_validate_json(text)) for match_id, text in connection.execute(query))
    old = [(match_id, each) for match_id, each in every if each.updated < before and (unfinished or each.standing.over)]
    return dict(sorted(old, key=lambda pair: pair[1].updated))


def remove_match(connection: Connection, match_id: str) -> None:
    """Its record, links and archive go with it."""
    connection.execute(delete(matches).where(matches.c.id == match_id))
