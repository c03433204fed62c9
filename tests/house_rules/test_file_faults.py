"""A faulty file is refused with every fault's place, cause and mend."""

import pytest
from mutated_files import refused_or_played

from housebowl import HousebowlError
from housebowl.variants.loader import load
from housebowl.variants.places import lines_of

MUDDLE = '''\
title = Our league
turns_per_halve = 6
halves = 0
ko_recovery = "4"
inducements.bribes.price = -5
rules.add = ["clockwise"]
[tables.injury]
roll = "2d6"
[tables.injury.rows]
2-7 = "stuned"
7-9 = "ko"
12 = "casualty"
[pitch]
map = """
E . = = . E

E . = = E
E x = = . E
"""
'''
SEATS = 'seats = [{name = "left", area = "%s", facing = "right"}, {name = "right", area = "%s", facing = "left"}]'


def pitch(*rows, left="A1:C3", right="D1:F3", players=3):
    picture = "\n".join(rows)
    return f'players_on_pitch = {players}\n[pitch]\nlegend."#" = []\n{SEATS % (left, right)}\nmap = """\n{picture}\n"""'


def test_all_faults_are_reported_at_once_in_the_order_of_the_file(faults):
    expected = [
        'line 1: it is not TOML: invalid value; write key = value, with text in "quotes"',
        "line 2, turns_per_halve: there is no such key; did you mean turns_per_half?",
        "line 3, halves: it cannot be 0; make it a whole number from 1 to 8",
        'line 4, ko_recovery: it cannot be "4"; make it a whole number, with no quotes',
        "line 5, inducements.bribes.price: it cannot be -5",
        "line 6, rules.add: halves (from lrb6) and clockwise (from ours.toml) both decide the clock",
        "line 7, tables.injury: 2 rows cover a roll of 7 (2-7 and 7-9)",
        "line 7, tables.injury: no row covers a roll of 10-11, and 2D6 gives 2 to 12",
        "line 10, tables.injury.rows.2-7: stuned is not an injury; did you mean stunned?",
        "line 17, pitch.map: row 2 has 5 squares, and others have 6",
        "line 18, pitch.map: x is not in the legend",
    ]
    found = faults(MUDDLE)
    assert len(found) == len(expected)
    for fault, words in zip(found, expected, strict=True):
        assert fault.startswith(f"ours.toml, {words}")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("title = “Ours", "use straight quotes"),
        ("halves = 1\n```\ntitle = 'Ours'", "remove the lines of backticks"),
        ("team_building.budget = 0.6k", "as in 50_000"),
        ("halves = 1\nhalves = 2", "line 2: it is not TOML: cannot overwrite a value; give each key"),
        ('[pitch]\nmap = """\nE', "close every quote"),
        ("halves = " + "[" * 2000, "too long or too deeply nested"),
        ("halves = " + "9" * 5000, "too long or too deeply nested"),
        ("format = 2", "format: it cannot be 2; make it 1"),
        ('extend = "lrb6"', "did you mean extends?"),
        ('extends = "lrb7"', "line 1, extends: there is no lrb7; did you mean lrb6?"),
        ("halves = true", "it cannot be true"),
        ("halves = 2.5", "make it a whole number"),
        ("going_for_it.need = [2]", "did you mean needs?"),
        ("going_for_it.needs = []", "it is empty"),
        ("going_for_it.needs = [2, 9]", "going_for_it.needs.2: it cannot be 9"),
        ("inducements.babes.price = 50", "whole thousands"),
        ("inducements.babes.prise = 50_000", "did you mean price?"),
        ("star_player_points.tuchdown = 4", "did you mean touchdown?"),
        ('remove = ["star_player_points.mvp"]', "it lacks mvp"),
        ('remove = ["wether"]', "did you mean weather?"),
        ("weather.blizzard.modifiers.dodging = -1", "there is no roll dodging"),
        ('weather.blizzard.longest_pass = "shrot"', "did you mean short?"),
        ("weather.fog.modifiers.pass = -1", "it lacks summary"),
        ('weather."Thick Fog".summary = ""', "write thick-fog"),
        ('fair_weather = "nise"', "did you mean nice?"),
        ("ko_boxes.stunned = 3", "already means something else"),
        ('passing.ranges = "- Q X"', "X is not the initial of a band"),
        ("passing.bands.lob = 0", "long has the same initial"),
        ('formations.attack = "T ?"', "? means nothing here"),
        ('tables.injury.roll = "d20"', "choose from d3, d6"),
        ('tables.injury.rows.13 = "ko"', "2D6 cannot give 13"),
        ('tables.injury.rows.high = "ko"', "not a roll or a range"),
        ("tables.injury.rows.8 = { ko = 9 }", 'write { ko = "3+" }'),
        ('tables.injuries.rows.8 = "ko"', "did you mean injury?"),
        (
            'tables.wether = { roll = "d6", rows = { 1-6 = "nice" } }',
            "no rule rolls on this table; did you mean weather",
        ),
        ('tables.casualty.rows.11 = "ded"', "did you mean dead?"),
        ('tables.kickoff.rows.3 = "riott"', "no rule plays riott; did you mean riot?"),
        ('tables.weather.rows.3 = "fog"', "add [weather.fog]"),
        ('remove = ["tables.injury"]', "the variant rolls on this table"),
        ('rules.drop = ["weather"]\ntables.weather.rows.2 = "nice"', "the rule weather is not on"),
        ('rules.add = ["gusts"]', "--rules FILE.py"),
        ('rules.add = ["block"]', "name it under [skills]"),
        ('skills.ban = ["dirty-playr"]', "did you mean dirty-player?"),
        ('skills.add = ["block"]', 'write replace = ["block"]'),
        ('skills.category.leap = "X"', 'it cannot be "X"'),
        ("settings.wether.x = 1", "did you mean weather?"),
        ("settings.weather.x = 1", "weather has no settings"),
        ('options.overtime.default = "maybe"', "make it true or false"),
        ('options.overtime.choices = ["a"]', "give only its default or summary"),
        ("options.overtme.default = true", "nothing reads this option; did you mean overtime?"),
        ('options.edition.default = "lrb1"', "there is no such option to change"),
        ("inducements.bribe.price = 50_000", "it lacks title; did you mean bribes?"),
        ("when.overtme.true.halves = 1", "did you mean overtime?"),
        ("when.overtime.often.halves = 1", "overtime cannot be often"),
        ("when.overtime.false.halves = 0", "when.overtime.false.halves: it cannot be 0"),
        ('include = ["ours.toml"]', "include it once"),
        ('include = ["absent.toml"]', "put it beside this file"),
        ("set_up.wide-zon.most = 1", "did you mean wide-zone?"),
        ("set_up.line-of-scrimmage.least = 8", "can put only 7 players there"),
        ("set_up.line-of-scrimmage.most = 2", "can put only 2 players there"),
        ("set_up.end-zone.least = 9", "the limits call for 12 players"),
        ("set_up = { field.most = 0, end-zone.most = 0, wide-zone.most = 1 }", "room for 9 players, not 11"),
        ('pitch.map = "' + "." * 65 + '"', "at most 64 by 64"),
        ('pitch.map = "E . E"', "runs off the map"),
        ("pitch.seats = []", "give from 2 to 4 seats"),
        (pitch(*["E.==.."] * 3), "the seat right has no end zone"),
        (pitch(*["E.=#=E"] * 3), "line 6, pitch.map: E1 is cut off"),
        (pitch(*["E.==.E"] * 3, left="A1:D3"), "the seats left and right overlap, as at D1"),
        (pitch(*["E.==.E"] * 3, players=9), "9 squares, too few for 9 players"),
        (pitch(*["E.==.E"] * 3, "#.####", "#.####"), "from B5 could never be thrown back in"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_explained(text, words, faults):
    found = faults(text)
    assert any(words in fault for fault in found), found
    assert all(fault.startswith("ours.toml") for fault in found)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a.toml": 'extends = "b.toml"', "b.toml": 'extends = "a.toml"'}, "without end: a.toml, b.toml, a.toml"),
        ({"a.toml": 'extends = "../b.toml"', "b.toml": 'extends = "lrb6"'}, "in another folder"),
        ({"a.toml": "halves = 1"}, 'play lrb6+a.toml, or write extends = "lrb6"'),
        ({"a.toml": 'needs = ["megabowl"]'}, "play megabowl+a.toml"),
        ({"a.toml": "#" * 400_000}, "too large"),
        ({f"{'a' * n}.toml": f'extends = "{"a" * (n + 1)}.toml"' for n in range(1, 40)}, "at most 16 files"),
        ({}, "a.toml is not at hand"),
    ],
)
def test_files_that_do_not_fit_together(files, words):
    with pytest.raises(HousebowlError) as refusal:
        load("a.toml", files=files)
    assert words in str(refusal.value)


def test_the_line_of_each_key():
    text = (
        'a.b = 1\n[c."d e"]\nf = """\ng = 2\n"""\nh = [\n{ i = 1 },\n{ j.k = 2 }]\n[[m]]\n[[m]]\n[m.n]\no = 1.5\np = 2'
    )
    lines = lines_of(text)
    keys = [("a", "b"), ("c", "d e"), ("c", "d e", "h", 1, "j", "k"), ("m", 1), ("m", 1, "n", "p")]
    assert [lines[key] for key in keys] == [1, 2, 8, 10, 13]
    assert not any("g" in key for key in lines)


def test_a_mutated_file_is_refused_or_plays_to_the_end():
    played = [refused_or_played(seed) for seed in range(14)]
    assert True in played
    assert False in played


def test_a_flood_of_faults_is_cut_short(faults):
    found = faults("\n".join(f"key_{number} = 1" for number in range(5000)))
    assert len(found) == 101
    assert "there may be more faults" in found[-1]


def test_a_key_of_the_file_that_has_slipped_under_a_table_is_sent_back_up(faults):
    (fault,) = faults("[going_for_it]\nsquares = 3\nturns_per_half = 4")
    assert "line 3, going_for_it.turns_per_half: there is no such key" in fault
    assert "move it above the first [table]; if not, choose from squares, needs" in fault
