"""Tables, and the best players (L33, D43)."""

import heapq
import itertools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from housebowl.league.records import Fixture, Outcome, Player, Result, Side, Team
from housebowl.league.settings import RANKINGS, Settings
from housebowl.league.state import League

_TIE_BREAKS = ("touchdown-difference", "casualty-difference", "touchdowns")
_USUAL_RANKING = {
    "brisbane": ("points-per-match", *_TIE_BREAKS),
    "knock-out": ("furthest-round", "points", *_TIE_BREAKS),
}
Counted = list[tuple[Fixture, Result]]


@dataclass
class Row:
    """`points` has the bonus, and any that the commissioner has given or taken."""

    team: int
    name: str
    value: int
    dropped: bool
    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0
    casualties: int = 0
    suffered: int = 0
    bonus: int = 0
    points: int = 0

    @property
    def per_match(self) -> Fraction:
        return Fraction(self.points, self.played or 1)


def _against(result: Result, side: Side) -> tuple[int, int]:
    """Touchdowns and casualties. Of several opponents it is the best that counts (M21)."""
    if len(result.sides) == 2:
        other = result.sides[result.sides[0] is side]
        return other.score, other.casualties or 0
    others = [other for other in result.sides if other is not side]
    return max(other.score for other in others), max(other.casualties or 0 for other in others)


def _bonus(settings: Settings, result: Result, side: Side, outcome: Outcome) -> int:
    """A forfeit earns none."""
    if not settings.bonuses or result.source == "forfeit":
        return 0
    conceded, _ = _against(result, side)
    earned: dict[str, Callable[[int], bool]] = {
        "touchdowns": lambda count: side.score >= count,
        "casualties": lambda count: (side.casualties or 0) >= count,
        "conceding": lambda count: conceded <= count and not side.conceded,
        "winning-by": lambda count: outcome == "win" and side.score - conceded >= count,
        "losing-by": lambda count: outcome == "loss" and conceded - side.score <= count and not side.conceded,
    }
    return sum(bonus.points for bonus in settings.bonuses if earned[bonus.when](bonus.count))


def _count(row: Row, settings: Settings, result: Result, side: Side) -> None:
    outcome = result.outcome(side.team)
    conceded, suffered = _against(result, side)
    bonus = _bonus(settings, result, side, outcome)
    row.played += 1
    row.won += outcome == "win"
    row.drawn += outcome == "draw"
    row.lost += outcome == "loss"
    row.scored += side.score
    row.conceded += conceded
    row.casualties += side.casualties or 0
    row.suffered += suffered
    row.bonus += bonus
    row.points += getattr(settings, outcome) + bonus


def _counted(league: League, up_to: int | None = None) -> Counted:
    stage = "finals" if league.current.kind == "knock-out" else "league"
    played = ((league.fixtures[fixture], result) for fixture, result in league.results.items())
    counted = [pair for pair in played if pair[0].season == league.season and pair[0].stage == stage]
    return counted if up_to is None else [pair for pair in counted if pair[0].round <= up_to]


def _blank(teams: Iterable[Team]) -> dict[int, Row]:
    return {team.id: Row(team.id, team.name, team.value, team.dropped) for team in teams}


def _tally(league: League, rows: dict[int, Row], counted: Counted) -> dict[int, Row]:
    for _, result in counted:
        for side in result.sides:
            if side.team in rows:
                _count(rows[side.team], league.settings, result, side)
    return rows


def _win_ratio(row: Row) -> Fraction:
    return Fraction(2 * row.won + row.drawn, 2 * row.played or 1)


_MEASURES: dict[str, Callable[[Row], int | Fraction]] = {
    "points": lambda row: row.points,
    "points-per-match": lambda row: row.per_match,
    "wins": lambda row: row.won,
    "win-ratio": _win_ratio,
    "team-value": lambda row: row.value,
    "win-ratio-by-value": lambda row: _win_ratio(row) * row.value,
    "touchdown-difference": lambda row: row.scored - row.conceded,
    "casualty-difference": lambda row: row.casualties - row.suffered,
    "touchdowns": lambda row: row.scored,
    "casualties": lambda row: row.casualties,
}


def _measure(league: League, name: str, level: list[list[Row]], counted: Counted) -> dict[int, int | Fraction]:
    """Each team's figure. `level` has the groups that nothing has yet told apart."""
    if name == "head-to-head":
        group = {row.team: index for index, rows in enumerate(level) for row in rows}
        among = [pair for pair in counted if len({group.get(team) for team in pair[0].teams}) == 1]
        rows = _tally(league, _blank(league.teams.values()), among)
        return {team: row.points for team, row in rows.items()}
    if name == "furthest-round":
        reached: dict[int, int | Fraction] = dict.fromkeys(league.teams, 0)
        for fixture in league.schedule():
            if fixture.stage == "finals":
                reached |= dict.fromkeys(fixture.teams, fixture.round)
        return reached if league.champion is None else reached | {league.champion.id: max(reached.values()) + 1}
    return {row.team: _MEASURES[name](row) for rows in level for row in rows}


def _split(rows: list[Row], figures: dict[int, int | Fraction]) -> Iterator[list[Row]]:
    ordered = sorted(rows, key=lambda row: figures[row.team], reverse=True)
    return (list(level) for _, level in itertools.groupby(ordered, lambda row: figures[row.team]))


def ranked_by(league: League) -> tuple[str, ...]:
    return league.settings.ranking or _USUAL_RANKING.get(league.current.kind, ("points", *_TIE_BREAKS))


def ranking_words(league: League) -> str:
    return f"Ranked by {'; then '.join(RANKINGS[name].lower() for name in ranked_by(league))}; then by lot."


def ranking(league: League, up_to: int | None = None) -> list[Row]:
    """All divisions together, after some round or all of them. Teams that have dropped out come last."""
    counted = _counted(league, up_to)
    rows = _tally(league, _blank(league.teams.values()), counted)
    for adjustment in league.adjustments:
        rows[adjustment.team].points += adjustment.points * (adjustment.season == league.season)
    drawn = [rows[team] for team in league.shuffled(list(rows), "table")]
    level = [[row for row in drawn if not row.dropped], [row for row in drawn if row.dropped and row.played]]
    for name in ranked_by(league):
        figures = _measure(league, name, level, counted)
        level = [part for rows_level in level for part in _split(rows_level, figures)]
    return [row for rows_level in level for row in rows_level]


def tables(league: League) -> dict[str, list[Row]]:
    divisions: dict[str, list[Row]] = {}
    for row in ranking(league):
        divisions.setdefault(league.teams[row.team].division, []).append(row)
    return dict(sorted(divisions.items()))


def progress(league: League) -> dict[int, list[int]]:
    """Each team's points after each of its matches, without any that the commissioner has given or taken."""
    rows = _blank(league.teams.values())
    points: dict[int, list[int]] = {team: [] for team in rows}
    for _, result in sorted(_counted(league), key=lambda pair: (pair[0].round, pair[0].id)):
        for side in result.sides:
            _count(rows[side.team], league.settings, result, side)
            points[side.team].append(rows[side.team].points)
    return points


def top_players(league: League, by: str = "spp", most: int = 10) -> list[tuple[Team, Player]]:
    """Over their whole careers, those who have left included. `by` is `spp`, or a deed such as `touchdown`."""

    def figure(pair: tuple[Team, Player]) -> tuple[int, int]:
        player = pair[1]
        return player.spp if by == "spp" else player.deeds.get(by, 0), player.spp

    everyone = ((team, player) for team in league.teams.values() for player in team.players + team.former)
    return [pair for pair in heapq.nlargest(most, everyone, key=figure) if figure(pair)[0]]
