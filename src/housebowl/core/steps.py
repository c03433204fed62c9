"""The named steps. A variant has exactly one rule for each, and a later part may replace it."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from mypy_extensions import mypyc_attr

from housebowl.core.board import NOWHERE, Board, Seat
from housebowl.core.dice import Stream
from housebowl.core.hooks import Rule
from housebowl.core.moments import Harm, Throw
from housebowl.core.players import Player, Team

if TYPE_CHECKING:
    from housebowl.core.game import Game
    from housebowl.core.ruleset import Ruleset


@mypyc_attr(allow_interpreted_subclasses=True)
class Seating(Rule):
    """Who sits where, and who is on whose side. Seats are numbered clockwise from 0."""

    step: ClassVar[str] = "seating"

    def side(self, seat: int) -> int:
        return seat

    def draw(self, rules: Ruleset, lots: Stream) -> list[int]:
        """A seat for each team, in the order that they are listed."""
        return list(range(len(rules.seats)))


@mypyc_attr(allow_interpreted_subclasses=True)
class Clock(Rule):
    """What comes next, and when the match ends."""

    step: ClassVar[str] = "clock"
    has_halves: ClassVar[bool] = True
    # What a designer who changes one of these values is told, if it does not mean here what it says.
    caveats: ClassVar[dict[str, str]] = {}

    def start(self, game: Game) -> None:
        """The pre-match is over."""
        raise NotImplementedError

    def pose(self, game: Game) -> None:
        """Takes up a posed position, or raises RefusedError if there is no such turn."""
        raise NotImplementedError

    def after_turn(self, game: Game) -> None:
        """A turn has ended, or a touchdown was scored between turns."""
        raise NotImplementedError

    def turns_left(self, game: Game, team: Team) -> int | None:
        """The team's turns, after any that it is taking, before time stops the drive. None if it never does."""
        return None


@mypyc_attr(allow_interpreted_subclasses=True)
class Restart(Rule):
    """How a drive starts."""

    step: ClassVar[str] = "kick-off"

    def start_drive(self, game: Game, first: Team) -> None:
        """Schedules the set-ups, the ball's arrival and the turn of `first`."""
        raise NotImplementedError

    def ground(self, game: Game, team: Team) -> Seat:
        """Where the team sets up for this drive, and within what limits."""
        return team.seat


@mypyc_attr(allow_interpreted_subclasses=True)
class Scoring(Rule):
    step: ClassVar[str] = "scoring"
    # Whether a carrier who stands where he scores must stay there, and keep the ball (C79).
    holds_carrier: ClassVar[bool] = True

    def conceder(self, game: Game, player: Player, square: int) -> Team | None:
        """Who concedes if the player stands there with the ball."""
        raise NotImplementedError

    def goals(self, game: Game, player: Player) -> frozenset[int]:
        """The squares that a bot carries the ball towards. They may depend only on his team's seat."""
        squares = game.board.squares.values()
        return frozenset([square for square in squares if self.conceder(game, player, square) is not None])


@mypyc_attr(allow_interpreted_subclasses=True)
class Referee(Rule):
    step: ClassVar[str] = "referee"
    # Whether a foul's dice are looked at singly, and any doubles listed in `harm.doubles`.
    watches_doubles: ClassVar[bool] = False

    def judge(self, game: Game, fouler: Player, harm: Harm) -> None:
        """The foul's armour and injury are rolled."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Interception(Rule):
    step: ClassVar[str] = "interception"

    def covers(self, board: Board, origin: int, target: int, square: int) -> bool:
        """Whether a player on `square` is placed to intercept."""
        raise NotImplementedError

    def allows(self, game: Game, throw: Throw, player: Player, square: int) -> bool:
        """Whether this opponent could try for this throw from `square`."""
        origin, target = throw.line or (throw.player.square, throw.target)
        return self.covers(game.board, origin, target, square)


@mypyc_attr(allow_interpreted_subclasses=True)
class OutOfBounds(Rule):
    step: ClassVar[str] = "out-of-bounds"

    def ball_out(self, game: Game, last: int, direction: int) -> int:
        """The ball left from `last`. Gives the square where it comes down from the air.

        After NOWHERE it stays out, unless this has given it to a player or put it down.
        """
        raise NotImplementedError

    def rebound(self, game: Game, last: int, direction: int) -> int:
        """Where one step of a bounce or a scatter ends, in place of leaving the pitch. NOWHERE lets it leave."""
        return NOWHERE


@mypyc_attr(allow_interpreted_subclasses=True)
class TableResult(Rule):
    """A rule that a row of a table names, such as a kick-off event."""

    def resolve(self, game: Game) -> None:
        raise NotImplementedError
