"""A team as the builder holds it, to and from a team file. The file is what is checked, played and kept."""

import itertools
import json
from typing import Annotated

from pydantic import Field

from housebowl.core.sheets import THOUSAND
from housebowl.teams.checks import file_key
from housebowl.teams.entries import Entry
from housebowl.teams.legality import Verdict
from housebowl.teams.recruits import HIGHEST_NUMBER, Recruits
from housebowl.web.models import Word
from housebowl.web.pages.choices import Body

_MOST_NAMES = 50
_LONGEST_NAME = 100
Count = Annotated[int, Field(ge=0, lt=10**9)]
Names = Annotated[list[Word], Field(max_length=_MOST_NAMES)]


class DraftPlayer(Body):
    """The keys are a team file's."""

    position: Word
    nation: Word = ""
    name: Word = ""
    number: Count = 0
    skills: Names = Field([])
    increase: Names = Field([])
    decrease: Names = Field([])
    niggling: Count = 0
    miss_next_game: bool = False


class Draft(Body):
    """The keys are a team file's, with re-rolls and each kind of staff under `extras`. Money is in thousands."""

    name: Word = ""
    roster: Word
    budget: Count | None = None
    treasury: Count | None = None
    extras: dict[Word, Count] = Field({}, max_length=50)
    players: list[DraftPlayer] = Field([], max_length=HIGHEST_NUMBER)


def _line(key: str, value: object) -> str:
    """What JSON writes for these values is TOML too."""
    name = key if key.isascii() and key.isidentifier() else json.dumps(key, ensure_ascii=False)
    return f"{name} = {json.dumps(value, ensure_ascii=False)}"


def written(draft: Draft) -> tuple[str, list[int | None]]:
    """The team file, and for each of its lines the index of the player that it is about."""
    own = draft.model_dump(exclude_defaults=True, exclude={"extras", "players"})
    lines = [_line(*pair) for pair in (own | {key: count for key, count in draft.extras.items() if count}).items()]
    whose: list[int | None] = [None] * len(lines)
    for index, player in enumerate(draft.players):
        lines += ["", "[[players]]", *(_line(*pair) for pair in player.model_dump(exclude_defaults=True).items())]
        whose += [index] * (len(lines) - len(whose))
    return "\n".join(lines) + "\n", whose


def _players(recruits: Recruits) -> list[DraftPlayer]:
    """What is wrong with him is kept as written, for the coach to mend."""
    entry, sheet = recruits.entry, recruits.sheet
    return [
        DraftPlayer(
            position=sheet.position.name if sheet.position else entry.text("position"),
            nation="" if sheet.position else entry.text("nation"),
            name="" if index else sheet.name,
            number=sheet.number and sheet.number + index,
            skills=_names(entry, "skills"),
            increase=_names(entry, "increase"),
            decrease=_names(entry, "decrease"),
            niggling=sheet.niggling,
            miss_next_game=recruits.absent,
        )
        for index in range(recruits.count)
    ]


def _names(entry: Entry, key: str) -> list[str]:
    return [name[:_LONGEST_NAME] for name in entry.names(key)[:_MOST_NAMES]]


def draft_of(verdict: Verdict, roster: str, usual_budget: int) -> Draft:
    """A budget or a treasury is stated only if it is not what it would be anyway."""
    spare = max(verdict.budget - verdict.cost, 0)
    players = (player for recruits in verdict.recruits for player in _players(recruits))
    return Draft(
        name=verdict.name,
        roster=roster,
        budget=None if verdict.budget == usual_budget else verdict.budget // THOUSAND,
        treasury=None if verdict.treasury == spare else verdict.treasury // THOUSAND,
        extras={"rerolls": verdict.rerolls, **{file_key(name): count for name, count in verdict.staff.items()}},
        players=list(itertools.islice(players, HIGHEST_NUMBER)),
    )
