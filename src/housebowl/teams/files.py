"""Finds a team by a roster's name or a file's path."""

import os
from pathlib import Path
from typing import BinaryIO

from housebowl.core.decoding import decode
from housebowl.core.errors import HousebowlError, RulesError
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import TeamSheet
from housebowl.teams.entries import TeamFault
from housebowl.teams.legality import check_team
from housebowl.teams.starting import starting_team

TeamSource = str | os.PathLike[str]
MOST_BYTES = 100_000


class TeamError(HousebowlError):
    """A team file that cannot be played. `faults` holds all that is wrong with it."""

    def __init__(self, file: str, faults: list[TeamFault]) -> None:
        super().__init__(file, faults)
        self.file = file
        self.faults = faults

    def __str__(self) -> str:
        return f"{self.file} is not a legal team: {' | '.join(map(str, self.faults))}"


def read_stream(stream: BinaryIO, name: str) -> str:
    data = stream.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise HousebowlError(f"{name} is too large for a team file, which has at most {MOST_BYTES:,} bytes")
    return decode(data, name)


def read_file(path: TeamSource) -> str:
    name = os.fspath(path)
    try:
        with Path(name).open("rb") as stream:
            return read_stream(stream, name)
    except (OSError, ValueError) as error:
        raise HousebowlError(f"cannot read {name}: {(getattr(error, 'strerror', '') or str(error)).lower()}") from None


def is_team_file(rules: Ruleset, source: TeamSource) -> bool:
    """A text is a path if it ends in `.toml`, has a folder in it, or names a file and no roster."""
    name = os.fspath(source) if isinstance(source, os.PathLike) else str(source)
    if isinstance(source, os.PathLike) or name.lower().endswith(".toml") or "/" in name or os.sep in name:
        return True
    try:
        starting_team(rules, name)
    except RulesError:
        return os.path.isfile(name)  # noqa: PTH113, since Path raises on a name that is too long
    return False


def find_team(rules: Ruleset, source: TeamSource) -> TeamSheet:
    name = os.fspath(source) if isinstance(source, os.PathLike) else str(source)
    if not is_team_file(rules, source):
        return starting_team(rules, name)
    verdict = check_team(rules, read_file(name))
    if verdict.sheet is None:
        raise TeamError(name, verdict.faults)
    return verdict.sheet
