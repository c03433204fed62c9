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
class Ware(Strict):
    """Staff that a team buys for good, or an inducement. Money is in gold."""

    title: str
    price: int
    limit: int | None = None
    developed_limit: int | None = None  # replaces `limit` for a team that has played
    roster_prices: dict[str, int] = field(default_factory=dict)
    apothecary: bool | None = None  # if given, it is only for rosters that may, or may not, have an apothecary
    adds_to: str = ""  # the staff that an inducement is counted among, if not its own name
    aliases: tuple[str, ...] = ()  # its other names in a log, if it has `adds_to`

    def price_for(self, roster: str) -> int:
        return self.roster_prices.get(roster, self.price)

    def open_to(self, apothecary: bool) -> bool:
        return self.apothecary in (None, apothecary)

    def allows(self, count: int) -> bool:
        return self.limit is None or count <= self.limit


@dataclass(frozen=True)
class Improvements(Strict):
    normal: int
    double: int
    increases: dict[str, int]
    most: int  # for one player
    most_increase: int  # of one characteristic
    highest_stat: int


@dataclass(frozen=True)
class TeamBuilding(Strict):
    budget: int
    least_players: int
    most_players: int
    most_rerolls: int
    staff: dict[str, Ware]
    improvements: Improvements


@dataclass(frozen=True)
class Hiring(Strict):
    mercenary_fee: int
    mercenary_skills: tuple[str, ...]
    mercenary_skill_price: int
    most_stars: int


@dataclass(frozen=True)
class MasterChef(Strict):
    dice: int
    needs: int


@dataclass(frozen=True)
class Wizard(Strict):
    fireball_needs: int
    lightning_bolt_needs: int
    boost: int  # on the armour roll or the injury roll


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
    ko_boxes: dict[str, int]  # further kinds of KO that an injury table may give, each with its recovery roll
    bribe_needs: int
    star_player_points: dict[str, int]
    weather: dict[str, Weather]
    fair_weather: str
    raise_the_dead: RaiseTheDead
    staff: dict[str, tuple[str, ...]]  # what a team may have a count of, with other names for it
    team_building: TeamBuilding
    inducements: dict[str, Ware]
    hiring: Hiring
    master_chef: MasterChef
    wizard: Wizard
    formations: dict[str, str]
    banned_skills: tuple[str, ...] = ()  # nobody with one is hired, and nobody learns one
    skill_categories: dict[str, str] = field(default_factory=dict)  # skills that are learned from another category
