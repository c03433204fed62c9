"""A ball that leaves the pitch (S17, S21-S23, S41-S43)."""

from typing import Final

from housebowl.core.board import DIRECTION_NAMES, NOWHERE, offset
from housebowl.core.dice import D6
from housebowl.core.errors import RulesError
from housebowl.core.events import Modifier
from housebowl.core.game import Game
from housebowl.core.players import Team
from housebowl.core.ruleset import Ruleset
from housebowl.core.state import Flight
from housebowl.rules.ball import Stray, template_direction, travel
from housebowl.rules.throw_ins import ThrowIn
from housebowl.variants.soccer.awards import CORNER_KICK, GOAL_KICK, Award, award
from housebowl.variants.soccer.goals import Place, mouth_of
from housebowl.variants.soccer.parts import soccer_faults
from housebowl.variants.soccer.pitch import end_of
from housebowl.variants.soccer.saves import on_target
from housebowl.variants.soccer.touches import last_touch, left_dead

SWERVE: Final = "swerve"
_REBOUND: Final = "rebound"


def go_behind(game: Game, defenders: Team, row: int) -> None:
    """The ball is out over a back line, and stays off the pitch until the restart."""
    game.put_ball(NOWHERE)
    game.call_turnover("the ball went over the back line")
    last = last_touch(game)
    if last is not None and last.team is defenders:
        award(game, Award(CORNER_KICK, game.next_team(defenders).index, row=row))
    else:
        award(game, Award(GOAL_KICK, defenders.index))


def _rebound(game: Game, defenders: Team, row: int) -> Stray:
    game.sum_up(SWERVE, str(row))
    roll = game.roll(_REBOUND, D6)
    direction = template_direction(defenders.seat.facing, roll.total)
    roll.outcome = DIRECTION_NAMES[direction]
    game.sum_up(_REBOUND, roll.outcome)
    start = game.board.at(end_of(game, defenders).column, row)
    stray = travel(game, start, direction, game.roll(_REBOUND, D6).total)
    game.put_ball(stray.square, Flight.FLYING)
    game.sum_up(f"{_REBOUND} {SWERVE}", str(stray.out))
    game.ends_up(NOWHERE if stray.out else stray.square, "The ball rebounds to {square}.")
    return stray


def arrive(game: Game, defenders: Team, place: Place, shot: Modifier | None = None) -> Stray | None:
    """The ball reaches the plane of the goal. If it strikes the frame, gives where it flies to."""
    mouth = mouth_of(game, defenders)
    if mouth.frames(place):
        game.report("frame", "The ball hits the {detail}.", detail="bar" if place.row in mouth.rows else "post")
        return _rebound(game, defenders, place.row)
    if mouth.holds(place):
        on_target(game, defenders, place, shot)
    else:
        go_behind(game, defenders, place.row)
    return None


class BackLines(ThrowIn):
    name = "back-lines"
    summary = "A ball over a back line is a goal, a rebound, a goal kick or a corner. Over a sideline it is thrown in."

    def check(self, rules: Ruleset) -> list[RulesError]:
        return soccer_faults(self, rules)

    def ball_out(self, game: Game, last: int, direction: int) -> int:
        stray: Stray | None = Stray(last, direction)
        while stray is not None and stray.out:
            stray = self._cross(game, stray.square, stray.out)
        return NOWHERE if stray is None else stray.square

    def _cross(self, game: Game, last: int, direction: int) -> Stray | None:
        dead = left_dead(game)
        board, (dx, dy) = game.board, offset(direction)
        if 1 <= board.x(last) + dx <= board.width:
            return self.throw_once(game, last, direction)
        defenders = next(team for team in game.teams if end_of(game, team).column == board.x(last))
        row = board.y(last) + dy
        if dead:
            go_behind(game, defenders, row)
            return None
        game.report("crossed", "The ball crosses the back line in row {detail}.", detail=str(row))
        return arrive(game, defenders, Place(row, 1))
