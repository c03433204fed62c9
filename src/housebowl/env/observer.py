"""What one coach sees: the public position, his own secrets, and a question only if it is his."""

from typing import Any, final

import numpy as np

from housebowl.core.dice import BLOCK_RESULTS
from housebowl.core.game import Game
from housebowl.core.questions import Question
from housebowl.core.state import Flight, Span
from housebowl.env.actions import Menu, Speller, Vocabulary, teams_from
from housebowl.env.canvas import OFF_PITCH, Canvas, byte
from housebowl.env.layout import ONCE, Layout

Observation = dict[str, Any]


def _bytes(numbers: list[int]) -> bytes:
    try:
        return bytes(numbers)
    except ValueError:
        return bytes(map(byte, numbers))


@final
class Observer:
    def __init__(self, layout: Layout, vocabulary: Vocabulary, game: Game, key: str) -> None:
        self._layout = layout
        self._vocabulary = vocabulary
        self._key = key
        self._feature = {name: index for index, name in enumerate(layout.features)}
        self._words = {use: self._feature[f"{use}:"] for use in ("action", "question", "chosen")}
        self._board_shape: tuple[int, ...] = (game.board.height, game.board.width, len(layout.planes))
        self._table_shape: tuple[int, ...] = (vocabulary.squad_size * len(game.teams), len(layout.table_columns))
        self._staff: list[dict[str, int]] = []
        self._staff_numbers = b""
        self._game = game
        self._teams = teams_from(game, game.team(key))  # his own first
        self._canvas = Canvas(layout, vocabulary, game, self._teams[0])
        self._speller = Speller(vocabulary, self._canvas.slots, [team.key for team in self._teams])
        self._drawn_at = -1

    def _keep_up(self, game: Game) -> None:
        """Starts afresh for a new match, a new player or a new seat."""
        if game is self._game and self._canvas.cast is game.cast and self._canvas.seat is self._teams[0].seat:
            return
        self._game = game
        self._teams = teams_from(game, game.team(self._key))
        self._canvas = Canvas(self._layout, self._vocabulary, game, self._teams[0])
        self._drawn_at = -1
        if self._speller.slots != self._canvas.slots:
            self._speller = Speller(self._vocabulary, self._canvas.slots, [team.key for team in self._teams])

    def first_menu(self, game: Game, question: Question) -> Menu:
        self._keep_up(game)
        return self._speller.first_menu(question.options)

    def _public_features(self) -> bytearray:
        game, own, active = self._game, self._teams[0], self._game.active
        numbers = [game.half, int(game.in_turn and active is own), int(game.special_turn != "")]
        numbers += [int(game.carrier is not None), int(game.flight is not Flight.RESTING)]
        numbers += [0, 0, 0] if game.actor is None else [game.moved, game.normal_move, game.extra_move]
        for team in self._teams:
            numbers += [team.score, team.turn, team.rerolls, team.fame, int(team is active), int(team.side == own.side)]
        numbers += [int(game.recall(name, Span.TURN) is not None) for name in ONCE]
        staff = [team._staff for team in self._teams]
        if staff != self._staff:
            self._staff = staff
            self._staff_numbers = _bytes([counts.get(name, 0) for counts in staff for name in self._layout.staff])
        features = bytearray(len(self._layout.features))
        start = _bytes(numbers) + self._staff_numbers
        features[: len(start)] = start
        features[self._feature["weather:" + game.weather]] = 1
        if game.actor is not None:
            features[self._words["action"] + self._vocabulary.word(game.action)] = 1
        return features

    def _point(self, board: bytearray, plane: str, square: int) -> None:
        cell = self._canvas.cells[square]
        if cell != OFF_PITCH:
            board[cell + self._canvas.plane[plane]] = 1

    def _pose(
        self, question: Question, chosen: list[int], board: bytearray, table: bytearray, features: bytearray
    ) -> None:
        vocabulary, columns = self._vocabulary, self._table_shape[1]
        features[self._words["question"] + vocabulary.word(question.kind)] = 1
        features[self._feature["after-failure"]] = int(question.after_failure)
        for face in question.faces:
            if face in BLOCK_RESULTS:
                features[self._feature[f"face:{face}"]] += 1
        self._point(board, "asked-about", question.square)
        self._point(board, "towards", question.towards)
        slot = self._canvas.slots.get(question.player or "")
        if slot is not None:
            table[(slot + 1) * columns - 2] = 1
        for action in chosen:
            if action >= vocabulary.first_word:
                features[self._words["chosen"] + action - vocabulary.first_word] = 1
            elif action >= vocabulary.first_player:
                table[(action - vocabulary.first_player + 1) * columns - 1] = 1
            else:
                board[action * self._board_shape[2] + self._canvas.plane["chosen"]] = 1

    def observe(self, game: Game, menu: Menu | None, chosen: list[int]) -> Observation:
        """With a `menu` the question is his, and `chosen` is his answer so far. The arrays are the caller's own."""
        self._keep_up(game)
        canvas = self._canvas
        if self._drawn_at != (inputs := game.record.length()):
            self._drawn_at = inputs
            canvas.update(game)
        board, table, features = canvas.board.copy(), canvas.table.copy(), self._public_features()
        self._point(board, "ball", game.ball)
        if game.actor is not None:
            self._point(board, "actor", game.actor.square)
        if menu is not None and game.question is not None:
            self._pose(game.question, chosen, board, table, features)
        size = self._vocabulary.size
        return {
            "observation": {
                "board": np.ndarray(self._board_shape, np.uint8, board),
                "players": np.ndarray(self._table_shape, np.uint8, table),
                "features": np.ndarray(len(features), np.uint8, features),
            },
            "action_mask": np.ndarray(size, np.int8, bytearray(size) if menu is None else menu.mask.copy()),
        }
