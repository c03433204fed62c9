"""Matches that coaches arrange themselves, in an open season (L32, L36)."""

import time
from collections.abc import Sequence
from dataclasses import replace

from housebowl.league.draft import Draft
from housebowl.league.errors import LeagueError
from housebowl.league.records import Fixture
from housebowl.league.results import forfeit, refuse_played
from housebowl.league.state import League

CHALLENGE = "challenge"
_MOST_IN_A_ROW = 2
_WEEK = 7 * 24 * 60 * 60


def matches_of(league: League) -> dict[int, list[Fixture]]:
    """Each team's this season, in the order that they were arranged."""
    found: dict[int, list[Fixture]] = {team: [] for team in league.teams}
    for fixture in league.fixtures.values():
        for team in fixture.teams if fixture.season == league.season else ():
            found[team].append(fixture)
    return found


def too_often(matches: dict[int, list[Fixture]], teams: Sequence[int]) -> bool:
    return any(
        [set(fixture.teams) for fixture in matches[team][-_MOST_IN_A_ROW:]] == [set(teams)] * _MOST_IN_A_ROW
        for team in teams
    )


def _fixture(league: League, teams: Sequence[int]) -> Fixture:
    if not league.season or league.current.kind != "open" or league.current.closed:
        raise LeagueError("coaches arrange their own matches only while an open season is under way")
    seats = len(league.rules.seats)
    if len(teams) != seats or len(set(teams)) != seats:
        raise LeagueError(f"a match of {league.settings.variant} is between {seats} different teams")
    for team in map(league.find_team, teams):
        if team.dropped:
            raise LeagueError(f"{team.name} has left the league")
    matches = matches_of(league)
    if too_often(matches, teams) and len(league.playing()) > seats:
        raise LeagueError("a team may play the same opponents only twice in a row; play someone else first (L32)")
    number = max(matches[team][-1].round if matches[team] else 0 for team in teams) + 1
    return Fixture(0, league.season, number, "league", league.settings.variant, tuple(teams), "League match")


def arrange(draft: Draft, teams: Sequence[int]) -> str:
    (fixture,) = draft.add_fixtures([_fixture(draft.league, teams)])
    return f"{draft.league.billing(fixture)} is arranged."


def challenge(draft: Draft, team: int, other: int) -> str:
    league = draft.league
    fixture = replace(_fixture(league, [team, other]), title="Challenge", challenger=team, challenged=other)
    for entry in reversed(league.entries):
        if entry.at <= time.time() - _WEEK:
            break
        if entry.kind == CHALLENGE and any(each and each.challenger == team for each in entry.fixtures.values()):
            raise LeagueError(f"{league.teams[team].name} has made a challenge in the last seven days (L36)")
    draft.add_fixtures([fixture])
    return f"{league.teams[team].name} challenges {league.teams[other].name}."


def _open_challenge(league: League, fixture: Fixture) -> tuple[int, int]:
    refuse_played(league, fixture)
    if fixture.challenger is None or fixture.challenged is None or fixture.hosted:
        raise LeagueError(f"fixture {fixture.id} is not a challenge that is still open")
    return fixture.challenger, fixture.challenged


def refuse(draft: Draft, fixture: Fixture, team: int) -> str:
    """A substitute must be willing, so one who refuses hands the challenge back."""
    challenger, challenged = _open_challenge(draft.league, fixture)
    if team in (challenger, challenged) or team not in fixture.teams:
        return forfeit(draft, fixture, [team])
    draft.add(fixtures={fixture.id: replace(fixture, teams=(challenger, challenged))})
    return f"{draft.league.teams[team].name} will not stand in for {draft.league.teams[challenged].name}."


def substitute(draft: Draft, fixture: Fixture, team: int) -> str:
    league = draft.league
    challenger, challenged = _open_challenge(league, fixture)
    names = {each: league.find_team(each).name for each in (team, challenger, challenged)}
    _fixture(league, [challenger, team])
    if any(challenger in each.teams for each in matches_of(league)[team]):
        raise LeagueError(f"{names[team]} has already met {names[challenger]}, so cannot stand in (L36)")
    draft.add(fixtures={fixture.id: replace(fixture, teams=(challenger, team))})
    return f"{names[team]} stands in for {names[challenged]} against {names[challenger]}."
