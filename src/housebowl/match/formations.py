"""Fits a variant's ready formations to a team and its seat, by answering the set-up on a copy."""

from collections.abc import Callable

from housebowl.core.board import Board, Seat, offset, turned
from housebowl.core.game import Game
from housebowl.core.players import Player
from housebowl.core.questions import FORCED
from housebowl.variants.layout import grid


def _handling(player: Player) -> tuple[int, ...]:
    position = player.profile.sheet.position
    return (position is not None and "P" in position.normal, player.ag, player.ma)


# Who is best for each letter of a formation, in the order that they are picked.
_SUITS: dict[str, Callable[[Player], tuple[int, ...]]] = {
    "H": _handling,
    "T": lambda player: (player.st, player.av, -player.ma, -len(player.profile.sheet.skills)),
    "F": lambda player: (player.ma, player.ag),
    "o": lambda player: (len(player.profile.sheet.skills),),
}


def frame_of(board: Board, seat: Seat) -> dict[str, tuple[int, float]]:
    """For each square of a seat, how far it is behind the front row and to the right of the middle."""

    def along(square: int, direction: int) -> int:
        dx, dy = offset(direction)
        return board.x(square) * dx + board.y(square) * dy

    right = turned(seat.facing, 2)
    front = max(along(square, seat.facing) for square in seat.area)
    middle = sum(along(square, right) for square in seat.area) / len(seat.area)
    return {
        board.names[square]: (front - along(square, seat.facing), along(square, right) - middle) for square in seat.area
    }


def nearest_first(frame: dict[str, tuple[int, float]], depth: int, across: float) -> list[str]:
    """A seat's squares, from a place outwards. Ties go to its own front and left, so that no seat is favoured."""
    return sorted(frame, key=lambda name: ((frame[name][0] - depth) ** 2 + (frame[name][1] - across) ** 2, frame[name]))


def line_up(picture: str, players: list[Player]) -> list[tuple[Player, int, float]]:
    """Each player with the place that suits him, front row first."""
    rows = grid(picture)
    places = [
        (letter, depth, column - (len(row) - 1) / 2)
        for depth, row in enumerate(rows)
        for column, letter in enumerate(row)
        if letter in _SUITS
    ]
    # A short team gives up the places furthest from the middle of the front row, but keeps its handler.
    places.sort(key=lambda place: (place[1] > 0 and place[0] != "H", place[1] > 0, abs(place[2])))
    left = players.copy()
    placed = []
    for letter, depth, across in sorted(places[: len(players)], key=lambda place: list(_SUITS).index(place[0])):
        player = max(left, key=_SUITS[letter])
        left.remove(player)
        placed.append((player, depth, across))
    placed.sort(key=lambda entry: (entry[1], abs(entry[2])))
    return placed + [(player, len(rows), 0.0) for player in left]


def _order(game: Game, key: str, picture: str, players: list[Player]) -> str:
    trial = game.copy()
    trial.dice = None
    trial.tier = FORCED
    frame = frame_of(game.board, game.rules.restart.ground(game, game.team(key)))
    words = [f"@setup:{key}"]
    for player, depth, across in line_up(picture, players):
        if trial.question is None or trial.question.kind != "setup" or trial.question.team != key:
            break
        trial.feed([player.id])
        assert trial.question is not None
        square = next(name for name in nearest_first(frame, depth, across) if name in trial.question.options)
        trial.feed([square])
        words.append(f"{player.profile.sheet.number}={square}")
    return " ".join(words)


def ready_orders(game: Game) -> dict[str, str]:
    question = game.question
    if question is None or question.kind != "setup":
        return {}
    players = [game.player(option) for option in question.options if option in game.cast.indexes]
    if any(player not in players for player in game.fielded(game.team(question.team))):
        return {}
    return {
        name: _order(game, question.team, picture, players) for name, picture in game.rules.values.formations.items()
    }
