"""Starting and closing a season (L32, L33, L35, D41, D42)."""

from dataclasses import replace

from housebowl.core.errors import RulesError
from housebowl.league.draft import Draft
from housebowl.league.errors import LeagueError, line_of_text
from housebowl.league.overrides import WON
from housebowl.league.pairing import cycle_length, evenly, round_robin
from housebowl.league.records import Fixture, Season
from housebowl.league.settings import Settings, read_settings, write_settings
from housebowl.league.sheets import team_sheet
from housebowl.league.state import League
from housebowl.league.story import next_chapter

USUAL_ROUNDS = 12
_BRISBANE_DIVISIONS = "ABC"
_DRAWN = ("round-robin", "brisbane")  # the seasons whose fixtures are all made at the start
_MOST_FIXTURES = 50_000


def _check_teams(league: League, kind: str) -> None:
    """Each must be able to play every variant of the season."""
    settings = league.settings
    variants = [settings.variant, *((settings.showpiece, settings.sideshow) if kind == "brisbane" else ())]
    for variant in variants:
        rules = settings.match_rules(variant).load()
        for team in league.teams.values():
            try:
                team_sheet(league, team.id, everyone=True, rules=rules)
            except RulesError as error:
                mend = "choose another variant" if variant == settings.variant else "set another showpiece and sideshow"
                raise LeagueError(f"{team.name} cannot play {variant} ({error.place}: {error.cause}); {mend}") from None


def _divisions(league: League) -> dict[str, list[int]]:
    teams = league.shuffled([team.id for team in league.playing()], "divisions")
    names = _BRISBANE_DIVISIONS if league.settings.season == "brisbane" else "A"
    least = len(names) * len(league.rules.seats)
    if len(teams) < least:
        raise LeagueError(f"this season needs at least {least} teams, and {league.name} has {len(teams)}; add more")
    by_value = sorted(teams, key=lambda team: -league.teams[team].value)
    parts = zip(names, evenly(by_value, len(names)), strict=True)
    return {name: league.shuffled(part, "fixtures") for name, part in parts}


def _rounds(settings: Settings, teams: int) -> int:
    if settings.season == "knock-out":
        return 0
    once_round = settings.season == "round-robin"
    return settings.rounds or (cycle_length(teams, len(settings.rules.seats)) if once_round else USUAL_ROUNDS)


def check_size(settings: Settings, teams: int) -> None:
    seats = len(settings.rules.seats)
    if settings.season in _DRAWN and teams >= seats and _rounds(settings, teams) * teams // seats > _MOST_FIXTURES:
        raise LeagueError(f"a season has at most {_MOST_FIXTURES:,} fixtures; set fewer rounds")


def _league_fixtures(league: League, divisions: dict[str, list[int]]) -> list[Fixture]:
    season, seats = league.current, len(league.rules.seats)
    fixtures = [
        Fixture(0, season.number, number, "league", league.settings.variant, group, f"Round {number}")
        for teams in divisions.values()
        for number, groups in enumerate(round_robin(teams, seats, season.rounds), 1)
        for group in groups
    ]
    return sorted(fixtures, key=lambda fixture: fixture.round)


def award_trophy(draft: Draft, name: str, team: int) -> str:
    """Its last holder gives it up."""
    name = line_of_text(name, "the trophy's name", needed=True)
    winner = draft.league.find_team(team)
    for each in draft.league.teams.values():
        if (each is winner) != (name in each.trophies):
            answers = {WON: name} if each is winner else {}
            draft.write(next_chapter(draft.league, each.id, "trophy", subject=name, answers=answers))
    return f"{winner.name} holds the {name}."


def start(draft: Draft) -> str:
    league, settings = draft.league, draft.league.settings
    if league.season and league.champion is None:
        raise LeagueError(f"season {league.season} is under way; the next can start once it has a champion")
    check_size(settings, len(league.playing()))
    _check_teams(league, settings.season)
    if league.champion and settings.trophy:
        award_trophy(draft, settings.trophy, league.champion.id)
    draft.add(season=Season(league.season + 1, settings.season))
    divisions = _divisions(draft.league)
    members = [replace(league.members[team], division=name) for name, teams in divisions.items() for team in teams]
    season = replace(draft.league.current, rounds=_rounds(settings, len(members)))
    draft.add(season=season, members=tuple(members))
    if settings.season in _DRAWN:
        draft.add_fixtures(_league_fixtures(draft.league, divisions))
    return f"Season {season.number} starts, with {len(members)} teams."


def close(draft: Draft) -> str:
    """Matches that were arranged and never begun lapse."""
    league = draft.league
    if not league.season or league.current.kind != "open" or league.current.closed:
        raise LeagueError("only an open season that is under way can be closed")
    lapsed = {fixture.id: None for fixture in league.unplayed() if not fixture.hosted}
    draft.add(season=replace(league.current, closed=True), fixtures=lapsed)
    return f"Season {league.season} is closed to new matches" + (f", and {len(lapsed)} lapse." if lapsed else ".")


def amend(draft: Draft, settings: Settings) -> str:
    """Points and tie-breaks apply to the whole season. The kind of season and its rounds apply from the next."""
    before = draft.league
    old, new = write_settings(before.settings), write_settings(settings)
    settings = read_settings(new)
    if before.season and len(settings.rules.seats) != len(before.rules.seats) and before.champion is None:
        raise LeagueError(f"{settings.variant} is for another number of teams; change to it between seasons")
    if settings == before.settings:
        return ""
    due = [each for each in before.unplayed() if each.stage != "exhibition" and not each.hosted]
    moved = {each.id: replace(each, variant=settings.variant) for each in due if each.variant != settings.variant}
    draft.add(settings=settings, fixtures=moved)
    _check_teams(draft.league, settings.season)
    changed = [name if name == "files" else f"{name} to {new[name]}" for name in new if new[name] != old[name]]
    return f"The settings change: {', '.join(changed)}."
