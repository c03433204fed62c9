"""The wizard."""

import pytest
from tabletop import ALONE, FACE_OFF, Table, blue, kick_off, red, table

from housebowl.match.replay import replay
from housebowl.rules.team_rules import open_to
from housebowl.variants.loader import load

WIZARD = {"red": "wizard=1"}
CROWD = """
      J K L
    7 . b .
    8 r . p
    9 . c .
"""


def crowd(**settings):
    return table(CROWD, p=blue(state="prone"), c=blue(ball=True), teams=WIZARD, **settings)


@pytest.mark.rule("L12", "L17")
@pytest.mark.parametrize("order", ["@fireball:K8", "@fireball @fireball:K8"])
def test_a_fireball_rolls_for_the_standing_in_reading_order_and_the_ball_bounces_last(order):
    play = crowd()
    dice = "spell 3, spell 4, spell 6, armour 3+4, armour 6+6, injury 4+5, casualty 11, scatter 5"
    play.move(order, dice, until="action")
    assert [play[each].state for each in "brc"] == ["standing", "prone", "out"]
    assert (play.ball, play.turnover, play.turn) == ("K10", False, "red 1.1")
    assert not any(player["spp"] for player in play.view["players"].values())
    assert "fireball" not in play.question.options


@pytest.mark.rule("L12")
@pytest.mark.parametrize(
    ("dice", "state"),
    [
        ("spell 1", "standing"),
        ("spell 2, armour 4+4, injury 3+4", "stunned"),
        ("spell 2, armour 4+5, injury 3+4", "ko"),
    ],
)
def test_a_bolt_hits_on_two_and_adds_one_to_armour_or_injury(dice, state):
    play = table(FACE_OFF, teams=WIZARD).go(f"action lightning-bolt, lightning-bolt K8, {dice}", until="action")
    assert play["b"].state == state
    assert "@lightning-bolt:K8" in play.last_line


@pytest.mark.rule("L12")
def test_felling_his_own_carrier_is_a_turnover():
    play = table(FACE_OFF, r=red(ball=True), teams=WIZARD)
    play.move("@fireball:I8", "spell 4, armour 1+1, scatter 1", until="action")
    assert (play.turnover, play.turn) == (True, "blue 1.1")


@pytest.mark.rule("L12")
def test_when_and_where_a_spell_may_be_cast():
    play = crowd()
    assert play.refuses("@lightning-bolt:L8") == play.refuses("@fireball:Z16") == "L12"
    play.move("J8")
    assert "fireball" not in play.question.options
    assert play.refuses("@fireball:K8") == "L12"
    play.go("action end, wizard no")
    assert play.refuses("@fireball:K8") == "L12"


@pytest.mark.rule("L12")
def test_he_may_cast_after_the_turn_or_a_turnover_with_no_team_reroll():
    play = table(FACE_OFF + "    9 . c", c=blue(ball=True), r=red(), teams={"red": "wizard=1 rerolls=1"})
    play.match.order("@end @lightning-bolt:K9")
    play.go("spell 2, armour 1+1, scatter 8, catch 1, scatter 7", until="action")
    assert (play.ball, play.turn) == ("I8", "blue 1.1")
    play = table(FACE_OFF, teams=WIZARD).move("J8 I8", "dodge 1, armour 1+1", until="wizard")
    play.move("@fireball:K8", "spell 4, armour 1+1", until="action")
    assert (play["b"].state, play.turn) == ("prone", "blue 1.1")


@pytest.mark.rule("L12", "C78")
def test_a_ball_that_a_spell_shakes_loose_can_score():
    play = table("  Y Z\n8 c r", c=blue(ball=True), teams={"red": "wizards=2"})
    play.move("@lightning-bolt:Y8", "spell 2, armour 1+1, scatter 3, catch 6", until="setup")
    assert (play.team("red").score, play.team("red").staff) == (1, {"wizard": 1})


@pytest.mark.rule("L12")
def test_no_spell_in_or_after_a_blitz_turn():
    play = kick_off("  T\n2 b", teams={"blue": "wizard=1"})
    play.go("kick F8, deviation 1, deviation 1, kickoff 10", until="action")
    assert "fireball" not in play.question.options
    play.go("action end", until="scatter")


@pytest.mark.rule("L12", "N35")
@pytest.mark.parametrize(
    "lines",
    [
        "[Dice 2 3 3]\n@lightning-bolt:K8",
        "[Dice 2 3 3]\n@end\n@lightning-bolt:K8",
        "@lightning-bolt:blue.1(2) v(6)",
        "@end @fireball:L8(4) v(6)",
        "J8 I8z0(1) v(2) *\n@fireball:L8 @spell:K8(4) v(6)",
    ],
)
def test_the_ways_to_write_a_spell(lines):
    replayed = replay(table(FACE_OFF, teams=WIZARD).match.log() + lines, strict=True)
    assert replayed.faults == []
    assert Table(replayed.match.log()).go("")["blue.1"].state == "prone"


POSED = "[Variant lrb6]\n[Team red wizard=1]\n[Team blue]\n[Player red.1 at=J8]\n[Player blue.1 at=K8]\n"


@pytest.mark.rule("L12", "N30", "N35")
def test_a_spell_on_the_line_that_ends_the_turn_takes_its_dice_and_is_written_once():
    replayed = replay(POSED + "[Turn red 1.1]\n[Dice 2 3 3]\n@end @lightning-bolt:K8")
    assert replayed.faults == []
    assert replayed.match.log().endswith("@end\n@lightning-bolt:K8 @spell:K8(2) v(6)\n= blue 1.1\n")


@pytest.mark.rule("L12", "N29")
def test_a_spell_declined_at_half_time_stays_declined_in_the_log():
    play = table(ALONE, turn="red 1.8", teams={"red": "wizard=1", "blue": "turn=8"}, k=red(state="ko"))
    assert play.go("action end, wizard no", until="ko").last_line == "@ko:? ..."


@pytest.mark.rule("I8")
@pytest.mark.parametrize("edition", ["lrb1", "lrb6"])
def test_the_internet_rules_have_no_wizard(edition):
    rules, _ = load("internet", {"edition": edition})
    assert "fireball" not in rules.deeds
    assert not open_to(rules.values.inducements.get("wizard"), None)
