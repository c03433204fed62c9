"""CPU time of each page and action of a large league: python tests/league_load.py

Ten teams play 200 matches, and copies of them make leagues of 100 and of 1,000 teams.
"""

import random
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from fastapi.testclient import TestClient
from league_browsing import Visitor

from housebowl import league as api
from housebowl.league.journal import COACH, ENTRY
from housebowl.rosters.book import rosters
from housebowl.storage import leagues as rows
from housebowl.web.app import create_app

TEAMS, RESULTS, TRIES = 10, 200, 5
PAGES = """/ /fixtures /fixtures?team=1 /fixtures/1 /fixtures/1/result /fixtures/201 /fixtures/201/result /teams
/teams/1 /teams/1/post-match /teams/1/replace /players /history /history?reasons=1 /links /office /settings /naf
/table.csv /teams/1/roster.csv /leagues"""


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


def played(leagues):
    rng, settings = random.Random(1), api.Settings(rounds=2 * RESULTS // TEAMS + 1)
    entrants = [api.entrant(settings.rules, name, bot="random") for name in list(rosters(settings.rules))[:TEAMS]]
    desk = leagues.create("Model", settings, entrants, seed=1, start=True)
    for fixture in desk.league.schedule()[:RESULTS]:
        desk.record(fixture.id, any_result(rng, desk.league, fixture))
    return desk.league


def copied(entry, copy, fixtures):
    """The same entry, about other teams and fixtures. People coach them, since only people have links to list."""
    shift, later = copy * TEAMS, copy * fixtures

    def teams(ids):
        return tuple(team + shift for team in ids)

    def result(old):
        sides = tuple(replace(side, team=side.team + shift) for side in old.sides)
        return replace(old, sides=sides, winners=teams(old.winners))

    return replace(
        entry,
        members=tuple(replace(m, id=m.id + shift, name=f"{m.name} {copy}", coach="", bot="") for m in entry.members),
        chapters=tuple(
            replace(c, team=c.team + shift, fixture=c.fixture and c.fixture + later) for c in entry.chapters
        ),
        fixtures={f.id + later: replace(f, id=f.id + later, teams=teams(f.teams)) for f in entry.fixtures.values()},
        results={fixture + later: result(each) for fixture, each in entry.results.items()},
    )


def multiplied(database, model, copies):
    """Gives the commissioner's token, and a coach's."""
    entries = (copied(entry, copy, len(model.fixtures)) for entry in model.entries for copy in range(copies))
    bodies = (ENTRY.dump_json(replace(each, number=at), exclude_defaults=True) for at, each in enumerate(entries, 1))
    with database.writing() as connection:
        league = rows.add_league(connection, f"{copies} copies", model.seed).id
        kept = [rows.EntryRow(at, None, body.decode(), None) for at, body in enumerate(bodies, 1)]
        rows.add_entries(connection, league, kept)
        links = [rows.add_link(connection, league, role) for role in ("commissioner", "invited", "reader")]
        coaches = [rows.add_link(connection, league, COACH, team + 1) for team in range(copies * TEAMS)]
    return links[0].token, coaches[0].token


def timed(action, *arguments):
    started = time.process_time()
    action(*arguments)
    return (time.process_time() - started) * 1000


def measured(client, tokens):
    """Each page is asked for just after an entry, by a commissioner who also coaches."""
    visitor, rng = Visitor(client), random.Random(2)
    desk = client.app.state.leagues.open(tokens[0])

    def visit(path):
        assert visitor.get(path.rstrip("/")).status == 200, path

    def page_cost(path):
        desk.override(1, api.Override(1000), "load")
        return timed(visit, path)

    def result_cost(action, fixtures, *reason):
        return statistics.median(
            timed(action, each.id, any_result(rng, desk.league, each), *reason) for each in fixtures
        )

    costs = {"the first read of a new process": timed(lambda: desk.league)}
    for token in tokens:
        visit(f"/leagues/key/{token}")
    costs |= {path: statistics.median(map(page_cost, [path] * TRIES)) for path in PAGES.split()}
    costs["entering a result"] = result_cost(desk.record, desk.league.unplayed()[:TRIES])
    costs["correcting a first-round result"] = result_cost(desk.correct, desk.league.schedule()[:TRIES], "load")
    return costs


def main():
    with tempfile.TemporaryDirectory() as folder, TestClient(create_app(Path(folder), hosts=["testserver"])) as client:
        model = played(client.app.state.leagues)
        small, large = (measured(client, multiplied(client.app.state.database, model, copies)) for copies in (10, 100))
    print(f"{'milliseconds of CPU':34}{'100 teams':>12}{'1,000 teams':>14}")
    for page in small:
        print(f"{page:34}{small[page]:12.0f}{large[page]:14.0f}")


if __name__ == "__main__":
    main()
