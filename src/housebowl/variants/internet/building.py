"""How many Big Guys a team may have (I23)."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import TeamSheet
from housebowl.rules.team_rules import Breach, TeamRule

Count = Annotated[int, Field(ge=0)]


class BigGuys(TeamRule):
    name = "big-guys"
    summary = "A team may have one Big Guy. Goblins and Halflings may have two."
    most: Count = 1
    most_for: dict[str, Count]

    def breaches(self, rules: Ruleset, team: TeamSheet) -> Iterator[Breach]:
        assert team.roster is not None
        most = next((most for name, most in reversed(self.most_for.items()) if name in team.roster.names), self.most)
        big = [index for index, player in enumerate(team.players) if "big-guy" in player.skills]
        if len(big) > most:
            message = f"the limit for Big Guys on a {team.roster.name} team is {most}, and the team has {len(big)}"
            yield Breach("I23", message, "position", big[most])
