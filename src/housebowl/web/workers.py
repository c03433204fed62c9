"""Processes for slow work, which give way to the server and end when it does."""

import asyncio
import multiprocessing
import os
import signal
import threading
import traceback
import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar, TypeVarTuple, cast

from housebowl.core.errors import RunawayError
from housebowl.variants.plugins import load_rules

PATIENCE = 120.0  # seconds for one job
_MOST_A_LANE = 4
Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class WorkError(Exception):
    """A job raised, took too long, or lost its process."""


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def _work(pipe: Connection, rules: Sequence[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)
    for source in rules:
        load_rules(source)
    with suppress(EOFError, OSError):
        while True:
            job, arguments = pipe.recv()
            try:
                outcome = (True, job(*arguments))
            except RunawayError as error:
                outcome = (False, RunawayError(str(error)))
            except Exception:
                outcome = (False, WorkError(traceback.format_exc()))
            pipe.send(outcome)


class _Worker:
    """One process, and the thread that waits for it. Unlike a pool's, it can be chosen for a job, and stopped."""

    def __init__(self, rules: Sequence[str]) -> None:
        self.queue = ThreadPoolExecutor(1, "worker")
        self._rules = rules
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False

    def _pipe(self) -> Connection:
        if self._running is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(theirs, self._rules), daemon=True)
            process.start()
            theirs.close()
            self._running = process, ours
        return self._running[1]

    def run(self, job: object, arguments: object) -> object:
        """A process that has died is replaced, and the job is given one more try."""
        for _ in range(2):
            with suppress(EOFError, OSError):
                pipe = self._pipe()
                if self._closed:
                    break
                pipe.send((job, arguments))
                if not pipe.poll(PATIENCE):
                    self._stop()
                    raise WorkError(f"a job took more than {PATIENCE:g} s")
                done, result = pipe.recv()
                if not done:
                    raise result
                return result
            self._stop()
            if self._closed:
                break
        raise WorkError("the worker process has ended")

    def _stop(self) -> None:
        if self._running is not None:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            pipe.close()

    def close(self) -> None:
        self._closed = True
        if running := self._running:
            running[0].kill()
        self.queue.shutdown(cancel_futures=True)
        self._stop()


class Workers:
    """Each lane has its own processes, so a slow kind of job never queues before a quick one. They start on demand."""

    def __init__(self, rules: Sequence[str]) -> None:
        self._rules = tuple(rules)
        self._width = min(max((os.cpu_count() or 1) - 1, 1), _MOST_A_LANE)
        self._workers: dict[tuple[str, int], _Worker] = {}

    async def run(self, lane: str, key: str, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Jobs with the same lane and key go to the same process."""
        place = lane, zlib.crc32(key.encode()) % self._width
        if place not in self._workers:
            self._workers[place] = _Worker(self._rules)
        worker = self._workers[place]
        return cast(Result, await asyncio.get_running_loop().run_in_executor(worker.queue, worker.run, job, arguments))

    def close(self) -> None:
        for worker in self._workers.values():
            worker.close()
