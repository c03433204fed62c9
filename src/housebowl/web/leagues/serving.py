"""How a page is served. Its forms post to its own address, and one that is refused comes back as it was typed."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from fastapi import APIRouter, Request, Response

from housebowl.core.errors import HousebowlError
from housebowl.core.names import title
from housebowl.core.sheets import THOUSAND, money
from housebowl.league import LeagueError, NotAllowedError, NotFoundError, StaleError
from housebowl.storage import StorageError
from housebowl.web.leagues import keyring
from housebowl.web.leagues.forms import Posted, Typed
from housebowl.web.leagues.visits import Visit
from housebowl.web.refusals import not_saved, words_of
from housebowl.web.templating import render

Context = Mapping[str, object]
Item = TypeVar("Item")
_STATUSES = ((NotAllowedError, 403), (NotFoundError, 404), (StaleError, 409))
_HELPERS = {"money": money, "titled": title, "THOUSAND": THOUSAND, "new_key": lambda: secrets.token_urlsafe(16)}


class Leaf(Generic[Item]):
    """One page of a long list. A number out of range gives the nearest."""

    def __init__(self, items: Sequence[Item], number: int | None, size: int) -> None:
        self.last = max(-(-len(items) // size), 1)
        self.number = min(max(number or 1, 1), self.last)
        self.skipped = (self.number - 1) * size
        self.rows = items[self.skipped : self.skipped + size]


def _status_of(error: HousebowlError) -> int:
    return next((status for kind, status in _STATUSES if isinstance(error, kind)), 422)


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "?")) else ".")


def shown(
    request: Request, template: str, context: Context, form: Typed | None = None, error: HousebowlError | None = None
) -> Response:
    if isinstance(error, StorageError):
        status, refusal = 503, sentence(not_saved(error))
    else:
        status, refusal = (_status_of(error), sentence(words_of(error))) if error else (200, "")
    return render(request, f"league/{template}", status, typed=form or Typed(), refusal=refusal, **_HELPERS, **context)


def draw(visit: Visit, template: str, context: Context, error: HousebowlError | None = None) -> Response:
    whole = {"visit": visit, "league": visit.league, "home": visit.home, **context}
    return shown(visit.request, template, whole, visit.form, error)


def guarded(request: Request, answer: Callable[[], Response]) -> Response:
    """A page that cannot be shown at all gives the site's error page."""
    try:
        return answer()
    except LeagueError as error:
        return render(request, "error.html", _status_of(error), status=_status_of(error), words=str(error))


def route(router: APIRouter, path: str, answer: Callable[[Visit], Response]) -> None:
    @router.get(f"{keyring.HOME}/{{code}}{path}")
    def get(request: Request, code: str) -> Response:
        return guarded(request, lambda: answer(Visit(request, code)))


def page(
    router: APIRouter, path: str, template: str, show: Callable[[Visit], Context], *acts: Callable[[Visit], Response]
) -> None:
    """A form names its act by the name of the function."""
    by_name = {act.__name__: act for act in acts}

    def perform(request: Request, code: str, form: Typed) -> Response:
        visit = Visit(request, code, form)
        try:
            if form.text("act") not in by_name:
                raise LeagueError("this page has no such form; load it again")
            return by_name[form.text("act")](visit)
        except HousebowlError as error:
            now = Visit(request, code, form)
            return draw(now, template, show(now), error)

    def post(request: Request, code: str, form: Posted) -> Response:
        return guarded(request, lambda: perform(request, code, form))

    route(router, path, lambda visit: draw(visit, template, show(visit)))
    if acts:
        router.post(f"{keyring.HOME}/{{code}}{path}")(post)
