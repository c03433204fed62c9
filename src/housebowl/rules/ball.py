"""The loose ball: pick-ups, catches, bounces and throw-ins (C34, C35, C64, C67-C69)."""

from typing import Final

from mypy_extensions import mypyc_attr

from housebowl.core.board import DIRECTION_NAMES, NOWHERE, Board, direction_of, offset, turned
from housebowl.core.checks import Test
from housebowl.core.dice import D6, DIRECTION, TWO_D6
from housebowl.core.game import Game
from housebowl.core.moments import Catch
from housebowl.core.players import Player
from housebowl.core.state import Flight
from housebowl.core.steps import OutOfBounds
from housebowl.rules.rerolls import agility_test, amended, attempt

BOUNCES: Final = "The ball bounces to {square}."
THROWN_IN: Final = "The crowd throws the ball to {square}."
_AIMED: Final = {"accurate": "accurate pass", "hand-off": "hand-off"}


def pick_up_test(game: Game, player: Player, square: int) -> Test:
    test = agility_test(game, "pick-up", player, square)
    test.add(+1, "picking up")
    test.count_zones(game.tackle_zones(square, player))
    return amended(game, test)


def pick_up(game: Game, player: Player) -> None:
    if attempt(game, pick_up_test(game, player, player.square)):
        game.give_ball(player)
        game.report("pick-up", "{player} picks up the ball.", player)
    else:
        game.call_turnover("failed pick-up")
        bounce(game)


def catch_test(game: Game, player: Player, catch: Catch) -> Test:
    test = agility_test(game, "catch", player, player.square)
    test.detail = catch.arrival
    test.origin = catch.square
    if catch.arrival in _AIMED:
        test.add(+1, _AIMED[catch.arrival])
    test.count_zones(game.tackle_zones(player.square, player))
    return amended(game, test)


def can_hold_ball(game: Game, player: Player) -> bool:
    return player.standing and pick_up_test(game, player, player.square).barred_by is None


def take_ball(game: Game, player: Player, catch: Catch) -> None:
    game.give_ball(player)
    game.report("catch", "{player} has the ball.", player)
    for rule in player.hearing("on_caught"):
        rule.on_caught(game, player, catch)


def caught(game: Game, arrival: str, thrower: Player | None = None) -> bool:
    """Whoever stands where the ball has come down must try to catch it."""
    catch = Catch(arrival, thrower, game.ball)
    catch.player = game.at(game.ball)
    if catch.player is None and arrival != "bounce":
        for rule in game.hearing("on_empty_landing"):
            rule.on_empty_landing(game, catch)
    player = catch.player
    if player is None or not player.has_tackle_zones:
        return False
    game.put_ball(player.square, Flight.FLYING)
    if not attempt(game, catch_test(game, player, catch)):
        return False
    take_ball(game, player, catch)
    return True


def scatter(game: Game, name: str = "scatter") -> int:
    """A random direction (C4)."""
    roll = game.roll(name, DIRECTION)
    roll.outcome = DIRECTION_NAMES[roll.total]
    return roll.total


def land(game: Game, square: int, arrival: str, thrower: Player | None = None) -> None:
    """The ball comes down from the air, and is followed until it is at rest."""
    game.put_ball(square, Flight.FLYING)
    if not caught(game, arrival, thrower):
        bounce(game)


def bounce(game: Game, within: frozenset[int] | None = None) -> bool:
    """Bounces the ball until it is at rest. If it leaves `within`, it stops at once and this is False."""
    while True:
        last = game.ball
        game.put_ball(last, Flight.FLYING)
        direction = scatter(game)
        square = game.board.beyond(last, direction)
        game.ends_up(square, BOUNCES)
        if within is not None and square not in within:
            return False
        if square == NOWHERE:
            if _comes_back_to_rest(game, last, direction):
                return True
        elif game.at(square) is None:
            game.put_ball(square)
            return True
        else:
            game.put_ball(square, Flight.FLYING)
            if caught(game, "bounce"):
                return True


def _comes_back_to_rest(game: Game, last: int, direction: int) -> bool:
    square = game.rules.out_of_bounds.ball_out(game, last, direction)
    game.put_ball(square, Flight.RESTING if square == NOWHERE else Flight.FLYING)
    return square == NOWHERE or caught(game, "throw-in")


def leave_pitch(game: Game, last: int, direction: int) -> None:
    """The ball goes out from a square, and is followed until it is at rest."""
    game.put_ball(last, Flight.FLYING)
    if not _comes_back_to_rest(game, last, direction):
        bounce(game)


def settle_ball(game: Game) -> None:
    """Bounces a ball that was dropped, or that a player has been put on top of."""
    if game.flight is Flight.DROPPED or (game.ball_lies_on(game.ball) and game.at(game.ball) is not None):
        bounce(game)


def template_direction(facing: int, face: int) -> int:
    """The throw-in template: 1-2 half left, 3-4 straight, 5-6 half right."""
    return turned(facing, (face + 1) // 2 - 2)


@mypyc_attr(allow_interpreted_subclasses=True)
class ThrowIn(OutOfBounds):
    name = "throw-in"
    summary = "The crowd throws the ball back 2D6 squares, counting the one that it left from."

    def facing(self, board: Board, last: int, direction: int) -> int:
        """Away from the edge. A corner belongs to the end line (C69)."""
        for inward in (direction_of(1, 0), direction_of(-1, 0)):
            if board.beyond(last, turned(inward, 4)) == NOWHERE:
                return inward
        return direction_of(0, -offset(direction)[1])

    def ball_out(self, game: Game, last: int, direction: int) -> int:
        board = game.board
        while True:
            roll = game.roll("throw-in", D6)
            direction = template_direction(self.facing(board, last, direction), roll.total)
            roll.outcome = DIRECTION_NAMES[direction]
            distance = game.roll("throw-in", TWO_D6).total - 1
            while distance and board.beyond(last, direction) != NOWHERE:
                last = board.beyond(last, direction)
                distance -= 1
            game.put_ball(last, Flight.FLYING)
            game.ends_up(NOWHERE if distance else last, THROWN_IN)
            if not distance:
                return last
