import os
import subprocess
import sys
from pathlib import Path

import pytest

import housebowl
from housebowl.cli import measures

SLIP = "F8 E8z2(5)\n"
ILLEGAL = "F8 A1\n"
SHORT = ("megabowl", "--option", "turn_limit=4")


def test_version_says_how_it_was_built(cli):
    assert cli("--version").out in [
        f"housebowl {housebowl.__version__} ({how})\n" for how in ("compiled", "interpreted")
    ]


@pytest.mark.parametrize("arguments", [["kick"], ["replay"], ["match", "lrb6", "--seed", "x"]])
def test_wrong_usage_is_status_2(cli, arguments):
    assert cli(*arguments).status == 2


def test_a_slip_is_shown_in_place_and_passes(cli, posed, position):
    posed.write_text(position + SLIP)
    run = cli("replay", "posed.log")
    heading, line, caret = run.out.splitlines()[:3]
    column = int(heading.split(":")[2])
    assert run.status == 0
    assert heading.startswith("posed.log:12:")
    assert "slip" in heading
    assert "(N4)" in heading
    assert (line, caret) == ("  " + SLIP.strip(), " " * (column + 1) + "^")
    assert "The referee waits for red" in run.out


@pytest.mark.parametrize(("line", "flags", "kind"), [(SLIP, ["--strict"], "slip"), (ILLEGAL, [], "illegal")])
def test_a_stopped_replay_fails_and_writes_nothing(cli, posed, position, line, flags, kind):
    run = cli("replay", "-", "--json", "--write", "posed.log", *flags, typed=position + line)
    assert run.status == 1
    assert [fault["kind"] for fault in run.json["faults"]] == [kind]
    assert run.json["players"]["red.1"]["at"] == "F8"
    assert posed.read_text() == position


def test_write_gives_the_full_form(cli, position):
    assert cli("replay", "-", "--write", "full.log", typed=position + SLIP).status == 0
    assert "F8 E8z0(5)" in Path("full.log").read_text()


def test_a_failed_write_is_a_fault_of_the_one_object(cli, position):
    run = cli("replay", "-", "--json", "--write", "none/full.log", typed=position)
    assert run.status == 1
    assert run.json["faults"][0]["message"] == "cannot write none/full.log: its folder does not exist"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_logs_are_read_in_the_usual_encodings(cli, position, encoding):
    text = position.replace("[Team blue]", '[Team blue name="Sjöbjörnar"]').replace("\n", "\r\n")
    assert cli("replay", "-", "--json", typed=text.encode(encoding)).json["teams"]["blue"]["name"] == "Sjöbjörnar"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["replay", "none.log"], "cannot read none.log"),
        (["replay", "."], "cannot read ."),
        (["replay", "-"], "not a text file"),
        (["match", "lrb7"], "did you mean lrb6?"),
        (["match", "lrb6", "--option", "overtime"], "name=value"),
        (["match", "lrb6", "--teams", "human"], "for 2 teams"),
        (["match", "lrb6", "--bots", "random,random,random"], "3 are named for 2 teams"),
        (["match", "lrb6", "--bots", "[bold]"], "bot [bold]"),
        (["variants", "team-up"], "needs megabowl"),
        (["variants", "megabowl", "--option", "turn_limit=0"], "cannot be 0"),
    ],
)
def test_faulty_input_is_status_1_in_words_or_json(cli, arguments, words):
    plain = cli(*arguments, typed=b"\x89PNG\0\0")
    assert (plain.status, plain.out) == (1, "")
    assert words in plain.err
    run = cli(*arguments, "--json", typed=b"\x89PNG\0\0")
    (fault,) = run.json["faults"]
    assert (run.status, run.err) == (1, "")
    assert set(fault) == {"kind", "line", "column", "rule", "message"}
    assert words in fault["message"]


def test_a_name_is_neither_markup_nor_an_escape_code(cli, position):
    text = position.replace("[Team blue]", '[Team blue name="[/bold] \x1b[2J"]')
    run = cli("replay", "-", typed=text + "F8 \x1b[31m\n")
    assert "[/bold]" in run.out
    assert "\x1b" not in run.out


def test_the_seed_shown_gives_the_same_log_and_it_replays(cli):
    first = cli("match", *SHORT, "--json", "--log", "a.log").json
    assert f"Seed {first['seed']};" in cli("match", *SHORT, "--seed", str(first["seed"]), "--log", "b.log").out
    assert Path("a.log").read_text() == Path("b.log").read_text()
    assert first["over"]
    assert cli("replay", "a.log", "--json", "--strict").json["players"] == first["players"]


def test_variants_are_listed_apart_from_add_ons(cli):
    listed = cli("variants", "--json").json
    assert {"lrb6", "megabowl"} <= {entry["name"] for entry in listed["variants"]}
    assert {"team-up", "bundle"} <= {entry["name"] for entry in listed["add_ons"]}
    assert "megabowl+team-up" in cli("variants").out


def test_a_variant_shows_its_rules_options_tables_and_pitch(cli):
    arguments = ("variants", "megabowl+bundle", "--option", "turn_limit=8")
    shown = cli(*arguments, "--json").json
    assert {rule["part"] for rule in shown["rules"]} == {"lrb6", "megabowl", "bundle"}
    assert (shown["options"]["turn_limit"]["default"], shown["options"]["turn_limit"]["value"]) == (192, 8)
    assert "injury" in shown["tables"]
    assert len(shown["pitch"]["map"]) == shown["pitch"]["height"] == 34
    assert "Set to 8." in cli(*arguments).prose


def test_bench_reports_every_figure(cli, monkeypatch):
    for name, value in (("_SECONDS", 0.01), ("_REPEATS", 1), ("_COPIES", 1)):
        monkeypatch.setattr(measures, name, value)
    report = cli("bench", "--json").json
    assert set(report["decisions_per_second"]) == {"lrb6", "megabowl"}
    assert set(report["copy_microseconds"]) == {"between_plays", "mid_play"}
    assert set(report["log_seconds"]) == {"write", "replay"}


def test_a_json_replay_does_not_load_rich(posed):
    command = [sys.executable, "-X", "importtime", "-m", "housebowl", "replay", str(posed), "--json"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "rich" not in run.stderr.split()


def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run([sys.executable, "-m", "housebowl", "variants"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (run.returncode, run.stderr) == (1, b"")
