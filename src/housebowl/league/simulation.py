"""Bots play what is left of a season. Each match is entered as it ends, so stopping loses only the one in play."""

import itertools
from collections.abc import Iterator

from housebowl.bots.playing import make_bots, play_bots, seat_names
from housebowl.league.challenges import matches_of, too_often
from housebowl.league.desk import Desk
from housebowl.league.errors import LeagueError
from housebowl.league.hosting import refuse_unready
from housebowl.league.matches import opening
from housebowl.league.records import Fixture
from housebowl.league.state import League
from housebowl.match.match import Match


def _due_to_meet(league: League) -> tuple[int, ...] | None:
    """In an open season: a team that has played least, with those whom it has met least."""
    matches, seats = matches_of(league), len(league.rules.seats)
    short = [team.id for team in league.playing() if len(matches[team.id]) < league.current.rounds]
    if len(short) < seats:
        return None
    first, *others = sorted(
        league.shuffled(short, f"match {len(league.fixtures)}"), key=lambda team: len(matches[team])
    )
    others.sort(key=lambda team: (len(matches[team]), sum(team in each.teams for each in matches[first])))
    groups = ((first, *group) for group in itertools.combinations(others, seats - 1))
    return next((group for group in groups if len(league.playing()) == seats or not too_often(matches, group)), None)


def _next_fixture(desk: Desk) -> Fixture | None:
    while (league := desk.league).champion is None:
        if fixtures := league.unplayed():
            return fixtures[0]
        if not league.season:
            desk.start()
        elif league.current.kind != "open" or league.current.closed:
            break
        elif teams := _due_to_meet(league):
            desk.arrange(teams)
        else:
            desk.close()
    return None


def simulate(desk: Desk, bot: str = "steady") -> Iterator[Fixture]:
    """Gives each fixture once it is played. The bot stands in for every coach, in the post-match too."""
    while fixture := _next_fixture(desk):
        if fixture.hosted:
            raise LeagueError(f"{desk.league.billing(fixture)} is being played in the app; finish it, or annul it")
        for team in fixture.teams:
            desk.leave_to_bot(team)
        league = desk.league
        refuse_unready(league, fixture)
        seed = league.lot("match", fixture.id)
        match = Match.from_log(opening(league, fixture, seed))
        play_bots(match, make_bots(seat_names(match, [bot]), seed))
        desk.record_match(fixture.id, match)
        for team in fixture.teams:
            desk.leave_to_bot(team)
        yield fixture
