"""Tells a team's format from its content, and reads it."""

import re
from dataclasses import dataclass, replace

from housebowl.core.decoding import decode
from housebowl.core.errors import HousebowlError
from housebowl.core.quoting import unquoted
from housebowl.core.ruleset import Ruleset
from housebowl.league.entrants import Entrant, entrant
from housebowl.league.exchange.botbowl import read_botbowl
from housebowl.league.exchange.findings import ExchangeError, Findings
from housebowl.league.exchange.fumbbl import read_fumbbl
from housebowl.league.exchange.spreadsheet import read_spreadsheet
from housebowl.league.exchange.teams import entrant_of
from housebowl.league.exchange.written import Said, WrittenTeam
from housebowl.teams.files import MOST_BYTES, TeamError

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FENCE = re.compile(r"^```[a-z]*(?=\r?$)", re.MULTILINE)  # round a team that is pasted from a chat
_XML = re.compile(r"\s*<[?!a-zA-Z]")
_JSON = re.compile(r'\s*(?:/[/*].*\s+)?(?:\[\s*)*\{\s*["\'\u201c}]')
_TOML = re.compile(r"^[ \t]*(?:\[\[? *players? *\]|(?:roster|players) *= *[\"'\[])", re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True)
class Imported:
    """`notes` are sentences on all that was left out, guessed, or read as something else."""

    entrant: Entrant
    format: str
    notes: tuple[str, ...] = ()


def _text(data: bytes | str, findings: Findings) -> str:
    if isinstance(data, bytes) and data.startswith(_WORKBOOKS):
        raise findings.refusal("the file", "it is a workbook or an archive", "save the team's sheet as CSV")
    if len(data) > MOST_BYTES:
        raise findings.refusal("the file", f"it is over the limit of {MOST_BYTES:,} bytes", "give one team in a file")
    try:
        text = decode(data, "it") if isinstance(data, bytes) else data
    except HousebowlError as error:
        raise ExchangeError(findings.file, [f"the file: {error}"]) from None
    text = _FENCE.sub("", re.sub("[\ud800-\udfff]", "\ufffd", text).lstrip("\ufeff").rstrip("\x1a"))
    text = "\n".join(unquoted(re.split(r"\r\n|\r|\n", text)))
    if not text.strip():
        raise findings.refusal("the file", "it is empty", "save the team again")
    return text


def _written(rules: Ruleset, text: str, findings: Findings) -> tuple[str, WrittenTeam]:
    if _XML.match(text):
        return "FUMBBL XML", read_fumbbl(text, findings)
    if _JSON.match(text):
        return "botbowl JSON", read_botbowl(text, findings)
    return "CSV", read_spreadsheet(rules, text, findings)


def import_team(
    rules: Ruleset,
    data: bytes | str,
    file: str = "the file",
    *,
    roster: str = "",
    name: str = "",
    coach: str = "",
    bot: str = "",
) -> Imported:
    """From FUMBBL XML, botbowl JSON, CSV or a team file. `roster`, `name` and `coach` win over the file's own."""
    findings = Findings(file)
    text = _text(data, findings)
    if _TOML.search(text):
        try:
            return Imported(entrant(rules, text=text, name=name, coach=coach, bot=bot), "team file")
        except TeamError as error:
            raise ExchangeError(file, map(str, error.faults)) from None
    kind, team = _written(rules, text, findings)
    given = {"roster": roster, "name": name, "coach": coach}
    team.facts |= {fact: Said(f"the {fact} given", said) for fact, said in given.items() if said}
    for fact, said in team.facts.items():
        if not said.labelled:
            findings.note(said.place, f'"{said.text}" stands above the header, so it is taken for the team\'s {fact}')
    joining = entrant_of(rules, team, findings)
    findings.settle()
    return Imported(replace(joining, bot=bot), kind, tuple(dict.fromkeys(findings.notes)))
