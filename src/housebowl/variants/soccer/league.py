"""Keepers in a league (S7)."""

from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import Position
from housebowl.rules.team_rules import TeamRule
from housebowl.variants.soccer.keepers import KEEPER, as_keeper


class RegisteredKeepers(TeamRule):
    name = "registered-keepers"
    summary = "In a league, a new player may be registered as a keeper, and then learns a keeper's skills."

    def roles(self, rules: Ruleset, position: Position) -> dict[str, Position]:
        return {KEEPER: as_keeper(position)}
