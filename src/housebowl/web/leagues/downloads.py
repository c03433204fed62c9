"""The files that a league hands out."""

import re
from urllib.parse import quote

from fastapi import APIRouter, Response

from housebowl.web.leagues.serving import route
from housebowl.web.leagues.visits import Visit

_TYPES = {"json": "application/json", "csv": "text/csv", "xml": "application/xml", "log": "text/plain"}


def download(words: str, suffix: str, content: str | bytes) -> Response:
    name = "-".join(re.findall(r"[^\W_]+", words.lower()))[:80] or "league"
    disposition = f"attachment; filename*=UTF-8''{quote(name)}.{suffix}"
    return Response(content, headers={"Content-Disposition": disposition}, media_type=_TYPES[suffix])


def _whole_league(visit: Visit) -> Response:
    return download(visit.league.name, "json", visit.desk().export())


router = APIRouter()
route(router, "/league.json", _whole_league)
