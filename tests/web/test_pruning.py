"""`housebowl prune`."""

import time
from contextlib import closing

import pytest
from cli.conftest import cli  # noqa: F401
from serving import SHORT, new_match
from sqlalchemy import func, select

from housebowl.league import Leagues, Settings, entrant
from housebowl.storage import Database, matches, tables
from housebowl.storage.hosting import Seat, host_match
from housebowl.teams.starting import starting_team

DAY = 24 * 3600


def age(connection, match_id, days, over):
    progress = matches.find_progress(connection, match_id)
    changes = {"updated": time.time() - days * DAY, "standing": progress.standing.model_copy(update={"over": over})}
    matches.save_progress(connection, match_id, progress.step, progress.model_copy(update=changes))


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "data")) as database:
        yield database


@pytest.fixture
def kept(database):
    """Gives the names of the matches that are left."""
    rules = Settings().rules
    desk = Leagues(database).create("Cup", Settings(), [entrant(rules, "human"), entrant(rules, "orc")], start=True)
    ids = {"fixture": desk.host(1).fixtures[1].hosted.match}
    with database.writing() as connection:
        age(connection, ids["fixture"], 500, True)
        for name, days, over in [("old", 91, True), ("recent", 89, True), ("abandoned", 200, False)]:
            ids[name] = host_match(connection, "lrb6", [Seat(starting_team(rules, "orc"), "Ann")] * 2).id
            age(connection, ids[name], days, over)
        matches.save_archive(connection, ids["old"], matches.Archive(True, "x" * 500_000, b"", None))

    def left():
        with database.reading() as connection:
            found = set(connection.scalars(select(tables.matches.c.id)))
        return {name for name, match_id in ids.items() if match_id in found}

    return left


def test_it_only_lists_until_it_is_told_to_delete(cli, kept):  # noqa: F811
    assert "Add --delete to remove 1 match for good" in cli("prune", "--data", "data").out
    assert "no finished match older than --days 100" in cli("prune", "--data", "data", "--days", "100").out
    listed = cli("prune", "--data", "data", "--unfinished", "--json").json
    assert ([each["over"] for each in listed["matches"]], listed["deleted"]) == ([False, True], False)
    assert kept() == {"fixture", "old", "recent", "abandoned"}


def test_it_deletes_what_is_old_and_never_a_league_s_match(cli, database, kept):  # noqa: F811
    def size():
        return sum(file.stat().st_size for file in database.path.parent.iterdir())

    before = size()
    assert "Deleted 1 match." in cli("prune", "--data", "data", "--delete").out
    assert kept() == {"fixture", "recent", "abandoned"}
    assert size() < before - 500_000
    cli("prune", "--data", "data", "--delete", "--unfinished", "--days", "0")
    assert kept() == {"fixture"}
    with database.reading() as connection:
        for table in (tables.match_progress, tables.match_inputs, tables.match_links):
            assert connection.scalar(select(func.count(table.c.match_id.distinct()))) == 1


def test_a_server_that_has_the_match_open_says_that_it_is_gone(cli, client):  # noqa: F811
    link = new_match(client, "me", "me", **SHORT)["host"]
    option = link.state()["question"]["options"][0]
    assert cli("prune", "--data", "data", "--delete", "--unfinished", "--days", "0").status == 0
    for response in (link.move("answer", option=option), client.get(link.api)):
        assert (response.status_code, response.json()) == (404, {"error": "the server's host has removed this match"})
