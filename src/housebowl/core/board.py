"""The board: a map of squares with named zones, and the seats round it."""

import re
from collections.abc import Mapping, Sequence
from typing import Final

# A square is an index into a grid that has one square of crowd all round it, so a step from any
# pitch square needs no bounds check. Index 0 is a corner of that border.
NOWHERE: Final = 0
OUT: Final = "OUT"

# Directions are D8 faces, clockwise from up (N15).
_OFFSETS: Final = ((0, 0), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_READING_ORDER: Final = (8, 1, 2, 7, 3, 6, 5, 4)
DIRECTION_NAMES: Final = ("", "up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left")
_SQUARE_NAME: Final = re.compile(r"([A-Z]{1,2})([1-9][0-9]{0,3})")


def turned(direction: int, eighths: int) -> int:
    """A direction turned clockwise; negative is anticlockwise."""
    return (direction - 1 + eighths) % 8 + 1


def offset(direction: int) -> tuple[int, int]:
    return _OFFSETS[direction]


def direction_of(dx: int, dy: int) -> int:
    return _OFFSETS.index((dx, dy))


def column_name(x: int) -> str:
    """Columns count from 1: A to Z, then AA, AB and so on (N19)."""
    letters = ""
    while x:
        x, place = divmod(x - 1, 26)
        letters = chr(ord("A") + place) + letters
    return letters


def coordinates(name: str) -> tuple[int, int] | None:
    """The column and row that a name such as `F8` gives, on any board."""
    found = _SQUARE_NAME.fullmatch(name)
    if found is None:
        return None
    x = 0
    for letter in found[1]:
        x = x * 26 + ord(letter) - ord("A") + 1
    return x, int(found[2])


class Board:
    """Squares and their zones. A map character with no zones is off the pitch: crowd or, if `walled`, wall."""

    def __init__(
        self,
        rows: Sequence[str],
        legend: Mapping[str, Sequence[str]],
        walled: bool = False,
        looks: Mapping[str, str] | None = None,
    ) -> None:
        self.looks = dict(looks or {})  # for drawing only
        self.walled = walled
        self.width = len(rows[0])
        self.height = len(rows)
        self.stride = self.width + 2
        self.size = self.stride * (self.height + 2)
        self.steps = [dx + dy * self.stride for dx, dy in _OFFSETS]
        self.names = [OUT] * self.size
        self.on_pitch = [False] * self.size
        self.squares: dict[str, int] = {}
        members: dict[str, list[int]] = {}
        for y, row in enumerate(rows, 1):
            for x, character in enumerate(row, 1):
                square = y * self.stride + x
                for zone in legend[character]:
                    members.setdefault(zone, []).append(square)
                if legend[character]:
                    self.on_pitch[square] = True
                    self.names[square] = f"{column_name(x)}{y}"
                    self.squares[self.names[square]] = square
        self.zones = {zone: frozenset(squares) for zone, squares in members.items()}
        self.neighbours: list[list[int]] = [[] for _ in range(self.size)]
        for square in self.squares.values():
            around = [square + self.steps[direction] for direction in _READING_ORDER]
            self.neighbours[square] = [other for other in around if self.on_pitch[other]]

    def x(self, square: int) -> int:
        return square % self.stride

    def y(self, square: int) -> int:
        return square // self.stride

    def at(self, x: int, y: int) -> int:
        """The pitch square in that column and row, or NOWHERE."""
        if 1 <= x <= self.width and 1 <= y <= self.height and self.on_pitch[y * self.stride + x]:
            return y * self.stride + x
        return NOWHERE

    def beyond(self, square: int, direction: int) -> int:
        """The next pitch square in a direction, or NOWHERE."""
        other = square + self.steps[direction]
        return other if self.on_pitch[other] else NOWHERE

    def distance(self, one: int, other: int) -> int:
        """King moves, whatever lies between."""
        return max(abs(self.x(one) - self.x(other)), abs(self.y(one) - self.y(other)))

    def adjacent(self, one: int, other: int) -> bool:
        return one != NOWHERE and other != NOWHERE and self.distance(one, other) == 1

    def reaches(self, one: int, other: int, distance: int) -> bool:
        """Whether an effect carries from one square to another. It passes over a crowd, but not through a wall."""
        return self.distance(one, other) <= distance and (not self.walled or self.in_sight(one, other))

    def direction(self, origin: int, neighbour: int) -> int:
        return self.steps.index(neighbour - origin)

    def in_sight(self, one: int, other: int) -> bool:
        """Whether the line between two centres stays over the pitch. It may graze a corner."""
        dx, dy = self.x(other) - self.x(one), self.y(other) - self.y(one)
        across = 1 if dx > 0 else -1
        down = self.stride if dy > 0 else -self.stride
        columns = rows = 0
        square = one
        while square != other:
            # Which grid line the path meets next; both at once is a corner.
            lead = (2 * columns + 1) * abs(dy) - (2 * rows + 1) * abs(dx)
            if lead <= 0:
                columns += 1
                square += across
            if lead >= 0:
                rows += 1
                square += down
            if not self.on_pitch[square]:
                return False
        return True


class Limit:
    """How many players a set-up needs, and allows, on some squares."""

    def __init__(self, zone: str, squares: frozenset[int], least: int, most: int) -> None:
        self.zone = zone
        self.squares = squares
        self.least = least
        self.most = most


class Region:
    """Set-up squares that count towards the same limits, so that one test serves them all."""

    def __init__(self, limits: list[int]) -> None:
        self.limits = limits
        self.names: list[str] = []
        self.places: dict[int, int] = {}  # where each square is in `names`


class Seat:
    """A team's place at the board: where it sets up, what it defends and which way it faces."""

    def __init__(self, board: Board, name: str, facing: int, area: frozenset[int], limits: list[Limit]) -> None:
        self.name = name
        self.facing = facing
        self.area = area
        self.end_zone = area & board.zones.get("end-zone", frozenset())
        # Small zones first, so that a zone comes after those that it contains.
        self.limits = sorted(limits, key=lambda limit: len(limit.squares))
        self.outer = [self._smallest_around(index) for index in range(len(limits))]
        self.limits_at: dict[int, list[int]] = {}
        regions: dict[tuple[int, ...], Region] = {}
        for square in sorted(area):
            inside = [index for index, limit in enumerate(self.limits) if square in limit.squares]
            region = regions.setdefault(tuple(inside), Region(inside))
            region.places[square] = len(region.names)
            region.names.append(board.names[square])
            self.limits_at[square] = region.limits
        self.regions = list(regions.values())

    def _smallest_around(self, index: int) -> int:
        """The limit whose zone contains this one's, or -1."""
        for outer in range(index + 1, len(self.limits)):
            if self.limits[index].squares <= self.limits[outer].squares:
                return outer
        return -1
