"""The files that a league hands out."""

import re
from urllib.parse import quote

from fastapi import APIRouter, Response

from housebowl.league import League
from housebowl.league.exchange import naf_report, roster_csv, tables_csv
from housebowl.web.leagues.serving import Context, draw, page, route
from housebowl.web.leagues.visits import Visit

_TYPES = {"json": "application/json", "csv": "text/csv", "xml": "application/xml", "log": "text/plain"}
_LONGEST_NAME = 80


def download(words: str, suffix: str, text: str) -> Response:
    name = "-".join(re.findall(r"[^\W_]+", words.lower()))[:_LONGEST_NAME] or "league"
    disposition = f"attachment; filename*=UTF-8''{quote(name)}.{suffix}"
    return Response(text, headers={"Content-Disposition": disposition}, media_type=_TYPES[suffix])


def _whole_league(visit: Visit) -> Response:
    return download(visit.league.name, "json", visit.desk().export())


def _tables(visit: Visit) -> Response:
    return download(f"{visit.league.name} table", "csv", tables_csv(visit.league))


def _roster(visit: Visit) -> Response:
    return download(visit.team.name, "csv", roster_csv(visit.league, visit.team.id))


def _coaches(league: League) -> dict[str, int]:
    """Each person, with one of his teams."""
    return {team.coach or team.name: team.id for team in league.teams.values() if not team.bot}


def _reporting(visit: Visit) -> Context:
    visit.require(visit.is_commissioner, "the commissioner")
    return {"coaches": _coaches(visit.league)}


def report(visit: Visit) -> Response:
    """What the report leaves out is shown first."""
    context, league, form = _reporting(visit), visit.league, visit.form
    typed = {
        coach: form.number(f"naf-{team}", f"the NAF number of {coach}") for coach, team in _coaches(league).items()
    }
    made = naf_report(league, form.text("organiser"), {coach: number for coach, number in typed.items() if number})
    if made.notes and not form.ticked("accepted"):
        return draw(visit, "naf.html", {**context, "notes": made.notes})
    return download(f"{league.name} naf", "xml", made.xml)


router = APIRouter()
route(router, "/league.json", _whole_league)
route(router, "/table.csv", _tables)
route(router, "/teams/{team}/roster.csv", _roster)
page(router, "/naf", "naf.html", _reporting, report)
