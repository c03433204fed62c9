"""The teams and staff of Living Rulebook 1."""

import pytest

from housebowl import HousebowlError, Match
from housebowl.rosters.book import find_roster, rosters, suggested_team
from housebowl.teams.checks import team_breaches
from housebowl.teams.legality import check_team
from housebowl.teams.starting import starting_file
from housebowl.variants.loader import load

RULES, _ = load("internet")


def checked(roster, *others, top="fan_factor = 1", linemen=11):
    """Its cost in thousands, and the rules that it breaks."""
    lineman = next(iter(find_roster(RULES, roster).positions))
    players = [f'{{ position = "{lineman}", count = {linemen} }}', *(f'{{ position = "{each}" }}' for each in others)]
    verdict = check_team(RULES, f'roster = "{roster}"\n{top}\nplayers = [{", ".join(players)}]')
    return verdict.cost // 1000, [fault.rule for fault in verdict.faults]


@pytest.mark.rule("I23")
@pytest.mark.parametrize("name", rosters(RULES))
def test_each_starting_team_is_legal_and_worth_the_whole_budget(name):
    roster = rosters(RULES)[name]
    written, whole = suggested_team(RULES, roster)
    assert (whole, team_breaches(RULES, written), roster.stars) == (True, [], ())
    assert check_team(RULES, starting_file(RULES, roster)).cost == 1_000_000
    assert {skill for each in roster.positions.values() for skill in each.skills} <= RULES.skills.keys()
    match = Match("internet", teams=[name, "orc"], seed=1)
    assert Match.from_log(match.log())._sheet == match._sheet


@pytest.mark.rule("I23")
def test_the_fifteen_teams_are_the_editions_own():
    assert len(rosters(RULES)) == 15
    assert checked("chaos", "warrior", top="fan_factor = 1\nrerolls = 1") == (840, [])
    assert checked("human", linemen=13) == (660, ["I23"])
    assert [checked("human", top=f"fan_factor = {fans}")[1] for fans in (0, 1, 9, 10)] == [["I23"], [], [], ["I23"]]
    dwarfs = [name for name, each in find_roster(RULES, "chaos-dwarf").positions.items() if "dwarf" in each.tags]
    assert dwarfs == ["blocker"]
    with pytest.raises(HousebowlError, match="no such roster"):
        Match("internet", teams=["khemri", "orc"])
    assert len(rosters(load("internet", {"edition": "lrb6"})[0])) == 27


@pytest.mark.rule("I23")
def test_one_big_guy_or_two_for_the_smallest():
    assert checked("orc", "troll") == (660, [])
    assert checked("orc", "troll", "ogre") == (780, ["I23"])
    assert checked("goblin", "troll", "troll") == (650, [])
    assert checked("halfling", "treeman", "ogre") == (570, [])
    assert checked("halfling", "treeman", "treeman", "ogre") == (680, ["I23"])
    assert checked("amazon", "ogre")[1] == ["I23"]


@pytest.mark.rule("I8", "I20")
@pytest.mark.parametrize(
    ("staff", "price", "allowed", "barred"),
    [
        ("apothecary", 50, "orc", "undead"),
        ("chef", 50, "halfling", "goblin"),
        ("alchemist", 30, "dwarf", "chaos-dwarf"),
    ],
)
def test_who_may_have_which_staff(staff, price, allowed, barred):
    assert checked(allowed, top=f"fan_factor = 1\n{staff} = true") == (checked(allowed)[0] + price, [])
    assert checked(allowed, top=f"fan_factor = 1\n{staff} = 2")[1] == ["I20"]
    assert checked(barred, top=f"fan_factor = 1\n{staff} = true")[1] == ["I20"]
    assert checked(allowed, top="fan_factor = 1\nwizard = 1")[1] == ["I8"]


@pytest.mark.rule("I23")
def test_an_underdog_buys_nothing():
    log = "[Variant internet]\n[Seed 1]\n[Team red roster=human treasury=500]\n[Team blue roster=orc cheerleaders=50]"
    assert Match.from_log(log).question.kind == "receive"
