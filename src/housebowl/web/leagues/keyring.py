"""The secret links that a browser has opened. They stay in cookies, so that no page's address holds one."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress

from fastapi import Request, Response

from housebowl.league import Desk, LeagueError, Leagues, NotFoundError
from housebowl.storage.matches import Link

HOME = "/leagues"
_PREFIX = "league-"
_BETWEEN = "."
_MOST_LINKS = 40  # to one league, which keeps its cookie under 4 kB
_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_MOST_REMEMBERED = 1_000
_SHORTEST_KEY = 16  # so that nobody can guess one, and be handed another's league


class Handouts:
    """The latest commissioners' links, by the keys of the forms that made them.

    A browser that missed the answer has no link to show when it sends the form again, so only the key can tell.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._made: OrderedDict[str, Desk] = OrderedDict()

    def once(self, key: str, make: Callable[[], Desk]) -> Desk:
        if not _SHORTEST_KEY <= len(key) <= 4 * _SHORTEST_KEY:
            raise LeagueError("the form has lost its key; send it again")
        with self._lock:
            if key not in self._made:
                self._made[key] = make()
                if len(self._made) > _MOST_REMEMBERED:
                    self._made.popitem(last=False)
            return self._made[key]


def hand_out(request: Request, key: str, make: Callable[[], Desk]) -> Desk:
    handouts: Handouts = request.app.state.handouts
    return handouts.once(key, make)


def leagues_of(request: Request) -> Leagues:
    leagues: Leagues = request.app.state.leagues
    return leagues


def code_of(desk: Desk) -> str:
    """The read-only token, which stands for the league in every address."""
    return str(desk.links().reader)


def home_of(desk: Desk) -> str:
    return f"{HOME}/{code_of(desk)}"


def home_of_match(request: Request, link: Link) -> str | None:
    """The way back from a fixture's match. Only a seat has it, since a spectator's link may go to anyone."""
    desk = leagues_of(request).of_match(link.match_id) if link.teams else None
    return home_of(desk) if desk else None


def known_codes(request: Request) -> list[str]:
    return [name.removeprefix(_PREFIX) for name in request.cookies if name.startswith(_PREFIX)]


def held(request: Request, code: str) -> list[Desk]:
    """A link that has been renewed, or that is to another league, counts for nothing."""
    desks = []
    for token in request.cookies.get(_PREFIX + code, "").split(_BETWEEN)[:_MOST_LINKS]:
        with suppress(NotFoundError):
            if token and code_of(desk := leagues_of(request).open(token)) == code:
                desks.append(desk)
    return desks


def keep(request: Request, response: Response, desks: Sequence[Desk]) -> None:
    """Adds links to one league to those that the browser has."""
    code = code_of(desks[0])
    every = sorted([*desks, *held(request, code)], key=lambda desk: desk.role != "commissioner")
    tokens = list(dict.fromkeys(desk.token for desk in every))[:_MOST_LINKS]
    secure = request.url.scheme == "https"
    response.set_cookie(_PREFIX + code, _BETWEEN.join(tokens), _SECONDS, path=HOME, secure=secure, httponly=True)


def forget(response: Response, code: str) -> None:
    response.delete_cookie(_PREFIX + code, HOME)
