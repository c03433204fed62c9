"""What is written down before a match starts: rosters, team sheets and a posed position."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from housebowl.core.values import Option


class Stats(NamedTuple):
    ma: int
    st: int
    ag: int
    av: int

    def __str__(self) -> str:
        return "/".join(map(str, self))


def read_stats(text: str) -> Stats | None:
    found = re.fullmatch(r"([0-9]{1,2})/([0-9]{1,2})/([0-9]{1,2})/([0-9]{1,2})", text)
    return Stats(*map(int, found.groups())) if found else None


PLAIN_STATS = Stats(6, 3, 3, 8)
STAR = "star"
MERCENARY = "mercenary"
# The fields of a log's Team tag, besides its counts of staff. No kind of staff may take one of these names.
TEAM_FIELDS = ("name", "roster", "side", "rerolls", "treasury", "score", "turn", "fame", "used")
# Money is held in gold, and written in thousands.
THOUSAND = 1000


def money(gold: int) -> str:
    return f"{gold // THOUSAND:,}k"


@dataclass(frozen=True)
class Position:
    name: str
    limit: int
    cost: int
    stats: Stats
    skills: tuple[str, ...]
    normal: str
    double: str
    race: str = ""
    tags: tuple[str, ...] = ()  # what some skills look for, such as `thrall`
    aliases: tuple[str, ...] = ()
    nation: str = ""  # the roster that it is drawn from, in a roster that has nations


@dataclass(frozen=True)
class PlayerSheet:
    number: int
    stats: Stats = PLAIN_STATS
    skills: tuple[str, ...] = ()
    position: Position | None = None
    name: str = ""
    niggling: int = 0
    hired: str = ""  # `star` or `mercenary`, for one match
    value: int | None = None  # only where his position, skills and stats do not tell it (L4)
    # Only in a posed position:
    at: str = ""
    states: tuple[str, ...] = ()


@dataclass(frozen=True)
class Star:
    """One inducement: a star player, or a pair who come together (L11)."""

    name: str
    title: str
    cost: int
    players: tuple[PlayerSheet, ...]


@dataclass(frozen=True)
class Roster:
    name: str
    positions: dict[str, Position]
    reroll_cost: int
    apothecary: bool
    tags: tuple[str, ...] = ()
    stars: tuple[Star, ...] = ()
    aliases: tuple[str, ...] = ()
    tier: int = 0
    nations: tuple["Roster", ...] = ()
    starting_team: tuple[str, ...] = ()  # as a variant file writes it

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


@dataclass(frozen=True)
class TeamSheet:
    key: str
    seat: str
    players: tuple[PlayerSheet, ...] = ()
    name: str = ""
    roster: Roster | None = None
    rerolls: int = 0
    staff: dict[str, int] = field(default_factory=dict)
    induced: dict[str, int] = field(default_factory=dict)  # inducements that are counted among other staff
    treasury: int = 0
    value: int | None = None  # its team value, if it is built from a roster (L3)
    # Only in a posed position:
    score: int = 0
    turn: int | None = None
    fame: int = 0
    used: tuple[str, ...] = ()


@dataclass(frozen=True)
class PosedTag:
    """A tag that one of the variant's rules reads. `line` is where a log has it."""

    key: str
    fields: dict[str, str]
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Pose:
    """A match that starts in the middle of a turn (N21)."""

    team: str
    half: int
    number: int
    ball: str = ""
    weather: str = ""
    remembered: dict[str, str] = field(default_factory=dict)
    tags: tuple[PosedTag, ...] = ()


@dataclass(frozen=True)
class MatchSheet:
    variant: str
    teams: tuple[TeamSheet, ...]
    options: dict[str, Option] = field(default_factory=dict)
    seed: int | None = None
    pose: Pose | None = None
    other_tags: tuple[str, ...] = ()  # a log's tags that mean nothing to us, kept as written
    files: dict[str, str] = field(default_factory=dict)  # the text of each of a user's variant files, by name
