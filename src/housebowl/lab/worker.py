"""The process that plays matches. It reads a job and then fixtures from its input, and writes what came of each."""

import os
import pickle
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

from housebowl.bots import Bot
from housebowl.bots.playing import make_bots, play_bots, seat_names
from housebowl.core.errors import HousebowlError
from housebowl.lab.counting import counted
from housebowl.lab.job import Job, Source
from housebowl.lab.results import Result, result
from housebowl.match.match import Match
from housebowl.variants import plugins

_PULSES = 4  # within the job's patience


def send(stream: IO[bytes], message: object) -> None:
    stream.write(pickle.dumps(message))
    stream.flush()


class _Watch:
    """Stands in for all of a match's bots, to show that the match is alive, and to stop it if it never ends."""

    def __init__(self, job: Job, bots: dict[str, Bot], pulse: Callable[[], None]) -> None:
        self._job = job
        self._bots = bots
        self._pulse = pulse
        self._answers = 0
        self._due = time.monotonic() + job.patience / _PULSES

    def choose(self, match: Match) -> str:
        self._answers += 1
        if self._answers > self._job.most_answers:
            raise HousebowlError(f"it had not ended after {self._job.most_answers:,} decisions")
        if time.monotonic() > self._due:
            self._due = time.monotonic() + self._job.patience / _PULSES
            self._pulse()
        question = match.question
        assert question is not None
        return self._bots[question.team].choose(match)


class _Ground:
    """A job with its files unpacked, and its plug-ins loaded."""

    def __init__(self, job: Job, folder: Path) -> None:
        self._job = job
        self._folder = folder
        self._paths: dict[Source, str] = {}
        for plugin in job.plugins:
            plugins.load_rules(self._unpacked(plugin))
        self._teams = [self._unpacked(entrant.team) for entrant in job.entrants]
        self._bots = [self._bot(entrant.bot) for entrant in job.entrants]

    def _unpacked(self, source: Source) -> str:
        if source.file and source not in self._paths:
            path = self._folder / str(len(self._paths)) / source.file
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(source.text)
            self._paths[source] = str(path)
        return self._paths.get(source, source.name)

    def _bot(self, source: Source) -> str:
        return f"{self._unpacked(source)}:{source.name.rpartition(':')[2]}" if source.file else source.name

    def _explain(self, error: BaseException) -> str:
        """With the user's names for his files, so that it reads the same from every worker."""
        known = error if isinstance(error, HousebowlError) else plugins.blame(error)
        words = str(known) if known else f"{type(error).__name__}: {error}"
        for source, path in self._paths.items():
            words = words.replace(path, source.file)
        return words

    def play(self, number: int, house_index: int, pulse: Callable[[], None]) -> Result | str:
        job, start = self._job, time.process_time()
        house, fixture = job.houses[house_index], job.fixture(number)
        try:
            teams = [self._teams[entrant] for entrant in fixture.entrants]
            match = counted(Match(house.name, teams, fixture.seed, options=house.options, files=house.files))
            names = seat_names(match, [self._bots[entrant] for entrant in fixture.entrants])
            play_bots(match, dict.fromkeys(names, _Watch(job, make_bots(names, fixture.seed), pulse)))
            return result(job, fixture, match._game, time.process_time() - start)
        except (Exception, SystemExit) as error:
            return self._explain(error)


def relay(stream: IO[bytes], inbox: queue.SimpleQueue[Any], closed: Callable[[], object]) -> None:
    """Passes messages on from a thread of its own, and tells when the other end has gone."""

    def listen() -> None:
        try:
            with stream:
                while True:
                    inbox.put(pickle.load(stream))
        except (EOFError, OSError, pickle.UnpicklingError):
            closed()

    threading.Thread(target=listen, daemon=True).start()


def serve() -> None:
    """Says True when it is ready, and None now and then during a match."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes are moved aside, out of the way of a bot that prints or reads.
    orders, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    relay(orders, inbox, lambda: os._exit(0))
    try:
        ground = _Ground(*inbox.get())
    except HousebowlError as error:
        send(answers, str(error))
        return
    send(answers, True)
    while True:
        number, house = inbox.get()
        send(answers, ground.play(number, house, lambda: send(answers, None)))
