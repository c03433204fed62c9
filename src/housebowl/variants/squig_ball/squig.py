"""The squig runs, gets free and is hard to handle (D49-D54)."""

from typing import Annotated

from pydantic import Field

from housebowl.core.board import NOWHERE
from housebowl.core.checks import Test
from housebowl.core.dice import D6
from housebowl.core.errors import RulesError
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Push
from housebowl.core.players import Player, Team
from housebowl.core.questions import Question
from housebowl.core.ruleset import Ruleset
from housebowl.core.state import Flight
from housebowl.rules.ball import bounce, leave_pitch, scatter, stays_on
from housebowl.rules.passing import BALL
from housebowl.rules.touchdowns import check_touchdown
from housebowl.variants.settings import Needs
from housebowl.variants.squig_ball.blitzing import advise, blitz, is_squigs

_RUNS = "The squig runs to {square}."


class RunningSquig(Rule):
    name = "running-squig"
    summary = "As each turn starts, a loose squig runs and blitzes whoever is in its way. A held one may get free."
    strength: Annotated[int, Field(ge=0, le=10)]
    held_on: Needs
    grab_and_tackle: bool = False

    def check(self, rules: Ruleset) -> RulesError | None:
        if len(rules.seats) != 2:
            return RulesError("pitch.seats", "the squig is for two teams", f"give two seats, or drop {self.name}")
        return None

    def on_turn_start(self, game: Game, team: Team) -> None:
        holder = game.carrier
        if game.ball == NOWHERE or (holder is not None and (holder.team is not team or self._holds(game, holder))):
            return
        self._run(game, escaped=holder is not None)
        check_touchdown(game, action_over=True)

    def _holds(self, game: Game, holder: Player) -> bool:
        return game.roll("hold-squig", D6, holder).reaches(self.held_on, "he holds on", "it gets free")

    def _run(self, game: Game, escaped: bool) -> None:
        direction = scatter(game, "squig")
        roll = game.roll("squig", D6)
        roll.outcome = "one square" if roll.total == 1 else f"up to {roll.total} squares"
        start = square = game.ball
        met = None
        for _ in range(roll.total):
            ahead = game.board.beyond(square, direction)
            if ahead == NOWHERE:
                game.put_ball(square, Flight.FLYING)
                game.ends_up(NOWHERE, _RUNS)
                leave_pitch(game, square, direction)
                return
            met = game.at(ahead)
            if met is not None:
                break
            square = ahead
        if escaped and square == start and met is not None:
            game.put_ball(met.square, Flight.FLYING)
            game.ends_up(met.square, "The squig jumps at the player on {square}, and bounces off.")
            bounce(game)
            return
        game.put_ball(square)
        game.ends_up(square, "The squig stays on {square}." if square == start else _RUNS)
        if met is not None and met.standing:
            blitz(game, met, self.strength, self.grab_and_tackle)
        if game.ball_lies_on(square) and not stays_on(game, square):
            bounce(game)

    def on_pushed(self, game: Game, push: Push) -> None:
        if is_squigs(push.block):
            push.chooser = push.block.attacker.team

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        notes.append(f"The ball is a squig: as a turn starts it runs D6 squares, unless held on {self.held_on}+.")

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        advise(game, question, advice)


class WrigglingSquig(Rule):
    name = "wriggling-squig"
    summary = "The squig is hard to pick up, catch, pass or intercept, and to go for it or land with."
    modifier: Annotated[int, Field(ge=-5, le=5)]

    def on_test(self, game: Game, test: Test) -> None:
        handles = test.name in ("pick-up", "catch", "pass", "intercept") and test.thrown == BALL
        if handles or (test.name in ("gfi", "landing") and game.carrier is test.player):
            test.add(self.modifier, "squig", self.name)
