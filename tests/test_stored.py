"""Every release opens what the earlier ones stored. Add to tests/stored/, and never change a sample there."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from serving import Link

from housebowl import Match
from housebowl.league import Leagues
from housebowl.league.standings import ranking
from housebowl.match.replay import replay
from housebowl.match.verifying import verify
from housebowl.storage import Database
from housebowl.storage.database import FILE
from housebowl.teams.files import find_team
from housebowl.variants import plugins
from housebowl.variants.loader import load
from housebowl.web.app import create_app

STORED = Path(__file__).parent / "stored"


def text(name):
    return (STORED / name).read_text(encoding="utf-8")


def replayed(name):
    result = replay(text(name), strict=True)
    assert result.faults == []
    return result.match


@pytest.fixture
def data(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as connection:
        connection.executescript(text("database.sql"))
    return tmp_path


def test_a_whole_log_with_its_variant_file_and_teams():
    match = replayed("seeded.log")
    view = match.view()
    assert (match.over, view["variant"], view["teams"]["red"]["turns"]) == (True, "variant.toml", 2)
    assert (view["teams"]["red"]["name"], view["players"]["red.14"]["name"]) == ("Sea Wolves", "Björn")


def test_a_posed_log():
    match = replayed("posed.log")
    view = match.view()
    assert (view["ball"], view["weather"]) == ({"at": "G5", "held_by": "red.1"}, "wind")
    assert [view["players"][player]["state"] for player in ("red.2", "blue.2")] == ["ko", "prone"]
    assert all(tag in match.log() for tag in ("[Event ", "[Trap at=O8 kind=pit", "[State wind=1]", "G5z0(4)"))


def test_a_log_that_needs_a_plug_in():
    plugins.load_rules(STORED / "mud.py")
    assert any("-1 mud" in remark.text for remark in replayed("plugin.log").commentary())


def test_a_log_from_the_server():
    assert verify(text("hosted.log")).over


def test_a_team_file():
    team = find_team(load("lrb6")[0], STORED / "team.toml")
    runner = team.players[-1]
    assert (team.name, team.roster.name, team.rerolls, len(team.players)) == ("Sea Wolves", "norse", 2, 11)
    assert (runner.number, runner.stats.ma, runner.niggling, "dodge" in runner.skills) == (14, 8, 1, True)


def test_a_variant_file():
    rules, _ = load(STORED / "variant.toml", {"long_game": True})
    assert (rules.values.turns_per_half, rules.values.players_on_pitch, rules.extra_needs) == (2, 4, [2, 3])
    assert [rules.tables["injury"].result(total) for total in (8, 9, 10)] == ["stunned", "ko", "casualty"]


def check_league(league):
    rows = [(row.team, row.won, row.scored, row.conceded) for row in ranking(league)]
    assert rows == [(1, 1, 2, 1), (2, 0, 1, 2)]
    assert next(player for player in league.teams[1].players if player.number == 3).spp >= 6


def test_a_league_in_the_database_and_its_export(data):
    with closing(Database(data)) as database:
        check_league(Leagues(database).named("League 1").league)
    with closing(Database(data / "fresh")) as database:
        check_league(Leagues(database).restore(text("league.json")).league)


def test_matches_in_the_database(data):
    links = json.loads(text("links.json"))
    with TestClient(create_app(data, hosts=["testserver"])) as client:
        finished, unfinished = Link(client, links["finished"]), Link(client, links["unfinished"])
        assert Match.from_log(finished.log()).view() == replayed("hosted.log").view()
        players = unfinished.state()["view"]["players"]
        assert {name: player["at"] for name, player in players.items() if player["at"]} == links["players"]
        assert unfinished.move("answer", option="end").status_code == 200
