"""All that a league stores. Entries are kept as JSON, so a field may be added with a default, but never renamed."""

from dataclasses import dataclass, field
from typing import Literal

from housebowl.core.sheets import Stats
from housebowl.league.settings import SeasonKind, Settings

Stage = Literal["league", "exhibition", "finals"]
Outcome = Literal["win", "draw", "loss"]
ChapterKind = Literal["joined", "match", "improvement", "trade", "ready", "renamed", "override", "trophy"]


@dataclass(frozen=True)
class Player:
    id: str  # never reused in a team, as his number may be
    number: int
    position: str
    stats: Stats
    skills: tuple[str, ...]  # without those that he has only as a journeyman
    value: int
    name: str = ""
    role: str = ""
    spp: int = 0
    improvements: int = 0  # that he has rolled for
    deeds: dict[str, int] = field(default_factory=dict)
    niggling: int = 0
    absent: bool = False  # he misses the next match
    journeyman: bool = False
    raised: bool = False  # he came for nothing in the last match, and may be kept
    joined: int = 0  # how many matches the team had played by then
    fate: str = ""  # why he has left the team, if he has

    @property
    def hired(self) -> bool:
        return not (self.journeyman or self.raised)


@dataclass(frozen=True, kw_only=True)
class Club:
    """What a team has besides its players and its gold."""

    value: int = 0
    rerolls: int = 0
    staff: dict[str, int] = field(default_factory=dict)
    trophies: tuple[str, ...] = ()
    matches: int = 0
    ready: bool = False  # its coach has finished hiring, and it has its journeymen
    real_dice: bool = False
    journeymen: str = ""  # the position that its coach would like them to be


@dataclass(frozen=True, kw_only=True)
class Holdings(Club):
    players: tuple[Player, ...] = ()  # by number
    former: tuple[Player, ...] = ()
    treasury: int = 0


@dataclass(frozen=True, kw_only=True)
class Member:
    id: int
    name: str
    roster: str
    coach: str = ""
    bot: str = ""
    division: str = "A"
    dropped: bool = False


@dataclass(frozen=True, kw_only=True)
class Team(Member, Holdings):
    """A member as it now stands."""


@dataclass(frozen=True)
class Payment:
    gold: int
    text: str


@dataclass(frozen=True)
class Override:
    """What a commissioner changes by hand. All but the gold concerns one player, named by id."""

    gold: int = 0
    player: str = ""
    spp: int = 0
    add_skill: str = ""
    drop_skill: str = ""
    absent: bool | None = None


@dataclass(frozen=True)
class Chapter:
    """One step in a team's story: what was asked for, and what came of it.

    The fold reads only what came of it, so no later change of a rule can alter a team. The rest is there so that a
    correction can work the step out again.
    """

    team: int
    index: int
    kind: ChapterKind
    # What was asked for:
    fixture: int | None = None
    subject: str = ""  # a player's id, an offer or a trophy
    words: str = ""  # for it, should it later cease to fit
    answers: dict[str, str] = field(default_factory=dict)
    cast: dict[int, str] = field(default_factory=dict)  # whom each number in the result meant when it was entered
    override: Override | None = None
    # What came of it:
    notes: tuple[str, ...] = ()
    ledger: tuple[Payment, ...] = ()
    players: tuple[Player, ...] = ()  # each who joined, changed or left
    club: Club = field(default_factory=Club)
    waiting: bool = False  # for an answer
    misfits: tuple[str, ...] = ()

    @property
    def value(self) -> int:
        return self.club.value


@dataclass(frozen=True)
class Line:
    """What one player did and suffered. Number 0 is a star, a mercenary, or one who is `raised` as that position."""

    number: int
    deeds: dict[str, int] = field(default_factory=dict)
    injuries: tuple[str, ...] = ()
    raised: str = ""
    name: str = ""
    spp: int = 0


@dataclass(frozen=True)
class Side:
    team: int
    score: int = 0
    casualties: int | None = None
    lines: tuple[Line, ...] = ()
    fame: int = 0
    conceded: str = ""  # what it handed over, if it did: `winnings`, `mvp`, `both` or `nothing`
    petty_cash: int = 0
    spent: int = 0  # of the petty cash
    windfall: int | None = None  # gold on top of the winnings; None if it is yet to be rolled


@dataclass(frozen=True)
class Result:
    sides: tuple[Side, ...]
    winners: tuple[int, ...] | None = None
    real_dice: bool = False
    source: Literal["typed", "played", "log", "forfeit"] = "typed"
    note: str = ""
    log: int | None = None  # the entry that has it

    def side(self, team: int) -> Side:
        return next(side for side in self.sides if side.team == team)

    def outcome(self, team: int) -> Outcome:
        """In a drawn match of more than two teams, those behind the leaders have lost."""
        if self.winners or self.source == "forfeit":
            return "win" if team in (self.winners or ()) else "loss"
        behind = len(self.sides) > 2 and self.side(team).score < max(side.score for side in self.sides)
        return "loss" if behind else "draw"


@dataclass(frozen=True)
class Hosting:
    """A fixture's match in the app, with the secret tokens of its links."""

    match: str
    seats: dict[int, str]
    spectator: str


@dataclass(frozen=True)
class Fixture:
    id: int
    season: int
    round: int
    stage: Stage
    variant: str
    teams: tuple[int, ...]
    title: str = ""
    draw: str = ""  # the draw that made it, if that depended on results
    play_off: bool = False  # whether L34 applies
    challenger: int | None = None
    challenged: int | None = None  # who may have found a substitute since
    hosted: Hosting | None = None


@dataclass(frozen=True)
class Season:
    number: int = 0
    kind: SeasonKind = "round-robin"
    rounds: int = 0
    closed: bool = False  # to new fixtures, in an open league
    champion: int | None = None


@dataclass(frozen=True)
class Adjustment:
    season: int
    team: int
    points: int


@dataclass(frozen=True)
class Misfit:
    """Something that was entered, and that a correction has since contradicted."""

    team: int | None
    text: str


@dataclass(frozen=True, kw_only=True)
class Facts:
    """What becomes true. Each replaces any earlier one with the same key, and None takes that away."""

    settings: Settings | None = None
    season: Season | None = None
    members: tuple[Member, ...] = ()
    chapters: tuple[Chapter, ...] = ()
    fixtures: dict[int, Fixture | None] = field(default_factory=dict)
    results: dict[int, Result | None] = field(default_factory=dict)
    draws: dict[str, tuple[int, ...] | None] = field(default_factory=dict)  # the teams in each, best first
    notices: dict[str, str | None] = field(default_factory=dict)  # the misfits of no one team, by what they are about
    adjustments: tuple[Adjustment, ...] = ()
    dismissed: tuple[Misfit, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Entry(Facts):
    number: int
    at: float
    by: str
    kind: str
    text: str
    reason: str = ""
    misfits: tuple[Misfit, ...] = ()  # that it brought about


@dataclass(frozen=True)
class Question:
    """A step of a post-match. With `dice`, real faces such as `3 4` answer it too."""

    key: str
    team: int
    kind: str
    text: str
    rule: str
    options: dict[str, str]
    dice: tuple[int, ...] = ()
    player: str = ""
    barred: dict[str, str] = field(default_factory=dict)
