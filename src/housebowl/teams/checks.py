"""Whether a team is legal, wherever it comes from: a file, a league or a builder (L1, L2, L19-L21)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from housebowl.core.names import title
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import PlayerSheet, Position, Stats, TeamSheet, money
from housebowl.rules.team_rules import (
    EXTRAORDINARY,
    Breach,
    banned,
    category,
    clash,
    increases,
    learned,
    open_to,
    rostered,
    rule_id,
    team_rules,
)
from housebowl.teams.value import own_staff, team_budget, team_cost

_MOST_DECREASE = 2


def file_key(staff: str) -> str:
    """How a team file spells a kind of staff."""
    return "fan_factor" if staff == "fans" else staff.replace("-", "_")


def lowest_stat(start: int) -> int:
    """How far injuries can take a characteristic (C54)."""
    return max(start - _MOST_DECREASE, 1)


def bar(rules: Ruleset, skill: str, position: Position | None, has: tuple[str, ...]) -> Breach | None:
    """What keeps a player from learning a skill."""
    kind = category(rules, skill)
    if skill in has:
        return Breach("SK6", f"he already has {skill}, and nobody has a skill twice; take it off his list", "skills")
    if banned(rules, [skill]):
        usual, message = "L20", f"{skill} is banned; take it off his list"
    elif kind == EXTRAORDINARY:
        usual, message = "SK6", f"{skill} is an extraordinary skill, which cannot be learned"
    elif position is not None and kind not in position.normal + position.double:
        closed = f"closed to the {title(position.name)} (Normal {position.normal}, Double {position.double})"
        return Breach(rule_id(rules, "L20"), f"{skill} is in category {kind}, which is {closed}", "skills")
    elif other := clash(rules, skill, has):
        return Breach(rule_id(rules, "L21"), f"nobody may have both {other} and {skill}", "skills")
    else:
        return None
    return Breach(rule_id(rules, usual, skill), message, "skills")


def overgrown(rules: Ruleset, improvements: int) -> Iterator[Breach]:
    most = rules.values.team_building.improvements.most
    if improvements > most:
        yield Breach(rule_id(rules, "L19"), f"he has {improvements} improvements, and the most is {most}", "skills")


def _player(rules: Ruleset, player: PlayerSheet, position: Position) -> Iterator[Breach]:
    if skill := banned(rules, position.skills):
        message = f"the {position.name} has {skill}, which is banned; hire someone else"
        yield Breach(rule_id(rules, "L1", skill), message, "position")
    skills = learned(player)
    for index, skill in enumerate(skills):
        if breach := bar(rules, skill, position, (*position.skills, *skills[:index])):
            yield breach
    yield from overgrown(rules, len(skills) + len(increases(player)))
    limits = rules.values.team_building.improvements
    for stat, start, now in zip(Stats._fields, position.stats, player.stats, strict=True):
        highest = min(start + limits.most_increase, max(limits.highest_stat, start))
        lowest = lowest_stat(start)
        would_be = f"his {stat.upper()} would be {now}, and can"
        if now > highest:
            yield Breach(rule_id(rules, "L21"), f"{would_be} rise only to {highest}", "increase")
        if now < lowest:
            yield Breach("C54", f"{would_be} fall only to {lowest}", "decrease")


def _players(rules: Ruleset, team: TeamSheet) -> Iterator[Breach]:
    """A limit is blamed on the player who first goes over it."""
    totals = Counter(player.position.name for player in team.players if player.position)
    so_far: Counter[str] = Counter()
    for index, player in enumerate(team.players):
        if (position := player.position) is None:
            continue
        if not index or player is not team.players[index - 1]:
            yield from (replace(breach, player=index) for breach in _player(rules, player, position))
        so_far[position.name] += 1
        if so_far[position.name] == position.limit + 1:
            message = f"the limit for {position.name} is {position.limit}, and the team has {totals[position.name]}"
            yield Breach(rule_id(rules, "L1", "nation" if position.nation else "count"), message, "count", index)


def _extras(rules: Ruleset, team: TeamSheet, developed: bool) -> Iterator[Breach]:
    building, staff = rules.values.team_building, own_staff(rules, team)
    if team.rerolls > building.most_rerolls:
        message = f"a team may have {building.most_rerolls} re-rolls, not {team.rerolls}"
        yield Breach(rule_id(rules, "L2", "rerolls"), message, "rerolls")
    for name in building.staff | staff:
        ware, key, count = building.staff.get(name), file_key(name), staff.get(name, 0)
        rule = rule_id(rules, "L2", name)
        if ware is None and count and open_to(rules.values.inducements.get(name), team.roster):
            message = f"{key} is an inducement, which is bought before each match; take it out"
            yield Breach(rule_id(rules, "L8"), message, key)
        elif ware is None or (team.roster is not None and not open_to(ware, team.roster)):
            if count:
                whose = f"{team.roster.name} teams may have" if ware and team.roster else f"{rules.name} has"
                yield Breach(rule, f"{whose} no {key}; take it out", key)
        elif (limit := (developed and ware.developed_limit) or ware.limit) is not None and count > limit:
            yield Breach(rule, f"{key} may be at most {limit}, not {count}", key)
        elif count < ware.least:
            yield Breach(rule, f"{key} must be at least {ware.least}; write {key} = {ware.least} or more", key)


def part_breaches(rules: Ruleset, team: TeamSheet, developed: bool = False) -> list[Breach]:
    """What is wrong with its players and extras, however many more it may come to have."""
    return [*_extras(rules, team, developed), *_players(rules, team)]


def rule_breaches(rules: Ruleset, team: TeamSheet, developed: bool = False) -> Iterator[Breach]:
    """What the variant's own rules find."""
    if team.roster is not None and all(player.position for player in team.players):
        for rule in team_rules(rules):
            yield from rule.breaches(rules, team)
            yield from () if developed else rule.creation_breaches(rules, team)


def size_breaches(rules: Ruleset, team: TeamSheet) -> Iterator[Breach]:
    building, size = rules.values.team_building, len(team.players)
    if not building.least_players <= size <= building.most_players:
        allowed = f"{building.least_players} to {building.most_players}"
        yield Breach(rule_id(rules, "L1", "players"), f"a team has {allowed} players, and this one has {size}")


def budget_breaches(rules: Ruleset, cost: int, budget: int) -> Iterator[Breach]:
    if cost > budget:
        over = f"the team costs {money(cost)}, which is {money(cost - budget)} over its budget of {money(budget)}"
        message = f"{over}; buy less, or give a developed team its own budget"
        yield Breach(rule_id(rules, "L1", "budget"), message, "budget")


def team_breaches(rules: Ruleset, team: TeamSheet, developed: bool = False) -> list[Breach]:
    """All that is wrong with it. A developed team, one that has played, has no budget and may have earned its skills.

    Stars and mercenaries are left out, also when `Breach.player` is counted.
    """
    team = replace(team, players=rostered(team))
    found = [*part_breaches(rules, team, developed), *size_breaches(rules, team)]
    if not developed:
        found += budget_breaches(rules, team_cost(rules, team), team_budget(rules, team.roster))
    return [*found, *rule_breaches(rules, team, developed)]
