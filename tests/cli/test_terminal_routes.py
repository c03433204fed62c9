from pathlib import Path

import pytest

from housebowl import Match
from housebowl.cli import measures


@pytest.fixture
def table(cli, posed):
    """Types lines at the posed position, with real dice."""
    return lambda *lines: cli("play", "--log", "posed.log", "--real-dice", typed="".join(f"{each}\n" for each in lines))


def saved():
    return Match.from_log(Path("posed.log").read_text(), real_dice=True).view()


def at(player):
    return saved()["players"][player]["at"]


def test_a_route_with_no_roll_is_played_at_once(table):
    assert "Safest route: C3 D3 E3 F3" in table("c3 f3").out
    assert (at("red.2"), saved()["action"]) == ("F3", None)


def test_a_risky_route_is_shown_and_played_only_when_accepted(table):
    run = table("F8 C8", "n")
    assert "Rolls: E8 dodge 3+ Chance of getting there: 66.7%, or 88.9% with a team re-roll" in run.prose
    assert at("red.1") == "F8"
    table("F8 C8", "y", "3")
    assert at("red.1") == "C8"


def test_a_far_square_in_mid_action_leaves_the_action_open(table):
    table("move C3", "F3", "H3")
    assert (at("red.2"), saved()["action"]["squares_left"]) == ("H3", 1)


def test_a_route_leads_up_to_a_deed(table):
    assert "Safest route: C3 D4 E5 F6 G7 #G8" in table("C3 G7#G8").out
    assert (at("red.2"), saved()["teams"]["red"]["used"]) == ("G7", ["blitz"])


def test_a_route_goes_through_the_squares_that_are_named(table):
    assert "Safest route: C3 C2 C1 D1 E1" in table("C3 C1 E1").out


def test_paths_shows_a_route_without_playing_it(table, posed, position):
    posed.write_text(position.replace("skills=block", "skills=dodge"))
    assert "Safest route: F8 E8 D8 C8 Rolls: E8 dodge 3+ (Dodge)" in table("paths F8 C8").prose
    assert at("red.1") == "F8"


def test_paths_shades_the_reach(table):
    out = table("paths C3", "paths F8 reroll").out
    assert " 1 +  +  +  +  +  +  +  +  +  8  6  ," in out
    assert "Where red.1 can go, with any team re-roll" in out
    assert max(map(len, out.splitlines())) <= 80


@pytest.mark.parametrize(
    ("lines", "refusal"),
    [
        (["C3 Z1"], "the player on C3 cannot reach Z1"),
        (["C3 G8"], "blue.1 is on G8"),
        (["A1 A5"], "nobody is on A1"),
        (["C3 K3 #L3"], "cannot reach K3 and still block"),
        (["T9 T12"], "blue.3 has no step to choose now"),
        (["C3 D3", "paths D3"], "red.2 has already acted"),
        (["move C3", "F8 C8"], "red.1 cannot move until red.2 has finished"),
        (["paths"], "name a player"),
    ],
)
def test_a_route_that_cannot_be_had_is_refused(table, lines, refusal):
    assert refusal in table(*lines).prose


def test_a_step_keeps_its_number_on_a_square_that_he_could_also_leap_to(table, posed, position):
    posed.write_text(position.replace("at=C3", "at=C3 skills=leap"))
    out = table("move C3").out
    assert "14  1  2  3 18" in out
    assert "Leap A1" in out


def test_lost_tackle_zones_and_roots_are_shown(table, posed, position):
    posed.write_text(position.replace("at=C3", "at=C3 skills=take-root").replace("skills=block", "skills=bone-head"))
    run = table("move F8", "1", "no", "move C3", "1", "no", "stop", "info C3")
    assert "r1?" in run.out
    assert "no tackle zones 1@F8 | rooted 2@C3" in run.prose


def test_the_bench_times_the_search(monkeypatch):
    monkeypatch.setattr(measures, "_POSITIONS", 2)
    monkeypatch.setattr(measures, "_REPEATS", 1)
    assert measures.paths_microseconds(reroll=True) >= 0
