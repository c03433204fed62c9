"""One [[players]] table of a team file: its position, and the improvements that it may have (L19-L22, SK6)."""

import re
from collections import Counter
from dataclasses import dataclass

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.names import slug, title
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import PlayerSheet, Position, Roster, Stats
from housebowl.rules.hiring import clash
from housebowl.teams.entries import FORMAT, Entry
from housebowl.teams.rosters import find_position, squashed, star_players
from housebowl.teams.value import improved_cost

PLAYER_KEYS = {
    "position": (),
    "count": ("quantity",),
    "name": (),
    "number": (),
    "skills": ("skill",),
    "increase": ("increases",),
    "decrease": ("decreases",),
    "niggling": ("nigglings", "niggling-injuries"),
    "miss_next_game": ("mng",),
}
HIGHEST_NUMBER = 99
_EXTRAORDINARY = "E"
_MOST_DECREASE = 2


@dataclass(frozen=True)
class Recruits:
    """`count` players who are alike. The sheet's number is the first one's, or 0 if the file gives none."""

    entry: Entry
    sheet: PlayerSheet
    count: int
    cost: int  # of each
    absent: bool


def _position(entry: Entry, roster: Roster | None) -> Position | None:
    name = entry.text("position")
    if not name or roster is None:
        return None
    if slug(name) in star_players():
        entry.fault("L11", f"{name} is a star, who is hired before each match; take him off the team", "position")
        return None
    try:
        return find_position(roster, name)
    except RulesError as error:
        entry.fault("L1", f"the {roster.name} roster has no position {name}: {error.mend}", "position")
        return None


def _bar(rules: Ruleset, skill: str, position: Position | None, has: tuple[str, ...]) -> tuple[str, str] | None:
    """The rule and the reason that keep a player from learning a skill."""
    category = rules.skills[skill].category
    if skill in has:
        return "SK6", f"he already has {skill}, and nobody has a skill twice; take it off his list"
    if category == _EXTRAORDINARY:
        return "SK6", f"{skill} is an extraordinary skill, which cannot be learned"
    if position is not None and category not in position.normal + position.double:
        access = f"Normal {position.normal}, Double {position.double}"
        return "L20", f"{skill} is in category {category}, which is closed to the {title(position.name)} ({access})"
    if other := clash(rules, skill, has):
        return "L21", f"nobody may have both {other} and {skill}"
    return None


def _skills(rules: Ruleset, entry: Entry, position: Position | None) -> tuple[str, ...]:
    known = {squashed(other): name for other, name in rules.skill_names.items()}
    born_with = position.skills if position else ()
    learned: tuple[str, ...] = ()
    for written in entry.names("skills"):
        skill = known.get(squashed(written))
        if skill is None:
            mend = suggestion(slug(written), rules.skills)
            entry.fault("L20", f"there is no skill {written}: {mend}", "skills")
        elif bar := _bar(rules, skill, position, born_with + learned):
            entry.fault(*bar, "skills")
        else:
            learned += (skill,)
    return learned


def _stats(entry: Entry, key: str) -> Counter[str]:
    """Reads `st`, `ST`, `+ST` and `+1 ST` alike."""
    found: Counter[str] = Counter()
    for written in entry.names(key):
        named = re.fullmatch(r"[+-]?\s*([1-9]?)\s*(ma|st|ag|av)", written.lower())
        if named is None:
            entry.fault(FORMAT, f"{written} is not a characteristic; choose from {', '.join(Stats._fields)}", key)
        else:
            found[named[2]] += int(named[1] or 1)
    return found


def _changed(rules: Ruleset, entry: Entry, first: Stats, gains: Counter[str], losses: Counter[str]) -> Stats:
    limits = rules.values.team_building.improvements
    stats = Stats(*(value + gains[stat] - losses[stat] for stat, value in first._asdict().items()))
    for stat, start, now in zip(Stats._fields, first, stats, strict=True):
        highest = min(start + limits.most_increase, max(limits.highest_stat, start))
        lowest = max(start - _MOST_DECREASE, 1)
        if now > highest:
            entry.fault("L21", f"his {stat.upper()} would be {now}, and can rise only to {highest}", "increase")
        if now < lowest:
            entry.fault("C54", f"his {stat.upper()} would be {now}, and can fall only to {lowest}", "decrease")
    return stats


def read_recruits(rules: Ruleset, entry: Entry, roster: Roster | None) -> Recruits:
    position = _position(entry, roster)
    count = entry.number("count", 1)
    name = entry.text("name")
    if name and count > 1:
        entry.fault(FORMAT, f"a name is for one player, not {count}; give him a [[players]] table of his own", "name")
    skills = _skills(rules, entry, position)
    gains, losses = _stats(entry, "increase"), _stats(entry, "decrease")
    most = rules.values.team_building.improvements.most
    if len(skills) + gains.total() > most:
        entry.fault("L19", f"he has {len(skills) + gains.total()} improvements, and the most is {most}", "skills")
    number = entry.number("number", 0, 1, HIGHEST_NUMBER)
    niggling, absent = entry.count("niggling"), entry.switch("miss_next_game")
    if position is None:
        return Recruits(entry, PlayerSheet(number), count, 0, absent)
    stats = _changed(rules, entry, position.stats, gains, losses)
    cost = improved_cost(rules, position, skills, gains.elements())
    # An increase that an injury has cancelled still counts, and a log must then be told so (L4).
    value = cost if gains & losses else None
    sheet = PlayerSheet(number, stats, position.skills + skills, position, name, niggling, value=value)
    return Recruits(entry, sheet, count, cost, absent)
