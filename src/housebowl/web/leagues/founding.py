"""The way in: this browser's leagues, a new or restored one, and the secret links."""

from collections.abc import Callable
from contextlib import suppress

from fastapi import APIRouter, Request, Response

from housebowl.core.errors import HousebowlError
from housebowl.league import Desk, LeagueError, NotFoundError, Settings
from housebowl.web.leagues import keyring
from housebowl.web.leagues.entrants import bot_entrants
from housebowl.web.leagues.forms import Posted, Typed
from housebowl.web.leagues.serving import Context, guarded, shown
from housebowl.web.leagues.settings_form import settings_context, typed_settings
from housebowl.web.leagues.visits import Visit, go_to

router = APIRouter()


def _admit(request: Request, desk: Desk, page: str) -> Response:
    response = go_to(keyring.home_of(desk) + page)
    keyring.keep(request, response, [desk])
    return response


def _found(request: Request, form: Typed, make: Callable[[], Desk]) -> Response:
    return _admit(request, keyring.hand_out(request, form.text("key"), make), "/links?new=1")


def _index(request: Request) -> Context:
    visits = []
    for code in keyring.known_codes(request):
        with suppress(NotFoundError):
            visits.append(Visit(request, code))
    return {"visits": sorted(visits, key=lambda visit: -visit.league.entries[-1].at)}


@router.get(keyring.HOME)
@router.get(f"{keyring.HOME}/restore")
def index(request: Request) -> Response:
    return shown(request, "index.html", _index(request))


@router.post(f"{keyring.HOME}/restore")
def restore(request: Request, form: Posted) -> Response:
    def make() -> Desk:
        if not (text := form.upload("league")):
            raise LeagueError("there is nothing to restore; choose a league's file")
        return keyring.leagues_of(request).restore(text, form.text("name") or None)

    try:
        return _found(request, form, make)
    except HousebowlError as error:
        return shown(request, "index.html", _index(request), form, error)


@router.get(f"{keyring.HOME}/new")
def new(request: Request) -> Response:
    return shown(request, "new.html", settings_context(Settings()))


@router.post(f"{keyring.HOME}/new")
def create(request: Request, form: Posted) -> Response:
    def make() -> Desk:
        settings = typed_settings(form)
        bots = bot_entrants(settings.rules, form.number("bots", "the number of bot teams") or 0)
        return keyring.leagues_of(request).create(form.text("name"), settings, bots)

    try:
        return _found(request, form, make)
    except HousebowlError as error:
        return shown(request, "new.html", settings_context(Settings()), form, error)


@router.get(f"{keyring.HOME}/key/{{token}}")
def open_link(request: Request, token: str) -> Response:
    """Gives the browser the link's powers, and moves on to an address that anyone may be shown."""

    def admit() -> Response:
        desk = keyring.leagues_of(request).open(token)
        return _admit(request, desk, "/join" if desk.role == "invited" else "")

    return guarded(request, admit)
