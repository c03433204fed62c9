"""Rosters, prices and bans that a league's own file sets."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from housebowl import HousebowlError, Match
from housebowl.rosters.book import find_roster, rosters, suggested_team
from housebowl.rules.team_rules import Breach, TeamRule, banned
from housebowl.teams.checks import team_breaches
from housebowl.teams.legality import check_team
from housebowl.teams.starting import default_teams, starting_file, starting_team, why_built
from housebowl.variants import plugins
from housebowl.variants.faults import VariantError
from housebowl.variants.loader import load

HEADING = 'format = 1\ntitle = "Ours"\nsummary = "Our league."\nextends = "{}"\n'
PIRATES = """
[rosters.pirates]
aliases = ["buccaneers"]
reroll_cost = 40_000
stars = ["morg"]
positions.deckhand = { limit = 16, cost = 50_000, stats = "6/3/3/7", skills = ["Side Step"] }
positions.captain = { like = "norse.berserker", limit = 1, st = 4, cost = 140_000 }
"""
SEVENS = "players_on_pitch = 7\nteam_building = { budget = 600_000, least_players = 7, most_players = 11 }"


def ours(text, extends="lrb6"):
    return load("ours.toml", files={"ours.toml": HEADING.format(extends) + text})[0]


def faults(text, extends="lrb6"):
    with pytest.raises(VariantError) as refusal:
        ours(text, extends)
    return refusal.value.faults


def test_a_position_changes_only_as_stated_and_only_there():
    rules = ours('[rosters.empire.positions.blitzers]\ncost = 100_000\nma = 6\nadd_skills = ["Guard"]\nlimit = 2')
    blitzer = find_roster(rules, "human").positions["blitzer"]
    assert (blitzer.cost, blitzer.limit, blitzer.stats, blitzer.skills) == (
        100_000,
        2,
        (6, 3, 3, 8),
        ("block", "guard"),
    )
    assert find_roster(load("lrb6")[0], "human").positions["blitzer"].cost == 90_000


def test_rosters_are_added_copied_renamed_and_removed():
    changes = 'rosters.kislev.like = "slann"\nrosters.orc.name = "greenskins"\nrosters.goblin.remove = true\n'
    rules = ours(changes + "rosters.human.positions.ogre.remove = true\n" + PIRATES)
    assert rosters(rules).keys() ^ rosters(load("lrb6")[0]).keys() == {
        "kislev",
        "pirates",
        "orc",
        "greenskins",
        "goblin",
    }
    assert find_roster(rules, "kislev").stars == find_roster(rules, "slann").stars != ()
    assert find_roster(rules, "orcs").name == "greenskins"
    assert "ogre" not in find_roster(rules, "human").positions
    pirates = find_roster(rules, "Buccaneers")
    assert (pirates.positions["captain"].stats, pirates.positions["deckhand"].skills) == ((6, 4, 3, 7), ("side-step",))
    assert [star.name for star in pirates.stars] == ["morg-n-thorg"]


def test_a_league_may_start_from_no_rosters_or_keep_a_few():
    alone = '[rosters.us]\nreroll_cost = 50_000\npositions.lineman = { limit = 16, cost = 60_000, stats = "6/3/3/8" }'
    assert default_teams(ours(f"team_building.base_rosters = false\n{alone}")) == ["us", "us"]
    assert default_teams(ours('team_building.only_rosters = ["norsca", "orc"]')) == ["orc", "norse"]


def test_stars_are_repriced_removed_and_added():
    new = '[stars.long-john]\ncost = 100_000\nstats = "4/4/3/8"\nplays_for = ["empire"]'
    stars = find_roster(ours(f"stars.griff.cost = 200_000\nstars.morg.remove = true\n{new}"), "human").stars
    prices = {star.title: star.cost for star in stars}
    assert (prices["Griff Oberwald"], prices["Long John"], "Morg 'n' Thorg" in prices) == (200_000, 100_000, False)


def test_a_change_to_a_nation_reaches_the_alliance():
    rules = ours("[rosters.empire.positions]\nblitzer.cost = 100_000\nthrower.remove = true", "drakkar")
    positions = find_roster(rules, "alliance").positions
    assert (positions["human-blitzer"].cost, "human-thrower" in positions) == (100_000, False)
    assert team_breaches(rules, starting_team(rules, "alliance")) == []


def test_a_written_starting_team_is_played_as_written():
    team = starting_team(
        ours(PIRATES + 'starting_team = ["captain + guard + ma", "10 deckhands", "2 re-rolls"]'), "pirates"
    )
    assert (team.value, team.rerolls, team.players[0].stats.ma, team.players[0].skills[-1]) == (770_000, 2, 7, "guard")


def test_under_a_sevens_budget_every_roster_gets_a_sensible_team():
    rules = ours(SEVENS)
    assert why_built(rules, find_roster(rules, "orc")).startswith("the team costs 1,000k")
    for name, roster in rosters(rules).items():
        team = starting_team(rules, name)
        assert check_team(rules, starting_file(rules, roster)).faults == []
        assert team.rerolls >= 1
        assert team.value >= 590_000
        assert len({player.position for player in team.players}) > 1


def test_a_banned_skill_is_neither_hired_nor_learned():
    rules = ours('skills.ban = ["secret-weapon", "guard"]')
    assert not any(banned(rules, player.skills) for player in starting_team(rules, "goblin").players)
    assert not any(
        banned(rules, each.skills) for star in find_roster(rules, "lizardmen").stars for each in star.players
    )
    players = '{ position = "blocker", count = 10, skills = "guard" }, { position = "deathroller" }'
    text = f'roster = "dwarf"\nplayers = [{players}]'
    assert sorted(fault.rule for fault in check_team(rules, text).faults) == ["L1", "L20"]


def test_a_skill_is_learned_and_priced_in_the_category_that_it_is_given():
    text = (
        'roster = "human"\nplayers = [{ position = "lineman", count = 11, skills = ["guard", "stab"] }]\nbudget = 2000'
    )
    verdict = check_team(ours('skills.category = { guard = "G", stab = "A" }'), text)
    assert (verdict.faults, verdict.cost) == ([], 11 * 100_000)


@pytest.mark.parametrize(
    ("text", "roster", "cause"),
    [
        ("team_building.budget = 600_000", "wood-elf", "over its budget"),
        ('skills.ban = ["dodge"]', "amazon", "too few"),
    ],
)
def test_a_roster_that_can_field_no_team_says_why(text, roster, cause):
    with pytest.raises(HousebowlError, match=cause):
        starting_team(ours(text), roster)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("rosters.humn.reroll_cost = 60_000", "did you mean human?"),
        ("rosters.human.positions.blitzr.cost = 60_000", "did you mean blitzer?"),
        ("rosters.human.positions.wizard = { cost = 60_000, ma = 4 }", "lacks st, ag, av, limit"),
        ('rosters.human.positions.ogre.add_skills = ["blok"]', "did you mean block?"),
        ('rosters.human.positions.ogre.drop_skills = ["block"]', "he has no block"),
        ('rosters.human.positions.ogre.stats = "5529"', "MA/ST/AG/AV"),
        ("rosters.human.positions.ogre.st = 0", "ST cannot be 0"),
        ('rosters.human.positions.ogre.normal = "X"', "skill categories"),
        ('rosters.human.positions.ogre.name = "catcher"', "already a position"),
        ('rosters.human.name = "orc"', "already a roster"),
        ('rosters.human.starting_team = ["11 linemn"]', "did you mean lineman?"),
        ('rosters.human.stars = ["grif-oberwald"]', "did you mean griff-oberwald?"),
        ('rosters.copy.like = "elff"', "did you mean elf?"),
        ('rosters."7up".like = "elf"', "cannot be written in a log"),
        ('stars.morg.plays_for = ["ork"]', "did you mean orc?"),
        ('team_building.only_rosters = ["ork"]', "did you mean orc?"),
        ("inducements.bribes.roster_prices.ork = 50_000", "did you mean orc?"),
        ("team_building.least_players = 17", "from 17 to 16"),
        ("team_building.base_rosters = false", "no roster is left"),
    ],
)
def test_a_fault_has_its_line_cause_and_mend(line, words):
    (fault,) = faults(line)
    assert (fault.file, fault.line) == ("ours.toml", 5)
    assert words in str(fault)


def test_what_other_rules_need_of_a_roster_is_checked_too():
    assert "Necromancer" in str(faults("rosters.undead.positions.zombie.remove = true")[0])
    assert "Necromancer" in str(faults('rosters.undead.name = "dead"')[0])
    assert [fault.key for fault in faults(PIRATES, "drakkar")] == ["rosters.pirates.tier"]


def test_a_log_replays_with_the_leagues_rosters(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(HEADING.format("lrb6") + SEVENS + PIRATES)
    match = Match(str(path), teams=["buccaneers", "orc"], seed=1)
    path.unlink()
    assert "position=captain]" in match.log()
    assert Match.from_log(match.log())._sheet == match._sheet


def test_a_leagues_own_rule_shapes_budget_cost_and_starting_teams(monkeypatch):
    class NoGiants(TeamRule):
        name = "no-giants"

        def budget(self, rules, roster, gold):
            return gold + 100_000

        def surcharge(self, rules, team):
            return 5_000 * len(team.players)

        def breaches(self, rules, team):
            return [
                Breach("H1", "too strong", "position", at) for at, each in enumerate(team.players) if each.stats.st > 4
            ]

    monkeypatch.setattr(plugins, "registered", lambda: (NoGiants,))
    rules = ours('rules.add = ["no-giants"]')
    verdict = check_team(rules, starting_file(load("lrb6")[0], find_roster(rules, "skaven")))
    assert (verdict.budget, verdict.cost) == (1_100_000, 1_055_000)
    assert [(fault.rule, fault.line) for fault in verdict.faults] == [("H1", 7)]
    assert max(player.stats.st for player in starting_team(rules, "skaven").players) == 3


@settings(max_examples=12, deadline=None, derandomize=True)
@given(
    st.sampled_from(["lrb6", "drakkar", "internet"]),
    st.integers(0, 500),
    st.integers(3, 12),
    st.sampled_from(["frenzy", "catch", "pass", "mighty-blow"]),
    st.randoms(use_true_random=False),
)
def test_any_limits_give_a_legal_team(extends, spare, size, skill, chance):
    limits = f"{{ budget = {(size * 70 + 10 + spare) * 1000}, least_players = {size}, most_players = {size + 1} }}"
    rules = ours(f'team_building = {limits}\nskills.ban = ["{skill}"]', extends)
    name = chance.choice([name for name in rosters(rules) if name != "daemons-of-khorne"])
    assert check_team(rules, starting_file(rules, rosters(rules)[name])).faults == []


def test_the_manuals_examples_load():
    page = (Path(__file__).parents[2] / "docs" / "rosters.md").read_text(encoding="utf-8")
    examples = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    assert examples
    for example in examples:
        rules = ours(example)
        for name, entry in rules.values.rosters.items():
            if entry.starting_team:
                assert team_breaches(rules, suggested_team(rules, find_roster(rules, name))[0]) == []
