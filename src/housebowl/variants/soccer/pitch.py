"""The markings of each team's end (S1-S3)."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from housebowl.core.board import Board, Seat, offset
from housebowl.core.errors import RulesError
from housebowl.core.game import Game
from housebowl.core.players import Team
from housebowl.core.ruleset import Ruleset

AREA: Final = "penalty-area"
SPOT: Final = "penalty-spot"
GOAL_LINE: Final = "goal-line"
CIRCLE: Final = "centre-circle"
KICK_OFF_SPOT: Final = "kick-off-spot"
CORNER: Final = "corner"
LINE: Final = "line-of-scrimmage"
DEFENDING_LINE: Final = "defending-line"
# How many squares of each zone a half has. With 0, any number but none.
_MARKINGS: Final = {AREA: 0, SPOT: 1, GOAL_LINE: 0, CIRCLE: 0, KICK_OFF_SPOT: 1, CORNER: 2, LINE: 0, DEFENDING_LINE: 0}


@dataclass(frozen=True)
class End:
    """The end that a team defends. The goal stands behind `column`, and its mouth spans `rows`."""

    column: int
    rows: range
    middle: int  # the square before the middle of the mouth
    area: frozenset[int]
    spot: int
    kick_off_spot: int
    corners: tuple[int, ...]  # the upper one first


def marked(board: Board, seat: Seat, zone: str) -> frozenset[int]:
    return seat.area & board.zones.get(zone, frozenset())


@lru_cache(maxsize=64)
def _end(board: Board, seat: Seat) -> End:
    line = sorted(marked(board, seat, GOAL_LINE))
    return End(
        column=board.x(line[0]),
        rows=range(board.y(line[0]), board.y(line[-1]) + 1),
        middle=line[len(line) // 2],
        area=marked(board, seat, AREA),
        spot=min(marked(board, seat, SPOT)),
        kick_off_spot=min(marked(board, seat, KICK_OFF_SPOT)),
        corners=tuple(sorted(marked(board, seat, CORNER))),
    )


def end_of(game: Game, team: Team) -> End:
    return _end(game.board, team.seat)


def _flaws(board: Board, seat: Seat) -> Iterator[tuple[str, str]]:
    counts = {zone: len(marked(board, seat, zone)) for zone in _MARKINGS}
    wrong = [zone for zone, wanted in _MARKINGS.items() if not counts[zone] or wanted not in (0, counts[zone])]
    for zone in wrong:
        yield f"the half {seat.name} has {counts[zone]} squares of {zone}", f"draw {_MARKINGS[zone] or 'at least 1'}"
    if wrong:
        return
    end = _end(board, seat)
    back = {(1, 0): 1, (-1, 0): board.width}.get(offset(seat.facing))
    mouth = {board.at(end.column, row) for row in end.rows}
    room_for_posts = end.rows[0] > 1 and end.rows[-1] < board.height
    if end.column != back or mouth != marked(board, seat, GOAL_LINE) or not room_for_posts:
        cause = f"the {GOAL_LINE} of {seat.name} is not one run of its back line, with room for a post each side"
        yield cause, "draw it in the first or last column, behind a seat that faces right or left"
    if not mouth <= end.area or end.spot in mouth:
        yield f"the {AREA} of {seat.name} does not suit its goal", f"draw it round the {GOAL_LINE}, with the spot apart"
    if end.kick_off_spot not in marked(board, seat, LINE):
        yield f"the {KICK_OFF_SPOT} of {seat.name} is off its {LINE}", "give that square both zones"


def pitch_faults(rules: Ruleset) -> list[RulesError]:
    board = rules.board
    if len(rules.seats) != 2 or board.walled or len(board.squares) != board.width * board.height:
        return [RulesError("pitch", "soccer is for two teams, on a rectangle with a crowd round it", "keep its pitch")]
    return [RulesError("pitch.map", *flaw) for seat in rules.seats for flaw in _flaws(board, seat)]
