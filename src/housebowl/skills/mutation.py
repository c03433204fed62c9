"""Mutations."""

from typing import Final

from mypy_extensions import mypyc_attr

from housebowl.core.checks import WEATHER, ZONES, Test
from housebowl.core.dice import TWO_D6
from housebowl.core.game import Game
from housebowl.core.moments import Block, Demand, Harm, Step
from housebowl.core.players import Player
from housebowl.rules.rerolls import attempt, plain_test
from housebowl.skills.categories import Mutation
from housebowl.skills.common import fells_opponent, marks

_CLAWS_BREAK_ON: Final = 8
_PRESENCE_REACH: Final = 3
_ESCAPES_TENTACLES: Final = 6


class BigHand(Mutation):
    name = "big-hand"
    summary = "He ignores tackle zones and the weather when he picks up the ball."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "pick-up":
            test.ignore(ZONES, self)
            test.ignore(WEATHER, self)


class Claw(Mutation):
    name = "claw"
    summary = "An armour roll of 8 breaks any armour of an opponent whom he knocks down in a block."
    also_called = ("claws",)
    # The blow lands as both fall.
    works_when_down = True

    def on_harming(self, game: Game, harm: Harm) -> None:
        if fells_opponent(harm) and harm.armour >= _CLAWS_BREAK_ON:
            harm.armour = _CLAWS_BREAK_ON - 1
            harm.changed_by.append(self.name)


class DisturbingPresence(Mutation):
    name = "disturbing-presence"
    summary = "Opponents within three squares of him take -1 to pass, catch and intercept."
    works_when_down = True

    def on_opponent_test(self, game: Game, player: Player, test: Test) -> None:
        if test.name in ("pass", "catch", "intercept") and game.board.reaches(
            player.square, test.square, _PRESENCE_REACH
        ):
            test.modify(-1, self)


class ExtraArms(Mutation):
    name = "extra-arms"
    summary = "+1 to pick up, catch and intercept."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name in ("pick-up", "catch", "intercept"):
            test.modify(+1, self)


@mypyc_attr(allow_interpreted_subclasses=True)
class FoulAppearance(Mutation):
    name = "foul-appearance"
    summary = "Whoever is about to block him must roll 2+, or lose the block."

    def on_attacked(self, game: Game, block: Block) -> None:
        if game.uses(block.defender, self, block) and not attempt(game, plain_test(game, self.name, block.attacker, 2)):
            block.stopped = True


class Horns(Mutation):
    name = "horns"
    summary = "+1 ST when he blocks in a Blitz."

    def on_blocking(self, game: Game, block: Block) -> None:
        if game.action == "blitz":
            block.strengthen(self, attack=1)


class PrehensileTail(Mutation):
    name = "prehensile-tail"
    summary = "Opponents take -1 to dodge out of his tackle zone."

    def on_opponent_test(self, game: Game, player: Player, test: Test) -> None:
        if test.name == "dodge" and marks(game, player, test.origin):
            test.modify(-1, self)


class Tentacles(Mutation):
    name = "tentacles"
    summary = (
        "An opponent who tries to leave his tackle zone is held, unless 2D6 plus the difference in ST is 6 or more."
    )

    def on_opponent_leaving(self, game: Game, player: Player, step: Step) -> None:
        if marks(game, player, step.origin):
            test = plain_test(game, self.name, step.player, _ESCAPES_TENTACLES)
            test.dice = TWO_D6
            test.add(step.player.st - player.st, "difference in ST")
            step.holds.append(Demand(self, player, test))


class TwoHeads(Mutation):
    name = "two-heads"
    summary = "+1 to dodge."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "dodge":
            test.modify(+1, self)


@mypyc_attr(allow_interpreted_subclasses=True)
class VeryLongLegs(Mutation):
    name = "very-long-legs"
    summary = "+1 to intercept and to leap, and Safe Throw cannot cancel his interception."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name in ("intercept", "leap"):
            test.modify(+1, self)
            test.cancel("safe-throw", by=self, owner=test.player)
