"""The league commands."""

import json
import re
from pathlib import Path

import pytest

from housebowl.cli import league_playing


@pytest.fixture
def league(cli):
    def run(command, *arguments, status=0, typed=""):
        done = cli(
            "league",
            command,
            *["Cup"] * (command not in ("list", "restore")),
            *arguments,
            "--data",
            "data",
            typed=typed,
        )
        assert done.status == status, done
        return json.loads(done.out) if "--json" in arguments else done.out + done.err

    return run


def test_a_brisbane_season_is_played_to_a_champion_under_a_file_that_the_league_keeps(league):
    Path("short.toml").write_text("format = 1\nturns_per_half = 1\n")
    Path("brief.toml").write_text('format = 1\nextends = "dungeon"\n[options.turn_limit]\ndefault = 4\n')
    sets = ["rounds=2", "showpiece=brief.toml", "sideshow=squig-ball+short.toml"]
    teams = "human,orc,human,dwarf,undead,nurgle"
    league(
        "new",
        "--variant",
        "lrb6+short.toml",
        "--season",
        "brisbane",
        "--teams",
        teams,
        *(f"--set={each}" for each in sets),
    )
    Path("short.toml").unlink()
    assert "[1/6] Round 1: " in league("simulate", "--bot", "random", "--matches", "1")
    shown = league("simulate", "--bot", "random", "--json")
    assert shown["champion"] in [name for names in shown["divisions"].values() for name in names]
    assert [each["stage"] for each in shown["fixtures"] if each["played"]] == ["league"] * 3 + ["exhibition"] * 2 + [
        "league"
    ] * 3 + ["finals"] * 3
    assert {"Human", "Human (2)"} < {name for names in shown["divisions"].values() for name in names}
    text = league("show")
    assert f"Champion: {shown['champion']}" in text
    assert re.search(r"Pts +Avg .*Ranked by points for each match played; then touchdowns", text, re.DOTALL)
    assert league("log", "1").startswith("[Format 1]")


def test_stopping_a_simulation_keeps_what_was_played(league, monkeypatch):
    def interrupted(*arguments):
        yield next(simulate(*arguments))
        raise KeyboardInterrupt

    simulate = league_playing.simulate
    monkeypatch.setattr(league_playing, "simulate", interrupted)
    Path("short.toml").write_text("format = 1\nturns_per_half = 1\n")
    league("new", "--variant", "drakkar+short.toml", "--teams", "orc,orc,orc")
    assert "are kept" in league("simulate", "--bot", "random", status=130)
    assert [each["played"] for each in league("show", "--json")["fixtures"]] == [True, False, False]


def test_a_result_is_typed_a_coach_is_led_and_the_result_is_corrected(league):
    league("new", "--season", "open", "--teams", "human,orc", "--set", "bonuses=touchdowns:2:1")
    assert "It is fixture 1" in league("arrange", "human", "orc")
    lines = "--player", "Human:4:touchdown=2", "--player", "Human:5:mvp,niggling"
    assert "Human 2, Orc 1" in league("result", "1", "2-1", *lines, "--fame", "1-0", "--real-dice")
    said = league("post-match", "human", typed="9\n6\n\n1 2\nskill:block\n1\n")
    assert "9 does not answer" in said
    assert "Human is ready to play." in said
    team = league("show", "--team", "Human", "--json")
    assert (team["players"][3]["skills"], team["ledger"][-1]["gold"]) == (["block"], 80_000)
    assert "misses next match" in league("show", "--team", "Human")
    assert "No longer fits: Human: Lineman (#4)" in league(
        "result", "1", "2-2", "--player", "Human:4:touchdown", "--correct", "typo"
    )
    assert league("show", "--team", "Human", "--json")["players"][4]["niggling"] == 1
    assert [row["points"] for row in league("show", "--json")["tables"]["A"]] == [2, 2]
    assert "Reason: typo" in league("history")


def test_a_commissioner_s_rulings_and_the_league_s_file(league):
    league("new", "--teams", "human,orc", "--wait")
    assert "/leagues/key/" in league("join", "dwarf", "--name", "Beards", "--coach", "Ann")
    league("start")
    league(
        "override",
        "Beards",
        "--gold",
        "50",
        "--points",
        "-1",
        "--player",
        "1",
        "--add-skill",
        "guard",
        "--reason",
        "why not",
    )
    league("replace", "orc", "skaven", "--reason", "left")
    league("drop", "human", "--reason", "left")
    league("settings", "--set", "win=5", "--reason", "voted")
    assert [row["points"] for row in league("show", "--json")["tables"]["A"]] == [5, 4, 0]
    league("export", "cup.json")
    league("restore", "cup.json", "--name", "Copy")
    assert league("list", "--json") == {"leagues": ["Copy", "Cup"]}
    assert set(league("links", "--json")["coaches"]) == {"Human", "Orc", "Beards", "Skaven"}


def test_a_result_names_its_winner_only_where_the_score_does_not(league):
    league("new", "--season", "open", "--teams", "human,orc")
    league("arrange", "human", "orc")
    assert "Human 1, Orc 1 (won by Orc)." in league("result", "1", "1-1", "--winner", "Orc")
    assert "Human 0, Orc 1, in place" in league("result", "1", "0-1", "--winner", "Orc", "--correct", "typo")


def test_faulty_input_is_explained_and_founds_nothing(league):
    assert "at least 6 teams" in league("new", "--season", "brisbane", "--teams", "human,orc", status=1)
    assert "did you mean" in league("new", "--teams", "humn,orc", status=1)
    assert "no league called Cup" in league("show", "--json", status=1)["faults"][0]["message"]
    league("new", "--teams", "human,orc")
    assert "such as 2-1" in league("result", "1", "2", status=1)
    assert "did you mean touchdown" in league("result", "1", "1-1", "--player", "Orc:1:tuchdown", status=1)
    assert "no fixture 9" in league("result", "9", "1-1", status=1)
    assert "no such bot" in league("simulate", "--bot", "stedy", status=1)


def test_a_fixture_is_played_from_its_opening_and_uploaded(league, cli):
    Path("short.toml").write_text("format = 1\nturns_per_half = 1\t# for speed\n")
    league("new", "--variant", "lrb6+short.toml", "--teams", "human,orc")
    Path("short.toml").unlink()
    Path("one.log").write_text(league("log", "1"))
    assert cli("play", "--log", "one.log", "--coaches", "random").status == 0
    assert "The champion is" in league("upload", "1", "one.log")


def test_the_host_replaces_a_leaked_link(league):
    league("new", "--teams", "human,orc")
    links = [league("links", "--json")]
    for flags, renewed in [
        (["--renew-commissioner"], {"commissioner"}),
        (["--renew", "Orc"], {"coaches"}),
        (["--renew-all"], {"commissioner", "invitation", "coaches"}),
        ([], set()),
    ]:
        links.append(league("links", *flags, "--json"))
        assert {name for name, link in links[-1].items() if link != links[-2][name]} == renewed
    assert "The commissioner has a new link." in league("history")
