"""Matches between random rosters with random extra skills, for the conformance suite and the soak."""

import random

from housebowl import Match
from housebowl.rosters.book import rosters
from housebowl.rules.team_rules import banned, clash, hirable, open_to
from housebowl.variants.loader import load

KEYS = ("red", "blue", "green", "gold")
# Each of these does nothing, or next to nothing, without the other.
COMPANIONS = {"swoop": "right-stuff", "stakes": "stab", "always-hungry": "throw-team-mate"}


def _skills(rules, chance, own):
    skills = list(own)
    for name in chance.sample(sorted(rules.skills), chance.randint(0, 4)):
        for skill in (name, COMPANIONS.get(name)):
            if skill not in rules.skills or banned(rules, [skill]):
                continue
            if skill not in skills and not clash(rules, skill, tuple(skills)):
                skills.append(skill)
    return skills


def _team(rules, chance, key):
    roster = chance.choice(list(rosters(rules).values()))
    barred = [name for name, ware in rules.values.inducements.items() if not ware.limit]
    counts = {name: chance.randint(0, 1) for name in rules.values.staff if name not in barred}
    closed = [name for name, ware in rules.values.inducements.items() if not open_to(ware, roster)]
    closed += rules.values.withdrawn
    staff = " ".join(f"{name}={count}" for name, count in counts.items() if name not in closed)
    yield f"[Team {key} roster={roster.name} rerolls={chance.randint(0, 3)} {staff}]"
    least = rules.values.team_building.least_players
    positions = hirable(rules, roster)
    for number in range(1, chance.randint(least, least + 2) + 1):
        position = chance.choice(positions)
        skills = ",".join(_skills(rules, chance, position.skills))
        yield f"[Player {key}.{number} position={position.name}{f' skills={skills}' if skills else ''}]"


def mixed_match(variant, seed, turn_limit=None, **settings):
    rules, _ = load(variant)
    chance = random.Random(seed)
    tags = [f"[Variant {variant}]", f"[Seed {seed}]"]
    if turn_limit and "turn_limit" in rules.options:
        tags.append(f"[Option turn_limit={turn_limit}]")
    for key in KEYS[: len(rules.seats)]:
        tags += _team(rules, chance, key)
    return Match.from_log("\n".join(tags), **settings)
