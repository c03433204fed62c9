"""Team building and inducements in Drakkar Bowl."""

import json
from dataclasses import replace

import pytest
from tabletop import Table

from housebowl import HousebowlError, Match
from housebowl.cli import main
from housebowl.core.sheets import MERCENARY
from housebowl.rosters.book import find_roster, rosters, suggested_team
from housebowl.rules.team_rules import learned
from housebowl.teams.checks import team_breaches
from housebowl.teams.legality import check_team
from housebowl.teams.starting import starting_file, starting_team
from housebowl.variants.loader import load

RULES, _ = load("drakkar")
TIERS = {
    1: "Amazons 100, Bretonnia 140, Chaos Dwarves 140, Dark Elves 100, Dwarves 100, Lizardmen 120, Norsca 120, "
    "Orcs 120, Simians 120, Skaven 120, Undead 140, Wood Elves 100",
    2: "Alliance 120, Chaos Renegades 140, High Elves 100, Empire 120, Khemri 140, Necromantic 140, Sea Elf 100",
    3: "Daemons of Khorne 140, Chaos 120, Nurgle's Rotters 140, Kislev Circus 100, Underworld Denizens 140, "
    "Vampires 140",
    4: "Goblins 120, Halflings 120, Ogres 140",
}
FIVE_FLAGS = ("amazon/linewoman", "amazon/blitzer", "empire/blitzer guard", "empire/thrower dodge")


def text(roster, *players, top=""):
    """A player is written `2 nation/position skill +stat`."""
    lines = [f'roster = "{roster}"', top]
    for player in players:
        count, who, *gains = (player if player[0].isdigit() else f"1 {player}").split()
        nation, _, position = who.rpartition("/")
        skills, stats = [each for each in gains if each[0] != "+"], [each for each in gains if each[0] == "+"]
        lines += ["[[players]]", f'position = "{position}"', f"count = {count}", f"skills = {skills}"]
        lines += [f"increase = {stats}", f'nation = "{nation}"' * bool(nation)]
    return "\n".join(lines)


def checked(roster, *players, top="", **options):
    """Its cost in drakks, and the rules that it breaks."""
    verdict = check_team(load("drakkar", options)[0], text(roster, *players, top=top))
    return verdict.cost // 1000, [fault.rule for fault in verdict.faults]


def underdog(roster="human", players=7, tags="", **options):
    """Red has linemen only, and a grant that can buy anything."""
    settings = "".join(f"[Option {name}={value}]\n" for name, value in options.items())
    lineman = next(iter(find_roster(RULES, roster).positions))
    teams = f"[Team red roster={roster}]\n[Team blue roster=orc cheerleaders=80]"
    return Table(
        f"[Variant drakkar]\n{settings}{teams}\n[Player red.1-{players} position={lineman}]\n{tags}\n@weather(7)"
    )


def prices(play):
    labels = play.question.topic.labels
    return {name: int(labels[name].rpartition(" ")[2].removesuffix("k")) for name in play.question.options[:-1]}


@pytest.mark.rule("K45", "K43", "K46")
def test_the_28_teams_have_their_tiers_budgets_and_reroll_prices():
    seen = set()
    for tier, teams in TIERS.items():
        for name, _, price in (team.rpartition(" ") for team in teams.split(", ")):
            roster = find_roster(RULES, name)
            assert (roster.tier, roster.reroll_cost) == (tier, int(price) * 1000)
            assert check_team(RULES, f'roster = "{name}"').budget == 600_000 + 50_000 * tier
            seen.add(roster.name)
    assert seen == rosters(RULES).keys()
    assert len(seen) == 28


@pytest.mark.rule("K42", "K46")
@pytest.mark.parametrize("name", rosters(RULES))
def test_each_starting_team_is_legal_and_uses_its_whole_bonus(name):
    roster = rosters(RULES)[name]
    written, whole = suggested_team(RULES, roster)
    assert (whole, team_breaches(RULES, written)) == (True, [])
    team, verdict = starting_team(RULES, name), check_team(RULES, starting_file(RULES, roster))
    assert (verdict.sheet.players, verdict.cost, team.value) == (team.players, verdict.budget, verdict.budget)
    assert sum(len(learned(player)) for player in team.players) == roster.tier
    match = Match("drakkar", teams=[name, "orc"], seed=1)
    assert Match.from_log(match.log())._sheet == match._sheet


@pytest.mark.rule("K42")
def test_budget_size_and_limits():
    wolves = ("4 lineman", "thrower", "runner", "berserker guard")
    assert checked("norsca", *wolves, top="rerolls = 1\nfan_factor = 2\ncheerleaders = 2") == (650, [])
    assert checked("norsca", *wolves, top="rerolls = 1\nfan_factor = 3\ncheerleaders = 2") == (660, ["K42"])
    assert [checked("orc", f"{size} lineman")[1] for size in (6, 7, 10, 11)] == [["K42"], [], [], ["K42"]]
    assert checked("orc", "5 lineman", "3 thrower") == (460, ["K42"])
    assert checked("orc", "7 lineman", top="fan_factor = 10") == (450, ["K42"])
    assert check_team(RULES, text("orc", "7 lineman")).treasury == 300_000


@pytest.mark.rule("K43")
def test_staff_and_the_empire_reroll():
    assert checked("orc", "7 lineman", top="cheerleaders = 1\nassistant_coaches = 2") == (410, [])
    assert checked("empire", "7 lineman", top="rerolls = 1") == (470, [])
    assert checked("empire", "7 lineman", top="rerolls = 1", empire_reroll=100) == (450, [])
    assert find_roster(load("drakkar", {"empire_reroll": 100})[0], "alliance").reroll_cost == 120_000


@pytest.mark.rule("K24", "K51")
@pytest.mark.parametrize(
    ("top", "rules"),
    [
        ("apothecary = false", []),
        ("apothecary = true", ["K24"]),
        ("wizard = 1", ["K51"]),
        ("weather_mage = 1", ["K51"]),
    ],
)
def test_no_healer_or_inducement_is_on_a_team(top, rules):
    assert checked("orc", "7 lineman", top=top) == (350, rules)


@pytest.mark.rule("K44")
def test_half_the_roster_are_amateurs():
    assert checked("skaven", "3 lineman", "4 gutter-runner", "thrower") == (540, ["K44"])
    assert checked("skaven", "4 lineman", "4 gutter-runner", "thrower") == (590, [])
    assert checked("skaven", "3 lineman", "4 gutter-runner") == (470, [])
    assert checked("orc", "4 lineman", "4 goblin", "2 thrower") == (500, ["K44"])
    assert checked("undead", "2 zombie", "skeleton", "4 ghoul") == (400, [])
    assert checked("underworld", "3 goblin", "2 lineman", "2 thrower") == (360, [])


@pytest.mark.rule("K44", "K52")
def test_a_team_is_checked_again_without_a_file_and_without_its_mercenaries():
    team = starting_team(RULES, "skaven")
    lineman, *_, runner = team.players
    bereaved = replace(team, players=(*team.players[1:], replace(runner, number=8)))
    assert [breach.rule for breach in team_breaches(RULES, bereaved, developed=True)] == ["K44"]
    helped = replace(bereaved, players=(*bereaved.players, *[replace(lineman, hired=MERCENARY)] * 2))
    assert [breach.rule for breach in team_breaches(RULES, helped, developed=True)] == ["K44"]
    absent = text("skaven", "2 lineman", "4 gutter-runner", "lineman") + "\nmiss_next_game = true"
    assert check_team(RULES, absent).faults == []


@pytest.mark.rule("K46", "K47")
@pytest.mark.parametrize(
    ("roster", "players", "added", "rules"),
    [
        ("orc", ["lineman block"], 20, []),
        ("orc", ["2 lineman block"], 40, ["K46"]),
        ("orc", ["lineman guard"], 30, ["K46"]),
        ("orc", ["lineman claw"], 0, ["K47"]),
        ("empire", ["lineman block", "lineman guard"], 50, []),
        ("empire", ["2 lineman guard"], 60, ["K46"]),
        ("empire", ["lineman block tackle"], 40, ["K46"]),
        ("vampire", ["thrall block guard dodge"], 90, []),
        ("vampire", ["3 thrall guard"], 90, ["K46"]),
        ("vampire", ["thrall +ma"], 40, ["K46"]),
        ("goblin", ["2 goblin catch sprint"], 100, ["K46"]),
        ("goblin", ["goblin catch sprint", "2 goblin block", "goblin +av"], 160, []),
        ("goblin", ["goblin catch +st"], 90, []),
        ("goblin", ["5 goblin catch"], 100, ["K46"]),
        ("goblin", ["goblin +ag +ma"], 100, ["K46"]),
    ],
)
def test_what_each_tier_may_buy(roster, players, added, rules):
    position = players[0].lstrip("0123456789 ").split()[0]
    count = sum(int(player[0]) if player[0].isdigit() else 1 for player in players)
    plain, _ = checked(roster, f"7 {position}")
    assert checked(roster, *players, f"{7 - count} {position}") == (plain + added, rules)


@pytest.mark.rule("K47")
def test_the_stack_fee_and_a_team_that_has_played():
    team = ("thrall block tackle fend", "6 thrall")
    assert (checked("vampire", *team), checked("vampire", *team, stack_fee="per_skill")) == ((350, []), (360, []))
    assert checked("orc", "7 lineman block", top="budget = 900") == (490, [])


@pytest.mark.rule("K48")
def test_an_alliance_draws_on_five_nations():
    top = "rerolls = 1"
    assert checked("alliance", "2 norsca/lineman", *FIVE_FLAGS, "bretonnia/lineman", top=top) == (610, [])
    assert checked("alliance", "3 norsca/lineman", *FIVE_FLAGS, top=top) == (620, ["K48"])
    assert checked("alliance", "3 norsca/lineman", *FIVE_FLAGS, "bretonnia/lineman", "kislev/lineman") == (600, [])
    assert checked("alliance", "2 norse-lineman", *FIVE_FLAGS, "bear") == (590, [])
    assert checked("alliance", "2 norsca/lineman", *FIVE_FLAGS, "empire/ogre")[1] == ["K48"]
    assert checked("alliance", "2 norsca/lineman", "2 linewoman", "bretonnia/lineman", "2 ogre")[1] == ["K48"]
    assert checked("alliance", "2 norsca/thrower", *FIVE_FLAGS, "bretonnia/lineman")[1] == ["K44"]
    for unclear in ("lineman", "orc/lineman", "amazon/ogre"):
        assert checked("alliance", "2 norsca/lineman", *FIVE_FLAGS, unclear)[1] == ["K48"]
    assert checked("orc", "7 amazon/lineman")[1] == ["K48"]


@pytest.mark.rule("K48")
def test_a_log_names_an_alliance_player_either_way():
    tags = "[Variant drakkar]\n[Team red roster=alliance]\n[Team blue roster=orc]\n[Player red.1-2 {}]"
    for fields in ("position=blitzer nation=empire", "position=empire-blitzer"):
        assert "[Player red.1-2 position=human-blitzer]" in Match.from_log(tags.format(fields)).log()
    with pytest.raises(HousebowlError, match="give his nation"):
        Match.from_log(tags.format("position=blitzer"))
    assert {"griff-oberwald", "roxanna-darknail", "slibli"} <= prices(underdog("alliance")).keys()


@pytest.mark.rule("K49", "K33", "K34")
def test_kislev_and_the_other_added_lists():
    kislev = find_roster(RULES, "kislev").positions
    assert kislev["lineman"].skills == ("acrobatics", "leap")
    assert kislev["bear"].stats == find_roster(RULES, "lizardmen").positions["kroxigor"].stats
    assert checked("kislev", "6 lineman", "bear") == (500, [])
    assert checked("khorne", "6 pit-fighter", "bloodthirster") == (540, [])
    assert checked("simian", "6 bonobo", "silverback") == (440, [])
    assert checked("chaos", "6 beastman", "beastman acrobatics")[1] == ["K33"]
    assert checked("underworld", "6 goblin", "goblin swoop") == (300, [])
    assert checked("goblin", "6 goblin", "goblin swoop")[1] == ["K47"]


@pytest.mark.rule("K35")
def test_no_secret_weapon_comes_aboard():
    assert checked("goblin", "6 goblin", "looney") == (280, ["K35"])
    assert checked("goblin", "6 goblin", "pogoer") == (310, [])
    assert checked("dark-elf", "6 lineman", "assassin") == (510, [])
    offered = prices(underdog("goblin"))
    assert {"mercenary-pogoer", "ripper"} <= offered.keys()
    assert not {"mercenary-looney", "fungus-the-loon"} & offered.keys()
    for fields in ("position=looney", "star=fungus-the-loon", "skills=secret-weapon"):
        with pytest.raises(HousebowlError, match="K35"):
            underdog("goblin", tags=f"[Player red.8 {fields}]")


@pytest.mark.rule("K36")
@pytest.mark.parametrize(("option", "rules"), [("lrb6", []), ("banned", ["K36"])])
def test_piling_on_may_be_banned(option, rules):
    assert checked("orc", "6 lineman", "blitzer piling-on", piling_on=option)[1] == rules
    play = underdog(piling_on=option)
    play.go("inducement mercenary-blitzer", until="mercenary-skill")
    assert ("piling-on" in play.question.options) == (option == "lrb6")


@pytest.mark.rule("K50")
def test_team_value_is_at_creation_prices_and_sets_the_grant(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(text("goblin", "goblin catch sprint +ma", "6 goblin", top="rerolls = 1\ncheerleaders = 1"))
    match = Match("drakkar", teams=[path, "orc"], seed=1)
    ours = Match.from_log(match.log())._sheet.teams[0]
    assert (ours.value, ours.treasury) == (510_000, 290_000)
    match.answer("no")
    assert "140k to spend" in match.question.text


@pytest.mark.rule("K51", "K53")
def test_what_is_on_sale():
    play = underdog("goblin")
    assert dict(list(prices(play).items())[:4]) == {"babes": 50, "bribes": 100, "training": 100, "weather-mage": 30}
    assert not {"wizard", "chef", "igor", "wandering-apothecary"} & prices(play).keys()
    play.go("inducement weather-mage, inducement babes, inducement babes")
    assert not {"weather-mage", "babes"} & prices(play).keys()
    assert (play.team("red").staff["weather-mage"], play.team("red").staff["babes"]) == (1, 2)
    assert "babes" not in prices(
        Table("[Variant drakkar]\n[Team red roster=orc kegs=2]\n[Team blue roster=ogre]\n@weather(7)")
    )


@pytest.mark.rule("K52")
def test_mercenaries_and_stars_cost_half_as_much_again_and_stop_at_ten():
    play = underdog(players=9)
    assert (prices(play)["mercenary-lineman"], prices(play)["griff-oberwald"]) == (120, 480)
    play.go("inducement mercenary-lineman", until="mercenary-skill")
    assert prices(play)["block"] == 75
    play.go("mercenary-skill block")
    assert list(prices(play)) == ["babes", "bribes", "training", "weather-mage"]


def test_team_show_takes_the_variant_and_its_options(capsys):
    with pytest.raises(SystemExit):
        main(["team", "show", "empire", "--variant", "viking-brawl", "--option", "empire_reroll=100", "--json"])
    shown = json.loads(capsys.readouterr().out)
    assert [shown[key] for key in ("tier", "budget", "reroll_cost", "apothecary")] == [2, 700, 100, False]
    assert shown["staff"] == {"fan_factor": 10, "assistant_coaches": 20, "cheerleaders": 20}
    assert "Doubles among them: 1, at 30k" in shown["advice"][0]
