"""Starts or resumes a match, seats its coaches, and keeps its log on disk."""

import shlex
from dataclasses import dataclass, field
from pathlib import Path

from housebowl import HousebowlError, Match
from housebowl.bots import BOTS, Bot
from housebowl.bots.playing import make_bots, seat_names
from housebowl.cli import files
from housebowl.cli.arguments import seed_or_any, warn_if_idle
from housebowl.core.errors import RulesError, suggestion
from housebowl.core.sheets import MatchSheet, TeamSheet
from housebowl.notation.reader import read_log
from housebowl.teams.files import find_team
from housebowl.variants.loader import find_variant, load
from housebowl.variants.sources import SUFFIX

PERSON = "me"
_DEFAULT_VARIANT = "lrb6"
_DEFAULT_BOT = "steady"


@dataclass(frozen=True)
class Request:
    """What the command line asked for. None is for what it left out."""

    variant: str | None
    teams: list[str] | None
    coaches: list[str] | None
    options: dict[str, str]
    seed: int | None
    log: Path | None
    real_dice: bool
    ask_all: bool
    rules: list[str] = field(default_factory=list)


@dataclass
class Sitting:
    request: Request
    match: Match
    coaches: dict[str, str]
    bots: dict[str, Bot]
    path: Path
    notes: list[str] = field(default_factory=list)  # for the coach, before play starts
    resumed: bool = False

    def save(self) -> None:
        files.write_text(self.path, self.match.log())

    def resume_command(self) -> str:
        words = ["housebowl", "play", "--log", str(self.path), "--coaches", ",".join(self.coaches.values())]
        words += [word for source in self.request.rules for word in ("--rules", source)]
        switches = {"--real-dice": self.request.real_dice, "--ask-all": self.request.ask_all}
        return shlex.join(words + [switch for switch, on in switches.items() if on])


def _same_team(asked: TeamSheet, logged: TeamSheet) -> bool:
    """A roster's name, or a file with no name, stands for any team of that roster."""
    return asked.roster is logged.roster and asked.name in ("", logged.name)


def _conflict(request: Request, sheet: MatchSheet) -> str:
    """How the command line disagrees with the log, if it does."""
    if request.variant is not None:
        variant = find_variant(request.variant)
        if variant.name != sheet.variant:
            return f"is a match of {sheet.variant}, not {request.variant}"
        if variant.files != sheet.files:
            return f"carries {request.variant} as it was before it was edited"
    if request.teams is not None:
        rules, _ = load(sheet.variant, sheet.options, sheet.files)
        asked = [find_team(rules, name) for name in request.teams]
        if len(asked) != len(sheet.teams) or not all(map(_same_team, asked, sheet.teams)):
            teams = [team.name or (team.roster.name if team.roster else team.key) for team in sheet.teams]
            return f"has the teams {','.join(teams)}, not {','.join(request.teams)}"
    for name, value in request.options.items():
        if load(sheet.variant, {**sheet.options, name: value}, sheet.files)[1] != sheet.options:
            return f"was not played with {name}={value}"
    if request.seed not in (None, sheet.seed) and not request.real_dice:
        return f"was not played with the seed {request.seed}"
    return ""


def _checked_sheet(request: Request, text: str, beside: dict[str, str]) -> MatchSheet:
    reading = read_log(text, files=beside)
    if reading.stopped or reading.sheet is None:
        raise HousebowlError(f"{request.log} cannot be resumed, and is left as it is: {reading.faults[-1]}")
    if conflict := _conflict(request, reading.sheet):
        raise HousebowlError(f"{request.log} {conflict}; leave that out to resume it, or give another --log")
    return reading.sheet


def _seat(request: Request, match: Match, seed: int) -> tuple[dict[str, str], dict[str, Bot]]:
    others = [] if request.real_dice else [_DEFAULT_BOT] * (len(match.view()["teams"]) - 1)
    coaches = seat_names(match, request.coaches or [PERSON, *others], "coaches")
    known = [PERSON, *BOTS]
    for name in coaches.values():
        if name not in known and ":" not in name:
            raise RulesError(f"coach {name}", "there is no such coach", suggestion(name, known))
    return coaches, make_bots({team: name for team, name in coaches.items() if name != PERSON}, seed)


def _start(request: Request) -> Sitting:
    seed = seed_or_any(request.seed)
    variant = request.variant or _DEFAULT_VARIANT
    match = Match(
        variant,
        request.teams,
        seed,
        options=request.options,
        real_dice=request.real_dice,
        ask_all=request.ask_all,
    )
    coaches, bots = _seat(request, match, seed)
    warn_if_idle(load(variant, request.options)[0])
    path = request.log or files.claim(Path(), match.view()["variant"].replace(SUFFIX, ""), ".log")
    return Sitting(request, match, coaches, bots, path, [f"The match is saved in {path} after every answer."])


def _resume(request: Request, path: Path, text: str) -> Sitting:
    sheet = _checked_sheet(request, text, files.variant_files(str(path), text))
    match = Match.from_log(text, real_dice=request.real_dice, ask_all=request.ask_all, files=sheet.files)
    coaches, bots = _seat(request, match, seed_or_any(request.seed if sheet.seed is None else sheet.seed))
    notes = [f"Resuming {path}."]
    if sheet.seed is None and not request.real_dice and not match.over:
        notes.append("The referee rolls the dice from here. To roll your own, quit and add --real-dice.")
    if text != match.log():
        notes.append(f"The log is rewritten in full form. The original is kept as {files.back_up(path)}.")
    return Sitting(request, match, coaches, bots, path, notes, resumed=True)


def sit_down(request: Request) -> Sitting:
    """Nothing on disk changes unless the match can be played."""
    text = ""
    with files.blaming("read", request.log):
        if request.log is not None and request.log.is_file():
            text = files.read_text(str(request.log))
    sitting = _resume(request, request.log, text) if request.log and text.strip() else _start(request)
    sitting.save()
    return sitting
