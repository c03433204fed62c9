"""Tiers, amateurs and the Alliance (K44, K46-K48)."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import THOUSAND, Roster, TeamSheet
from housebowl.core.values import Strict
from housebowl.rosters.book import rosters
from housebowl.rosters.positions import Reading
from housebowl.rules.team_rules import Breach, TeamRule, doubles, increases, learned

Count = Annotated[int, Field(ge=0, le=99)]
Share = Annotated[int, Field(ge=1, le=99)]


@dataclass(frozen=True)
class Tier(Strict):
    """What a new team may add to its budget, and buy."""

    bonus: int = 0
    skills: Count = 0
    doubles: Count = 0  # among those skills
    stacked: Count = 0  # players who may have several of them
    increases: Count = 0


def _first_over(counts: list[int], most: int) -> int | None:
    """The index at which the running total passes a limit."""
    total = 0
    for index, count in enumerate(counts):
        total += count
        if total > most:
            return index
    return None


class Tiers(TeamRule):
    name = "tiers"
    summary = "A weaker roster has more to spend, and may start with more skills."
    tiers: dict[int, Tier]
    stack_price: int = 10 * THOUSAND

    def _tier(self, roster: Roster | None) -> Tier:
        return self.tiers.get(roster.tier if roster else 0, Tier())

    def check(self, rules: Ruleset) -> list[RulesError]:
        reading = Reading(rules)
        reading.gold("settings.tiers.stack_price", self.stack_price)
        for number, tier in self.tiers.items():
            reading.gold(f"settings.tiers.tiers.{number}.bonus", tier.bonus)
        for name, roster in rosters(rules).items():
            if roster.tier not in self.tiers:
                cause = f"there is no tier {roster.tier}" if roster.tier else "it has no tier"
                reading.fault(f"rosters.{name}.tier", cause, f"for its tier, {suggestion('', map(str, self.tiers))}")
        return reading.faults

    def budget(self, rules: Ruleset, roster: Roster, gold: int) -> int:
        return gold + self._tier(roster).bonus

    def surcharge(self, rules: Ruleset, team: TeamSheet) -> int:
        if not self._tier(team.roster).stacked:
            return 0
        further = [len(learned(player)) - 1 for player in team.players if len(learned(player)) > 1]
        return self.stack_price * (sum(further) if rules.options.get("stack_fee") == "per_skill" else len(further))

    def creation_breaches(self, rules: Ruleset, team: TeamSheet) -> Iterator[Breach]:
        assert team.roster is not None
        tier, players = self._tier(team.roster), team.players
        limits = (
            ("bought skills", "skills", tier.skills, [len(learned(each)) for each in players]),
            ("double skills", "skills", tier.doubles, [len(doubles(rules, each)) for each in players]),
            ("players with several skills", "skills", tier.stacked, [int(len(learned(each)) > 1) for each in players]),
            ("stat increases", "increase", tier.increases, [len(increases(each)) for each in players]),
        )
        for what, key, most, counts in limits:
            if (index := _first_over(counts, most)) is not None:
                message = f"the limit for {what} in tier {team.roster.tier} is {most}, and the team has {sum(counts)}"
                yield Breach("K46", message, key, index)


class Amateurs(TeamRule):
    name = "amateurs"
    summary = "At least half the roster, rounded down, comes from positions that allow 12 players or more."
    one_in: Share = 2
    least_limit: Count = 12

    def breaches(self, rules: Ruleset, team: TeamSheet) -> Iterator[Breach]:
        assert team.roster is not None
        kinds = [name for name, each in team.roster.positions.items() if each.limit >= self.least_limit]
        has = sum(player.position is not None and player.position.name in kinds for player in team.players)
        size = len(team.players)
        if has < size // self.one_in:
            needs = f"{size} players need {size // self.one_in} amateurs ({', '.join(kinds) or 'this roster has none'})"
            yield Breach("K44", f"{needs}, and the team has {has}; hire more of them, or fewer others")


class Nations(TeamRule):
    name = "nations"
    summary = "In an Alliance, one nation supplies at most a quarter of the roster, rounded up."
    one_in: Share = 4

    def breaches(self, rules: Ruleset, team: TeamSheet) -> Iterator[Breach]:
        homes = [player.position.nation if player.position else "" for player in team.players]
        most = math.ceil(len(homes) / self.one_in)
        for nation, count in Counter(filter(None, homes)).items():
            if count > most:
                message = f"one nation may supply {most} of {len(homes)} players, and {nation} supplies {count}"
                yield Breach("K48", message, "nation", _first_over([int(home == nation) for home in homes], most))
