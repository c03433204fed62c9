"""A league's slow work, in other processes: the referee's check of a log, and matches between bots."""

import asyncio
from functools import cache
from pathlib import Path

from anyio import from_thread
from fastapi import Request

from housebowl.core.errors import HousebowlError
from housebowl.league import Desk, Fixture, League, LeagueError, Leagues, simulate
from housebowl.storage import Database
from housebowl.web.pages.working import in_worker
from housebowl.web.refusals import logger, words_of
from housebowl.web.workers import WorkError, Workers


@cache
def _leagues(folder: Path) -> Leagues:
    return Leagues(Database(folder))


def _folder(request: Request) -> Path:
    database: Database = request.app.state.database
    return database.path.parent


def _upload(folder: Path, token: str, key: str, fixture: int, text: str) -> int | str:
    try:
        return _leagues(folder).open(token).once(key).upload(fixture, text).number
    except HousebowlError as error:
        return words_of(error)


def upload(request: Request, desk: Desk, key: str, fixture: int, text: str) -> int:
    """Gives the number of the entry."""
    outcome = from_thread.run(in_worker, request, _upload, _folder(request), desk.token, key, fixture, text)
    if isinstance(outcome, str):
        raise LeagueError(outcome)
    return outcome


def bots_fixtures(league: League) -> list[Fixture]:
    return [
        each for each in league.unplayed() if not each.hosted and all(league.teams[team].bot for team in each.teams)
    ]


def _play_one(folder: Path, token: str) -> bool | str:
    """Whether there was a fixture to play, or else why it could not be."""
    try:
        return next(simulate(_leagues(folder).open(token), only_bots=True), None) is not None
    except HousebowlError as error:
        return words_of(error)


class Errands:
    """The leagues whose bots are playing, by the commissioner's token. Each result is stored as it comes."""

    def __init__(self) -> None:
        self.faults: dict[str, str] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def is_playing(self, desk: Desk) -> bool:
        task = self._tasks.get(desk.token)
        return task is not None and not task.done()

    def play(self, request: Request, desk: Desk) -> None:
        def begin() -> None:
            if not self.is_playing(desk):
                self.faults.pop(desk.token, None)
                work = self._play(request.app.state.lobby.workers, _folder(request), desk.token)
                self._tasks[desk.token] = asyncio.create_task(work)

        from_thread.run_sync(begin)

    def stop(self, desk: Desk) -> None:
        """The match that is under way is finished first."""
        if task := self._tasks.pop(desk.token, None):
            from_thread.run_sync(task.cancel)

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _play(self, workers: Workers, folder: Path, token: str) -> None:
        try:
            while (outcome := await workers.run("leagues", token, _play_one, folder, token)) is True:
                pass
        except WorkError as error:
            logger.error("%s", error)
            outcome = "a match could not be finished; the server's log has the details"
        if isinstance(outcome, str):
            self.faults[token] = outcome
