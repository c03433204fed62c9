"""Turns the text in a variant file into a board, seats, tables and ranges."""

from housebowl.core.board import DIRECTION_NAMES, NOWHERE, Board, Limit, Seat, coordinates
from housebowl.core.dice import TABLE_DICE
from housebowl.core.errors import RulesError, suggestion
from housebowl.core.tables import Table
from housebowl.core.values import Passing
from housebowl.variants.schema import LimitEntry, PitchEntry, SeatEntry, TableEntry


def grid(text: str) -> list[str]:
    """The rows of a picture, whose cells may be spaced out."""
    return ["".join(line.split()) for line in text.splitlines() if line.strip()]


def build_board(pitch: PitchEntry) -> Board:
    rows = grid(pitch.map)
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            cause = f"it has {len(row)} squares, and the first has {len(rows[0])}"
            raise RulesError(f"pitch.map, row {number}", cause, "make every row the same length")
        unknown = sorted(set(row) - set(pitch.legend))
        if unknown:
            raise RulesError(f"pitch.map, row {number}", f"{unknown[0]} is not in the legend", "add it to pitch.legend")
    return Board(rows, pitch.legend)


def build_seat(board: Board, seat: SeatEntry, set_up: dict[str, LimitEntry]) -> Seat:
    first, _, last = seat.area.partition(":")
    start, end = coordinates(first), coordinates(last)
    if start is None or end is None:
        raise RulesError(f"pitch.seats, {seat.name}", f"{seat.area} is not an area", "give two corners, as in A1:M15")
    squares = {board.at(x, y) for x in range(start[0], end[0] + 1) for y in range(start[1], end[1] + 1)}
    area = frozenset(squares - {NOWHERE})
    limits = []
    for zone, limit in set_up.items():
        if zone not in board.zones:
            raise RulesError(f"set_up.{zone}", "the pitch has no such zone", suggestion(zone, board.zones))
        own = area & board.zones[zone]
        if limit.least:
            limits.append(Limit(zone, own, limit.least, len(own)))
        if limit.most is not None:
            limits += [Limit(zone, patch, 0, limit.most) for patch in _patches(board, own)]
    return Seat(board, seat.name, DIRECTION_NAMES.index(seat.facing), area, limits)


def _patches(board: Board, squares: frozenset[int]) -> list[frozenset[int]]:
    """The connected parts of some squares."""
    patches = []
    left = set(squares)
    while left:
        patch = [min(left)]
        left.remove(patch[0])
        for square in patch:
            joined = left.intersection(board.neighbours[square])
            left -= joined
            patch += joined
        patches.append(frozenset(patch))
    return patches


def build_table(name: str, table: TableEntry) -> Table:
    place = f"tables.{name}"
    dice = TABLE_DICE.get(table.roll.lower())
    if dice is None:
        raise RulesError(place, f"{table.roll} is not a roll that we know", suggestion(table.roll, TABLE_DICE))
    spans = []
    for key, result in table.rows.items():
        low, _, high = key.partition("-")
        if not (low + high).isdecimal() or not low:
            raise RulesError(place, f"{key} is not a roll or a range", "write it as 7 or 2-7")
        spans.append((range(int(low), int(high or low) + 1), result))
    rows = {}
    for total in sorted({dice.total(faces) for faces in dice.throws()}):
        results = [result for span, result in spans if total in span]
        if len(results) != 1:
            cause = f"{len(results) or 'no'} rows cover a roll of {total}"
            raise RulesError(place, cause, f"give every roll of {dice.name} exactly one row")
        rows[total] = results[0]
    return Table(dice, rows)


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
