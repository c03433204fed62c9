"""The numbers that a variant file sets. The loader checks a file against these classes."""

from dataclasses import dataclass, field
from typing import ClassVar

Option = bool | int | str


class Strict:
    """Makes an unknown key an error when the loader reads a subclass from a file."""

    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}


@dataclass(frozen=True)
class GoingForIt(Strict):
    squares: int
    needs: tuple[int, ...]  # for the first extra square, the second and so on; the last repeats


@dataclass(frozen=True)
class StandingUp(Strict):
    cost: int
    needs: int  # rolled by a player whose MA is below the cost


@dataclass(frozen=True)
class Passing(Strict):
    ranges: str  # a grid of offsets, each cell a band's initial
    bands: dict[str, int]  # each band's modifier, shortest first


@dataclass(frozen=True)
class Weather(Strict):
    summary: str
    modifiers: dict[str, int] = field(default_factory=dict)  # by the name of the roll
    longest_pass: str = ""
    collapses_on: int = 0  # a player who rolls this or less when a drive ends sits out the next
    gust: bool = False  # whether a change to this weather moves the kick


@dataclass(frozen=True)
class RaiseTheDead(Strict):
    positions: dict[str, str]  # for each roster that has a Necromancer, the position he raises
    strongest: int
    barred_skills: tuple[str, ...]


@dataclass(frozen=True)
class Values(Strict):
    halves: int
    turns_per_half: int
    players_on_pitch: int
    agility_table: tuple[int, ...]
    going_for_it: GoingForIt
    standing_up: StandingUp
    passing: Passing
    ko_recovery: int
    bribe_needs: int
    star_player_points: dict[str, int]
    weather: dict[str, Weather]
    fair_weather: str
    raise_the_dead: RaiseTheDead
    staff: dict[str, tuple[str, ...]]  # what a team may have a count of, with other names for it
    formations: dict[str, str]
