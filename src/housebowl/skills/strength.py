"""Strength skills."""

from typing import Final

from housebowl.core.checks import Test
from housebowl.core.events import Modifier, Roll
from housebowl.core.game import Game
from housebowl.core.moments import Assist, Block, Harm, Push
from housebowl.core.players import Player
from housebowl.core.questions import NO, YES, YES_OR_NO, Topic
from housebowl.rules.blocks import throw_block
from housebowl.rules.injuries import place_prone
from housebowl.skills.categories import Strength
from housebowl.skills.common import fells_opponent

_SECOND_TARGET: Final = Topic(
    "second-block",
    "Whom does {player} block next?",
    "SK1",
    otherwise="{answer} is not another standing opponent next to him",
)


class BreakTackle(Strength):
    name = "break-tackle"
    summary = "Once a turn he may dodge with his ST in place of his AG."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "dodge":
            test.fallback = self
            test.fallback_needs = game.rules.agility_target(test.player.st)


class Grab(Strength):
    name = "grab"
    summary = "In a Block he may push his target to any empty square next to that player. It cancels Side Step."
    excludes = ("frenzy",)

    def on_blocking(self, game: Game, block: Block) -> None:
        block.cancel("side-step", by=self, owner=block.attacker)

    def on_pushing(self, game: Game, push: Push) -> None:
        target = push.player
        empty = game.empty_around(target.square)
        side_steps = target.standing and target.has("side-step")
        if empty and game.action != "blitz" and not side_steps and game.uses(push.block.attacker, self):
            # Picking the crowd or a chain push is how he passes it up.
            push.squares = empty + [square for square in push.squares if square not in empty]


class Guard(Strength):
    name = "guard"
    summary = "He assists blocks even when he is marked."

    def on_assisting(self, game: Game, assist: Assist) -> None:
        if assist.marked and not assist.foul:
            assist.despite = self


class Juggernaut(Strength):
    name = "juggernaut"
    summary = "In a Blitz he may take Both Down as a push, and his target cannot use Fend, Stand Firm or Wrestle."

    def on_blocking(self, game: Game, block: Block) -> None:
        if game.action == "blitz":
            for skill in ("fend", "stand-firm", "wrestle"):
                block.cancel(skill, by=self, owner=block.attacker)

    def on_die_chosen(self, game: Game, block: Block) -> None:
        if game.action == "blitz" and block.result == "B" and game.confirm(self.topic, block.attacker):
            block.result = "P"


class MightyBlow(Strength):
    name = "mighty-blow"
    summary = "+1 on the armour roll or the injury roll of an opponent whom he knocks down in a block."
    # The blow lands as both fall.
    works_when_down = True

    def on_harming(self, game: Game, harm: Harm) -> None:
        if fells_opponent(harm):
            harm.boosts.append(Modifier(1, self.title, self.name))


class MultipleBlock(Strength):
    name = "multiple-block"
    summary = "In a Block he may block two opponents, each at +2 ST, and not follow up."
    asks = ("second-block",)

    def _others(self, game: Game, block: Block) -> list[Player]:
        attacker = block.attacker
        around = game.around(attacker.square)
        return [each for each in around if each.standing and each.opposes(attacker) and each is not block.defender]

    def on_block_start(self, game: Game, block: Block) -> None:
        if block.after is not None:
            block.one_of_two = block.after.one_of_two
        elif game.action == "block" and self._others(game, block) and not block.attacker.has("chainsaw"):
            block.one_of_two = game.confirm(self.topic, block.attacker)
        if block.one_of_two:
            block.strengthen(self, defence=2)
            block.may_follow = False

    def on_block_end(self, game: Game, block: Block) -> None:
        attacker = block.attacker
        targets = self._others(game, block) if block.one_of_two and block.after is None and attacker.standing else []
        if targets:
            chosen = game.put(game.about(_SECOND_TARGET, attacker, tuple([target.id for target in targets])))
            throw_block(game, attacker, game.player(chosen), block)


class PilingOn(Strength):
    name = "piling-on"
    summary = "He may go prone next to a player whom he has knocked down, to re-roll the armour or the injury."

    def on_harm_rolled(self, game: Game, player: Player, harm: Harm) -> None:
        if harm.cause != "block" or player is not game.actor or game.action not in ("block", "blitz"):
            return
        if player.immobile or not game.board.adjacent(player.square, harm.player.square):
            return
        question = game.about(self.topic, player, YES_OR_NO, NO)
        question.implied = {"r": YES}
        question.after_failure = harm.result != "casualty"
        if game.put(question) == YES:
            harm.roll_again = self.name
            place_prone(game, player)


class StandFirm(Strength):
    name = "stand-firm"
    summary = "He may refuse to be pushed."

    def on_pushed(self, game: Game, push: Push) -> None:
        if not push.refused and not game.cancelled(push.against, self) and game.confirm(self.topic, push.player):
            push.refused = True


class StrongArm(Strength):
    name = "strong-arm"
    summary = "+1 to any pass beyond quick range."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "pass" and test.detail != "quick":
            test.modify(+1, self)


class ThickSkull(Strength):
    name = "thick-skull"
    summary = "An injury roll of 8 only stuns him."
    works_when_down = True

    def on_injury_read(self, game: Game, harm: Harm, roll: Roll) -> None:
        if roll.total == 8 and game.uses(harm.player, self):
            harm.result = "stunned"
