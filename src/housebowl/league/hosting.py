"""Fixtures that are played in the app."""

from dataclasses import replace

from sqlalchemy import Connection

from housebowl.league.coaching import refuse_if_playing
from housebowl.league.draft import Draft
from housebowl.league.errors import LeagueError
from housebowl.league.matches import match_rules, match_teams, result_of
from housebowl.league.records import Fixture, Hosting
from housebowl.league.results import record_played, refuse_played, scoreline
from housebowl.league.state import League
from housebowl.league.story import unfinished
from housebowl.match.entry import TEAM_KEYS
from housebowl.match.match import Match
from housebowl.storage.hosting import SPECTATOR, Seat, host_match
from housebowl.storage.leagues import add_fixture_match


def refuse_unready(league: League, fixture: Fixture) -> None:
    refuse_played(league, fixture)
    for team in fixture.teams:
        if not league.teams[team].ready or unfinished(league, team):
            raise LeagueError(f"{league.teams[team].name} has not finished its post-match")


def host(draft: Draft, connection: Connection, league_id: str, fixture: Fixture, turn_seconds: int | None) -> str:
    league = draft.league
    if fixture.hosted:
        return ""
    refuse_unready(league, fixture)
    teams = [league.teams[team] for team in fixture.teams]
    for team in teams:
        refuse_if_playing(league, team.id)
    sheets = zip(match_teams(league, fixture), teams, strict=True)
    seats = [Seat(sheet, team.coach or team.name, team.bot or None) for sheet, team in sheets]
    variant, options, files = match_rules(league, fixture)
    made = host_match(connection, variant, seats, options=options, files=files, turn_seconds=turn_seconds)
    add_fixture_match(connection, made.id, league_id)
    links = {team: made.guests[key] for team, key in zip(fixture.teams, TEAM_KEYS, strict=False) if key in made.guests}
    draft.add(fixtures={fixture.id: replace(fixture, hosted=Hosting(made.id, links, made.guests[SPECTATOR]))})
    return f"{fixture.title}: {league.billing(fixture)} begins."


def finish(draft: Draft, match_id: str, match: Match) -> str:
    """A match that was annulled is forgotten. One whose fixture has been given another result is listed."""
    league = draft.league
    fixture = next((each for each in league.fixtures.values() if each.hosted and each.hosted.match == match_id), None)
    if fixture is None:
        return ""
    result = result_of(league, fixture, match)
    if fixture.id not in league.results:
        return record_played(draft, fixture, result, match.log())
    text = f"{fixture.title} ended in the app as {scoreline(league, result)}, but already had a result, which stands."
    draft.log = match.log()
    draft.add(notices={f"match:{match_id}": text})
    return text


def leave_behind(draft: Draft) -> str:
    """A league's file holds no match that is under way, so a restored league plays those afresh."""
    league = draft.league
    begun = [each for each in league.fixtures.values() if each.hosted and each.id not in league.results]
    draft.add(fixtures={fixture.id: replace(fixture, hosted=None) for fixture in begun})
    return " ".join(f"{league.billing(fixture)} was under way, and is to be played again." for fixture in begun)
