"""The replay viewer's pages, and the replay of an uploaded log."""

import re

from fastapi import APIRouter, Request, Response

from housebowl.match.replay import replay
from housebowl.notation.faults import Fault
from housebowl.web import presenting
from housebowl.web.models import Text
from housebowl.web.pages.choices import Body
from housebowl.web.pages.variants import Json
from housebowl.web.pages.working import in_worker
from housebowl.web.refusals import as_json
from housebowl.web.templating import render

router = APIRouter(tags=["uploads"])
_MOST_FAULTS = 200


class Log(Body):
    text: Text


def _fault(fault: Fault, lines: list[str]) -> Json:
    return {
        "place": f"line {fault.line}, column {fault.column}",
        "line": fault.line,
        "message": f"{fault.kind}: {fault.message}",
        "rule": fault.rule,
        "excerpt": lines[fault.line - 1] if 0 < fault.line <= len(lines) else "",
    }


def _film(text: str) -> bytes:
    result, lines = replay(text, files={}), re.split(r"\r\n|\r|\n", text)
    # The last fault is the one that may have stopped it.
    faults = [_fault(fault, lines) for fault in (*result.faults[:-1][: _MOST_FAULTS - 1], *result.faults[-1:])]
    film = presenting.frames(result.match) if result.match is not None else None
    return as_json({"film": film, "faults": faults, "stopped": result.stopped})


@router.get("/replay", include_in_schema=False)
async def upload_page(request: Request) -> Response:
    return render(request, "replay.html", token="")


@router.get("/replay/{token}", include_in_schema=False)
async def replay_page(request: Request, token: str) -> Response:
    request.app.state.lobby.link(token)
    return render(request, "replay.html", token=token)


@router.post("/api/replays", response_model=Json)
async def replay_log(request: Request, log: Log) -> Response:
    """Every position of a log as its `film`, as far as it can be followed, and its faults."""
    return Response(await in_worker(request, _film, log.text), media_type="application/json")
