"""A team: how it joins, its roster and story, its post-match, and what the commissioner may do to it."""

import hashlib
from functools import partial

from fastapi import APIRouter, Response

from housebowl.core.sheets import money
from housebowl.league import LeagueError, Override, Player, offers, player_title, question
from housebowl.league.sheets import called, listed_position
from housebowl.rosters.book import find_roster
from housebowl.web.leagues import keyring
from housebowl.web.leagues.entrants import entrant_context, typed_entrant
from housebowl.web.leagues.serving import Context, Leaf, draw, page
from housebowl.web.leagues.visits import Visit, go_to
from housebowl.web.pages.shop import skill_card

_TEAMS = 100
_CHAPTERS = 30
_RECENT = 30
_MOST_DICE = 8


def _list(visit: Visit) -> Context:
    teams = sorted(visit.league.teams.values(), key=lambda team: (team.dropped, team.name.casefold()))
    return {"leaf": Leaf(teams, visit.asked("page"), _TEAMS)}


def _joining(visit: Visit) -> Context:
    if "team" in visit.request.path_params:
        visit.require(visit.is_commissioner, "the commissioner")
        return {**entrant_context(visit.league.rules), "replaced": visit.team}
    visit.inviting()
    return {**entrant_context(visit.league.rules), "replaced": None}


def enter(visit: Visit) -> Response:
    """A file that has notes is shown first, with what is guessed or lost."""
    context, form = _joining(visit), visit.form
    entrant, losses = typed_entrant(visit.league.rules, form)
    digest = hashlib.sha256(repr(losses).encode()).hexdigest()
    if losses and form.text("accepted") != digest:
        return draw(visit, "join.html", {**context, "losses": losses, "digest": digest, "entrant": entrant})
    if context["replaced"]:
        desk = visit.once().replace(visit.team.id, entrant, form.text("reason"))
    else:
        desk = visit.inviting().once(visit.key).join(entrant)
    if entrant.bot or (visit.is_commissioner and not form.ticked("mine")):
        return visit.done(desk.league.entries[-1], f"/teams/{desk.team}")
    response = go_to(f"{visit.home}/links?new=1")
    keyring.keep(visit.request, response, [desk])
    return response


def _roster(visit: Visit) -> Context:
    league, team = visit.league, visit.team
    rules = league.rules
    story = [
        (chapter, after)
        for chapter, after in reversed(league.pages[team.id])
        if chapter.notes or chapter.ledger or chapter.misfits or chapter.fixture
    ]
    return {
        "team": team,
        "leaf": Leaf(story, visit.asked("page"), _CHAPTERS),
        "asking": not team.dropped and question(league, team.id),
        "deeds": list(rules.values.star_player_points),
        "players": {player.id: called(player) for player in team.players},
        "skills": dict(sorted((name, skill.title) for name, skill in rules.skills.items())),
        "skill_card": partial(skill_card, rules),
        "rank_of": partial(player_title, rules),
        "position_of": partial(listed_position, find_roster(rules, team.roster)),
    }


def rename(visit: Visit) -> Response:
    """An empty box leaves the name or the number as it is."""
    team, form = visit.team, visit.form
    old = next((player.name for player in team.players if player.id == form.text("player")), "")
    number = form.number("number", "the number")
    return visit.done(visit.once(team.id).rename(team.id, form.text("player"), form.text("name") or old, number))


def override(visit: Visit) -> Response:
    form = visit.form
    order = Override(
        gold=form.gold("gold", "the gold") or 0,
        player=form.text("player"),
        spp=form.number("spp", "the SPP") or 0,
        add_skill=form.text("add_skill"),
        drop_skill=form.text("drop_skill"),
        absent={"yes": True, "no": False}.get(form.text("absent")),
    )
    return visit.done(visit.once().override(visit.team.id, order, form.text("reason")))


def adjust(visit: Visit) -> Response:
    points = visit.form.needed("points", "the number of points")
    return visit.done(visit.once().adjust_points(visit.team.id, points, visit.form.text("reason")))


def trophy(visit: Visit) -> Response:
    return visit.done(visit.once().award_trophy(visit.form.text("name"), visit.team.id))


def drop(visit: Visit) -> Response:
    return visit.done(visit.once().drop(visit.team.id, visit.form.text("reason")))


def _record(player: Player) -> str:
    marks = [f"{player.niggling} niggling"] * bool(player.niggling) + ["misses a match"] * player.absent
    return ", ".join([f"{player.spp} SPP", f"worth {money(player.value)}", *marks])


def _post_match(visit: Visit) -> Context:
    league, team = visit.league, visit.team
    visit.require(visit.may_coach(team.id), "the team's coach and the commissioner")
    asked, recent = question(league, team.id), league.chapters(team.id)[-_RECENT:]
    since = max((place for place, chapter in enumerate(recent) if chapter.kind == "match"), default=0)
    stalls: dict[str, list[object]] = {}
    for offer in offers(league, team.id):
        stalls.setdefault(offer.kind, []).append(offer)
    return {
        "team": team,
        "asked": asked,
        "player": next((player for player in team.players if asked and player.id == asked.player), None),
        "recent": recent[since:],
        "stalls": stalls,
        "records": {player.id: _record(player) for player in team.players},
        "skill_card": partial(skill_card, league.rules),
        "position_of": partial(listed_position, find_roster(league.rules, team.roster)),
    }


def answer(visit: Visit) -> Response:
    team, form = visit.team.id, visit.form
    option = form.text("option") or " ".join(form.text(f"die-{place}") for place in range(_MOST_DICE)).strip()
    if not option:
        raise LeagueError("there is no answer; choose one")
    return visit.done(visit.once(team).answer(team, form.text("question"), option))


def trade(visit: Visit) -> Response:
    team = visit.team.id
    return visit.done(visit.once(team).trade(team, visit.form.text("option"), visit.form.text("name")))


def leave_to_bot(visit: Visit) -> Response:
    return visit.done(visit.once(visit.team.id).leave_to_bot(visit.team.id))


router = APIRouter()
page(router, "/teams", "teams.html", _list)
page(router, "/join", "join.html", _joining, enter)
page(router, "/teams/{team}", "team.html", _roster, rename, override, adjust, trophy, drop)
page(router, "/teams/{team}/replace", "join.html", _joining, enter)
page(router, "/teams/{team}/post-match", "post-match.html", _post_match, answer, trade, leave_to_bot)
