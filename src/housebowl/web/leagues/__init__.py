"""Leagues in the browser: pages with ordinary forms."""

from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import APIRouter, FastAPI

from housebowl.league import Leagues
from housebowl.storage.hosting import OnFinished
from housebowl.web.leagues import downloads, fixtures, founding, office, reading, teams

router = APIRouter(include_in_schema=False)
# Founding comes first, since `new` would pass for a league's code.
for _part in (founding, reading, fixtures, teams, office, downloads):
    router.include_router(_part.router)


@contextmanager
def kept(app: FastAPI) -> Iterator[OnFinished]:
    """Gives the app its leagues for as long as it runs. What it yields makes a hosted fixture count."""
    app.state.leagues, app.state.foundings = Leagues(app.state.database), founding.Foundings()
    app.state.bot_runs = {}
    yield app.state.leagues.on_finished
    for run in app.state.bot_runs.values():
        run.stop()
