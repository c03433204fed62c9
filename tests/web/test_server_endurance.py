"""Restarts, failing rules, slow bots and changed rules."""

import asyncio
import os
import socket
import time

import httpx
import psutil
import pytest
from cli.conftest import cli  # noqa: F401
from fastapi.testclient import TestClient
from serving import SHORT, Link, Server, asked, new_match, over, until
from sqlalchemy import func, insert, select, update

from housebowl import Match
from housebowl.match.verifying import verify
from housebowl.storage import Database, StorageError, matches, tables
from housebowl.storage.hosting import Seat, host_match
from housebowl.teams.starting import starting_team
from housebowl.variants import plugins
from housebowl.variants.loader import load
from housebowl.web import steward, workers
from housebowl.web.app import create_app
from housebowl.web.writer import Writer

pytestmark = pytest.mark.usefixtures("same_dice")

FAULTY_RULE = """
from housebowl.kit import Rule

class Faulty(Rule):
    name = "faulty"

    def on_set_up_start(self, game, team):
        raise ZeroDivisionError
"""


def running(data, **arguments):
    return TestClient(create_app(data, hosts=["testserver"], **arguments))


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_every_match_resumes_after_a_kill(tmp_path):
    with Server(tmp_path) as server, httpx.Client(base_url=server.url, timeout=60) as client:
        people = new_match(client, "me", "me", **SHORT, turn_seconds=3600)["host"]
        people.play_to(asked("action"))
        bots = new_match(client, "random", "random", variant="drakkar")["host"]
        until(lambda: bots.state()["step"] > 2)
        move = next(each for each in people.state()["question"]["options"] if each.startswith("move:"))
        acknowledged = people.move("answer", option=move).json()
        assert not over(bots.state())
        children = psutil.Process(server.process.pid).children()
        server.process.kill()
    assert children
    until(lambda: all(map(is_gone, children)))
    with Server(tmp_path) as server, httpx.Client(base_url=server.url, timeout=60) as client:
        assert Link(client, people.url).state() == acknowledged
        # A summary opens no match, so the bots have gone on by themselves.
        until(lambda: client.post("/api/summaries", json={"tokens": [bots.token]}).json()[0]["over"])
        assert verify(Link(client, bots.url).log()).over


def test_an_answer_that_cannot_be_saved_is_not_played(client, monkeypatch):
    link = new_match(client, "me", "me", **SHORT)["host"]
    state = link.state()
    option = state["question"]["options"][0]

    def fail(*_):
        raise StorageError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(matches, "add_inputs", fail)
        assert link.move("answer", option=option).status_code == 503
    assert link.state() == state
    assert link.move("answer", option=option).json()["step"] == 1


def test_a_bot_waits_for_the_disk_and_the_coach_is_told_why(client, monkeypatch):
    link = new_match(client, "me", "me", **SHORT)["host"]
    team = link.state()["waiting_for"]

    def fail(*_):
        raise StorageError("the disk is full")

    monkeypatch.setattr(steward, "SAVE_AGAIN_SECONDS", 0.2)
    with monkeypatch.context() as patch:
        patch.setattr(matches, "add_inputs", fail)
        step = link.post("hand-over", team=team, bot="random").json()["step"]
        stuck = until(lambda: (state := link.state())["fault"] and state)
    assert (stuck["fault"], stuck["step"], stuck["thinking"]) == (steward.NOT_SAVED, step, False)
    assert until(lambda: (state := link.state())["step"] > step and state)["fault"] is None


def test_a_rule_that_raises_stops_only_its_own_match(tmp_path):
    (tmp_path / "faulty.py").write_text(FAULTY_RULE)
    plugins.load_rules(tmp_path / "faulty.py")
    faulty = {"variant": "lrb6+a.toml", "files": {"a.toml": 'rules.add = ["faulty"]'}}
    with running(tmp_path, rules=[str(tmp_path / "faulty.py")]) as client:
        bots = new_match(client, "random", "random", **faulty)["host"]
        assert "a rule failed" in until(lambda: bots.state()["fault"])
        assert not bots.state()["thinking"]
        people = new_match(client, "me", "me", **faulty)["host"]
        with pytest.raises(httpx.HTTPStatusError) as failure:
            people.play_to(over)
        assert "nothing has changed" in failure.value.response.json()["error"]
        assert people.state()["question"]
        assert new_match(client, "me", "random", **SHORT)["host"].play_to(asked("action"))["fault"] is None


def test_a_slow_job_holds_up_no_other_lane_and_is_stopped_in_the_end(monkeypatch):
    async def work(pool):
        slow = asyncio.create_task(pool.run("slow", "a", time.sleep, 60))
        first = await pool.run("quick", "a", os.getpid)
        assert not slow.done()
        with monkeypatch.context() as patch:
            patch.setattr(workers, "PATIENCE", 0.05)
            with pytest.raises(workers.WorkError, match="took more than"):
                await pool.run("quick", "a", time.sleep, 60)
        assert await pool.run("quick", "a", os.getpid) != first
        slow.cancel()

    pool = workers.Workers([])
    try:
        asyncio.run(work(pool))
    finally:
        pool.close()


def test_old_matches_still_open_after_a_rule_has_changed(tmp_path):
    with running(tmp_path) as client:
        finished, lying = (new_match(client, "me", "me", **SHORT)["host"] for _ in range(2))
        views = [finished.play_to(over)["view"], lying.play_to(asked("action"))["view"]]
        log, frames = finished.log(), client.get(f"{finished.api}/frames").json()
    database = Database(tmp_path)
    with database.writing() as connection:
        header = func.replace(tables.matches.c.header, "players_on_pitch = 4", "players_on_pitch = 5")
        connection.execute(update(tables.matches).values(header=header))
    database.close()
    with running(tmp_path) as client:
        finished, lying = Link(client, finished.url), Link(client, lying.url)
        assert [finished.state()["view"], lying.state()["view"]] == views
        assert (finished.log(), client.get(f"{finished.api}/frames").json()) == (log, frames)
        assert finished.state()["fault"] is None
        assert "rules have changed" in lying.state()["fault"]
        assert lying.move("answer", option="end").status_code == 409


def test_a_match_set_up_from_python_is_played_and_its_end_told_once(tmp_path):
    rules, _ = load(SHORT["variant"], files=SHORT["files"])
    seats = [Seat(starting_team(rules, roster), roster, bot="random") for roster in ("dwarf", "skaven")]
    database = Database(tmp_path)
    with database.writing() as connection:
        hosted = host_match(connection, SHORT["variant"], seats, files=SHORT["files"])
    database.close()
    told = []

    def tell(_, match_id, match):
        told.append((match_id, match.view()))

    for _ in range(2):
        with running(tmp_path, on_finished=[tell]) as client:
            until(lambda: told)
            log = Link(client, hosted.guests["spectator"]).log()
    assert told == [(hosted.id, Match.from_log(log).view())]


def test_a_busy_port_gets_a_plain_message(cli, tmp_path):  # noqa: F811
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = cli("serve", "--no-browser", "--port", str(port), "--data", str(tmp_path))
    assert run.status == 1
    assert f"port {port} is in use; if housebowl is already running, open http://127.0.0.1:{port}/" in run.err


def test_a_folder_that_cannot_be_used_gets_a_plain_message(cli, tmp_path):  # noqa: F811
    (tmp_path / "file").touch()
    run = cli("serve", "--no-browser", "--port", "0", "--data", "file")
    assert run.status == 1
    assert "cannot keep data in file: it is not a folder" in run.err


def test_a_failure_in_a_shared_commit_is_only_its_own(tmp_path):
    database = Database(tmp_path)
    writer = Writer(database)

    def add(name):
        row = {"id": name, "header": "", "dice_key": "", "created": 0}
        return lambda connection: connection.execute(insert(tables.matches), row)

    async def write_all():
        works = [lambda _: time.sleep(0.05), add("a"), lambda _: 1 / 0, add("b")]
        return await asyncio.gather(*map(writer.write, works), return_exceptions=True)

    assert [outcome is None for outcome in asyncio.run(write_all())] == [True, True, False, True]
    with database.reading() as connection:
        assert sorted(connection.scalars(select(tables.matches.c.id))) == ["a", "b"]
    writer.close()
    database.close()
