"""Distances on a board, walking round its walls and corners. Each is worked out once, as a byte for every square."""

from functools import lru_cache
from typing import Final, final

from housebowl.core.board import Board

FAR: Final = 255
_STRAIGHT: Final = 2
_DIAGONAL: Final = 3


def _flood(board: Board, starts: list[int], straight: int, diagonal: int) -> bytes:
    distances = [FAR] * board.size
    for square in starts:
        distances[square] = 0
    queue = starts.copy()
    for square in queue:
        for other in board.neighbours[square]:
            gap = abs(other - square)
            distance = distances[square] + (straight if gap == 1 or gap == board.stride else diagonal)
            if distance < distances[other]:
                distances[other] = distance
                queue.append(other)
    return bytes(distances)


@final
class Atlas:
    def __init__(self, board: Board) -> None:
        self.board = board
        rim = [square for square in board.squares.values() if len(board.neighbours[square]) < 8]
        self.to_edge = _flood(board, rim, 1, 1)
        self._steps = [b""] * board.size
        self._spans = [b""] * board.size
        self._goals: dict[frozenset[int], bytes] = {}

    def steps(self, square: int) -> bytes:
        """The moves from a square to each other, with nobody in the way."""
        if not self._steps[square]:
            self._steps[square] = _flood(self.board, [square], 1, 1)
        return self._steps[square]

    def spans(self, square: int) -> bytes:
        """As `steps`, in half squares, with a diagonal counted as three. It tells `in line` from `off to one side`."""
        if not self._spans[square]:
            self._spans[square] = _flood(self.board, [square], _STRAIGHT, _DIAGONAL)
        return self._spans[square]

    def towards(self, goals: frozenset[int]) -> bytes:
        """The moves from each square to the nearest of these."""
        if goals not in self._goals:
            self._goals[goals] = _flood(self.board, sorted(goals), 1, 1)
        return self._goals[goals]

    def ahead(self, square: int, to_goal: bytes, steps: int) -> int:
        """Where some steps towards a goal lead, going straight but for keeping off the edge."""
        for _ in range(steps):
            spans = self.spans(square)
            best, least = square, FAR
            for other in self.board.neighbours[square]:
                detour = spans[other] - 2 * min(self.to_edge[other], 3)
                if to_goal[other] < to_goal[square] and detour < least:
                    best, least = other, detour
            square = best
        return square


@lru_cache(maxsize=8)
def atlas_of(board: Board) -> Atlas:
    return Atlas(board)
