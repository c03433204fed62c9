"""The numbers that a variant file sets. The loader checks a file against these classes."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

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
    least: int = 0  # for staff
    developed_limit: int | None = None  # replaces `limit` for a team that has played
    roster_prices: dict[str, int] = field(default_factory=dict)
    rosters: tuple[str, ...] = ()  # if given, it is only for these
    apothecary: bool | None = None  # if given, it is only for rosters that may, or may not, have an apothecary
    adds_to: str = ""  # the staff that an inducement is counted among, if not its own name
    aliases: tuple[str, ...] = ()  # its other names in a log, if it has `adds_to`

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
    base_rosters: bool = True  # whether the LRB6 rosters and stars lie beneath `rosters` and `stars`
    only_rosters: tuple[str, ...] = ()  # if given, no other roster is played
    # The id under which a team's fault is reported: by the skill, staff or team key at fault, or by the LRB6 id.
    rule_ids: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class PositionEntry(Strict):
    """A new position, or what differs in one that exists."""

    like: str = ""
    name: str = ""
    aliases: tuple[str, ...] = ()
    remove: bool = False
    limit: int | None = None
    cost: int | None = None
    stats: str = ""
    ma: int | None = None
    st: int | None = None
    ag: int | None = None
    av: int | None = None
    skills: tuple[str, ...] | None = None
    add_skills: tuple[str, ...] = ()
    drop_skills: tuple[str, ...] = ()
    normal: str | None = None
    double: str | None = None
    race: str | None = None
    tags: tuple[str, ...] | None = None


@dataclass(frozen=True)
class SharedEntry(PositionEntry):
    plays_for: tuple[str, ...] | None = None


@dataclass(frozen=True)
class StarEntry(SharedEntry):
    comes_with: str | None = None  # the star whose price covers him


@dataclass(frozen=True)
class RosterEntry(Strict):
    """A new roster, or what differs in one that exists."""

    like: str = ""
    nations: tuple[str, ...] = ()  # the rosters whose positions and stars it draws on
    name: str = ""
    aliases: tuple[str, ...] = ()
    remove: bool = False
    reroll_cost: int | None = None
    apothecary: bool | None = None
    tier: int | None = None
    tags: tuple[str, ...] | None = None
    stars: tuple[str, ...] | None = None
    starting_team: tuple[str, ...] | None = None
    positions: dict[str, PositionEntry] = field(default_factory=dict)


@dataclass(frozen=True)
class Hiring(Strict):
    mercenary_fee: int
    mercenary_skills: tuple[str, ...]
    mercenary_skill_price: int
    most_stars: int
    mercenaries: bool = True
    price_percent: int = 100  # of the whole price of a mercenary or a star
    grant: bool = True  # whether the underdog is given the gap in team value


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
class Winnings(Strict):
    point_gold: int  # of the D6 and FAME
    unbeaten_gold: int  # for a win or a draw


@dataclass(frozen=True)
class Expenses(Strict):
    from_gold: int  # the lowest team value that pays
    step_gold: int
    price: int  # for each step begun


@dataclass(frozen=True)
class Journeymen(Strict):
    least_limit: int  # they come from positions that allow this many players
    skills: tuple[str, ...]


@dataclass(frozen=True)
class Concession(Strict):
    forfeits: tuple[Literal["winnings", "mvp", "both"], ...]  # what the coach may choose to hand over
    fans: int  # lost in place of the usual roll, unless it is 0
    leaving_spp: int  # a player with this many may leave
    leaves_on: int  # or less, on a D6
    score_decides: bool


@dataclass(frozen=True)
class Development(Strict):
    """What becomes of a league's teams between matches."""

    titles: dict[str, int]  # each with its star player points; all but the first bring an improvement
    increase_rolls: dict[str, int]  # the 2D6 total that offers each characteristic
    winnings: Winnings
    expenses: Expenses
    fan_dice: dict[str, int]  # after a win, a draw and a loss
    reroll_percent: int  # of the roster's price, once the team is founded
    journeymen: Journeymen
    concession: Concession
    recruits: dict[str, str] = field(default_factory=dict)  # a count that a match keeps, and who joins for each
    injury_tables: dict[str, str] = field(default_factory=dict)  # an injury that is settled later, and its table
    one_match_staff: tuple[str, ...] = ()  # they leave after each match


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
    league: Development
    rosters: dict[str, RosterEntry] = field(default_factory=dict)
    shared_positions: dict[str, SharedEntry] = field(default_factory=dict)
    stars: dict[str, StarEntry] = field(default_factory=dict)
    niggling_bonus: int = 1  # on a player's injury rolls, for each niggling injury
    banned_skills: tuple[str, ...] = ()  # nobody with one is hired, and nobody learns one
    skill_categories: dict[str, str] = field(default_factory=dict)  # skills that are learned from another category
    withdrawn: tuple[str, ...] = ()  # staff and inducements that an earlier file sold, and a later one has removed
