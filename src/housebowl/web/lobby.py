"""The rooms that are in memory, and who is listening to each. A room is opened on demand, and shelved when idle."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import NamedTuple

from fastapi import HTTPException

from housebowl.storage import Database, StorageError, matches
from housebowl.storage.hosting import OnFinished
from housebowl.storage.matches import Link
from housebowl.web.archives import archive_of
from housebowl.web.refusals import logger
from housebowl.web.rooms import Room
from housebowl.web.steward import Steward
from housebowl.web.workers import Workers
from housebowl.web.writer import Writer

IDLE_SECONDS = 600.0
MOST_ROOMS = 500
_ROUND_SECONDS = 0.5
_CLOSING_SECONDS = 3  # for shelving, which no match needs in order to resume
_RETRY_SECONDS = 3600  # before a match that has stopped is opened again unasked


class Listener(NamedTuple):
    link: Link
    changed: asyncio.Event


class Lobby:
    def __init__(self, database: Database, rules: Sequence[str], on_finished: Sequence[OnFinished]) -> None:
        self.database = database
        self.rooms: dict[str, Room] = {}
        self._links: dict[str, Link] = {}  # those of the rooms
        self._listeners: dict[str, list[Listener]] = {}
        self._opening: dict[str, asyncio.Task[Room]] = {}
        self._attending: dict[Room, asyncio.Task[None]] = {}
        self._stopped: dict[str, float] = {}  # when each may be tried again
        self._writer = Writer(database)
        self.workers = Workers(rules)
        self._steward = Steward(self.workers, on_finished)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        rounds = asyncio.create_task(self._do_rounds())
        try:
            yield
        finally:
            tasks = [rounds, *self._opening.values(), *self._attending.values()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            self.workers.close()
            until = time.monotonic() + _CLOSING_SECONDS
            while self.rooms and time.monotonic() < until:
                await self._shelve(next(iter(self.rooms.values())))
            self._writer.close()

    # Rooms

    def link(self, token: str) -> Link:
        if token in self._links:
            return self._links[token]
        with self.database.reading() as connection:
            for link in matches.find_links(connection, [token]):
                return link
        raise HTTPException(404, "there is no match at this link; check that you have all of it")

    async def room(self, match_id: str) -> Room:
        room = self.rooms.get(match_id)
        if room is None or room.outdated:
            if match_id not in self._opening:
                self._opening[match_id] = asyncio.create_task(self._open(match_id))
            room = await asyncio.shield(self._opening[match_id])
        room.touched = time.monotonic()
        return room

    async def _open(self, match_id: str) -> Room:
        try:
            room = await asyncio.to_thread(Room.open, self.database, match_id, self._writer, self._announce)
        finally:
            del self._opening[match_id]
        self.rooms[match_id] = room
        self._links |= {link.token: link for link in room.links}
        self._attend(room)
        return room

    async def _shelve(self, room: Room) -> None:
        """Lets a room leave memory, and keeps a picture of it in case its rules change while it lies."""
        del self.rooms[room.stored.id]
        for link in room.links:
            del self._links[link.token]
        match = room.match
        if match is None or match.over or room.outdated or room.progress.step == room.opened_at:
            return
        try:
            archive = await asyncio.to_thread(archive_of, room.stored, match.copy(), room.story)
            await self._writer.write(lambda connection: matches.save_archive(connection, room.stored.id, archive))
        except StorageError as error:
            logger.error("%s", error)
        except Exception:
            logger.exception("match %s could not be archived", room.stored.id)

    # Work that nobody asks for

    def _attend(self, room: Room) -> None:
        if room.has_work and (room not in self._attending or self._attending[room].done()):
            self._attending[room] = asyncio.create_task(self._steward.attend(room))

    async def settled(self, room: Room) -> None:
        """Waits until the room's own work is done."""
        if room in self._attending:
            await asyncio.shield(self._attending[room])

    async def _do_rounds(self) -> None:
        while True:
            try:
                await self._wake_the_due()
                await self._shelve_the_idle()
            except Exception:
                logger.exception("the server's round failed")
            await asyncio.sleep(_ROUND_SECONDS)

    async def _wake_the_due(self) -> None:
        """This is how bots and clocks go on after a restart, or in a match that another process has set up."""
        now = time.time()
        with self.database.reading() as connection:
            due = matches.find_due(connection, now)
        self._stopped = {match_id: until for match_id, until in self._stopped.items() if until > now}
        for match_id in due:
            if match_id not in self._stopped:
                self._stopped[match_id] = now + _RETRY_SECONDS
                room = await self.room(match_id)
                if room.match is not None and room.fault is None:
                    del self._stopped[match_id]
                    self._attend(room)

    async def _shelve_the_idle(self) -> None:
        self._attending = {room: task for room, task in self._attending.items() if not task.done()}
        for room in sorted(self.rooms.values(), key=lambda room: room.touched):
            idle = time.monotonic() - room.touched
            patience = _ROUND_SECONDS if len(self.rooms) > MOST_ROOMS else IDLE_SECONDS
            busy = room.lock.locked() or room in self._attending
            if idle > patience and not busy and self.rooms.get(room.stored.id) is room:
                await self._shelve(room)

    # Listeners

    def listeners(self, match_id: str) -> Sequence[Listener]:
        return self._listeners.get(match_id, ())

    def step(self, match_id: str) -> int:
        """A listener alone does not bring a room back into memory."""
        if match_id in self.rooms:
            return self.rooms[match_id].progress.step
        with self.database.reading() as connection:
            return matches.find_progress(connection, match_id).step

    @contextmanager
    def listening(self, link: Link) -> Iterator[asyncio.Event]:
        """The event is set at once, and on each change."""
        listener = Listener(link, asyncio.Event())
        listener.changed.set()
        listeners = self._listeners.setdefault(link.match_id, [])
        listeners.append(listener)
        if link.teams:
            self._tell(link.match_id)
        try:
            yield listener.changed
        finally:
            listeners.remove(listener)
            if not listeners:
                del self._listeners[link.match_id]
            elif link.teams:
                self._tell(link.match_id)

    def _tell(self, match_id: str) -> None:
        for listener in self.listeners(match_id):
            listener.changed.set()

    def _announce(self, room: Room) -> None:
        self._tell(room.stored.id)
        if room.fault is None:
            self._stopped.pop(room.stored.id, None)
        self._attend(room)
