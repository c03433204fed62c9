"""Keeps one worker process going, whatever a match does to it."""

import os
import queue
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from housebowl.core.errors import HousebowlError
from housebowl.lab.job import Job
from housebowl.lab.results import Result
from housebowl.lab.tally import Played
from housebowl.lab.worker import relay, send

# A plain subprocess, since the workers of a cluster may not use multiprocessing.
_COMMAND = [sys.executable, "-P", "-c", "from housebowl.lab.worker import serve; serve()"]
_START_SECONDS = 300
_GRACE_SECONDS = 0.5
_TRIES = 2


class _GoneError(Exception):
    pass


class Steward:
    """One thread plays through it. Any thread may close it."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self._folder = tempfile.TemporaryDirectory(prefix="housebowl-", ignore_cleanup_errors=True)
        self._process: subprocess.Popen[bytes] | None = None
        self._inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._closed = False

    def play(self, number: int) -> Played:
        return number, [self._match(number, house) for house in range(len(self.job.houses))]

    def _match(self, number: int, house: int) -> Result | str:
        """A match whose process dies is tried again, since the fault may not be its own."""
        for _ in range(_TRIES):
            try:
                if self._process is None:
                    self._start()
                outcome: Result | str = self._ask((number, house), self.job.patience)
            except _GoneError:
                self._stop()
            except queue.Empty:
                self._stop()
                return f"it was stopped after {self.job.patience:g} s with no decision; --patience allows more"
            else:
                return outcome
        return "its process died, and died again when it was tried once more"

    def _start(self) -> None:
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        pipe = subprocess.PIPE
        with self._lock:
            if self._closed:
                raise _GoneError
            # In its own session it does not hear the terminal's Ctrl-C, which is for the run as a whole.
            process = subprocess.Popen(_COMMAND, stdin=pipe, stdout=pipe, env=environment, start_new_session=True)
            self._process = process
        assert process.stdout is not None
        inbox = self._inbox = queue.SimpleQueue()
        relay(process.stdout, inbox, lambda: inbox.put(_GoneError))
        ready = self._ask((self.job, Path(self._folder.name)), _START_SECONDS)
        if ready is not True:
            self._stop()
            raise HousebowlError(f"a worker cannot start: {ready}")

    def _ask(self, message: object, patience: float) -> Any:
        process = self._process
        if process is None or process.stdin is None:
            raise _GoneError
        try:
            send(process.stdin, message)
        except (OSError, ValueError):
            raise _GoneError from None
        while (answer := self._hear(patience)) is None:
            pass
        if answer is _GoneError:
            raise _GoneError
        return answer

    def _hear(self, patience: float) -> Any:
        try:
            return self._inbox.get(timeout=patience)
        except queue.Empty:
            # It may be this process that was held up, as by Ctrl-Z, with the answer already on its way.
            return self._inbox.get(timeout=_GRACE_SECONDS)

    def _stop(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process is not None and process.stdin is not None:
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()

    def close(self) -> None:
        self._closed = True
        self._stop()
        self._folder.cleanup()
