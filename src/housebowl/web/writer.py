"""Commits on a thread of its own. Changes that arrive while the disk is busy share the next commit."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue

from sqlalchemy import Connection

from housebowl.storage import Database

Work = Callable[[Connection], None]
_Job = tuple[Work, Future[None]]


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._jobs: SimpleQueue[_Job] = SimpleQueue()
        self._thread = ThreadPoolExecutor(1, "writer")

    async def write(self, work: Work) -> None:
        """Returns once the work is on the disk."""
        done: Future[None] = Future()
        done.set_running_or_notify_cancel()
        self._jobs.put((work, done))
        self._thread.submit(self._drain)
        await asyncio.wrap_future(done)

    def _drain(self) -> None:
        if jobs := [self._jobs.get() for _ in range(self._jobs.qsize())]:
            self._commit(jobs)

    def _commit(self, jobs: Sequence[_Job]) -> None:
        try:
            with self._database.writing() as connection:
                for work, _ in jobs:
                    work(connection)
        except Exception as error:
            if len(jobs) == 1:
                jobs[0][1].set_exception(error)
                return
            # One match's failure must not be another's.
            for job in jobs:
                self._commit([job])
        else:
            for _, done in jobs:
                done.set_result(None)

    def close(self) -> None:
        self._thread.shutdown()
