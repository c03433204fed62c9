"""The loose ball: pick-ups, catches, scatters and bounces (C34, C35, C64, C67)."""

from typing import Final, final

from housebowl.core.board import DIRECTION_NAMES, NOWHERE, turned
from housebowl.core.checks import Test
from housebowl.core.dice import DIRECTION
from housebowl.core.game import Game
from housebowl.core.moments import Catch, Scatter
from housebowl.core.players import Player
from housebowl.core.state import Flight
from housebowl.rules.rerolls import agility_test, amended, attempt

BOUNCES: Final = "The ball bounces to {square}."
THROWN_IN: Final = "The crowd throws the ball to {square}."
_AIMED: Final = {"accurate": "accurate pass", "hand-off": "hand-off"}


def pick_up_test(game: Game, player: Player, square: int) -> Test:
    test = agility_test(game, "pick-up", player, square)
    test.add(+1, "picking up")
    test.count_zones(game.tackle_zones(square, player))
    return amended(game, test)


def touch(game: Game, player: Player) -> None:
    for rule in game.hearing("on_touch"):
        rule.on_touch(game, player)


def pick_up(game: Game, player: Player) -> None:
    touch(game, player)
    if attempt(game, pick_up_test(game, player, player.square)):
        game.give_ball(player)
        game.report("pick-up", "{player} picks up the ball.", player)
    else:
        game.call_turnover("failed pick-up")
        bounce(game)


def catch_test(game: Game, player: Player, catch: Catch, thrown: str = "ball") -> Test:
    test = agility_test(game, "catch", player, player.square)
    test.thrown = thrown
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
    touch(game, player)
    if not attempt(game, catch_test(game, player, catch)):
        return False
    take_ball(game, player, catch)
    return True


def scatter(game: Game, name: str = "scatter") -> int:
    """A random direction (C4)."""
    roll = game.roll(name, DIRECTION)
    roll.outcome = DIRECTION_NAMES[roll.total]
    return roll.total


@final
class Stray:
    """Where a scatter ended. If it left the pitch, `square` is its last and `out` is the way that it went."""

    def __init__(self, square: int, out: int = 0) -> None:
        self.square = square
        self.out = out


def planned(game: Game, plan: Scatter) -> Scatter:
    """Lets the variant have its say on a scatter."""
    for rule in game.hearing("on_scatter"):
        rule.on_scatter(game, plan)
    return plan


def _shifted(game: Game, square: int, direction: int) -> Stray:
    reached = game.board.beyond(square, direction) or game.rules.out_of_bounds.rebound(game, square, direction)
    return Stray(square, direction) if reached == NOWHERE else Stray(reached)


def stray_from(game: Game, square: int, plan: Scatter) -> Stray:
    """Rolls a scatter, a square at a time. Nothing is moved."""
    stray = Stray(square)
    for count in range(plan.times):
        if plan.lead and (plan.leads_every_die or not count):
            stray = _shifted(game, stray.square, plan.lead)
        if not stray.out:
            stray = _shifted(game, stray.square, scatter(game))
        if stray.out:
            break
    return stray


def travel(game: Game, square: int, direction: int, distance: int) -> Stray:
    """Where a straight flight ends. Nothing is moved."""
    for _ in range(distance):
        if game.board.beyond(square, direction) == NOWHERE:
            return Stray(square, direction)
        square = game.board.beyond(square, direction)
    return Stray(square)


def land(game: Game, square: int, arrival: str, thrower: Player | None = None) -> None:
    """The ball comes down from the air, and is followed until it is at rest."""
    game.put_ball(square, Flight.FLYING)
    if not caught(game, arrival, thrower):
        bounce(game)


def bounce(game: Game, within: frozenset[int] | None = None) -> bool:
    """Bounces the ball until it is at rest. If it leaves `within`, it stops at once and this is False."""
    while True:
        game.put_ball(game.ball, Flight.FLYING)
        stray = stray_from(game, game.ball, planned(game, Scatter("bounce")))
        square = NOWHERE if stray.out else stray.square
        game.ends_up(square, BOUNCES)
        if within is not None and square not in within:
            return False
        if square == NOWHERE:
            if _comes_back_to_rest(game, stray.square, stray.out):
                return True
        elif game.at(square) is None:
            if stays_on(game, square):
                return True
        else:
            game.put_ball(square, Flight.FLYING)
            if caught(game, "bounce"):
                return True


def stays_on(game: Game, square: int) -> bool:
    """Puts the ball down on an empty square. False if it must bounce on."""
    game.put_ball(square)
    for rule in game.hearing("on_ball_stopping"):
        rule.on_ball_stopping(game)
    return game.flight is Flight.RESTING


def _comes_back_to_rest(game: Game, last: int, direction: int) -> bool:
    game.put_ball(last, Flight.FLYING)
    square = game.rules.out_of_bounds.ball_out(game, last, direction)
    if square != NOWHERE:
        game.put_ball(square, Flight.FLYING)
        return caught(game, "throw-in")
    if game.flight is Flight.FLYING:
        game.put_ball(NOWHERE)
    return True


def leave_pitch(game: Game, last: int, direction: int) -> None:
    """The ball goes out from a square, and is followed until it is at rest."""
    if not _comes_back_to_rest(game, last, direction):
        bounce(game)


def settle_ball(game: Game) -> None:
    """Bounces a ball that was dropped, or that a player has been put on top of."""
    if game.flight is Flight.DROPPED or (game.ball_lies_on(game.ball) and game.at(game.ball) is not None):
        bounce(game)


def template_direction(facing: int, face: int) -> int:
    """The throw-in template: 1-2 half left, 3-4 straight, 5-6 half right."""
    return turned(facing, (face + 1) // 2 - 2)
