"""A season's results as the NAF's XML report."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from housebowl.core.errors import suggestion
from housebowl.core.names import title
from housebowl.league.errors import LeagueError, within
from housebowl.league.records import Fixture, Side, Team
from housebowl.league.state import League

_NAMESPACE = "http://www.bloodbowl.net"
_RACES = {
    **{
        name: title(name)
        for name in ("chaos", "khemri", "lizardmen", "necromantic", "norse", "orc", "skaven", "undead")
    },
    **{name: f"{title(name)}s" for name in ("amazon", "goblin", "halfling", "human", "ogre", "vampire")},
    **{name: f"{title(name)[:-1]}ves" for name in ("chaos-dwarf", "dark-elf", "dwarf", "elf", "high-elf", "wood-elf")},
    "nurgle": "Nurgle's Rotters",
}
_GOLD_A_RATING_POINT = 10_000
_HIGHEST_NUMBER = 2**31 - 1


@dataclass(frozen=True)
class Report:
    """`notes` are sentences on what the report leaves out."""

    xml: str
    notes: tuple[str, ...]


def _add(parent: Element, tag: str, **parts: object) -> Element:
    element = SubElement(parent, tag)
    for name, value in parts.items():
        if value is not None:
            SubElement(element, name).text = _legal(str(value))
    return element


def _legal(text: str) -> str:
    """XML has no way to write these."""
    return re.sub("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", " ", text)


def _coach(team: Team) -> str:
    return team.coach or team.name


def _bar(league: League, fixture: Fixture) -> str:
    """Why the NAF would not count it."""
    if league.results[fixture.id].source == "forfeit":
        return "it was forfeited"
    if len(fixture.teams) != 2:
        return "a report has two teams to a game"
    return "a bot coached in it" if any(league.teams[team].bot for team in fixture.teams) else ""


def _rating(league: League, fixture: Fixture, side: Side) -> int:
    """Its value as it went into the match."""
    chapter = league.chapter_of(side.team, fixture.id)
    held = league.before(side.team, chapter.index) if chapter else league.teams[side.team]
    return held.value // _GOLD_A_RATING_POINT


def _numbers(league: League, given: Mapping[str, int]) -> dict[str, int]:
    coaches = {_coach(team).casefold(): _coach(team) for team in league.teams.values()}
    for coach, number in given.items():
        if coach.casefold() not in coaches:
            raise LeagueError(f"{league.name} has no coach {coach}; {suggestion(coach, coaches.values())}")
        within(number, 1, _HIGHEST_NUMBER, f"the NAF number of {coach}")
    return {coach.casefold(): number for coach, number in given.items()}


def naf_report(league: League, organiser: str = "", numbers: Mapping[str, int] | None = None) -> Report:
    """`numbers` has coaches' NAF numbers, by name. A team with no coach goes under its own name."""
    known = _numbers(league, numbers or {})
    played = [fixture for fixture in league.schedule() if fixture.id in league.results]
    notes = [f"{league.billing(each)} is left out, as {why}." for each in played if (why := _bar(league, each))]
    games = [fixture for fixture in played if not _bar(league, fixture)]
    if not games:
        raise LeagueError(f"{league.name} has no match between two people's teams this season; record one first")
    teams = {team: league.teams[team] for fixture in games for team in fixture.teams}
    who = {key: {"name": _coach(team), "number": known.get(_coach(team).casefold())} for key, team in teams.items()}
    # A correction leaves a game with the time of its first entry.
    times = {fixture: entry.at for entry in reversed(league.entries) for fixture in entry.results}
    root = Element("nafReport", xmlns=_NAMESPACE)
    SubElement(root, "organiser").text = _legal(organiser or league.name)
    coaches = SubElement(root, "coaches")
    for team in teams.values():
        _add(coaches, "coach", **who[team.id], team=_RACES.get(team.roster, "Unknown"))
        if team.roster not in _RACES:
            notes.append(
                f"The race of {team.name} is given as Unknown, as the NAF's schema has no {title(team.roster)}."
            )
    for fixture in games:
        game = _add(root, "game", timeStamp=f"{datetime.fromtimestamp(times[fixture.id], UTC):%Y-%m-%d %H:%M}")
        for side in league.results[fixture.id].sides:
            figures = {"teamRating": _rating(league, fixture, side), "touchDowns": side.score}
            _add(game, "playerRecord", **who[side.team], **figures, badlyHurt=side.casualties or 0)
    if unnumbered := dict.fromkeys(str(each["name"]) for each in who.values() if each["number"] is None):
        notes.append(f"There is no NAF number for {', '.join(unnumbered)}.")
    indent(root)
    return Report(f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n', tuple(notes))
