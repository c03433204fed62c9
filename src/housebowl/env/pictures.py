"""A position as text or as pixels, as a spectator sees it."""

import numpy as np
from numpy.typing import NDArray

from housebowl.core.board import column_name
from housebowl.core.game import Game

_LETTERS = "RBGY"
_KITS = ((229, 83, 75), (76, 148, 240), (150, 230, 160), (232, 195, 60))
_NIGHT, _TURF, _END_ZONE, _THING, _BALL = (14, 20, 18), (44, 104, 66), (32, 78, 52), (120, 96, 64), (255, 255, 255)
_PIXELS = 16  # along a square


def text(game: Game) -> str:
    board = game.board
    signs = dict.fromkeys(board.squares.values(), " .")
    signs |= {feature.square: feature.label[:2].rjust(2) for feature in game.scene(None).features}
    for player in game.players:
        if player.on_pitch:
            letter = _LETTERS[player.team.index]
            signs[player.square] = " " + (letter if player.standing else letter.lower())
    if game.ball in signs:
        signs[game.ball] = "*" + signs[game.ball][1]
    columns = range(1, board.width + 1)
    lines = ["   " + "".join(column_name(x).rjust(3) for x in columns)]
    for y in range(1, board.height + 1):
        lines.append(f"{y:>3}" + "".join(signs.get(board.at(x, y), "").rjust(3) for x in columns).rstrip())
    scores = ", ".join(f"{team.key} ({_LETTERS[team.index]}) {team.score}" for team in game.teams)
    question = game.question
    return "\n".join([*lines, scores, f"{question.team}: {question.text}" if question else "The match is over."])


def pixels(game: Game) -> NDArray[np.uint8]:
    board = game.board
    image = np.full((board.height * _PIXELS, board.width * _PIXELS, 3), _NIGHT, np.uint8)
    y, x = np.mgrid[:_PIXELS, :_PIXELS] - _PIXELS / 2
    tile, disc, dot = np.maximum(abs(x), abs(y)) < _PIXELS / 2, np.hypot(x, y) < 6.5, np.hypot(x, y) < 3

    def paint(square: int, shape: NDArray[np.bool_], colour: tuple[int, int, int]) -> None:
        if board.on_pitch[square]:
            top, left = (board.y(square) - 1) * _PIXELS, (board.x(square) - 1) * _PIXELS
            image[top : top + _PIXELS, left : left + _PIXELS][shape] = colour

    for square in board.squares.values():
        paint(square, tile, _END_ZONE if any(square in seat.end_zone for seat in game.rules.seats) else _TURF)
    for feature in game.scene(None).features:
        paint(feature.square, tile, _THING)
    for player in game.players:
        paint(player.square, disc if player.standing else disc & (abs(y) < 3), _KITS[player.team.index])
    paint(game.ball, dot, _BALL)
    return image
