"""The pre-match rolls, and each kind of weather."""

import pytest
from tabletop import ALONE, Table, blue, kick_off, red, table

SQUADS = "[Variant lrb6]\n[Team red fans={}]\n[Team blue]\n[Player red.1-3]\n[Player blue.1-3]"
PASS = """
      J K L M
    8 t . . c
"""


def under(weather, pitch=PASS, **players):
    return table(pitch, tags=f"[Weather {weather}]", **{"t": red(ball=True), "c": red()} | players)


@pytest.mark.rule("C9", "C11")
@pytest.mark.parametrize(("toss", "winner"), [(1, "red"), (2, "blue")])
@pytest.mark.parametrize(("receiver", "kicker"), [("red", "blue"), ("blue", "red")])
def test_weather_then_fans_then_the_toss_whose_winner_chooses(toss, winner, receiver, kicker):
    play = Table(SQUADS.format(0)).go(f"weather 7, fans 7, fans 7, toss {toss}", until="receive")
    assert play.question.team == winner
    assert play.go(f"receive {receiver}", until="setup").question.team == kicker


@pytest.mark.rule("L13", "L14")
@pytest.mark.parametrize(
    ("factor", "ours", "theirs", "fame"),
    [(0, 7, 7, (0, 0)), (0, 7, 8, (0, 1)), (2, 7, 8, (1, 0)), (2, 7, 5, (1, 0)), (3, 7, 5, (2, 0)), (0, 2, 4, (0, 2))],
)
def test_fame_is_one_for_more_fans_and_two_for_twice_as_many(factor, ours, theirs, fame):
    play = Table(SQUADS.format(factor)).go(f"weather 7, fans {ours}, fans {theirs}")
    assert (play.team("red").fame, play.team("blue").fame) == fame


@pytest.mark.rule("C10")
def test_the_weather_table():
    rolled = [kick_off(weather=total).view["weather"] for total in range(2, 13)]
    assert rolled == ["sweltering-heat", "very-sunny", *["nice"] * 7, "pouring-rain", "blizzard"]


@pytest.mark.rule("C10")
def test_sweltering_heat_keeps_a_player_out_of_one_drive_on_a_one():
    pitch = """
          J Y
        8 c t
    """
    play = under("sweltering-heat", pitch).move("Y8 Z8", "heat 1, heat 2, heat 2, heat 2", until="setup").restart()
    assert (play["c"].state, play["t"].state) == ("reserves", "standing")
    play.end_turn(15).go("heat 2, heat 2, heat 2").set_up()
    assert (play["c"].state, play.view["weather"]) == ("standing", "sweltering-heat")


@pytest.mark.rule("C8", "C10")
def test_very_sunny_is_minus_one_to_pass_only():
    assert under("very-sunny").move("J8 pM8", "pass 4, catch 3").carrier == "c"
    assert under("very-sunny").move("J8 pM8", "pass 3", until="scatter").carrier is None


@pytest.mark.rule("C8", "C10")
@pytest.mark.parametrize(("order", "before"), [("J8 pM8", "pass 3,"), ("J8 K8 L8 hM8", "")])
def test_pouring_rain_is_minus_one_to_catch(order, before):
    assert under("pouring-rain").move(order, f"{before} catch 4").carrier == "c"
    assert under("pouring-rain").move(order, f"{before} catch 3, scatter 1").turnover


@pytest.mark.rule("C8", "C10")
def test_pouring_rain_is_minus_one_to_pick_up_and_intercept():
    loose = PASS.replace("t .", "t o")
    assert under("pouring-rain", loose, t=red()).move("J8 K8", "pick-up 4").carrier == "t"
    assert under("pouring-rain", loose, t=red()).move("J8 K8", "pick-up 3, scatter 1").turnover
    play = under("pouring-rain", "J M P\n8 t b c", b=blue(ag=4))
    assert play.move("J8 pP8", "intercept b, intercept 5, pass 4, catch 4").carrier == "c"


@pytest.mark.rule("C10", "C31")
def test_going_for_it_fails_on_a_two_in_a_blizzard():
    play = table(ALONE, r=red(ma=1), tags="[Weather blizzard]").move("J8 K8 L8 M8", "gfi 3, gfi 2, armour 7")
    assert (play["r"].at, play["r"].state) == ("M8", "prone")


@pytest.mark.rule("C10")
def test_a_blizzard_allows_only_quick_and_short_passes():
    assert under("blizzard").refuses("J8 pQ8") == "C10"
    assert under("blizzard", PASS.replace("M", "P")).move("J8 pP8", "pass 4, catch 3").carrier == "c"
