"""What players and teams are worth, in gold, at a variant's prices (L3, L4, L22)."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import PlayerSheet, Position, Roster, Stats, TeamSheet


def improved_cost(rules: Ruleset, position: Position, skills: Iterable[str], increases: Iterable[str]) -> int:
    """Any skill that is not a Normal one for the position is priced as a Double."""
    prices = rules.values.team_building.improvements
    normal = [skill in rules.skills and rules.skills[skill].category in position.normal for skill in skills]
    learned = sum(prices.normal if is_normal else prices.double for is_normal in normal)
    return position.cost + learned + sum(prices.increases.get(stat, 0) for stat in increases)


def apparent_value(rules: Ruleset, player: PlayerSheet) -> int | None:
    """What his position, skills and stats show. An increase that an injury has cancelled does not show."""
    position = player.position
    if position is None:
        return None
    gains = zip(Stats._fields, player.stats, position.stats, strict=True)
    increases = [stat for stat, now, first in gains for _ in range(now - first)]
    return improved_cost(rules, position, [skill for skill in player.skills if skill not in position.skills], increases)


def extras_cost(rules: Ruleset, roster: Roster, rerolls: int, staff: Mapping[str, int]) -> int:
    wares = rules.values.team_building.staff
    return rerolls * roster.reroll_cost + sum(
        ware.price_for(roster.name) * staff.get(name, 0) for name, ware in wares.items()
    )


def own_staff(rules: Ruleset, team: TeamSheet) -> dict[str, int]:
    """Its staff, without the inducements that are counted among them."""
    staff = dict(team.staff)
    for name, count in team.induced.items():
        staff[rules.values.inducements[name].adds_to] -= count
    return staff


def team_value(rules: Ruleset, team: TeamSheet) -> int | None:
    """None for a team with no roster, or with a player who has no price. Inducements do not count."""
    if team.roster is None:
        return None
    total = extras_cost(rules, team.roster, team.rerolls, own_staff(rules, team))
    for player in team.players:
        if not player.hired:
            value = apparent_value(rules, player) if player.value is None else player.value
            if value is None:
                return None
            total += value
    return total


def valued(rules: Ruleset, team: TeamSheet) -> TeamSheet:
    return replace(team, value=team_value(rules, team))
