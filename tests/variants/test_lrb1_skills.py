"""The skills of Living Rulebook 1.x, and its Throw Team-Mate."""

from fractions import Fraction

import pytest
from lrb1_table import before_the_toss, internet, restart
from tabletop import ALONE, FACE_OFF, blue, red

from housebowl import chance
from housebowl.variants.loader import load

pytestmark = pytest.mark.rule("I22")

BLOCK = "J8#K8 >L8f"
FELLED = "block D, armour 6+6"
LOBBERS = """
      I J
    8 g t
"""
PAIR = """
      J K
    8 r a
    9 . c
"""


def hit(script, *skills, victim=(), order=BLOCK, **fields):
    return internet(FACE_OFF, r=red(*skills, **fields), b=blue(*victim)).move(order, f"block D, {script}")


def odds(play, order, *goals):
    return chance(play.match.log() + order, goals or ["complete"]).chance


def test_the_later_skills_are_absent():
    later = set(load("lrb6")[0].skills) - set(load("internet")[0].skills)
    absent = "animosity blood-lust decay disturbing-presence fan-favourite fend grab juggernaut kick-off-return loner"
    assert later == {*absent.split(), "no-hands", "nurgles-rot", "sneaky-git", "stab", "stakes", "titchy", "wrestle"}


# Armour and injury


@pytest.mark.rule("I19")
@pytest.mark.parametrize(
    ("skills", "script", "state"),
    [
        ("claw", "armour 3+4, injury 3+4", "stunned"),
        ("claw mighty-blow", "armour 3+3", "prone"),
        ("mighty-blow claw", "armour 4+4, injury 3+4", "ko"),
        ("mighty-blow", "armour 4+4, injury 3+4", "stunned"),
        ("mighty-blow", "armour 4+5, injury 3+4", "ko"),
        ("razor-sharp-claws", "armour 4+4", "prone"),
        ("mighty-blow razor-sharp-claws", "armour 4+4, injury 3+3", "ko"),
        ("mighty-blow razor-sharp-claws", "armour 4+5, injury 2+3", "stunned"),
    ],
)
def test_one_skill_adds_to_each_roll(skills, script, state):
    assert hit(script, *skills.split())["b"].state == state


def test_mighty_blow_is_useless_to_a_weak_position():
    def struck(position, until):
        play = internet(FACE_OFF, teams={"red": "roster=orc"}, r=red("mighty-blow", position=position, st=3))
        return play.move(BLOCK, "block D, armour 4+4", until=until)["b"].state

    assert struck("goblin", until="action") == struck("lineman", until="injury") == "prone"


@pytest.mark.parametrize(("script", "state"), [("armour 3+3, injury 3+4", "stunned"), ("armour 4+4, injury 3+3", "ko")])
def test_dirty_player(script, state):
    play = internet(FACE_OFF, r=red("dirty-player"), b=blue(state="prone"))
    assert play.move("J8 xK8", f"{script}, referee 1")["b"].state == state


@pytest.mark.rule("I25")
def test_piling_on_adds_his_strength_once_the_dice_are_seen():
    play = hit("armour 3+3, piling-on yes, injury 3+4", "piling-on", "claw", "mighty-blow")
    assert (play["b"].state, play["r"].state, play.turnover) == ("ko", "prone", False)
    assert hit("armour 3+3, piling-on yes, injury 1+1, scatter 1", "piling-on", ball=True).turnover
    assert hit("armour 2+3", "piling-on", "claw", order=f"{BLOCK} @piling-on")["b"].state == "prone"


def test_piling_on_needs_a_follow_up():
    assert hit("armour 3+3", "piling-on", order="J8#K8 >L8 @follow:no")["b"].state == "prone"
    play = internet(FACE_OFF, r=red("piling-on"))
    assert odds(play, "J8#K8", "hurt:blue.1") == Fraction(2, 6) * Fraction(26, 36) + Fraction(1, 6) * Fraction(10, 36)
    assert odds(play, "J8#K8 @follow:no", "hurt:blue.1") == Fraction(3, 6) * Fraction(10, 36)


def test_spikes():
    assert hit("armour 4+5", victim=["spikes"])["b"].state == "prone"


@pytest.mark.parametrize(("script", "state"), [("injury 2+3", "stunned"), ("injury 3+3", "ko"), ("injury 3+4", "ko")])
def test_stunty_adds_to_the_injury_on_top_of_any_skill(script, state):
    assert hit(f"armour 6+6, {script}", "mighty-blow", victim=["stunty"])["b"].state == state


@pytest.mark.parametrize(("die", "state"), [(3, "ko"), (4, "stunned")])
def test_thick_skull(die, state):
    assert hit(f"armour 6+6, injury 4+5, thick-skull {die}", victim=["thick-skull"])["b"].state == state


def test_thick_skull_comes_before_the_apothecary():
    play = internet(FACE_OFF, b=blue("thick-skull"), teams={"blue": "apothecary=1"})
    play.move(BLOCK, f"{FELLED}, injury 4+4, thick-skull 1", until="apothecary")


@pytest.mark.parametrize(("die", "state", "injury"), [(3, "out", "dead"), (4, "reserves", None)])
def test_regeneration_waits_for_the_next_kick_off(die, state, injury):
    play = internet(FACE_OFF, turn="red 1.8", teams={"blue": "turn=8"}, b=blue("regeneration"))
    assert play.move(BLOCK, f"{FELLED}, injury 6+6, casualty 6")["b"].state == "out"
    play.end_turn().go(f"regeneration {die}")
    assert (play["b"].state, play["b"].injury, play["r"].spp) == (state, injury, 2)


def test_regeneration_at_the_end_of_the_match_spares_the_serious_injury_roll():
    play = internet(FACE_OFF, turn="red 2.8", teams={"blue": "turn=8 score=1"}, b=blue("regeneration"))
    play.move(BLOCK, f"{FELLED}, injury 6+6, casualty 4").end_turn().go("mvp 1, mvp 1, regeneration 4")
    assert (play["b"].injury, play.waiting) == (None, None)


# Blocks


@pytest.mark.parametrize(("dice", "faces"), [("2+3", "PP"), ("3+3", "P")])
def test_dauntless(dice, faces):
    play = internet(FACE_OFF, r=red("dauntless"), b=blue(st=5))
    assert play.move(BLOCK, f"dauntless {dice}, block {faces}")["b"].at == "L8"


def test_frenzy_need_not_go_for_it():
    def blitz(ma):
        return internet("I J K\n8 r . b", r=red("frenzy", ma=ma))

    assert blitz(2).move("I8 J8 #K8 >L8", "block P, frenzy no")["b"].at == "L8"
    assert blitz(2).move("I8 J8 #K8 >L8", "block P, frenzy yes, gfi 2, block P, push M8")["b"].at == "M8"
    assert blitz(3).move("I8 J8 #K8 >L8", "block P, block P, push M8")["b"].at == "M8"


@pytest.mark.parametrize(
    ("horned", "order", "faces"),
    [
        (red("horns"), "J8 @blitz #K8", "P"),
        (red("horns", state="prone"), "J8 #K8", "P"),
        (red("horns", state="prone"), "J8 J7 #K8", "PP"),
        (red("horns", "jump-up", state="prone"), "J8 J7 #K8", "PP"),
    ],
)
def test_horns_need_a_run_up(horned, order, faces):
    dodge = "dodge 6, " if "J7" in order else ""
    play = internet(FACE_OFF, r=horned).move(f"{order} >L8 @follow:no", f"{dodge}block {faces}")
    assert play["b"].at == "L8"


def test_a_follow_up_is_a_run_up_for_the_second_block():
    play = internet(FACE_OFF, r=red("horns", "frenzy"))
    assert play.move("J8 @blitz #K8 >L8 >M8", "block P, block PP")["b"].at == "M8"


def test_jump_up_blocks_with_no_roll():
    play = internet(FACE_OFF, r=red("jump-up", state="prone")).move(BLOCK, "block P")
    assert (play["r"].state, play.team("red").used) == ("standing", [])


def multiple(script, *skills, **players):
    players = {"a": blue(st=2), "c": blue(st=2)} | players
    play = internet(PAIR, r=red("multiple-block", *skills, st=4), **players).move("J8#K8 @multiple-block:K9", script)
    return [(play[each].at, play[each].state) for each in "rac"]


def test_multiple_block_gives_both_the_result():
    stays = ("J8", "standing")
    script = "block !, push L8, armour 1+2, push L9"
    assert multiple(script, "frenzy", c=blue("dodge", st=2)) == [stays, ("L8", "prone"), ("L9", "standing")]
    assert multiple("block PP, push L8, push L9", c=blue(st=1))[0] == stays
    assert multiple("foul-appearance 1", c=blue("foul-appearance"))[1] == ("K8", "standing")


def test_the_odds_tell_a_stumble_from_a_knock_down_for_the_second_target():
    play = internet(PAIR, r=red("multiple-block", st=4), a=blue(st=2), c=blue("dodge", st=2))
    assert odds(play, "J8#K8 @multiple-block:K9", "down:blue.2") == Fraction(2, 6)


def test_the_attacker_falls_once_in_a_multiple_block():
    assert {state for _, state in multiple("block B, armour 1+2, armour 1+2, armour 1+2")} == {"prone"}
    assert [state for _, state in multiple("block A, armour 1+2")] == ["prone", "standing", "standing"]


def test_stand_firm_is_never_pushed_and_survives_a_dodge_but_not_a_trip():
    assert internet(FACE_OFF, b=blue("stand-firm")).move("J8#K8", "block P")["b"].at == "K8"
    play = internet(FACE_OFF, r=red("stand-firm")).move("J8 I8 H8", "dodge 1, stand-firm yes")
    assert (play["r"].at, play["r"].state, play["r"].acted, play.turnover) == ("J8", "standing", True, False)
    assert internet(ALONE, r=red("stand-firm", ma=1)).move("J8 K8 L8", "gfi 1, armour 1+2").turnover


@pytest.mark.rule("I25")
def test_a_wild_animal_acts_first_fights_and_has_no_help():
    play = internet("J K L\n8 w b r", w=red("wild-animal"))
    assert {play.refuses(order) for order in ("L8#K8", "J8 I8")} == {"I22"}
    assert internet(FACE_OFF, r=red("wild-animal")).go("action block:red.1", until="block")["r"].acted
    assert play.move("J8#K8 >L7 @follow:no", "block P").move("L8 @move")["r"].acted
    assert internet(ALONE, r=red("wild-animal")).move("J8 K8")["r"].at == "K8"
    play = internet("J K L\n8 w b r", w=red("wild-animal"), b=blue(state="prone"))
    assert play.move("J8 xK8", "armour 3+4, referee 1")["b"].state == "prone"


def test_a_big_guy_has_no_team_rerolls():
    play = internet(FACE_OFF, r=red("big-guy"), teams={"red": "rerolls=1"})
    assert odds(play, "J8 I8") == Fraction(2, 3)
    assert play.move(BLOCK, "block A, armour 1+2").turnover


# Moving


@pytest.mark.parametrize(("die", "square"), [(2, "K8"), (3, "J8")])
def test_shadowing_follows_on_a_tie(die, square):
    play = internet(FACE_OFF, b=blue("shadowing", "very-long-legs"))
    assert play.move("J8 I8", f"dodge 6, shadowing b, shadowing 4, shadowing {die}")["b"].at == square


def test_tentacles_hold_on_a_higher_total():
    def grip():
        return internet(FACE_OFF, b=blue("tentacles", st=5), teams={"red": "rerolls=1"})

    assert grip().move("J8 I8", "tentacles 4, tentacles 3")["r"].at == "J8"
    assert grip().move("J8 I8", "tentacles 4, tentacles 2, dodge 6")["r"].at == "I8"
    assert odds(grip(), "J8 I8") == Fraction(10, 36) * Fraction(8, 9)


def test_very_long_legs():
    assert internet(ALONE, r=red("very-long-legs", ma=1)).move("J8 K8 L8")["r"].at == "L8"
    assert odds(internet(ALONE, r=red("very-long-legs", "leap")), "J8 @leap:L8") == Fraction(1, 2)
    play = internet("E G\n5 r b", r=red(ball=True), b=blue("very-long-legs"))
    assert play.move("E5 pI5 %G5", "intercept 5").carrier == "b"


@pytest.mark.parametrize(("ag", "die", "works"), [(3, 3, False), (3, 4, True), (6, 6, True), (1, 1, False)])
def test_hypnotic_gaze(ag, die, works):
    play = internet(FACE_OFF, r=red("hypnotic-gaze"), b=blue(ag=ag))
    play.move("J8 @pass @hypnotic-gaze:K8 ...", f"hypnotic-gaze {die}")
    assert "hypnotic-gaze:K8" not in play.question.options
    assert play.move("I8", "" if works else "dodge 6")["b"].tackle_zones != works
    assert play.end_turn()["b"].tackle_zones


def test_take_root_costs_him_the_first_half_and_nothing_more():
    play = before_the_toss(players=("[Player red.1-2 skills=take-root]", "[Player red.3]", "[Player blue.1-3]"))
    restart(play.go("take-root 3, take-root 4, toss 1, receive red"))
    assert [play[f"red.{n}"].state for n in (1, 2)] == ["reserves", "standing"]
    assert restart(play.end_turn(16))["red.1"].state == "standing"
    assert internet(ALONE, r=red("take-root")).move("J8 K8")["r"].at == "K8"


@pytest.mark.rule("I19")
@pytest.mark.parametrize(("weapon", "needs"), [("death-roller", 7), ("chainsaw", 8), ("bombardier", 8), ("leap", 10)])
def test_a_secret_weapon_is_sent_off_on_its_number(weapon, needs):
    def after_a_drive(tags=""):
        return internet(ALONE, turn="blue 1.8", r=red("secret-weapon", weapon), tags=tags).end_turn()

    assert after_a_drive().go(f"secret-weapon 4+{needs - 4}, argue no")["r"].state == "sent-off"
    assert after_a_drive().go(f"secret-weapon 4+{needs - 5}", until="setup")["r"].state != "sent-off"
    assert after_a_drive("[State spared=red]").waiting == "setup"


# The ball


def test_big_hand():
    play = internet("I J K\n8 r o b", r=red("big-hand", ag=1), tags="[Weather pouring-rain]")
    assert play.move("I8 J8", "pick-up 2").carrier == "r"


def test_extra_arms_help_only_a_catch():
    assert odds(internet("I J\n8 r o", r=red("extra-arms")), "I8 J8") == Fraction(2, 3)
    assert internet("I J\n8 r c", r=red(ball=True), c=red("extra-arms")).move("I8 hJ8", "catch 2").carrier == "c"


def test_foul_appearance_spoils_passes_and_catches_within_three_squares():
    play = internet("E H\n5 r c\n8 b .", r=red(ball=True), c=red(), b=blue("foul-appearance"))
    play.move("E5 pH5", "pass 3, scatter 1, scatter 4, scatter 7, catch 4, scatter 3")
    assert play.ball == "I5"


def test_nerves_of_steel_do_not_help_an_interception():
    play = internet("E G H\n5 r b c", r=red(ball=True), b=blue("nerves-of-steel", ag=4), c=red("nerves-of-steel"))
    assert play.move("E5 pH5 %G5", "intercept 5, pass 6, catch 3").carrier == "c"


def test_safe_throw():
    def throw():
        return internet("E G I\n5 r b c", r=red("safe-throw", ball=True, ag=1), b=blue("very-long-legs"), c=red())

    assert throw().move("E5 pI5 %G5", "intercept 6, safe-throw 2, pass 6, catch 6").carrier == "c"
    assert throw().move("E5 pI5 %G5", "intercept 6, safe-throw 1").carrier == "b"
    assert throw().move("E5 pP5", "intercept no, pass 2, scatter 1").turnover


def test_diving_catch_steps_under_a_stray_pass():
    def astray(script):
        play = internet("E I J\n5 r c b", r=red(ball=True), c=red("diving-catch"))
        return play.move("E5 pI5", f"pass 2, scatter 7, scatter 1, scatter 5, {script}")

    play = astray("diving-catch H5, catch 4")
    assert (play.carrier, play["c"].at, play.turnover) == ("c", "H5", False)
    assert astray("diving-catch no, scatter 7").ball == "G5"


@pytest.mark.rule("I25")
@pytest.mark.parametrize(
    ("skills", "codes"),
    [("strong-arm", "qp qp sp lp"), ("stunty", "sp lp lb"), ("stunty strong-arm", "qp sp lp lb")],
)
def test_range_shifts(skills, codes):
    for target, code in zip(("F5", "J5", "M5", "Q5"), [*codes.split(), None], strict=False):
        play = internet("E\n5 r", r=red(*skills.split(), ball=True))
        if code:
            assert play.move(f"E5 p{target}", "pass 6, scatter 1").last_line.startswith(f"E5 {code}{target}")
        else:
            assert play.refuses(f"E5 p{target}") == "I25"


def test_stunty_dodges_freely():
    assert internet("I J K\n7 b . .\n8 . r b", r=red("stunty")).move("J8 J7", "dodge 3")["r"].state == "standing"


# Throwing a team-mate


def lob(drawing=LOBBERS, *skills, **players):
    return internet(drawing, t=red("throw-team-mate", *skills), g=red("right-stuff"), **players)


@pytest.mark.rule("I19")
def test_an_accurate_team_mate_lands_where_he_was_aimed_at_plus_one():
    play = lob().move("J8 @throw-team-mate:I8 pM8", "pass 4, landing 3")
    assert (play["g"].at, play["g"].state) == ("M8", "standing")
    assert play.last_line == "J8 @throw-team-mate:I8 spM8(4) @landing:M8(3)"
    play = lob().move("J8 @throw-team-mate:I8 pM8", "pass 3, scatter 3, scatter 3, scatter 3, landing 3, armour 1+2")
    assert (play["g"].at, play["g"].state, play.turnover) == ("P8", "prone", False)


@pytest.mark.rule("I19", "I25")
def test_a_team_mate_is_aimed_at_an_empty_square_short_of_bomb_range():
    play = lob("I J M\n8 g t b")
    assert [play.refuses(f"J8 @throw-team-mate:I8 p{target}") for target in ("M8", "U8")] == ["I19", "I25"]
    assert play.move("J8 @throw-team-mate:I8 pT8", "pass 6, landing 6")["g"].at == "T8"


@pytest.mark.rule("I19")
@pytest.mark.parametrize(
    ("skills", "script", "squares"), [((), "push Q8", ("P8", "Q8")), (("stand-firm",), "scatter 1", ("P7", "P8"))]
)
def test_landing_on_a_player_fells_both(skills, script, squares):
    play = lob("I J P\n8 g t b", b=blue(*skills))
    play.move(
        "J8 @throw-team-mate:I8 pM8", f"pass 3, scatter 3, scatter 3, scatter 3, {script}, armour 1+2, armour 1+2"
    )
    assert [(play[each].at, play[each].state) for each in "gb"] == [(square, "prone") for square in squares]


def test_always_hungry():
    def hungry(script):
        return lob("I J K\n8 g t b", "always-hungry").move("J8 @throw-team-mate:I8", f"always-hungry 1, {script}")

    assert hungry("always-hungry 1")["g"].injury == "dead"
    play = hungry("always-hungry 2, scatter 1, armour 1+2")
    assert (play["g"].at, play["g"].state) == ("J7", "prone")
    play = hungry("always-hungry 2, scatter 3, push L8, armour 1+2, armour 1+2")
    assert [(play[each].at, play[each].state) for each in "gb"] == [("K8", "prone"), ("L8", "prone")]
