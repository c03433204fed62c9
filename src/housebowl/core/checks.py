"""A roll that a player must pass, and all that skills can do to it. Building one changes nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from housebowl.core.board import NOWHERE
from housebowl.core.dice import D6, lowest_success
from housebowl.core.events import Modifier
from housebowl.core.players import Player

if TYPE_CHECKING:
    from housebowl.core.hooks import Skill

TEAM_REROLL: Final = "team"
# Sources of modifiers, besides skills.
ZONES: Final = "zones"
WEATHER: Final = "weather"


@final
class Cancellation:
    """One player's skill making another skill useless. With no `owner`, nobody can decline to use it."""

    def __init__(self, skill: str, by: Skill, owner: Player | None) -> None:
        self.skill = skill
        self.by = by
        self.owner = owner


@final
class Reroll:
    """If it has a `gate`, a D6 must first reach that. `any_roll` lets it re-roll a success."""

    def __init__(self, skill: Skill, once_a_turn: bool = False, gate: int = 0, any_roll: bool = False) -> None:
        self.skill = skill
        self.once_a_turn = once_a_turn
        self.gate = gate
        self.any_roll = any_roll


@final
class Reaction:
    """An opponent may add `value` to a roll once he has seen it. One player may, for each roll and its re-roll."""

    def __init__(self, skill: Skill, owner: Player, value: int) -> None:
        self.skill = skill
        self.owner = owner
        self.value = value


class Moment:
    """A roll by `player` that skills may re-roll, or keep others from changing."""

    def __init__(self, name: str, player: Player) -> None:
        self.name = name
        self.player = player
        self.rerolls: list[Reroll] = []
        self.team_reroll = True  # whether one may be spent on it
        self.team_gate: Reroll | None = None  # what he must roll before a team re-roll works for him
        self.cancellations: list[Cancellation] = []

    def offer_reroll(self, skill: Skill, once_a_turn: bool = False) -> None:
        """The skill may re-roll a failure."""
        self.rerolls.append(Reroll(skill, once_a_turn))

    def cancel(self, skill: str, by: Skill, owner: Player | None) -> None:
        self.cancellations.append(Cancellation(skill, by, owner))


@final
@mypyc_attr(free_list_len=1)
class Test(Moment):
    """A roll against a target. With `naturals`, a 1 fails and a 6 succeeds whatever the modifiers (C7)."""

    def __init__(self, name: str, player: Player, square: int, needs: int, naturals: bool = True) -> None:
        super().__init__(name, player)
        self.square = square  # where he makes it
        self.origin = NOWHERE  # the square that he is leaving, or that a ball to catch was coming down on
        self.detail = ""  # a pass's band, or how a ball to catch arrives
        self.thrown = "ball"  # what he throws, catches or intercepts, if he does
        self.dice = D6
        self.needs = needs
        self.naturals = naturals
        self.on_agility = False  # whether `needs` comes from his AG
        self.unmodified = False
        self.barred_by: Skill | None = None  # makes him fail with no roll
        self.bonus = 0
        self.modifiers: list[Modifier] = []
        self.zones = -1
        self.zones_ignored = False
        self.reactions: list[Reaction] = []
        self.reacted: Reaction | None = None
        # Once a turn, a skill may swap the target for another, if that saves the roll.
        self.fallback: Skill | None = None
        self.fallback_needs = 0

    def add(self, value: int, reason: str, source: str = "") -> None:
        if value and not self.unmodified:
            self.bonus += value
            self.modifiers.append(Modifier(value, reason, source))

    def modify(self, value: int, skill: Skill) -> None:
        self.add(value, skill.title, skill.name)

    def count_zones(self, zones: int) -> None:
        self.zones = zones
        self.add(-zones, "tackle zone" if zones == 1 else "tackle zones", ZONES)

    def ignore(self, source: str, skill: Skill) -> None:
        """Makes up for the penalties from a source, so that both can be shown."""
        if source == ZONES:
            if self.zones_ignored:
                return
            self.zones_ignored = True
        self.modify(-sum([each.value for each in self.modifiers if each.source == source and each.value < 0]), skill)

    def lowest_for(self, needs: int, bonus: int) -> int:
        return lowest_success(needs, bonus, self.naturals)

    @property
    def lowest(self) -> int:
        """The lowest roll that succeeds, before anyone reacts to it."""
        return self.lowest_for(self.needs, self.bonus)
