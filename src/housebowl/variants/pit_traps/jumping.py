"""Jumping over an open pit (P16, P17)."""

from typing import ClassVar, Final

from housebowl.core.checks import ZONES, Test
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Harm, Step
from housebowl.core.players import Player
from housebowl.core.questions import Question
from housebowl.rules.actions import can_afford, may_step
from housebowl.rules.arrivals import clear_up
from housebowl.rules.injuries import knock_down
from housebowl.rules.movement import left_square, pay_squares, step_cost
from housebowl.rules.rerolls import amended, attempt
from housebowl.variants.pit_traps.climbing import chance_to_pass
from housebowl.variants.pit_traps.falls import Count
from housebowl.variants.pit_traps.ground import firm_ground, open_pit, traps
from housebowl.variants.pit_traps.showing import LOOKS

JUMP: Final = "jump"


def _pits_beside(game: Game, player: Player) -> list[int]:
    """Those that are open and empty."""
    around = game.board.neighbours[player.square]
    return [each.square for each in traps(game) if each.square in around and each.is_open and not game.at(each.square)]


def _squares(game: Game, argument: str) -> tuple[int, int]:
    over, _, to = argument.partition(",")
    return game.board.squares[over], game.board.squares[to]


class Jumping(Rule):
    name = "pit-jumping"
    summary = "An unmarked player may jump an empty open pit, on a D6 plus his AG. If he fails he falls in."
    deeds: ClassVar[dict[str, str]] = {JUMP: ""}

    needs: Count
    cost: Count

    def jump_test(self, game: Game, player: Player, to: int) -> Test:
        test = Test(JUMP, player, to, self.needs)
        test.origin = player.square
        test.add(player.ag, "AG")
        test.add(-game.tackle_zones(to, player), "tackle zones", ZONES)
        return amended(game, test)

    def on_step_options(self, game: Game, player: Player, options: list[str]) -> None:
        pits = _pits_beside(game, player)
        if not pits or not may_step(game, player, self.cost) or game.marked(player):
            return
        names = game.board.names
        options[-1:-1] = [
            f"{JUMP}:{names[pit]},{names[to]}"
            for pit in pits
            for to in firm_ground(game, pit)
            if can_afford(game, player, to, self.cost)
        ]

    def refuse_call(self, game: Game, call: str, argument: str) -> RefusedError | None:
        player = game.actor
        if player is None or game.action_done or not may_step(game, player, self.cost):
            return RefusedError("P17", f"a jump takes {self.cost} squares of a standing player's movement")
        if game.marked(player):
            return RefusedError("P16", f"{player.id} cannot jump from an opponent's tackle zone")
        if game.board.squares.get(argument.partition(",")[0].upper()) not in _pits_beside(game, player):
            return RefusedError("P17", "a jump names an empty open pit next to him, then where he lands: @jump:O8,P8")
        return RefusedError("P17", "a jump lands on another empty square next to the pit, and not on an open pit")

    def perform(self, game: Game, deed: str, argument: str) -> None:
        player = game.actor
        assert player is not None
        pit, to = _squares(game, argument)
        test = self.jump_test(game, player, to)
        cost = step_cost(game, player, player.square, to, self.cost)
        step = Step(player, player.square, pit)
        game.report("jumps", "{player} jumps the pit on {square}.", player, squares=[pit])
        game.place(player, pit)
        harms = []
        if not pay_squares(game, player, cost):
            step.failed = "gfi"
            knock_down(game, player)
            harms.append(Harm(player, "fall", knocked_down=True))
            harms[0].step = step
        elif attempt(game, test):
            game.report("jumped", "{player} lands on {square}.", player, squares=[to])
            game.place(player, to)
            step.to = to
        left_square(game, step)
        clear_up(game, harms, [player, *step.followers], picker=player)
        game.action_lost = not player.standing

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        for option in question.options if question.kind == "step" else ():
            deed, _, argument = option.partition(":")
            if deed == JUMP and game.actor is not None:
                pit, to = _squares(game, argument)
                fails = 1 - chance_to_pass(self.jump_test(game, game.actor, to))
                advice[option] = fails * LOOKS[open_pit(game, pit)].worth
