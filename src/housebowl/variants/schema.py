"""The shape of a variant file, apart from the plain values that `core.values` describes."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from pydantic import TypeAdapter, ValidationError

from housebowl.core.errors import RulesError
from housebowl.core.values import Option, Strict

Shape = TypeVar("Shape")


@dataclass(frozen=True)
class RuleChanges(Strict):
    add: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    replace: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class OptionEntry(Strict):
    default: Option
    summary: str
    choices: tuple[str, ...] = ()
    may_be_off: bool = False
    rule: str = ""  # if given, the option exists only while that rule is on


@dataclass(frozen=True)
class TableEntry(Strict):
    roll: str
    rows: dict[str, str]
    rule: str = ""  # as for an option


@dataclass(frozen=True)
class SeatEntry(Strict):
    name: str
    area: str
    facing: Literal["up", "right", "down", "left"]


@dataclass(frozen=True)
class PitchEntry(Strict):
    map: str
    legend: dict[str, tuple[str, ...]]
    seats: tuple[SeatEntry, ...]


@dataclass(frozen=True)
class LimitEntry(Strict):
    """`most` holds for each separate patch of the zone, and `least` for the whole of it."""

    least: int = 0
    most: int | None = None


@dataclass(frozen=True)
class Part:
    """One file. A whole variant extends another, or stands alone; an add-on lists what it needs."""

    format: Literal[1]
    title: str
    summary: str
    extends: str = ""
    needs: tuple[str, ...] = ()
    rules: RuleChanges = field(default_factory=RuleChanges)
    options: dict[str, OptionEntry] = field(default_factory=dict)
    tables: dict[str, TableEntry] = field(default_factory=dict)
    pitch: PitchEntry | None = None
    set_up: dict[str, LimitEntry] | None = None


def checked(adapter: TypeAdapter[Shape], data: dict[str, Any], source: str) -> Shape:
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise RulesError(f"{source}, {place}", first["msg"].lower(), "correct or remove that key") from None
