"""What the shape of the pitch changes (M7, M11, M12)."""

from typing import ClassVar

from housebowl.core.board import NOWHERE, Board, direction_of, offset, turned
from housebowl.core.errors import RefusedError, RulesError
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Aim
from housebowl.core.players import Player, Team
from housebowl.core.ruleset import Ruleset
from housebowl.rules.throw_ins import ThrowIn
from housebowl.rules.touchdowns import EndZones

_OPPOSITE = 2


def opposite(game: Game, team: Team) -> Team:
    """The team across the table."""
    return game.clockwise_from(team)[_OPPOSITE]


class FourEndZones(EndZones):
    name = "four-end-zones"
    summary = "A team scores in any opponent's end zone or, by option, only the one opposite."

    def check(self, rules: Ruleset) -> RulesError | None:
        if rules.options["score_in"] == "opposite" and len(rules.seats) != 2 * _OPPOSITE:
            return RulesError("option score_in", "only four teams sit opposite one another", "use score_in=any")
        if rules.options["score_in"] == "opposite" and rules.seating.side(0) == rules.seating.side(_OPPOSITE):
            return RulesError("option score_in", "the end zone opposite is a partner's (M7)", "use score_in=any")
        return None

    def conceder(self, game: Game, player: Player, square: int) -> Team | None:
        team = super().conceder(game, player, square)
        if team is None or game.rules.options["score_in"] == "any":
            return team
        return team if team is opposite(game, player.team) else None


class NoThrowsOverTheFans(Rule):
    name = "no-throws-over-the-fans"
    summary = "A throw may graze a corner of the crowd, but not cross it."
    refusal: ClassVar[tuple[str, str]] = ("M11", "the ball may not be thrown round a corner or over the fans")

    def on_aiming(self, game: Game, aim: Aim) -> None:
        board = game.board
        hidden = [name for name in aim.targets if not board.in_sight(aim.player.square, board.squares[name])]
        aim.bar(hidden, RefusedError(*self.refusal))


class EdgeThrowIn(ThrowIn):
    name = "edge-throw-in"
    summary = "The throw-in template faces away from the edge that the ball crossed, or back out of a corner."

    def facing(self, board: Board, last: int, direction: int) -> int:
        dx, dy = offset(direction)
        flanks = (direction_of(dx, 0), direction_of(0, dy)) if dx and dy else ()
        edges = [flank for flank in flanks if board.beyond(last, flank) == NOWHERE]
        return turned(edges[0] if len(edges) == 1 else direction, 4)
