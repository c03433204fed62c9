"""FUMBBL's team XML."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from housebowl.league.exchange.findings import Findings
from housebowl.league.exchange.written import DEEDS, TEAM, Said, WrittenPlayer, WrittenTeam, tidy

_FACTS = {
    "name": "name",
    "coach": "coach",
    "reRolls": "rerolls",
    "treasury": "treasury",
    "currentTeamValue": "value",
    "fanFactor": "fans",
    "apothecaries": "apothecary",
    "cheerleaders": "cheerleaders",
    "assistantCoaches": "assistant-coaches",
}
_DEEDS = dict(zip(("completions", "touchdowns", "interceptions", "casualties", "mvps"), DEEDS, strict=True))
_TEAM_PARTS = (*_FACTS, "race", "rosterId", "player")
_PLAYER_PARTS = ("name", "position", "positionId", "skillList", "injuryList", "serious_injury", "status")
# Pictures, the site's own affairs, and figures that are worked out from the rest.
_OF_NO_USE = (
    *("baseIconPath", "logo", "portrait", "iconSet", "gender", "division", "lastMatch"),
    *("rating", "teamRating", "strength", "teamStrength", "teamValue", "tournamentWeight"),
)


def _text(element: Element | None) -> str:
    return "" if element is None else tidy(" ".join(element.itertext()))


def _root(text: str, findings: Findings) -> Element:
    try:
        root: Element = fromstring(text.lstrip(), forbid_dtd=True)
    except ParseError as error:
        line = error.position[0] + text[: -len(text.lstrip())].count("\n")
        cause = f"this is not well-formed XML ({str(error).partition(':')[0]})"
        raise findings.refusal(f"line {line}", cause, "mend it there, or download the team again") from None
    except DefusedXmlException:
        raise findings.refusal("the file", "it has a DOCTYPE, which no team file needs", "take it out") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    if root.tag != "team":
        raise findings.refusal("the file", f"it holds <{root.tag}>, not <team>", "give the XML of one FUMBBL team")
    return root


def _unread(parent: Element, read: tuple[str, ...]) -> list[str]:
    """Its other parts, if they say more than nought."""
    return [part.tag for part in parent if part.tag not in read + _OF_NO_USE and _text(part).strip("0 ")]


def _position(player: Element) -> str:
    """An id is a number, or like `orc.blackorc`."""
    return _text(player.find("position")) or _text(player.find("positionId")).split(".", 1)[-1].replace(".", " ")


def _player(player: Element, index: int) -> WrittenPlayer:
    number = tidy(player.get("nr", ""))
    written = WrittenPlayer(f"player {number or index}", _position(player), number, _text(player.find("name")))
    for skill in player.iterfind("skillList/skill"):
        written.skills.append(f"{_text(skill)} ({tidy(skill.attrib['value'])})" if skill.get("value") else _text(skill))
    for injury in player.iterfind("injuryList/injury"):
        # The list keeps every injury that he has had. Only one that he is recovering from costs him a match.
        if injury.get("recovering") == "true":
            written.absent = "yes"
        if not re.search(r"\(MNG\)", _text(injury)):
            written.injuries.append(_text(injury))
    if _text(player.find("serious_injury")):
        written.absent = "yes"
    written.injuries += filter(None, [tidy(player.get("status", "")), _text(player.find("status"))])
    if (statistics := player.find("playerStatistics")) is not None:
        written.spp = tidy(statistics.get("currentSpps", ""))
        written.deeds = {deed: _text(statistics.find(tag)) for tag, deed in _DEEDS.items()}
    return written


def read_fumbbl(text: str, findings: Findings) -> WrittenTeam:
    root, team = _root(text, findings), WrittenTeam()
    for tag, fact in _FACTS.items():
        if said := _text(root.find(tag)):
            team.facts[fact] = Said(f"<{tag}>", said)
    # A number means something only on the site, and then the positions must tell the roster.
    for tag in ("rosterId", "race"):
        if (roster := _text(root.find(tag)).partition(".")[0]) and not roster.isdecimal():
            team.facts["roster"] = Said(f"<{tag}>", roster)
    unread = _unread(root, _TEAM_PARTS)
    for index, player in enumerate(root.iterfind("player"), 1):
        team.players.append(_player(player, index))
        unread += _unread(player, (*_PLAYER_PARTS, "playerStatistics"))
        unread += (tag for part in player.iterfind("playerStatistics") for tag in _unread(part, tuple(_DEEDS)))
    if unread:
        findings.note(TEAM, f"a league here has no place for {', '.join(f'<{tag}>' for tag in dict.fromkeys(unread))}")
    return team
