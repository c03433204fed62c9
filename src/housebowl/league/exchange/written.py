"""A team in a file's own words. Each format is read into this, and knows nothing of the rules."""

import unicodedata
from dataclasses import dataclass, field

TEAM = "the team"
DEEDS = ("completion", "touchdown", "interception", "casualty", "mvp")


def tidy(text: str) -> str:
    """One line, with plain spaces and nothing unseen."""
    seen = (letter for letter in " ".join(text.split()) if unicodedata.category(letter) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", "".join(seen).replace("\u200b", "").replace("\ufeff", "")).strip()


@dataclass
class WrittenPlayer:
    place: str
    position: str
    number: str = ""
    name: str = ""
    count: str = ""  # of players who are alike
    nation: str = ""
    skills: list[str] = field(default_factory=list)  # with increases, such as `+ST`
    injuries: list[str] = field(default_factory=list)  # with his standing, such as `journeyman`
    niggling: str = ""
    absent: str = ""
    stats: dict[str, str] = field(default_factory=dict)
    spp: str = ""
    deeds: dict[str, str] = field(default_factory=dict)
    value: str = ""

    @property
    def where(self) -> str:
        return f"{self.place} ({self.name})" if self.name else self.place


@dataclass(frozen=True)
class Said:
    place: str
    text: str
    labelled: bool = True  # if not, only where it stands tells what it is


@dataclass
class WrittenTeam:
    """`facts` may have `name`, `coach`, `roster`, `rerolls`, `treasury`, `value` and each kind of staff."""

    facts: dict[str, Said] = field(default_factory=dict)
    players: list[WrittenPlayer] = field(default_factory=list)

    def said(self, fact: str) -> Said:
        return self.facts.get(fact, Said(TEAM, ""))
