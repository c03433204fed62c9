"""Passes, interceptions and hand-offs (C58-C66)."""

from typing import Final

from housebowl.core.board import NOWHERE, Board
from housebowl.core.game import Game
from housebowl.core.moments import Aim, Catch, Test
from housebowl.core.players import Player
from housebowl.core.questions import NO, Question, Topic
from housebowl.core.state import Flight
from housebowl.core.steps import Interception
from housebowl.rules.ball import bounce, land, leave_pitch, scatter, take_ball
from housebowl.rules.rerolls import agility_test, amended, attempt, roll_test

THROW: Final = Topic(
    "throw",
    "Where does {player} throw the ball?",
    "C58",
    otherwise="he cannot throw to {answer}: a pass goes to another square of the pitch, no further than a long bomb",
)
INTERCEPT: Final = Topic(
    "intercept",
    "Who tries to intercept?",
    "C61",
    {NO: "Nobody"},
    "{answer} cannot intercept: he must be standing, under the ruler, and between the thrower and the target",
)
_SCATTERS: Final = 3


class Ruler(Interception):
    name = "ruler"
    summary = "A player under any part of the range ruler, between its two ends, may intercept."

    def covers(self, board: Board, origin: int, target: int, square: int) -> bool:
        dx, dy = board.x(target) - board.x(origin), board.y(target) - board.y(origin)
        px, py = board.x(square) - board.x(origin), board.y(square) - board.y(origin)
        length = dx * dx + dy * dy
        if px * px + py * py >= length or (px - dx) ** 2 + (py - dy) ** 2 >= length:
            return False
        # In half squares, so that corners are whole numbers. The ruler reaches 0.87 squares each side.
        nearest = min([abs((2 * px + i) * dy - (2 * py + j) * dx) for i in (-1, 1) for j in (-1, 1)])
        return (100 * nearest) ** 2 < (2 * 87) ** 2 * length


def aim(game: Game, thrower: Player) -> Aim:
    """Where he may throw. Changes nothing."""
    board = game.board
    x, y = board.x(thrower.square), board.y(thrower.square)
    targets = {}
    for (dx, dy), band in game.rules.ranges.items():
        square = board.at(x + dx, y + dy)
        if square != NOWHERE:
            targets[board.names[square]] = band
    aimed = Aim(thrower, targets)
    for rule in thrower.hearing("on_aiming"):
        rule.on_aiming(game, aimed)
    return aimed


def pass_test(game: Game, thrower: Player, band: str) -> Test:
    test = agility_test(game, "pass", thrower, thrower.square)
    test.needs = max(test.needs, 2)  # a total of 1 is a fumble, whatever his AG
    test.detail = band
    test.add(game.rules.values.passing.bands[band], f"{band.replace('-', ' ')} range")
    test.count_zones(game.tackle_zones(thrower.square, thrower))
    return amended(game, test)


def interception_test(game: Game, player: Player) -> Test:
    test = agility_test(game, "intercept", player, player.square)
    test.add(-2, "intercepting")
    test.count_zones(game.tackle_zones(player.square, player))
    return amended(game, test)


def interceptors(game: Game, thrower: Player, target: int) -> list[Player]:
    step = game.rules.interception
    return [
        player
        for player in game.players
        if player.opposes(thrower)
        and player.has_tackle_zones
        and step.covers(game.board, thrower.square, target, player.square)
    ]


def throw_pass(game: Game, thrower: Player) -> None:
    aimed = aim(game, thrower)
    question = game.about(THROW, thrower, tuple(aimed.targets))
    question.barred = aimed.barred
    name = game.put(question)
    target, band = game.board.squares[name], aimed.targets[name]
    zones = game.tackle_zones(thrower.square, thrower)
    game.report("throw", "{player} throws to {square} ({detail}).", thrower, detail=band, squares=[target], zones=zones)
    if _intercepted(game, thrower, target):
        game.call_turnover("interception")
        return
    test = pass_test(game, thrower, band)
    roll = roll_test(game, test)
    if roll.natural >= test.lowest:
        roll.outcome = "accurate"
        land(game, target, "accurate", thrower)
    elif roll.natural == 1 or roll.total <= 1:
        roll.outcome = "fumble"
        game.call_turnover("fumble")
        bounce(game)
    else:
        roll.outcome = "inaccurate"
        _go_astray(game, thrower, target)
    _judge(game, thrower, "the pass was not caught")


def _intercepted(game: Game, thrower: Player, target: int) -> bool:
    """One player may try, and the first coach to accept has him (M17)."""
    placed = interceptors(game, thrower, target)
    for team in game.clockwise_from(game.active):
        options = [player.id for player in placed if player.team is team]
        answer = game.put(Question(INTERCEPT, team.key, (*options, NO), NO)) if options else NO
        if answer != NO:
            player = game.player(answer)
            if not attempt(game, interception_test(game, player)):
                return False
            take_ball(game, Catch(player, "interception", thrower))
            return True
    return False


def _go_astray(game: Game, thrower: Player, square: int) -> None:
    for _ in range(_SCATTERS):
        game.put_ball(square, Flight.FLYING)
        direction = scatter(game)
        if game.board.beyond(square, direction) == NOWHERE:
            game.ends_up(NOWHERE, "The pass flies into {square}.")
            leave_pitch(game, square, direction)
            return
        square = game.board.beyond(square, direction)
    game.ends_up(square, "The pass comes down on {square}.")
    land(game, square, "inaccurate", thrower)


def hand_off(game: Game, giver: Player, receiver: Player) -> None:
    game.report("hand-off", "{player} hands off to {detail}.", giver, detail=receiver.id)
    land(game, receiver.square, "hand-off", giver)
    _judge(game, giver, "the hand-off was not caught")


def _judge(game: Game, thrower: Player, reason: str) -> None:
    if game.carrier is None or game.carrier.opposes(thrower):
        game.call_turnover(reason)
