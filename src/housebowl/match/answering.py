"""The three calls that a program makes for every decision. They are compiled; the rest of Match need not be."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.questions import Question
from housebowl.core.record import Input
from housebowl.match import table_dice
from housebowl.notation.orders import Standing, carry_on


@mypyc_attr(allow_interpreted_subclasses=True)
class Answering:
    def __init__(self, game: Game, standing: Standing | None = None) -> None:
        self._game = game
        self._standing = standing

    @property
    def over(self) -> bool:
        game = self._game
        return game.over and game.question is None and game.wanted is None

    @property
    def question(self) -> Question | None:
        """What the referee is waiting for. None once the match is over."""
        game = self._game
        return game.question if game.wanted is None else table_dice.question(game, game.wanted)

    def answer(self, option: object) -> None:
        """Answers the question with one of its options."""
        game = self._game
        if self._standing is not None:
            self._game, self._standing = carry_on(game, _inputs(game, option), self._standing)
        elif not game.choose(option):
            game.feed(_inputs(game, option))


def _inputs(game: Game, option: object) -> list[Input]:
    if game.wanted is not None:
        return table_dice.faces(game.wanted, option)
    if game.question is None:
        raise RefusedError("", "the match is over, so there is nothing to answer")
    if not isinstance(option, str):
        raise RefusedError("", f"an answer is one of the question's options, which are text, not {option!r}")
    if not game.question.offers(option):
        raise game.refusal(option)
    return [option]
