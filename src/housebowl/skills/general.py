"""General skills."""

from housebowl.core.game import Game
from housebowl.core.hooks import Skill
from housebowl.core.moments import Block, Test
from housebowl.core.players import Player
from housebowl.rules.blocks import can_pay_for_block, throw_block


class BlockSkill(Skill):
    name = "block"
    summary = "Both Down does not knock him down."

    def on_block_result(self, game: Game, player: Player, block: Block) -> None:
        if block.result == "B" and player in block.falling and game.uses(player, self, block):
            block.keep_up(player)


class Frenzy(Skill):
    name = "frenzy"
    summary = "He always follows up, and blocks again if the first block only pushed."

    def on_blocking(self, game: Game, block: Block) -> None:
        block.must_follow = True

    def on_block_end(self, game: Game, block: Block) -> None:
        attacker, defender = block.attacker, block.defender
        if block.second or block.result not in ("P", "!") or not (attacker.standing and defender.standing):
            return
        if game.board.adjacent(attacker.square, defender.square) and can_pay_for_block(game, attacker):
            game.report("skill", "{player} blocks again ({detail}).", attacker, detail=self.title)
            throw_block(game, attacker, defender, second=True)


class SureHands(Skill):
    name = "sure-hands"
    summary = "He may re-roll a failed pick-up."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "pick-up":
            test.offer_reroll(self)


class Tackle(Skill):
    name = "tackle"
    summary = "Dodge is no use against him, whether slipping away or being blocked."

    def on_opponent_test(self, game: Game, player: Player, test: Test) -> None:
        if test.name == "dodge" and player.has_tackle_zones and game.board.adjacent(player.square, test.origin):
            test.cancel("dodge", by=self, owner=player)

    def on_blocking(self, game: Game, block: Block) -> None:
        block.cancel("dodge", by=self, owner=block.attacker)
