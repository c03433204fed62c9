"""The skills for blocks that Living Rulebook 1.x plays differently (I22, I25)."""

from typing import Final

from housebowl.core.checks import Test
from housebowl.core.dice import TWO_D6
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.moments import Block, Menu, Push, Step, Support
from housebowl.core.players import Player, Team
from housebowl.core.questions import NO, STOP, YES, YES_OR_NO, Question, Topic
from housebowl.core.state import Span
from housebowl.rules.blocks import DIE, resolve_block
from housebowl.rules.movement import pace_of
from housebowl.rules.rerolls import attempt, plain_test
from housebowl.rules.turns import has_target
from housebowl.skills import general, mutation
from housebowl.skills.categories import Extraordinary, General, Mutation, Strength

_STANDING_WORTH: Final = 0.1  # in touchdowns, for bots
_SECOND_TARGET: Final = Topic(
    "multiple-block",
    "Whom else does {player} block?",
    "I22",
    {NO: "Nobody"},
    "{answer} is not a standing opponent next to both him and his target",
)
_APPEARANCE_REACH: Final = 3
_FIGHTS: Final = ("block", "blitz")
_SKILL_WORTH: Final = 0.02


class Dauntless(General):
    name = "dauntless"
    summary = "When he blocks a stronger player, 2D6 above that player's ST makes them equal."

    def on_sizing_up(self, game: Game, block: Block) -> None:
        if block.defence > block.attack and game.uses(block.attacker, self):
            test = plain_test(game, self.name, block.attacker, block.defence + 1)
            test.dice = TWO_D6
            if attempt(game, test):
                block.strengthen(self, attack=block.defence - block.attack)


class FoulAppearance(mutation.FoulAppearance):
    name = "foul-appearance"
    summary = "Whoever is about to block him must roll 2+. Opponents within three squares take -1 to pass and catch."

    def on_opponent_test(self, game: Game, player: Player, test: Test) -> None:
        if test.name in ("pass", "catch") and game.board.reaches(player.square, test.square, _APPEARANCE_REACH):
            test.modify(-1, self)


class Frenzy(general.Frenzy):
    name = "frenzy"
    summary = "He always follows up, and blocks again after a push. In a Blitz he need not go for it to do so."

    def goes_on(self, game: Game, block: Block) -> bool:
        if not super().goes_on(game, block):
            return False
        if game.action == "block" or game.moved < game.normal_move:
            return True
        return game.put(game.about(self.topic, block.attacker, YES_OR_NO, YES)) == YES

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.topic is self.topic:
            advice[YES] = -_SKILL_WORTH


class Horns(Mutation):
    name = "horns"
    summary = "+1 ST when he blocks in a Blitz, if he has moved a square first."

    def on_blocking(self, game: Game, block: Block) -> None:
        if game.action != "blitz":
            return
        player, key = block.attacker, block.attacker.profile.key(self.name)
        if block.after is None:
            standing_up = min(game.normal_move, pace_of(game, player, game.action).stand_cost) if game.stood_up else 0
            # The block has taken one square. Without a run-up, he has moved once he is no longer here.
            game.remember(key, None if game.moved > standing_up + 1 else player.square, Span.TURN)
        if game.recall(key, Span.TURN) != player.square:
            block.strengthen(self, attack=1)


class MultipleBlock(Strength):
    name = "multiple-block"
    summary = "One block may strike two opponents who are next to him and each other. Their ST is added."

    def _second(self, game: Game) -> Player | None:
        second = game.recall(self.name, Span.TURN)
        return game.player(str(second)) if second else None

    def on_block_start(self, game: Game, block: Block) -> None:
        attacker = block.attacker
        others = [
            each.id
            for each in game.around(block.defender.square)
            if each.standing and each.opposes(attacker) and game.board.adjacent(each.square, attacker.square)
        ]
        if not others or block.after is not None or game.action not in _FIGHTS or attacker.has("chainsaw"):
            return
        answer = game.put(game.about(_SECOND_TARGET, attacker, (*others, NO), NO))
        if answer == NO:
            return
        second = game.player(answer)
        game.remember(self.name, answer, Span.TURN)
        block.strengthen(self, defence=second.st)
        block.one_of_two = True
        block.may_follow = False
        against = Block(attacker, second)
        for rule in second.hearing("on_attacked"):
            rule.on_attacked(game, against)
        block.stopped = against.stopped
        block.cancellations += against.cancellations

    def on_blocking(self, game: Game, block: Block) -> None:
        second = self._second(game)
        if second is not None:
            for rule in second.hearing("on_bracing"):
                rule.on_bracing(game, Block(block.attacker, second))

    def on_assists_counted(self, game: Game, support: Support) -> None:
        second = self._second(game)
        support.defending = [assist for assist in support.defending if assist.player is not second]

    def on_die_chosen(self, game: Game, block: Block) -> None:
        """The named target takes the result here. The block goes on against the other, and then any fall of his own."""
        second, attacker = self._second(game), block.attacker
        if second is None:
            return
        game.sum_up(DIE.kind, block.result)  # A Defender Stumbles that fells one may yet spare the other.
        first = Block(attacker, block.defender, block)
        first.result, first.may_follow = block.result, False
        first.cancellations = [each for each in block.cancellations if each.owner is not second]
        block.cancellations = [each for each in block.cancellations if each.owner is not block.defender]
        resolve_block(game, first)
        block.defender = second
        if not (attacker.standing and second.standing and game.board.adjacent(attacker.square, second.square)):
            block.result = ""

    def on_block_result(self, game: Game, player: Player, block: Block) -> None:
        if player is block.attacker and block.after is not None and block.after.one_of_two and player in block.falling:
            block.keep_up(player)

    def on_action_end(self, game: Game, player: Player) -> None:
        game.remember(self.name, None, Span.TURN)

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.topic is _SECOND_TARGET and game.actor is not None:
            for option in question.options[:-1]:
                outweighs = game.actor.st > 2 * game.player(option).st
                advice[option] = _SKILL_WORTH if outweighs else -_SKILL_WORTH


class StandFirm(Strength):
    name = "stand-firm"
    summary = "He is never pushed. If he fails a dodge he stays standing where he was, and only his action ends."

    def on_pushed(self, game: Game, push: Push) -> None:
        push.refused = push.refused or game.uses(push.player, self, push.against)

    def on_step_failed(self, game: Game, step: Step) -> None:
        if step.failed == "dodge" and game.confirm(self.topic, step.player):
            step.taken_back = True

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.topic is self.topic:
            advice[YES] = _STANDING_WORTH


class WildAnimal(Extraordinary):
    name = "wild-animal"
    summary = "He acts before his team-mates, must Block or Blitz if he can reach an opponent, and gets no assists."

    def on_limiting_turn(self, game: Game, team: Team, menu: Menu) -> None:
        actions: dict[Player, list[str]] = {}
        for option in menu.options:
            name = option.partition(":")[2]
            if name in game.cast.indexes:
                actions.setdefault(game.player(name), []).append(option)
        wild = [player for player in actions if player.has(self.name)]
        for player, options in actions.items():
            if wild and player not in wild:
                menu.bar(options, RefusedError("I22", f"{wild[0].id} is a Wild Animal, and must act first"))
            elif wild and player.standing and has_target(game, player):
                tame = [option for option in options if option.partition(":")[0] not in _FIGHTS]
                if tame != options:
                    menu.bar(tame, RefusedError("I22", f"{player.id} is a Wild Animal, and must Block or Blitz"))

    def on_limiting_steps(self, game: Game, player: Player, menu: Menu) -> None:
        if game.action == "block" and any(option.startswith("block:") for option in menu.options):
            menu.bar([STOP], RefusedError("I22", f"{player.id} is a Wild Animal, and must throw his block"))

    def on_assists_counted(self, game: Game, support: Support) -> None:
        if support.attacker.has(self.name):
            support.attacking = []
