"""One hosted match, in memory. A change is made on a copy, committed, and only then seen."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from fastapi import HTTPException
from sqlalchemy import Connection

from housebowl.bots import BOTS
from housebowl.core.errors import HousebowlError, RefusedError, suggestion
from housebowl.core.record import Input
from housebowl.match import hosted
from housebowl.match.keyed_dice import KeyedDice
from housebowl.match.match import Match
from housebowl.match.revival import input_count, inputs_of, revive
from housebowl.storage import Database, StorageError, matches
from housebowl.storage.matches import Archive, Link, Stored
from housebowl.storage.progress import Progress, standing_of
from housebowl.web import clock, limits, presenting
from housebowl.web.archives import log_of
from housebowl.web.refusals import logger
from housebowl.web.writer import Work, Writer

RULES_CHANGED = "the rules have changed since this match was played, so it can be looked at but not played on"
_MOST_UNDOS = 100
_QUICK_UNDOS = 10


def _replayed(stored: Stored, inputs: Sequence[Input]) -> Match:
    """Slow, so it is for a thread."""
    return revive(stored.header, inputs, KeyedDice(stored.dice_key, sum(isinstance(item, int) for item in inputs)))


@dataclass(eq=False)
class Room:
    stored: Stored
    progress: Progress
    links: list[Link]
    writer: Writer
    announce: Callable[[Room], None]
    match: Match | None = None  # None if its record no longer replays
    archive: Archive | None = None  # only then
    filed: bool = False  # whether it is over, and all that follows from that is done
    fault: str | None = None
    outdated: bool = False  # whether the database may know better
    opened_at: int = 0  # the step
    touched: float = field(default_factory=time.monotonic)
    story: presenting.Story = field(default_factory=presenting.Story)
    earlier: dict[int, Match] = field(default_factory=dict)  # by position, to spare an undo its replay
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @classmethod
    def open(cls, database: Database, match_id: str, writer: Writer, announce: Callable[[Room], None]) -> Room:
        with database.reading() as connection:
            stored, progress = matches.find_match(connection, match_id), matches.find_progress(connection, match_id)
            room = cls(stored, progress, matches.links_of(connection, match_id), writer, announce)
            inputs = matches.find_inputs(connection, match_id)
            archive = matches.find_archive(connection, match_id)
            room.filed = progress.standing.over and not matches.is_due(connection, match_id)
        room.opened_at = progress.step
        try:
            match = _replayed(stored, inputs)
            if standing_of(match).checksum == progress.standing.checksum and not match._game.record.unread():
                room.story.follow(match)
                room.match = match
                return room
        except Exception as error:
            logger.warning("match %s no longer replays: %r", match_id, error)
        room.archive = archive
        room.fault = None if archive is not None and archive.final else RULES_CHANGED
        return room

    @property
    def has_work(self) -> bool:
        """Whether a bot is to answer, a coach's time has run out, or the result is still to be filed."""
        due = self.progress.due
        if due is None or self.fault or self.outdated or self.filed:
            return False
        return self.progress.clock.deadline is None or due <= time.time()

    # What a link may do

    def playable(self) -> Match:
        if self.match is None:
            raise HTTPException(409, RULES_CHANGED)
        return self.match

    def played_by(self, link: Link) -> list[str]:
        """The link's teams that no bot is playing."""
        return [team for team in link.teams if self.progress.coaches[team].bot is None]

    def can_undo(self, link: Link) -> bool:
        undo = self.progress.undo
        return self.match is not None and bool(undo) and undo[-1][0] in self.played_by(link)

    def _check(self, link: Link, *, step: int | None = None, team: str | None = None) -> None:
        if not link.teams:
            raise HTTPException(403, "this link is for watching, so it cannot act")
        if team is not None and team not in link.teams:
            raise HTTPException(403, f"this link acts only for {' and '.join(link.teams)}")
        if step is not None and step != self.progress.step:
            raise HTTPException(409, "the match has moved on since you last saw it, so nothing was done")
        if self.playable().over:
            raise HTTPException(409, "the match is over")

    async def act(self, link: Link, step: int, move: Callable[[Match, str], None]) -> None:
        """Makes a move for the team that is asked."""
        async with self.lock:
            self._check(link, step=step)
            team = self.progress.standing.asked
            if team is None or team not in self.played_by(link):
                raise HTTPException(403, f"the referee is waiting for {self.progress.bot_asked or team}, not for you")
            deadline = self.progress.clock.deadline
            if deadline is not None and time.time() > deadline:
                raise HTTPException(409, "your time for this turn has run out")
            trial = self._tried(move, team)
            await self.advance(trial, self._undo_after(trial, link, team))

    async def concede(self, link: Link, team: str) -> None:
        async with self.lock:
            self._check(link, team=team)
            await self.advance(self._tried(hosted.concede, team))

    async def undo(self, link: Link, step: int) -> None:
        async with self.lock:
            self._check(link, step=step)
            if not self.can_undo(link):
                raise HTTPException(409, "only your own answers can be undone, until a die is rolled or a secret shown")
            *rest, (_, position) = self.progress.undo
            match = self.earlier.pop(position, None)
            if match is None:
                inputs = inputs_of(self.playable())[:position]
                match = await asyncio.to_thread(_replayed, self.stored, inputs)
            changes = {"standing": standing_of(match), "undo": tuple(rest)}
            await self._commit(match, changes, lambda into: matches.drop_inputs(into, self.stored.id, position))
            self.match = match

    async def hand_over(self, link: Link, team: str, bot: str | None) -> None:
        async with self.lock:
            self._check(link, team=team)
            if bot is not None and bot not in BOTS:
                raise RefusedError("", f"there is no bot {bot}; {suggestion(bot, BOTS)}")
            match, coaches = self.playable(), self.progress.coaches
            await self._commit(match, {"coaches": coaches | {team: coaches[team].model_copy(update={"bot": bot})}})
            hosted.drop_standing_order(match, team)  # The bot is not bound by the rest of his order.

    async def welcome(self, link: Link) -> None:
        """Notes that a link has been opened. That is no step, so it makes nobody's answer stale."""
        if self.match is None or self.match.over or all(self.progress.coaches[team].joined for team in link.teams):
            return
        async with self.lock:
            coaches = self.progress.coaches
            joined = {team: coaches[team].model_copy(update={"joined": True}) for team in link.teams}
            await self._commit(self.match, {"coaches": coaches | joined, "step": self.progress.step})

    async def log(self, viewer: str | None) -> str:
        async with self.lock:
            match = self.playable()
            own = match.copy()  # for the thread
            hosted.pass_chronicle(match, own)
            text = await asyncio.to_thread(log_of, own, viewer, self.stored.dice_key)
            hosted.pass_chronicle(own, match)
            return text

    # Changes

    def _tried(self, move: Callable[[Match, str], None], team: str) -> Match:
        trial = self.playable().copy()
        try:
            move(trial, team)
        except HousebowlError:
            raise
        except Exception:
            logger.exception("a rule failed in match %s", self.stored.id)
            words = "a rule failed on that, so nothing has changed; the server's log has the details"
            raise HTTPException(500, words) from None
        return trial

    def _undo_after(self, trial: Match, link: Link, team: str) -> tuple[tuple[str, int], ...]:
        match = self.playable()
        passed_on = trial.question is None or trial.question.team != team
        # Taking back an answer must not win a coach a fresh clock.
        if trial.over or hosted.has_shown(match, trial) or (passed_on and self.stored.turn_seconds):
            return ()
        own = tuple(entry for entry in self.progress.undo if entry[0] in link.teams)
        position = input_count(match)
        return own if input_count(trial) == position else (*own, (team, position))[-_MOST_UNDOS:]

    async def advance(self, trial: Match, undo: tuple[tuple[str, int], ...] = ()) -> None:
        """Commits a copy that has been played on. The caller holds the lock."""
        match = self.playable()
        position = input_count(match)
        if position > limits.INPUTS_A_MATCH:
            raise HTTPException(409, f"a match may have at most {limits.INPUTS_A_MATCH:,} dice and answers")
        inputs = inputs_of(trial, position)

        def add(connection: Connection) -> None:
            matches.add_inputs(connection, self.stored.id, position, inputs)

        await self._commit(trial, {"standing": standing_of(trial), "undo": undo}, add if inputs else None)
        hosted.pass_chronicle(match, trial)
        self.match = trial
        self.earlier[position] = match
        self.earlier = {start: self.earlier[start] for _, start in undo[-_QUICK_UNDOS:] if start in self.earlier}

    async def _commit(self, match: Match, changes: dict[str, object], work: Work | None = None) -> None:
        """Listeners hear of it only when the caller next waits, by when he has brought `match` up to date."""
        before, now = self.progress, time.time()
        after = before.model_copy(update={"step": before.step + 1, **changes})
        wound = clock.wound(before, after, match, self.stored.turn_seconds, now)
        after = after.model_copy(update={"clock": wound, "updated": now})

        def save(connection: Connection) -> None:
            matches.save_progress(connection, self.stored.id, before.step, after)
            if work is not None:
                work(connection)

        try:
            await self.writer.write(save)
        except StorageError:
            self.outdated = True
            raise
        if after.step != before.step:
            self.fault = None
        self.progress = after
        self.touched = time.monotonic()
        self.announce(self)
