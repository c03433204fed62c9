"""Running and throwing on a rolling deck (K18, K19, K26, K27)."""

from typing import Annotated

from pydantic import Field

from housebowl.core.board import NOWHERE, Board, direction_of, offset
from housebowl.core.checks import Test
from housebowl.core.dice import D6
from housebowl.core.errors import RulesError
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.players import Team
from housebowl.core.ruleset import Ruleset
from housebowl.core.steps import Interception
from housebowl.rules.throw_ins import ThrowIn

STABLE_DECK = "stable-deck"


class RollingDeck(Rule):
    name = "rolling-deck"
    summary = "Going for it is harder outside the stable deck."
    modifier: Annotated[int, Field(ge=-5, le=5)]

    def check(self, rules: Ruleset) -> RulesError | None:
        if STABLE_DECK not in rules.board.zones:
            return RulesError("pitch.map", f"it has no {STABLE_DECK} zone", f"draw one, or drop the rule {self.name}")
        return None

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "gfi" and test.square not in game.board.zones[STABLE_DECK]:
            test.add(self.modifier, "rolling deck", self.name)

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        needs = ", ".join(f"{each}+" for each in game.rules.extra_needs)
        notes.append(f"Going for it needs {needs} in turn, at {self.modifier:+} outside the stable deck.")


def _between(one: int, middle: int, other: int) -> bool:
    return min(one, other) <= middle <= max(one, other)


class CountedRoute(Interception):
    name = "counted-route"
    summary = "A player on any shortest route from the thrower to the target may intercept."
    direct: bool = False  # whether he must also be within the rectangle that the two ends span

    def covers(self, board: Board, origin: int, target: int, square: int) -> bool:
        if square in (origin, target):
            return False
        if board.distance(origin, square) + board.distance(square, target) != board.distance(origin, target):
            return False
        return not self.direct or all(_between(at(origin), at(square), at(target)) for at in (board.x, board.y))


class CrewThrowIn(ThrowIn):
    name = "crew-throw-in"
    summary = "The crew throws the ball back D6 squares, not counting the one that it left from."

    def facing(self, board: Board, last: int, direction: int) -> int:
        """Away from the edge. A corner belongs to the long side, unless the ball crossed only the end."""
        dx, dy = offset(direction)
        if dy and board.beyond(last, direction_of(0, dy)) == NOWHERE:
            return direction_of(0, -dy)
        return direction_of(-dx, 0)

    def distance(self, game: Game) -> int:
        return game.roll("throw-in", D6).total
