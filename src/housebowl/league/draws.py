"""The fixtures that depend on results: the exhibition and the knock-out rounds (L33, L34, D44-D47)."""

import itertools
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from housebowl.league.draft import Draft
from housebowl.league.pairing import in_groups, seeded_groups, with_byes
from housebowl.league.records import Fixture
from housebowl.league.standings import ranking
from housebowl.league.state import League

_USUAL_FINALISTS = 4
_EXHIBITION = "exhibition"


class Draw(NamedTuple):
    teams: tuple[int, ...]  # best first, with those who have no match in it
    fixtures: list[Fixture]


def _name(league: League, draw: str | int) -> str:
    return f"{league.season}:{draw}"


def _drawn(league: League, name: str) -> list[Fixture]:
    return [fixture for fixture in league.fixtures.values() if fixture.draw == name] if name in league.draws else []


def _standing(league: League, up_to: int | None = None) -> list[int]:
    return [row.team for row in ranking(league, up_to) if not row.dropped]


def _outstanding(league: League, up_to: int | None = None) -> bool:
    """Whether a match before the finals, or a league match up to some round, is still to be played."""
    return any(
        fixture.id not in league.results
        and fixture.season == league.season
        and (fixture.stage != "finals" if up_to is None else fixture.stage == "league" and fixture.round <= up_to)
        for fixture in league.fixtures.values()
    )


def _leaders(league: League, ranked: list[int], places: int, purpose: str) -> list[int]:
    """Each division's first team, and wild cards for the other places, in the order of the ranking."""
    firsts = {league.teams[team].division: team for team in reversed(ranked)}.values()
    others = [team for team in ranked if team not in firsts]
    if league.settings.wild_card == "random":
        others = league.shuffled(others, f"wild card for {purpose}")
    chosen = [*(team for team in ranked if team in firsts), *others][:places]
    return [team for team in ranked if team in chosen]


def _exhibition(league: League) -> Draw | None:
    halfway, settings = league.current.rounds // 2, league.settings
    if not halfway or _outstanding(league, halfway):
        return None
    ranked = _standing(league, halfway)
    seats = len(settings.match_rules(settings.showpiece).load().seats)
    leaders = _leaders(league, ranked, seats, _EXHIBITION) if len(ranked) >= seats else []
    others = league.shuffled([team for team in ranked if team not in leaders], _EXHIBITION)
    match = Fixture(0, league.season, halfway, "exhibition", settings.showpiece, tuple(leaders), "Exhibition")
    groups = in_groups(others, len(settings.match_rules(settings.sideshow).load().seats))
    fixtures = [match] * bool(leaders) + [replace(match, variant=settings.sideshow, teams=group) for group in groups]
    return Draw(tuple(leaders + others), fixtures)


def _finalists(league: League) -> list[int] | None:
    """With no play-offs, it is the leader alone."""
    season, places = league.current, league.settings.finals
    if season.kind == "knock-out":
        first = league.draws.get(_name(league, 1))
        return list(first or league.shuffled([team.id for team in league.playing()], "knock-out"))
    if (season.kind == "open" and not season.closed) or _outstanding(league):
        return None
    ranked = _standing(league)
    if places is None:
        places = 0 if season.kind == "round-robin" else _USUAL_FINALISTS
    if season.kind == "brisbane" and places > 1:
        return _leaders(league, ranked, places, "finals")
    return ranked[: max(places, 1)]


def _goes_through(league: League, fixture: Fixture) -> int:
    """Teams that are still level draw lots."""
    result = league.results[fixture.id]
    best = [side for side in result.sides if side.team in (result.winners or fixture.teams)]
    return max(best, key=lambda side: (side.score, league.lot("through", fixture.id, side.team))).team


def _survivors(league: League, number: int) -> list[int] | None:
    """Those who are in at the start of a knock-out round, if that is known yet."""
    if number == 1:
        return _finalists(league)
    last = _name(league, number - 1)
    fixtures = _drawn(league, last)
    if not fixtures or any(fixture.id not in league.results for fixture in fixtures):
        return None
    out = {team for fixture in fixtures for team in fixture.teams} - {_goes_through(league, each) for each in fixtures}
    left = [team for team in league.draws[last] if team not in out]
    return [team for team in left if not league.teams[team].dropped] or left[:1]


def _knock_out(number: int, league: League) -> Draw | None:
    teams, seats = _survivors(league, number) or [], len(league.rules.seats)
    if 1 < len(teams) < seats:
        teams += [team for team in _standing(league) if team not in teams][: seats - len(teams)]
    if len(teams) < seats:
        return None
    season, settings = league.current, league.settings
    _, playing = with_byes(teams, seats)
    if season.kind != "brisbane":
        playing = league.shuffled(playing, f"knock-out round {number}")
    depth = next(depth for depth in itertools.count(1) if len(teams) <= seats**depth)
    title = {1: "Final", 2: "Semi-final", 3: "Quarter-final"}.get(depth, f"Knock-out round {number}")
    special = season.kind != "brisbane" if settings.play_off_rules is None else settings.play_off_rules
    last = max((each.round for each in league.schedule() if each.stage == "league"), default=0)
    match = Fixture(
        0, season.number, last + number, "finals", settings.variant, (), title, play_off=special and depth < 3
    )
    return Draw(tuple(teams), [replace(match, teams=group) for group in seeded_groups(playing, seats)])


def _pairings(fixtures: list[Fixture]) -> set[frozenset[int]]:
    return {frozenset(fixture.teams) for fixture in fixtures}


def _make(draft: Draft, name: str, draw: Draw | None) -> None:
    gone = {fixture.id: None for fixture in _drawn(draft.league, name)}
    draft.add(fixtures=gone, draws={name: draw.teams if draw else None})
    if draw:
        draft.add_fixtures([replace(fixture, draw=name) for fixture in draw.fixtures])


def _revise(draft: Draft, name: str, drawing: Callable[[League], Draw | None]) -> None:
    """A draw is made again if a correction has changed it, unless one of its matches has begun."""
    league = draft.league
    stored, due, was_due = _drawn(league, name), drawing(league), drawing(draft.before)
    pairings = _pairings(due.fixtures if due else [])
    if due and pairings == _pairings(stored) and set(due.teams) == set(league.draws[name]):
        if name in league.notices:
            draft.add(notices={name: None})
    elif due == was_due:
        return
    elif any(fixture.id in league.results or fixture.hosted for fixture in stored):
        instead = "; ".join(map(league.billing, due.fixtures)) if due else "not drawn"
        text = f"{stored[0].title}: the draw stands, as it has been played, but it would now be {instead}."
        draft.add(notices={name: f"{text} Annul its results to have it drawn again."})
    else:
        _make(draft, name, due)


def _keep_drawn(draft: Draft, name: str, drawing: Callable[[League], Draw | None], revising: bool) -> bool:
    """Whether the draw now stands."""
    league = draft.league
    if name in league.notices and not any(each.id in league.results or each.hosted for each in _drawn(league, name)):
        draft.add(notices={name: None})
        _make(draft, name, drawing(league))
    elif name not in league.draws:
        if draw := drawing(league):
            _make(draft, name, draw)
    elif revising or name in league.notices:
        _revise(draft, name, drawing)
    return name in draft.league.draws


def advance(draft: Draft, revising: bool) -> None:
    """Makes each draw that has fallen due, and names the champion. With `revising`, earlier ones may have changed."""
    league = draft.league
    if not league.season:
        return
    if league.current.kind == "brisbane":
        _keep_drawn(draft, _name(league, _EXHIBITION), _exhibition, revising)
    last = 0
    for number in itertools.count(1):
        if _keep_drawn(draft, _name(league, number), partial(_knock_out, number), revising):
            last = number
        elif _name(league, number + 1) not in league.draws:
            break
    if revising or league.champion is None:
        champion = next(iter(_survivors(draft.league, last + 1) or ()), None)
        if champion != league.current.champion:
            draft.add(season=replace(draft.league.current, champion=champion))
