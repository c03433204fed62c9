"""What a rule hands to the hooks, so that skills and house rules can have their say."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from housebowl.core.board import NOWHERE
from housebowl.core.errors import RefusedError
from housebowl.core.events import Modifier
from housebowl.core.players import Player, Team

if TYPE_CHECKING:
    from housebowl.core.hooks import Skill

TEAM_REROLL: Final = "team"


@final
class Cancellation:
    """One player's skill making another skill useless."""

    def __init__(self, skill: str, by: Skill, owner: Player) -> None:
        self.skill = skill
        self.by = by
        self.owner = owner


@final
class Reroll:
    def __init__(self, skill: Skill, once_a_turn: bool) -> None:
        self.skill = skill
        self.once_a_turn = once_a_turn


class Moment:
    """A roll by `player` that skills may re-roll, or keep others from changing."""

    def __init__(self, name: str, player: Player) -> None:
        self.name = name
        self.player = player
        self.rerolls: list[Reroll] = []
        self.cancellations: list[Cancellation] = []

    def offer_reroll(self, skill: Skill, once_a_turn: bool = False) -> None:
        """The skill may re-roll a failure."""
        self.rerolls.append(Reroll(skill, once_a_turn))

    def cancel(self, skill: str, by: Skill, owner: Player) -> None:
        self.cancellations.append(Cancellation(skill, by, owner))


@final
class Test(Moment):
    """A D6 roll against a target. A natural 1 fails and a natural 6 succeeds (C7)."""

    def __init__(self, name: str, player: Player, square: int, needs: int) -> None:
        super().__init__(name, player)
        self.square = square  # where he makes it
        self.origin = NOWHERE  # the square that he is leaving, if he is
        self.detail = ""  # a pass's band, or how a ball to catch arrives
        self.needs = needs
        self.bonus = 0
        self.modifiers: list[Modifier] = []
        self.zones = -1

    def add(self, value: int, reason: str) -> None:
        if value:
            self.bonus += value
            self.modifiers.append(Modifier(value, reason))

    def count_zones(self, zones: int) -> None:
        self.zones = zones
        self.add(-zones, "tackle zone" if zones == 1 else "tackle zones")

    @property
    def lowest(self) -> int:
        """The lowest face that succeeds."""
        return min(max(self.needs - self.bonus, 2), 6)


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
    def __init__(self, attacker: Player, defender: Player, second: bool) -> None:
        super().__init__("block", attacker)
        self.attacker = attacker
        self.defender = defender
        self.second = second  # whether it follows another in the same action
        self.attack = attacker.st
        self.defence = defender.st
        self.result = ""  # the letter of the die chosen
        self.falling: list[Player] = []
        self.must_follow = False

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
        self.refused = False


@final
class Harm:
    """An armour roll and all that follows it. `cause` is `block`, `foul`, `crowd`, `fall` or a rule's own word."""

    def __init__(self, player: Player, cause: str, by: Player | None = None) -> None:
        self.player = player
        self.cause = cause
        self.by = by
        self.square = player.square
        self.armour_modifiers: list[Modifier] = []
        self.watch_doubles = False
        self.doubled = False
        self.result = ""  # `stunned`, `ko` or `casualty`
        self.injury = ""  # a casualty's row of the casualty table
        self.healed = False  # a casualty who goes to the reserves, fit


@final
class Aim:
    """Where a player may throw: each square's name, with its band."""

    def __init__(self, player: Player, targets: dict[str, str]) -> None:
        self.player = player
        self.targets = targets
        self.barred: dict[str, RefusedError] = {}

    def bar(self, targets: list[str], why: RefusedError) -> None:
        for target in targets:
            del self.targets[target]
            self.barred[target] = why


@final
class Catch:
    """`arrival` is `accurate`, `inaccurate`, `interception`, `hand-off`, `bounce`, `throw-in` or `kick`."""

    def __init__(self, player: Player, arrival: str, thrower: Player | None) -> None:
        self.player = player
        self.arrival = arrival
        self.thrower = thrower


@final
class Call:
    """The referee is about to send a player off."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.stands = True
