"""A starting team as a variant file writes it: `["4 lineman", "berserker + guard + st", "2 rerolls"]`."""

import re
from collections import Counter
from dataclasses import replace

from housebowl.core.sheets import PlayerSheet, Position, Roster, Stats, TeamSheet
from housebowl.rosters.lookup import find_position, squashed
from housebowl.rosters.positions import Reading

_ITEM = re.compile(r"\s*(?:([0-9]{1,2})\s+)?(.*)", re.DOTALL)
_REROLLS = ("reroll", "rerolls")


def rookie(position: Position) -> PlayerSheet:
    return PlayerSheet(0, position.stats, position.skills, position)


def _improved(reading: Reading, place: str, position: Position, gains: list[str]) -> PlayerSheet:
    raised = Counter(map(squashed, gains))
    stats = Stats(*(value + raised[stat] for stat, value in position.stats._asdict().items()))
    skills = reading.skills(place, tuple(gain for gain in gains if squashed(gain) not in Stats._fields))
    return replace(rookie(position), stats=stats, skills=tuple(dict.fromkeys([*position.skills, *skills])))


def written_team(reading: Reading, place: str, roster: Roster, items: tuple[str, ...]) -> TeamSheet:
    """Its players have no numbers. An item that cannot be read is noted and left out."""
    known = {squashed(other): name for name, others in reading.rules.values.staff.items() for other in (name, *others)}
    players: list[PlayerSheet] = []
    staff: dict[str, int] = {}
    rerolls = 0
    for item in items:
        found = _ITEM.fullmatch(item)
        assert found is not None
        count = int(found[1] or 1)
        name, *gains = (part.strip() for part in found[2].split("+"))
        if not gains and squashed(name) in _REROLLS:
            rerolls += count
        elif not gains and name not in roster.positions and (kind := known.get(squashed(name))):
            staff[kind] = staff.get(kind, 0) + count
        else:
            with reading.at(place):
                players += [_improved(reading, place, find_position(roster, name), gains)] * count
    return TeamSheet("", "", tuple(players), roster=roster, rerolls=rerolls, staff=staff)
