"""The shape of a variant file, apart from the plain values that `core.values` describes."""

from dataclasses import dataclass, field
from typing import Any, Literal

from housebowl.core.values import Option, Strict


@dataclass(frozen=True)
class Heading(Strict):
    """What a file says about itself. One that extends nothing is an add-on, unless it is a whole game."""

    format: Literal[1] = 1
    title: str = ""
    summary: str = ""
    extends: str = ""
    needs: tuple[str, ...] = ()
    add_on: bool = False


@dataclass(frozen=True)
class RuleChanges(Strict):
    add: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    replace: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class SkillChanges(Strict):
    add: tuple[str, ...] = ()
    replace: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    ban: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    category: dict[str, Literal["G", "A", "P", "S", "M", "E"]] = field(default_factory=dict)


@dataclass(frozen=True)
class TableChanges(Strict):
    """With `roll` it is a whole table. Without, its rows are laid over those of the table that it inherits."""

    roll: str = ""
    rows: dict[str, Any] = field(default_factory=dict)
    rule: str | None = None  # as for an option


@dataclass(frozen=True)
class Changes(Strict):
    """The keys that are carried out in order, rather than merged."""

    include: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()
    rules: RuleChanges = field(default_factory=RuleChanges)
    skills: SkillChanges = field(default_factory=SkillChanges)
    tables: dict[str, TableChanges] = field(default_factory=dict)
    options: dict[str, dict[str, Any]] = field(default_factory=dict)
    settings: dict[str, dict[str, Any]] = field(default_factory=dict)
    when: dict[str, dict[str, dict[str, Any]]] = field(default_factory=dict)


@dataclass(frozen=True)
class OptionEntry(Strict):
    default: Option
    summary: str = ""
    choices: tuple[int | str, ...] = ()
    least: int = 1
    most: int | None = None
    may_be_off: bool = False
    rule: str = ""  # if given, the option exists only while that rule, or a subclass of it, is on


@dataclass(frozen=True)
class SeatEntry(Strict):
    name: str
    facing: Literal["up", "right", "down", "left"]
    area: str = ""
    zone: str = ""


@dataclass(frozen=True)
class PitchEntry(Strict):
    map: str
    legend: dict[str, tuple[str, ...]]
    seats: tuple[SeatEntry, ...]
    beyond: Literal["crowd", "wall"] = "crowd"
    # For the browser's picture. No rule reads them.
    look: Literal["turf", "deck"] = "turf"
    ball: Literal["pointed", "round", "squig"] = "pointed"


@dataclass(frozen=True)
class LimitEntry(Strict):
    """`most` holds for each separate patch of the zone, and `least` for the whole of it."""

    least: int = 0
    most: int | None = None


@dataclass(frozen=True)
class Ground(Strict):
    pitch: PitchEntry
    set_up: dict[str, LimitEntry] = field(default_factory=dict)
