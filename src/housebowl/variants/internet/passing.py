"""His geometry for interceptions (I5, I6)."""

from housebowl.core.board import Board
from housebowl.core.steps import Interception


class OpenLine(Interception):
    name = "open-line"
    summary = "A player within one square of the line between the two centres, its ends left out, may intercept."

    def covers(self, board: Board, origin: int, target: int, square: int) -> bool:
        dx, dy = board.x(target) - board.x(origin), board.y(target) - board.y(origin)
        px, py = board.x(square) - board.x(origin), board.y(square) - board.y(origin)
        length = dx * dx + dy * dy
        return 0 < px * dx + py * dy < length and (px * dy - py * dx) ** 2 <= length
