"""What a commissioner decides for a league, and the rules that follow from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import Field, TypeAdapter, ValidationError

from housebowl.core.errors import suggestion
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import THOUSAND
from housebowl.core.values import Option, Strict
from housebowl.league.errors import LeagueError
from housebowl.variants.loader import load

SeasonKind = Literal["round-robin", "open", "knock-out", "brisbane"]
SEASONS: tuple[SeasonKind, ...] = get_args(SeasonKind)
RANKINGS = {
    "points": "Points",
    "points-per-match": "Points for each match played",
    "head-to-head": "Points from the matches among the teams that are level",
    "wins": "Matches won",
    "win-ratio": "The share of matches won, with a draw as half a win",
    "team-value": "Team value",
    "win-ratio-by-value": "Win ratio times team value",
    "touchdown-difference": "Touchdowns scored less those conceded",
    "casualty-difference": "Casualties caused less those suffered",
    "touchdowns": "Touchdowns scored",
    "casualties": "Casualties caused",
    "furthest-round": "How far it got in the knock-out rounds",
}
BONUSES = {
    "touchdowns": "Scoring at least this many touchdowns",
    "casualties": "Causing at least this many casualties",
    "conceding": "Conceding at most this many touchdowns",
    "winning-by": "Winning by at least this many",
    "losing-by": "Losing by at most this many",
}
SETTINGS_HELP = {
    "variant": "The rules of every match, such as lrb6 or drakkar+ours.toml.",
    "options": "The variant's options.",
    "files": "The text of the league's own variant files, by name.",
    "season": "How fixtures are drawn: round-robin, open, knock-out or brisbane.",
    "rounds": "How many rounds are played. Usually a round robin has each team meet every other once; others have 12.",
    "finals": "How many teams reach the play-offs. Usually a round robin has none, and others have 4.",
    "win": "Points for a win.",
    "draw": "Points for a draw.",
    "loss": "Points for a loss.",
    "bonuses": "Further points, such as 1 for scoring 3 touchdowns.",
    "ranking": "What orders the table, and then breaks ties. Teams that are still level draw lots.",
    "showpiece": "In a Brisbane season, the variant that the leaders play at the halfway point (D44).",
    "sideshow": "In a Brisbane season, the variant that all the others play then (D44).",
    "wild_card": "In a Brisbane season, whether the wild card is the best other team, or a random one (D46).",
    "play_off_rules": "Whether the last two rounds have no stars, mercenaries or grant, and double winnings (L34).",
    "trophy": "The name of a major trophy, which gives the champion a re-roll in the next season (L35).",
    "mvp": "Whether the MVP is found as the variant says, chosen by his coach, or drawn from survivors (L37).",
    "expenses_from": "The team value, in gold, at which spiralling expenses start (L37).",
    "expenses_step": "How much more team value, in gold, raises them again (L37).",
    "banned_inducements": "Inducements that nobody may buy, which may include stars and mercenaries (L37).",
    "free_fans": "Whether every team starts with Fan Factor 5, which is left out of team value (L37).",
    "extra_winnings": "Whether a loss earns 10k more, and a win or a draw 20k more (L37).",
    "double_fame": "Whether FAME counts twice in winnings (L37).",
}
FANS = "fans"
MOST_GOLD = 9_999 * THOUSAND  # that a log can carry
_OWN_FILE = "league-settings.toml"
_HIRED = {"stars": "hiring.most_stars = 0", "mercenaries": "hiring.mercenaries = false"}

Points = Annotated[int, Field(ge=-1000, le=1000)]
Gold = Annotated[int, Field(ge=10 * THOUSAND, le=MOST_GOLD, multiple_of=THOUSAND)]


@dataclass(frozen=True)
class Bonus(Strict):
    when: str  # one of BONUSES
    count: Annotated[int, Field(ge=0, le=99)]
    points: Points = 1


class MatchRules(NamedTuple):
    variant: str
    options: dict[str, Option]
    files: dict[str, str]

    def load(self) -> Ruleset:
        return load(*self)[0]


@dataclass(frozen=True)
class Settings(Strict):
    """SETTINGS_HELP explains each. None stands for what is usual in the kind of season, or in the variant."""

    variant: str = "lrb6"
    options: dict[str, Option] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)
    season: SeasonKind = "round-robin"
    rounds: Annotated[int, Field(ge=1, le=400)] | None = None
    finals: Annotated[int, Field(ge=0, le=64)] | None = None
    win: Points = 3
    draw: Points = 1
    loss: Points = 0
    bonuses: Annotated[tuple[Bonus, ...], Field(max_length=20)] = ()
    ranking: Annotated[tuple[str, ...], Field(max_length=len(RANKINGS))] = ()
    showpiece: str = "dungeon"
    sideshow: str = "squig-ball"
    wild_card: Literal["best", "random"] = "best"
    play_off_rules: bool | None = None
    trophy: Annotated[str, Field(max_length=60)] = ""
    mvp: Literal["variant", "chosen", "survivors"] = "variant"
    expenses_from: Gold | None = None
    expenses_step: Gold | None = None
    banned_inducements: tuple[str, ...] = ()
    free_fans: bool = False
    extra_winnings: bool = False
    double_fame: bool = False

    @cached_property
    def rules(self) -> Ruleset:
        """Those by which teams are built and develop."""
        return self.match_rules(self.variant).load()

    def match_rules(self, variant: str, *, overtime: bool = False, play_off: bool = False) -> MatchRules:
        """What the settings change in a match is laid on the variant as a file, so that its log carries it."""
        options = dict(self.options) if variant == self.variant else {}
        plain, _ = load(variant, options, self.files)
        if overtime and "overtime" in plain.options:
            options["overtime"] = True
        banned = dict.fromkeys([*self.banned_inducements, *(_HIRED if play_off else ())])
        lines = [_HIRED[name] for name in banned if name in _HIRED]
        lines += [f"inducements.{name}.limit = 0" for name in banned if name in plain.values.inducements]
        if play_off:
            lines.append("hiring.grant = false")
        if self.free_fans and FANS in plain.values.team_building.staff:
            lines.append(f"team_building.staff.{FANS}.price = 0")
        if not lines:
            return MatchRules(variant, options, self.files)
        text = "\n".join(["format = 1", *lines]) + "\n"
        return MatchRules(f"{variant}+{_OWN_FILE}", options, self.files | {_OWN_FILE: text})


_SETTINGS = TypeAdapter(Settings)


def rules_of(settings: Settings) -> Ruleset:
    return settings.rules


def write_settings(settings: Settings) -> dict[str, Any]:
    return dict(_SETTINGS.dump_python(settings, mode="json", warnings=False))


def _known(setting: str, names: list[str], among: list[str]) -> None:
    for name in names:
        if name not in among:
            raise LeagueError(f"{setting}: there is no {name}; {suggestion(name, among)}")


def read_settings(data: Mapping[str, Any]) -> Settings:
    """Settings that are sure to load. Numbers and switches may be given as text."""
    _known("settings", list(data), [each.name for each in fields(Settings)])
    try:
        settings = _SETTINGS.validate_python(dict(data))
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, each['loc'][:3]))}: {each['msg'].lower()}" for each in error.errors())
        raise LeagueError("; ".join(faults)) from None
    _known("ranking", list(settings.ranking), list(RANKINGS))
    _known("bonuses", [bonus.when for bonus in settings.bonuses], list(BONUSES))
    _known("banned_inducements", list(settings.banned_inducements), [*settings.rules.values.inducements, *_HIRED])
    if settings.season == "brisbane":
        for variant in (settings.showpiece, settings.sideshow):
            settings.match_rules(variant).load()
    return settings
