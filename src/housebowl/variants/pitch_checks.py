"""Finds what would make a pitch unplayable."""

from itertools import combinations

from housebowl.core.board import NOWHERE, Board, Seat
from housebowl.rules.ball import template_direction
from housebowl.rules.throw_ins import ThrowIn
from housebowl.variants.faults import Report
from housebowl.variants.layout import patches
from housebowl.variants.value_checks import check_name

_MAP = ("pitch", "map")
_SEATS = ("pitch", "seats")
_LEAST_SEATS, _MOST_SEATS = 2, 4
_MOST_ISLANDS = 8  # that are reported
_DIRECTIONS = range(1, 9)


def is_whole(board: Board) -> bool:
    return len(patches(board, frozenset(board.squares.values()))) == 1


def check_whole(board: Board, report: Report) -> None:
    for island in sorted(patches(board, frozenset(board.squares.values())), key=len, reverse=True)[
        1 : 1 + _MOST_ISLANDS
    ]:
        square = min(island)
        cause = f"{board.names[square]} is cut off from the rest of the pitch"
        report((*_MAP, board.y(square) - 1), cause, "join the pieces, or take one off the map")


def _room(seat: Seat, squares: frozenset[int]) -> int:
    """How many players can stand on some of a seat's squares."""
    room = 0
    for limit in reversed(seat.limits):
        if limit.most < len(limit.squares & squares):
            room += limit.most
            squares -= limit.squares
    return room + len(squares)


def _check_limits(seat: Seat, players: int, report: Report) -> None:
    least = [(index, limit) for index, limit in enumerate(seat.limits) if limit.least]
    for _, limit in least:
        room = min(_room(seat, limit.squares), players)
        if limit.least > room:
            cause = f"the seat {seat.name} can put only {room} players there, not {limit.least}"
            report(("set_up", limit.zone, "least"), cause, "lower it, or give the seat more of that zone")
            return
    needed = sum(limit.least for _, limit in least if not any(limit.squares < other.squares for _, other in least))
    if needed > players:
        cause = f"the limits call for {needed} players, and players_on_pitch is {players}"
        report(("set_up",), cause, "lower a zone's least")
    elif _room(seat, seat.area) < players:
        cause = f"the limits leave the seat {seat.name} room for {_room(seat, seat.area)} players, not {players}"
        report(("set_up",), cause, "raise a zone's most, or lower players_on_pitch")


def check_seats(board: Board, seats: list[Seat], players: int, end_zones: bool, kicks: bool, report: Report) -> None:
    if not _LEAST_SEATS <= len(seats) <= _MOST_SEATS:
        report(_SEATS, f"it has {len(seats)}", f"give from {_LEAST_SEATS} to {_MOST_SEATS} seats")
        return
    for one, other in combinations(seats, 2):
        if one.name == other.name:
            report(_SEATS, f"two seats are called {one.name}", "rename one")
        if shared := one.area & other.area:
            cause = f"the seats {one.name} and {other.name} overlap, as at {board.names[min(shared)]}"
            report(_SEATS, cause, "give each its own part of the pitch")
    for index, seat in enumerate(seats):
        check_name((*_SEATS, index, "name"), seat.name, report)
        if not seat.area:
            continue  # Its zone is missing, which has been reported.
        if end_zones and not seat.end_zone:
            cause = f"the seat {seat.name} has no end zone"
            report(_MAP, cause, 'draw squares of the zone "end-zone" within its area')
        # A kick must have somewhere to land.
        if len(seat.area) < players + kicks:
            needs = f"{players} players and the ball" if kicks else f"{players} players"
            cause = f"the seat {seat.name} has {len(seat.area)} squares, too few for {needs}"
            report((*_SEATS, index), cause, "enlarge it, or lower players_on_pitch")
        else:
            _check_limits(seat, players, report)


def _comes_back(board: Board, rule: ThrowIn, square: int, direction: int) -> bool:
    tried = [direction]
    for crossed in tried:
        for face in (1, 3, 5):
            thrown = template_direction(rule.facing(board, square, crossed), face)
            if board.beyond(square, thrown) != NOWHERE:
                return True
            tried += [thrown] * (thrown not in tried)
    return False


def check_throw_ins(board: Board, rule: ThrowIn, report: Report) -> None:
    for name, square in board.squares.items():
        ways_out = [direction for direction in _DIRECTIONS if board.beyond(square, direction) == NOWHERE]
        if not all(_comes_back(board, rule, square, direction) for direction in ways_out):
            cause = f"a ball that goes out from {name} could never be thrown back in"
            report((*_MAP, board.y(square) - 1), cause, "widen the pitch there")
            return
