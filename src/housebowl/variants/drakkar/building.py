"""Tiers, amateurs and the Alliance (K44, K46-K48)."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from housebowl.core.errors import RulesError
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import THOUSAND, Roster, TeamSheet, money
from housebowl.core.values import Strict
from housebowl.rosters.book import rosters
from housebowl.rules.team_rules import Breach, TeamRule, doubles, increases, learned

Count = Annotated[int, Field(ge=0, le=99)]
Gold = Annotated[int, Field(ge=0, le=1000 * THOUSAND, multiple_of=THOUSAND)]
Share = Annotated[int, Field(ge=1, le=99)]


@dataclass(frozen=True)
class Tier(Strict):
    """What a new team may add to its budget, and buy."""

    bonus: Gold = 0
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
    stack_price: Gold = 10 * THOUSAND

    def _tier(self, roster: Roster | None) -> Tier:
        return self.tiers.get(roster.tier if roster else 0, Tier())

    def check(self, rules: Ruleset) -> list[RulesError]:
        mend = f"make it one of {', '.join(map(str, self.tiers))}"
        return [
            RulesError(f"rosters.{name}.tier", f"it is {roster.tier or 'not given'}, and must be a tier", mend)
            for name, roster in rosters(rules).items()
            if roster.tier not in self.tiers
        ]

    def advice(self, rules: Ruleset, roster: Roster) -> str:
        tier, prices = self._tier(roster), rules.values.team_building.improvements
        stats = ", ".join(f"{stat.upper()} {money(price)}" for stat, price in prices.increases.items())
        allowed = {
            f"Bought skills: up to {tier.skills}, at {money(prices.normal)}.": tier.skills,
            f"Doubles among them: {tier.doubles}, at {money(prices.double)}.": tier.doubles,
            f"Players with several: {tier.stacked}, for {money(self.stack_price)} more.": tier.stacked,
            f"Stat increases: {tier.increases} ({stats}).": tier.increases,
        }
        return " ".join(words for words, most in allowed.items() if most)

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

    def _kinds(self, roster: Roster) -> list[str]:
        return [name for name, position in roster.positions.items() if position.limit >= self.least_limit]

    def advice(self, rules: Ruleset, roster: Roster) -> str:
        return f"At least 1 player in {self.one_in}, rounded down, is an amateur: {', '.join(self._kinds(roster))}."

    def breaches(self, rules: Ruleset, team: TeamSheet) -> Iterator[Breach]:
        assert team.roster is not None
        kinds = self._kinds(team.roster)
        has = sum(player.position is not None and player.position.name in kinds for player in team.players)
        size = len(team.players)
        if has < size // self.one_in:
            needs = f"{size} players need {size // self.one_in} amateurs ({', '.join(kinds) or 'this roster has none'})"
            yield Breach("K44", f"{needs}, and the team has {has}; hire more of them, or fewer others")


class Nations(TeamRule):
    name = "nations"
    summary = "In an Alliance, one nation supplies at most a quarter of the roster, rounded up."
    one_in: Share = 4

    def advice(self, rules: Ruleset, roster: Roster) -> str:
        return f"At most 1 player in {self.one_in}, rounded up, is of one nation." if roster.nations else ""

    def breaches(self, rules: Ruleset, team: TeamSheet) -> Iterator[Breach]:
        homes = [player.position.nation if player.position else "" for player in team.players]
        most = math.ceil(len(homes) / self.one_in)
        for nation, count in Counter(filter(None, homes)).items():
            if count > most:
                message = f"one nation may supply {most} of {len(homes)} players, and {nation} supplies {count}"
                yield Breach("K48", message, "nation", _first_over([int(home == nation) for home in homes], most))
