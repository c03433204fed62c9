"""A user's file as a path, in a log and on the command line."""

import pickle
from pathlib import Path

import pytest

from housebowl import HousebowlError, Match, chance
from housebowl.notation.faults import NotationError

SHORT = 'extends = "lrb6"  # {a "short\\" one}, é\nturns_per_half = 1\ngoing_for_it.needs = [4]\n'
SPRINT = "[Variant ours.toml]\n[Team red]\n[Team blue]\n[Player red.1 at=F8 stats=1/3/3/8]\n[Turn red 1.1]\nF8 G8 H8\n"


@pytest.fixture
def file(cli, tmp_path):
    path = tmp_path / "league" / "ours.toml"
    path.parent.mkdir()
    path.write_text(SHORT, "utf-8")
    return path


def turns(match):
    return match._game.rules.values.turns_per_half


def test_an_edit_is_seen_by_the_next_match_and_not_by_an_old_log(file):
    first = Match(file, seed=1)
    file.write_text(SHORT.replace("half = 1", "half = 2"), "utf-8")
    assert turns(Match(file)) == 2
    assert turns(Match.from_log(first.log(), files={"ours.toml": file.read_text("utf-8")})) == 1


def test_a_log_carries_every_file_that_it_needs_and_no_other(file):
    file.with_name("more.toml").write_text('extends = "ours.toml"\nwhen.overtime.true.include = ["extra.toml"]')
    file.with_name("extra.toml").write_text("turns_per_half = 3")
    file.with_name("private.toml").write_text("halves = 1")
    match = Match("league/more.toml", seed=1, options={"overtime": True})
    for path in file.parent.iterdir():
        path.unlink()
    for copy in (Match.from_log(match.log()), Match.from_log(match.log("red")), pickle.loads(pickle.dumps(match))):
        assert (turns(copy), copy.view()["variant"]) == (3, "more.toml")
    assert Match.from_log(match.log()).log() == match.log()
    assert "private" not in match.log()
    assert "league" not in match.log()


@pytest.mark.parametrize("name", ["Our Rules.TOML", "a+b.toml", "règles.toml", "lrb6.toml"])
def test_a_file_may_have_any_name(name, file):
    path = file.rename(file.with_name(name))
    for variant in (path, f"league/{name}", f"megabowl+{path}"):
        assert turns(Match.from_log(Match(variant).log())) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_may_be_saved_as_windows_does(encoding, file):
    file.write_bytes(SHORT.replace("\n", "\r\n").encode(encoding))
    assert "é" in Match(file).log()


def test_only_the_command_line_looks_beside_a_log(file, cli, monkeypatch):
    file.with_name("sprint.log").write_text("[Dice 4]\n" + SPRINT)
    assert cli("odds", "league/sprint.log", "--json").json["chance"] == "1/2"
    assert cli("replay", "league/sprint.log", "--write", "whole.log").status == 0
    assert cli("replay", "whole.log").status == 0
    assert "ours.toml, which it does not carry" in cli("replay", "-", typed=SPRINT).out
    monkeypatch.chdir(file.parent)
    for read in (Match.from_log, chance):
        with pytest.raises(NotationError, match="does not carry"):
            read(SPRINT)
    with pytest.raises(HousebowlError, match="not at hand"):
        Match("ours.toml", files={})
    with pytest.raises(HousebowlError, match="not at hand"):
        Match("upload.toml", files={"upload.toml": 'extends = "ours.toml"'})


def test_a_log_cannot_name_a_file_in_another_folder(file, cli):
    Path("far.log").write_text(SPRINT.replace("ours.toml", "league/ours.toml"))
    assert "name it with no folder" in cli("replay", "far.log").out


def test_play_resumes_under_the_rules_that_the_log_carries(file, cli):
    assert cli("play", "league/ours.toml", "--seed", "1").status == 0
    assert "Resuming" in cli("play", "league/ours.toml", "--log", "ours.log").out
    file.write_text(SHORT + "halves = 1", "utf-8")
    assert "before it was edited" in cli("play", "league/ours.toml", "--log", "ours.log").err
    assert "Resuming" in cli("play", "--log", "ours.log", "--teams", "human,orc", "--option", "overtime=no").out


def test_the_check_shows_what_changes(file, cli):
    file.write_text(SHORT + 'rules.drop = ["fans"]\nskills.ban = ["claw"]', "utf-8")
    report = cli("variants", "league/ours.toml", "--json").json
    changes = {change["key"]: (change["was"], change["now"]) for change in report["changes"]}
    assert changes.pop("rules.fans")[1] is None
    assert changes == {"turns_per_half": (8, 1), "going_for_it.needs": ([2], [4]), "skills.ban": (None, ["claw"])}
    assert (report["base"], report["faults"]) == ("lrb6", [])
    assert "turns_per_half 1 (was 8)" in cli("variants", "league/ours.toml").prose


def test_an_add_on_is_checked_on_what_it_needs(file, cli):
    file.write_text('needs = ["megabowl"]\noptions.turn_limit.default = 4')
    assert "housebowl play megabowl+league/ours.toml" in cli("variants", "league/ours.toml").out


def test_the_check_tries_every_case_and_gives_each_fault_as_json(file, cli):
    file.write_text(SHORT + "halve = 1\n[when.overtime.true]\nhalves = 0", "utf-8")
    run = cli("variants", "league/ours.toml", "--json")
    assert run.status == 1
    places = [(fault["file"], fault["line"], fault["key"]) for fault in run.json["faults"]]
    assert places == [("ours.toml", 4, "halve"), ("ours.toml", 6, "when.overtime.true.halves")]
    assert all(fault["cause"] and fault["mend"] for fault in run.json["faults"])


@pytest.mark.parametrize("command", ["variants", "match", "play"])
def test_a_file_that_cannot_be_read(command, file, cli):
    file.write_bytes(b"\x89PNG\0\0")
    for name, words in (("absent.toml", "no such file"), ("league/ours.toml", "not a text file")):
        run = cli(command, name)
        assert (run.status, words in run.err) == (1, True)


def test_a_misnamed_file_is_recognised(file, cli):
    assert "write league/ours.toml" in cli("match", "league/ours").err
    file.rename("ours.toml.txt")
    assert "name ends in .toml" in cli("variants", "ours.toml.txt").err


@pytest.mark.parametrize(("base", "warned"), [("lrb6", False), ("megabowl", True), ("dungeon", True)])
def test_a_designer_is_told_when_the_halves_do_not_set_the_length(base, warned, cli, tmp_path):
    (tmp_path / "ours.toml").write_text(f'extends = "{base}"\nturns_per_half = 1\n')
    run = cli("variants", "ours.toml")
    assert (run.status, "the option turn_limit sets the length" in run.prose) == (0, warned)
