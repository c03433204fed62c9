"""Animosity, Blood Lust, Bone-head, Hypnotic Gaze, Loner, Really Stupid, Take Root and Wild Animal."""

import pytest
from tabletop import ALONE, FACE_OFF, blue, green, red, table

REROLL = {"red": "rerolls=1"}
ROLLED_ON_DECLARING = ["bone-head", "really-stupid", "take-root", "wild-animal", "blood-lust"]
TEAM_UP = "megabowl+team-up"


def said(play, skill):
    return [remark.text for remark in play.match.commentary() if skill in remark.skills]


# Rolls on declaring


@pytest.mark.rule("SK8", "C75")
@pytest.mark.parametrize("skill", ROLLED_ON_DECLARING)
def test_the_roll_comes_before_standing_up_and_takes_a_team_reroll(skill):
    play = table(ALONE, r=red(skill, state="prone"), teams=REROLL).move("J8 K8", f"{skill} 1", until="reroll")
    assert play["r"].state == "prone"
    assert play.go(f"reroll team, {skill} 4")["r"].at == "K8"


@pytest.mark.rule("SK8")
@pytest.mark.parametrize("skill", ROLLED_ON_DECLARING)
def test_pro_rerolls_it_even_while_he_is_prone(skill):
    play = table(ALONE, r=red(skill, "pro", state="prone"))
    assert play.move("J8 K8", f"{skill} 1, reroll pro, pro 4, {skill} 4")["r"].at == "K8"


@pytest.mark.rule("SK8", "C22", "C25")
@pytest.mark.parametrize("skill", ["bone-head", "really-stupid", "wild-animal"])
@pytest.mark.parametrize("action", ["blitz", "pass", "handoff", "foul"])
def test_a_lost_action_is_lost_to_the_team_and_is_no_turnover(skill, action):
    play = table(ALONE, r=red(skill, state="prone")).move(f"J8 @{action}", f"{skill} 1")
    assert (play["r"].state, play.turnover, play.turn) == ("prone", False, "red 1.1")
    assert f"{action}:red.2" not in play.question.options
    assert "loses his action" in said(play, skill)[-1]


@pytest.mark.rule("SK7")
@pytest.mark.parametrize(("skill", "dodge"), [("bone-head", ""), ("really-stupid", ""), ("wild-animal", "dodge 6")])
def test_only_a_wild_animal_keeps_his_tackle_zones(skill, dodge):
    play = table(FACE_OFF, r=red(skill, ball=True)).move("J8 @move", f"{skill} 1").end_turn()
    assert play.move("K8 L8", dodge)["b"].at == "L8"
    assert (play["r"].state, play.carrier) == ("standing", "r")


@pytest.mark.rule("SK7", "C64")
def test_without_tackle_zones_he_cannot_catch():
    play = table("J K\n8 r s", r=red(ball=True), s=red("bone-head")).move("K8 @move", "bone-head 1")
    assert play.move("J8 hK8", "scatter 3").ball == "L8"


@pytest.mark.rule("SK7", "C39")
def test_without_tackle_zones_he_cannot_assist():
    play = table("J K L\n8 r b s", s=red("bone-head")).move("L8 @move", "bone-head 1")
    assert play.move("J8#K8", "block P, push L7, follow no")["b"].at == "L7"


@pytest.mark.rule("SK7", "C61")
def test_without_tackle_zones_he_cannot_intercept():
    play = table("J K L M N\n8 b . r . c", r=red("bone-head"), b=blue(ball=True), c=blue())
    play.move("L8 @move", "bone-head 1").end_turn()
    assert play.move("J8 pN8", "pass 6, catch 6").carrier == "c"


@pytest.mark.rule("SK7", "C87")
def test_without_tackle_zones_he_can_neither_dump_off_nor_shadow_but_may_side_step():
    play = table(FACE_OFF, r=red("bone-head", "dump-off", "shadowing", "side-step", ball=True))
    play.move("J8 @move", "bone-head 1").end_turn()
    assert play.move("K8 #J8 L8", "block P, push K7, follow no")["r"].at == "K7"


@pytest.mark.rule("SK7")
@pytest.mark.parametrize("skill", ["bone-head", "really-stupid"])
@pytest.mark.parametrize(("later", "dodge"), [("", ""), ("1", ""), ("4", "dodge 6")])
def test_his_tackle_zones_return_only_when_he_passes_the_roll(skill, later, dodge):
    play = table(FACE_OFF, r=red(skill)).move("J8 @move", f"{skill} 1").end_turn(2)
    if later:
        play.move("J8 @move", f"{skill} {later}")
    assert play.end_turn().move("K8 L8", dodge)["b"].at == "L8"


@pytest.mark.rule("SK7", "C82")
@pytest.mark.parametrize("skill", ["bone-head", "take-root"])
def test_the_end_of_the_drive_cures_him(skill):
    play = table("X Y\n8 r s", r=red(skill), s=red(ball=True)).move("X8 @move", f"{skill} 1").move("Y8 Z8").set_up()
    assert play.match._game.player("red.1").may_move


@pytest.mark.rule("SK8")
@pytest.mark.parametrize(
    ("neighbour", "needs"),
    [(red(), 2), (red(state="prone"), 4), (red("really-stupid"), 4), (red("bone-head"), 2), (blue(), 4)],
)
def test_really_stupid_is_helped_by_a_standing_team_mate_who_is_not(neighbour, needs):
    for roll in (needs - 1, needs):
        play = table("J K\n8 r n", r=red("really-stupid", state="prone"), n=neighbour)
        assert play.move("J8 u", f"really-stupid {roll}")["r"].state == ("standing" if roll == needs else "prone")


@pytest.mark.rule("M14", "M25")
@pytest.mark.parametrize(("variant", "state"), [("megabowl", "prone"), (TEAM_UP, "standing")])
def test_really_stupid_is_helped_by_a_partner_and_no_other_team(variant, state):
    play = table("P Q\n15 r g", variant=variant, r=red("really-stupid", state="prone"))
    assert play.move("P15 u", "really-stupid 2")["r"].state == state


@pytest.mark.rule("SK8")
@pytest.mark.parametrize(("action", "needs"), [("move", 4), ("foul", 4), ("pass", 4), ("block", 2), ("blitz", 2)])
def test_a_wild_animal_is_keener_on_a_fight(action, needs):
    for roll in (needs - 1, needs):
        play = table(FACE_OFF, r=red("wild-animal")).go(f"action {action}:red.1, wild-animal {roll}")
        assert play.waiting == ("step" if roll == needs else "action")


# Take Root


def rooted(*skills, **fields):
    return table(FACE_OFF, r=red("take-root", *skills, **fields))


@pytest.mark.rule("SK8", "C25")
@pytest.mark.parametrize("order", ["J8 I8", "J8 @blitz #K8", "J8 @leap:H8"])
def test_a_rooted_player_cannot_move_go_for_it_or_blitz(order):
    play = rooted("leap", "sprint").move(order, "take-root 1")
    assert (play["r"].at, play["b"].at, play.turnover) == ("J8", "K8", False)
    assert said(play, "take-root")[-1] == "Take Root: red.1 is rooted to the spot."


@pytest.mark.rule("SK8", "C47")
def test_a_rooted_player_blocks_but_neither_follows_up_nor_piles_on():
    play = rooted("frenzy", "piling-on").move("J8#K8", "take-root 1, block D, push L8, armour 5")
    assert (play["r"].at, play["r"].state) == ("J8", "standing")


@pytest.mark.rule("SK8")
def test_a_rooted_player_cannot_wrestle_and_is_freed_by_going_down():
    play = rooted("wrestle").move("J8#K8", "take-root 1, block B, armour 5, armour 5").end_turn()
    assert play.move("J8 I8", "take-root 2")["r"].at == "I8"


@pytest.mark.rule("C43", "SK4")
def test_a_rooted_player_is_not_pushed_and_stays_rooted():
    play = rooted("side-step").move("J8 @move", "take-root 1").end_turn().move("K8#J8", "block P")
    assert (play["r"].at, said(play, "take-root")[-1]) == ("J8", "Take Root: red.1 cannot be pushed.")
    assert play.end_turn().refuses("J8 I8") == "C31"


@pytest.mark.rule("C33")
@pytest.mark.parametrize(("roll", "state"), [(3, "prone"), (4, "standing")])
def test_a_rooted_player_rolls_to_stand(roll, state):
    assert rooted(state="prone").move("J8 u", f"take-root 1, stand-up {roll}")["r"].state == state


@pytest.mark.rule("SK8")
def test_a_knock_down_frees_a_player_who_was_rooted_while_prone():
    play = table("J K L M\n8 r . . b", r=red("take-root", state="prone"), b=blue("bombardier"))
    play.move("J8 u", "take-root 1, stand-up 1").end_turn().move("M8 @bomb pJ8", "pass 6, armour 5").end_turn()
    assert play.move("J8 I8", "take-root 2")["r"].at == "I8"


# Loner


@pytest.mark.rule("C75")
@pytest.mark.parametrize(("script", "state"), [("loner 3, armour 5", "prone"), ("loner 4, dodge 6", "standing")])
def test_a_loner_spends_the_reroll_whether_or_not_it_works(script, state):
    play = table(FACE_OFF, r=red("loner"), teams=REROLL).move("J8 I8", f"dodge 1, reroll team, {script}")
    assert (play["r"].state, play.team("red").rerolls) == (state, 0)
    assert said(play, "loner")


@pytest.mark.rule("C75")
def test_a_loner_rolls_for_block_dice_too():
    play = table(FACE_OFF, r=red("loner"), teams=REROLL).move("J8#K8", "block A, reroll team, loner 1, armour 5")
    assert play.turnover


@pytest.mark.rule("C77")
def test_a_loner_uses_his_own_skills_freely():
    play = table(FACE_OFF, r=red("loner", "dodge"), teams=REROLL).move("J8 I8", "dodge 1, reroll dodge, dodge 6")
    assert (play["r"].state, play.team("red").rerolls) == ("standing", 1)


# Animosity


def underworld(*skills):
    pitch = """
          J K L M
        7 k . . .
        8 r g . h
    """
    goblin = red(position="underworld-goblin")
    skaven = red(*skills, position="skaven-lineman", ball=True)
    kin = red(position="skaven-blitzer")
    return table(pitch, teams={"red": "roster=underworld"}, r=skaven, k=kin, g=goblin, h=goblin)


@pytest.mark.rule("C60", "C66")
@pytest.mark.parametrize(
    ("order", "script", "carrier"),
    [
        ("J8 pM8", "animosity 2, pass 6, catch 6", "h"),
        ("J8 hK8", "animosity 2, catch 6", "g"),
        ("J8 pJ7", "pass 6, catch 6", "k"),
        ("J8 hJ7", "catch 6", "k"),
        ("J8 pM8", "animosity 1, instead k, pass 6, catch 6", "k"),
        ("J8 hK8", "animosity 1, instead k, catch 6", "k"),
        ("J8 pM8", "animosity 1, instead no", "r"),
        ("J8 hK8", "animosity 1, instead no", "r"),
    ],
)
def test_animosity_is_rolled_for_another_race_and_is_no_turnover(order, script, carrier):
    play = underworld().move(order, script)
    assert (play.carrier, play.turnover, play.view["action"]) == (carrier, False, None)


@pytest.mark.rule("C60")
def test_after_a_refusal_only_his_own_race_is_on_offer():
    assert underworld().move("J8 pM8", "animosity 1", until="instead").question.options == ("red.1", "no")


@pytest.mark.rule("C60")
def test_a_throw_at_an_empty_square_needs_no_roll():
    assert underworld().move("J8 pJ11", "pass 6, scatter 5").ball == "J12"


@pytest.mark.rule("C60")
def test_a_new_target_out_of_range_is_a_hail_mary():
    play = table(
        "C F X\n8 r g k",
        teams={"red": "roster=underworld"},
        r=red("hail-mary-pass", position="skaven-lineman", ball=True),
        g=red(position="underworld-goblin"),
        k=red(position="skaven-lineman"),
    )
    play.move("C8 pF8", "animosity 1, instead k, pass 6, scatter 1, scatter 1, scatter 1, scatter 1")
    assert play.ball == "X4"


# Blood Lust


def vampire(pitch="J K\n8 v t", *, ball="v", staff="", thrall="", **others):
    return table(
        pitch,
        teams={"red": f"roster=vampire {staff}"},
        v=red(position="vampire", ball=ball == "v"),
        t=red(position="thrall", ball=ball == "t", state=thrall),
        **others,
    )


@pytest.mark.rule("SK8")
def test_on_a_2_a_vampire_does_not_feed():
    assert vampire().move("J8 J9", "blood-lust 2")["t"].state == "standing"


@pytest.mark.rule("SK8", "C51")
@pytest.mark.parametrize("thrall", ["", "prone", "stunned"])
@pytest.mark.parametrize(
    ("roll", "state", "injury"), [(7, "stunned", None), (8, "ko", None), (12, "out", "badly-hurt")]
)
def test_a_bite_is_an_injury_roll_at_the_end_of_his_move(thrall, roll, state, injury):
    play = vampire(thrall=thrall).move("J8 J9", f"blood-lust 1, injury {roll}")
    assert (play["t"].state, play["t"].injury, play["v"].spp, play.turnover) == (state, injury, 0, False)
    assert said(play, "blood-lust")[-1] == "Blood Lust: red.1 bites red.2."


@pytest.mark.rule("SK8")
def test_he_picks_which_thrall_to_bite():
    play = vampire("I J K\n8 t v u", u=red(position="thrall")).move("J8 J9", "blood-lust 1, bite u, injury 8")
    assert (play["t"].state, play["u"].state) == ("standing", "ko")


@pytest.mark.rule("C24")
def test_biting_the_ball_carrier_is_a_turnover():
    play = vampire(ball="t").move("J8 J9", "blood-lust 1, injury 8, scatter 3")
    assert (play.ball, play.turnover, play["v"].at) == ("L8", True, "J9")


@pytest.mark.rule("C24")
def test_with_nobody_to_bite_he_goes_to_the_reserves_and_drops_the_ball():
    play = vampire().move("J8 I8", "blood-lust 1, scatter 1")
    assert (play["v"].state, play.ball, play.turnover) == ("reserves", "I7", True)


@pytest.mark.rule("C78")
@pytest.mark.parametrize(("to", "script", "score"), [("Z8", "injury 5", 1), ("Z7", "scatter 7", 0)])
def test_he_scores_only_if_he_feeds(to, script, score):
    assert vampire("Y\n8 v\n9 t").move(f"Y8 {to}", f"blood-lust 1, {script}").team("red").score == score


@pytest.mark.rule("C58", "C66")
@pytest.mark.parametrize(("order", "script"), [("J8 pJ9", "pass 6, catch 6"), ("J8 hJ9", "catch 6")])
def test_he_feeds_once_before_he_parts_with_the_ball(order, script):
    play = vampire("J K\n8 v t\n9 r .").move(order, f"blood-lust 1, injury 5, {script}")
    assert (play.carrier, play["t"].state, play.turnover) == ("r", "stunned", False)


@pytest.mark.rule("C58", "C66")
@pytest.mark.parametrize("order", ["J8 pJ9", "J8 hJ9"])
def test_unfed_he_does_not_get_to_throw(order):
    play = vampire("J K L\n8 v . t\n9 r . .").move(order, "blood-lust 1, scatter 1")
    assert (play["v"].state, play.ball) == ("reserves", "J7")


@pytest.mark.rule("SK8")
def test_his_block_may_become_a_move():
    play = vampire("H I J K\n8 t . v b").go("action block:red.2, blood-lust 1, move-instead yes")
    assert play.go("step I8, dodge 6, step stop, injury 5")["t"].state == "stunned"


@pytest.mark.rule("SK8")
def test_he_may_block_and_then_feed():
    play = vampire("I J K\n8 t v b").move(
        "J8#K8", "blood-lust 1, move-instead no, block PP, push L8, follow no", until="injury"
    )
    assert play.go("injury 5")["t"].state == "stunned"


@pytest.mark.rule("SK3")
def test_a_vampire_who_is_knocked_out_stays_out():
    play = vampire("J K\n8 v b", ball="").move("J8 I8", "blood-lust 1, dodge 1, armour 12, injury 8")
    assert play["v"].state == "ko"


@pytest.mark.rule("C56")
def test_the_apothecary_treats_a_bite_with_no_roll():
    play = vampire(staff="apothecary=1").move("J8 J9", "blood-lust 1, injury 10, apothecary yes")
    assert play["t"].state == "reserves"


@pytest.mark.rule("M26")
def test_a_partners_thrall_is_not_his_to_bite():
    teams = {"red": "roster=vampire", "green": "roster=vampire"}
    play = table("P Q\n15 v t", variant=TEAM_UP, teams=teams, v=red(position="vampire"), t=green(position="thrall"))
    assert play.move("P15 P16", "blood-lust 1")["v"].state == "reserves"


# Hypnotic Gaze


@pytest.mark.rule("SK7")
@pytest.mark.parametrize(("roll", "dodge"), [(3, "dodge 6"), (4, "")])
def test_a_gaze_takes_the_victims_tackle_zones_and_failure_costs_nothing(roll, dodge):
    play = table("J K L\n8 r b s", r=red("hypnotic-gaze"), s=red())
    play.move("J8 @hypnotic-gaze:K8", f"hypnotic-gaze {roll}")
    assert play.move("L8 M8", dodge)["s"].at == "M8"
    assert said(play, "hypnotic-gaze")


@pytest.mark.rule("SK7", "M13")
@pytest.mark.parametrize(("roll", "works"), [(4, False), (5, True)])
def test_every_other_opponents_tackle_zone_hinders_a_gaze(roll, works):
    play = table("O P Q\n15 g r b", variant="megabowl", r=red("hypnotic-gaze"))
    play.move("P15 @hypnotic-gaze:Q15", f"hypnotic-gaze {roll}")
    assert ("Hypnotic Gaze: blue.1 loses his tackle zones." in said(play, "hypnotic-gaze")) == works


@pytest.mark.rule("SK7")
@pytest.mark.parametrize("acts", [False, True])
def test_a_gaze_lasts_until_the_victim_starts_an_action(acts):
    play = table(FACE_OFF, r=red("hypnotic-gaze")).move("J8 @hypnotic-gaze:K8", "hypnotic-gaze 6").end_turn()
    if acts:
        play.move("K8 @move")
    assert play.end_turn().move("J8 I8", "dodge 6" if acts else "")["r"].at == "I8"


@pytest.mark.rule("C22")
def test_a_gaze_ends_a_move_and_is_part_of_no_other_action():
    play = table(FACE_OFF, r=red("hypnotic-gaze"))
    assert play.refuses("J8 @hypnotic-gaze:K8 I8") == "C22"
    assert play.refuses("J8 @blitz @hypnotic-gaze:K8") == "SK1"


@pytest.mark.rule("M25")
def test_he_cannot_gaze_at_a_partner():
    play = table("P Q\n15 r g", variant=TEAM_UP, r=red("hypnotic-gaze"))
    assert play.refuses("P15 @hypnotic-gaze:Q15") == "SK1"
