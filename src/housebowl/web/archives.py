"""Keeps what shows a match without the referee, for the day when a rule that it was played under has changed."""

import gzip

from housebowl.core.record import Input
from housebowl.match.hosted import log_with_key
from housebowl.match.match import Match
from housebowl.match.revival import revive
from housebowl.storage.matches import Archive, Stored
from housebowl.web import presenting
from housebowl.web.refusals import as_json


def log_of(match: Match, viewer: str | None, dice_key: str) -> str:
    """The log as a seat may see it. Once the match is over it is whole, and has the key to its dice."""
    return log_with_key(match, dice_key) if match.over else match.log(viewer, spectator=True)


def _packed(data: object) -> bytes:
    return gzip.compress(as_json(data), 6)


def archive_of(stored: Stored, match: Match, story: presenting.Story | None = None) -> Archive:
    """As a spectator sees it."""
    shown = _packed(presenting.present(match, None, False, 0, story))
    frames = _packed(presenting.frames(match)) if match.over else None
    return Archive(match.over, log_of(match, None, stored.dice_key), shown, frames)


def archive_from(stored: Stored, inputs: list[Input]) -> Archive:
    """For a worker process."""
    return archive_of(stored, revive(stored.header, inputs, None))
