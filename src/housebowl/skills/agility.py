"""Agility skills."""

from housebowl.core.game import Game
from housebowl.core.hooks import Skill
from housebowl.core.moments import Block, Push, Test
from housebowl.core.players import Player


class Catch(Skill):
    name = "catch"
    summary = "He may re-roll a failed catch or interception."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name in ("catch", "intercept"):
            test.offer_reroll(self)


class Dodge(Skill):
    name = "dodge"
    summary = "He may re-roll one failed dodge a turn, and Defender Stumbles only pushes him."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "dodge":
            test.offer_reroll(self, once_a_turn=True)

    def on_block_result(self, game: Game, player: Player, block: Block) -> None:
        if block.result == "!" and player in block.falling and game.uses(player, self, block):
            block.keep_up(player)


class SideStep(Skill):
    name = "side-step"
    summary = "When he is pushed, his own coach picks any empty square next to him."

    def on_pushed(self, game: Game, push: Push) -> None:
        empty = game.empty_around(push.player.square)
        if empty and not push.refused and game.uses(push.player, self, push.block):
            push.squares = empty
            push.chooser = push.player.team
