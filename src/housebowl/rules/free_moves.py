"""Moves outside any turn, which cost nothing, such as a Quick Snap."""

from typing import Final, final

from housebowl.core.agenda import Prompt
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.players import Player
from housebowl.core.questions import END, STOP, Question, Topic
from housebowl.rules.movement import move

FREE_MOVE: Final = Topic("free-move", "{detail}: who moves?", "C19", {END: "Nobody else"})
FREE_STEP: Final = Topic(
    "free-step", "Where does {player} go?", "C19", {STOP: "No further"}, "his free move cannot go to {answer}"
)


@final
class Leeway:
    """Where a free move may go: up to `steps` squares, inside `area` if there is one, or else straight to `target`."""

    def __init__(
        self, steps: int = 1, area: frozenset[int] | None = None, dodges: bool = False, target: int | None = None
    ) -> None:
        self.steps = steps
        self.area = area
        self.dodges = dodges
        self.target = target

    def squares(self, game: Game, player: Player) -> list[int]:
        if self.target is not None:
            return [self.target] if game.at(self.target) is None else []
        return [square for square in game.empty_around(player.square) if self.area is None or square in self.area]


@final
class FreeMoves(Prompt):
    """Up to `limit` of some team-mates may each make a free move. With `shared`, they have that many steps in all."""

    def __init__(self, title: str, players: list[int], limit: int, leeway: Leeway, shared: int | None = None) -> None:
        self.title = title
        self.players = players
        self.limit = limit
        self.leeway = leeway
        self.shared: int = limit * leeway.steps if shared is None else shared

    def question(self, game: Game) -> Question | None:
        players = [game.players[index] for index in self.players]
        movers = [player for player in players if player.standing and self.leeway.squares(game, player)]
        if not movers or not self.limit or not self.shared:
            return None
        question = Question(FREE_MOVE, movers[0].team.key, (*[player.id for player in movers], END), END)
        question.detail = self.title
        return question

    def answer(self, game: Game, option: str) -> None:
        if option != END:
            game.push(_FreeStep(self, game.player(option).index, 0))

    def after(self, mover: int, steps: int) -> "FreeMoves":
        others = [index for index in self.players if index != mover]
        return FreeMoves(self.title, others, self.limit - 1, self.leeway, self.shared - steps)

    def refusal(self, game: Game, option: str) -> RefusedError | None:
        return RefusedError("C19", f"{option} has no free move in this {self.title}")


@final
class _FreeStep(Prompt):
    def __init__(self, moves: FreeMoves, player: int, taken: int) -> None:
        self.moves = moves
        self.player = player
        self.taken = taken

    def question(self, game: Game) -> Question | None:
        player = game.players[self.player]
        names = [game.board.names[square] for square in self.moves.leeway.squares(game, player)]
        if not self.taken:
            return game.about(FREE_STEP, player, tuple(names))
        return game.about(FREE_STEP, player, (*names, STOP), STOP)

    def answer(self, game: Game, option: str) -> None:
        player, moves, taken = game.players[self.player], self.moves, self.taken
        if option != STOP:
            square = game.board.squares[option]
            game.report("free-move", "{player} moves to {square}.", player, squares=[square])
            taken += 1
            upright = move(game, player, square, 0, dodges=moves.leeway.dodges)
            if upright and taken < min(moves.leeway.steps, moves.shared):
                game.push(_FreeStep(moves, self.player, taken))
                return
        game.report("free-move-end")
        game.push(moves.after(self.player, taken))
