"""botbowl's team JSON."""

import json
from typing import Any

from housebowl.core.sheets import Stats
from housebowl.league.exchange.findings import Findings
from housebowl.league.exchange.written import TEAM, Said, WrittenPlayer, WrittenTeam, tidy

_FACTS = {
    "name": "name",
    "coach": "coach",
    "race": "roster",
    "rerolls": "rerolls",
    "treasury": "treasury",
    "fan_factor": "fans",
    "apothecaries": "apothecary",
    "cheerleaders": "cheerleaders",
    "ass_coaches": "assistant-coaches",
}
_MENDS = {
    "\u201c\u201d'": "use straight double quotes",
    "/#": "take the comment out",
    ",]}": "take out any comma before a closing bracket",
}
_EXTRAS = {f"extra_{stat}": stat.upper() for stat in Stats._fields}
_PLAYER_KEYS = ("id", "nr", "name", "position", "extra_skills", "spp", "niggling", "mng", *_EXTRAS)


def _text(value: object) -> str:
    return "" if value is None else tidy(value if isinstance(value, str) else json.dumps(value))


def _load(text: str, findings: Findings) -> dict[str, Any]:
    try:
        data = json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        place, cause = f"line {error.lineno}, column {error.colno}", f"this is not JSON ({error.msg.lower()})"
        mend = next(
            (mend for signs, mend in _MENDS.items() if text.startswith(tuple(signs), error.pos)), "mend it there"
        )
        raise findings.refusal(place, cause, mend) from None
    except RecursionError:
        data = None
    players = data.get("players") if isinstance(data, dict) else None
    if not isinstance(players, list) or not all(isinstance(player, dict) for player in players):
        raise findings.refusal("the file", 'it has no list of "players"', "give the JSON of one botbowl team")
    return dict(data)


def _player(player: dict[str, Any], index: int, findings: Findings) -> WrittenPlayer:
    number, name, position = (_text(player.get(key)) for key in ("nr", "name", "position"))
    written = WrittenPlayer(f"player {number or index}", position, number, name)
    written.spp, written.niggling, written.absent = (_text(player.get(key)) for key in ("spp", "niggling", "mng"))
    skills = player.get("extra_skills") or []
    written.skills = [_text(skill) for skill in (skills if isinstance(skills, list) else _text(skills).split(","))]
    for key, stat in _EXTRAS.items():
        change = _text(player.get(key))
        if points := findings.count(written.where, key, change.removeprefix("-")):
            written.skills.append(f"{'-' if change.startswith('-') else '+'}{points} {stat}")
    return written


def read_botbowl(text: str, findings: Findings) -> WrittenTeam:
    data, team = _load(text, findings), WrittenTeam()
    team.facts = {fact: Said(f'"{key}"', said) for key, fact in _FACTS.items() if (said := _text(data.get(key)))}
    team.players = [_player(player, index, findings) for index, player in enumerate(data["players"], 1)]
    unread = [key for key in data if key not in (*_FACTS, "players", "id")]
    unread += (key for player in data["players"] for key in player if key not in _PLAYER_KEYS)
    if unread:
        findings.note(TEAM, f"a league here has no place for {', '.join(map(tidy, dict.fromkeys(unread)))}")
    return team
