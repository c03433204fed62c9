"""The items in a player's lists of skills and injuries, which files mix freely."""

import re
from collections import Counter
from dataclasses import dataclass, field

from housebowl.league.exchange.findings import Findings
from housebowl.league.exchange.written import WrittenPlayer
from housebowl.rosters.lookup import squashed

_STAT = "(ma|mv|st|ag|av)"
_CHANGES = (
    re.compile(rf"(?:=|.*\()?(?P<sign>[+-]) ?(?P<points>[0-9]*) ?(?P<stat>{_STAT})\)?"),
    re.compile(rf"(?P<stat>{_STAT}) ?(?P<sign>[+-]) ?(?P<points>[0-9]*)"),
)
_NIGGLING = re.compile(r"(?:([0-9]) ?x? ?)?(?:n|ni|niggl(?:es?|ings?)(?: injur(?:y|ies))?|.*\(ni\))(?: ?x? ?([0-9]))?")
_ABSENT = re.compile(r"m|mng|.*\(mng\)|miss(?:es)?[ -]next[ -](?:game|match)")
_FIT = ("active", "ok", "fit", "healthy", "ready", "0")
_GONE = ("journeyman", "raised", "mercenary", "dead", "retired", "fired")
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[?!]|Err:[0-9]+")


@dataclass
class Marks:
    skills: list[str] = field(default_factory=list)
    gains: Counter[str] = field(default_factory=Counter)
    losses: Counter[str] = field(default_factory=Counter)
    niggling: int = 0
    absent: bool = False
    gone: str = ""  # why he is not one of the team's own

    def take(self, item: str) -> bool:
        """False if it can only be a skill."""
        plain = re.sub("[\u2010-\u2015\u2212]", "-", item.casefold())
        if change := next(filter(None, (pattern.fullmatch(plain) for pattern in _CHANGES)), None):
            changes = self.gains if change["sign"] == "+" else self.losses
            changes[change["stat"].replace("mv", "ma")] += int(change["points"][:2] or 1)
        elif found := _NIGGLING.fullmatch(plain):
            self.niggling += int(found[1] or found[2] or 1)
        elif _ABSENT.fullmatch(plain):
            self.absent = True
        elif squashed(plain) in _GONE:
            self.gone = squashed(plain)
        else:
            return plain in _FIT
        return True


def read_marks(player: WrittenPlayer, findings: Findings) -> Marks:
    marks = Marks()
    for item in [*player.skills, *player.injuries]:
        if _SPREADSHEET_ERROR.fullmatch(item):
            cause = f"the spreadsheet took a cell for a formula, and saved {item}"
            findings.fault(player.where, cause, "write ST +1 in place of +ST, or format the cell as text")
        elif marks.take(item) or not item:
            continue
        elif item in player.skills:
            marks.skills.append(item)
        else:
            findings.note(player.where, f"{item} is left out, as it is no injury that a team can bring into a league")
    if not _NIGGLING.fullmatch(player.niggling.casefold()):
        marks.niggling = max(marks.niggling, findings.count(player.where, "niggling", player.niggling))
    elif not marks.niggling and player.niggling.casefold() != "n":
        marks.take(player.niggling)
    if _ABSENT.fullmatch(player.absent.casefold()) or findings.count(player.where, "miss next game", player.absent):
        marks.absent = True
    return marks
