"""Pass Block: a General skill with a movement of its own."""

from typing import Final

from housebowl.core.game import Game
from housebowl.core.moments import Throw
from housebowl.core.players import Player, Team
from housebowl.core.questions import NO, Question, Topic
from housebowl.rules.movement import move
from housebowl.rules.passing import may_intercept
from housebowl.skills.categories import General
from housebowl.skills.common import LEAP_COST, leap, leap_squares

_SQUARES: Final = 3
_WHO: Final = Topic(
    "pass-block",
    "Who takes a Pass Block step?",
    "SK1",
    {NO: "Nobody"},
    "{answer} cannot take a Pass Block step now",
    skill="pass-block",
    form="always",
)
_WHERE: Final = Topic(
    "pass-block-square",
    "Where does {player} step?",
    "SK1",
    otherwise="{answer} is on no route to a square where he could intercept, catch or mark the pass",
    form="square",
)


def _is_goal(game: Game, throw: Throw, player: Player, square: int) -> bool:
    board = game.board
    receiver = game.at(throw.target)
    marks_receiver = receiver is not None and receiver.opposes(player) and board.adjacent(square, throw.target)
    return (
        square == throw.target
        or marks_receiver
        or board.adjacent(square, throw.player.square)
        or may_intercept(game, throw, player, square)
    )


def _steps(game: Game, throw: Throw, player: Player, origin: int, left: int, may_leap: bool) -> list[int]:
    """The squares that he may go to from `origin`, and still finish on a goal."""
    board = game.board
    squares = [each for each in board.neighbours[origin] if game.at(each) in (None, player)] if left else []
    if may_leap and left >= LEAP_COST:
        squares += [each for each in leap_squares(game, origin) if not board.adjacent(origin, each)]
    on_route = []
    for square in squares:
        cost = board.distance(origin, square)
        if _is_goal(game, throw, player, square) or _steps(
            game, throw, player, square, left - cost, may_leap and cost == 1
        ):
            on_route.append(square)
    return on_route


class PassBlock(General):
    name = "pass-block"
    summary = "When an opponent passes, he may move three squares to where he can intercept, catch or mark."

    def on_ball_thrown(self, game: Game, throw: Throw) -> None:
        if throw.sudden:
            return
        for team in game.clockwise_from(game.active):
            waiting = [
                player
                for player in game.fielded(team)
                if player.has(self.name)
                and player.opposes(throw.player)
                and player.may_move
                and player is not game.actor
            ]
            self._move_team(game, throw, team, waiting)

    def _squares(self, game: Game, throw: Throw, player: Player, left: int) -> list[int]:
        may_leap = player.has("leap") and not game.spent(player, game.rules.skills["leap"])
        return _steps(game, throw, player, player.square, left, may_leap)

    def _move_team(self, game: Game, throw: Throw, team: Team, waiting: list[Player]) -> None:
        """Asks a step at a time. A player who has started must finish before another starts."""
        runner: Player | None = None
        left = 0
        while not game.turnover:
            options = [runner.id] if runner is not None and self._squares(game, throw, runner, left) else []
            if runner is None or not options or _is_goal(game, throw, runner, runner.square):
                options += [each.id for each in waiting if each.may_move and self._squares(game, throw, each, _SQUARES)]
                options.append(NO)
            answer = NO if options == [NO] else game.put(Question(_WHO, team.key, tuple(options), NO))
            if answer == NO:
                return
            if runner is None or answer != runner.id:
                runner, left = game.player(answer), _SQUARES
                waiting.remove(runner)
            left = self._step(game, throw, runner, left)

    def _step(self, game: Game, throw: Throw, player: Player, left: int) -> int:
        """Gives the squares that he has left."""
        names = [game.board.names[square] for square in self._squares(game, throw, player, left)]
        square = game.board.squares[game.put(game.about(_WHERE, player, tuple(names)))]
        game.report("free-move", "{player} moves to {square}.", player, squares=[square])
        if game.board.adjacent(player.square, square):
            return left - 1 if move(game, player, square, 0) else 0
        return left - LEAP_COST if leap(game, game.rules.skills["leap"], player, square, 0) else 0
