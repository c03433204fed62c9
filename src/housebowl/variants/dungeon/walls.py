"""Walls and the roof (D29-D34)."""

from typing import ClassVar

from housebowl.core.board import DIRECTION_NAMES, NOWHERE, Board, turned
from housebowl.core.dice import D6, TWO_D6
from housebowl.core.errors import RefusedError, RulesError, suggestion
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Aim, Block, Exit, Harm
from housebowl.core.players import Player
from housebowl.core.ruleset import Ruleset
from housebowl.core.state import Flight, Span
from housebowl.rules.arrivals import clear_up
from housebowl.rules.ball import Stray, template_direction
from housebowl.rules.injuries import knock_down
from housebowl.rules.passing import limit_range
from housebowl.rules.ruler import Ruler
from housebowl.skills.flight import come_down, fly
from housebowl.variants.megabowl.cross import EdgeThrowIn, NoThrowsOverTheFans

_WALL = "wall"
_STRUCK = "struck"


class LowRoof(Rule):
    name = "low-roof"
    summary = "Nothing can be thrown further than a short pass."
    longest: str = "short"

    def check(self, rules: Ruleset) -> RulesError | None:
        bands = rules.values.passing.bands
        if self.longest in bands:
            return None
        return RulesError(
            "settings.low-roof.longest", f"{self.longest} is not a range", suggestion(self.longest, bands)
        )

    def on_aiming(self, game: Game, aim: Aim) -> None:
        why = RefusedError("D29", f"the roof is too low for anything longer than a {self.longest} pass")
        limit_range(game, aim, self.longest, why)


class NoThrowsThroughWalls(NoThrowsOverTheFans):
    name = "no-throws-through-walls"
    summary = "A throw may graze the corner of a wall, but not cross it."
    refusal: ClassVar[tuple[str, str]] = ("D30", "a wall is in the way")


class RulerInSight(Ruler):
    name = "ruler-in-sight"
    summary = "A player under the range ruler may intercept, if no wall is between him and the thrower."

    def covers(self, board: Board, origin: int, target: int, square: int) -> bool:
        return super().covers(board, origin, target, square) and board.in_sight(origin, square)


class WallRebound(EdgeThrowIn):
    name = "wall-rebound"
    summary = "A ball that hits a wall comes off it by the throw-in template: one square or, by option, 2D6."

    def _template(self, game: Game, facing: int) -> int:
        roll = game.roll("rebound", D6)
        direction = template_direction(facing, roll.total)
        roll.outcome = DIRECTION_NAMES[direction]
        return direction

    def rebound(self, game: Game, last: int, direction: int) -> int:
        # The option is for the ball. A bomb scatters while the ball is not in the air.
        if game.rules.options["wall_rebound"] == "2d6" and game.flight is Flight.FLYING:
            return NOWHERE
        board = game.board
        facing = self.facing(board, last, direction)
        if all(board.beyond(last, turned(facing, turn)) == NOWHERE for turn in (-1, 0, 1)):
            return last
        square = NOWHERE
        while square == NOWHERE:
            square = board.beyond(last, self._template(game, facing))
        return square

    def ball_out(self, game: Game, last: int, direction: int) -> int:
        direction = self._template(game, self.facing(game.board, last, direction))
        for _ in range(game.roll("rebound-distance", TWO_D6).total):
            last = game.board.beyond(last, direction) or last
        game.ends_up(last, "The ball comes off the wall to {square}.")
        return last


class Walls(Rule):
    name = "walls"
    summary = "A player who is pushed, thrown or whirled into a wall is knocked down in front of it."

    def on_leaving_pitch(self, game: Game, leaving: Exit) -> None:
        leaving.stopped = True
        game.report(_WALL, "{player} hits the wall.", leaving.player)
        if leaving.block is None:
            self._crash(game, leaving.player, leaving.square)
        else:
            self._crush(game, leaving.player, leaving.block)

    def _crush(self, game: Game, player: Player, block: Block) -> None:
        if player is not block.defender:
            knock_down(game, player)
            block.harms.append(Harm(player, _WALL, knocked_down=True))
        elif player not in block.falling:
            block.falling.append(player)

    def _crash(self, game: Game, player: Player, square: int) -> None:
        if game.at(square) not in (None, player) and not game.recall(_STRUCK, Span.TURN):
            come_down(game, player, Stray(square))
            return
        # A thrown player lands on one other at most, and then scatters until he finds room.
        while game.at(square) not in (None, player):
            square = fly(game, player, square, 1).square
        entered = [] if square == player.square else [player]
        game.place(player, square)
        knock_down(game, player)
        clear_up(game, [Harm(player, _WALL, knocked_down=True)], entered)

    def on_harmed(self, game: Game, harm: Harm) -> None:
        if harm.cause == _STRUCK:
            game.remember(_STRUCK, True, Span.TURN)
