"""Drawn positions, one for each thing that a route's chance depends on."""

import pytest
from tabletop import ALONE, FACE_OFF, blue, red, table

from housebowl import HousebowlError, Match
from housebowl.core.hooks import Rule
from housebowl.paths.routes import routes

REROLL = {"red": "rerolls=1"}
# The only way east is two dodges, each into one tackle zone, and a third into none.
CORRIDOR = """
      J K L M N
    1 r . . . .
    2 w b w w w
"""
BALL = """
      J K L
    8 r . o
"""


def paths(drawing, player="r", reroll=False, **players):
    play = table(drawing, teams=REROLL, **players)
    return play.match.paths(play.ids[player], reroll)


def needs(route):
    return [(roll.name, roll.square, roll.needs) for roll in route.rolls]


def test_an_open_pitch_is_reached_by_straight_lines():
    found = paths(ALONE)
    assert {"B15", "R1", "R15"} <= set(found)
    assert (found["P8"].order, found["P8"].chance, found["P8"].rolls) == ("J8 K8 L8 M8 N8 O8 P8", 1, ())
    assert needs(found["R8"]) == [("gfi", "Q8", 2), ("gfi", "R8", 2)]
    assert "S8" not in found
    assert "J8" not in found


@pytest.mark.parametrize(
    ("skills", "reroll", "chance"),
    [
        ((), False, 25 / 36),
        ((), True, 25 / 27),
        (("sure-feet",), False, 25 / 27),
        (("sure-feet",), True, (35 / 36) ** 2),
        (("loner",), True, 175 / 216),
        (("pro",), False, 175 / 216),
    ],
)
def test_going_for_it_twice(skills, reroll, chance):
    assert paths(ALONE, reroll=reroll, r=red(*skills))["R8"].chance == pytest.approx(chance)


@pytest.mark.parametrize(
    ("mover", "marker", "reroll", "chance"),
    [
        (red(), blue(), False, 2 / 3),
        (red("dodge"), blue(), False, 8 / 9),
        (red("dodge"), blue(), True, 8 / 9),
        (red("dodge"), blue("tackle"), False, 2 / 3),
        (red("dodge"), blue("tackle"), True, 8 / 9),
        (red("two-heads"), blue(), False, 5 / 6),
        (red("break-tackle", st=5), blue(), False, 5 / 6),
        (red(), blue("prehensile-tail"), False, 1 / 2),
        (red(), blue("diving-tackle"), False, 1 / 3),
        (red(), blue("tentacles", st=5), False, 15 / 36 * 2 / 3),
        (red(), blue(state="prone"), False, 1),
        (red("bone-head"), blue(), False, 5 / 6 * 2 / 3),
        (red("take-root"), blue(), False, 5 / 6 * 2 / 3),
        (red("wild-animal"), blue(), False, 1 / 2 * 2 / 3),
        (red("pro"), blue(), True, 8 / 9),
    ],
)
def test_one_dodge(mover, marker, reroll, chance):
    route = paths(FACE_OFF, reroll=reroll, r=mover, b=marker)["I8"]
    assert (route.chance, route.estimate) == (pytest.approx(chance), ())


def test_a_reroll_is_state_along_the_route():
    route = paths(CORRIDOR, r=red("dodge", ma=2), w=red(), b=blue())["M1"]
    assert [roll.needs for roll in route.rolls if roll.name == "dodge"] == [4, 4, 3]
    assert route.chance == pytest.approx(1 / 2 * 1 / 2 * 2 / 3 * (1 + 1 / 2 + 1 / 2 + 1 / 3) * 5 / 6)


def test_a_risky_short_cut_is_kept_behind_a_safe_detour():
    pitch = """
          J K L M
        1 r . . .
        2 . w b .
        3 . w w .
    """
    found = paths(pitch, r=red(ma=9), w=red())
    assert found["N1"].chance == 1
    assert found["U1"].steps[:3] == ("K1", "L1", "M1")


@pytest.mark.parametrize(
    ("mover", "square", "chance"),
    [
        (red(state="prone"), "M8", 1),
        (red(state="prone"), "N8", 5 / 6),
        (red("jump-up", state="prone"), "P8", 1),
        (red(state="prone", ma=2), "K8", 1 / 2 * 5 / 6),
        (red("sprint"), "S8", (5 / 6) ** 3),
    ],
)
def test_how_far_he_gets(mover, square, chance):
    assert paths(ALONE, r=mover)[square].chance == pytest.approx(chance)


def test_a_prone_player_may_only_stand_up():
    play = table(ALONE, r=red(state="prone"))
    play.move(play.match.paths("J8")["J8"].order)
    assert play["r"].state == "standing"


def test_the_ball_is_picked_up_or_walked_round():
    assert needs(paths(BALL)["L8"]) == [("pick-up", "L8", 3)]
    assert paths(BALL, reroll=True, r=red("sure-hands"))["L8"].chance == pytest.approx(8 / 9)
    assert paths(BALL, tags="[Weather pouring-rain]")["L8"].chance == pytest.approx(1 / 2)
    assert "L8" not in paths(BALL)["N8"].steps
    assert "L8" not in paths(BALL, r=red("no-hands"))


def test_a_route_may_go_by_way_of_the_ball_and_keep_a_square():
    match = table(BALL).match
    assert match.paths("J8", via=["L8"])["J8"].order == "J8 K8 L8 K8 J8"
    assert match.paths("J8", via=["L8"])["N8"].chance == pytest.approx(2 / 3)
    assert "R8" not in match.paths("J8", spare=1)
    assert not match.paths("J8", via=["Z1"])


@pytest.mark.rule("C79")
def test_a_carrier_stops_in_the_end_zone():
    pitch = """
          Y Z
        1 r .
        2 w .
        3 w .
    """
    assert paths(pitch, w=red())["Z3"].steps == ("Z2", "Z3")
    assert "Z2" not in paths(pitch, r=red(ball=True), w=red())["Z3"].steps


def test_in_mid_action_what_is_spent_stays_spent():
    play = table(CORRIDOR, r=red("dodge", ma=2), w=red())
    play.move("J1 K1 ...", "dodge 1, reroll dodge, dodge 6")
    route = play.match.paths("K1")["M1"]
    assert (route.order, route.chance) == ("K1 L1 M1", pytest.approx(1 / 2 * 2 / 3 * 5 / 6))
    assert not play.match.paths("J2")


def test_the_action_to_be_declared_counts():
    play = table(ALONE, r=red("wild-animal"))
    route = play.match.paths("J8", action="blitz")["K8"]
    assert route.chance == pytest.approx(5 / 6)
    assert play.move(route.order, "wild-animal 2").team("red").used == ["blitz"]


@pytest.mark.parametrize(
    ("mover", "marker", "square", "estimate"),
    [
        (red(), blue("shadowing"), "I8", ()),
        (red(), blue("shadowing"), "H8", ("shadowing",)),
        (red(), blue("diving-tackle"), "H8", ()),
        (red("blood-lust"), blue(), "I8", ("blood-lust",)),
    ],
)
def test_an_estimate_says_why(mover, marker, square, estimate):
    assert paths(FACE_OFF, r=mover, b=marker, reroll=True)[square].estimate == estimate


def test_a_diving_tackler_who_is_met_again_makes_an_estimate():
    assert paths(CORRIDOR, r=red(ma=2), w=red(), b=blue("diving-tackle"))["M1"].estimate == ("diving-tackle",)


def test_some_players_have_no_routes():
    assert not paths(FACE_OFF, "b")
    assert not paths(FACE_OFF, r=red(state="stunned"))
    assert not paths(FACE_OFF, r=red("ball-and-chain"))
    assert not table(ALONE).move("J8 K8").match.paths("K8")
    assert not Match(seed=1).paths("red.1")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"player": "A1"}, "nobody is on A1"),
        ({"player": "red.99"}, "there is no player red.99"),
        ({"player": 7}, "there is no player 7"),
        ({"player": "J8", "action": "blits"}, "did you mean blitz"),
        ({"player": "J8", "via": "K8"}, "a list of squares"),
        ({"player": "J8", "via": ["A99"]}, "A99 is not a square"),
        ({"player": "J8", "spare": -1}, "0 or more"),
    ],
)
def test_a_mistake_is_named(arguments, message):
    with pytest.raises(HousebowlError, match=message):
        table(ALONE).match.paths(**arguments)


def test_a_search_changes_nothing_and_its_routes_outlive_the_position():
    play = table(FACE_OFF, r=red(state="prone"), b=blue("diving-tackle"))
    before = play.view
    found = play.match.paths("J8")
    assert play.view == before
    play.end_turn()
    assert needs(found["H8"]) == [("dodge", "I8", 5)]


class Mud(Rule):
    name = "mud"

    def on_test(self, game, test):
        if game.board.y(test.square) == 8 or game.carrier is test.player:
            test.add(-1, "mud")


def test_a_house_rule_is_asked_about_every_step(monkeypatch):
    game = table(BALL).match._game
    hooks = game.player("red.1").profile.skills.standing
    monkeypatch.setitem(hooks, "on_test", [*hooks["on_test"], Mud()])
    found = routes(game, "J8", False, "move", [], 0)
    assert [roll.needs for roll in found["R8"].rolls] == [2, 3]
    assert [roll.needs for roll in found["R7"].rolls] == [2, 2]
    assert [roll.needs for roll in routes(game, "J8", False, "move", ["L8"], 0)["R7"].rolls] == [4, 3, 3]
