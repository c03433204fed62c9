"""Ball & Chain, Bombardier, Chainsaw, Secret Weapon, Stab and Stakes."""

import pytest
from tabletop import ALONE, FACE_OFF, blue, green, kick_off, red, table

TEAM_UP = "megabowl+team-up"
RIGHT = "step ball-and-chain:right, ball-and-chain 3"


def said(play, skill):
    return [remark.text for remark in play.match.commentary() if skill in remark.skills]


# Ball & Chain


def fanatic(pitch=ALONE, *skills, ma=1, **others):
    play = table(pitch, r=red("ball-and-chain", *skills, ma=ma), **others)
    return play.go("action move:red.1")


@pytest.mark.rule("C22", "C29")
def test_ball_and_chain_only_moves_and_never_by_choice():
    play = table(FACE_OFF, r=red("ball-and-chain"))
    assert [option for option in play.question.options if option.endswith("red.1")] == ["move:red.1"]
    assert play.refuses("J8 I8") == "SK1"


@pytest.mark.rule("C68")
@pytest.mark.parametrize(
    ("edge", "roll", "square"),
    [("right", 2, "K7"), ("right", 3, "K8"), ("right", 5, "K9"), ("up", 1, "I7"), ("down", 4, "J9"), ("left", 6, "I7")],
)
def test_ball_and_chain_moves_by_the_throw_in_template(edge, roll, square):
    play = fanatic().go(f"step ball-and-chain:{edge}, ball-and-chain {roll}")
    assert play["r"].at == square
    assert said(play, "ball-and-chain")


@pytest.mark.rule("C30", "C31")
def test_he_must_use_his_movement_never_dodges_and_may_go_for_it():
    play = fanatic("J K\n8 r .\n9 . b", ma=2, b=blue("tentacles")).go(RIGHT)
    assert "stop" not in play.question.options
    assert "stop" in play.go(RIGHT).question.options
    assert play.go(f"{RIGHT}, gfi 2, {RIGHT}, gfi 2")["r"].at == "N8"
    assert play.view["action"] is None


@pytest.mark.rule("C49", "C51")
@pytest.mark.parametrize("roll", [2, 8])
def test_when_he_falls_there_is_no_armour_roll_and_stunned_is_knocked_out(roll):
    play = fanatic(ALONE, "thick-skull").go(f"{RIGHT}, {RIGHT}, gfi 1, injury {roll}")
    assert (play["r"].state, play.turnover) == ("ko", True)
    assert "Ball & Chain: red.1 takes an injury roll, with no armour roll." in said(play, "ball-and-chain")


@pytest.mark.rule("C49")
def test_being_wrestled_down_injures_him_with_no_turnover():
    play = fanatic(FACE_OFF, b=blue("wrestle")).go(f"{RIGHT}, block B, wrestle yes, injury 2")
    assert (play["r"].state, play["b"].state, play.turnover) == ("ko", "prone", False)


@pytest.mark.rule("C46", "C24")
def test_he_may_whirl_into_the_crowd_which_is_no_turnover():
    play = fanatic("J\n1 r").go("step ball-and-chain:up, ball-and-chain 3, injury 5")
    assert (play["r"].state, play.turnover) == ("ko", False)


@pytest.mark.rule("C47", "L17")
def test_he_blocks_whoever_stands_in_his_way_follows_up_and_carries_on():
    play = fanatic(FACE_OFF, ma=3, b=blue("foul-appearance")).go(f"{RIGHT}, block P, push L8")
    play.go(f"{RIGHT}, block D, push M8, armour 12, injury 10, casualty 11, {RIGHT}")
    assert (play["r"].at, play["r"].spp) == ("M8", 2)


@pytest.mark.rule("C24", "L17")
def test_felling_a_team_mate_is_a_turnover_and_earns_nothing():
    play = fanatic("J K\n8 r s", s=red()).go(f"{RIGHT}, block D, push L8, armour 12, injury 10, casualty 11")
    assert (play.turnover, play["r"].spp) == (True, 0)


@pytest.mark.rule("M26")
def test_felling_a_partner_is_no_turnover():
    play = fanatic("P Q\n15 r g", variant=TEAM_UP).go(f"{RIGHT}, block D, push R15, armour 5")
    assert (play["g"].state, play.turnover) == ("prone", False)


@pytest.mark.rule("C43", "C50")
@pytest.mark.parametrize("victim", [blue(state="prone"), blue(state="stunned"), red(state="prone")])
def test_a_fallen_player_is_pushed_and_rolls_armour(victim):
    play = fanatic(FACE_OFF, "mighty-blow", b=victim).go(f"{RIGHT}, push L7, armour 8")
    assert (play["r"].at, play["b"].at, play.turnover) == ("K8", "L7", False)


@pytest.mark.rule("C43")
def test_he_may_grab():
    assert fanatic(FACE_OFF, "grab").go(f"{RIGHT}, block P, push J7")["b"].at == "J7"


@pytest.mark.rule("C19")
def test_a_pitch_invasion_knocks_him_out():
    play = kick_off("E\n8 f", f=red("ball-and-chain"))
    rolls = ", ".join(f"pitch-invasion {roll}" for roll in (1, 1, 1, 1, 1, 1, 6))
    assert play.go(f"kick E4, deviation 1, deviation 1, kickoff 12, {rolls}", until="scatter")["f"].state == "ko"


# Bombardier


def bomber(pitch="J M\n8 r b", *skills, **others):
    return table(pitch, r=red("bombardier", *skills), **others)


@pytest.mark.rule("C22", "L17")
@pytest.mark.parametrize("catch", ["catch-bomb no", "catch-bomb yes, catch 1"])
def test_a_bomb_that_is_not_caught_fells_him_for_no_points_and_leaves_the_pass_action(catch):
    play = bomber().move("J8 @bomb pM8", f"pass 3, {catch}, armour 12, injury 10, casualty 11")
    assert (play["b"].state, play["r"].spp, play.turnover) == ("out", 0, False)
    assert "pass:red.2" in play.question.options
    assert said(play, "bombardier")


@pytest.mark.rule("C22")
def test_he_cannot_move_or_stand_up_first():
    assert bomber().refuses("J8 K8 @bomb pM8") == "SK1"
    assert table(ALONE, r=red("bombardier", "jump-up", state="prone")).refuses("J8 @bomb pM8") == "SK1"


@pytest.mark.rule("C3", "C24")
def test_the_blast_takes_each_neighbour_on_a_4_by_team_and_number():
    pitch = """
          J M N
        7 . . b
        8 r . c
        9 . . s
    """
    play = bomber(pitch, c=blue(state="stunned"), s=red())
    play.move("J8 @bomb pM8", "pass 3, blast 3, blast 4, blast 4, armour 5, armour 12, injury 8")
    assert [play[name].state for name in "sbc"] == ["standing", "prone", "ko"]
    assert not play.turnover


@pytest.mark.rule("C24", "M26")
@pytest.mark.parametrize(("victim", "turnover"), [(red(), True), (red(state="prone"), True), (green(), False)])
def test_felling_an_active_player_is_a_turnover(victim, turnover):
    play = bomber("P T\n15 r v", variant=TEAM_UP, v=victim).move("P15 @bomb pS15", "pass 3, blast 4, armour 5")
    assert play.turnover == turnover


@pytest.mark.rule("C62")
def test_a_fumbled_bomb_goes_off_in_his_square_despite_safe_throw():
    play = bomber("J M\n8 r b", "safe-throw").move("J8 @bomb pS8", "intercept no, pass 2, armour 5")
    assert (play["r"].state, play.turnover) == ("prone", True)


@pytest.mark.rule("C63")
def test_a_bomb_in_the_crowd_does_nothing():
    play = bomber("J M\n1 r b").move("J1 @bomb pM1", "pass 2, scatter 1")
    assert (play["b"].state, play.turnover) == ("standing", False)


@pytest.mark.rule("C64")
def test_a_catcher_throws_it_again_at_once_and_keeps_his_ball():
    play = bomber(b=blue(ball=True)).move("J8 @bomb pM8", "pass 3, catch-bomb yes, catch 3", until="throw")
    assert play.question.team == "blue"
    play.go("throw J8, pass 3, catch-bomb no, armour 5")
    assert (play["r"].state, play.carrier, play.turnover) == ("prone", "b", True)


@pytest.mark.rule("C61", "L17")
def test_an_interception_is_no_turnover_and_nor_is_the_interceptors_fumble():
    play = bomber(b=blue("pass-block")).move("J8 @bomb pO8", "intercept b, intercept 6, throw J8, pass 1, armour 5")
    assert (play["b"].state, play["b"].spp, play.turnover) == ("prone", 0, False)


@pytest.mark.rule("C64", "C52")
def test_a_carrier_who_is_hit_drops_the_ball_after_his_armour_roll():
    play = bomber(b=blue(ball=True)).move("J8 @bomb pM8", "pass 3, catch-bomb no, armour 5, scatter 3")
    assert play.ball == "N8"


@pytest.mark.rule("C64")
def test_no_hands_cannot_catch_a_bomb():
    assert bomber(b=blue("no-hands")).move("J8 @bomb pM8", "pass 3, armour 5")["b"].state == "prone"


@pytest.mark.rule("C63")
def test_a_bomb_may_be_a_hail_mary():
    play = bomber("C X\n8 r b", "hail-mary-pass")
    play.move("C8 @bomb pX11", "pass 2, scatter 1, scatter 1, scatter 1, catch-bomb no, armour 5")
    assert play["b"].state == "prone"


@pytest.mark.rule("C10", "M11")
def test_a_bomb_obeys_a_blizzard_and_the_corners():
    assert bomber(tags="[Weather blizzard]").refuses("J8 @bomb pR8") == "C10"
    assert bomber("K\n7 r", variant="megabowl").refuses("K7 @bomb pG11") == "M11"


# Chainsaw


def saw(*skills, pitch=FACE_OFF, **others):
    return table(pitch, r=red("chainsaw", *skills), **others)


@pytest.mark.rule("C48", "L17")
@pytest.mark.parametrize(
    ("script", "state"),
    [("armour 5", "standing"), ("armour 6, injury 7", "stunned"), ("armour 6, injury 10, casualty 11", "out")],
)
def test_a_chainsaw_is_an_armour_roll_at_plus_3_and_nothing_else(script, state):
    play = saw("mighty-blow", "piling-on", "frenzy", "claw", "stab").move("J8#K8", f"chainsaw 2, {script}")
    assert (play["b"].state, play["r"].spp, play.view["action"]) == (state, 0, None)
    assert "+3 Chainsaw" in said(play, "chainsaw")[1]


@pytest.mark.rule("C24")
@pytest.mark.parametrize(("script", "state"), [("armour 5", "standing"), ("armour 6, injury 7", "stunned")])
@pytest.mark.parametrize(("order", "victim"), [("J8#K8", blue()), ("J8 xK8", blue(state="prone"))])
def test_on_a_1_it_hits_him(order, victim, script, state):
    play = saw(b=victim).move(order, f"chainsaw 1, {script}")
    assert (play["r"].state, play.turnover) == (state, state != "standing")


@pytest.mark.rule("C22")
def test_a_chainsaw_ends_a_blitz_and_allows_no_multiple_block():
    assert saw().move("J8 #K8 I8", "chainsaw 2, armour 2")["r"].at == "J8"
    assert saw("multiple-block", pitch="I J K\n8 b r b").move("J8#K8", "chainsaw 2, armour 2").view["action"] is None


@pytest.mark.rule("C48")
def test_foul_appearance_stops_a_chainsaw():
    assert saw(b=blue("foul-appearance")).move("J8#K8", "foul-appearance 1").view["action"] is None


@pytest.mark.rule("C70", "C72")
def test_his_foul_is_at_plus_3_and_the_referee_still_watches():
    play = saw(b=blue(state="prone")).move("J8 xK8", "chainsaw 2, armour 3+3, injury 3+4")
    assert (play["b"].state, play["r"].state) == ("stunned", "sent-off")


@pytest.mark.rule("C50")
def test_his_own_falls_are_at_plus_3_but_a_foul_on_him_is_not():
    assert saw().move("J8 I8", "dodge 1, armour 6, injury 7")["r"].state == "stunned"
    play = table(FACE_OFF, b=blue("chainsaw", state="prone")).move("J8 xK8", "armour 3+5")
    assert play["b"].state == "prone"


@pytest.mark.rule("C41", "C50")
def test_on_both_down_against_him_both_armour_rolls_are_at_plus_3():
    play = table(FACE_OFF, b=blue("chainsaw")).move("J8#K8", "block B, armour 6, injury 7, armour 6, injury 7")
    assert (play["r"].state, play["b"].state) == ("stunned", "stunned")


@pytest.mark.rule("L17")
@pytest.mark.parametrize("skills", [("chainsaw", "mighty-blow"), ("mighty-blow", "chainsaw")])
@pytest.mark.parametrize(("injury", "state"), [("7", "stunned"), ("10, casualty 11", "out")])
def test_a_fall_on_the_saw_brings_no_mighty_blow_and_no_points(skills, injury, state):
    play = table(FACE_OFF, b=blue(*skills)).move("J8#K8", f"block A, armour 6, injury {injury}")
    assert (play["r"].state, play["b"].spp) == (state, 0)


# Stab and Stakes


@pytest.mark.rule("C48", "L17")
@pytest.mark.parametrize(
    ("script", "state"),
    [("armour 8", "standing"), ("armour 9, injury 7", "stunned"), ("armour 9, injury 10, casualty 11", "out")],
)
def test_a_stab_is_an_unmodified_armour_roll(script, state):
    play = table("J K L\n8 r b s", r=red("stab", "mighty-blow", "claw", "piling-on", "frenzy"), s=red())
    play.move("J8#K8", f"stab yes, {script}")
    assert (play["b"].state, play["r"].spp, play.view["action"]) == (state, 0, None)
    assert said(play, "stab")


@pytest.mark.rule("C52")
def test_a_stabbed_carrier_drops_the_ball():
    play = table(FACE_OFF, r=red("stab"), b=blue(ball=True)).move("J8#K8", "stab yes, armour 9, injury 8, scatter 3")
    assert play.ball == "L8"


@pytest.mark.rule("C22")
def test_a_stab_ends_a_blitz():
    assert table(FACE_OFF, r=red("stab")).move("J8 #K8 I8", "stab yes, armour 2")["r"].at == "J8"


@pytest.mark.rule("C48")
def test_frenzys_second_block_may_be_a_stab():
    play = table(FACE_OFF, r=red("stab", "frenzy"))
    play.move("J8#K8", "stab no, block P, push L8, stab yes, armour 9, injury 7")
    assert (play["r"].at, play["b"].at, play["b"].state) == ("K8", "L8", "stunned")


@pytest.mark.rule("C48")
@pytest.mark.parametrize("first", ["stab yes, armour 2", "stab no, block PP, push L8"])
@pytest.mark.parametrize("second", ["stab yes, armour 9, injury 8", "stab no, block DD, push H8, armour 9, injury 8"])
def test_a_stab_may_replace_either_half_of_a_multiple_block(first, second):
    play = table("I J K\n8 c r b", r=red("multiple-block", "stab", st=7), c=blue())
    assert play.move("J8#K8", f"multiple-block yes, {first}, {second}")["c"].state == "ko"


@pytest.mark.rule("C50")
@pytest.mark.parametrize("roster", ["khemri", "necromantic", "undead", "vampire", "nurgle"])
def test_stakes_add_one_against_the_undead_teams(roster):
    play = table(FACE_OFF, r=red("stab", "stakes"), teams={"blue": f"roster={roster}"})
    play.move("J8#K8", "stab yes, armour 8" + ("" if roster == "nurgle" else ", injury 7"))
    assert (play["b"].state, len(said(play, "stakes"))) == (("standing", 0) if roster == "nurgle" else ("stunned", 1))


@pytest.mark.rule("C50")
def test_stakes_do_nothing_in_a_block():
    play = table(FACE_OFF, r=red("stab", "stakes"), teams={"blue": "roster=undead"})
    assert play.move("J8#K8", "stab no, block D, push L8, follow no, armour 8")["b"].state == "prone"


# Secret Weapon


def weapon(bribes=0, **others):
    return table(
        "J K Y\n8 r w s", s=red(ball=True), w=blue("secret-weapon"), teams={"blue": f"bribes={bribes}"}, **others
    )


@pytest.mark.rule("C82")
def test_a_secret_weapon_is_sent_off_unless_he_sat_the_drive_out():
    play = weapon(x=red("secret-weapon")).move("Y8 Z8")
    assert (play["w"].state, play["x"].state) == ("sent-off", "reserves")
    assert said(play, "secret-weapon")


@pytest.mark.rule("C82", "C55")
@pytest.mark.parametrize("roll", [1, 6])
def test_he_is_sent_off_after_his_roll_to_recover(roll):
    play = weapon().move("J8#K8", "block D, push L8, follow no, armour 12, injury 8")
    assert play.move("Y8 Z8", f"ko {roll}")["w"].state == "sent-off"


@pytest.mark.rule("C82")
def test_a_weapon_posed_as_knocked_out_took_part_in_the_drive():
    assert weapon(x=red("secret-weapon", state="ko")).move("Y8 Z8", "ko 4")["x"].state == "sent-off"


@pytest.mark.rule("C73")
@pytest.mark.parametrize(
    ("script", "state"),
    [
        ("bribe no", "sent-off"),
        ("bribe yes, bribe 2", "reserves"),
        ("bribe yes, bribe 1, bribe yes, bribe 2", "reserves"),
        ("bribe yes, bribe 1, bribe yes, bribe 1", "sent-off"),
    ],
)
def test_a_bribe_may_keep_him_in_the_match(script, state):
    assert weapon(bribes=2).move("Y8 Z8", script)["w"].state == state


@pytest.mark.rule("C82")
def test_half_time_ends_a_drive_too():
    assert weapon(turn="blue 1.8").end_turn()["w"].state == "sent-off"


@pytest.mark.rule("M8")
def test_a_touchdown_in_megabowl_ends_the_drive_for_every_teams_weapons():
    play = table("P AG\n17 w r", variant="megabowl", r=red(ball=True), w=green("secret-weapon"))
    assert play.move("AG17 AH17")["w"].state == "sent-off"


def test_ball_and_chain_never_uses_frenzy():
    play = table(FACE_OFF, r=red("ball-and-chain", "frenzy"))
    play.go("action move:red.1, step ball-and-chain:right, ball-and-chain 3, block P, push L8", until="step")
    assert play["b"].at == "L8"
