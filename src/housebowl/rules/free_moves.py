"""Moves outside any turn, with no dodges and no dice, such as a Quick Snap."""

from typing import Final, final

from housebowl.core.agenda import Prompt
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.players import Player
from housebowl.core.questions import Question, Topic

END: Final = "end"
FREE_MOVE: Final = Topic("free-move", "{detail}: who moves?", "C19", {END: "Nobody else"})
FREE_STEP: Final = Topic(
    "free-step", "Where does {player} go?", "C19", otherwise="his free move cannot end on {answer}"
)


@final
class FreeMoves(Prompt):
    """Up to `limit` of some team-mates may each move: to an adjacent square, or else to `target`."""

    def __init__(self, title: str, players: list[int], limit: int, target: int | None = None) -> None:
        self.title = title
        self.players = players
        self.limit = limit
        self.target = target

    def squares(self, game: Game, player: Player) -> list[int]:
        if self.target is None:
            return game.empty_around(player.square)
        return [self.target] if game.at(self.target) is None else []

    def question(self, game: Game) -> Question | None:
        movers = [game.players[index] for index in self.players if self.squares(game, game.players[index])]
        if not movers or not self.limit:
            return None
        question = Question(FREE_MOVE, movers[0].team.key, (*[player.id for player in movers], END), END)
        question.detail = self.title
        return question

    def answer(self, game: Game, option: str) -> None:
        if option == END:
            return
        player = game.player(option)
        others = [index for index in self.players if index != player.index]
        game.push(FreeMoves(self.title, others, self.limit - 1, self.target))
        game.push(_FreeStep(player.index, tuple([game.board.names[square] for square in self.squares(game, player)])))

    def refusal(self, game: Game, option: str) -> RefusedError | None:
        return RefusedError("C19", f"{option} has no free move in this {self.title}")


@final
class _FreeStep(Prompt):
    def __init__(self, player: int, squares: tuple[str, ...]) -> None:
        self.player = player
        self.squares = squares

    def question(self, game: Game) -> Question | None:
        return game.about(FREE_STEP, game.players[self.player], self.squares)

    def answer(self, game: Game, option: str) -> None:
        player, square = game.players[self.player], game.board.squares[option]
        game.report("free-move", "{player} moves to {square}.", player, squares=[square])
        game.place(player, square)
