"""The Alchemist in a league (I20)."""

from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import TeamSheet
from housebowl.rules.team_rules import TeamRule
from housebowl.variants.internet.staff import Alchemist


class AlchemistsGold(TeamRule):
    name = "alchemists-gold"
    summary = "In a league, an Alchemist also adds to the winnings of a match that was played at a table."

    def windfalls(self, rules: Ruleset, team: TeamSheet) -> dict[str, int]:
        alchemist = rules.rules.get(Alchemist.name)
        if isinstance(alchemist, Alchemist) and team.staff.get(alchemist.name):
            return {alchemist.name: alchemist.gold}
        return {}
