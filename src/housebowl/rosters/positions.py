"""Lays a variant file's entry over a position. What is wrong is noted, so that all faults show at once."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.names import slug
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import PLAIN_STATS, Position, Stats, read_stats
from housebowl.core.values import PositionEntry
from housebowl.rosters.lookup import Named, skill_spellings, spelt_out, squashed
from housebowl.rosters.printed import printed_skills
from housebowl.rules.team_rules import EXTRAORDINARY, category

Value = TypeVar("Value")
_HIGHEST_STAT = 20
_CATEGORIES = "GASPM"
_NAME = re.compile(r"(?=.{,60}$)[a-z][a-z0-9]*(-[a-z0-9]+)*")


def given(value: Value | None, otherwise: Value) -> Value:
    return otherwise if value is None else value


def lacking(entry: PositionEntry) -> list[str]:
    """The keys that it needs to stand as a new position."""
    stats = [] if entry.stats else [stat for stat in Stats._fields if getattr(entry, stat) is None]
    return ["cost"] * (entry.cost is None) + (["stats"] if len(stats) == len(Stats._fields) else stats)


def blank_position(name: str, limit: int, race: str) -> Position:
    return Position(name, limit, 0, PLAIN_STATS, (), "G", "ASP", race)


class Reading:
    """Reads the values of a variant's entries."""

    def __init__(self, rules: Ruleset) -> None:
        self.faults: list[RulesError] = []
        self.rules = rules
        self._skills = skill_spellings(rules)
        self._categories = {*_CATEGORIES, *(category(rules, skill) for skill in rules.skills)} - {EXTRAORDINARY}

    def fault(self, place: str, cause: str, mend: str) -> None:
        self.faults.append(RulesError(place, cause, mend))

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Notes a failed look-up, and goes on after the block."""
        try:
            yield
        except RulesError as error:
            self.fault(place, spelt_out(error), error.mend)

    def name(self, place: str, written: str) -> str:
        name = written if _NAME.fullmatch(written) else slug(written)
        if not _NAME.fullmatch(name):
            self.fault(place, f'"{written}" cannot be written in a log', "use a short name of letters a-z and digits")
        return name

    def renamed(self, place: str, old: Named, name: str, aliases: tuple[str, ...]) -> Named:
        """The name that it had stays as an alias."""
        if not name and not aliases:
            return old
        new = self.name(f"{place}.name", name) if name else old.name
        others = dict.fromkeys([*old.aliases, old.name, *map(slug, aliases)])
        return replace(old, name=new, aliases=tuple(other for other in others if other != new))

    def skills(self, place: str, written: tuple[str, ...]) -> list[str]:
        found = []
        for name in written:
            if squashed(name) in self._skills:
                found.append(self._skills[squashed(name)])
            # A skill that a variant drops does nothing, and is no fault of the rosters that it inherits.
            elif name in printed_skills():
                found.append(name)
            else:
                self.fault(place, f"there is no skill {name}", suggestion(slug(name), self.rules.skills))
        return found

    def _stats(self, place: str, old: Stats, entry: PositionEntry) -> Stats:
        whole = read_stats(entry.stats)
        if entry.stats and whole is None:
            self.fault(f"{place}.stats", f"it cannot be {entry.stats}", 'write MA/ST/AG/AV, such as "6/3/3/8"')
        stats = {stat: given(getattr(entry, stat), value) for stat, value in (whole or old)._asdict().items()}
        for stat, value in stats.items():
            if not 1 <= value <= _HIGHEST_STAT:
                key = "stats" if getattr(entry, stat) is None else stat
                self.fault(f"{place}.{key}", f"{stat.upper()} cannot be {value}", f"make it 1 to {_HIGHEST_STAT}")
        return Stats(**stats)

    def _access(self, place: str, written: str | None, old: str) -> str:
        letters = given(written, old).upper()
        if not set(letters) <= self._categories:
            mend = f'run together letters from {", ".join(sorted(filter(None, self._categories)))}, as in "GS"'
            self.fault(place, f"{written} is not a list of skill categories", mend)
        return letters

    def _skill_list(self, place: str, old: tuple[str, ...], entry: PositionEntry) -> tuple[str, ...]:
        skills = list(old) if entry.skills is None else self.skills(f"{place}.skills", entry.skills)
        skills += self.skills(f"{place}.add_skills", entry.add_skills)
        dropped = self.skills(f"{place}.drop_skills", entry.drop_skills)
        for skill in dropped:
            if skill not in skills:
                self.fault(f"{place}.drop_skills", f"he has no {skill} to lose", suggestion(skill, skills))
        return tuple(skill for skill in dict.fromkeys(skills) if skill not in dropped)

    def changed(self, place: str, old: Position, entry: PositionEntry) -> Position:
        """One that is removed has a limit of 0."""
        return replace(
            old,
            limit=0 if entry.remove else given(entry.limit, old.limit),
            cost=given(entry.cost, old.cost),
            stats=self._stats(place, old.stats, entry),
            skills=self._skill_list(place, old.skills, entry),
            normal=self._access(f"{place}.normal", entry.normal, old.normal),
            double=self._access(f"{place}.double", entry.double, old.double),
            race=slug(given(entry.race, old.race)),
            tags=tuple(map(slug, given(entry.tags, old.tags))),
        )

    def incomplete(self, place: str, what: str, lacks: list[str], guess: str) -> None:
        """An entry that is neither a change to something that exists, nor enough for a new one."""
        cause = f"there is no {what} {place.rpartition('.')[2]}, and as a new one it lacks {', '.join(lacks)}"
        mend = f'add what it lacks, or start from another {what} with like = "its-name"'
        self.fault(place, cause, guess if guess.endswith("?") else mend)
