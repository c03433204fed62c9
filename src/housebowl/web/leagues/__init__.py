"""Leagues in the browser: pages with ordinary forms."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from fastapi import APIRouter, FastAPI

from housebowl.league import Leagues
from housebowl.storage.hosting import OnFinished
from housebowl.web.leagues import downloads, fixtures, founding, keyring, links, office, reading, teams

_MOST_READ_AHEAD = 16

router = APIRouter(include_in_schema=False)
# Founding comes first, since `new` would pass for a league's code.
for _part in (founding, reading, links, fixtures, teams, office, downloads):
    router.include_router(_part.router)


@contextmanager
def kept(app: FastAPI) -> Iterator[OnFinished]:
    """Gives the app its leagues for as long as it runs. What it yields makes a hosted fixture count."""
    leagues = app.state.leagues = Leagues(app.state.database)
    app.state.handouts, app.state.bot_runs = keyring.Handouts(), {}
    app.state.loop = asyncio.get_running_loop()
    # A large league takes seconds to read the first time. One that cannot be read says so on its own pages.
    reader = ThreadPoolExecutor(1, "leagues")
    for name in leagues.names()[:_MOST_READ_AHEAD]:
        reader.submit(lambda name: leagues.named(name).league.rules, name)
    yield leagues.on_finished
    reader.shutdown(cancel_futures=True)
    for run in app.state.bot_runs.values():
        run.stop()
