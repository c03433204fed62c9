"""Players and teams, as they stand in a match."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, final

from housebowl.core.board import NOWHERE, Seat
from housebowl.core.sheets import PlayerSheet, TeamSheet

if TYPE_CHECKING:
    from housebowl.core.hooks import Rule
    from housebowl.core.ruleset import SkillSet


class State(Enum):
    STANDING = "standing"
    PRONE = "prone"
    STUNNED = "stunned"
    RESERVES = "reserves"
    KO = "ko"
    OUT = "out"
    SENT_OFF = "sent-off"


@final
class Profile:
    """What does not change about a player. Copies of a match share it."""

    def __init__(self, index: int, team_key: str, sheet: PlayerSheet, skills: SkillSet) -> None:
        self.index = index
        self.id = f"{team_key}.{sheet.number}"
        self.sheet = sheet
        self.skills = skills
        self.ma: int = sheet.stats.ma
        self.st: int = sheet.stats.st
        self.ag: int = sheet.stats.ag
        self.av: int = sheet.stats.av
        self.limits_actions = bool(skills.standing["on_declarable"])
        self.prices_steps = bool(skills.standing["on_step_cost"])
        self.limits_steps = bool(skills.standing["on_limiting_steps"])
        self.changes_steps: bool = bool(skills.standing["on_step_options"]) or self.prices_steps or self.limits_steps
        self._names: tuple[str, ...] = ()
        self._options: list[str] = []

    def key(self, name: str) -> str:
        """`name:id`: an option that names him, or a key for what is remembered about him."""
        return name + ":" + self.id

    def options(self, names: tuple[str, ...]) -> list[str]:
        """The `key` of each name. Kept, since every turn offers the same ones many times."""
        if names is not self._names:
            self._names = names
            self._options = [self.key(name) for name in names]
        return self._options


@final
class Team:
    """Teams of one side are friends, and all others are opponents (M13)."""

    def __init__(self, index: int, key: str, sheet: TeamSheet, seat: Seat, side: int, staff: dict[str, int]) -> None:
        self.index = index
        self.key = key
        self.sheet = sheet
        self.seat = seat
        self.side = side
        self.score = 0
        self.turn = 0
        self.rerolls = 0
        self.fame = 0
        self.resigned = False
        self._staff = staff

    def count(self, staff: str) -> int:
        """How many of some staff or inducement the team has left."""
        return self._staff.get(staff, 0)

    def counts(self) -> dict[str, int]:
        return {staff: number for staff, number in self._staff.items() if number}

    def gain(self, staff: str, number: int = 1) -> None:
        # Replaced, never changed, so that copies can share it.
        self._staff = {**self._staff, staff: self.count(staff) + number}

    def spend(self, staff: str) -> None:
        self.gain(staff, -1)

    def twin(self) -> Team:
        return Team(self.index, self.key, self.sheet, self.seat, self.side, self._staff)

    def assign(self, other: Team) -> None:
        self.seat = other.seat
        self.score = other.score
        self.turn = other.turn
        self.rerolls = other.rerolls
        self.fame = other.fame
        self.resigned = other.resigned
        self._staff = other._staff


@final
class Player:
    """Move a player with `Game.place` and `Game.remove`, which keep the board in step."""

    def __init__(self, profile: Profile, team: Team) -> None:
        self.profile = profile
        self.team = team
        self.side = team.side
        self.square = NOWHERE
        self.state = State.RESERVES
        self.acted = False
        self.marks: tuple[str, ...] = ()
        self.injuries: tuple[str, ...] = ()  # the worst first
        self.dazed_by: tuple[str, ...] = ()  # whatever has taken his tackle zones (SK7)
        self.immobile = False  # he can neither move nor be pushed until he goes down
        self.untouchable = False  # he lies where he cannot be fouled, pushed or caught in a blast
        self.spp = 0
        self.deeds: tuple[str, ...] = ()  # what has earned him those points

    @property
    def id(self) -> str:
        return self.profile.id

    @property
    def index(self) -> int:
        return self.profile.index

    @property
    def ma(self) -> int:
        return self.profile.ma

    @property
    def st(self) -> int:
        return self.profile.st

    @property
    def ag(self) -> int:
        return self.profile.ag

    @property
    def av(self) -> int:
        return self.profile.av

    @property
    def on_pitch(self) -> bool:
        return self.square != NOWHERE

    @property
    def standing(self) -> bool:
        return self.state is State.STANDING

    @property
    def down(self) -> bool:
        return self.state is State.PRONE or self.state is State.STUNNED

    @property
    def has_tackle_zones(self) -> bool:
        return self.state is State.STANDING and not self.dazed_by

    @property
    def may_move(self) -> bool:
        """Whether he may move of his own will outside his action (C87)."""
        return self.has_tackle_zones and not self.immobile

    @property
    def injury(self) -> str:
        return self.injuries[0] if self.injuries else ""

    def daze(self, cause: str, dazed: bool = True) -> None:
        others = [each for each in self.dazed_by if each != cause]
        self.dazed_by = (*others, cause) if dazed else tuple(others)

    def mark(self, name: str, marked: bool = True) -> None:
        others = [each for each in self.marks if each != name]
        self.marks = (*others, name) if marked else tuple(others)

    def opposes(self, other: Player) -> bool:
        return self.side != other.side

    def has(self, skill: str) -> bool:
        return skill in self.profile.skills.names

    def hearing(self, hook: str) -> list[Rule]:
        """The variant's rules that use a hook, then those of his skills that he can use now (SK3)."""
        skills = self.profile.skills
        return skills.standing[hook] if self.state is State.STANDING else skills.fallen[hook]

    def assign(self, other: Player) -> None:
        self.square = other.square
        self.state = other.state
        self.acted = other.acted
        self.marks = other.marks
        self.injuries = other.injuries
        self.dazed_by = other.dazed_by
        self.immobile = other.immobile
        self.untouchable = other.untouchable
        self.spp = other.spp
        self.deeds = other.deeds
