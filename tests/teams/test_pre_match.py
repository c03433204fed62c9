"""Petty cash, the grant and what they buy."""

import random

import pytest
from conformance import check_round_trip
from tabletop import ALONE, KEYS, Table, red, table

from housebowl import Match
from housebowl.notation.faults import NotationError

FANS = "fans 7, fans 7"


def pre_match(*teams, tags="", variant="lrb6"):
    """The weather is rolled. A starting team is worth 1,000k, and each cheerleader adds 10k."""
    lines = [f"[Team {key} {fields}]" for key, fields in zip(KEYS, teams, strict=False)]
    return Table("\n".join([f"[Variant {variant}]", *lines, tags, "@weather(7)"]))


def underdog(gap, roster="human", fields="", tags=""):
    return pre_match(f"roster={roster} {fields}", f"roster=orc cheerleaders={gap // 10}", tags=tags)


def asked(play):
    return play.question.kind, play.question.team


@pytest.mark.rule("L6", "L7", "L8")
def test_petty_cash_then_the_grant_with_the_higher_team_first():
    play = pre_match("roster=human treasury=200", "roster=orc cheerleaders=5 treasury=100")
    assert asked(play) == ("petty-cash", "blue")
    play.go("petty-cash 100, petty-cash 50")
    assert asked(play) == ("inducement", "blue")
    assert "100k to spend" in play.question.text
    play.go("inducement bribes")
    assert asked(play) == ("inducement", "red")
    assert "150k to spend" in play.question.text
    play.go(f"inducement wizard, {FANS}", until="toss")
    assert play.last_line.startswith("@weather(7) @petty-cash:100 @petty-cash:50 @inducement:bribes @inducement:wizard")


@pytest.mark.rule("L7", "L8")
def test_petty_cash_can_make_the_other_team_the_underdog():
    play = pre_match("roster=human treasury=150", "roster=orc cheerleaders=5")
    play.go("petty-cash 150, inducement no, inducement training", until="fans")
    assert "@inducement:blue,training" in play.last_line
    assert play.team("blue").staff["training"] == 1


@pytest.mark.rule("L8")
def test_nothing_is_asked_without_enough_money_and_silence_buys_nothing():
    assert underdog(40, fields="treasury=40").waiting == "fans"
    assert pre_match("", "roster=orc", tags="[Player red.1-3]").waiting == "fans"
    play = underdog(500, fields="treasury=100")
    play = Table(play.match.log() + "@fans:red(8) @fans:blue(5) @toss(1)")
    assert (play.waiting, play.team("red").staff) == ("receive", {"fans": 3, "apothecary": 1})


@pytest.mark.rule("L9")
@pytest.mark.parametrize(
    ("roster", "option", "price", "limit"),
    [
        ("human", "babes", 50, 2),
        ("human", "bribes", 100, 3),
        ("goblin", "bribes", 50, 3),
        ("human", "training", 100, 4),
        ("human", "chef", 300, 1),
        ("halfling", "chef", 100, 1),
        ("undead", "igor", 100, 1),
        ("human", "wandering-apothecary", 100, 2),
        ("human", "wizard", 150, 1),
    ],
)
def test_prices_and_limits(roster, option, price, limit):
    play = underdog(600, roster)
    assert play.question.label(option).endswith(f", {price}k")
    play.go(", ".join([f"inducement {option}"] * limit))
    assert option not in play.question.options
    assert f"{600 - price * limit}k to spend" in play.question.text


@pytest.mark.rule("L9")
def test_igor_is_for_teams_without_an_apothecary_and_wanderers_for_the_rest():
    assert "igor" not in underdog(100).question.options
    assert "wandering-apothecary" not in underdog(100, "nurgle").question.options
    play = underdog(200, fields="wandering-apothecaries=1").go("inducement wandering-apothecary")
    assert play.team("red").staff["apothecary"] == 3
    assert "wandering-apothecary" not in play.question.options


@pytest.mark.rule("L9", "C9")
def test_training_then_the_chef_then_the_leader():
    tags = "[Player red.1-3]\n[Player blue.1-3 skills=leader]"
    play = pre_match("halfling-master-chef=1", "extra-team-training=2", tags=tags)
    play.go(f"{FANS}, toss 1, receive red, master-chef 4, master-chef 6, master-chef 5", until="setup")
    assert (play.team("red").rerolls, play.team("blue").rerolls) == (3, 1)


@pytest.mark.rule("L9")
def test_training_and_the_chef_work_in_a_posed_position_and_again_after_half_time():
    play = table(ALONE, turn="blue 1.8", teams={"red": "rerolls=1 training=1", "blue": "chef=1"})
    assert play.team("red").rerolls == 2
    play.go("action end, master-chef 3, master-chef 4, master-chef 1", until="setup")
    assert (play.team("red").rerolls, play.team("blue").rerolls) == (1, 1)


@pytest.mark.rule("M21", "L8", "L9")
def test_with_four_teams_the_grant_is_the_gap_to_the_highest_and_the_chef_names_a_team():
    extras = ("", "cheerleaders=30", "cheerleaders=25", "cheerleaders=30")
    play = pre_match(*(f"roster=human {extra}" for extra in extras), variant="megabowl")
    assert (asked(play), play.question.options) == (("inducement", "green"), ("babes", "no"))
    play.go(f"inducement no, inducement chef, {FANS}, {FANS}, toss 1")
    assert play.question.options == ("blue", "green", "gold")
    play.go("chef-target gold, master-chef 4, master-chef 4, master-chef 2")
    assert [play.team(key).rerolls for key in KEYS] == [5, 3, 3, 1]


@pytest.mark.rule("L10")
def test_a_mercenary_is_a_loner_and_may_have_one_normal_skill():
    play = underdog(300)
    assert "mercenary-blitzer" not in play.question.options
    play.go("inducement mercenary-ogre")
    assert "guard" in play.question.options
    assert not {"block", "mighty-blow"} & set(play.question.options)
    play.go("mercenary-skill guard")
    assert play.question.label("mercenary-lineman") == "Mercenary Lineman, 80k"
    play.go("inducement mercenary-lineman", until="fans")
    assert (play["red.12"].skills[-1], play["red.13"].skills) == ("guard", ["loner"])


@pytest.mark.rule("L10", "L11")
def test_nobody_is_hired_beyond_sixteen():
    assert set(underdog(500, "halfling").question.options).isdisjoint({"mercenary-halfling", "puggy-baconbreath"})
    play = underdog(900, "ogre")
    assert play.question.label("brick-farth-and-grotty") == "Brick Far'th and Grotty, 290k"
    play.go("inducement bomber-dribblesnot, inducement mercenary-snotling, mercenary-skill no")
    assert "brick-farth-and-grotty" not in play.question.options
    assert "morg-n-thorg" in play.question.options


@pytest.mark.rule("L11")
def test_two_stars_at_most_and_a_pair_is_one():
    play = underdog(900, "chaos")
    assert "griff-oberwald" not in play.question.options
    play.go("inducement brick-farth-and-grotty, inducement max-spleenripper")
    assert "lewdgrip-whiparm" not in play.question.options
    play.go("inducement no")
    assert [play[f"red.{number}"].name for number in (12, 13, 14)] == ["Brick Far'th", "Grotty", "Max Spleenripper"]


@pytest.mark.rule("L11")
def test_a_star_hired_by_both_teams_plays_for_neither():
    play = pre_match("roster=human treasury=430", "roster=orc")
    play.go("petty-cash 430, inducement morg-n-thorg, inducement morg-n-thorg", until="fans")
    assert len(play.view["players"]) == 22


@pytest.mark.rule("L11", "L10", "N20")
def test_a_header_may_declare_hired_players_who_add_no_value():
    tags = "[Player red.12 position=griff-oberwald]\n[Player red.13 position=lineman hired=mercenary skills=block]"
    play = pre_match("roster=human", "roster=orc", tags=tags).go("", until="fans")
    assert (play["red.1"].position, play["red.12"].name) == ("lineman", "Griff Oberwald")
    assert play["red.13"].skills == ["loner", "block"]
    assert "[Player red.12 star=griff-oberwald]" in play.match.log()
    with pytest.raises(NotationError, match=r"does not play for orc teams \(L11\)"):
        pre_match("roster=human", "roster=orc", tags="[Player blue.12 star=griff]")


@pytest.mark.rule("L11")
def test_no_apothecary_treats_a_star():
    play = table(ALONE, r=red(star="griff-oberwald"), teams={"red": "apothecary=1 wizard=1"})
    play.move("@lightning-bolt:J8", "spell 2, armour 6+6, injury 4+4", until="action")
    assert play["r"].state == "ko"


@pytest.mark.rule("L18")
def test_an_mvp_award_that_a_hired_player_draws_is_lost():
    play = table(ALONE, r=red(hired="mercenary"), turn="blue 2.8").go("action end, mvp 1")
    assert play.match.over
    assert [player["spp"] for player in play.view["players"].values()] == [0, 0, 5]


@pytest.mark.parametrize("seed", range(6))
def test_any_shopping_ends_and_every_stop_round_trips(seed):
    chance = random.Random(seed)
    variant, seats = ("megabowl", 4) if seed % 3 == 0 else ("lrb6", 2)
    tags = [f"[Variant {variant}]", f"[Seed {seed}]"]
    for key in KEYS[:seats]:
        roster = chance.choice(["human", "chaos", "nurgle", "goblin"])
        tags.append(f"[Team {key} roster={roster} cheerleaders={chance.randint(0, 50)} treasury=400]")
    settings = {"real_dice": seed % 2 == 0}
    match = Match.from_log("\n".join(tags), **settings)
    while match.question.kind != "setup":
        check_round_trip(match, **settings)
        question = match.question
        match.answer("no" if question.default == "no" and chance.random() < 0.3 else chance.choice(question.options))
    assert "@petty-cash" in match.log()
