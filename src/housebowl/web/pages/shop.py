"""What a team may buy, and for how much. Every answer comes from the checks that a team file must pass."""

from dataclasses import replace

from housebowl.core.names import slug, title
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import THOUSAND, PlayerSheet, Position, Roster, TeamSheet
from housebowl.rules.team_rules import Breach, category, hirable, open_to, price_for, team_advice
from housebowl.skills.categories import Agility, General, Mutation, Passing, Strength
from housebowl.teams.checks import bar, file_key, part_breaches, rule_breaches
from housebowl.teams.legality import Verdict
from housebowl.teams.value import team_budget, team_cost
from housebowl.web.pages.variants import Json

_CATEGORIES = {kind.category: kind.__name__ for kind in (General, Agility, Passing, Strength, Mutation)}


def skill_card(rules: Ruleset, name: str) -> Json:
    """A position may have a skill that the variant does not play, and a file one that nobody has heard of."""
    skill = rules.skills.get(rules.skill_names.get(slug(name), ""))
    return {"name": name, "title": skill.title if skill else title(name), "summary": skill.summary if skill else ""}


def _position(rules: Ruleset, position: Position) -> Json:
    return {
        "name": position.name,
        "title": title(position.name.removeprefix(f"{position.nation}-")),
        "nation": title(position.nation),
        "limit": position.limit,
        "price": position.cost // THOUSAND,
        "stats": position.stats._asdict(),
        "skills": [skill_card(rules, name) for name in position.skills],
        "normal": position.normal,
        "double": position.double,
    }


def shop(rules: Ruleset, roster: Roster) -> Json:
    building = rules.values.team_building
    rerolls = {"key": "rerolls", "title": "Re-rolls", "price": roster.reroll_cost // THOUSAND, "least": 0}
    staff = [
        {"key": file_key(name), "title": ware.title, "price": price_for(ware, roster) // THOUSAND, "least": ware.least}
        for name, ware in building.staff.items()
        if open_to(ware, roster)
    ]
    return {
        "title": title(roster.name),
        "tier": roster.tier,
        "budget": team_budget(rules, roster) // THOUSAND,
        "least_players": building.least_players,
        "most_players": building.most_players,
        "advice": team_advice(rules, roster),
        "positions": [_position(rules, position) for position in hirable(rules, roster)],
        "extras": [rerolls, *staff],
    }


class Offers:
    """The improvements for one player of a team whose file has a table for each."""

    def __init__(self, rules: Ruleset, verdict: Verdict, index: int) -> None:
        self._rules, self._index = rules, index
        self._team = TeamSheet("", "", tuple(each.sheet for each in verdict.recruits), roster=verdict.roster)
        self._player = replace(self._team.players[index], value=None)
        self._developed = verdict.budget > team_budget(rules, verdict.roster)
        self._cost, self._breaches = self._with(self._player)

    def _with(self, player: PlayerSheet) -> tuple[int, list[Breach]]:
        rules, players = self._rules, self._team.players
        team = replace(self._team, players=(*players[: self._index], player, *players[self._index + 1 :]))
        breaches = [*part_breaches(rules, team, self._developed), *rule_breaches(rules, team, self._developed)]
        return team_cost(rules, team), breaches

    def _offer(self, key: str, group: str, card: Json, improved: PlayerSheet) -> Json:
        """The price is what the team's cost would rise by, so it includes any surcharge."""
        cost, breaches = self._with(improved)
        why_not = next((f"{each.message} ({each.rule})" for each in breaches if each not in self._breaches), None)
        return card | {"key": key, "group": group, "price": (cost - self._cost) // THOUSAND, "why_not": why_not}

    def _skill(self, name: str, position: Position) -> Json:
        letter = category(self._rules, name)
        group = _CATEGORIES.get(letter, letter) + " (Double)" * (letter not in position.normal)
        improved = replace(self._player, skills=(*self._player.skills, name))
        return self._offer("skills", group, skill_card(self._rules, name), improved)

    def _increase(self, stat: str) -> Json:
        stats = self._player.stats
        improved = replace(self._player, stats=stats._replace(**{stat: getattr(stats, stat) + 1}))
        card = {"name": stat, "title": f"+1 {stat.upper()}", "summary": ""}
        return self._offer("increase", "Characteristics", card, improved)

    def listed(self) -> list[Json]:
        rules, position = self._rules, self._player.position
        if position is None:
            return []
        access = position.normal + position.double
        open_skills = [name for name in rules.skills if not bar(rules, name, position, self._player.skills)]
        open_skills.sort(key=lambda name: (access.index(category(rules, name)), name))
        increases = rules.values.team_building.improvements.increases
        return [*(self._skill(name, position) for name in open_skills), *map(self._increase, increases)]
