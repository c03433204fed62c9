"""What happens in a room with nobody asking: bots answer, time runs out, and a finished match is archived."""

import asyncio
import time
from collections.abc import Sequence

from sqlalchemy import Connection

from housebowl.core.errors import RunawayError
from housebowl.match import hosted
from housebowl.match.match import Match
from housebowl.match.revival import inputs_of
from housebowl.storage import RemovedError, StorageError, matches
from housebowl.storage.hosting import OnFinished
from housebowl.web import clock
from housebowl.web.archives import archive_from
from housebowl.web.refusals import logger
from housebowl.web.rooms import Room
from housebowl.web.thinking import think
from housebowl.web.workers import Workers

RULE_FAILED = "a rule failed while a bot was playing, so the match has stopped; the server's log has the details"
NOT_FILED = "the result could not be filed; the server's log has the details, and it will try again"
NOT_SAVED = "the server cannot save, so the match waits; tell its host, whose disk may be full"
SAVE_AGAIN_SECONDS = 10.0
_SPELL = 0.25  # seconds of a bot's play that are committed together
_ARCHIVIST = "archives"


class Steward:
    def __init__(self, workers: Workers, on_finished: Sequence[OnFinished]) -> None:
        self._workers = workers
        self._on_finished = on_finished

    async def attend(self, room: Room) -> None:
        """Works until the room waits for a person. A failure stops this match and no other."""
        try:
            while room.has_work and room.match is not None:
                await (self._wind_up if room.match.over else self._play)(room, room.match)
        except RemovedError:
            room.outdated = True
        except StorageError as error:
            logger.error("%s", error)
            await self._wait_for_the_disk(room)
        except RunawayError as error:
            logger.error("match %s has stopped: %s", room.stored.id, error)
            room.fault = str(error)
            room.announce(room)
        except Exception:
            logger.exception("match %s has stopped", room.stored.id)
            room.fault = NOT_FILED if room.progress.standing.over else RULE_FAILED
            room.announce(room)

    async def _wait_for_the_disk(self, room: Room) -> None:
        """The room stays in use meanwhile, to show why nothing happens. Then it is read afresh, and tries again."""
        room.fault, room.outdated = NOT_SAVED, False
        room.announce(room)
        await asyncio.sleep(SAVE_AGAIN_SECONDS)
        async with room.lock:
            room.fault, room.outdated = None, True
        room.announce(room)

    async def _play(self, room: Room, match: Match) -> None:
        progress, trial = room.progress, match.copy()
        team, bot = progress.standing.asked, progress.bot_asked
        assert team is not None
        if bot is not None:
            until = time.monotonic() + _SPELL
            await self._answer(room, trial, bot)
            while trial.question is not None and trial.question.team == team and time.monotonic() < until:
                await self._answer(room, trial, bot)
        elif not hosted.call_time(trial, team):
            await self._answer(room, trial, clock.STAND_IN, once=True)
        async with room.lock:
            if room.progress.step == progress.step:
                await room.advance(trial)

    async def _answer(self, room: Room, trial: Match, bot: str, once: bool = False) -> None:
        stored = room.stored
        inputs = inputs_of(trial)
        # The rest of a person's order goes on after one answer, and the worker does not know it.
        only_one = once or hosted.has_standing_order(trial)
        options = await self._workers.run(bot, stored.id, think, stored.id, stored.header, inputs, bot, only_one)
        for option in options:
            trial.answer(option)

    async def _wind_up(self, room: Room, match: Match) -> None:
        stored = room.stored
        archive = await self._workers.run(_ARCHIVIST, stored.id, archive_from, stored, inputs_of(match))
        own = match.copy()  # for the writer's thread

        def file(connection: Connection) -> None:
            if matches.is_due(connection, stored.id):
                matches.mark_filed(connection, stored.id)
                for callback in self._on_finished:
                    callback(connection, stored.id, own)

        await room.writer.write(lambda connection: matches.save_archive(connection, stored.id, archive))
        await room.writer.write(file)
        room.filed = True
