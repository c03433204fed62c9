"""The crowd's throw-in (C68, C69)."""

from housebowl.core.board import DIRECTION_NAMES, NOWHERE, Board, direction_of, offset, turned
from housebowl.core.dice import D6, TWO_D6
from housebowl.core.game import Game
from housebowl.core.state import Flight
from housebowl.core.steps import OutOfBounds
from housebowl.rules.ball import THROWN_IN, template_direction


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

    def ball_out(self, game: Game, last: int, direction: int) -> int:
        board = game.board
        while True:
            roll = game.roll("throw-in", D6)
            direction = template_direction(self.facing(board, last, direction), roll.total)
            roll.outcome = DIRECTION_NAMES[direction]
            distance = self.distance(game)
            while distance and board.beyond(last, direction) != NOWHERE:
                last = board.beyond(last, direction)
                distance -= 1
            game.put_ball(last, Flight.FLYING)
            game.ends_up(NOWHERE if distance else last, THROWN_IN)
            if not distance:
                return last
