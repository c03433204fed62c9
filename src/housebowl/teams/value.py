"""What players and teams are worth, in gold, at a variant's prices (L3, L4, L22)."""

from collections.abc import Iterable
from dataclasses import replace

from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import PlayerSheet, Position, Roster, TeamSheet
from housebowl.rules.team_rules import category, increases, learned, price_for, rostered, team_rules


def team_budget(rules: Ruleset, roster: Roster | None) -> int:
    """What a new team has to spend."""
    gold = rules.values.team_building.budget
    if roster is not None:
        for rule in team_rules(rules):
            gold = rule.budget(rules, roster, gold)
    return gold


def improved_cost(rules: Ruleset, position: Position, skills: Iterable[str], stats: Iterable[str]) -> int:
    """Any skill that is not a Normal one for the position is priced as a Double."""
    prices = rules.values.team_building.improvements
    bought = sum(prices.normal if category(rules, skill) in position.normal else prices.double for skill in skills)
    return position.cost + bought + sum(prices.increases.get(stat, 0) for stat in stats)


def player_value(rules: Ruleset, player: PlayerSheet) -> int | None:
    """Unless it is stated, what his position, skills and stats show."""
    if player.value is not None or player.position is None:
        return player.value
    return improved_cost(rules, player.position, learned(player), increases(player))


def own_staff(rules: Ruleset, team: TeamSheet) -> dict[str, int]:
    """Its staff, without the inducements that are counted among them."""
    staff = dict(team.staff)
    for name, count in team.induced.items():
        staff[rules.values.inducements[name].adds_to] -= count
    return staff


def team_cost(rules: Ruleset, team: TeamSheet) -> int:
    """The sum of all that has a price. Inducements do not count."""
    if team.roster is None:
        return 0
    own, staff = replace(team, players=rostered(team)), own_staff(rules, team)
    wares = rules.values.team_building.staff
    return (
        team.rerolls * team.roster.reroll_cost
        + sum(price_for(ware, team.roster) * staff.get(name, 0) for name, ware in wares.items())
        + sum(player_value(rules, player) or 0 for player in own.players)
        + sum(rule.surcharge(rules, own) for rule in team_rules(rules))
    )


def valued(rules: Ruleset, team: TeamSheet) -> TeamSheet:
    """A team has no value if it has no roster, or has a player with no price."""
    priced = team.roster is not None and all(each.position or each.value is not None for each in rostered(team))
    return replace(team, value=team_cost(rules, team) if priced else None)
