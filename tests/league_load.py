"""How long a league takes to read and write when it is large: python tests/league_load.py [TEAMS [RESULTS]]"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from housebowl import league as api
from housebowl.rosters.book import rosters
from housebowl.storage import Database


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
    started = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - started) * 1000


def main(teams=100, results=2000):
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        database = Database(Path(folder))
        settings = api.Settings(rounds=2 * results // teams + 1)
        names = list(rosters(settings.rules))
        entrants = [api.entrant(settings.rules, names[team % len(names)], bot="random") for team in range(teams)]
        desk = api.Leagues(database).create("Load", settings, entrants, seed=1, start=True)
        fixtures = desk.league.schedule()
        writes = [timed(desk.record, each.id, any_result(rng, desk.league, each)) for each in fixtures[:results]]
        print(f"{teams} teams, {results} results, {sum(map(len, desk.league.pages.values()))} chapters; milliseconds")
        print(f"{statistics.median(writes[-50:]):8.1f}  entering a result, with two bots' post-matches")

        # A second reader stands for a server that learns of each entry from the database.
        server = api.Leagues(database).open(desk.token)
        print(f"{timed(lambda: server.league):8.1f}  the first read of a new process")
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
