"""A league's team as the referee's team sheet, and whether it is legal."""

from collections.abc import Iterable
from dataclasses import replace

from housebowl.core.names import title
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import PlayerSheet, Position, Roster, TeamSheet
from housebowl.league.records import Club, Player
from housebowl.league.state import League
from housebowl.rosters.book import find_roster
from housebowl.rosters.lineups import rookie
from housebowl.rosters.lookup import find_position
from housebowl.rules.team_rules import Breach, team_rules
from housebowl.teams.checks import part_breaches, rule_breaches, size_breaches
from housebowl.teams.value import player_value, valued


def roles(rules: Ruleset, position: Position) -> dict[str, Position]:
    return {name: each for rule in team_rules(rules) for name, each in rule.roles(rules, position).items()}


def listed_position(roster: Roster, name: str) -> Position:
    return roster.positions.get(name) or find_position(roster, name)


def position_of(rules: Ruleset, roster: Roster, player: Player) -> Position:
    position = listed_position(roster, player.position)
    return roles(rules, position).get(player.role, position) if player.role else position


def called(player: Player) -> str:
    return f"{player.name or title(player.position)} (#{player.number})"


def player_title(rules: Ruleset, player: Player) -> str:
    """Rookie, Veteran and so on (L19)."""
    reached = {spp: name for name, spp in rules.values.league.titles.items() if spp <= player.spp}
    return title(reached[max(reached)]) if reached else ""


def improvements_earned(rules: Ruleset, spp: int) -> int:
    return sum(0 < needed <= spp for needed in rules.values.league.titles.values())


def player_sheet(rules: Ruleset, roster: Roster, player: Player) -> PlayerSheet:
    """As in a log, he has all that his position has under these rules, which may not be those that he joined under."""
    position = listed_position(roster, player.position)
    skills = position.skills + player.skills + (rules.values.league.journeymen.skills if player.journeyman else ())
    played = tuple(skill for skill in dict.fromkeys(skills) if skill in rules.skill_names)
    sheet = PlayerSheet(player.number, player.stats, played, position, player.name, player.niggling)
    return sheet if player_value(rules, sheet) == player.value else replace(sheet, value=player.value)


def sheet_of(rules: Ruleset, roster: Roster, club: Club, players: Iterable[Player]) -> TeamSheet:
    """A trophy's re-roll is counted with the rest (L35). Staff that these rules do not have stay at home."""
    sheets = tuple(player_sheet(rules, roster, player) for player in players)
    allowed = rules.values.staff.keys() - rules.values.withdrawn
    staff = {name: count for name, count in club.staff.items() if count and name in allowed}
    return TeamSheet("", "", sheets, roster=roster, rerolls=club.rerolls + len(club.trophies), staff=staff)


def team_sheet(league: League, team: int, everyone: bool = False, rules: Ruleset | None = None) -> TeamSheet:
    """Those who miss the next match are left out, unless it is to have `everyone`."""
    rules, held = rules or league.rules, league.teams[team]
    players = (player for player in held.players if everyone or not player.absent)
    sheet = sheet_of(rules, find_roster(rules, held.roster), held, players)
    return valued(rules, replace(sheet, name=held.name, treasury=held.treasury))


def breaches(rules: Ruleset, roster: Roster, club: Club, players: list[Player]) -> list[Breach]:
    """What a coach could mend by hiring and firing. Skills are checked as they are learned, or granted on purpose.

    Journeymen may take a team past its limits (L29), but they count for the variant's own rules (K44).
    """
    whole = replace(sheet_of(rules, roster, club, players), rerolls=club.rerolls)
    hired = tuple(rookie(listed_position(roster, player.position)) for player in players if player.hired)
    counted = replace(whole, players=hired)
    found = [*part_breaches(rules, counted, developed=True), *rule_breaches(rules, whole, developed=True)]
    if len(hired) > rules.values.team_building.most_players:
        found += size_breaches(rules, counted)
    return found
