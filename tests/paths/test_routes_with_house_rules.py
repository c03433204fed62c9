"""The search under rules that it has never heard of: features, dear and barred steps, and rolls that vary by square."""

import random
from pathlib import Path

import pytest

from housebowl import Match
from housebowl.core.dice import D6
from housebowl.core.errors import RefusedError
from housebowl.core.hooks import Rule
from housebowl.core.players import State
from housebowl.core.scenes import Feature
from housebowl.variants.plugins import register


class Hole(Rule):
    name = "route-hole"
    stops: bool = False
    safety: float = 1.0

    def on_showing(self, game, scene):
        square = game.board.squares["K1"]
        scene.features.append(Feature(square, "hole", "O", "A hole.", stops=self.stops, safety=self.safety))


class Bet(Rule):
    """Blue knows whether there is a hole on K1. It shows a careless rule, which looks as the owner would."""

    name = "route-bet"
    face: str = ""

    def on_drive_start(self, game):
        game.hide("bet", self.face, game.team("blue"))

    def on_showing(self, game, scene):
        safety = 0.1 if game.peek("bet", game.team("blue")) == "hole" else 0.5
        scene.features.append(Feature(game.board.squares["K1"], "counter", "?", "A counter.", safety=safety))


class RoughGround(Rule):
    """Steps cost 0 to 3, some are barred, and rolls are harder on some squares, all by the squares' numbers."""

    name = "route-rough-ground"

    def on_step_cost(self, game, step):
        step.cost += {0: 1, 1: -1, 2: 2}.get((step.origin * 3 + step.to * 5) % 11, 0)

    def on_limiting_steps(self, game, player, menu):
        squares = game.board.squares
        barred = [each for each in menu.options if each in squares and (squares[each] + 3 * player.square) % 7 == 0]
        menu.bar(barred, RefusedError("X1", "a fence is in the way"))

    def on_test(self, game, test):
        test.add(-(test.square % 3), "rough ground")


class Ruts(Rule):
    name = "route-ruts"

    def on_test(self, game, test):
        test.add(-(test.square % 3), "ruts")


class NoSecondChance(Rule):
    name = "route-no-second-chance"

    def on_rerollable(self, game, moment):
        moment.team_reroll = False


class Lazy(Rule):
    name = "route-lazy"

    def on_pace(self, game, pace):
        pace.rises = False


class Groggy(Rule):
    name = "route-groggy"

    def on_turn_options(self, game, team, options):
        options += [f"move:{each.id}" for each in game.squad(team) if each.state is State.STUNNED and not each.acted]


class Snare(Rule):
    name = "route-snare"

    def on_entered(self, game, arrival):
        if game.board.names[arrival.player.square] == "K1":
            game.action_lost = game.roll("snare", D6).total == 1


@pytest.fixture
def house(tmp_path, monkeypatch):
    """Gives the name of a variant that is lrb6 with one of the rules above."""
    monkeypatch.chdir(tmp_path)

    def variant(rule, settings=""):
        register(rule)
        text = f'extends = "lrb6"\nrules.add = ["{rule.name}"]\n'
        (tmp_path / "ours.toml").write_text(text + (f"[settings.{rule.name}]\n{settings}" if settings else ""))
        return "ours.toml"

    return variant


def from_log(log, **settings):
    return Match.from_log(log, files={"ours.toml": Path("ours.toml").read_text()}, **settings)


def posed(variant, players, tags=""):
    lines = [f"[Variant {variant}]", "[Team red rerolls=1]", "[Team blue]", "[Player red.9 at=M15]"]
    return "\n".join([*lines, *[f"[Player {each}]" for each in players], tags, "[Turn red 1.1]", ""])


def gate(variant, state="standing"):
    """The only way out of J1 is through K1."""
    walls = [f"red.{number} at={square}" for number, square in enumerate(["I1", "I2", "J2", "K2", "L2"], 2)]
    return from_log(posed(variant, [f"red.1 at=J1 state={state}", *walls, "blue.1 at=Z15"]))


def test_a_route_ends_on_a_feature_that_stops(house):
    match = gate(house(Hole, "stops = true"))
    assert {square: (route.chance, route.rolls, route.estimate) for square, route in match.paths("J1").items()} == {
        "K1": (1, (), ())
    }
    assert set(match.paths("J1", via=["K1"])) == {"K1"}
    match.order("J1 K1 ...")
    assert match.paths("K1")["M1"].steps == ("L1", "M1")


def test_a_features_safety_counts_and_is_never_rerolled(house):
    route = gate(house(Hole, "safety = 0.25")).paths("J1", reroll=True)["M1"]
    assert (route.chance, route.rolls, route.estimate) == (0.25, (("hole", "K1", 0, "", (), 0.25),), ("hole",))


def test_a_route_goes_round_a_risk_and_never_into_a_sure_fall(house):
    found = from_log(posed(house(Hole, "safety = 0.0"), ["red.1 at=J1", "blue.1 at=Z15"])).paths("J1")
    assert (found["L1"].steps, found["L1"].chance, found["L1"].estimate) == (("K2", "L1"), 1, ())
    assert "K1" not in found


def test_a_roll_that_bars_team_rerolls_gets_none(house):
    assert gate(house(NoSecondChance)).paths("J1", reroll=True)["Q1"].chance == pytest.approx(5 / 6)


def test_another_coachs_secret_never_reaches_the_search(house):
    chances = [gate(house(Bet, f'face = "{face}"')).paths("J1")["L1"].chance for face in ("hole", "blank")]
    assert chances == [0.5, 0.5]


def test_a_square_that_acts_with_no_feature_makes_an_estimate(house):
    assert gate(house(Snare)).paths("J1")["L1"].estimate == ("route-snare",)
    found = from_log(posed("ours.toml", ["red.1 at=J5", "blue.1 at=Z15"])).paths("J5")
    assert found["L5"].estimate == ()


@pytest.mark.parametrize(("rule", "state"), [(Lazy, "prone"), (Groggy, "stunned")])
def test_a_player_who_may_act_but_stays_down_has_no_routes(house, rule, state):
    match = gate(house(rule), state)
    assert "move:red.1" in match.question.options
    assert not match.paths("J1")


def best_chances(match, best, chance=1.0, been=frozenset()):
    """Walks the referee itself through every move, with every die a 6, and multiplies the chances of its rolls."""
    view = match.view()
    here = (view["players"]["red.1"]["at"], view["ball"]["held_by"])
    for option in match.question.options if here not in been else ():
        if option != "stop":
            after, further = match.copy(), chance
            after.answer(option)
            while after.question.kind == "roll":
                further *= (7 - after._game.wanted.lowest) / 6
                after.answer("6")
            best[option] = max(best.get(option, 0), further)
            if after.question.kind == "step":
                best_chances(after, best, further, been | {here})
    return best


@pytest.mark.parametrize("rule", [RoughGround, Ruts])
@pytest.mark.parametrize("seed", range(6))
def test_the_search_finds_what_the_referee_allows_at_the_best_chance(house, rule, seed):
    room = [f"{column}{row}" for column in "ABCD" for row in range(1, 4)]
    fence = ["E1", "E2", "E3", "E4", "A4", "B4", "C4", "D4"]
    start, marker, ball = random.Random(seed).sample(room, 3)
    players = [f"red.1 at={start} stats=1/3/4/8", f"blue.1 at={marker if seed % 2 else 'Z15'}"]
    players += [f"red.{number} at={square}" for number, square in enumerate(fence, 10)]
    match = from_log(posed(house(rule), players, f"[Ball {ball}]"), real_dice=True)
    found = {square: route.chance for square, route in match.paths(start).items()}
    match.answer("move:red.1")
    best = best_chances(match, {})
    best.pop(start, None)
    assert found == pytest.approx(best)
