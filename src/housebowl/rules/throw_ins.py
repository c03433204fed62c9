"""The crowd's throw-in (C68, C69)."""

from housebowl.core.board import DIRECTION_NAMES, NOWHERE, Board, direction_of, offset, turned
from housebowl.core.dice import D6, TWO_D6
from housebowl.core.game import Game
from housebowl.core.state import Flight
from housebowl.core.steps import OutOfBounds
from housebowl.rules.ball import THROWN_IN, Stray, template_direction, travel


class ThrowIn(OutOfBounds):
    name = "throw-in"
    summary = "The crowd throws the ball back 2D6 squares, counting the one that it left from."

    def facing(self, board: Board, last: int, direction: int) -> int:
        """Away from the edge. A corner belongs to the end line (C69)."""
        for inward in (direction_of(1, 0), direction_of(-1, 0)):
            if board.beyond(last, turned(inward, 4)) == NOWHERE:
                return inward
        return direction_of(0, -offset(direction)[1])

    def distance(self, game: Game) -> int:
        return game.roll("throw-in", TWO_D6).total - 1

    def throw_once(self, game: Game, last: int, direction: int) -> Stray:
        roll = game.roll("throw-in", D6)
        heading = template_direction(self.facing(game.board, last, direction), roll.total)
        roll.outcome = DIRECTION_NAMES[heading]
        stray = travel(game, last, heading, self.distance(game))
        game.put_ball(stray.square, Flight.FLYING)
        game.ends_up(NOWHERE if stray.out else stray.square, THROWN_IN)
        return stray

    def ball_out(self, game: Game, last: int, direction: int) -> int:
        stray = Stray(last, direction)
        while stray.out:
            stray = self.throw_once(game, stray.square, stray.out)
        return stray.square
