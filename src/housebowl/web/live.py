"""The WebSocket of a match. It carries only the step, so it can leak nothing and a lost message loses nothing."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, HTTPException, WebSocket, WebSocketDisconnect

from housebowl.storage import RemovedError
from housebowl.web import limits
from housebowl.web.lobby import Lobby

router = APIRouter()
_PING_SECONDS = 20
_POLICY_VIOLATION = 1008


async def _tell(socket: WebSocket, lobby: Lobby, match_id: str, changed: asyncio.Event) -> None:
    # A socket that has just closed raises one of the first two.
    with suppress(WebSocketDisconnect, RuntimeError, RemovedError):
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_PING_SECONDS):
                    await changed.wait()
            ping = {} if changed.is_set() else {"ping": True}
            changed.clear()
            await socket.send_json({"step": lobby.step(match_id), **ping})


async def _hear(socket: WebSocket) -> None:
    """A client has nothing to say. Returns when it leaves, or says too much."""
    meter = limits.Meter(limits.MESSAGES_A_SOCKET)
    while (await socket.receive())["type"] == "websocket.receive":
        if meter.wait():
            await socket.close(_POLICY_VIOLATION, "too many messages")
            return


@router.websocket("/api/matches/{token}/live")
async def live(socket: WebSocket, token: str) -> None:
    lobby: Lobby = socket.app.state.lobby
    try:
        link = lobby.link(token)
    except HTTPException:
        await socket.close(_POLICY_VIOLATION)
        return
    if sum(listener.link == link for listener in lobby.listeners(link.match_id)) >= limits.SOCKETS_A_LINK:
        await socket.close(_POLICY_VIOLATION)
        return
    with lobby.listening(link) as changed:
        await socket.accept()
        telling = asyncio.create_task(_tell(socket, lobby, link.match_id, changed))
        try:
            await _hear(socket)
        finally:
            telling.cancel()
