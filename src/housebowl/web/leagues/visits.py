"""One request to a league, with the powers of every link to it that the browser has."""

from collections.abc import Iterable
from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from housebowl.league import Desk, Entry, Fixture, LeagueError, NotAllowedError, NotFoundError, Team
from housebowl.web.leagues import keyring
from housebowl.web.leagues.forms import Typed, whole

_WEAKEST_FIRST = ("reader", "invited", "coach", "commissioner")
_LONGEST_KEY = 40


def go_to(url: str) -> Response:
    return RedirectResponse(url, 303)


class Visit:
    def __init__(self, request: Request, code: str, form: Typed | None = None) -> None:
        self.request, self.code, self.form = request, code, form or Typed()
        reader = keyring.leagues_of(request).open(code)
        if reader.role != "reader":
            raise NotFoundError("there is no league at this address; open the link as it was sent to you")
        self.desks = sorted([reader, *keyring.held(request, code)], key=lambda desk: _WEAKEST_FIRST.index(desk.role))
        self.league = reader.league
        self.home = f"{keyring.HOME}/{code}"
        self.own = {desk.team: desk for desk in self.desks if desk.team is not None}
        self.is_commissioner = self.desks[-1].role == "commissioner"
        self.is_invited = self.is_commissioner or any(desk.role == "invited" for desk in self.desks)

    # Powers. The desk is what refuses; a page only leaves out what would be refused.

    def may_coach(self, *teams: int) -> bool:
        return self.is_commissioner or any(team in self.own for team in teams)

    @property
    def may_join(self) -> bool:
        return self.is_invited and (self.is_open or not self.league.season or self.league.champion is not None)

    @property
    def is_open(self) -> bool:
        """Whether coaches now arrange their own matches."""
        season = self.league.current
        return season.number > 0 and season.kind == "open" and not season.closed

    def desk(self, teams: Iterable[int] = ()) -> Desk:
        """That of a coach of one of the teams, so that the history names him, or else the strongest."""
        return next((self.own[team] for team in teams if team in self.own), self.desks[-1])

    @property
    def key(self) -> str:
        """The form's own, by which a second submit does nothing."""
        key = self.form.text("key")
        if not 0 < len(key) <= _LONGEST_KEY:
            raise LeagueError("the form has lost its key; send it again")
        return key

    def once(self, *teams: int) -> Desk:
        return self.desk(teams).once(self.key)

    def inviting(self) -> Desk:
        if not self.is_invited:
            raise NotAllowedError("joining needs the invitation link; ask the commissioner for it")
        return next(desk for desk in reversed(self.desks) if desk.role in ("commissioner", "invited"))

    def require(self, allowed: bool, who: str) -> None:
        if not allowed:
            raise NotAllowedError(f"this page is for {who}; if that is you, open your own link in this browser first")

    # What the address names

    def _named(self, what: str) -> int:
        try:
            return whole(self.request.path_params[what], what)
        except LeagueError:
            raise NotFoundError(f"{self.league.name} has no such {what}") from None

    @property
    def team(self) -> Team:
        return self.league.find_team(self._named("team"))

    @property
    def fixture(self) -> Fixture:
        return self.league.find_fixture(self._named("fixture"))

    def asked(self, name: str) -> int | None:
        """A number in the query. Anything else there is passed over."""
        text = self.request.query_params.get(name, "")
        return int(text) if text.isascii() and text.isdecimal() and len(text) < 10 else None

    def here(self, **changes: object) -> str:
        """This page's address, with a changed query."""
        query = {name: value for name, value in self.request.query_params.items() if name != "done"} | changes
        return f"{self.request.url.path}?{urlencode(query)}"

    # After an action

    def done(self, entry: Entry | None, page: str | None = None) -> Response:
        """Goes to a page of the league, or back to this one, which tells what was entered, or that nothing was."""
        path = self.request.url.path if page is None else self.home + page
        if entry is None:
            return go_to(path)
        return go_to(f"{path}?done={entry.number if entry.number > len(self.league.entries) else 0}")

    @property
    def news(self) -> Entry | None:
        number = self.asked("done") or 0
        return self.league.entries[number - 1] if 0 < number <= len(self.league.entries) else None
