import base64
import csv
import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import distributed
import psutil
import pytest

RULES = """
from housebowl.kit import Rule


class HeadStart(Rule):
    name = "lab-head-start"

    def on_match_start(self, game):
        game.teams[0].score += 1
"""


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_failed_match_is_reported_and_jobs_change_nothing(simulate, command):
    flags = "--bots labbots:Unsound,random --teams dwarf,skaven --matches 20"
    report = simulate(f"{flags} --jobs 1")
    assert report == simulate(f"{flags} --jobs 2")
    assert 0 < len(report["errors"]) == 20 - report["matches"] < 20
    assert [(row["team"], row["bot"]) for row in report["entrants"]] == [
        ("dwarf", "labbots:Unsound"),
        ("skaven", "random"),
    ]
    failure = report["failures"][0]
    assert failure["seed"] == report["errors"][0]
    assert "of labbots.py: ValueError" in failure["message"]
    assert "ValueError: <b>lost</b>" in command(*shlex.split(failure["command"])[1:]).err


def test_a_match_is_tried_again_if_its_process_dies(simulate):
    report = simulate("--bots labbots:DyingOnce --matches 2 --jobs 1")
    assert (report["matches"], report["errors"]) == (2, [])


@pytest.mark.parametrize(("bot", "words"), [("Dying", "its process died"), ("Stuck", "1 s with no decision")])
def test_a_match_that_kills_or_hangs_its_process_fails(simulate, bot, words):
    report = simulate(f"--bots labbots:{bot} --matches 1 --patience 1")
    assert words in report["failures"][0]["message"]
    assert report["faults"][0]["message"] == "every match failed"


def test_a_comparison_of_a_users_files_is_reported_with_names_as_text(command, folder):
    name = "=<i>$a^$&.toml"
    (folder / name).write_text(command("team", "show", "orc", "--toml").out)
    (folder / "head.py").write_text(RULES)
    (folder / "head.toml").write_text('extends = "short.toml"\n[rules]\nadd = ["lab-head-start"]\n')
    flags = f"--teams {name},human,elf --bots random --matches 18 --seed 1 --rules head.py --jobs 1"
    outputs = "--report out.html --csv out.csv --charts charts"
    run = command("simulate", "head.toml", "--against", "short.toml", *flags.split(), *outputs.split())
    assert run.status == 0
    assert re.search(r"seat left +100.0% +50.0% +\+50.0%.*beyond noise", run.out)
    assert re.search(r"touchdowns a match.*within noise", run.out)

    page = (folder / "out.html").read_text("utf-8")
    assert "<i>" not in page
    assert "=&lt;i&gt;$a^$&amp;.toml" in page
    assert "bots&#39; results" in page
    assert all(link.startswith("data:") for link in re.findall(r'(?:src|href)="(.*?)"', page))
    picture = (folder / "charts" / "entrants.svg").read_bytes()
    assert base64.b64encode(picture).decode() in page
    assert name in ElementTree.fromstring(picture).itertext()
    rows = list(csv.DictReader((folder / "out.csv").read_text("utf-8").splitlines()))
    assert {row["name"] for row in rows if row["table"] == "entrants"} == {f"'{name}", "human", "elf"}
    assert {row["name"] for row in rows if row["table"] == "scores"} == {"'1-0", "'0-0"}


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--teams humen,orc", "did you mean human"),
        ("--teams none.toml,orc", "cannot read none.toml"),
        ("--bots stedy", "did you mean steady"),
        ("--bots random,random,random", "3 are named for 2 teams"),
        ("--bots labbots:Chaty", "did you mean Chatty"),
        ("--against megabowl", "the same number of seats"),
        ("--against-option nothing=1", "nothing"),
        ("--report no/out.html", "its folder does not exist"),
        ("--charts short.toml", "it is not a folder"),
        ("--cluster nonsense://", "cannot connect"),
    ],
)
def test_bad_input_is_refused_before_any_match(simulate, flags, words):
    report = simulate(flags)
    assert list(report) == ["faults"]
    assert words in report["faults"][0]["message"]


def test_a_cluster_needs_its_extra(simulate, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "housebowl.lab.cluster", raising=False)
    assert "housebowl[cluster]" in simulate("--cluster tcp://127.0.0.1:1")["faults"][0]["message"]


@pytest.mark.skipif(os.name != "posix", reason="it signals a process group")
def test_ctrl_c_reports_what_has_been_played_and_loads_nothing_heavy(folder):
    flags = "simulate short.toml --bots labbots:Chatty --matches 100000 --jobs 1 --json"
    with (folder / "errors").open("w") as errors:
        words = [sys.executable, "-X", "importtime", "-m", "housebowl", *flags.split()]
        run = subprocess.Popen(words, stdout=subprocess.PIPE, stderr=errors, start_new_session=True)
    try:
        wait_for(lambda: (folder / "errors").read_text().count("kicking") > 6)
        workers = psutil.Process(run.pid).children()
        os.killpg(run.pid, signal.SIGINT)
        report = json.loads(run.communicate(timeout=60)[0])
    finally:
        run.kill()
    assert (run.returncode, report["interrupted"], report["errors"]) == (0, True, [])
    assert 0 < report["matches"] < 100_000
    assert [worker.is_running() for worker in workers] == [False]
    assert not {"Traceback", "numpy", "matplotlib", "distributed"} & set((folder / "errors").read_text().split())


def test_a_cluster_that_loses_a_worker_gives_the_same_result(simulate, folder, tmp_path_factory):
    flags = "--bots labbots:Chatty,random --matches 30"
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=0, **loopback) as cluster:
        address = cluster.scheduler_address
        start = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--nthreads=1", "--no-nanny"]
        start += ["--no-dashboard", *(f"--{name.replace('_', '-')}={value}" for name, value in loopback.items())]
        # In another folder, where none of the user's files are.
        workers = [subprocess.Popen(start, cwd=tmp_path_factory.mktemp("worker")) for _ in range(2)]
        try:
            wait_for(lambda: len(cluster.scheduler.workers) == 2)
            with ThreadPoolExecutor() as killer:
                killing = killer.submit(wait_for, (folder / "begun" / str(workers[0].pid)).exists)
                killing.add_done_callback(lambda _: workers[0].kill())
                report = simulate(f"{flags} --cluster {address}")
                killing.result()
            assert len(cluster.scheduler.workers) == 1
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert report["matches"] == 30
    assert report == simulate(f"{flags} --jobs 1")
