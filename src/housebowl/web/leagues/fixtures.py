"""Fixtures: the list, each one's page or match report, and the three ways to a result."""

from fastapi import APIRouter, Response

from housebowl.core.names import title
from housebowl.league import Fixture, League, LeagueError, NotFoundError, Team, question
from housebowl.web.leagues.downloads import download
from housebowl.web.leagues.refereeing import enter_log
from housebowl.web.leagues.result_form import injury_words, result_context, typed_result
from housebowl.web.leagues.serving import Context, Leaf, page, route
from housebowl.web.leagues.visits import Visit, go_to

_FIXTURES = 60


def _page_of(fixture: Fixture) -> str:
    return f"/fixtures/{fixture.id}"


def _others(league: League) -> dict[int, str]:
    return {team.id: team.name for team in sorted(league.playing(), key=lambda team: team.name.casefold())}


def _list(visit: Visit) -> Context:
    league = visit.league
    season, team = visit.asked("season") or league.season, visit.asked("team")
    fixtures = sorted(
        (each for each in league.fixtures.values() if each.season == season and (not team or team in each.teams)),
        key=lambda each: (each.round, each.stage != "league", each.id),
    )
    due = next((place for place, each in enumerate(fixtures) if each.id not in league.results), len(fixtures))
    return {
        "leaf": Leaf(fixtures, visit.asked("page") or due // _FIXTURES + 1, _FIXTURES),
        "season": season,
        "only": team,
        "teams": _others(league),
        "may_arrange": visit.is_open and (visit.is_commissioner or visit.own),
    }


def arrange(visit: Visit) -> Response:
    teams = [visit.form.needed(f"team-{seat}", "a team") for seat in range(len(visit.league.rules.seats))]
    if visit.form.ticked("challenge"):
        entry = visit.once(teams[0]).challenge(teams[0], teams[1])
    else:
        entry = visit.once(*teams).arrange(teams)
    return visit.done(entry, f"/fixtures/{max(entry.fixtures)}")


def _names(league: League, team: Team, fixture: Fixture) -> dict[int, str]:
    """Whom each number meant on the day."""
    chapter = league.chapter_of(team.id, fixture.id)
    players = league.before(team.id, chapter.index).players + chapter.players if chapter else ()
    known = {player.id: player for player in players}
    cast = chapter.cast if chapter else {}
    return {number: known[who].name or title(known[who].position) for number, who in cast.items() if who in known}


def _fixture(visit: Visit) -> Context:
    league, fixture = visit.league, visit.fixture
    teams, result = [league.teams[team] for team in fixture.teams], league.results.get(fixture.id)
    return {
        "fixture": fixture,
        "result": result,
        "teams": teams,
        "names": {team.id: _names(league, team, fixture) for team in teams} if result else {},
        "waiting": [team for team in teams if not team.dropped and question(league, team.id)],
        "match": visit.desk(fixture.teams).match_link(fixture.id),
        "seats": {team: visit.own[team].match_link(fixture.id) for team in fixture.teams if team in visit.own},
        "others": _others(league) if fixture.challenger and not result else {},
        "injury_words": injury_words,
    }


def host(visit: Visit) -> Response:
    fixture = visit.fixture
    visit.once(*fixture.teams).host(fixture.id, visit.form.number("clock", "the turn clock"))
    seats = [team for team in fixture.teams if team in visit.own]
    if len(seats) == 1:
        return go_to(f"/m/{visit.own[seats[0]].match_link(fixture.id)}")
    return visit.done(None)


def upload(visit: Visit) -> Response:
    fixture, text = visit.fixture, visit.form.upload("log")
    visit.require(visit.may_coach(*fixture.teams), "the match's coaches and the commissioner")
    if not text.strip():
        raise LeagueError("there is no log; choose its file, or paste its text")
    number = enter_log(visit.request, visit.desk(fixture.teams), visit.key, fixture.id, text)
    return visit.done(visit.desk().league.entries[number - 1])


def refuse(visit: Visit) -> Response:
    team = visit.form.needed("team", "the team")
    return visit.done(visit.once(team).refuse(visit.fixture.id, team))


def substitute(visit: Visit) -> Response:
    team = visit.form.needed("team", "the substitute")
    return visit.done(visit.once(visit.fixture.challenged or 0).substitute(visit.fixture.id, team))


def forfeit(visit: Visit) -> Response:
    losers = visit.form.numbers("losers", "a team")
    return visit.done(visit.once().forfeit(visit.fixture.id, losers, visit.form.text("reason")))


def annul(visit: Visit) -> Response:
    fixture = visit.fixture
    entry = visit.once().annul(fixture.id, visit.form.text("reason"))
    return visit.done(entry, None if fixture.id in visit.desk().league.fixtures else "/fixtures")


def _typing(visit: Visit) -> Context:
    fixture = visit.fixture
    visit.require(visit.may_coach(*fixture.teams), "the match's coaches and the commissioner")
    return result_context(visit.league, fixture)


def record(visit: Visit) -> Response:
    fixture = visit.fixture
    entry = visit.once(*fixture.teams).record(fixture.id, typed_result(visit.league, fixture, visit.form))
    return visit.done(entry, _page_of(fixture))


def correct(visit: Visit) -> Response:
    fixture = visit.fixture
    result = typed_result(visit.league, fixture, visit.form)
    return visit.done(visit.once().correct(fixture.id, result, visit.form.text("reason")), _page_of(fixture))


def _log(visit: Visit) -> Response:
    if (text := visit.desk().log(visit.fixture.id)) is None:
        raise NotFoundError("that match has no log")
    return download(visit.league.billing(visit.fixture), "log", text)


def _opening(visit: Visit) -> Response:
    fixture = visit.fixture
    return download(visit.league.billing(fixture), "log", visit.desk(fixture.teams).opening(fixture.id))


router = APIRouter()
page(router, "/fixtures", "fixtures.html", _list, arrange)
page(router, "/fixtures/{fixture}", "fixture.html", _fixture, host, upload, refuse, substitute, forfeit, annul)
page(router, "/fixtures/{fixture}/result", "result.html", _typing, record, correct)
page(router, "/fixtures/{fixture}/replay", "replay.html", lambda visit: {"fixture": visit.fixture})
route(router, "/fixtures/{fixture}/log", _log)
route(router, "/fixtures/{fixture}/opening", _opening)
