"""Armour, injuries, casualties, the dugout and its staff."""

import pytest
from tabletop import FACE_OFF, blue, red, table

DOWN = "block D, push L8, follow no"
CASUALTY = f"{DOWN}, armour 12, injury 12, casualty"
DOCTORED = {"blue": "apothecary=1"}
TWO_PAIRS = """
      J K
    4 s c
    8 r b
"""


@pytest.mark.rule("C49", "C50")
@pytest.mark.parametrize("av", [5, 8, 10])
def test_armour_breaks_only_on_more_than_av(av):
    assert table(FACE_OFF, b=blue(av=av)).move("J8#K8", f"{DOWN}, armour {av}")["b"].state == "prone"
    assert table(FACE_OFF, b=blue(av=av)).move("J8#K8", f"{DOWN}, armour {av + 1}, injury 2")["b"].state == "stunned"


@pytest.mark.rule("C51")
@pytest.mark.parametrize(("injury", "state"), [("5", "stunned"), ("6", "ko"), ("12, casualty 11", "out")])
def test_each_niggling_injury_adds_one_to_the_injury_roll(injury, state):
    play = table(FACE_OFF, b=blue(niggling=2)).move("J8#K8", f"{DOWN}, armour 9, injury {injury}")
    assert play["b"].state == state


@pytest.mark.rule("C52")
def test_the_ball_bounces_from_where_the_carrier_fell_after_the_apothecary():
    play = table(FACE_OFF, b=blue(ball=True), teams=DOCTORED)
    assert play.move("J8#K8", f"{CASUALTY} 41, apothecary no, scatter 3").ball == "M8"


@pytest.mark.rule("C53")
@pytest.mark.parametrize(
    ("rolls", "injury"),
    [
        ((11, 38), "badly-hurt"),
        ((41, 48), "miss-next-game"),
        ((51, 52), "niggling"),
        ((53, 54), "ma"),
        ((55, 56), "av"),
        ((57,), "ag"),
        ((58,), "st"),
        ((61, 68), "dead"),
    ],
)
def test_the_casualty_table(rolls, injury):
    for roll in rolls:
        victim = table(FACE_OFF).move("J8#K8", f"{CASUALTY} {roll}")["b"]
        assert (victim.state, victim.injury) == ("out", injury)


@pytest.mark.rule("C54")
@pytest.mark.parametrize(("before", "after"), [(3, 2), (2, 1), (1, 1)])
def test_a_characteristic_never_falls_below_one(before, after):
    assert table(FACE_OFF, b=blue(ag=before)).move("J8#K8", f"{CASUALTY} 57")["b"].stats["ag"] == after


@pytest.mark.rule("C54")
@pytest.mark.parametrize(("before", "after"), [(6, 5), (5, 4), (4, 4)])
def test_a_characteristic_never_falls_more_than_two_below_its_start(before, after):
    play = table(FACE_OFF, b=blue(position="lineman", ma=before), teams={"blue": "roster=human"})
    assert play.move("J8#K8", f"{CASUALTY} 53")["b"].stats["ma"] == after


@pytest.mark.rule("C55")
@pytest.mark.parametrize(("babes", "needs"), [(0, 4), (1, 3), (2, 2)])
def test_a_knocked_out_player_returns_on_a_four_with_one_for_each_babe(babes, needs):
    play = table(turn="blue 1.8", k=red(state="ko"), q=red(state="ko"), teams={"red": f"babes={babes}"})
    play.go(f"action end, ko {needs}, ko {needs - 1}")
    assert (play["k"].state, play["q"].state) == ("reserves", "ko")


@pytest.mark.rule("C56")
def test_an_apothecary_works_once_a_match():
    play = table(TWO_PAIRS, s=red(), c=blue(), teams=DOCTORED)
    play.move("J8#K8", f"{DOWN}, armour 9, injury 8, apothecary yes")
    play.move("J4#K4", "block D, push L4, follow no, armour 9, injury 8")
    assert (play["b"].state, play["b"].at, play["c"].state) == ("stunned", "L8", "ko")


@pytest.mark.rule("C56")
def test_an_apothecary_may_be_saved_and_treats_only_his_own_team():
    play = table(FACE_OFF, teams=DOCTORED).move(
        "J8#K8", "block B, armour 9, injury 8, apothecary no, armour 9, injury 8"
    )
    assert (play["b"].state, play["r"].state, play.team("blue").staff) == ("ko", "ko", {"apothecary": 1})


@pytest.mark.rule("C56")
def test_a_knock_out_treated_in_the_crowd_goes_to_the_reserves():
    pitch = """
          J
        1 b
        2 r
    """
    play = table(pitch, teams=DOCTORED).move("J2#J1", "block P, follow no, injury 8, apothecary yes")
    assert play["b"].state == "reserves"


@pytest.mark.rule("C56", "L17")
@pytest.mark.parametrize(
    ("script", "state", "injury"),
    [
        ("61, apothecary yes, apothecary 41, keep miss-next-game", "out", "miss-next-game"),
        ("61, apothecary yes, apothecary 41, keep dead", "out", "dead"),
        ("11, apothecary yes, apothecary 61, keep badly-hurt", "reserves", None),
        ("11, apothecary yes, apothecary 38", "reserves", None),
    ],
)
def test_the_owner_keeps_either_casualty_roll_and_the_causer_keeps_his_points(script, state, injury):
    play = table(FACE_OFF, teams={"blue": "apothecary=2"}).move("J8#K8", f"{CASUALTY} {script}")
    assert (play["b"].state, play["b"].injury, play["r"].spp) == (state, injury, 2)
    assert play.team("blue").staff == {"apothecary": 1}


@pytest.mark.rule("C57")
@pytest.mark.parametrize("roster", ["undead", "necromantic"])
def test_a_necromancer_raises_one_dead_opponent_a_match(roster):
    play = table(TWO_PAIRS, s=red(), c=blue(), teams={"red": f"roster={roster}"})
    play.move("J8#K8", f"{CASUALTY} 61, raise-the-dead yes")
    play.move("J4#K4", "block D, push L4, follow no, armour 12, injury 12, casualty 61")
    assert (play["red.4"].position, play["red.4"].state) == ("zombie", "reserves")
    assert "red.5" not in play.view["players"]


@pytest.mark.rule("C57")
@pytest.mark.parametrize(
    ("roster", "st", "script"),
    [
        ("undead", 5, "61, apothecary no"),
        ("undead", 4, "58, apothecary no"),
        ("undead", 4, "61, apothecary yes, apothecary 41, keep miss-next-game"),
        ("undead", 4, "61, apothecary no, raise-the-dead no"),
        ("human", 4, "61, apothecary no"),
    ],
)
def test_only_a_necromancer_raises_and_only_the_dead_of_strength_four_or_less(roster, st, script):
    play = table(FACE_OFF, r=red(st=st), b=blue(st=st), teams={"red": f"roster={roster}"} | DOCTORED)
    assert "red.3" not in play.move("J8#K8", f"{CASUALTY} {script}").view["players"]
