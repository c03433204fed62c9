"""Tables and rosters as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence

from housebowl.core.cells import as_text
from housebowl.core.names import title
from housebowl.core.sheets import Position, Stats
from housebowl.league.records import Player
from housebowl.league.sheets import listed_position
from housebowl.league.standings import tables
from housebowl.league.state import League
from housebowl.rosters.book import find_roster

_FIGURES = {
    "played": "Played",
    "won": "Won",
    "drawn": "Drawn",
    "lost": "Lost",
    "scored": "Touchdowns for",
    "conceded": "Touchdowns against",
    "casualties": "Casualties for",
    "suffered": "Casualties against",
    "bonus": "Bonus",
    "points": "Points",
    "value": "Team value",
}


def _csv(rows: Iterable[Sequence[object]]) -> str:
    """Without the byte-order mark Excel misreads accents. The quotes keep a name whole whatever the separator."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(as_text, row) for row in rows)
    return f"\ufeff{text.getvalue()}"


def tables_csv(league: League) -> str:
    rows: list[Sequence[object]] = [("Division", "Place", "Team", "Roster", "Coach", *_FIGURES.values(), "Dropped")]
    for division, table in tables(league).items():
        for place, row in enumerate(table, 1):
            team, figures = league.teams[row.team], (getattr(row, figure) for figure in _FIGURES)
            rows.append((division, place, team.name, title(team.roster), team.coach, *figures, "yes" * row.dropped))
    return _csv(rows)


def _player_row(player: Player, position: Position, deeds: Iterable[str]) -> Sequence[object]:
    changes = zip(Stats._fields, player.stats, position.stats, strict=True)
    marks = {f"{stat.upper()} {now - start:+}": now > start for stat, now, start in changes if now != start}
    skills = [*map(title, player.skills), *(mark for mark, risen in marks.items() if risen)]
    injuries = [*(mark for mark, risen in marks.items() if not risen), *["Niggling"] * player.niggling]
    standing = {"Miss next game": player.absent, "Journeyman": player.journeyman, "Raised": player.raised}
    standing[f"Registered as {player.role}"] = bool(player.role)
    status = (words for words, holds in standing.items() if holds)
    return (
        *(player.number, player.name, title(position.name), *player.stats),
        *map(", ".join, (skills, injuries, status)),
        *(player.deeds.get(deed, 0) for deed in deeds),
        *(player.spp, player.value),
    )


def roster_csv(league: League, team: int) -> str:
    """`import_team` reads it back."""
    rules, held = league.rules, league.find_team(team)
    roster = find_roster(rules, held.roster)
    deeds = dict.fromkeys(
        [*rules.values.star_player_points, *(deed for player in held.players for deed in player.deeds)]
    )
    stats, counts = map(str.upper, Stats._fields), ("MVP" if deed == "mvp" else title(deed) for deed in deeds)
    staff = rules.values.team_building.staff
    return _csv(
        [
            *[("Team", held.name), ("Roster", title(held.roster)), ("Coach", held.coach), ()],
            ("Number", "Name", "Position", *stats, "Skills", "Injuries", "Status", *counts, "SPP", "Value"),
            *(_player_row(player, listed_position(roster, player.position), deeds) for player in held.players),
            *[(), ("Re-rolls", held.rerolls)],
            *((title(name).replace("Fans", "Fan Factor"), held.staff.get(name, 0)) for name in staff),
            *[("Treasury", held.treasury), ("Team value", held.value)],
            *(("Trophy", trophy) for trophy in held.trophies),
        ]
    )
