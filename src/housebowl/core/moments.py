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
    from housebowl.core.questions import Topic


@final
class Demand:
    """A test that `owner`'s skill makes someone pass."""

    def __init__(self, skill: Skill, owner: Player, test: Test) -> None:
        self.skill = skill
        self.owner = owner
        self.test = test
        self.contested = False  # the skill's `contest` then settles it, and `test` only tells the chance


@final
@mypyc_attr(free_list_len=1)
class Pace:
    """How far a player may move in an action, and what he must roll before he starts."""

    def __init__(self, player: Player, action: str, extra: int, stand_cost: int) -> None:
        self.player = player
        self.action = action
        self.normal = 0 if player.immobile else player.ma
        self.extra = 0 if player.immobile else extra
        self.stand_cost = stand_cost
        self.stand_test: Test | None = None
        self.rises = True  # if not, a Prone player stays down, and has only the options that a rule gives him
        self.changed_by: list[Skill] = []


@final
@mypyc_attr(free_list_len=1)
class Step:
    """A player leaves `origin` for `to`."""

    def __init__(self, player: Player, origin: int, to: int) -> None:
        self.player = player
        self.origin = origin
        self.to = to
        self.cost = 1
        self.holds: list[Demand] = []  # opponents who may try to keep him where he is, likeliest first
        self.failed = ""  # the name of the roll that he has failed
        self.tackler: Player | None = None  # who reacted to his dodge
        self.taken_back = False  # he failed, and yet stays standing where he was
        self.followers: tuple[Player, ...] = ()  # those who have moved onto `origin`


@final
class Arrival:
    """A player has entered a square. If he was knocked down as he did, `harm` is the armour roll that he is due.

    A rule that makes that roll itself, or spares him it, sets `harm` to None.
    """

    def __init__(self, player: Player, harm: Harm | None) -> None:
        self.player = player
        self.harm = harm


@final
class Exit:
    """A player is about to leave the pitch from `square`: pushed, if there is a `block`, or else by himself.

    A rule that sets `stopped` decides what becomes of him. Nobody in a push is then moved.
    """

    def __init__(self, player: Player, square: int, direction: int, block: Block | None) -> None:
        self.player = player
        self.square = square
        self.direction = direction
        self.block = block
        self.stopped = False


@final
class Menu:
    """The options of a question, before it is asked. At least one must be left."""

    def __init__(self, options: list[str]) -> None:
        self.options = options
        self.barred: dict[str, RefusedError] = {}

    def bar(self, options: list[str], why: RefusedError) -> None:
        """Takes these away, and keeps the reason for a coach who asks for one."""
        for option in options:
            self.barred.setdefault(option, why)
        self.options = [option for option in self.options if option not in self.barred]

    def keep(self, options: list[str], why: RefusedError) -> None:
        self.bar([option for option in self.options if option not in options], why)


@final
class Assist:
    """A player who is placed to help a block or a foul. He does, unless he is marked."""

    def __init__(self, player: Player, foul: bool, marked: bool) -> None:
        self.player = player
        self.foul = foul
        self.marked = marked
        self.despite: Skill | None = None  # what lets him help though marked
        self.optional: Topic | None = None  # what his coach is asked, if he may stay out of it


@final
class Support:
    """Those who help each side of a block or a foul."""

    def __init__(self, attacker: Player, defender: Player, foul: bool) -> None:
        self.attacker = attacker
        self.defender = defender
        self.foul = foul
        self.attacking: list[Assist] = []
        self.defending: list[Assist] = []


def dice_for(attack: int, defence: int) -> int:
    stronger, weaker = max(attack, defence), min(attack, defence)
    return 1 if stronger == weaker else 3 if stronger > 2 * weaker else 2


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
        self.faces: tuple[str, ...] = ()  # the letters of the dice as they lie
        self.result = ""  # the letter of the die chosen
        self.falling: list[Player] = []
        self.harms: list[Harm] = []  # armour rolls that come before those of `falling`
        self.moved: list[Player] = []  # those who have entered a square, in the order that it takes effect
        self.must_follow = False
        self.may_follow = not attacker.immobile

    def strengthen(self, skill: Skill, attack: int = 0, defence: int = 0) -> None:
        self.attack += attack
        self.defence += defence
        self.changed_by.append(skill)

    @property
    def dice(self) -> int:
        return dice_for(self.attack, self.defence)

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
        self.blamed: Player | None = None  # who brought it about, where his skills have no part in it
        self.step: Step | None = None  # the one on which he fell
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
        self.total = 0  # of the injury roll
        self.result = ""  # `unhurt`, `stunned`, `ko` or `casualty`
        self.ko_box = ""  # which kind of KO, in a variant that has several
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
        self.wild = False  # never accurate
        self.sudden = False  # nobody may move to meet it
        self.obliged = False  # he may not refuse it
        self.line: tuple[int, int] | None = None  # the ends that count for an interception, if not its own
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
class Scatter:
    """The ball, or something thrown, is about to scatter `times` times. `cause` is `kick`, `throw` or `bounce`."""

    def __init__(self, cause: str, times: int = 1, throw: Throw | None = None) -> None:
        self.cause = cause
        self.times = times
        self.throw = throw
        self.lead = 0  # the direction of a step that comes before the first die
        self.leads_every_die = False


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
