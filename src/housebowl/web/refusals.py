"""How the server says no: a status, and `{"error": words for a coach}`."""

import json
import logging
from collections.abc import Mapping
from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException

from housebowl.core.errors import HousebowlError
from housebowl.notation.faults import NotationError
from housebowl.storage import RemovedError, StorageError
from housebowl.variants.faults import VariantError
from housebowl.web.templating import render

logger = logging.getLogger("housebowl.web")
_MOST_FAULTS = 20
_ANYTHING: TypeAdapter[Any] = TypeAdapter(Any)


def as_json(data: object) -> bytes:
    try:
        return _ANYTHING.dump_json(data)
    except ValueError:  # Half a surrogate pair has no UTF-8, and only the slower writer escapes it.
        return json.dumps(data, separators=(",", ":")).encode()


def reply(data: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """JSON as it stands. Checking a whole state against its model would cost more than making it."""
    return Response(as_json(data), status, headers, "application/json")


def refusal(status: int, words: str, headers: Mapping[str, str] | None = None) -> Response:
    return reply({"error": words}, status, headers)


def words_of(error: HousebowlError) -> str:
    if isinstance(error, VariantError):
        return "\n".join(map(str, error.faults[:_MOST_FAULTS]))
    return str(error)


def not_saved(error: StorageError) -> str:
    """The cause names the data folder, so it goes to the host's log, and a coach gets other words."""
    logger.error("%s", error)
    return "the server could not save that, so nothing has changed; try again, or tell its host, whose disk may be full"


def _slip(error: Mapping[str, Any]) -> str:
    if error["type"] == "json_invalid":
        return "the request is not JSON"
    return f"{'.'.join(map(str, error['loc'][1:])) or 'the request'}: {error['msg']}"


def refuse_request(request: Request, status: int, words: str, headers: Mapping[str, str] | None = None) -> Response:
    path = request.url.path
    if path.startswith("/leagues") or (request.method == "GET" and not path.startswith(("/api/", "/static/"))):
        page = render(request, "error.html", status, status=status, words=words)
        page.headers.update(headers or {})
        return page
    return refusal(status, words, headers)


async def _explain(request: Request, error: Exception) -> Response:
    refuse = partial(refuse_request, request)
    if isinstance(error, HTTPException):
        return refuse(error.status_code, error.detail, error.headers)
    if isinstance(error, RequestValidationError):
        return refuse(422, "; ".join(map(_slip, error.errors()[:_MOST_FAULTS])))
    if isinstance(error, RemovedError):
        return refuse(404, str(error))
    if isinstance(error, StorageError):
        return refuse(503, not_saved(error))
    if isinstance(error, NotationError) and error.fault.line == 1 and request.url.path.startswith("/api/matches/"):
        return refuse(422, error.fault.message + (f" ({error.fault.rule})" if error.fault.rule else ""))
    if isinstance(error, HousebowlError):
        return refuse(422, words_of(error))
    return refuse(500, "the server failed, and nothing has changed; its log has the details")


def explain_errors(app: FastAPI) -> None:
    for kind in (HTTPException, RequestValidationError, HousebowlError, Exception):
        app.add_exception_handler(kind, _explain)
