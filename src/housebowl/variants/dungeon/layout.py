"""Where a map puts its pads and chests, and whether it can be played (D2)."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from housebowl.core.board import Board
from housebowl.core.errors import RulesError
from housebowl.core.hooks import Rule
from housebowl.core.ruleset import Ruleset

PAD_NUMBERS = "12345678"
CHEST_LETTERS = "abcdef"
_SEATS = 4
_MAP = "pitch.map"


def _drawn(board: Board, kind: str, label: str) -> list[int]:
    return sorted(board.zones.get(f"{kind}-{label}", ()))


@lru_cache(maxsize=64)
def pads(board: Board) -> tuple[int, ...]:
    """Their squares, from pad 1 to pad 8."""
    return tuple(_drawn(board, "pad", number)[0] for number in PAD_NUMBERS)


@lru_cache(maxsize=64)
def chests(board: Board) -> dict[int, str]:
    """The letter of each, by its square, whether shut or not. Callers must not change it."""
    return {_drawn(board, "chest", letter)[0]: letter for letter in CHEST_LETTERS}


def misplaced(board: Board, kind: str, labels: str) -> list[RulesError]:
    """What is wrong with the map's pads, or its chests."""
    faults = []
    for label in labels:
        squares = _drawn(board, kind, label)
        names = " and ".join(board.names[square] for square in squares)
        if not squares:
            faults.append(RulesError(_MAP, f"there is no {kind} {label} (D2)", f"draw {label} on a floor square"))
        elif len(squares) > 1:
            faults.append(RulesError(_MAP, f"{kind} {label} is on {names} (D2)", "draw it once"))
        elif squares[0] in board.zones.get("end-zone", ()):
            faults.append(RulesError(_MAP, f"{kind} {label} on {names} is in an end zone (D2)", "move it outside"))
    return faults


def _shared_squares(board: Board) -> Iterator[RulesError]:
    """Only a changed legend can put two things on one square."""
    things = Counter(
        square for zone, squares in board.zones.items() if zone.startswith(("pad-", "chest-")) for square in squares
    )
    for square in sorted(square for square, count in things.items() if count > 1):
        cause = f"more than one pad or chest is on {board.names[square]} (D2)"
        yield RulesError("pitch.legend", cause, "give each its own character")


def _end_zones(rules: Ruleset) -> Iterator[RulesError]:
    if len(rules.seats) != _SEATS:
        yield RulesError("pitch.seats", f"a dungeon has four end zones, not {len(rules.seats)} (D2)", "list four seats")
    for seat in rules.seats:
        if seat.end_zone and seat.area != seat.end_zone:
            cause = f"the seat {seat.name} reaches outside its end zone, where its team sets up (D5)"
            yield RulesError("pitch.seats", cause, "give it only end zone squares")


class DungeonLayout(Rule):
    """The loader has seen to it, as for any pitch, that the floor is connected and that each seat holds its team."""

    name = "dungeon-layout"
    summary = "A dungeon has four end zones, and its pads and chests have squares of their own."

    def check(self, rules: Ruleset) -> list[RulesError]:
        return [*_end_zones(rules), *_shared_squares(rules.board)]
