"""A player who leaves the pitch against his will (C46)."""

from typing import final

from housebowl.core.game import Game
from housebowl.core.moments import Exit, Harm
from housebowl.core.players import Player, State
from housebowl.core.state import Flight
from housebowl.rules.ball import leave_pitch, settle_ball
from housebowl.rules.injuries import roll_injury


@final
class Ejection:
    """He has gone into the crowd from `square`. His injury and the ball are dealt with later, in a block's order."""

    def __init__(self, game: Game, leaving: Exit) -> None:
        player = self.player = leaving.player
        square = self.square = leaving.square
        self.direction = leaving.direction
        self.pusher = None if leaving.block is None else leaving.block.attacker
        self.had_ball = game.carrier is player
        game.remove(player, State.RESERVES)
        if self.had_ball:
            game.put_ball(square, Flight.FLYING)
            if player.team is game.active:
                game.call_turnover("the ball carrier went into the crowd")

    def injure(self, game: Game) -> None:
        harm = Harm(self.player, "crowd")
        harm.square = self.square
        harm.blamed = self.pusher
        roll_injury(game, harm)

    def settle_ball(self, game: Game) -> None:
        if self.had_ball:
            leave_pitch(game, self.square, self.direction)
        else:
            settle_ball(game)


def goes_through(game: Game, leaving: Exit) -> bool:
    """False if something keeps him on the pitch."""
    for rule in game.hearing("on_leaving_pitch"):
        rule.on_leaving_pitch(game, leaving)
    return not leaving.stopped


def into_the_crowd(game: Game, player: Player, square: int, direction: int) -> None:
    leaving = Exit(player, square, direction, None)
    if goes_through(game, leaving):
        ejection = Ejection(game, leaving)
        ejection.injure(game)
        ejection.settle_ball(game)
