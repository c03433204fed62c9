"""What a link is told of its match."""

import gzip
import json
from typing import Any

from fastapi import HTTPException

from housebowl.bots import BOTS
from housebowl.match.keyed_dice import commitment
from housebowl.storage.hosting import SPECTATOR
from housebowl.storage.matches import Link
from housebowl.storage.progress import Progress
from housebowl.web import presenting
from housebowl.web.lobby import Lobby
from housebowl.web.rooms import RULES_CHANGED, Room


def url_of(token: str) -> str:
    return f"/m/{token}"


def viewer_of(link: Link, progress: Progress) -> str | None:
    """Round one screen, only the person who is asked sees his secrets."""
    if len(link.teams) == 1:
        return link.teams[0]
    return progress.standing.asked if _is_asked(link, progress) else None


def _is_asked(link: Link, progress: Progress) -> bool:
    return progress.standing.asked in link.teams and progress.bot_asked is None


def _coaches(lobby: Lobby, match_id: str, progress: Progress) -> dict[str, dict[str, Any]]:
    online = {team for listener in lobby.listeners(match_id) for team in listener.link.teams}
    return {team: {**coach.model_dump(), "online": team in online} for team, coach in progress.coaches.items()}


def _links(room: Room, link: Link) -> dict[str, str]:
    """Anyone may ask spectators in. The host is shown a friend's link only until it has been opened."""
    links = {}
    for other in room.links:
        if not other.host and not other.teams:
            links[SPECTATOR] = url_of(other.token)
        elif link.host and not other.host and not room.progress.coaches[other.teams[0]].joined:
            links[other.teams[0]] = url_of(other.token)
    return links


def _shown(room: Room, link: Link, since: int | None) -> Any:
    if room.match is not None:
        viewer, answering = viewer_of(link, room.progress), _is_asked(link, room.progress)
        return presenting.present(room.match, viewer, answering, since, room.story)
    if room.archive is None:
        raise HTTPException(409, RULES_CHANGED)
    return json.loads(gzip.decompress(room.archive.shown))


def state_of(lobby: Lobby, room: Room, link: Link, since: int | None) -> dict[str, Any]:
    """As `models.State` describes it."""
    stored, progress = room.stored, room.progress
    return {
        **_shown(room, link, since),
        "id": stored.id,
        "step": progress.step,
        "mine": link.teams,
        "viewer": viewer_of(link, progress),
        "coaches": _coaches(lobby, stored.id, progress),
        "can_undo": room.can_undo(link),
        "thinking": progress.bot_asked is not None and room.fault is None,
        "turn_seconds": stored.turn_seconds,
        "deadline": progress.clock.deadline,
        "bots": list(BOTS),
        "dice": {"commitment": commitment(stored.dice_key), "key": stored.dice_key if progress.standing.over else None},
        "links": _links(room, link),
        "fault": room.fault,
    }


def summary_of(lobby: Lobby, link: Link, progress: Progress) -> dict[str, Any]:
    """As `models.Summary` describes it."""
    return progress.standing.model_dump(exclude={"asked", "checksum"}) | {
        "token": link.token,
        "id": link.match_id,
        "url": url_of(link.token),
        "mine": link.teams,
        "coaches": _coaches(lobby, link.match_id, progress),
        "waiting_for_me": _is_asked(link, progress),
        "deadline": progress.clock.deadline,
        "updated": progress.updated,
    }
