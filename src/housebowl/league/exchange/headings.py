"""What coaches call the columns of a roster, and the facts about a team that they write round it."""

import re

from housebowl.core.ruleset import Ruleset
from housebowl.rosters.lookup import squashed

_COLUMNS = {
    "number": "no, nr, num, player number, player no, shirt, shirt number, jersey",
    "name": "player, player name, players name",
    "position": "pos, type, player type, player position, positional, role",
    "count": "qty, quantity",
    "nation": "",
    "ma": "mv, move, movement, movement allowance",
    "st": "str, strength",
    "ag": "agi, agility",
    "av": "armour, armor, armour value, armor value",
    "skills": "skill, skills and traits, skills traits, traits, starting skills, base skills, extra skills, "
    "new skills, learned skills, additional skills, improvements, improvement, upgrades, upgrade, "
    "advancements, advances, skills and injuries, skills injuries",
    "injuries": "injury, inj, lasting injuries, status",
    "niggling": "ni, niggle, niggles, nigglings, niggling injury, niggling injuries",
    "absent": "mng, miss, miss next game, misses next game, miss next match",
    "spp": "spps, star player points, xp, total spp",
    "completion": "completions, comp, cmp, cp",
    "touchdown": "touchdowns, td, tds",
    "interception": "interceptions, int, ints",
    "casualty": "casualties, cas",
    "mvp": "mvps",
    "value": "cost, price, player value, current value",
}
_FACTS = {
    "name": "team, team name",
    "coach": "head coach, coach name, manager",
    "roster": "race, team race, team type, team roster",
    "rerolls": "reroll, team rerolls, rr, rrs, trr",
    "treasury": "gold, bank, cash",
    "value": "team value, tv, ctv, current team value",
    "fans": "ff",
    "apothecary": "apo, apoth",
    "assistant-coaches": "ass coaches, asst coaches, ac",
}
_TOTAL = re.compile(r"(?:sub|grand)?totals?(?:cost|value|players|spp|(?:cost|value)ofplayers)?|sum")


def _key(cell: str) -> str:
    """Without a unit or a remark, as in `Cost (gp)`, or a column's number, as in `Skill 2`."""
    return squashed(re.sub(r"\([^()]*\)", "", cell[:60])).rstrip("0123456789")


def _spellings(names: dict[str, str]) -> dict[str, str]:
    return {squashed(other): name for name, others in names.items() for other in (name, *others.split(",")) if other}


def is_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(_key(cell)))


class Headings:
    def __init__(self, rules: Ruleset) -> None:
        self._columns = _spellings(dict.fromkeys(rules.values.star_player_points, "") | _COLUMNS)
        staff = {name: ",".join(others) for name, others in rules.values.staff.items()}
        self._facts = _spellings(staff) | _spellings(_FACTS)

    def column(self, cell: str) -> str:
        return "number" if cell in ("#", "\u2116", "N\u00ba", "N\u00b0") else self._columns.get(_key(cell), "")

    def fact(self, cell: str) -> str:
        return "" if cell[-1:].isdecimal() else self._facts.get(_key(cell), "")
