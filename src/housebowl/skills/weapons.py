"""Extraordinary skills for what a player smuggles onto the pitch."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from housebowl.core.board import NOWHERE
from housebowl.core.dice import D6
from housebowl.core.events import Modifier, Roll
from housebowl.core.game import Game
from housebowl.core.moments import Block, Catch, Harm, Throw
from housebowl.core.players import Player, State
from housebowl.core.questions import STOP, YES, YES_OR_NO, Topic
from housebowl.rules.actions import can_afford, may_step
from housebowl.rules.arrivals import clear_up
from housebowl.rules.ball import Stray, catch_test
from housebowl.rules.blocks import push_and_follow, throw_block
from housebowl.rules.crowd import into_the_crowd
from housebowl.rules.fouls import send_off
from housebowl.rules.injuries import (
    breaks_armour,
    fall,
    knock_down,
    knock_out,
    roll_injury,
)
from housebowl.rules.movement import move, pay_squares
from housebowl.rules.passing import (
    aim,
    close_action,
    declare_throw,
    go_astray,
    interceptor,
    roll_throw,
)
from housebowl.rules.rerolls import attempt, plain_test
from housebowl.skills.categories import Extraordinary
from housebowl.skills.common import EDGES, actor, owners, steer

_SAW_BONUS: Final = 3
_BLAST_HITS_ON: Final = 4
_NO_ARMOUR: Final = "{player} takes an injury roll, with no armour roll."
_CATCH_BOMB: Final = Topic("catch-bomb", "Does {player} try to catch the bomb?", "SK1")


def _in_rolling_order(game: Game, players: list[Player]) -> list[Player]:
    """By team as listed, then by number (C3)."""
    return [player for team in game.teams for player in game.squad(team) if player in players]


def _wound(game: Game, harm: Harm) -> None:
    """A blow that does nothing unless it breaks the armour."""
    if breaks_armour(game, harm):
        knock_down(game, harm.player)
        roll_injury(game, harm)


class BallAndChain(Extraordinary):
    name = "ball-and-chain"
    summary = "He only moves, a square at a time by the throw-in template, and blocks whoever is in the way."
    deeds: ClassVar[dict[str, str]] = {"ball-and-chain": "move"}
    excludes = ("diving-tackle", "frenzy", "kick-off-return", "leap", "pass-block", "shadowing")

    def on_declarable(self, game: Game, player: Player, actions: list[str]) -> None:
        actions[:] = ["move"]

    def on_step_options(self, game: Game, player: Player, options: list[str]) -> None:
        around = game.board.neighbours[player.square]
        whirls = may_step(game, player) and all(can_afford(game, player, square) for square in around)
        options[:] = [f"{self.name}:{edge}" for edge in EDGES] if whirls else []
        if not options or game.moved >= game.normal_move:
            options.append(STOP)

    def perform(self, game: Game, deed: str, argument: str) -> None:
        player = actor(game)
        direction = steer(game, self, player, argument)
        square = game.board.beyond(player.square, direction)
        game.ends_up(square, "He whirls towards {square}.")
        occupant = game.at(square)
        if square == NOWHERE:
            into_the_crowd(game, player, player.square, direction)
        elif occupant is None:
            move(game, player, square, dodges=False)
        elif occupant.standing:
            throw_block(game, player, occupant)
        elif not pay_squares(game, player):
            fall(game, player)
        elif not occupant.untouchable:
            self._trample(game, player, occupant)

    def _trample(self, game: Game, player: Player, fallen: Player) -> None:
        game.credit(fallen, self, "{player} is swept aside.")
        block = Block(player, fallen)
        block.must_follow = True
        ejection = push_and_follow(game, block)
        clear_up(game, [*block.harms, Harm(fallen, self.name)], block.moved, ejection)

    def on_block_start(self, game: Game, block: Block) -> None:
        block.must_follow = True
        block.cancel("foul-appearance", by=self, owner=block.attacker)

    def on_harmed(self, game: Game, harm: Harm) -> None:
        if harm.knocked_down:
            game.credit(harm.player, self, _NO_ARMOUR)
            harm.broken = True

    def on_laid_down(self, game: Game, player: Player) -> None:
        game.credit(player, self, _NO_ARMOUR)
        roll_injury(game, Harm(player, self.name))

    def on_injury_read(self, game: Game, harm: Harm, roll: Roll) -> None:
        if harm.result == "stunned":
            harm.result = "ko"
            roll.skills = (*roll.skills, self.name)

    def on_stunned(self, game: Game, player: Player) -> None:
        game.credit(player, self, "{player} is knocked out.")
        knock_out(game, player)


class Bombardier(Extraordinary):
    name = "bombardier"
    summary = "In place of an action he throws a bomb, which fells whoever it lands on, and his neighbours on a 4+."
    deeds: ClassVar[dict[str, str]] = {"bomb": "move"}
    asks = ("catch-bomb",)

    def on_step_options(self, game: Game, player: Player, options: list[str]) -> None:
        if game.action == "move" and not game.moved and not game.stood_up:
            options.insert(-1, "bomb")

    def perform(self, game: Game, deed: str, argument: str) -> None:
        game.action_done = True
        if not close_action(game, actor(game)):
            return
        thrower: Player | None = actor(game)
        game.credit(actor(game), self, "{player} lights a bomb.")
        while thrower is not None:
            thrower = self._throw(game, declare_throw(game, aim(game, thrower, "bomb")))
            if thrower is not None:
                game.credit(thrower, self, "{player} has the bomb, and must throw it at once.")

    def _throw(self, game: Game, throw: Throw) -> Player | None:
        """Gives whoever is left holding the bomb."""
        holder = interceptor(game, throw)
        if holder is not None:
            return holder
        outcome = roll_throw(game, throw)
        if outcome == "fumble":
            if throw.player.team is game.active:
                game.call_turnover("a bomb was fumbled")
            self._explode(game, throw.player.square)
            return None
        stray = Stray(throw.target) if outcome == "accurate" else go_astray(game, throw)
        if stray.out:
            return None
        catcher = game.at(stray.square)
        if catcher is not None and catcher.has_tackle_zones and self._catches(game, catcher, outcome):
            return catcher
        self._explode(game, stray.square)
        return None

    def _catches(self, game: Game, player: Player, arrival: str) -> bool:
        test = catch_test(game, player, Catch(arrival, None, player.square), "bomb")
        declines = test.barred_by is None and game.put(game.about(_CATCH_BOMB, player, YES_OR_NO, YES)) != YES
        return not declines and attempt(game, test)

    def _explode(self, game: Game, square: int) -> None:
        game.report("explosion", "The bomb goes off on {square}.", squares=[square])
        centre = game.at(square)
        hit = [] if centre is None or centre.untouchable else [centre]
        hit += [
            each
            for each in _in_rolling_order(game, game.around(square))
            if not each.untouchable and game.roll("blast", D6, each).reaches(_BLAST_HITS_ON, "hit", "missed")
        ]
        hit = _in_rolling_order(game, hit)
        for player in hit:
            knock_down(game, player)
        clear_up(game, [Harm(player, "bomb", knocked_down=True) for player in hit])


class Chainsaw(Extraordinary):
    name = "chainsaw"
    summary = "His blocks and fouls are armour rolls at +3, on himself if he rolls a 1. His own falls are at +3 too."

    def _bonus(self, harm: Harm) -> None:
        harm.armour_modifiers.append(Modifier(_SAW_BONUS, self.title, self.name))

    def _cut(self, game: Game, player: Player, victim: Player) -> None:
        harm = Harm(victim, self.name, player)
        self._bonus(harm)
        _wound(game, harm)

    def _starts(self, game: Game, player: Player) -> bool:
        if attempt(game, plain_test(game, self.name, player, 2)):
            return True
        game.credit(player, self, "it kicks back at {player}.")
        self._cut(game, player, player)
        return False

    def on_block_start(self, game: Game, block: Block) -> None:
        if game.action in ("block", "blitz"):
            block.instead = self

    def strike(self, game: Game, block: Block) -> None:
        game.action_done = True
        if self._starts(game, block.attacker):
            self._cut(game, block.attacker, block.defender)

    def on_fouling(self, game: Game, player: Player, harm: Harm) -> None:
        harm.called_off = not self._starts(game, player)
        self._bonus(harm)

    def on_harming(self, game: Game, harm: Harm) -> None:
        if harm.cause == "block":
            # An opponent has fallen on the saw. That is its doing, so no skill for blocks adds to it or earns from it.
            harm.cause = self.name
            harm.armour = harm.player.av
            harm.boosts.clear()
            harm.changed_by.clear()
            self._bonus(harm)

    def on_harmed(self, game: Game, harm: Harm) -> None:
        if harm.knocked_down:
            self._bonus(harm)


@mypyc_attr(allow_interpreted_subclasses=True)
class SecretWeapon(Extraordinary):
    name = "secret-weapon"
    summary = "He is sent off at the end of any drive that he took part in."

    def on_drive_start(self, game: Game) -> None:
        # Before any drive has ended, a KO is from a posed position, and was suffered in this drive.
        first = game.recall(self.name) is None
        playing = [each.id for each in owners(game, self) if each.on_pitch or (first and each.state is State.KO)]
        game.remember(self.name, tuple(playing))

    def on_drive_end(self, game: Game) -> None:
        played = game.recall(self.name)
        game.remember(self.name, ())
        for player in owners(game, self):
            gone = player.team.resigned or player.state in (State.OUT, State.SENT_OFF)
            if isinstance(played, tuple) and player.id in played and not gone and self.is_noticed(game, player):
                game.credit(player, self, "the referee has had enough of {player}.")
                send_off(game, player)

    def is_noticed(self, game: Game, player: Player) -> bool:
        return True


class Stab(Extraordinary):
    name = "stab"
    summary = "In place of a block he may make an armour roll, and any injury roll, with no modifiers."

    def on_block_start(self, game: Game, block: Block) -> None:
        if block.instead is None and not block.attacker.has("chainsaw") and game.confirm(self.topic, block.attacker):
            block.instead = self

    def strike(self, game: Game, block: Block) -> None:
        game.action_done = game.action == "blitz"
        harm = Harm(block.defender, self.name, block.attacker)
        harm.unmodified = True
        _wound(game, harm)


class Stakes(Extraordinary):
    name = "stakes"
    summary = "+1 on his Stab against the teams of the undead."

    def on_harming(self, game: Game, harm: Harm) -> None:
        roster = harm.player.team.sheet.roster
        if harm.cause == "stab" and roster is not None and "undead" in roster.tags:
            harm.armour_modifiers.append(Modifier(1, self.title, self.name))
