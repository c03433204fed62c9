"""Agility skills."""

from typing import ClassVar

from housebowl.core.checks import Reaction, Test
from housebowl.core.game import Game
from housebowl.core.moments import Block, Catch, Harm, Pace, Push, Step
from housebowl.core.players import Player
from housebowl.rules.actions import can_afford, may_step
from housebowl.rules.ball import can_hold_ball
from housebowl.rules.injuries import place_prone
from housebowl.rules.kickoff import in_play
from housebowl.rules.rerolls import agility_test, amended
from housebowl.rules.turns import has_target
from housebowl.skills.categories import Agility
from housebowl.skills.common import LEAP_COST, actor, leap, leap_squares, marks


class CatchSkill(Agility):
    name = "catch"
    summary = "He may re-roll a failed catch or interception."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name in ("catch", "intercept"):
            test.offer_reroll(self)


class DivingCatch(Agility):
    name = "diving-catch"
    summary = "+1 to catch an accurate pass, and he may try for a ball that comes down on an empty square next to him."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "catch" and test.detail == "accurate" and test.origin == test.square:
            test.modify(+1, self)

    def on_empty_landing(self, game: Game, catch: Catch) -> None:
        near = [
            player
            for player in game.around(catch.square)
            if player.has(self.name) and player.has_tackle_zones and can_hold_ball(game, player)
            # A kick that is caught outside the receiving half would be a touchback.
            if catch.arrival != "kick" or player.square in in_play(game)
        ]
        divers: list[Player] = []
        for team in game.clockwise_from(game.active):
            own = [player for player in near if player.team is team]
            partner_tries = any(each.side == team.side for each in divers)
            diver = game.volunteer(self, own, free=not partner_tries, moot=partner_tries)
            if diver is not None:
                divers.append(diver)
        if len(divers) == 1:
            catch.player = divers[0]
        elif divers:
            game.credit(divers[0], self, "{player} is not alone in trying, so nobody gets to the ball.")


class DivingTackle(Agility):
    name = "diving-tackle"
    summary = "He may give -2 to a dodge out of his tackle zone, by going prone in the square that it left."

    def on_opponent_test(self, game: Game, player: Player, test: Test) -> None:
        if test.name != "dodge" or not player.may_move or not marks(game, player, test.origin):
            return
        # A dodge in someone else's action interrupts a throw, and perhaps a block, that must then go on.
        interrupted = game.actor is not None and game.actor is not test.player
        if not (interrupted and (player is game.actor or player is game.carrier)):
            test.reactions.append(Reaction(self, player, -2))

    def react(self, game: Game, player: Player, step: Step) -> None:
        game.place(player, step.origin)
        step.followers = (player,)
        place_prone(game, player)


class Dodge(Agility):
    name = "dodge"
    summary = "He may re-roll one failed dodge a turn, and Defender Stumbles only pushes him."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "dodge":
            test.offer_reroll(self, once_a_turn=True)

    def on_block_falling(self, game: Game, player: Player, block: Block) -> None:
        if block.result == "!" and game.uses(player, self, block):
            block.keep_up(player)


class JumpUp(Agility):
    name = "jump-up"
    summary = "He stands up for free, or for a Block on an Agility roll at +2."
    works_when_down = True

    def on_declarable(self, game: Game, player: Player, actions: list[str]) -> None:
        if not player.standing and has_target(game, player) and not player.has("ball-and-chain"):
            actions.insert(1, "block")

    def on_pace(self, game: Game, pace: Pace) -> None:
        player = pace.player
        if player.standing or not pace.rises:
            return
        pace.stand_cost = 0
        pace.changed_by.append(self)
        if pace.action == "block":
            test = agility_test(game, "stand-up", player, player.square)
            test.modify(+2, self)
            pace.stand_test = amended(game, test)


class Leap(Agility):
    name = "leap"
    summary = "Once a turn, for two squares and an Agility roll, he jumps to an empty square one or two away."
    deeds: ClassVar[dict[str, str]] = {"leap": ""}

    def on_step_options(self, game: Game, player: Player, options: list[str]) -> None:
        if may_step(game, player, LEAP_COST) and not game.spent(player, self):
            squares = [each for each in leap_squares(game, player.square) if can_afford(game, player, each, LEAP_COST)]
            options[-1:-1] = ["leap:" + game.board.names[square] for square in squares]

    def perform(self, game: Game, deed: str, argument: str) -> None:
        game.action_lost = not leap(game, self, actor(game), game.board.squares[argument], LEAP_COST)


class SideStep(Agility):
    name = "side-step"
    summary = "When he is pushed, his own coach picks any empty square next to him."

    def on_pushed(self, game: Game, push: Push) -> None:
        empty = game.empty_around(push.player.square)
        if empty and not push.refused and game.uses(push.player, self, push.against):
            push.squares = empty
            push.chooser = push.player.team


class SneakyGit(Agility):
    name = "sneaky-git"
    summary = "A double on his foul's armour roll goes unseen unless it breaks the armour."

    def on_foul_end(self, game: Game, harm: Harm) -> None:
        if harm.doubles and not harm.broken and game.uses(actor(game), self):
            harm.doubles.clear()


class Sprint(Agility):
    name = "sprint"
    summary = "He may go for it once more."
    # So that it is credited when the last square trips him.
    works_when_down = True

    def on_pace(self, game: Game, pace: Pace) -> None:
        if pace.extra:
            pace.extra += 1

    def on_action_end(self, game: Game, player: Player) -> None:
        if game.extra_move and game.moved == game.normal_move + game.extra_move:
            game.credit(player, self, "{player} went for it once more than others may.")


class SureFeet(Agility):
    name = "sure-feet"
    summary = "He may re-roll going for it once a turn."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "gfi":
            test.offer_reroll(self, once_a_turn=True)
