"""The referee's check of a log takes seconds, so it runs in another process."""

import asyncio
from functools import cache
from pathlib import Path

from fastapi import Request

from housebowl.core.errors import HousebowlError
from housebowl.league import Desk, LeagueError, Leagues
from housebowl.storage import Database, StorageError
from housebowl.web.pages.working import in_worker
from housebowl.web.refusals import words_of


@cache
def _leagues(folder: Path) -> Leagues:
    return Leagues(Database(folder))


def _enter(folder: Path, token: str, key: str, fixture: int, text: str) -> int | StorageError | str:
    try:
        return _leagues(folder).open(token).once(key).upload(fixture, text).number
    except StorageError as error:
        return error
    except HousebowlError as error:
        return words_of(error)


def enter_log(request: Request, desk: Desk, key: str, fixture: int, text: str) -> int:
    """Gives the number of the entry."""
    folder: Path = request.app.state.database.path.parent
    check = in_worker(request, _enter, folder, desk.token, key, fixture, text)
    outcome = asyncio.run_coroutine_threadsafe(check, request.app.state.loop).result()
    if isinstance(outcome, StorageError):
        raise outcome
    if isinstance(outcome, str):
        raise LeagueError(outcome)
    return outcome
