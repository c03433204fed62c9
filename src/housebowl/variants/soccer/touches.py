"""Who touched the ball last, and whether it was played over the line (S18, S23)."""

from typing import Final

from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.moments import Exit
from housebowl.core.players import Player
from housebowl.core.state import Span
from housebowl.rules.ball import touch
from housebowl.variants.soccer.parts import SoccerRule

_LAST: Final = "last-touch"
_DEAD: Final = "dead-ball"


def last_touch(game: Game) -> Player | None:
    player = game.recall(_LAST)
    return game.player(str(player)) if player else None


def hand_ball(game: Game, player: Player) -> None:
    game.give_ball(player)
    touch(game, player)


def deaden(game: Game) -> None:
    """The ball is about to leave the pitch in a way that cannot score."""
    game.remember(_DEAD, True, Span.TURN)


def left_dead(game: Game) -> bool:
    """Whether the ball that has just left the pitch was dead. Whatever brings it back revives it."""
    dead = bool(game.recall(_DEAD, Span.TURN))
    if dead:
        game.remember(_DEAD, False, Span.TURN)
    return dead


class LastTouch(SoccerRule):
    name = "last-touch"
    summary = "The last touch is by whoever last held the ball, punched it, or failed to catch it or pick it up."
    remembers = (_LAST,)

    def on_drive_start(self, game: Game) -> None:
        posed = game.recall(_LAST)
        if posed and posed not in game.cast.indexes:
            raise RefusedError("S18", f"{_LAST} names {posed}, who is not in this match; write it like red.1")
        if game.carrier is not None:
            self.on_touch(game, game.carrier)

    def on_touch(self, game: Game, player: Player) -> None:
        game.remember(_LAST, player.id)

    def on_leaving_pitch(self, game: Game, leaving: Exit) -> None:
        if game.carrier is leaving.player and not leaving.stopped:
            deaden(game)

    def on_drive_end(self, game: Game) -> None:
        game.remember(_LAST, "")
