"""What docs/limits.md promises."""

import errno
import os
import pickle
import time
from pathlib import Path

import httpx
import pytest
from cli.conftest import POSITION, cli  # noqa: F401
from fastapi.testclient import TestClient
from serving import SHORT, asked, new_match, until

from housebowl import HousebowlError, Match
from housebowl.bots.playing import make_bots, play_bots, seat_names
from housebowl.cli import files
from housebowl.match.replay import replay
from housebowl.teams.legality import check_team
from housebowl.variants import plugins, watchdog
from housebowl.variants.catalogue import defined_in
from housebowl.variants.loader import load
from housebowl.web.app import create_app

LOOPS = """
from housebowl.kit import D6, Rule, play

def again(game):
    game.push(play(again))

def spin(game):
    while True:
        pass

class Endless(Rule):
    name = "endless"

    def on_set_up_start(self, game, team):
        %s
"""
BODIES = {
    "dice": 'while True: game.roll("luck", D6)',
    "plays": "game.push(play(again))",
    "bare": "while True: pass",
    "bare play": "game.push(play(spin))",
}
ADDED = {"a.toml": 'rules.add = ["endless"]'}
NAMED = "the rule endless seems to loop for ever"


@pytest.fixture
def endless(tmp_path, monkeypatch):
    monkeypatch.setattr(watchdog, "PATIENCE", 0.2)
    (tmp_path / "a.toml").write_text(ADDED["a.toml"])

    def written(body):
        path = tmp_path / "endless.py"
        path.write_text(LOOPS % BODIES[body])
        plugins.load_rules(path)
        return str(path)

    return written


@pytest.mark.parametrize("body", BODIES)
def test_an_endless_rule_is_stopped_and_named(endless, body):
    endless(body)
    match = Match("lrb6+a.toml", seed=1, files=ADDED)
    with pytest.raises(HousebowlError, match=NAMED) as stop:
        play_bots(match, make_bots(seat_names(match, ["random"]), 1))
    assert str(pickle.loads(pickle.dumps(stop.value))) == str(stop.value)


def test_a_rule_that_waits_as_at_a_breakpoint_is_left_alone(endless, monkeypatch):
    monkeypatch.setitem(BODIES, "wait", "import time; time.sleep(0.5)")
    endless("wait")
    match = Match("lrb6+a.toml", seed=1, files=ADDED)
    start = time.monotonic()
    match.answer(match.question.options[0])
    assert time.monotonic() - start > 0.5
    assert match.question.options


@pytest.mark.parametrize("command", ["match lrb6+a.toml", "variants a.toml", "simulate lrb6+a.toml --matches 1"])
def test_a_command_names_an_endless_rule(endless, cli, command):  # noqa: F811
    run = cli(*command.split(), "--rules", endless("plays"))
    assert NAMED in run.prose + run.err


def test_the_server_stops_only_the_match_of_an_endless_rule(endless, tmp_path):
    with TestClient(create_app(tmp_path / "data", hosts=["testserver"], rules=[endless("plays")])) as client:
        bots = new_match(client, "random", "random", variant="lrb6+a.toml", files=ADDED)["host"]
        assert NAMED in until(lambda: bots.state()["fault"])
        endless("bare")
        people = new_match(client, "me", "me", variant="lrb6+a.toml", files=ADDED)["host"]
        with pytest.raises(httpx.HTTPStatusError) as refusal:
            people.play_to(asked("action"))
        assert NAMED in refusal.value.response.json()["error"]
        assert people.state()["question"]
        assert new_match(client, "me", "me", **SHORT)["host"].play_to(asked("action"))["fault"] is None


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("F8 " * 700_000, "at most 2,000,000 characters"),
        ("\n" * 50_001, "at most 50,000 lines"),
        ("F8 " * 90_000, "at most 250,000 characters"),
        ("[Dice" + " 1" * 100_000 + "]", "at most 100,000 words"),
        ("F8 " * 700, "this line is too long"),
        ("F8 " + "(" * 100_000, "cannot be read"),
        ("F8 " + '"\\' * 100_000, "cannot be read"),
        ("F8 " + "\u201c\\" * 100_000, "cannot be read"),
        ("> " * 100_000 + "x", "cannot be read"),
    ],
    ids=range(9),
)
def test_a_log_past_a_limit_is_refused_at_once(more, words):
    start = time.process_time()
    assert words in replay(POSITION + more).faults[-1].message
    assert time.process_time() - start < 2


@pytest.mark.parametrize("piece", ['"\\', "\u201c\\", "\u2018a", "[", "a.", "'a'.", "= ", "\xa0", '"""\\'])
def test_a_toml_file_of_one_repeated_piece_is_refused_at_once(piece):
    text, start = "x" + piece * (90_000 // len(piece)) + "y = 1", time.process_time()
    assert check_team(load("lrb6")[0], text).faults
    with pytest.raises(HousebowlError):
        load("lrb6+a.toml", files={"a.toml": text})
    assert time.process_time() - start < 2


@pytest.mark.skipif(not Path("/dev/zero").exists(), reason="there is no endless file here")
@pytest.mark.parametrize("command", ["replay", "odds", "verify"])
def test_an_endless_file_is_refused(cli, command):  # noqa: F811
    run = cli(command, "/dev/zero")
    assert (run.status, "is too large" in run.err) == (1, True)


@pytest.mark.parametrize("write", [files.back_up, lambda path: files.write_text(path, "new")])
def test_a_full_disk_is_told_plainly_and_leaves_nothing_half_written(tmp_path, monkeypatch, write):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "ours.log"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(HousebowlError, match=r"cannot write .*ours\.log.*: no space left on device"):
        write(path)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"ours.log": "old"}


@pytest.mark.parametrize("text", ["{playr} slips", "a { brace", "{0}"])
def test_a_faulty_report_is_shown_as_it_is_and_fails_the_trial(endless, cli, monkeypatch, text):  # noqa: F811
    monkeypatch.setitem(BODIES, "report", f'game.report("slip", {text!r})')
    Path("a.toml").write_text(ADDED["a.toml"] + "\nturns_per_half = 1")
    run = cli("variants", "a.toml", "--rules", endless("report"))
    assert (run.status, f'could not fill in the report slip, "{text}"' in run.out) == (1, True)
    match = Match("lrb6+a.toml", seed=1)
    match.answer(match.question.options[0])
    assert text in map(str, match.commentary())


def test_a_team_file_is_read_no_further_than_its_limit():
    verdict = check_team(load("lrb6")[0], 'roster = "human"\n' + '[[players]]\nposition = "lineman"\n' * 201)
    assert len(verdict.recruits) == 200
    assert any("at most 200 [[players]]" in fault.message for fault in verdict.faults)


def test_a_league_file_of_brackets_is_refused_unread(cli):  # noqa: F811
    run = cli("league", "restore", "-", "--data", "data", typed="[" + "[]," * 2_000_000)
    assert (run.status, "at most 2,000,000 brackets" in run.err) == (1, True)


def test_running_out_of_memory_is_told_plainly(cli, monkeypatch):  # noqa: F811
    def exhausted(_):
        raise MemoryError

    monkeypatch.setattr(files, "read_text", exhausted)
    run = cli("replay", "ours.log")
    assert (run.status, "not enough memory" in run.err) == (1, True)


def test_too_many_teams_are_refused_before_any_is_entered(cli, monkeypatch):  # noqa: F811
    monkeypatch.delattr("housebowl.league.office.enter")
    run = cli("league", "new", "Horde", "--data", "data", "--teams", ",".join(["orc"] * 2001))
    assert (run.status, "the number of teams cannot be 2,001" in run.err) == (1, True)


def test_too_long_a_season_is_refused_before_any_team_is_entered(cli, monkeypatch):  # noqa: F811
    monkeypatch.delattr("housebowl.league.office.enter")
    run = cli("league", "new", "Horde", "--data", "data", "--teams", ",".join(["orc"] * 400))
    assert (run.status, "at most 50,000 fixtures" in run.err) == (1, True)


def test_a_scripts_own_loop_beside_its_rule_is_left_alone(endless, tmp_path):
    script = tmp_path / "script.py"
    driver = "\ndef drive(game, until):\n    while not until():\n        pass\n    return game\n"
    script.write_text(LOOPS % "pass" + driver)
    module = plugins.run_module(str(script))
    plugins.register(*defined_in(module))
    match, end = Match("lrb6", seed=1), time.process_time() + 3 * watchdog.PATIENCE
    assert module.drive(match, lambda: time.process_time() > end) is match
