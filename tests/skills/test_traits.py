"""Decay, Fan Favourite, No Hands, Nurgle's Rot, Regeneration, Stunty and Titchy, and the staff who meet them."""

import pytest
from tabletop import FACE_OFF, blue, green, kick_off, red, table

FELLED = "block D, push L8, follow no, armour 12"
CASUALTY = f"{FELLED}, injury 10"


def said(play, skill):
    return [remark.text for remark in play.match.commentary() if skill in remark.skills]


def hurt(victim, script, staff="", attackers=""):
    return table(FACE_OFF, b=victim, teams={"blue": staff, "red": attackers}).move("J8#K8", script)


# Decay and Regeneration


@pytest.mark.rule("C52", "C53", "L17")
@pytest.mark.parametrize("rolls", ["casualty 53, casualty 55", "casualty 55, casualty 53"])
def test_decay_suffers_two_results_for_one_casualty(rolls):
    play = hurt(blue("decay"), f"{CASUALTY}, {rolls}")
    assert (play.match._game.player("blue.1").injuries, play["r"].spp) == (("av", "ma"), 2)
    assert said(play, "decay")


@pytest.mark.rule("C56")
@pytest.mark.parametrize("rolls", ["casualty 61, casualty 11", "casualty 11, casualty 61"])
def test_the_apothecary_is_offered_the_worse_of_two_results_first(rolls):
    play = hurt(blue("decay"), f"{CASUALTY}, {rolls}, apothecary yes, apothecary 12, keep badly-hurt", "apothecary=1")
    assert play["b"].state == "reserves"


@pytest.mark.rule("C56")
@pytest.mark.parametrize(("first", "injury"), [("", "miss-next-game"), ("apothecary no,", "dead")])
def test_one_apothecary_treats_one_of_two_results(first, injury):
    script = f"{CASUALTY}, casualty 41, casualty 61, {first} apothecary yes, apothecary 12, keep badly-hurt"
    play = hurt(blue("decay"), script, "apothecary=1")
    assert (play["b"].state, play["b"].injury) == ("out", injury)


@pytest.mark.rule("C52", "L17")
@pytest.mark.parametrize(("roll", "state", "injury"), [(3, "out", "dead"), (4, "reserves", None)])
def test_one_regeneration_undoes_both_results_and_the_causer_keeps_his_points(roll, state, injury):
    play = hurt(blue("decay", "regeneration"), f"{CASUALTY}, casualty 61, casualty 58, regeneration {roll}")
    assert (play["b"].state, play["b"].injury, play["r"].spp) == (state, injury, 2)
    assert said(play, "regeneration")


@pytest.mark.rule("C52")
def test_regeneration_follows_the_apothecary():
    script = f"{CASUALTY}, casualty 61, apothecary yes, apothecary 41, keep miss-next-game, regeneration 4"
    assert hurt(blue("regeneration"), script, "apothecary=1")["b"].state == "reserves"


@pytest.mark.rule("C51")
def test_regeneration_is_not_for_a_knock_out():
    assert hurt(blue("regeneration"), f"{FELLED}, injury 8")["b"].state == "ko"


@pytest.mark.rule("C75")
def test_neither_pro_nor_the_team_rerolls_regeneration():
    play = table(FACE_OFF, r=red("regeneration", "pro"), teams={"red": "rerolls=1"})
    play.move("J8#K8", "block A, reroll no, armour 12, injury 10, casualty 11, regeneration 1")
    assert (play["r"].state, play["b"].spp, play.turn) == ("out", 2, "blue 1.1")


@pytest.mark.rule("C52")
@pytest.mark.parametrize(
    ("script", "state", "left"),
    [("igor yes, regeneration 4", "reserves", 0), ("igor yes, regeneration 3", "out", 0), ("igor no", "out", 1)],
)
def test_igor_rerolls_one_failed_regeneration(script, state, left):
    play = hurt(blue("regeneration"), f"{CASUALTY}, casualty 61, regeneration 1, {script}", "igor=1")
    assert (play["b"].state, play.match._game.team("blue").count("igor")) == (state, left)


@pytest.mark.rule("C57")
@pytest.mark.parametrize(
    ("victim", "script", "raised"),
    [
        (blue(), "raise-the-dead yes", True),
        (blue("decay"), "casualty 11, raise-the-dead yes", True),
        (blue("stunty"), "", False),
        (blue("regeneration"), "regeneration 1", False),
    ],
)
def test_stunty_and_regeneration_bar_raising_the_dead(victim, script, raised):
    play = hurt(victim, f"{CASUALTY}, casualty 61, {script}", attackers="roster=undead")
    assert ("red.3" in play.view["players"]) == raised


# Nurgle's Rot


def rotters(play):
    return play.match._game.team("red").count("rotters")


@pytest.mark.rule("C53")
@pytest.mark.parametrize(
    ("victim", "script", "gained"),
    [
        (blue(), "casualty 61", 1),
        (blue(), "casualty 58", 0),
        (blue("stunty"), "casualty 61", 0),
        (blue("decay"), "casualty 61, casualty 61", 0),
        (blue("regeneration"), "casualty 61, regeneration 1", 0),
    ],
)
def test_nurgles_rot_claims_those_he_kills(victim, script, gained):
    play = table(FACE_OFF, r=red("nurgles-rot"), b=victim).move("J8#K8", f"{CASUALTY}, {script}")
    assert (rotters(play), len(said(play, "nurgles-rot"))) == (gained, gained)


@pytest.mark.rule("C70")
@pytest.mark.parametrize(("st", "gained"), [(4, 1), (5, 0)])
def test_nurgles_rot_works_on_a_foul_up_to_strength_4(st, gained):
    play = table(FACE_OFF, r=red("nurgles-rot"), b=blue(st=st, state="prone"))
    assert rotters(play.move("J8 xK8", "armour 5+6, injury 5+6, casualty 61")) == gained


@pytest.mark.rule("C48")
@pytest.mark.parametrize(("weapon", "script"), [("stab", "stab yes"), ("chainsaw", "chainsaw 2")])
def test_nurgles_rot_works_with_a_weapon(weapon, script):
    play = table(FACE_OFF, r=red("nurgles-rot", weapon)).move("J8#K8", f"{script}, armour 12, injury 10, casualty 61")
    assert rotters(play) == 1


@pytest.mark.rule("C56")
def test_nurgles_rot_needs_his_own_action_and_a_victim_who_stays_dead():
    play = table(FACE_OFF, r=red("nurgles-rot"), turn="blue 1.1")
    assert rotters(play.move("K8#J8", "block A, armour 12, injury 10, casualty 61")) == 0
    play = table(FACE_OFF, r=red("nurgles-rot"), teams={"blue": "apothecary=1"})
    assert rotters(play.move("J8#K8", f"{CASUALTY}, casualty 61, apothecary yes, apothecary 51, keep niggling")) == 0


# Stunty and Titchy

CROWDED = """
      H I J K
    7 m . . .
    8 . . r b
    9 m . . .
"""


@pytest.mark.rule("C8", "C30", "SK2")
@pytest.mark.parametrize(
    ("skills", "marker", "others", "needs"),
    [
        ("stunty", "", "", 3),
        ("stunty secret-weapon", "", "", 5),
        ("stunty swoop right-stuff", "", "", 5),
        ("stunty swoop", "", "", 3),
        ("stunty", "prehensile-tail", "", 4),
        ("titchy", "", "", 4),
        ("stunty titchy", "", "", 2),
        ("", "titchy", "", 5),
        ("", "", "titchy", 3),
        ("stunty", "", "titchy", 3),
    ],
)
def test_what_the_small_need_to_dodge_and_ask_of_others(skills, marker, others, needs):
    for roll, state in ((f"{needs}", "standing"), (f"{needs - 1}, armour 2", "prone")):
        play = table(CROWDED, r=red(*skills.split()), b=blue(*marker.split()), m=blue(*others.split()))
        assert play.move("J8 I8", f"dodge {roll}")["r"].state == state


@pytest.mark.rule("C8")
def test_a_titchy_players_zone_still_hinders_a_pick_up():
    play = table("J K L\n8 r o b", b=blue("titchy")).move("J8 K8", "pick-up 3, scatter 1")
    assert play.turnover


@pytest.mark.rule("C8", "C62")
def test_stunty_takes_one_from_a_pass():
    play = table("J N\n8 r c", r=red("stunty", ball=True), c=red()).move("J8 pN8", "pass 2, scatter 1")
    assert play.ball == "J7"
    assert "-1 Stunty" in said(play, "stunty")[0]


@pytest.mark.rule("C51", "L17")
@pytest.mark.parametrize(
    ("roll", "state", "injury", "spp"),
    [
        ("6", "stunned", None, 0),
        ("7", "ko", None, 0),
        ("8", "ko", None, 0),
        ("9", "out", "badly-hurt", 2),
        ("10, casualty 61", "out", "dead", 2),
    ],
)
def test_stunty_is_hurt_more_easily(roll, state, injury, spp):
    play = hurt(blue("stunty"), f"{FELLED}, injury {roll}")
    assert (play["b"].state, play["b"].injury, play["r"].spp) == (state, injury, spp)


@pytest.mark.rule("C51")
def test_stunty_reads_the_modified_roll_and_leaves_decay_nothing_to_roll():
    play = table(FACE_OFF, r=red("mighty-blow"), b=blue("stunty", "decay")).move("J8#K8", f"{FELLED}, injury 8")
    assert play["b"].injury == "badly-hurt"


@pytest.mark.rule("C46", "L17")
def test_stunty_counts_in_the_crowd_which_earns_nobody_points():
    play = table("J\n1 b\n2 r", b=blue("stunty")).move("J2#J1", "block P, follow no, injury 9")
    assert (play["b"].injury, play["r"].spp) == ("badly-hurt", 0)


# No Hands


@pytest.mark.rule("C34", "C24")
def test_no_hands_bounces_a_ball_that_he_steps_on():
    play = table("J K\n8 r o", r=red("no-hands")).move("J8 K8", "scatter 3")
    assert (play.ball, play.turnover) == ("L8", True)
    assert said(play, "no-hands")


@pytest.mark.rule("C64")
def test_no_hands_fails_a_catch_with_no_roll():
    play = table("J K\n8 r n", r=red(ball=True), n=red("no-hands", "catch")).move("J8 hK8", "scatter 3")
    assert (play.ball, play.turnover) == ("L8", True)


@pytest.mark.rule("C61")
def test_no_hands_cannot_intercept():
    play = table("J L N\n8 r b c", r=red(ball=True), b=blue("no-hands"), c=red())
    assert play.move("J8 pN8", "pass 6, catch 6").carrier == "c"


@pytest.mark.rule("C17")
def test_no_hands_cannot_take_a_touchback():
    play = kick_off("E\n8 n", n=red("no-hands")).go("kick A1, deviation 1, deviation 1, kickoff 2", until="touchback")
    assert play.question.options == ("red.1", "red.2", "red.3")


@pytest.mark.rule("M5")
@pytest.mark.parametrize("everyone", [False, True])
def test_no_hands_is_not_handed_the_ball_in_megabowl(everyone):
    spare = blue("no-hands") if everyone else blue()
    players = {"r": red(ball=True), "n": blue("no-hands"), "s": spare, "t": spare, "g": green()}
    play = table("AG\n17 r", variant="megabowl", spares=False, **players).move("AG17 AH17").set_up()
    wanted = ("place-ball", 4) if everyone else ("give-ball", 2)
    assert (play.waiting, len(play.question.options)) == wanted


# Fan Favourite


@pytest.mark.rule("C19")
@pytest.mark.parametrize(("rival", "rerolls"), [(3, (1, 0)), (5, (1, 1))])
def test_each_fan_favourite_adds_to_fame_on_the_kick_off_table(rival, rerolls):
    play = kick_off("E\n7 f\n8 f", f=red("fan-favourite"))
    play.go(f"kick E4, deviation 1, deviation 1, kickoff 6, cheering-fans 1, cheering-fans {rival}", until="scatter")
    assert (play.team("red").rerolls, play.team("blue").rerolls) == rerolls
    assert "+2 Fan Favourite" in said(play, "fan-favourite")[0]


# The MVP


@pytest.mark.rule("L18")
def test_the_dead_may_be_the_most_valuable_player():
    play = table(FACE_OFF, turn="red 2.8", teams={"blue": "turn=8"}).move("J8#K8", f"{CASUALTY}, casualty 61")
    play.go("action end, mvp 2, mvp 1")
    assert [play[name].spp for name in ("red.1", "red.2", "blue.1", "blue.2")] == [2, 5, 5, 0]
