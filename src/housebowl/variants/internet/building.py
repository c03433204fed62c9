"""How many Big Guys a team may have (I23)."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import Roster, TeamSheet
from housebowl.rules.team_rules import Breach, TeamRule

_BIG_GUY = "big-guy"
Count = Annotated[int, Field(ge=0)]


class BigGuys(TeamRule):
    name = "big-guys"
    summary = "A team may have one Big Guy. Goblins and Halflings may have two."
    most: Count = 1
    most_for: dict[str, Count]

    def _most(self, roster: Roster) -> int:
        return next((most for name, most in reversed(self.most_for.items()) if name in roster.names), self.most)

    def advice(self, rules: Ruleset, roster: Roster) -> str:
        has_any = any(_BIG_GUY in position.skills for position in roster.positions.values())
        return f"Big Guys: at most {self._most(roster)} in all." if has_any else ""

    def breaches(self, rules: Ruleset, team: TeamSheet) -> Iterator[Breach]:
        assert team.roster is not None
        most = self._most(team.roster)
        big = [index for index, player in enumerate(team.players) if _BIG_GUY in player.skills]
        if len(big) > most:
            message = f"the limit for Big Guys on {team.roster.name} teams is {most}, and this one has {len(big)}"
            yield Breach("I23", message, "position", big[most])
