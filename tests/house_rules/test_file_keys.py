"""What each key of a variant file does."""

import pytest

from housebowl import Match
from housebowl.core.errors import RulesError
from housebowl.variants import catalogue
from housebowl.variants.lineage import base_needed, read_part
from housebowl.variants.loader import find_variant, load
from housebowl.variants.tables import written_rows

CORRIDOR = '''
players_on_pitch = 4
[pitch]
beyond = "wall"
legend = { w = ["west"], x = ["east"], W = ["west", "end-zone"], X = ["east", "end-zone"] }
seats = [{ name = "west", zone = "west", facing = "right" }, { name = "east", zone = "east", facing = "left" }]
map = """
W w w . . x x X
W w w . . x x X
W w w . . x x X
"""
'''
EDITIONS = """
[options.length]
default = 8
choices = [8, 4]
[when.length.4]
turns_per_half = 4
rules.drop = ["fans"]
[when.overtime.true]
halves = 1
"""


@pytest.mark.parametrize("name", catalogue.names())
def test_our_own_files_pass_the_checks_of_a_users(name, ours):
    heading = read_part(catalogue.part(name)).heading
    if heading.needs or heading.add_on:
        name = base_needed("x.toml", {"x.toml": f"needs = {[*heading.needs, name]}"})[:-1]
    for options in [{}, *({option: value} for _, option, value in find_variant(name).cases)]:
        assert ours("", name, **options).values == load(name, options)[0].values


def test_a_file_states_only_what_differs(ours):
    values = ours("turns_per_half = 6\ngoing_for_it.needs = [2, 3, 4]").values
    assert (values.turns_per_half, values.halves) == (6, 2)
    assert (values.going_for_it.needs, values.going_for_it.squares) == ((2, 3, 4), 2)


def test_a_row_may_give_a_ko_its_own_recovery_roll(ours):
    rows = '{ 2-7 = "stunned", 8-9 = { ko = "3+" }, 10-11 = { ko = "5+" }, 12 = "casualty" }'
    rules = ours(f'[tables.injury]\nroll = "2d6"\nrows = {rows}')
    assert [rules.values.ko_boxes[rules.tables["injury"].result(roll)] for roll in (8, 11)] == [3, 5]


def test_rows_with_no_roll_change_only_those_rolls(ours):
    table = ours('tables.injury.rows = { 2 = "unhurt", "11+" = "ko" }').tables["injury"]
    assert written_rows(table) == {"2": "unhurt", "3-7": "stunned", "8-9": "ko", "10": "casualty", "11-12": "ko"}


def test_a_table_goes_with_its_rule_and_an_event_with_its_row(ours):
    assert "weather" not in ours('rules.drop = ["weather"]').tables
    assert "riot" not in ours('tables.kickoff.rows.3 = "blitz"').rules


def test_a_pitch_with_walls_and_seats_by_zone(ours):
    rules = ours(CORRIDOR)
    assert rules.board.walled
    assert [(len(seat.area), len(seat.end_zone), seat.limits) for seat in rules.seats] == [(9, 3, [])] * 2


def test_set_up_limits_merge_by_zone(ours):
    limits = ours("set_up.wide-zone.most = 1").seats[0].limits
    assert sorted((limit.zone, limit.least or limit.most) for limit in limits) == [
        ("line-of-scrimmage", 3),
        ("wide-zone", 1),
        ("wide-zone", 1),
    ]


def test_remove_forgets_an_inherited_key(ours):
    rules = ours('remove = ["weather.blizzard", "set_up"]\ntables.weather.rows.12 = "nice"')
    assert "blizzard" not in rules.values.weather
    assert rules.seats[0].limits == []


def test_skills_are_dropped_banned_and_moved(ours):
    rules = ours('[skills]\ndrop = ["leader"]\nban = ["Piling On"]\ncategory = { leap = "G" }')
    assert "leader" not in rules.skills
    assert rules.values.banned_skills == ("piling-on",)
    assert rules.values.skill_categories == {"leap": "G"}


def test_a_later_file_lifts_a_ban():
    files = {"a.toml": 'skills.ban = ["claw", "guard"]', "b.toml": 'skills.allow = ["claw"]'}
    assert load("lrb6+a.toml+b.toml", files=files)[0].values.banned_skills == ("guard",)


def test_when_lays_keys_for_one_value_of_an_option(ours):
    assert ours(EDITIONS).values.turns_per_half == 8
    short = ours(EDITIONS, length="4", overtime="yes")
    assert (short.values.turns_per_half, short.values.halves, short.options["length"]) == (4, 1, 4)
    assert "fans" not in short.rules
    with pytest.raises(RulesError, match="make it 8 or 4"):
        ours(EDITIONS, length=5)


def test_a_later_default_turns_an_earlier_when():
    files = {"a.toml": EDITIONS, "b.toml": "options.length.default = 4"}
    rules, chosen = load("lrb6+a.toml+b.toml", files=files)
    assert (rules.values.turns_per_half, chosen) == (4, {})
    rules, chosen = load("lrb6+a.toml+b.toml", {"length": 8}, files)
    assert (rules.values.turns_per_half, chosen) == (8, {"length": 8})


def test_a_limit_may_be_off_by_default(ours):
    text = "options.turn_limit.default = false"
    assert ours(text, "megabowl").options["turn_limit"] is False
    assert ours(text, "megabowl", turn_limit=8).options["turn_limit"] == 8


def test_includes_are_laid_in_order_before_the_files_own_keys():
    files = {
        "ours.toml": 'extends = "lrb6"\ninclude = ["a.toml", "b.toml"]\nhalves = 4',
        "a.toml": "halves = 1\nturns_per_half = 1\nko_recovery = 1",
        "b.toml": "turns_per_half = 2",
    }
    values = load("ours.toml", files=files)[0].values
    assert (values.halves, values.turns_per_half, values.ko_recovery) == (4, 2, 1)


def test_a_rule_of_another_variant_brings_its_options_defaults(ours):
    rules = ours('rules.add = ["reroll-ration"]\nrules.replace.throw-in = "edge-throw-in"')
    assert rules.out_of_bounds.name == "edge-throw-in"
    assert rules.options["reroll_reset"] == "eight_turns"


def test_a_file_goes_on_any_variant_that_has_its_base(ours):
    assert len(ours('extends = "lrb6"\nko_recovery = 3', "megabowl").seats) == 4
    with pytest.raises(RulesError, match="both whole variants"):
        ours('extends = "internet"', "megabowl")


def test_a_broken_folder_stops_no_other_variant(ours, monkeypatch):
    sound = catalogue.classes

    def classes(package):
        if package.endswith("internet"):
            raise ImportError(package)
        return sound(package)

    monkeypatch.setattr(catalogue, "classes", classes)
    assert "resigning" in ours('rules.replace.conceding = "resigning"').rules


def test_the_weather_stays_fair_without_its_rule():
    text = 'rules.drop = ["weather"]\ntables.kickoff.rows.2-12 = "changing-weather"'
    match = Match("lrb6+a.toml", seed=1, files={"a.toml": text})
    while match.question.kind != "action":
        match.answer(match.question.options[0])
    assert match.view()["weather"] == "nice"
