"""From what the user named to a job. Whatever would fail in every match is refused here."""

import importlib.util
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from housebowl.bots import make_bot
from housebowl.core.errors import RulesError
from housebowl.core.ruleset import Ruleset
from housebowl.lab.job import Entrant, House, Job, Source, cycle
from housebowl.match.entry import TEAM_KEYS
from housebowl.rosters.book import rosters
from housebowl.teams.files import find_team, read_file
from housebowl.teams.starting import default_teams, playable
from housebowl.variants.loader import find_variant, load
from housebowl.variants.options import plain
from housebowl.variants.shelf import exists, gather

EVERY_TEAM = "all"
_USUAL_MATCHES = 100
_MOST_ENTRANTS = 200  # the match-ups grow with its square


def rules_of(house: House) -> Ruleset:
    return load(house.name, house.options, house.files)[0]


def house(written: str, options: Mapping[str, str], inherited: Mapping[str, str] | None = None) -> House:
    """Of the `inherited` options, it takes those that it has."""
    name, files = gather(written)
    known = find_variant(name, options, files).options
    shared = {plain(option): value for option, value in (inherited or {}).items() if plain(option) in known}
    options = shared | {plain(option): value for option, value in options.items()}
    rules = load(name, options, files)[0]
    sides = {rules.seating.side(seat) for seat in range(len(rules.seats))}
    return House(written, name, options, files, tuple(seat.name for seat in rules.seats), len(sides))


def _team(name: str, rules: Ruleset) -> Source:
    return Source(name) if playable(rules, name) else Source(name, Path(name).name, read_file(name).encode())


def _code(name: str, module: str) -> Source:
    """A file, or a module in the working folder, goes to the workers as text. They import any other."""
    path = Path(module if module.endswith(".py") else f"{module}.py")
    if not exists(path):
        return Source(name)
    found = importlib.util.find_spec(module) if module.isidentifier() else None
    if found is not None and Path(found.origin or "").resolve() != path.resolve():
        return Source(name)
    return Source(name, path.name, path.read_bytes())


def _bot(name: str) -> Source:
    name = name if ":" in name else name.lower()
    make_bot(name, 0, TEAM_KEYS[0])
    return _code(name, name.rpartition(":")[0]) if ":" in name else Source(name)


def _paired(teams: list[str], bots: list[str], rules: Ruleset) -> list[tuple[str, str]]:
    seats = len(rules.seats)
    if len(teams) == 1:
        teams = teams * max(seats, len(bots))
    if len(teams) < seats:
        mend = "name one for each seat, more for a round robin, or one for all"
        raise RulesError("teams", f"{rules.name} is for {seats} teams, not {len(teams)}", mend)
    if len(teams) > _MOST_ENTRANTS:
        raise RulesError("teams", f"a run has at most {_MOST_ENTRANTS}, not {len(teams):,}", "name fewer")
    if len(bots) not in (1, len(teams)):
        raise RulesError("bots", f"{len(bots)} are named for {len(teams)} teams", "name one for each, or one for all")
    return list(zip(teams, bots * (len(teams) // len(bots)), strict=True))


def _labels(pairs: list[tuple[str, str]]) -> list[str]:
    """The shortest names that tell the entrants apart."""
    mixed = len({bot for _, bot in pairs}) > 1
    names = [f"{team} ({bot})" if mixed else team for team, bot in pairs]
    uses = Counter(names)
    return [f"{name} #{names[: at + 1].count(name)}" if uses[name] > 1 else name for at, name in enumerate(names)]


def _entrants(every: list[Ruleset], teams: list[str] | None, bots: list[str]) -> tuple[Entrant, ...]:
    rules = every[0]
    if teams is None:
        teams = default_teams(rules)
    elif [team.lower() for team in teams] == [EVERY_TEAM]:
        teams = [name for name in rosters(rules) if all(playable(each, name) for each in every)]
    pairs = _paired(teams, bots, rules)
    entrants = []
    for (team, bot), label in zip(pairs, _labels(pairs), strict=True):
        roster, *_ = [find_team(each, team).roster for each in every]
        group = f"tier {roster.tier}" if roster and roster.tier else ""
        entrants.append(Entrant(_team(team, rules), _bot(bot), label, group))
    return tuple(entrants)


def plan(
    houses: Sequence[House],
    teams: list[str] | None,
    bots: list[str],
    plugins: Sequence[str],
    matches: int | None,
    seed: int,
    patience: float,
) -> Job:
    """The `plugins` are loaded already. Without `matches`, it plays whole cycles."""
    seats = len(houses[0].seats)
    for other in houses[1:]:
        if len(other.seats) != seats:
            cause = f"it is for {len(other.seats)} teams, and {houses[0].name} is for {seats}"
            raise RulesError(f"variant {other.name}", cause, "compare variants with the same number of seats")
    entrants = _entrants([rules_of(each) for each in houses], teams, bots)
    whole = cycle(len(entrants), seats)
    matches = matches or math.ceil(_USUAL_MATCHES / whole) * whole
    return Job(tuple(houses), entrants, tuple(_code(name, name) for name in plugins), matches, seed, patience)
