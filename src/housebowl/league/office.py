"""Founding leagues, and finding them by link or by name."""

import secrets
from collections.abc import Sequence

from sqlalchemy import Connection

from housebowl.core.errors import suggestion
from housebowl.league import hosting
from housebowl.league.archive import read_archive
from housebowl.league.desk import COMMISSIONER, INVITED, READER, Desk
from housebowl.league.draft import Draft
from housebowl.league.entrants import Entrant, check_room, enter
from housebowl.league.errors import LeagueError, NotFoundError, line_of_text
from housebowl.league.journal import Heading, Journal
from housebowl.league.seasons import check_size
from housebowl.league.seasons import start as start_season
from housebowl.league.settings import Settings, read_settings, write_settings
from housebowl.match.match import Match
from housebowl.storage import Database
from housebowl.storage import leagues as rows

_SEED_BYTES = 16


def _add_league(connection: Connection, name: str, seed: str) -> rows.LeagueRow:
    name = line_of_text(name, "the league's name", needed=True)
    if any(row.name.casefold() == name.casefold() for row in rows.all_leagues(connection)):
        raise LeagueError(f"there is already a league called {name}; choose another name")
    return rows.add_league(connection, name, seed)


class Leagues:
    """Keep one for each process, since it holds the folds. Threads may share it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._journal = Journal(database)

    def create(
        self,
        name: str,
        settings: Settings,
        entrants: Sequence[Entrant] = (),
        seed: int | None = None,
        *,
        start: bool = False,
    ) -> Desk:
        """With `start`, the first season is drawn too, or else nothing is kept."""
        checked = read_settings(write_settings(settings))
        check_room(len(entrants))
        if start:
            check_size(checked, len(entrants))

        def found(draft: Draft, _: Connection) -> str:
            draft.add(settings=checked)
            for entrant in entrants:
                enter(draft, entrant, may_be_developed=True)
            return f"{draft.league.name} is founded. {start_season(draft) if start else ''}".strip()

        with self._database.writing() as connection:
            row = _add_league(connection, name, secrets.token_hex(_SEED_BYTES) if seed is None else str(seed))
            link, *_ = [rows.add_link(connection, row.id, role) for role in (COMMISSIONER, INVITED, READER)]
            self._journal.enter(connection, row.id, Heading(COMMISSIONER.capitalize(), "founding"), found)
        return Desk(self._journal, link)

    def restore(self, text: str, name: str | None = None) -> Desk:
        """The old links work again, unless this database already has them."""
        archive = read_archive(text)
        with self._database.writing() as connection:
            row = _add_league(connection, name or archive.name, archive.seed)
            entries = [rows.EntryRow(at, kept.key, kept.body, kept.log) for at, kept in enumerate(archive.entries, 1)]
            rows.add_entries(connection, row.id, entries)
            taken = any(rows.find_link(connection, link.token) for link in archive.links)
            for link in archive.links:
                rows.add_link(connection, row.id, link.role, link.team, "" if taken else link.token)
            # This folds entries that are not yet committed, but under an id that dies with them.
            heading = Heading("Referee", "restoring")
            self._journal.enter(connection, row.id, heading, lambda draft, _: hosting.leave_behind(draft))
        return self.named(row.name)

    def open(self, token: str) -> Desk:
        with self._database.reading() as connection:
            link = rows.find_link(connection, token) if token.isascii() else None
        if link is None:
            raise NotFoundError("no league has this link; check that you have all of it, or ask if it has been renewed")
        return Desk(self._journal, link)

    def names(self) -> list[str]:
        with self._database.reading() as connection:
            return [row.name for row in rows.all_leagues(connection)]

    def named(self, name: str) -> Desk:
        """The commissioner's, for whoever holds the data folder itself."""
        with self._database.reading() as connection:
            known = rows.all_leagues(connection)
            for row in known:
                if row.name.casefold() == " ".join(name.split()).casefold():
                    links = rows.links_of(connection, row.id)
                    return Desk(self._journal, next(link for link in links if link.role == COMMISSIONER))
        mend = suggestion(name, [row.name for row in known]) if known else "start one with housebowl league new"
        raise NotFoundError(f"{self._database.path.parent} has no league called {name}; {mend}")

    def of_match(self, match_id: str) -> Desk | None:
        """The reader's, if a hosted match is a league's fixture."""
        with self._database.reading() as connection:
            league_id = rows.league_of_match(connection, match_id)
            links = rows.links_of(connection, league_id) if league_id else []
        return next((Desk(self._journal, link) for link in links if link.role == READER), None)

    def on_finished(self, connection: Connection, match_id: str, match: Match) -> None:
        """Enters the result of a hosted match, if it is a league's fixture."""
        if league_id := rows.league_of_match(connection, match_id):
            heading = Heading("Referee", "result", key=f"match {match_id}")
            self._journal.enter(connection, league_id, heading, lambda draft, _: hosting.finish(draft, match_id, match))
