"""Fixtures between bot teams. Each is hosted like any other match, so it can be watched, and the server plays it."""

import threading
from collections.abc import Iterator

from housebowl.core.errors import HousebowlError
from housebowl.league import Desk, Fixture, League
from housebowl.storage import StorageError
from housebowl.web.refusals import not_saved, words_of

_LOOK_SECONDS = 0.5


def between_bots(league: League, ahead: bool) -> Iterator[Fixture]:
    """Unless they may play `ahead`, a bot that has yet to meet a person plays none of its later fixtures."""
    held_up: set[int] = set()
    for fixture in league.unplayed():
        if all(league.teams[team].bot for team in fixture.teams) and held_up.isdisjoint(fixture.teams):
            yield fixture
        elif fixture.hosted or not ahead:
            held_up.update(fixture.teams)


class Run:
    """Starts a league's matches one after another, until none is left or it is stopped."""

    def __init__(self, desk: Desk, ahead: bool) -> None:
        self.ahead, self.fault = ahead, ""
        self._desk, self._stopped = desk, threading.Event()
        self._thread = threading.Thread(target=self._work, name="bot matches", daemon=True)
        self._thread.start()

    @property
    def going(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        """The match that is under way goes on."""
        self._stopped.set()
        self._thread.join()

    def _work(self) -> None:
        try:
            while fixtures := list(between_bots(self._desk.league, self.ahead)):
                if not any(fixture.hosted for fixture in fixtures):
                    self._desk.host(fixtures[0].id)
                if self._stopped.wait(_LOOK_SECONDS):
                    return
        except StorageError as error:
            self.fault = not_saved(error)
        except HousebowlError as error:
            self.fault = words_of(error)
