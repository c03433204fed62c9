"""What a block, a foul or a throw would need, from where the players stand. Nothing here changes the game."""

from collections.abc import Callable
from dataclasses import dataclass

from housebowl.core.agenda import play
from housebowl.core.dice import D6
from housebowl.core.game import Game
from housebowl.core.moments import Block, Support, Throw
from housebowl.core.players import Player
from housebowl.core.questions import FORCED, NO
from housebowl.paths.survey import private_copy
from housebowl.rules.assists import support_for
from housebowl.rules.blocks import DIE
from housebowl.rules.passing import BALL, aim, announce, interception_test, may_intercept, pass_test


@dataclass(frozen=True)
class Helpers:
    """The ids of those who assist each side, and of those who are placed to assist and cannot."""

    attacking: tuple[str, ...]
    defending: tuple[str, ...]
    stopped: tuple[str, ...]


@dataclass(frozen=True)
class BlockProspect:
    """The strengths include assists. There are no `dice` if a skill strikes `instead`."""

    attack: int
    defence: int
    dice: int
    uphill: bool
    picker: str
    helpers: Helpers
    instead: str
    counted: tuple[str, ...]  # the skills that have changed a strength
    uncounted: tuple[str, ...]  # those that may yet change the block, by a roll or a choice


@dataclass(frozen=True)
class FoulProspect:
    needs: int  # on the armour roll, with assists and before any skill
    helpers: Helpers


@dataclass(frozen=True)
class ThrowProspect:
    band: str
    reach: int  # the band's place, from 0 for the shortest
    needs: int
    never_accurate: bool
    interceptors: dict[str, int]  # what each would need


def _helpers(game: Game, support: Support) -> Helpers:
    attacker, defender = support.attacker, support.defender
    attacking = tuple(assist.player.id for assist in support.attacking)
    defending = tuple(assist.player.id for assist in support.defending)
    stopped = tuple(
        player.id
        for helped, against in ((attacker, defender), (defender, attacker))
        for player in game.around(against.square)
        if player is not helped and player.standing and not player.opposes(helped)
        if player.id not in attacking + defending
    )
    return Helpers(attacking, defending, stopped)


def _rehearse(game: Game, act: Callable[[Game], None]) -> None:
    """Lets rules have their say on a copy, as far as their first roll or question."""

    def act_and_halt(trial: Game) -> None:
        act(trial)
        trial.roll("rehearsal", D6)

    trial = private_copy(game)
    trial.push(play(act_and_halt))
    trial.start()


def _strikes_instead(game: Game, attacker: Player, defender: Player) -> str:
    """The skill that takes the place of the block dice, whatever his coach would wish."""
    blocks: list[Block] = []

    def start(trial: Game) -> None:
        blocks.append(Block(trial.players[attacker.index], trial.players[defender.index]))
        for rule in blocks[0].attacker.hearing("on_block_start"):
            rule.on_block_start(trial, blocks[0])

    if not attacker.hearing("on_block_start"):
        return ""
    _rehearse(game, start)
    return blocks[0].instead.name if blocks[0].instead else ""


def block_prospect(game: Game, attacker: Player, defender: Player) -> BlockProspect:
    block = Block(attacker, defender)
    for rule in attacker.hearing("on_blocking"):
        rule.on_blocking(game, block)
    helpers = _helpers(game, support_for(game, attacker, defender))
    block.attack += len(helpers.attacking)
    block.defence += len(helpers.defending)
    instead = block.instead.name if block.instead else _strikes_instead(game, attacker, defender)
    waiting = [*attacker.hearing("on_sizing_up"), *defender.hearing("on_attacked"), *defender.hearing("on_bracing")]
    return BlockProspect(
        block.attack,
        block.defence,
        0 if instead else block.dice,
        block.defence > block.attack,
        block.picker.key,
        helpers,
        instead,
        tuple(skill.name for skill in block.changed_by),
        tuple(rule.name for rule in waiting if rule.name in game.rules.skills),
    )


def foul_prospect(game: Game, fouler: Player, victim: Player) -> FoulProspect:
    helpers = _helpers(game, support_for(game, fouler, victim, foul=True))
    return FoulProspect(victim.av + 1 - len(helpers.attacking) + len(helpers.defending), helpers)


class Throws:
    """A player's throws from where he stands. `targets` has the band of each square in range."""

    def __init__(self, game: Game, thrower: Player, thrown: str) -> None:
        self._game = game
        self._aim = aim(game, thrower, thrown)
        self.targets = self._aim.targets
        self._by_band: dict[str, Throw] = {}

    def _announced(self, name: str) -> Throw:
        """A throw of that range, once the weather and his skills have had their say."""
        band, aimed = self.targets[name], self._aim

        def declare(trial: Game) -> None:
            thrower = trial.players[aimed.player.index]
            self._by_band[band] = Throw(thrower, aimed.thrown, aimed, trial.board.squares[name], band)
            announce(trial, self._by_band[band])

        if band not in self._by_band:
            _rehearse(self._game, declare)
        return self._by_band[band]

    def throw(self, name: str) -> Throw:
        aimed, alike = self._aim, self._announced(name)
        throw = Throw(aimed.player, aimed.thrown, aimed, self._game.board.squares[name], self.targets[name])
        throw.modifiers, throw.wild, throw.lobbed = alike.modifiers, alike.wild, alike.lobbed
        return throw

    def reach(self, name: str) -> int:
        bands, band = self._aim.bands, self.targets[name]
        return bands.index(band) if band in bands else len(bands)

    def prospect(self, name: str) -> ThrowProspect:
        game, throw = self._game, self.throw(name)
        interceptors = {
            player.id: interception_test(game, player).lowest
            for player in game.players
            if throw.thrown == BALL and may_intercept(game, throw, player, player.square)
        }
        needs = pass_test(game, throw).lowest
        return ThrowProspect(throw.band, self.reach(name), needs, throw.wild or throw.lobbed, interceptors)


def picker(game: Game) -> str | None:
    """Who would pick among the block dice, if they were not re-rolled."""
    trial = game.copy()
    trial.dice, trial.tier = None, FORCED
    trial.choose(NO)
    return trial.question.team if trial.question and trial.question.topic is DIE else None
