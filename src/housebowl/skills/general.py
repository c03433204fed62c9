"""General skills. Pass Block has a module of its own."""

from typing import Final

from mypy_extensions import mypyc_attr

from housebowl.core.board import NOWHERE
from housebowl.core.checks import Moment, Reroll, Test
from housebowl.core.dice import TWO_D6
from housebowl.core.events import Modifier
from housebowl.core.game import Game
from housebowl.core.moments import Block, Drift, Harm, Step
from housebowl.core.players import Player, Team
from housebowl.core.state import Flight
from housebowl.rules.blocks import can_pay_for_block, throw_block
from housebowl.rules.free_moves import FreeMoves, Leeway
from housebowl.rules.injuries import place_prone
from housebowl.rules.rerolls import attempt, plain_test
from housebowl.skills.categories import General
from housebowl.skills.common import marks, set_up_in

_RETURN_SQUARES: Final = 3
_ESCAPES_SHADOW: Final = 8


class BlockSkill(General):
    name = "block"
    summary = "Both Down does not knock him down."

    def on_block_falling(self, game: Game, player: Player, block: Block) -> None:
        if block.result == "B" and game.uses(player, self, block):
            block.keep_up(player)


class Dauntless(General):
    name = "dauntless"
    summary = "When he blocks a stronger player, a D6 plus his ST above that player's makes them equal."

    def on_sizing_up(self, game: Game, block: Block) -> None:
        gap = block.defence - block.attack
        if gap > 0 and game.uses(block.attacker, self):
            test = plain_test(game, self.name, block.attacker, block.defence + 1)
            test.add(block.attack, "strength")
            if attempt(game, test):
                block.strengthen(self, attack=gap)


class DirtyPlayer(General):
    name = "dirty-player"
    summary = "+1 on the armour roll or the injury roll of his foul."

    def on_harming(self, game: Game, harm: Harm) -> None:
        if harm.cause == "foul":
            harm.boosts.append(Modifier(1, self.title, self.name))


class Fend(General):
    name = "fend"
    summary = "Whoever blocks him cannot follow up."

    def on_followed(self, game: Game, block: Block) -> None:
        if game.uses(block.defender, self, block):
            block.may_follow = False


@mypyc_attr(allow_interpreted_subclasses=True)
class Frenzy(General):
    name = "frenzy"
    summary = "He always follows up, and blocks again if the first block only pushed."
    excludes = ("grab",)
    repeats_push = True

    def on_blocking(self, game: Game, block: Block) -> None:
        block.must_follow = True

    def on_block_end(self, game: Game, block: Block) -> None:
        attacker, defender = block.attacker, block.defender
        if block.after is not None or block.one_of_two or block.result not in ("P", "!") or not defender.standing:
            return
        able = attacker.standing and not game.action_done and game.board.adjacent(attacker.square, defender.square)
        if able and self.goes_on(game, block):
            game.credit(attacker, self, "{player} blocks again.")
            throw_block(game, attacker, defender, block)

    def goes_on(self, game: Game, block: Block) -> bool:
        return can_pay_for_block(game)


class Kick(General):
    name = "kick"
    summary = "Set up off the line and out of the wide zones, he may halve the kick's deviation."

    def on_kick(self, game: Game, kickers: Team, drift: Drift) -> None:
        placed = [
            player
            for player in game.fielded(kickers)
            if player.has(self.name)
            and not (set_up_in(game, player, "wide-zone") or set_up_in(game, player, "line-of-scrimmage"))
        ]
        if game.volunteer(self, placed, alike=True) is not None:
            drift.distance //= 2


class KickOffReturn(General):
    name = "kick-off-return"
    summary = "If unmarked and off the line, he may move three squares in his own half while the kick is in the air."

    def on_kick_in_air(self, game: Game, receivers: Team) -> None:
        placed = [
            player.index
            for player in game.fielded(receivers)
            if player.has(self.name) and not game.marked(player) and not set_up_in(game, player, "line-of-scrimmage")
        ]
        if placed and game.ball != NOWHERE:
            game.credit(game.players[placed[0]], self, "one player may move.")
            game.push(FreeMoves(self.title, placed, 1, Leeway(_RETURN_SQUARES, receivers.seat.area, dodges=True)))


class Pro(General):
    name = "pro"
    summary = "Once a turn, on a 4+, he may re-roll any roll of his own."
    works_when_down = True

    def on_rerollable(self, game: Game, moment: Moment) -> None:
        moment.rerolls.append(Reroll(self, once_a_turn=True, gate=4, any_roll=True))


@mypyc_attr(allow_interpreted_subclasses=True)
class Shadowing(General):
    name = "shadowing"
    summary = "He may follow an opponent who leaves his tackle zone, unless 2D6 plus the difference in MA is 8 or more."

    def on_left_square(self, game: Game, step: Step) -> None:
        mover = step.player
        if mover is not game.actor or game.at(step.origin) is not None:
            return
        near = [
            each for each in game.around(step.origin) if each.has(self.name) and each.opposes(mover) and each.may_move
        ]
        shadow = game.volunteer(self, near)
        if shadow is not None and self.keeps_up(game, shadow, mover):
            game.credit(shadow, self, "{player} follows.")
            game.place(shadow, step.origin)
            step.followers = (shadow,)

    def keeps_up(self, game: Game, shadow: Player, mover: Player) -> bool:
        test = plain_test(game, self.name, mover, _ESCAPES_SHADOW)
        test.dice = TWO_D6
        test.add(mover.ma - shadow.ma, "difference in MA")
        return not attempt(game, test)


class StripBall(General):
    name = "strip-ball"
    summary = "A ball carrier whom he pushes drops the ball."

    def on_push_end(self, game: Game, block: Block) -> None:
        carrier = block.defender
        if game.carrier is carrier and carrier not in block.falling and game.uses(block.attacker, self, block):
            game.put_ball(carrier.square, Flight.DROPPED)


class SureHands(General):
    name = "sure-hands"
    summary = "He may re-roll a failed pick-up, and Strip Ball does not work on him."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "pick-up":
            test.offer_reroll(self)

    def on_attacked(self, game: Game, block: Block) -> None:
        block.cancel("strip-ball", by=self, owner=block.defender)


class Tackle(General):
    name = "tackle"
    summary = "Dodge is no use against him, whether slipping away or being blocked."

    def on_opponent_test(self, game: Game, player: Player, test: Test) -> None:
        if test.name == "dodge" and marks(game, player, test.origin):
            test.cancel("dodge", by=self, owner=player)

    def on_blocking(self, game: Game, block: Block) -> None:
        block.cancel("dodge", by=self, owner=block.attacker)


class Wrestle(General):
    name = "wrestle"
    summary = "On Both Down he may take both players to the ground, with no armour rolls."

    def on_block_result(self, game: Game, player: Player, block: Block) -> None:
        if block.result != "B" or player.immobile or game.cancelled(block if player is block.defender else None, self):
            return
        if game.confirm(self.topic, player):
            block.falling.clear()
            place_prone(game, block.defender)
            place_prone(game, block.attacker)
