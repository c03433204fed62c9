"""CSV and NAF XML out of a league, and the commands for them."""

import csv
import io
import json
import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from leaguing import did

from housebowl.cli import main
from housebowl.league import LeagueError, Settings, entrant
from housebowl.league.exchange import import_team, naf_report, roster_csv, tables_csv
from housebowl.rosters.book import rosters

SAMPLES = Path(__file__).parent / "samples"
LRB6 = Settings().rules
NAF = {"": "http://www.bloodbowl.net"}


def rows(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


def held(team):
    players = [replace(player, id="", joined=0) for player in team.players]
    return team.name, team.coach, team.roster, team.rerolls, team.staff, team.treasury, team.value, players


def read_back(club, played, **settings):
    imported = import_team(played.league.rules, roster_csv(played.league, 1).encode())
    return club([imported.entrant], start=False, **settings).team(), imported.notes


def test_a_developed_roster_reads_back_to_the_same_team(club):
    played = club([import_team(LRB6, (SAMPLES / "fumbbl.xml").read_bytes()).entrant], start=False)
    team, notes = read_back(club, played)
    assert held(team) == held(played.team())
    assert all("journeyman" in note or "its value" in note for note in notes)


@pytest.mark.parametrize("variant", ["lrb6", "drakkar", "soccer"])
def test_every_starting_team_reads_back(club, variant):
    rules = Settings(variant=variant).rules
    teams = [entrant(rules, name, name=f"The {name} team") for name in rosters(rules)]
    league = club(teams, start=False, variant=variant).league
    for team, joined in enumerate(teams, 1):
        imported = import_team(rules, roster_csv(league, team))
        sheet = imported.entrant.sheet
        assert (imported.notes, sheet.roster, sheet.players) == ((), joined.sheet.roster, joined.sheet.players)


@pytest.mark.parametrize(
    "name", ["=1+1", "+44", "-x", "@all", "2-1", "007", "'Ard Boy", 'A "B", C; D', "Total", "Coach", "Orc", "Gold: 5"]
)
def test_names_stay_text_and_come_back(club, name):
    played = club([entrant(LRB6, "orc", name=name, coach=name), "human"])
    played.desk.rename(1, played.player(1).id, name)
    written = [cell for text in (tables_csv(played.league), roster_csv(played.league, 1)) for cell in rows(text)]
    assert not [cell for row in written for cell in row if re.match(r"[=+@-]|2-1|00", cell)]
    assert held(read_back(club, played)[0]) == held(played.team())


def test_the_tables_have_a_row_for_each_team(club):
    played = club()
    played.play((2, 1), did(1, touchdown=2))
    header, first, second = rows(tables_csv(played.league))
    shown = ("Place", "Team", "Won", "Touchdowns for", "Points")
    assert [[row[header.index(column)] for column in shown] for row in (first, second)] == [
        ["1", "Human", "1", "2", "3"],
        ["2", "Orc", "0", "1", "0"],
    ]


def test_the_naf_report_has_the_games_that_count(club):
    played = club([entrant(LRB6, "dark-elf", coach="Ann <&>"), entrant(LRB6, "slann", coach="Bo"), "orc"])
    with pytest.raises(LeagueError, match="record one first"):
        naf_report(played.league)
    played.desk.forfeit(played.fixture((1, 3)), [3], "Snowed in")
    played.play((2, 1), did(1, "dead", casualty=3))
    report = naf_report(played.league, "Cy", {"ann <&>": 123})
    root = ElementTree.fromstring(report.xml.encode())
    assert root.findtext("organiser", namespaces=NAF) == "Cy"
    coaches = [[part.text for part in coach] for coach in root.find("coaches", NAF)]
    assert coaches == [["Ann <&>", "123", "Dark Elves"], ["Bo", "Unknown"]]
    ((stamp, *records),) = root.findall("game", NAF)
    assert re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d", stamp.text)
    assert [[part.text for part in record] for record in records] == [
        ["Ann <&>", "123", "100", "2", "3"],
        ["Bo", "100", "1", "0"],
    ]
    assert [words in note for words, note in zip(("forfeited", "Slann", "for Bo"), report.notes, strict=True)] == [
        1
    ] * 3
    with pytest.raises(LeagueError, match="has no coach Zed"):
        naf_report(played.league, numbers={"Zed": 1})


def test_the_commands(tmp_path, capsys):
    def league(command, *arguments):
        with pytest.raises(SystemExit) as stop:
            main(["league", command, "Cup", *map(str, arguments), "--data", str(tmp_path)])
        return stop.value.code, *capsys.readouterr()

    league("new", "--teams", "human", "--wait")
    status, out, _ = league("import", SAMPLES / "botbowl.json", "--check", "--json")
    assert (status, json.loads(out)["players"][0]["spp"]) == (0, 17)
    assert "Mud & Glory joins" in league("import", SAMPLES / "fumbbl.xml")[1]
    roster = tmp_path / "roster.csv"
    assert league("csv", roster, "--team", "Mud & Glory")[0] == 0
    assert "Note. Line" in league("import", roster, "--name", "Twins", "--check")[1]
    assert {row[2] for row in rows(league("csv")[1])[1:]} == {"Human", "Mud & Glory"}
    assert league("join", SAMPLES / "sheet.csv", "--name", "Sheets")[0] == 0
    assert "Sheets" in league("csv")[1]
    roster.write_text("Roster,Orc\nNo,Position,SPP\n1,Troll,many\n1,Goblin,0\n")
    status, _, errors = league("import", roster)
    assert (status, len(errors.splitlines())) == (1, 2)
    assert len(json.loads(league("import", roster, "--json")[1])["faults"]) == 2
    assert "cannot read" in league("import", tmp_path / "none.csv")[2]
    assert "COACH=N" in league("naf", "--number", "12")[2]
    assert "record one first" in league("naf")[2]
