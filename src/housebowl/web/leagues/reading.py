"""The pages that anyone with the league's link may read: tables, top players and history."""

from datetime import UTC, datetime

from fastapi import APIRouter

from housebowl.league import progress, question, ranked_by, ranking_words, tables, top_players
from housebowl.league.sheets import called
from housebowl.web.leagues.chart import chart_of
from housebowl.web.leagues.serving import Context, Leaf, page
from housebowl.web.leagues.visits import Visit

_ROWS = 100
_ENTRIES = 50
_PLAYERS = 25
_LEADERS = 5
_GLIMPSE = 6


def _overview(visit: Visit) -> Context:
    league = visit.league
    points, schedule = progress(league), league.schedule()
    divisions = []
    for name, rows in tables(league).items():
        leaf = Leaf(rows, visit.asked("page"), _ROWS)
        divisions.append((name, leaf, chart_of([row.team for row in leaf.rows], points, visit.own)))
    due = [fixture for fixture in schedule if fixture.id not in league.results]
    duties = [
        (league.teams[team], question(league, team), next((each for each in due if team in each.teams), None))
        for team in visit.own
        if not league.teams[team].dropped
    ]
    return {
        "divisions": divisions,
        "averaged": "points-per-match" in ranked_by(league),
        "ranking": ranking_words(league),
        "duties": duties,
        "coming": due[:_GLIMPSE],
        "latest": [fixture for fixture in schedule if fixture.id in league.results][: -_GLIMPSE - 1 : -1],
        "misfits": league.misfits if visit.is_commissioner else [],
    }


def _players(visit: Visit) -> Context:
    league = visit.league
    deeds = list(league.rules.values.star_player_points)
    leaders = {deed: top_players(league, deed, _LEADERS) for deed in deeds}
    return {"deeds": deeds, "best": top_players(league, "spp", _PLAYERS), "leaders": leaders, "called": called}


def _history(visit: Visit) -> Context:
    entries, only_changes = visit.league.entries[::-1], bool(visit.asked("reasons"))
    if only_changes:
        entries = [entry for entry in entries if entry.reason or entry.misfits]
    leaf = Leaf(entries, visit.asked("page"), _ENTRIES)
    times = {entry.number: datetime.fromtimestamp(entry.at, UTC) for entry in leaf.rows}
    return {"leaf": leaf, "times": times, "only_changes": only_changes}


router = APIRouter()
page(router, "", "overview.html", _overview)
page(router, "/players", "players.html", _players)
page(router, "/history", "history.html", _history)
