"""How long a league takes to read and write when it is large: python tests/league_load.py [TEAMS [RESULTS]]"""

import random
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from housebowl import league as api
from housebowl.league.journal import ENTRY
from housebowl.rosters.book import rosters
from housebowl.storage import Database
from housebowl.storage import leagues as rows

REAL_TEAMS = 10


def any_result(rng, league, fixture):
    sides = []
    for team in fixture.teams:
        scorer, blocker, victim = rng.sample([each.number for each in api.lineup(league, team, fixture.id)], 3)
        score, injury = rng.randint(0, 3), rng.choice(["badly-hurt"] * 3 + ["miss-next-game", "niggling", "dead"])
        lines = (
            api.Line(scorer, {"touchdown": score}),
            api.Line(blocker, {"casualty": 1}),
            api.Line(victim, {}, (injury,)),
        )
        sides.append(api.Side(team, score, lines=lines))
    return api.Result(tuple(sides))


def timed(action, *arguments):
    started = time.process_time()
    action(*arguments)
    return (time.process_time() - started) * 1000


def shifted(entry, teams, fixtures):
    """The same facts about other teams and fixtures."""

    def moved(ids):
        return tuple(team + teams for team in ids)

    def result(old):
        sides = tuple(replace(side, team=side.team + teams) for side in old.sides)
        return replace(old, sides=sides, winners=moved(old.winners))

    return replace(
        entry,
        members=tuple(replace(each, id=each.id + teams, name=f"{each.name} {teams}") for each in entry.members),
        chapters=tuple(
            replace(each, team=each.team + teams, fixture=each.fixture and each.fixture + fixtures)
            for each in entry.chapters
        ),
        fixtures={
            at + fixtures: replace(each, id=at + fixtures, teams=moved(each.teams))
            for at, each in entry.fixtures.items()
        },
        results={at + fixtures: result(each) for at, each in entry.results.items()},
    )


def large_league(database, rng, teams, results):
    """A few teams really play, and the rest are copies of them, which is much quicker."""
    rounds = 2 * results // teams
    settings = api.Settings(rounds=rounds + 1)
    entrants = [api.entrant(settings.rules, name, bot="random") for name in list(rosters(settings.rules))[:REAL_TEAMS]]
    desk = api.Leagues(database).create("Load", settings, entrants, seed=1, start=True)
    for fixture in desk.league.schedule()[: rounds * REAL_TEAMS // 2]:
        desk.record(fixture.id, any_result(rng, desk.league, fixture))
    league = desk.league
    copies = (
        shifted(entry, copy * REAL_TEAMS, copy * len(league.fixtures))
        for copy in range(1, teams // REAL_TEAMS)
        for entry in league.entries
    )
    added = [
        rows.EntryRow(
            number, None, ENTRY.dump_json(replace(entry, number=number), exclude_defaults=True).decode(), None
        )
        for number, entry in enumerate(copies, len(league.entries) + 1)
    ]
    with database.writing() as connection:
        rows.add_entries(connection, rows.all_leagues(connection)[0].id, added)
    return desk.token


def main(teams=100, results=2000):
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        database = Database(Path(folder))
        token = large_league(database, rng, teams, results)
        # The second stands for a server that learns of each entry from the database.
        desk, server = (api.Leagues(database).open(token) for _ in range(2))
        first = timed(lambda: server.league)
        league = desk.league
        print(f"{len(league.teams)} teams and {len(league.results)} results, in milliseconds of processor time")
        print(f"{first:8.1f}  the first read of a new process")
        fixtures = league.schedule()
        writes = [timed(desk.record, each.id, any_result(rng, desk.league, each)) for each in league.unplayed()[:5]]
        print(f"{statistics.median(writes):8.1f}  entering a result, with two bots' post-matches")
        pages = {
            "tables, chart and misfits": lambda league: (api.tables(league), api.progress(league), league.misfits),
            "everything in league show": api.summary,
            "top players": api.top_players,
            "a team and its market": lambda league: (api.team_summary(league, 1), api.offers(league, 1)),
        }
        for name, page in pages.items():
            times = []
            for _ in range(5):
                desk.override(1, api.Override(1000), "load")
                times.append(timed(lambda page=page: page(server.league)))
            print(f"{statistics.median(times):8.1f}  {name}, just after an entry")
        wrong = any_result(rng, desk.league, fixtures[0])
        print(f"{timed(desk.correct, fixtures[0].id, wrong, 'load'):8.1f}  correcting the first result")
        print(f"{timed(lambda: api.tables(server.league)):8.1f}  tables, just after that")
        database.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
