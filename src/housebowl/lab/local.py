"""Plays a job on this machine's cores."""

import itertools
import os
import queue
import threading
from collections.abc import Generator

from housebowl.lab.job import Job
from housebowl.lab.steward import Steward
from housebowl.lab.tally import Played

BREATH = 0.1  # seconds


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_here(job: Job, jobs: int) -> Generator[list[Played]]:
    """Gives fixtures as they finish, and an empty list at each breath without one, so that the caller can stop."""
    stewards = [Steward(job) for _ in range(min(jobs, job.matches))]
    numbers = itertools.count()
    finished: queue.SimpleQueue[Played | Exception] = queue.SimpleQueue()
    # Workers that are faster than the caller wait for him, so that results never pile up.
    room = threading.Semaphore(4 * len(stewards))
    stopped = threading.Event()

    def work(steward: Steward) -> None:
        try:
            while room.acquire() and not stopped.is_set() and (number := next(numbers)) < job.matches:
                finished.put(steward.play(number))
        except Exception as error:
            finished.put(error)

    try:
        for steward in stewards:
            threading.Thread(target=work, args=(steward,), daemon=True).start()
        left = job.matches
        while left:
            try:
                played = finished.get(timeout=BREATH)
            except queue.Empty:
                yield []
                continue
            if isinstance(played, Exception):
                raise played
            room.release()
            left -= 1
            yield [played]
    finally:
        stopped.set()
        room.release(len(stewards))
        for steward in stewards:
            steward.close()
