"""Work on an upload may be slow, so it has a process apart from the matches and their bots."""

from collections.abc import Callable

from fastapi import HTTPException, Request

from housebowl.web.lobby import Lobby
from housebowl.web.refusals import logger
from housebowl.web.workers import Arguments, Result, WorkError


async def in_worker(request: Request, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    lobby: Lobby = request.app.state.lobby
    try:
        return await lobby.workers.run("uploads", "", job, *arguments)
    except WorkError as error:
        logger.error("%s", error)
        raise HTTPException(503, "the server could not finish with that file; its log has the details") from None
