"""A fixture as a match for the referee, and a finished match as a result."""

from collections import Counter
from dataclasses import replace

from housebowl.core.game import Game
from housebowl.core.players import Player, Team
from housebowl.core.sheets import MatchSheet, PlayerSheet, TeamSheet
from housebowl.league.awards import BOTH, MVP, NOTHING
from housebowl.league.errors import LeagueError
from housebowl.league.records import Fixture, Line, Result, Side
from housebowl.league.settings import MOST_GOLD, MatchRules
from housebowl.league.sheets import team_sheet
from housebowl.league.standings import ranking
from housebowl.league.state import League
from housebowl.match.match import Match
from housebowl.match.replay import replay
from housebowl.match.revival import header_for
from housebowl.notation.faults import NotationError
from housebowl.rules.inducements import match_value, purse
from housebowl.rules.team_rules import team_rules
from housebowl.variants.loader import find_variant, load

# Counts that a variant may keep among a team's staff.
_RANK, _WINNINGS = "rank", "winnings"


def match_rules(league: League, fixture: Fixture) -> MatchRules:
    overtime = fixture.stage == "finals"
    return league.settings.match_rules(fixture.variant, overtime=overtime, play_off=fixture.play_off)


def match_teams(league: League, fixture: Fixture) -> list[TeamSheet]:
    """A variant that seats teams by rank is told their places in the table (D5)."""
    rules = match_rules(league, fixture).load()
    sheets = [team_sheet(league, team, rules=rules) for team in fixture.teams]
    sheets = [replace(sheet, treasury=min(sheet.treasury, MOST_GOLD)) for sheet in sheets]
    if _RANK not in rules.values.staff:
        return sheets
    places = {row.team: place for place, row in enumerate(ranking(league, fixture.round), 1)}
    ranked = zip(fixture.teams, sheets, strict=True)
    return [replace(sheet, staff=sheet.staff | {_RANK: places.get(team, 0)}) for team, sheet in ranked]


def opening(league: League, fixture: Fixture, seed: int | None = None) -> str:
    """The header of its log."""
    variant, options, files = match_rules(league, fixture)
    return header_for(variant, match_teams(league, fixture), options, files, seed=seed)


def _line(league: League, game: Game, player: Player, listed: set[int]) -> Line | None:
    """The match's MVP is left out if his team has handed over the award, or if the league finds its own."""
    sheet, deeds, spp = player.profile.sheet, Counter(player.deeds), player.spp
    if league.settings.mvp != "variant" or _conceded(game, player.team) in (MVP, BOTH):
        spp -= deeds.pop(MVP, 0) * game.rules.values.star_player_points[MVP]
    line = Line(sheet.number, dict(deeds), player.injuries, name=sheet.name, spp=spp)
    if sheet.hired:
        return replace(line, number=0, name=sheet.name or sheet.hired.capitalize(), spp=0)
    if sheet.number not in listed and sheet.position:
        return replace(line, number=0, raised=sheet.position.name)
    return line if deeds or spp or player.injuries else None


def _conceded(game: Game, team: Team) -> str:
    """Nothing is handed over before a set-up with too few players (L31), or where others play on (M21)."""
    if not team.resigned:
        return ""
    forfeit = game.rules.values.league.concession.forfeits if game.in_turn and len(game.teams) == 2 else ()
    handed: str = forfeit[0] if forfeit else NOTHING
    for rule in team_rules(game.rules):
        handed = rule.forfeit(game, team, handed)
    return handed


def _side(league: League, match: Match, team: Team, member: int) -> Side:
    """The grant is spent before the team's own gold."""
    game = match._game
    listed = {player.number for player in team.sheet.players}
    lines = [line for player in game.squad(team) if (line := _line(league, game, player, listed))]
    for count, position in game.rules.values.league.recruits.items():
        lines += [Line(0, raised=position)] * team.count(count)
    petty_cash = match_value(game, team) - (team.sheet.value or 0)
    return Side(
        member,
        team.score,
        lines=tuple(lines),
        fame=team.fame,
        conceded=_conceded(game, team),
        petty_cash=petty_cash,
        spent=max(petty_cash - purse(game, team), 0),
        windfall=team.count(_WINNINGS) if match.question is None else None,
    )


def result_of(league: League, fixture: Fixture, match: Match) -> Result:
    """The match's teams are known by their names."""
    game = match._game
    members = {team.key: league.find_team(team.sheet.name).id for team in game.teams}
    sides = sorted(
        (_side(league, match, team, members[team.key]) for team in game.teams),
        key=lambda side: fixture.teams.index(side.team),
    )
    return Result(tuple(sides), tuple(members[key] for key in game.winners), source="played")


def _profile(player: PlayerSheet) -> tuple[object, ...]:
    position = player.position and player.position.name
    return position, player.stats, sorted(player.skills), player.niggling, player.hired, player.value


def _difference(ours: TeamSheet, logged: TeamSheet) -> str:
    players, theirs = ({player.number: _profile(player) for player in team.players} for team in (ours, logged))
    differing = [number for number in sorted(players | theirs) if players.get(number) != theirs.get(number)]
    staff = [{name: count for name, count in team.staff.items() if count and name != _RANK} for team in (ours, logged)]
    checks = {
        "its roster": (ours.roster and ours.roster.name) == (logged.roster and logged.roster.name),
        f"its number {differing[0] if differing else 0}": not differing,
        "its re-rolls": ours.rerolls == logged.rerolls,
        "its staff": staff[0] == staff[1],
        "its treasury": logged.treasury <= ours.treasury,
    }
    return next((what for what, same in checks.items() if not same), "")


def check_sheet(league: League, fixture: Fixture, sheet: MatchSheet) -> None:
    """Refuses a match that is not this fixture, with these teams as they now are."""
    mend = f"start the log from the opening of fixture {fixture.id}"
    wanted = match_rules(league, fixture)
    rules, options = load(*wanted)
    if (sheet.variant, sheet.options, sheet.files) != (rules.name, options, dict(find_variant(*wanted).files)):
        raise LeagueError(f"the log's variant, options or files are not those of this fixture ({rules.name}); {mend}")
    if sheet.pose is not None:
        raise LeagueError(f"the log starts from a posed position; {mend}")
    logged = {team.name.casefold(): team for team in sheet.teams}
    for ours in match_teams(league, fixture):
        if ours.name.casefold() not in logged:
            raise LeagueError(f"the log has no team called {ours.name}; {mend}")
        if what := _difference(ours, logged[ours.name.casefold()]):
            raise LeagueError(f"{ours.name} in the log differs from the league's team in {what}; {mend}")


def refereed(league: League, log: str) -> Match:
    """The finished match that a log tells of. What it leaves out after the final whistle is left to the post-match."""
    checked = replay(log, files=league.settings.files)
    if checked.stopped or checked.match is None:
        raise NotationError(checked.faults[-1])
    if not checked.match._game.over:
        raise LeagueError("the log stops before the end of the match; play it out, or type the result")
    return checked.match
