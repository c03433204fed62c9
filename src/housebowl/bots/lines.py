"""A line of play: several players' plans, which are followed for as long as the ball stays where it should."""

from dataclasses import dataclass, field

from housebowl.bots.plans import Plan
from housebowl.core.game import Game
from housebowl.core.players import Player


@dataclass(frozen=True)
class Line:
    """`promise` is its worth by rule of thumb, and `staying` are those who are not to move."""

    plans: list[Plan]
    promise: float = 0.0
    staying: list[Player] = field(default_factory=list)


def _ball(game: Game) -> tuple[int | None, int]:
    return None if game.carrier is None else game.carrier.index, game.ball


class Following:
    """How far a line has got, in one game."""

    def __init__(self, game: Game, line: Line) -> None:
        self._game = game
        self._plans = line.plans.copy()
        self._ball = _ball(game)  # who should hold it by now, and where
        self._turn = (game.active, game.active.turn)

    def next_plan(self) -> Plan | None:
        """None once it is done, or has been spoilt."""
        game, question = self._game, self._game.question
        intact = _ball(game) == self._ball and (game.active, game.active.turn) == self._turn
        if not self._plans or not intact or question is None or not question.offers(self._plans[0].declaration):
            self._plans = []
            return None
        plan = self._plans.pop(0)
        if plan.trail is not None and plan.trail.carrying:
            self._ball = plan.player, plan.trail.square
        return plan
