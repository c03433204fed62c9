"""A header may not give a team more than it could have brought, or say one thing twice."""

import pytest
from notation.posing import clean, pose

from housebowl.match.replay import replay

STARS = "[Player red.14 star=griff-oberwald]\n[Player red.15 star=mighty-zug]\n"


def header(fields="", tags="", variant="lrb6", roster="human"):
    return f"[Variant {variant}]\n[Team red roster={roster} {fields}]\n[Team blue roster=orc]\n{tags}"


def fault(log):
    """The only one, with the text that it points at."""
    (found,) = replay(log).faults
    return found.kind, found.rule, log.splitlines()[found.line - 1][found.column - 1 :], found.message


@pytest.mark.rule("L9")
@pytest.mark.parametrize(
    ("variant", "roster", "name", "limit"),
    [
        ("lrb6", "human", "babes", 2),
        ("lrb6", "human", "bribe", 3),
        ("lrb6", "human", "training", 4),
        ("lrb6", "human", "master-chef", 1),
        ("lrb6", "undead", "igor", 1),
        ("lrb6", "human", "wizard", 1),
        ("lrb6", "human", "wandering-apothecaries", 2),
        ("drakkar", "human", "weather-mage", 1),
    ],
)
def test_an_inducement_may_reach_its_limit_and_not_pass_it(variant, roster, name, limit):
    clean(header(f"{name}={limit}", variant=variant, roster=roster))
    kind, _, text, message = fault(header(f"{name}={limit + 1}", variant=variant, roster=roster))
    assert (kind, text) == ("illegal", f"{name}={limit + 1}]")
    assert f"is {limit}, and red has {limit + 1}" in message


@pytest.mark.parametrize(("roster", "name"), [("human", "igor"), ("undead", "wandering-apothecary")])
def test_an_inducement_that_is_closed_to_the_roster_is_refused(roster, name):
    expected = ("illegal", "L9", f"{name}=1]", f"{roster} teams may have no {name}; leave it out")
    assert fault(header(f"{name}=1", roster=roster)) == expected


@pytest.mark.parametrize(
    ("variant", "name", "rule"),
    [
        ("drakkar", "wizard", "K51"),
        ("drakkar", "chef", "K51"),
        ("drakkar", "apothecary", "K24"),
        ("viking-brawl", "igor", "K24"),
        ("internet", "bribes", "I20"),
        ("internet", "babes", "I20"),
        ("internet", "training", "I20"),
        ("internet", "igor", "I20"),
    ],
)
def test_staff_that_the_variant_does_not_sell_is_a_slip(variant, name, rule):
    clean(header(f"{name}=0", variant=variant))
    expected = ("slip", rule, f"{name}=1]", f"{variant} has no {name}; leave it out")
    assert fault(header(f"{name}=1", variant=variant)) == expected


def test_so_is_what_a_league_has_removed_but_not_a_count_that_was_never_on_sale():
    lines = ["remove = ['inducements.bribes', 'team_building.staff.apothecary']", "staff.mascot = []"]
    ours = "".join(f'[Toml ours.toml "{line}"]\n' for line in lines)
    clean(header("mascot=1 wandering-apothecary=1", ours, "lrb6+ours.toml"))
    assert fault(header("bribe=1", ours, "lrb6+ours.toml"))[:3] == ("slip", "L2", "bribe=1]")
    assert fault(pose(tags=ours, variant="lrb6+ours.toml", red_team="bribe=1"))[:3] == ("slip", "L2", "bribe=1]")


def test_in_a_position_too_many_is_a_slip_and_is_played_as_written():
    log = pose(red_team="bribes=4")
    assert fault(log)[:3] == ("slip", "L9", "bribes=4]")
    assert replay(log).view()["teams"]["red"]["staff"] == {"bribes": 4}
    assert replay(log, strict=True).stopped


def test_a_barred_inducement_is_refused_even_in_a_position():
    ours = '[Toml ours.toml "inducements.wandering-apothecary.limit = 0"]'
    log = pose(tags=ours, variant="lrb6+ours.toml", red_team="wandering-apothecary=1")
    assert fault(log)[:3] == ("illegal", "L8", "wandering-apothecary=1]")


@pytest.mark.parametrize("induced", [0, 2])
def test_what_is_also_bought_for_good_has_the_higher_of_its_limits(induced):
    lines = [f"inducements.babes.limit = {induced}", "team_building.staff.babes = { title='B', price=50_000, limit=3 }"]
    ours = "".join(f'[Toml ours.toml "{line}"]\n' for line in lines)
    clean(header("babes=3", ours, "lrb6+ours.toml"))
    assert "the limit for babes is 3" in fault(header("babes=4", ours, "lrb6+ours.toml"))[3]


@pytest.mark.rule("L11")
def test_a_team_has_two_stars_at_most_and_a_pair_is_one():
    clean(header(tags=STARS))
    assert fault(header(tags=f"{STARS}[Player red.16 star=morg-n-thorg]"))[:2] == ("illegal", "L11")
    names = enumerate(("brick-farth", "grotty", "morg-n-thorg"), 17)
    clean(header(tags="".join(f"[Player red.{number} star={name}]\n" for number, name in names), roster="ogre"))


def test_a_star_cannot_be_on_a_team_twice():
    found = fault(header(tags="[Player red.14-15 star=mighty-zug]"))
    assert found == ("illegal", "L11", "red.14-15 star=mighty-zug]", "red has mighty-zug twice; leave one out")


@pytest.mark.parametrize(
    ("log", "second"),
    [
        (header("babes=1 kegs=2"), "kegs=2]"),
        (header("fan-factor=1 fan_factor=2"), "fan_factor=2]"),
        (header(tags="[Option overtime=true]\n[Option overtime=false]"), "overtime=false]"),
        (header(tags="[Option foul-spp=true foul_spp=false]", variant="drakkar"), "foul_spp=false]"),
        (pose(tags="[State eye=red]\n[State eye=blue]", variant="internet"), "eye=blue]"),
    ],
)
def test_a_field_that_is_given_twice_is_refused_at_the_second(log, second):
    kind, _, text, message = fault(log)
    assert (kind, text) == ("illegal", second)
    assert "is given twice" in message
