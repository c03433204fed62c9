"""The application: its routes, behind the guard."""

import mimetypes
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from housebowl import __version__
from housebowl.storage import Database
from housebowl.storage.hosting import OnFinished
from housebowl.web import leagues, live, pages, reference, routes
from housebowl.web.guards import Guard
from housebowl.web.lobby import Lobby
from housebowl.web.reading import Turns
from housebowl.web.refusals import explain_errors

# Windows takes these from the registry, which may say text/plain.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(
    data: Path | None = None,
    *,
    hosts: Sequence[str] = (),
    rules: Sequence[str] = (),
    on_finished: Sequence[OnFinished] = (),
) -> FastAPI:
    """`hosts` are the server's names. `rules` are the modules that the caller has loaded, for its workers to load."""
    database = Database(data)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with leagues.kept(app) as count_fixture:
            app.state.lobby = Lobby(database, rules, [count_fixture, *on_finished])
            async with app.state.lobby.running():
                yield
        database.close()

    app = FastAPI(
        title="housebowl",
        summary="Blood Bowl with your league's house rules",
        version=__version__,
        lifespan=lifespan,
        # FastAPI's own pages load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
    )
    app.state.database = database
    app.state.turns = Turns()
    for router in (routes.router, live.router, reference.router, pages.router, leagues.router):
        app.include_router(router)
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"), "static")
    explain_errors(app)
    app.add_middleware(Guard, hosts=hosts)
    return app
