"""The commissioner's pages: the season, the bots, what no longer fits, and the settings."""

from fastapi import APIRouter, Response

from housebowl.web.leagues.entrants import bot_entrants
from housebowl.web.leagues.errands import Errands, bots_fixtures
from housebowl.web.leagues.serving import Context, Leaf, page
from housebowl.web.leagues.settings_form import settings_context, typed_settings
from housebowl.web.leagues.visits import Visit

_MISFITS = 50


def _errands(visit: Visit) -> Errands:
    visit.require(visit.is_commissioner, "the commissioner")
    errands: Errands = visit.request.app.state.errands
    return errands


def _office(visit: Visit) -> Context:
    errands, league = _errands(visit), visit.league
    return {
        "leaf": Leaf(league.misfits, visit.asked("page"), _MISFITS),
        "unplayed": len(league.unplayed()),
        "for_bots": len(bots_fixtures(league)),
        "bots_playing": errands.is_playing(visit.desk()),
        "bots_fault": errands.faults.get(visit.desk().token, ""),
    }


def start(visit: Visit) -> Response:
    return visit.done(visit.once().start(), "/fixtures")


def close(visit: Visit) -> Response:
    return visit.done(visit.once().close(), "/fixtures")


def dismiss(visit: Visit) -> Response:
    return visit.done(visit.once().dismiss_misfits())


def add_bots(visit: Visit) -> Response:
    visit.require(visit.is_commissioner, "the commissioner")
    league, count = visit.league, visit.form.needed("bots", "the number of bot teams")
    for place, entrant in enumerate(bot_entrants(league.rules, count, {team.roster for team in league.playing()})):
        visit.desk().once(f"{visit.key}.{place}").join(entrant)
    return visit.done(None, "/teams")


def play_bots(visit: Visit) -> Response:
    _errands(visit).play(visit.request, visit.desk())
    return visit.done(None)


def stop_bots(visit: Visit) -> Response:
    _errands(visit).stop(visit.desk())
    return visit.done(None)


def _settings(visit: Visit) -> Context:
    visit.require(visit.is_commissioner, "the commissioner")
    return settings_context(visit.league.settings)


def amend(visit: Visit) -> Response:
    visit.require(visit.is_commissioner, "the commissioner")
    return visit.done(visit.once().amend(typed_settings(visit.form), visit.form.text("reason")), "/office")


router = APIRouter()
page(router, "/office", "office.html", _office, start, close, dismiss, add_bots, play_bots, stop_bots)
page(router, "/settings", "settings.html", _settings, amend)
