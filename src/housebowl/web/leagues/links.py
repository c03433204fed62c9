"""The page of a league's links: those that a browser may hand out, and renewing one that has leaked."""

from fastapi import APIRouter, Response

from housebowl.web.leagues import keyring
from housebowl.web.leagues.serving import Context, Leaf, page
from housebowl.web.leagues.visits import Visit, go_to

_COACHES = 50


def _links(visit: Visit) -> Context:
    links = visit.desks[-1].links()
    coaches = [(team, token) for team, token in links.coaches.items() if not visit.league.teams[team].bot]
    invitation = links.invitation or (visit.inviting().token if visit.is_invited else None)
    return {
        "commissioner": links.commissioner,
        "invitation": invitation,
        "leaf": Leaf(coaches if visit.is_commissioner else [], visit.asked("page"), _COACHES),
    }


def renew(visit: Visit) -> Response:
    visit.once().renew_link(visit.form.needed("team", "the team"))
    return visit.done(visit.desk().league.entries[-1])


def renew_own(visit: Visit) -> Response:
    """This browser is given the new link, and that of any team which it coaches."""
    everyone = visit.form.ticked("everyone")
    desk = keyring.hand_out(visit.request, visit.key, lambda: visit.desk().renew_own_link(and_the_rest=everyone))
    coaches = desk.links().coaches
    own = [keyring.leagues_of(visit.request).open(coaches[team]) for team in visit.own if team in coaches]
    response = visit.done(desk.league.entries[-1])
    keyring.keep(visit.request, response, [desk, *own])
    return response


def forget(visit: Visit) -> Response:
    response = go_to(keyring.HOME)
    keyring.forget(response, visit.code)
    return response


router = APIRouter()
page(router, "/links", "links.html", _links, renew, renew_own, forget)
