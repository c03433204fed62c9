"""Plays a job on Dask distributed. Each thread of each worker has a process of its own, as a core has here."""

import logging
import queue
import threading
import uuid
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from typing import Any

from housebowl import __version__
from housebowl.core.errors import HousebowlError, RulesError
from housebowl.lab.job import Job
from housebowl.lab.local import BREATH
from housebowl.lab.steward import Steward
from housebowl.lab.tally import Played

try:
    import distributed
except ImportError:
    raise RulesError("--cluster", "Dask is not installed", "run pip install 'housebowl[cluster]'") from None

_CONNECT_SECONDS = 10
_IDLE_SECONDS = 10
_LARGEST_BATCH = 16
_BATCHES_A_THREAD = 3  # in flight
_BREATHS_A_CENSUS = 20

# On a worker: the stewards that wait for another batch, each with its run and the timer that will dismiss it.
_idle: dict[Steward, tuple[str, threading.Timer]] = {}
_idle_lock = threading.Lock()


def _dismiss(steward: Steward) -> None:
    with _idle_lock:
        waiting = _idle.pop(steward, None)
    if waiting:
        steward.close()


@contextmanager
def _steward(run: str, job: Job) -> Iterator[Steward]:
    """Nobody tells a worker that a run is over, since the client may be killed. An idle process ends by itself."""
    with _idle_lock:
        steward = next((each for each, (own, _) in _idle.items() if own == run), None)
        if steward is not None:
            _idle.pop(steward)[1].cancel()
    steward = steward or Steward(job)
    try:
        yield steward
    finally:
        timer = threading.Timer(_IDLE_SECONDS, _dismiss, [steward])
        timer.daemon = True
        with _idle_lock:
            _idle[steward] = run, timer
        timer.start()


def _play_batch(version: str, run: str, job: Job, numbers: range) -> list[Played]:
    if version != __version__:
        raise HousebowlError(f"a worker has housebowl {__version__}, not {version}; install the same on every machine")
    with _steward(run, job) as steward:
        return [steward.play(number) for number in numbers]


def _connect(address: str) -> Any:
    # Dask would log tracebacks for what is told here in a line.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    client: Any = distributed.Client
    try:
        return client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        mend = "start a scheduler with `dask scheduler`, and give its address, as in tcp://127.0.0.1:8786"
        raise RulesError(f"cluster {address}", f"cannot connect ({error})", mend) from None


def _batches(client: Any, job: Job) -> Generator[list[Played]]:
    run = uuid.uuid4().hex
    flying: dict[Any, range] = {}
    landed: queue.SimpleQueue[Any] = queue.SimpleQueue()
    sent = breaths = threads = 0

    def submit(numbers: range) -> None:
        future = client.submit(_play_batch, __version__, run, job, numbers, pure=False)
        flying[future] = numbers
        future.add_done_callback(landed.put)

    while flying or sent < job.matches:
        if client.status != "running":
            raise ConnectionError
        if breaths % _BREATHS_A_CENSUS == 0:
            threads = max(sum(client.nthreads().values()), 1)
        breaths += 1
        while sent < job.matches and len(flying) < threads * _BATCHES_A_THREAD:
            # Small at first, so that there is soon something to show, and at the end, so that all finish together.
            size = min(min(sent, job.matches - sent) // (4 * threads) + 1, _LARGEST_BATCH)
            submit(range(sent, sent + size))
            sent += size
        played: list[Played] = []
        with suppress(queue.Empty):
            future = landed.get(timeout=BREATH)
            numbers = flying.pop(future)
            try:
                played = future.result(timeout=_CONNECT_SECONDS)
            except (distributed.KilledWorker, TimeoutError):
                # A match cannot kill a Dask worker, as it has its own process. So the batch was only unlucky.
                submit(numbers)
        yield played


def play_on_cluster(job: Job, address: str, tell: Callable[[str], None]) -> Generator[list[Played]]:
    """As `play_here`. It waits for workers if there are none."""
    client = _connect(address)
    try:
        if not client.nthreads():
            tell(f"the cluster has no workers yet; waiting for `dask worker {address}`")
        yield from _batches(client, job)
    except HousebowlError:
        raise
    except (CancelledError, OSError):
        raise RulesError(f"cluster {address}", "the scheduler has gone", "start it, and run again") from None
    except Exception as error:
        mend = f"check that the scheduler and every worker have housebowl {__version__}"
        raise RulesError(f"cluster {address}", f"{type(error).__name__}: {error}", mend) from None
    finally:
        with suppress(Exception):
            client.close(timeout=_CONNECT_SECONDS)
