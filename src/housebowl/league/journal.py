"""The leagues of one database: reading their entries into a fold, and adding one."""

import gc
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import Connection

from housebowl.league.coaching import leave_to_bot
from housebowl.league.draft import Draft
from housebowl.league.draws import advance
from housebowl.league.records import Entry
from housebowl.league.state import League
from housebowl.storage import Database
from housebowl.storage import leagues as rows

ENTRY = TypeAdapter(Entry)
COACH = "coach"
_MOST_KEPT = 64
_LONG_READ = 100  # entries
# Says what it has done, in a sentence. If it says nothing, nothing is entered.
Action = Callable[[Draft, Connection], str]


@dataclass(frozen=True)
class Heading:
    """Who makes an entry and why. One that is `revising` may change draws that are already made."""

    by: str
    kind: str
    reason: str = ""
    key: str | None = None
    revising: bool = False


def _follow_up(draft: Draft, revising: bool) -> str:
    """What follows by itself: bots' post-matches, draws, and the champion."""
    for team in dict.fromkeys(chapter.team for chapter in draft.facts.chapters):
        if draft.league.teams[team].bot:
            leave_to_bot(draft, team)
    facts = draft.facts
    if facts.results or facts.season or facts.members or facts.fixtures or revising:
        advance(draft, revising)
    drawn = {each.title: None for each in draft.facts.fixtures.values() if each and draft.facts.draws.get(each.draw)}
    news = [f"Drawn: {', '.join(drawn).lower()}."] if drawn else []
    if (champion := draft.league.champion) and champion.id != draft.before.current.champion:
        news.append(f"The champion is {champion.name}.")
    return " ".join(news)


def _folded(league: League, bodies: Sequence[str]) -> League:
    """A long read makes many objects and no garbage, so the collector, which would double its time, rests meanwhile."""
    resting = len(bodies) >= _LONG_READ and gc.isenabled()
    if resting:
        gc.disable()
    try:
        return league.after([ENTRY.validate_json(body) for body in bodies])
    finally:
        if resting:
            gc.enable()


class Journal:
    """Only committed entries are ever folded, so what is kept in memory cannot be ahead of the disk."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._folds: dict[str, League] = {}
        self._locks: dict[str, threading.Lock] = {}

    def read(self, connection: Connection, league_id: str) -> League:
        """It must not be called again in a transaction that has added an entry to this league."""
        with self._locks.setdefault(league_id, threading.Lock()):
            league = self._folds.get(league_id)
            if league is None:
                _, name, seed = rows.league_row(connection, league_id)
                league = League(name, seed)
            if bodies := rows.bodies_after(connection, league_id, len(league.entries)):
                league = _folded(league, bodies)
                self._folds.pop(league_id, None)
                self._folds[league_id] = league
                for oldest in list(self._folds)[:-_MOST_KEPT]:
                    self._folds.pop(oldest, None)
            return league

    def latest(self, league_id: str) -> League:
        with self.database.reading() as connection:
            return self.read(connection, league_id)

    def enter(self, connection: Connection, league_id: str, heading: Heading, action: Action) -> Entry:
        """Gives the new entry; or the earlier one with its key; or the latest, if there was nothing to do."""
        league = self.read(connection, league_id)
        if heading.key and (number := rows.entered_as(connection, heading.key).get(league_id)):
            return league.entries[number - 1]
        draft = Draft(league)
        text = action(draft, connection)
        if not text:
            return league.entries[-1]
        text = f"{text} {_follow_up(draft, heading.revising)}".strip()
        entry = draft.entry(time.time(), heading.by, heading.kind, text, heading.reason)
        body = ENTRY.dump_json(entry, exclude_defaults=True).decode()
        # An entry that could not be read back would close the league for good.
        entry = ENTRY.validate_json(body)
        rows.add_entries(connection, league_id, [rows.EntryRow(entry.number, heading.key, body, draft.log)])
        for team in draft.league.teams.keys() - league.teams.keys():
            rows.add_link(connection, league_id, COACH, team)
        return entry
