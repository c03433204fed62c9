"""Who is placed to intercept (C61)."""

from housebowl.core.board import Board
from housebowl.core.steps import Interception


class Ruler(Interception):
    name = "ruler"
    summary = "A player under any part of the range ruler, between its two ends, may intercept."

    def covers(self, board: Board, origin: int, target: int, square: int) -> bool:
        dx, dy = board.x(target) - board.x(origin), board.y(target) - board.y(origin)
        px, py = board.x(square) - board.x(origin), board.y(square) - board.y(origin)
        length = dx * dx + dy * dy
        if px * px + py * py >= length or (px - dx) ** 2 + (py - dy) ** 2 >= length:
            return False
        # In half squares, so that corners are whole numbers. The ruler reaches 0.87 squares each side.
        nearest = min([abs((2 * px + i) * dy - (2 * py + j) * dx) for i in (-1, 1) for j in (-1, 1)])
        return (100 * nearest) ** 2 < (2 * 87) ** 2 * length
