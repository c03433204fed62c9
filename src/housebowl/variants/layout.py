"""Turns the pictures in a variant file into a board, seats and ranges."""

from housebowl.core.board import DIRECTION_NAMES, NOWHERE, Board, Limit, Seat, column_name, coordinates
from housebowl.core.values import Passing
from housebowl.variants.faults import Report
from housebowl.variants.schema import LimitEntry, PitchEntry, SeatEntry

_LONGEST_SIDE = 64
_MAP = ("pitch", "map")


def grid(text: str) -> list[str]:
    """The rows of a picture, whose cells may be spaced out."""
    return ["".join(line.split()) for line in text.splitlines() if line.strip()]


def build_board(pitch: PitchEntry, report: Report) -> Board | None:
    rows = grid(pitch.map)
    lengths = [len(row) for row in rows]
    if not rows or max(len(rows), *lengths) > _LONGEST_SIDE:
        cause = f"it is {max(lengths)} by {len(rows)} squares" if rows else "it is empty"
        report(_MAP, cause, f"draw a pitch of at most {_LONGEST_SIDE} by {_LONGEST_SIDE}")
        return None
    usual = max(lengths, key=lengths.count)
    unknown: dict[str, None] = {}
    for index, row in enumerate(rows):
        if len(row) != usual:
            cause = f"row {index + 1} has {len(row)} squares, and others have {usual}"
            report((*_MAP, index), cause, "make every row the same length")
        for sign in dict.fromkeys(row):
            if sign not in pitch.legend and sign not in unknown:
                unknown[sign] = None
                mend = f'use one of {" ".join(pitch.legend)}, or add "{sign}" = ["field"] to pitch.legend'
                report((*_MAP, index), f"{sign} is not in the legend", mend)
    if unknown or len(set(lengths)) > 1:
        return None
    return Board(rows, pitch.legend, walled=pitch.beyond == "wall", looks={"look": pitch.look, "ball": pitch.ball})


def _area(board: Board, seat: SeatEntry) -> frozenset[int] | tuple[str, str]:
    """A seat's squares, or else the cause and the mend."""
    if bool(seat.area) == bool(seat.zone):
        return f"the seat {seat.name} needs an area or a zone", 'give one of them, as in area = "A1:M15"'
    if seat.zone:
        mend = f"draw it with a sign that pitch.legend gives it, or choose from {', '.join(board.zones)}"
        return board.zones.get(seat.zone) or (f"the map has no zone {seat.zone} for the seat {seat.name}", mend)
    first, _, last = seat.area.upper().partition(":")
    start, end = coordinates(first), coordinates(last)
    if start is None or end is None:
        return f"{seat.area} is not an area", "give two corners, as in A1:M15"
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(start, end, strict=True))
    if right > board.width or bottom > board.height:
        mend = f"give pitch.seats areas within A1:{column_name(board.width)}{board.height}"
        return f"the area {seat.area} of the seat {seat.name} runs off the map", mend
    squares = frozenset(board.at(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)) - {NOWHERE}
    return squares or (f"the area {seat.area} of the seat {seat.name} has no squares", "move it onto the pitch")


def build_seats(board: Board, pitch: PitchEntry, set_up: dict[str, LimitEntry], report: Report) -> list[Seat] | None:
    seats = []
    for index, seat in enumerate(pitch.seats):
        area = _area(board, seat)
        if isinstance(area, tuple):
            report(("pitch", "seats", index), *area)
            if not seat.zone:
                continue
            area = frozenset()  # The rules can still check the rest of the map.
        limits = []
        for zone, limit in set_up.items():
            own = area & board.zones[zone]
            if limit.least:
                limits.append(Limit(zone, own, limit.least, len(own)))
            if limit.most is not None:
                limits += [Limit(zone, patch, 0, limit.most) for patch in patches(board, own)]
        seats.append(Seat(board, seat.name, DIRECTION_NAMES.index(seat.facing), area, limits))
    return seats if len(seats) == len(pitch.seats) else None


def patches(board: Board, squares: frozenset[int]) -> list[frozenset[int]]:
    """The connected parts of some squares."""
    found = []
    left = set(squares)
    while left:
        patch = [min(left)]
        left.remove(patch[0])
        for square in patch:
            joined = left.intersection(board.neighbours[square])
            left -= joined
            patch += joined
        found.append(frozenset(patch))
    return found


def build_ranges(passing: Passing) -> dict[tuple[int, int], str]:
    """The band of every offset in range, in reading order."""
    bands = {band[0].upper(): band for band in passing.bands}
    rows = grid(passing.ranges)
    ranges = {}
    for dy in range(1 - len(rows), len(rows)):
        row = rows[abs(dy)]
        for dx in range(1 - len(row), len(row)):
            if row[abs(dx)] in bands:
                ranges[dx, dy] = bands[row[abs(dx)]]
    return ranges
