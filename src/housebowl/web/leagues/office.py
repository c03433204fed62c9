"""The commissioner's pages: the season, the bots, what no longer fits, and the settings."""

import threading

from fastapi import APIRouter, Response

from housebowl.web.leagues.bot_matches import Run, between_bots
from housebowl.web.leagues.entrants import bot_entrants
from housebowl.web.leagues.serving import Context, Leaf, page
from housebowl.web.leagues.settings_form import settings_context, typed_settings
from housebowl.web.leagues.visits import Visit

_MISFITS = 50
_STARTING = threading.Lock()  # so that a second submit leaves one run


def _runs(visit: Visit) -> dict[str, Run]:
    """Each league's latest, by its code."""
    visit.require(visit.is_commissioner, "the commissioner")
    runs: dict[str, Run] = visit.request.app.state.bot_runs
    return runs


def _office(visit: Visit) -> Context:
    league = visit.league
    return {
        "run": _runs(visit).get(visit.code),
        "leaf": Leaf(league.misfits, visit.asked("page"), _MISFITS),
        "unplayed": len(league.unplayed()),
        "due": list(between_bots(league, ahead=False)),
        "all_due": list(between_bots(league, ahead=True)),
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


def stop_bots(visit: Visit) -> Response:
    if run := _runs(visit).pop(visit.code, None):
        run.stop()
    return visit.done(None)


def play_bots(visit: Visit) -> Response:
    with _STARTING:
        stop_bots(visit)
        _runs(visit)[visit.code] = Run(visit.desk(), visit.form.ticked("ahead"))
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
