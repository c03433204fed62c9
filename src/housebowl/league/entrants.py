"""Teams that join, leave, or take another's place."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from housebowl.bots import BOTS
from housebowl.core.errors import suggestion
from housebowl.core.names import title
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import TeamSheet, money
from housebowl.league.draft import Draft
from housebowl.league.errors import LeagueError, NotAllowedError, line_of_text, within
from housebowl.league.journeymen import get_ready
from housebowl.league.records import Chapter, Member
from housebowl.league.results import forfeit
from housebowl.league.settings import FANS
from housebowl.league.sheets import improvements_earned
from housebowl.league.state import League
from housebowl.league.workings import Workings
from housebowl.rules.team_rules import rostered
from housebowl.teams.checks import part_breaches, rule_breaches, team_breaches
from housebowl.teams.files import TeamError
from housebowl.teams.legality import check_team, numbered
from housebowl.teams.starting import starting_team
from housebowl.teams.value import player_value, team_budget, team_cost

_FREE_FANS = 5
_MOST_TEAMS = 2000
_MOST_SPP = 9999


@dataclass(frozen=True)
class Entrant:
    """The sheet has every player, the absent too, and the treasury. The rest name players by number.

    With no name, the team is called after its roster.
    """

    name: str
    sheet: TeamSheet
    coach: str = ""
    bot: str = ""
    spp: Mapping[int, int] = field(default_factory=dict)
    absent: frozenset[int] = frozenset()
    careers: Mapping[int, Mapping[str, int]] = field(default_factory=dict)


def entrant(
    rules: Ruleset,
    roster_name: str = "",
    text: str = "",
    name: str = "",
    coach: str = "",
    bot: str = "",
    file: str = "",
) -> Entrant:
    """From the text of a team file, or else a roster's starting team. `file` is what an error calls the text."""
    if not text:
        sheet = starting_team(rules, roster_name)
        left = team_budget(rules, sheet.roster) - team_cost(rules, sheet)
        return Entrant(name, replace(sheet, treasury=left), coach, bot)
    verdict = check_team(rules, text)
    if verdict.sheet is None:
        raise TeamError(file or name or verdict.name or "the file", verdict.faults)
    players = numbered(verdict.recruits)
    sheet = replace(verdict.sheet, players=tuple(player for player, _ in players))
    absent = frozenset(player.number for player, recruits in players if recruits.absent)
    return Entrant(name or verdict.name, sheet, coach, bot, absent=absent)


def _check(league: League, joining: Entrant, name: str, may_be_developed: bool) -> None:
    rules, sheet = league.rules, joining.sheet
    numbers = {player.number for player in sheet.players}
    if sheet.roster is None or rostered(sheet) != sheet.players or not all(each.position for each in sheet.players):
        raise LeagueError(f"{name} needs a roster, and players who all have one of its positions")
    if len(numbers) < len(sheet.players) or min(numbers, default=1) < 1:
        raise LeagueError(f"each player of {name} needs a number of his own")
    within(len(sheet.players), 0, rules.values.team_building.most_players, f"the number of players in {name}")
    within(sheet.treasury, 0, 100 * team_budget(rules, sheet.roster), f"the treasury of {name}")
    for breach in [*part_breaches(rules, sheet, developed=True), *rule_breaches(rules, sheet, developed=True)]:
        raise LeagueError(f"{name} is not a legal team: {breach.message} ({breach.rule})")
    if may_be_developed:
        return
    worth, budget = team_cost(rules, sheet) + sheet.treasury, team_budget(rules, sheet.roster)
    reasons = [breach.message.partition(";")[0] for breach in team_breaches(rules, sheet)]
    reasons += [f"with its treasury it comes to {money(worth)}, not {money(budget)}"] * (worth > budget)
    reasons += ["its players have played before"] * bool(any(joining.spp.values()) or joining.careers)
    if reasons:
        raise NotAllowedError(f"{name} is not a new team, as {reasons[0]}; only the commissioner can enter it")


def _name(league: League, joining: Entrant) -> str:
    taken = {team.name.casefold() for team in league.teams.values()}
    if name := line_of_text(joining.name, "the team's name"):
        if name.casefold() in taken:
            raise LeagueError(f"{league.name} already has a team called {name}; choose another name")
        return name
    stem = title(joining.sheet.roster.name) if joining.sheet.roster else "Team"
    names = (stem if number == 1 else f"{stem} ({number})" for number in itertools.count(1))
    return next(name for name in names if name.casefold() not in taken)


def _first_chapter(league: League, team: int, joining: Entrant) -> Chapter:
    """A player is taken to have had the improvements that his points have earned."""
    rules, sheet = league.rules, joining.sheet
    work = Workings(league, Chapter(team, 0, "joined"))
    work.set(rerolls=sheet.rerolls, staff={name: count for name, count in sheet.staff.items() if count})
    if league.settings.free_fans and FANS in rules.values.team_building.staff:
        work.employ(FANS, max(_FREE_FANS, sheet.staff.get(FANS, 0) * any(joining.spp.values())))
    for player in sheet.players:
        assert player.position is not None
        spp = within(joining.spp.get(player.number, 0), 0, _MOST_SPP, f"the SPP of number {player.number}")
        work.enrol(
            player.position,
            number=player.number,
            name=line_of_text(player.name, "a player's name", longest=100),
            stats=player.stats,
            skills=player.skills,
            value=player_value(rules, player),
            spp=spp,
            improvements=improvements_earned(rules, spp),
            deeds=dict(joining.careers.get(player.number, {})),
            niggling=player.niggling,
            absent=player.number in joining.absent,
        )
    work.pay(sheet.treasury, "Brought into the league")
    get_ready(work)
    return work.written(waiting=False)


def check_room(teams: int) -> None:
    within(teams, 0, _MOST_TEAMS, "the number of teams")


def enter(draft: Draft, joining: Entrant, may_be_developed: bool, division: str = "A") -> Member:
    league = draft.league
    check_room(len(league.teams) + 1)
    name = _name(league, joining)
    _check(league, joining, name, may_be_developed)
    if joining.bot and joining.bot not in BOTS:
        raise LeagueError(f"there is no bot {joining.bot}; {suggestion(joining.bot, BOTS)}")
    assert joining.sheet.roster is not None
    coach = line_of_text(joining.coach, "the coach's name") or title(joining.bot)
    roster, team = joining.sheet.roster.name, len(league.teams) + 1
    member = Member(id=team, name=name, roster=roster, coach=coach, bot=joining.bot, division=division)
    draft.add(members=(member,), chapters=(Chapter(team, 0, "joined"),))
    draft.add(chapters=(_first_chapter(draft.league, team, joining),))
    return member


def join(draft: Draft, joining: Entrant, may_be_developed: bool) -> str:
    league = draft.league
    if league.season and league.champion is None and (league.current.kind != "open" or league.current.closed):
        raise LeagueError("the season's fixtures are drawn; join before the next, or replace a team that is leaving")
    return f"{enter(draft, joining, may_be_developed).name} joins."


def _withdraw(draft: Draft, team: int) -> Member:
    member = draft.league.members[draft.league.find_team(team).id]
    if member.dropped:
        raise LeagueError(f"{member.name} has already left the league")
    draft.add(members=(replace(member, dropped=True),))
    return member


def drop(draft: Draft, team: int) -> str:
    """Its results stand, and it forfeits the rest."""
    member = _withdraw(draft, team)
    left = [fixture for fixture in draft.league.unplayed() if team in fixture.teams]
    for fixture in left:
        forfeit(draft, fixture, [team])
    return f"{member.name} drops out" + (f", and forfeits {len(left)} of its matches." if left else ".")


def take_over(draft: Draft, team: int, joining: Entrant) -> str:
    """The newcomer has the fixtures that are left, and the place in any draw, but not the points."""
    old = _withdraw(draft, team)
    new = enter(draft, joining, True, old.division)
    league = draft.league

    def swapped(teams: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(new.id if each == team else each for each in teams)

    left = [fixture for fixture in league.unplayed() if team in fixture.teams]
    fixtures = {each.id: replace(each, teams=swapped(each.teams), hosted=None) for each in left}
    undecided = {fixture.draw for fixture in league.unplayed() if fixture.draw}
    decided = {each.draw for each in league.schedule() if team in each.teams and each.id in league.results}
    draft.add(fixtures=fixtures, draws={name: swapped(league.draws[name]) for name in undecided - decided})
    return f"{new.name} takes the place of {old.name}, with {len(left)} of its matches to play."
