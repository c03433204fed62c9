"""What a rule hands to the hooks, so that skills and house rules can have their say."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import mypyc_attr

from housebowl.core.board import NOWHERE
from housebowl.core.checks import Moment, Test
from housebowl.core.errors import RefusedError
from housebowl.core.events import Modifier
from housebowl.core.players import Player, Team

if TYPE_CHECKING:
    from housebowl.core.hooks import Skill


@final
class Demand:
    """A test that `owner`'s skill makes someone pass."""

    def __init__(self, skill: Skill, owner: Player, test: Test) -> None:
        self.skill = skill
        self.owner = owner
        self.test = test


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Pace:
    """How far a player may move in an action, and what he must roll before he starts."""

    def __init__(self, player: Player, action: str, extra: int, stand_cost: int) -> None:
        self.player = player
        self.action = action
        self.normal = 0 if player.immobile else player.ma
        self.extra = 0 if player.immobile else extra
        self.stand_cost = stand_cost
        self.stand_test: Test | None = None
        self.changed_by: list[Skill] = []


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Step:
    """A player leaves `origin` for `to`."""

    def __init__(self, player: Player, origin: int, to: int) -> None:
        self.player = player
        self.origin = origin
        self.to = to
        self.holds: list[Demand] = []  # opponents who may try to keep him where he is, likeliest first


@final
class Assist:
    """A player who is placed to help a block or a foul. He does, unless he is marked."""

    def __init__(self, player: Player, foul: bool, marked: bool) -> None:
        self.player = player
        self.foul = foul
        self.marked = marked
        self.despite: Skill | None = None  # what lets him help though marked


@final
class Block(Moment):
    def __init__(self, attacker: Player, defender: Player, after: Block | None = None) -> None:
        super().__init__("block", attacker)
        self.attacker = attacker
        self.defender = defender
        self.after = after  # the block that this one follows from, if any
        self.attack = attacker.st
        self.defence = defender.st
        self.changed_by: list[Skill] = []
        self.instead: Skill | None = None  # strikes in place of the dice
        self.stopped = False
        self.one_of_two = False  # part of a blow at two opponents, which brings no further block
        self.result = ""  # the letter of the die chosen
        self.falling: list[Player] = []
        self.must_follow = False
        self.may_follow = not attacker.immobile

    def strengthen(self, skill: Skill, attack: int = 0, defence: int = 0) -> None:
        self.attack += attack
        self.defence += defence
        self.changed_by.append(skill)

    @property
    def dice(self) -> int:
        stronger, weaker = max(self.attack, self.defence), min(self.attack, self.defence)
        return 1 if stronger == weaker else 3 if stronger > 2 * weaker else 2

    @property
    def picker(self) -> Team:
        return self.defender.team if self.defence > self.attack else self.attacker.team

    def keep_up(self, player: Player) -> None:
        self.falling.remove(player)


@final
class Push:
    """`player` is about to be pushed. `chooser` picks from `squares`, where NOWHERE is the crowd."""

    def __init__(self, block: Block, player: Player, squares: list[int], chooser: Team) -> None:
        self.block = block
        self.player = player
        self.squares = squares
        self.chooser = chooser
        self.refused = player.immobile

    @property
    def against(self) -> Block | None:
        """The block, if he is its target. Its attacker's skills do not reach further along a chain."""
        return self.block if self.player is self.block.defender else None


@final
class Harm:
    """An armour roll and all that follows it. `cause` is `block`, `foul`, `crowd`, `fall` or a rule's own word."""

    def __init__(self, player: Player, cause: str, by: Player | None = None, knocked_down: bool = False) -> None:
        self.player = player
        self.cause = cause
        self.by = by
        self.knocked_down = knocked_down  # whether a knock-down is why his armour is rolled
        self.square = player.square
        self.armour = player.av  # the highest total that does not break it
        self.armour_modifiers: list[Modifier] = []
        self.boosts: list[Modifier] = []  # each counts once: on the armour if that breaks it, or else on the injury
        self.changed_by: list[str] = []  # skills that changed it in other ways
        self.unmodified = False  # for the injury roll
        self.watch_doubles = False
        self.doubles: list[str] = []  # the rolls that the referee may hold against a fouler
        self.called_off = False
        self.broken = False
        self.roll_again = ""  # set by a hook to what pays for a re-roll
        self.rolled_again = False
        self.result = ""  # `stunned`, `ko` or `casualty`
        self.sure_injury = ""  # what a casualty suffers in place of a roll
        self.injuries: list[str] = []  # a casualty's rows of the casualty table
        self.healed = False  # a casualty who goes to the reserves, fit


@final
class Aim:
    """Where a player may throw: each square's name, with its band. `thrown` is `ball` or a rule's own word."""

    def __init__(self, player: Player, thrown: str, bands: list[str], targets: dict[str, str]) -> None:
        self.player = player
        self.thrown = thrown
        self.bands = bands
        self.targets = targets
        self.barred: dict[str, RefusedError] = {}

    def bar(self, targets: list[str], why: RefusedError) -> None:
        for target in targets:
            del self.targets[target]
            self.barred[target] = why

    def keep_bands(self, bands: list[str], why: RefusedError) -> None:
        self.bands = [band for band in self.bands if band in bands]
        self.bar([target for target, band in self.targets.items() if band not in bands], why)


@final
class Throw:
    """A throw whose target is named, or a hand-off, which has no aim."""

    def __init__(self, player: Player, thrown: str, aim: Aim | None, target: int, band: str) -> None:
        self.player = player
        self.thrown = thrown
        self.aim = aim
        self.target = target
        self.band = band
        self.modifiers: list[Modifier] = []
        self.lobbed = False  # rolled with no modifiers, out of every opponent's reach, and never accurate
        self.spares_turn = False  # whether nothing that comes of it is a turnover
        self.called_off = False
        self.interceptor: Player | None = None


@final
class Lift:
    """A player is about to throw a team-mate. `outcome` may become `fumble`, or `lost` if he is gone."""

    def __init__(self, player: Player, mate: Player) -> None:
        self.player = player
        self.mate = mate
        self.outcome = ""


@final
class Drift:
    """Something in the air is about to go `distance` squares. While `direction` is 0 it is still to be rolled."""

    def __init__(self, player: Player | None, direction: int = 0, distance: int = 1) -> None:
        self.player = player
        self.direction = direction
        self.distance = distance


@final
class Catch:
    """`arrival` is `accurate`, `inaccurate`, `interception`, `hand-off`, `bounce`, `throw-in` or `kick`."""

    def __init__(self, arrival: str, thrower: Player | None, square: int = NOWHERE) -> None:
        self.arrival = arrival
        self.thrower = thrower
        self.square = square  # where the ball comes down
        self.player: Player | None = None


@final
class Call:
    """The referee is about to send a player off."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.stands = True
