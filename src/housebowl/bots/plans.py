"""What a coach means one player to do."""

from typing import Final, final

from housebowl.bots.outlook import Outlook
from housebowl.core.board import NOWHERE
from housebowl.core.players import Player
from housebowl.paths.search import Search, Trail
from housebowl.paths.survey import Survey

CERTAIN: Final = 0.999


@final
class Plan:
    """He declares `action`, takes the steps of `trail`, and then does any `deed`.

    `chance` is that of keeping the turn. `gain` is what the plan is worth, its risks counted.
    """

    def __init__(self, player: Player, action: str, trail: Trail | None, chance: float, gain: float) -> None:
        self.player = player.index
        self.action = action
        self.declaration = player.profile.key(action)
        self.trail = trail
        self.chance = chance
        self.gain = gain
        self.deed = ""
        self.target = NOWHERE  # of the deed

    def squares(self) -> list[int]:
        """Those that he stands on in turn, the last first."""
        squares = []
        trail = self.trail
        while trail is not None:
            squares.append(trail.square)
            trail = trail.before
        return squares


def rank(plans: list[Plan], plan: Plan) -> None:
    """Adds a plan to a list that has the best first, if it is worth anything."""
    if plan.gain > 0.0:
        place = 0
        while place < len(plans) and plans[place].gain >= plan.gain:
            place += 1
        plans.insert(place, plan)


@final
class Reach:
    """Where a player can go. A test that only costs him his action is no risk to the turn, so it is counted apart."""

    def __init__(
        self, look: Outlook, player: Player, action: str, least: float, reroll: bool = False, via: int = NOWHERE
    ) -> None:
        """Routes whose chance is below `least` are left out. A blitz keeps a square back, for the block."""
        self.survey = Survey(look.game, player.index, action, reroll)
        self.starts: float = self.survey.opening.chance
        spare = int(action == "blitz")
        if least >= CERTAIN:
            spare += self.survey.game.extra_move
        self.search = Search(self.survey, spare, [] if via == NOWHERE else [via], least * self.starts)

    def chance(self, trail: Trail) -> float:
        return trail.run.chance / self.starts

    def walk(self, square: int) -> Trail | None:
        """The safest way to a square that leaves any loose ball alone."""
        trail = self.search.best(square)
        return None if trail is None or trail.carrying != self.survey.carrying else trail
