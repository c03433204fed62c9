"""Teleport pads, and reserves who arrive by them. Pads 1-8 are C3, Z3, Z26, C26, J10, S10, S19 and J19."""

import pytest
from tabletop import blue, gold, red
from variants.dungeon_table import at, dungeon

import housebowl

BESIDE = at(r="K11")


@pytest.mark.rule("D17")
def test_he_goes_to_the_pad_rolled_and_may_move_on():
    play = dungeon(BESIDE).move("K11 J10 ...", "teleport 7")
    assert (play["r"].at, play.view["action"]["squares_left"]) == ("S19", 5)
    assert play.move("S19 R18 ...").view["action"]["squares_left"] == 3


@pytest.mark.rule("D18", "D24")
@pytest.mark.parametrize("ball", [True, False])
def test_being_lost_is_a_turnover_only_for_the_carrier(ball):
    play = dungeon(BESIDE, r=red(ball=ball), teams={"red": "rerolls=1"})
    play.move("K11 J10", "teleport 5" + (", scatter 4" if ball else ""))
    assert (play["r"].state, play["r"].marks, play["r"].injury) == ("out", ["lost"], None)
    assert (play.ball, play.turnover) == ("K11" if ball else None, ball)


@pytest.mark.rule("D19")
def test_an_occupant_keeps_his_posture_and_the_ball():
    play = dungeon(at(r="K11", b="S10", y="J19"), b=blue(ball=True), y=gold(state="stunned"))
    play.move("K11 J10", "teleport 6, teleport 8, teleport 5")
    assert [play[each].at for each in "rby"] == ["S10", "J19", "J10"]
    assert (play.carrier, play.ball, play["y"].state, play.turnover) == ("b", "J19", "stunned", False)


@pytest.mark.rule("D19", "D18", "D24")
def test_an_occupant_is_lost_on_his_own_pads_number_and_his_ball_bounces_from_it():
    play = dungeon(at(r="K11", b="S10"), b=blue(ball=True)).move("K11 J10", "teleport 6, teleport 6, scatter 5")
    assert (play["r"].at, play["b"].marks, play.ball, play.turnover) == ("S10", ["lost"], "S11", False)


@pytest.mark.rule("D19", "D21")
def test_a_chain_may_displace_the_newcomer_and_injuries_wait_for_its_end():
    play = dungeon(at(r="K11", b="S10", y="J19"))
    # Red to blue's pad, blue to gold's, gold to red's, red to blue's, and blue to an empty one.
    play.move("K11 J10", "teleport 6, teleport 8, teleport 6, teleport 8, teleport 1, injury 4+4, injury 1+1")
    assert [(play[each].at, play[each].state) for each in "rby"] == [
        (None, "ko"),
        ("C3", "stunned"),
        ("S10", "standing"),
    ]
    assert not play.turnover


@pytest.mark.rule("D21", "D24")
def test_a_second_teleport_hurts_and_costs_the_carrier_his_turn():
    play = dungeon(BESIDE, r=red(ball=True)).move("K11 J10 ...", "teleport 7")
    play.move("S19 R18 S19", "teleport 1, injury 1+2, scatter 3")
    assert (play["r"].state, play.ball, play.turnover) == ("stunned", "D3", True)


@pytest.mark.rule("D21")
def test_teleports_are_counted_afresh_each_turn_and_hurt_once_in_it():
    play = dungeon(at(r="K11", b="S10", c="R11"), c=blue()).move("K11 J10", "teleport 6, teleport 7").end_turn()
    play.move("S19 R18 S19", "teleport 1")
    assert play["b"].state == "standing"
    play = dungeon(at(r="K11", s="K10", t="J11", b="S10"), s=red(), t=red())
    play.move("K11 J10", "teleport 6, teleport 7").move("K10 J10", "teleport 7, teleport 1, injury 1+1")
    assert play.move("J11 J10", "teleport 1, teleport 2")["b"].at == "Z3"


@pytest.mark.rule("D20")
def test_each_point_that_he_lacks_to_step_off_is_a_go_for_it():
    play = dungeon(BESIDE, r=red(ma=1)).move("K11 J10 ...", "teleport 7")
    assert play.move("S19 R18", "gfi 2, gfi 2")["r"].at == "R18"
    play = dungeon(at(r="L11"), r=red(ma=1)).move("L11 K11 J10 ...", "gfi 2, teleport 7")
    assert play.view["action"] is None


@pytest.mark.rule("D20")
def test_a_leap_off_a_pad_costs_three():
    play = dungeon(at(r="J10"), r=red("leap")).move("J10 @leap:L10 ...", "leap 6")
    assert play.view["action"]["squares_left"] == 3


@pytest.mark.rule("D20")
def test_he_dodges_to_step_off_but_not_to_teleport():
    play = dungeon(at(r="L10", b="J11", y="R19")).move("L10 K10 ...").move("K10 J10 ...", "dodge 6, teleport 7")
    assert play.move("S19 S18", "dodge 6")["r"].at == "S18"


@pytest.mark.rule("D20")
def test_a_ball_and_chain_cannot_whirl_off_a_pad_that_he_cannot_pay_for():
    play = dungeon(at(r="J12"), r=red("ball-and-chain", ma=1))
    play.move("J12 @ball-and-chain:up ...", "ball-and-chain 3").go(
        "step ball-and-chain:up, ball-and-chain 3, gfi 2, teleport 7"
    )
    assert (play["r"].at, play.view["action"]) == ("S19", None)


@pytest.mark.rule("D22")
def test_he_tries_for_a_ball_on_the_pad_and_teleports_even_if_he_fails():
    drawing = at(r="K11", o="J10")
    assert dungeon(drawing).move("K11 J10", "pick-up 3, teleport 7").ball == "S19"
    play = dungeon(drawing).move("K11 J10", "pick-up 1, scatter 3, teleport 7")
    assert (play["r"].at, play.ball, play.turnover) == ("S19", "K10", True)


@pytest.mark.rule("D22")
def test_he_tries_for_a_ball_that_he_arrives_on_but_it_bounces_from_a_displaced_player():
    assert dungeon(at(r="K11", o="S19")).move("K11 J10", "teleport 7, pick-up 3").carrier == "r"
    play = dungeon(at(r="K11", b="S10", o="S19")).move("K11 J10", "teleport 6, teleport 7, scatter 1")
    assert (play.ball, play.turnover) == ("S18", False)


@pytest.mark.rule("D23")
def test_a_block_is_finished_before_the_pushed_player_teleports():
    play = dungeon(at(r="L12", b="K11"), tags="[State chests=a]")
    play.move("L12#K11", "block D, push J10, follow no, armour 1+1, teleport 2")
    assert (play["b"].at, play["b"].state) == ("Z3", "prone")


@pytest.mark.rule("D23")
def test_a_follow_up_and_a_fall_set_a_pad_off_but_standing_up_does_not():
    assert dungeon(at(r="K11", b="L11")).move("K11 J10", "dodge 1, armour 1+1, teleport 1")["r"].at == "C3"
    play = dungeon(at(r="C3"), r=red(state="prone")).move("C3 u")
    assert (play["r"].at, play["r"].state) == ("C3", "standing")
    play = dungeon(at(r="J11", b="J10"), b=blue("side-step"))
    play.move("J11#J10", "block P, push K10, follow yes, teleport 3")
    assert play["r"].at == "Z26"


@pytest.mark.rule("D23")
def test_frenzy_needs_the_two_still_adjacent():
    play = dungeon(at(r="L10", b="K10"), r=red("frenzy")).move("L10#K10", "block P, push J10, teleport 1")
    assert (play["r"].at, play["b"].at, play.view["action"]) == ("K10", "C3", None)


@pytest.mark.rule("D23")
def test_a_pass_is_not_thrown_once_a_pass_blocker_has_displaced_the_thrower():
    play = dungeon(at(r="S10", s="M10", b="K11"), r=red(ball=True), s=red(), b=blue("pass-block"))
    play.move(
        "S10 pM10",
        "pass-block b, pass-block-square J10, teleport 6",
        until="teleport",
    )
    play.go("teleport 1")
    assert (play["r"].at, play.carrier, play.turnover) == ("C3", "r", False)


@pytest.mark.rule("D11", "D12")
def test_a_reserve_cannot_be_lost_and_may_act():
    play = dungeon(s=red(), k=red(state="ko")).move("@teleport-in:red.1", "teleport 1")
    assert play.refuses("@sponge:red.2") == "D11"
    assert play.move("C3 D3 ...").view["action"]["squares_left"] == 4


@pytest.mark.rule("D12", "D22")
def test_a_reserve_displaces_an_occupant_and_tries_for_the_ball():
    assert dungeon(at(b="C3"), s=red()).move("@teleport-in:red.1", "teleport 1, teleport 2")["b"].at == "Z3"
    play = dungeon(at(o="C3"), s=red()).move("@teleport-in:red.1", "teleport 1, pick-up 1, scatter 3")
    assert (play.ball, play.turnover, play.turn) == ("D3", True, "blue 1.1")


@pytest.mark.rule("D12")
def test_a_team_may_have_more_than_eleven_inside():
    inside = "\n".join(f"[Player red.{number} at=N{number + 1}]" for number in range(2, 13))
    play = dungeon(s=red(), tags=inside).move("@teleport-in:red.1", "teleport 1")
    assert sum(name.startswith("red") and seen["at"] is not None for name, seen in play.view["players"].items()) == 13


@pytest.mark.rule("D11", "D13")
def test_the_sponge_needs_no_roll_and_he_comes_on_in_a_later_turn():
    play = dungeon(k=red(state="ko"), s=red(), b=blue(state="ko"))
    assert [play.refuses(f"@sponge:{who}") for who in ("red.2", "blue.1")] == ["D13", "D13"]
    assert play.refuses("@teleport-in:red.1") == "D12"
    assert play.move("@sponge:red.1")["k"].state == "reserves"
    assert play.refuses("@teleport-in:red.1") == "D11"
    assert play.end_turn(4).move("@teleport-in:red.1", "teleport 2")["k"].at == "Z3"


@pytest.mark.rule("D11")
def test_neither_is_allowed_once_someone_has_moved():
    play = dungeon(BESIDE, s=red()).move("K11 L11")
    assert play.refuses("@teleport-in:red.2") == "D11"


@pytest.mark.rule("D37")
def test_reserves_stop_when_every_team_has_had_sixteen_turns():
    play = dungeon(turn="gold 1.16", y=gold(), s=red(), k=red(state="ko"))
    play.move("@teleport-in:gold.1", "teleport 1").end_turn()
    assert play.refuses("@teleport-in:red.1") == "D37"
    assert play.move("@sponge:red.2")["k"].state == "reserves"


def test_routes_end_on_a_pad_and_pay_to_leave_it():
    play = dungeon(BESIDE)
    route = play.match.paths("K11")["J10"]
    assert (route.chance, route.estimate, [roll.name for roll in route.rolls]) == (7 / 8, ("pad",), ["pad"])
    assert not any("J10" in route.steps[:-1] for route in play.match.paths("K11").values())
    found = play.move("K11 J10 ...", "teleport 7").match.paths("S19")
    assert (found["O19"].chance, found["N19"].chance, found["N19"].estimate) == (1, pytest.approx(5 / 6), ())
    assert "L19" not in found


def test_no_route_enters_a_pad_that_is_sure_to_hurt():
    play = dungeon(s=red(ma=9)).move("@teleport-in:red.1", "teleport 5")
    assert "R10" in play.match.paths("J10")
    assert "S10" not in play.match.paths("J10")


def test_the_odds_of_a_carrier_getting_through_a_pad():
    position = dungeon(BESIDE, r=red(ball=True)).match.log()
    assert str(housebowl.chance(position + "K11 J10").chance) == "7/8"
