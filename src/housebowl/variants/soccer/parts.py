"""Soccer's rules rely on each other, and read each other's settings."""

from typing import Final, TypeVar

from housebowl.core.errors import RulesError
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.ruleset import Ruleset
from housebowl.variants.rulebook import family
from housebowl.variants.soccer.pitch import pitch_faults

Part = TypeVar("Part", bound=Rule)
_PARTS: Final = (
    "goals",
    "soccer-halves",
    "centre-kick-off",
    "back-lines",
    "last-touch",
    "keepers",
    "saves",
    "kicking",
    "shots",
    "set-pieces",
)


def part(game: Game, kind: type[Part]) -> Part:
    return next(rule for rule in game.rules.rules.values() if isinstance(rule, kind))


def soccer_faults(rule: Rule, rules: Ruleset) -> list[RulesError]:
    """Why a variant cannot play soccer. Of its parts only the first says so, or each fault would be told many times."""
    playing = {name for other in rules.rules.values() for name in family(type(other))}
    present = [name for name in _PARTS if name in playing]
    if present and present[0] not in family(type(rule)):
        return []
    missing = ", ".join(name for name in _PARTS if name not in playing)
    if missing:
        return [RulesError("rules", f"{rule.name} cannot be played without {missing}", "extend soccer, and keep them")]
    return pitch_faults(rules)


class SoccerRule(Rule):
    def check(self, rules: Ruleset) -> list[RulesError]:
        return soccer_faults(self, rules)
