"""The goals, and what follows when the ball goes into one (S3, S13, S30)."""

from typing import Annotated, Final, NamedTuple

from pydantic import Field

from housebowl.core.board import NOWHERE
from housebowl.core.errors import RulesError
from housebowl.core.game import Game
from housebowl.core.players import Player, State, Team
from housebowl.core.ruleset import Ruleset
from housebowl.core.state import Span
from housebowl.core.steps import Scoring
from housebowl.rules.touchdowns import score
from housebowl.variants.soccer.parts import part, soccer_faults
from housebowl.variants.soccer.pitch import end_of
from housebowl.variants.soccer.touches import last_touch

# In the turn's memory while a block on the keeper has still to be judged.
CALL_PENDING: Final = "keeper-attacked"
_GOAL_PENDING: Final = "goal-pending"


class Place(NamedTuple):
    """A cell of the upright plane behind a back line. Heights count from 1, on the ground."""

    row: int
    height: int

    def __str__(self) -> str:
        return f"{self.row},{self.height}"


class Mouth(NamedTuple):
    rows: range
    height: int

    def cells(self) -> list[Place]:
        return [Place(row, height) for height in range(1, self.height + 1) for row in self.rows]

    def holds(self, place: Place) -> bool:
        return place.row in self.rows and place.height <= self.height

    def frames(self, place: Place) -> bool:
        """Whether it is a post or the bar."""
        within = self.rows[0] - 1 <= place.row <= self.rows[-1] + 1 and place.height <= self.height + 1
        return within and not self.holds(place)


def mouth_of(game: Game, team: Team) -> Mouth:
    return Mouth(end_of(game, team).rows, part(game, Goals).height)


def has_angle(game: Game, square: int, defenders: Team) -> bool:
    """In the end zone, only the squares before the mouth have a view of it (S19)."""
    end = end_of(game, defenders)
    return game.board.x(square) != end.column or game.board.y(square) in end.rows


def concede_goal(game: Game, conceder: Team) -> None:
    """The ball is in the net. A goal for a player's team waits for the referee to judge his attack on the keeper."""
    game.put_ball(NOWHERE)
    team = game.next_team(conceder)
    if team is game.active and game.recall(CALL_PENDING, Span.TURN):
        game.remember(_GOAL_PENDING, True, Span.TURN)
        game.report("in-the-net", "The ball is in the net, but the referee has yet to decide.")
    elif team is game.active and game.actor is not None and game.actor.state is State.SENT_OFF:
        game.report("disallowed", "The goal is disallowed.")
    else:
        last = last_touch(game)
        scorer = last if last is not None and last.team is team else None
        text = "Goal! {player} scores for {team}." if scorer else "Goal for {team}!" + " An own goal." * bool(last)
        game.report("touchdown", text, scorer, team=team, announced=True)
        score(game, team, conceder, scorer)


def decide_pending_goal(game: Game) -> None:
    if game.recall(_GOAL_PENDING, Span.TURN):
        concede_goal(game, game.next_team(game.active))


class Goals(Scoring):
    name = "goals"
    summary = "A team scores by kicking the ball into the goal. Carrying it into an end zone scores nothing."

    height: Annotated[int, Field(ge=1, le=9)] = 3

    def check(self, rules: Ruleset) -> list[RulesError]:
        return soccer_faults(self, rules)

    def conceder(self, game: Game, player: Player, square: int) -> Team | None:
        return None

    def goals(self, game: Game, player: Player) -> frozenset[int]:
        """Where a shot just inside a post, out of a central keeper's reach, is at the shortest range."""
        board, defenders = game.board, game.next_team(player.team)
        end = end_of(game, defenders)
        shortest = next(iter(game.rules.values.passing.bands))
        targets = [board.at(end.column, row) for row in (end.rows[0], end.rows[-1])]
        near = [name for target in targets for name, band in game.rules.in_range_of(target).items() if band == shortest]
        squares = [*targets, *[board.squares[name] for name in near]]
        return frozenset(square for square in squares if has_angle(game, square, defenders))
