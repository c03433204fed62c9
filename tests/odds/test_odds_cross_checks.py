"""The calculator's short cuts change no answer, and a house rule needs none of its own."""

import random
from fractions import Fraction

import pytest
from odds.positions import position

from housebowl import Match, chance
from housebowl.core.dice import D6, TWO_D6
from housebowl.core.hooks import Rule
from housebowl.notation import variant_tags
from housebowl.notation.reader import read_position
from housebowl.odds.goals import Goals
from housebowl.odds.keys import Keys
from housebowl.odds.walk import Plan, Walk
from housebowl.rules.injuries import fall
from housebowl.variants.loader import load
from housebowl.variants.plugins import register


@pytest.fixture
def house_rule(monkeypatch):
    """Adds a rule to the LRB6 of every position that is read afterwards."""

    def add(kind):
        register(kind)
        rules, _ = load("lrb6+ours.toml", files={"ours.toml": f'rules.add = ["{kind.name}"]'})
        monkeypatch.setattr(variant_tags, "load", lambda *_: (rules, {}))

    return add


class Idle(Rule):
    name = "idle"


class Mud(Rule):
    """He slips unless his second die at least equals his first, so a merge by verdict would be wrong."""

    name = "mud"

    def on_action_declared(self, game, player):
        first = game.roll("mud", D6, player)
        first.reaches(1)
        if game.roll("mud", D6, player).total < first.total:
            game.action_lost = True
            game.call_turnover("mud")


class Remorse(Rule):
    name = "remorse"

    def on_casualty_caused(self, game, player, harm):
        if harm.player.injury == "dead":
            fall(game, player)


class Dithering(Rule):
    name = "dithering"

    def on_action_declared(self, game, player):
        while (total := game.roll("dither", D6, player).total) == 6:
            pass
        if total == 1:
            game.call_turnover("dithered")


class Snake(Rule):
    name = "snake"

    def on_action_declared(self, game, player):
        roll = game.request("snake", TWO_D6, player)
        roll.singly = True
        if game.throw(roll).faces[0] == 1:
            game.call_turnover("snake")


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        (Mud, Fraction(5, 6) * Fraction(21, 36)),
        (Snake, Fraction(5, 6) * Fraction(5, 6)),
        (Remorse, Fraction(5, 6) - Fraction(5, 216) / 6),
    ],
)
def test_a_house_rule_is_counted(house_rule, rule, expected):
    house_rule(rule)
    assert chance(position("red.1 at=J8 skills=block; blue.1 at=K8", "J8#K8")).chance == expected


def test_a_house_rule_with_no_end_is_bounded(house_rule):
    house_rule(Dithering)
    odds = chance(position("red.1 at=J8", "J8 J9"))
    assert not odds.exact
    assert odds.bounds[0] <= Fraction(4, 5) <= odds.bounds[1] <= odds.bounds[0] + Fraction(1, 10**5)


def brute_force(walk):
    """Every total and every option, with nothing merged or remembered."""
    if walk.run().verdict is not None:
        return Fraction(walk.verdict)
    roll, question = walk.game.wanted, walk.game.question
    if roll is None:
        pick = max if question.team == "red" else min
        return pick(brute_force(walk.branch([option])) for option in question.options)
    throws = roll.dice.throws()
    alike = {}
    for faces in throws:
        alike.setdefault(tuple(faces) if roll.singly else roll.dice.total(faces), []).append(faces)
    return sum(len(group) * brute_force(walk.branch(group[0])) for group in alike.values()) / len(throws)


@pytest.mark.parametrize(
    ("players", "orders", "goals"),
    [
        ("red.1 at=J8 stats=6/5/2/8 skills=break-tackle,loner; blue.1 at=K8 skills=diving-tackle", "J8 I8", "complete"),
        ("red.1 at=J8 skills=pro,dodge; blue.1 at=K8 skills=tackle", "J8 J7", "complete"),
        ("red.1 at=J8 skills=dirty-player; blue.1 at=K8 stats=6/3/3/11 state=prone", "J8 xK8", "complete hurt:blue.1"),
    ],
)
def test_it_agrees_with_brute_force(players, orders, goals):
    text = position(players, orders, red="rerolls=1")
    game, scripts = read_position(text)
    keys = Keys(game.rules)
    keys.house_rules = True
    plan = Plan(scripts, Goals(game, goals.split()), keys)
    assert chance(text, goals.split()).chance == brute_force(Walk(game, plan))


@pytest.mark.parametrize("seed", range(1, 8))
def test_it_agrees_with_itself_when_a_house_rule_turns_its_short_cuts_off(house_rule, seed):
    draw = random.Random(seed)
    own = draw.sample(["block", "mighty-blow", "claw", "piling-on", "tackle", "wrestle", "strip-ball", "sprint"], 3)
    other = draw.sample(["dodge", "fend", "stand-firm", "thick-skull", "regeneration", "stunty", "block"], 2)
    players = f"red.1 at=J8 skills={','.join(own)}; blue.1 at=K8 skills={','.join(other)}"
    text = position(players, "J8#K8 >L8", ball=draw.choice(["", "", "K8"]))
    goals = draw.choice([["removed:blue.1"], ["casualty:blue.1"], ["hurt:blue.1", "complete"]])
    quick = chance(text, goals).chance
    house_rule(Idle)
    assert chance(text, goals, budget=40_000).chance == quick


def test_it_agrees_with_matches_that_are_played_out():
    """A pass into a huddle, where the ball can go round and round. Nobody has a choice to make."""
    players = "red.1 at=J8; red.2 at=N8 stats=6/3/1/8; red.3 at=N9; red.4 at=O8; blue.1 at=O9; blue.2 at=O7"
    start = Match.from_log(position(players, "", ball="J8"))
    kept = 0
    for seed in range(400):
        match = start.copy(seed=seed)
        match.order("J8 pN8")
        kept += not match.view()["turnover"]
    odds = chance(position(players, "J8 pN8", ball="J8"))
    assert odds.exact
    assert abs(kept / 400 - odds.chance) < 0.06
