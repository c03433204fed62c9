"""Finds a team by a roster's name or a file's path, and writes a starting team as a file."""

import itertools
import os
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

from housebowl.core.decoding import decode
from housebowl.core.errors import HousebowlError, RulesError
from housebowl.core.names import title
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import Roster, TeamSheet
from housebowl.teams.entries import TeamFault
from housebowl.teams.legality import check_team, file_key
from housebowl.teams.rosters import starting_team
from housebowl.teams.value import valued

TeamSource = str | os.PathLike[str]
_MOST_BYTES = 100_000


class TeamError(HousebowlError):
    """A team file that cannot be played. `faults` holds all that is wrong with it."""

    def __init__(self, file: str, faults: list[TeamFault]) -> None:
        super().__init__(file, faults)
        self.file = file
        self.faults = faults

    def __str__(self) -> str:
        return f"{self.file} is not a legal team: {' | '.join(map(str, self.faults))}"


def read_stream(stream: BinaryIO, name: str) -> str:
    data = stream.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise HousebowlError(f"{name} is too large for a team file, which has at most {_MOST_BYTES:,} bytes")
    return decode(data, name)


def read_file(path: TeamSource) -> str:
    name = os.fspath(path)
    try:
        with Path(name).open("rb") as stream:
            return read_stream(stream, name)
    except (OSError, ValueError) as error:
        raise HousebowlError(f"cannot read {name}: {(getattr(error, 'strerror', '') or str(error)).lower()}") from None


@lru_cache(maxsize=512)
def _ready_team(rules: Ruleset, name: str, key: str, seat: str) -> TeamSheet:
    return valued(rules, starting_team(name, key, seat))


def find_team(rules: Ruleset, source: TeamSource, key: str = "", seat: str = "") -> TeamSheet:
    """A text is a path if it ends in `.toml`, has a folder in it, or names a file and no roster."""
    name = os.fspath(source) if isinstance(source, os.PathLike) else str(source)
    if not (isinstance(source, os.PathLike) or name.lower().endswith(".toml") or "/" in name or os.sep in name):
        try:
            return _ready_team(rules, name, key, seat)
        except RulesError:
            if not os.path.isfile(name):  # noqa: PTH113, since Path raises on a name that is too long
                raise
    verdict = check_team(rules, read_file(name))
    if verdict.sheet is None:
        raise TeamError(name, verdict.faults)
    return replace(verdict.sheet, key=key, seat=seat)


def starting_file(roster: Roster) -> str:
    """The roster's starting team, as the text of a team file."""
    team = starting_team(roster.name)
    lines = [f'name = "{title(roster.name)} Team"', f'roster = "{roster.name}"', f"rerolls = {team.rerolls}"]
    lines += [f"{file_key(name)} = {count}" for name, count in team.staff.items()]
    for name, run in itertools.groupby(player.position.name for player in team.players if player.position):
        lines += ["", "[[players]]", f'position = "{name}"', f"count = {len(list(run))}"]
    return "\n".join(lines) + "\n"
