"""What every request must pass before a route sees it, and the headers that every response gets."""

import asyncio
import ipaddress
import math
import re
from collections.abc import Iterable

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from housebowl.web import limits
from housebowl.web.limits import Meter
from housebowl.web.refusals import refusal, refuse_request

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cross-origin-opener-policy", b"same-origin"),
]
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::[0-9]{1,5})?")
_LINK = re.compile(r"/api/matches/([^/]{1,64})")


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def _comes_from_elsewhere(headers: Headers) -> bool:
    """A browser says which page a request is from. A program says nothing, and is no visitor."""
    site, origin = headers.get("sec-fetch-site"), headers.get("origin")
    if site not in (None, "same-origin", "none"):
        return True
    if origin is None or (origin == "null" and site == "same-origin"):  # as a form sends it, under no-referrer
        return False
    return origin.lower().partition("://")[2] != headers["host"].lower()


def _charge(meter: Meter, key: str, what: str) -> None:
    if seconds := math.ceil(meter.wait(key)):
        raise HTTPException(429, f"too many {what}; try again in {seconds} s", {"Retry-After": str(seconds)})


async def _whole_body(receive: Receive, headers: Headers, most: int) -> bytes:
    too_large = HTTPException(413, f"that is too large: the limit here is {most:,} bytes", {"Connection": "close"})
    declared = headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            while True:
                message = await receive()
                if message["type"] != "http.request":
                    raise HTTPException(400, "the request was cut short")
                body += message.get("body", b"")
                if len(body) > most:
                    raise too_large
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        raise HTTPException(408, "the request took too long to arrive", {"Connection": "close"}) from None


def _handing_on(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return waiting.pop() if waiting else await receive()

    return again


class Guard:
    """`hosts` are the names that the server goes by, besides localhost and any IP address."""

    def __init__(self, app: ASGIApp, hosts: Iterable[str]) -> None:
        self._app = app
        self._hosts = {"localhost", *(host.lower() for host in hosts)}
        self._requests = Meter(limits.REQUESTS_AN_ADDRESS)
        self._moves = Meter(limits.REQUESTS_A_LINK)
        self._uploads = Meter(limits.UPLOADS_AN_ADDRESS)
        self._matches = Meter(limits.MATCHES_AN_ADDRESS)
        self._leagues = Meter(limits.LEAGUES_AN_ADDRESS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        # A static file is checked each time, so that an upgrade never mixes old scripts with new.
        caching = (b"cache-control", b"no-cache" if scope["path"].startswith("/static/") else b"no-store")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = list(message.get("headers", ()))
                message["headers"] = [*own, *(each for each in _HEADERS if each[0] not in dict(own)), caching]
            await send(message)

        try:
            receive = await self._admit(scope, receive)
        except HTTPException as error:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1008})
            elif scope["path"].startswith("/leagues"):
                page = refuse_request(Request(scope), error.status_code, error.detail, error.headers)
                await page(scope, receive, send_with_headers)
            else:
                await refusal(error.status_code, error.detail, error.headers)(scope, receive, send_with_headers)
            return
        await self._app(scope, receive, send_with_headers)

    def _check_host(self, host: str) -> None:
        """Another site can point a name of its own at this machine, and would then count as the same origin."""
        found = _HOST.fullmatch(host.lower())
        name = (found[1] or found[2]) if found else ""
        if name not in self._hosts and not _is_address(name):
            raise HTTPException(400, "this server does not go by that name; start it with --allow-host and the name")

    async def _admit(self, scope: Scope, receive: Receive) -> Receive:
        headers, path = Headers(scope=scope), scope["path"]
        address = scope["client"][0] if scope.get("client") else ""
        reads = scope.get("method") in ("GET", "HEAD")
        self._check_host(headers.get("host", ""))
        # Any site may link to a page.
        if (not reads or path.startswith("/api/matches")) and _comes_from_elsewhere(headers):
            raise HTTPException(403, "another site may not act here")
        _charge(self._requests, address, "requests")
        link = _LINK.match(path)
        if link:
            _charge(self._moves, link[1], "requests through this link")
        if reads or scope["type"] == "websocket":
            return receive
        if path == "/api/matches":
            _charge(self._matches, address, "new matches")
        if path in ("/leagues/new", "/leagues/restore"):
            _charge(self._leagues, address, "new leagues")
        most = limits.LEAGUE_BYTES if path == "/leagues/restore" else limits.UPLOAD_BYTES
        body = await _whole_body(receive, headers, limits.MOVE_BYTES if link else most)
        if len(body) > limits.MOVE_BYTES:
            _charge(self._uploads, address, "uploads")
        return _handing_on(body, receive)
