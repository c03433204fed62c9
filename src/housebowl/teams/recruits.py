"""One [[players]] table of a team file: its position, and the improvements that it may have (L19-L22, SK6)."""

import re
from collections import Counter
from dataclasses import dataclass

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.names import slug
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import PlayerSheet, Position, Roster, Stats
from housebowl.rosters.book import star_players
from housebowl.rosters.lookup import find_nation, find_position, skill_spellings, spelt_out, squashed
from housebowl.rules.team_rules import rule_id
from housebowl.teams.checks import bar, overgrown
from housebowl.teams.entries import FORMAT, Entry
from housebowl.teams.value import improved_cost

PLAYER_KEYS = {
    "position": (),
    "nation": (),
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


@dataclass(frozen=True)
class Recruits:
    """`count` players who are alike. The sheet's number is the first one's, or 0 if the file gives none."""

    entry: Entry
    sheet: PlayerSheet
    count: int
    cost: int  # of each
    absent: bool


def _position(rules: Ruleset, entry: Entry, roster: Roster | None) -> Position | None:
    name, home = entry.text("position"), entry.text("nation")
    if not name or roster is None:
        return None
    if slug(name) in star_players(rules) and slug(name) not in roster.positions:
        message = f"{name} is a star, who is hired before each match; take him off the team"
        entry.fault(rule_id(rules, "L11"), message, "position")
        return None
    try:
        nation = find_nation(roster, home) if home else None
    except RulesError as error:
        entry.fault(rule_id(rules, "L1", "nation"), f"his nation is {home}, but {error.cause}: {error.mend}", "nation")
        return None
    try:
        return find_position(roster, name, nation)
    except RulesError as error:
        rule = rule_id(rules, "L1", "nation" if roster.nations else "")
        entry.fault(rule, f"{spelt_out(error)}: {error.mend}", "position")
        return None


def _skills(rules: Ruleset, entry: Entry, position: Position | None) -> tuple[str, ...]:
    """Those that he may not learn are left out, and so are not priced."""
    known = skill_spellings(rules)
    born_with = position.skills if position else ()
    learned: tuple[str, ...] = ()
    for written in entry.names("skills"):
        skill = known.get(squashed(written))
        if skill is None:
            mend = suggestion(slug(written), rules.skills)
            entry.fault(rule_id(rules, "L20"), f"there is no skill {written}: {mend}", "skills")
        elif breach := bar(rules, skill, position, born_with + learned):
            entry.fault(breach.rule, breach.message, breach.key)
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


def read_recruits(rules: Ruleset, entry: Entry, roster: Roster | None) -> Recruits:
    position = _position(rules, entry, roster)
    count = entry.number("count", 1, most=HIGHEST_NUMBER)
    name = entry.text("name")
    if name and count > 1:
        entry.fault(FORMAT, f"a name is for one player, not {count}; give him a [[players]] table of his own", "name")
    skills = _skills(rules, entry, position)
    gains, losses = _stats(entry, "increase"), _stats(entry, "decrease")
    for breach in overgrown(rules, len(skills) + gains.total()):
        entry.fault(breach.rule, breach.message, breach.key)
    number = entry.number("number", 0, 1, HIGHEST_NUMBER)
    niggling, absent = entry.count("niggling"), entry.switch("miss_next_game")
    if position is None:
        return Recruits(entry, PlayerSheet(number), count, 0, absent)
    stats = Stats(*(value + gains[stat] - losses[stat] for stat, value in position.stats._asdict().items()))
    cost = improved_cost(rules, position, skills, gains.elements())
    # An increase that an injury has cancelled still counts, and a log must then be told so (L4).
    value = cost if gains & losses else None
    sheet = PlayerSheet(number, stats, position.skills + skills, position, name, niggling, value=value)
    return Recruits(entry, sheet, count, cost, absent)
