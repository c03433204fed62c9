"""The skills for moving, and for stopping others, that Living Rulebook 1.x plays differently (I22)."""

from typing import ClassVar, Final

from housebowl.core.checks import Test
from housebowl.core.dice import D6, TWO_D6
from housebowl.core.game import Game
from housebowl.core.hooks import Skill
from housebowl.core.moments import Demand, Pace, Step
from housebowl.core.players import Player, Team
from housebowl.core.questions import Question
from housebowl.rules.rerolls import amended, attempt
from housebowl.rules.turns import has_target
from housebowl.skills import general
from housebowl.skills.categories import Agility, Extraordinary, Mutation
from housebowl.skills.common import actor, marks

# One D6 less another has the spread of 2D6 less this.
_MIDDLE_OF_2D6: Final = 7
_GAZE_WORTH: Final = 0.03


def _lead(game: Game, skill: Skill, bonuses: dict[Player, int], reason: str) -> int:
    """Two players roll a D6 each, by team as listed (C3). Gives how far the first of them is ahead."""
    rollers = sorted(bonuses, key=lambda player: player.team.index)
    totals = {player: game.roll(skill.name, D6, player).add(bonuses[player], reason).total for player in rollers}
    first, second = bonuses
    return totals[first] - totals[second]


class VeryLongLegs(Mutation):
    name = "very-long-legs"
    summary = "+1 MA, and +1 to intercept."

    def on_pace(self, game: Game, pace: Pace) -> None:
        if not pace.player.immobile:
            pace.normal += 1

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "intercept":
            test.modify(+1, self)


class Shadowing(general.Shadowing):
    name = "shadowing"
    summary = "He may follow an opponent who leaves his tackle zone, if his D6 plus MA is as high as that player's."

    def keeps_up(self, game: Game, shadow: Player, mover: Player) -> bool:
        speeds = {player: player.ma + player.has(VeryLongLegs.name) for player in (shadow, mover)}
        return _lead(game, self, speeds, "MA") >= 0


class Tentacles(Mutation):
    name = "tentacles"
    summary = "He holds an opponent who tries to leave his tackle zone, if his D6 plus ST is above that player's."

    def on_opponent_leaving(self, game: Game, player: Player, step: Step) -> None:
        if marks(game, player, step.origin):
            escape = Test(self.name, step.player, step.player.square, _MIDDLE_OF_2D6, naturals=False)
            escape.dice = TWO_D6
            escape.add(step.player.st - player.st, "difference in ST")
            escape.team_reroll = False
            hold = Demand(self, player, escape)
            hold.contested = True
            step.holds.append(hold)

    def contest(self, game: Game, demand: Demand) -> bool:
        return _lead(game, self, {player: player.st for player in (demand.test.player, demand.owner)}, "ST") >= 0


class JumpUp(Agility):
    name = "jump-up"
    summary = "He stands up for free in any action, even a Block."
    works_when_down = True

    def on_declarable(self, game: Game, player: Player, actions: list[str]) -> None:
        if player.down and has_target(game, player) and not player.has("ball-and-chain"):
            actions.insert(1, "block")

    def on_pace(self, game: Game, pace: Pace) -> None:
        pace.stand_cost = 0
        if pace.player.down and pace.rises:
            pace.changed_by.append(self)


class HypnoticGaze(Extraordinary):
    name = "hypnotic-gaze"
    summary = "Once in his action, a D6 above a neighbour's AG takes that player's tackle zones for the turn."
    deeds: ClassVar[dict[str, str]] = {"hypnotic-gaze": ""}

    def on_step_options(self, game: Game, player: Player, options: list[str]) -> None:
        if player.standing and not game.spent(player, self):
            victims = [each for each in game.around(player.square) if each.has_tackle_zones and each.opposes(player)]
            options[-1:-1] = [f"{self.name}:{game.board.names[victim.square]}" for victim in victims]

    def perform(self, game: Game, deed: str, argument: str) -> None:
        player, victim = actor(game), game.find_player(argument)
        assert victim is not None
        game.spend(player, self)
        if attempt(game, amended(game, Test(self.name, player, player.square, victim.ag + 1))):
            game.credit(victim, self, "{player} loses his tackle zones for this turn.")
            victim.daze(self.name)

    def on_turn_end(self, game: Game, team: Team) -> None:
        for player in game.players:
            player.daze(self.name, False)

    def on_special_turn_end(self, game: Game, team: Team) -> None:
        self.on_turn_end(game, team)

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.kind == "step":
            advice.update({option: _GAZE_WORTH for option in question.options if option.startswith(f"{self.name}:")})
