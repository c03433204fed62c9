"""The match routes. A token in the path is the only credential there is."""

import asyncio
import gzip
from contextlib import AbstractAsyncContextManager
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Body, Depends, HTTPException, Query, Request, Response
from fastapi.responses import PlainTextResponse

from housebowl.storage import matches
from housebowl.storage.matches import Archive, Link
from housebowl.web import models, moves, presenting
from housebowl.web.creating import create
from housebowl.web.leagues.keyring import home_of_match
from housebowl.web.lobby import Lobby
from housebowl.web.reading import Turns
from housebowl.web.refusals import reply
from housebowl.web.rooms import Room
from housebowl.web.states import state_of, summary_of, url_of, viewer_of
from housebowl.web.templating import render

router = APIRouter(tags=["matches"], responses={"4XX": {"model": models.Refusal}})
_MATCH = "/api/matches/{token}"
Since = Annotated[int | None, Query(ge=0, lt=2**31, description="Also tell what has happened from this remark on.")]


class Visit(NamedTuple):
    lobby: Lobby
    room: Room
    link: Link
    turns: Turns

    def turn(self) -> AbstractAsyncContextManager[None]:
        return self.turns.turn(self.link.match_id, self.link.token)

    def state(self, since: int | None) -> Response:
        return reply(state_of(self.lobby, self.room, self.link, since))

    def final_archive(self) -> Archive | None:
        with self.lobby.database.reading() as connection:
            archive = matches.find_archive(connection, self.link.match_id)
        return archive if archive is not None and archive.final else None


async def _visit(request: Request, token: str) -> Visit:
    lobby: Lobby = request.app.state.lobby
    link = lobby.link(token)
    room = await lobby.room(link.match_id)
    await room.welcome(link)
    return Visit(lobby, room, link, request.app.state.turns)


Visiting = Annotated[Visit, Depends(_visit)]


@router.get("/m/{token}", include_in_schema=False)
async def match_page(request: Request, token: str) -> Response:
    league = await asyncio.to_thread(home_of_match, request, request.app.state.lobby.link(token))
    return render(request, "match.html", token=token, league=league)


@router.post("/api/matches")
def create_match(request: Request, body: models.NewMatch) -> models.Created:
    """Sets up a match. Its links are paths on this server."""
    hosted = create(request.app.state.database, body)
    links = {name: url_of(token) for name, token in hosted.guests.items()}
    return models.Created(id=hosted.id, url=url_of(hosted.host), links=links)


@router.post("/api/summaries", response_model=list[models.Summary])
def summaries(request: Request, body: models.Tokens) -> Response:
    """How each of some matches stands, in the order asked. An unknown token is left out."""
    lobby: Lobby = request.app.state.lobby
    with lobby.database.reading() as connection:
        links = sorted(matches.find_links(connection, body.tokens), key=lambda link: body.tokens.index(link.token))
        return reply([summary_of(lobby, link, matches.find_progress(connection, link.match_id)) for link in links])


@router.get(_MATCH, response_model=models.State)
async def state(visit: Visiting, since: Since = None) -> Response:
    """The match as this link sees it. A WebSocket at `/live` below it sends `{"step": n}` on each change."""
    return visit.state(since)


@router.post(f"{_MATCH}/answer", response_model=models.State)
async def answer(visit: Visiting, body: models.Answer, since: Since = None) -> Response:
    """Answers the question with one of its options."""
    await visit.room.act(visit.link, body.step, lambda match, _: match.answer(body.option))
    return visit.state(since)


@router.post(f"{_MATCH}/answers", response_model=models.State)
async def answers(visit: Visiting, body: models.Answers, since: Since = None) -> Response:
    """Gives several answers for one team, all or none. Once a die is rolled, those that no longer fit lapse."""
    await visit.room.act(visit.link, body.step, lambda match, team: moves.answer_all(match, team, body.options))
    return visit.state(since)


@router.post(f"{_MATCH}/order", response_model=models.State)
async def order(visit: Visiting, body: models.Order, since: Since = None) -> Response:
    """Plays a line of notation, such as `F8 E9 #D10`."""
    await visit.room.act(visit.link, body.step, lambda match, team: moves.give_order(match, team, body.text))
    return visit.state(since)


@router.post(f"{_MATCH}/undo", response_model=models.State)
async def undo(visit: Visiting, body: models.AtStep, since: Since = None) -> Response:
    """Takes back this link's last answer or order, if no die has been rolled and no secret shown."""
    await visit.room.undo(visit.link, body.step)
    return visit.state(since)


@router.post(f"{_MATCH}/concede", response_model=models.State)
async def concede(visit: Visiting, body: models.ForTeam, since: Since = None) -> Response:
    """Concedes, when the rules allow it."""
    await visit.room.concede(visit.link, body.team)
    return visit.state(since)


@router.post(f"{_MATCH}/hand-over", response_model=models.State)
async def hand_over(visit: Visiting, body: models.HandOver, since: Since = None) -> Response:
    """Hands a seat to a bot, or takes it back."""
    await visit.room.hand_over(visit.link, body.team, body.bot)
    return visit.state(since)


@router.post(f"{_MATCH}/look", response_model=dict[str, Any])
async def look(visit: Visiting, query: Annotated[dict[str, Any], Body()]) -> Response:
    """Routes, previews and checks, which change nothing."""
    async with visit.turn():
        viewer = viewer_of(visit.link, visit.room.progress)
        # The copy has other dice and none of the others' secrets, so no query can give one away.
        seen = visit.room.playable().seen_by(viewer)
        return reply(await asyncio.to_thread(presenting.look, seen, viewer, query))


@router.get(f"{_MATCH}/log", response_class=PlainTextResponse)
async def log(visit: Visiting) -> str:
    """The match in notation, as this link may see it. Once it is over the log is whole, with the key to its dice."""
    room = visit.room
    archive = visit.final_archive() or room.archive
    if archive is not None:
        return archive.log
    async with visit.turn():
        return await room.log(viewer_of(visit.link, room.progress))


@router.get(f"{_MATCH}/frames", response_model=Any)
async def frames(visit: Visiting, request: Request) -> Response:
    """Every position of a finished match, as it was played, even if a rule has since been changed."""
    if visit.room.progress.standing.over:
        await visit.lobby.settled(visit.room)
    archive = visit.final_archive()
    if archive is None or archive.frames is None:
        raise HTTPException(409, "a match can be replayed once it is over")
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(archive.frames, headers={"Content-Encoding": "gzip"}, media_type="application/json")
    return Response(gzip.decompress(archive.frames), media_type="application/json")
