from fractions import Fraction

import pytest
from tabletop import blue, red, table

from housebowl import chance
from housebowl.match.replay import replay

ALONE = """
      N O
    8 r .
"""
FACE_OFF = """
      M N O
    8 r b .
"""
IN_PIT = "prone,in-pit"


def trap(at, kind, is_open=False):
    return f"[Trap at={at} kind={kind} owner=blue{' open=yes' if is_open else ''}]\n"


def over(kind, drawing=ALONE, *, is_open=False, tags="", variant="lrb6", **others):
    """A table with a trap on O8."""
    return table(drawing, variant=f"{variant}+pit-traps", tags=trap("O8", kind, is_open) + tags, **others)


def sunk(kind="pit", drawing="O\n8 r", *, r=None, **others):
    return over(kind, drawing, is_open=True, r=r or red(state=IN_PIT), **others)


def features(play):
    return {each["at"]: each["kind"] for each in play.view["features"]}


def where(player):
    return player.at, player.state, *player.marks


def next_drive(play):
    """From red's last turn of the half."""
    play.end_turn(2)
    assert play.waiting == "setup"
    return play


# Springing a trap


@pytest.mark.rule("P6")
def test_a_blank_is_shown_and_discarded():
    play = over("blank").move("N8 O8 P8")
    assert (features(play), play.last_line) == ({}, "N8 O8 @blank P8")


@pytest.mark.rule("P7")
def test_the_dodge_comes_first_and_the_trap_before_the_pick_up():
    play = over("pit", "M N O\n8 b r o").move("N8 O8", "dodge 4, armour 3+3, scatter 3")
    assert (where(play["r"]), play.ball, play.turnover) == (("O8", "prone", "in-pit"), "P8", False)


@pytest.mark.rule("P7", "P11")
def test_a_carrier_who_falls_in_the_end_zone_does_not_score():
    play = table("Y\n8 r", variant="lrb6+pit-traps", tags=trap("Z8", "pit"), r=red(ball=True))
    play.move("Y8 Z8", "armour 3+3, scatter 7")
    assert (play.team("red").score, play.ball, play.turnover) == (0, "Y8", True)


@pytest.mark.rule("P7")
def test_a_leap_turns_only_the_counter_that_it_lands_on():
    play = over("mine", tags=trap("P8", "pit"), r=red("leap")).move("N8 @leap:P8", "leap 5, armour 3+3")
    assert features(play) == {"O8": "counter", "P8": "pit"}


@pytest.mark.rule("P7")
def test_the_ball_rests_on_a_counter_and_turns_nothing():
    play = over("pit", "M N\n8 r o").move("M8 N8", "pick-up 1, scatter 3")
    assert (play.ball, features(play)) == ("O8", {"O8": "counter"})


@pytest.mark.rule("P7", "P15")
def test_a_pushed_player_falls_in_after_the_follow_up_and_frenzy_stops():
    play = over("pit", FACE_OFF, is_open=True, r=red("frenzy", "mighty-blow"))
    play.move("M8#N8 >O8", "block P, armour 4+4")
    assert (play["r"].at, where(play["b"])) == ("N8", ("O8", "prone", "in-pit"))


@pytest.mark.rule("P7", "P29")
def test_a_thrown_team_mate_turns_the_counter_where_he_lands():
    play = over("pit", "K L\n8 T s", T=red("throw-team-mate"), s=red("right-stuff"))
    play.move("K8 @throw-team-mate:L8 pN8", "pass 6, scatter 3, scatter 3, scatter 7, landing 1, armour 3+3")
    assert where(play["s"]) == ("O8", "prone", "in-pit")


@pytest.mark.rule("P7")
def test_a_kick_off_move_turns_a_counter():
    squares = {"blue": ["N1", "O1", "P1", "Q1", "R1", "S1"], "red": ["L7", "A1", "B1", "C1", "D1", "E1"]}
    faces = ["pit", "pit", "spiked", "blank", "blank", "blank"]
    lines = ["[Variant lrb6+pit-traps]", "[Team red]", "[Team blue]", "[Player red.1-3]", "[Player blue.1-3]"]
    lines += ["@weather(7) @fans:red(7) @fans:blue(7) @toss(1) @receive:red"]
    lines += [f"@trap:{square},{face}" for own in squares.values() for square, face in zip(own, faces, strict=True)]
    lines += ["@setup:blue 1=N7 2=N8 3=N9", "@setup:red 1=M7 2=M8 3=M9", "@kick:F8 (1)(1)F7 @kickoff(9)", "M7 L7 v(5)"]
    view = replay("\n".join(lines)).view()
    assert (view["faults"], view["players"]["red.1"]["marks"]) == ([], ["in-pit"])


@pytest.mark.rule("P9")
@pytest.mark.parametrize(
    ("dice", "state", "injury"),
    [
        ("spikes 4, armour 4+4", "prone", None),
        ("spikes 3, spikes 5", "out", "dead"),
        ("spikes 1, spikes 4, serious-injury 48", "out", "st"),
        ("spikes 1, spikes 1, serious-injury 38", "out", "miss-next-game"),
    ],
)
def test_the_spikes_are_never_re_rolled(dice, state, injury):
    play = over("spiked", teams={"red": "rerolls=1"}, r=red("pro")).move("N8 O8", dice)
    assert (play["r"].state, play["r"].injury, play.turnover) == (state, injury, False)


@pytest.mark.rule("P10")
def test_a_table_with_one_serious_row_needs_no_roll():
    assert over("spiked", variant="internet").move("N8 O8", "spikes 1, spikes 1")["r"].injury == "serious"


@pytest.mark.rule("P10")
def test_healers_treat_a_death_on_the_spikes():
    treated = over("spiked", teams={"red": "apothecary=1"})
    treated.move("N8 O8", "spikes 1, spikes 6, apothecary yes, apothecary 11, keep badly-hurt")
    regrown = over("spiked", r=red("regeneration")).move("N8 O8", "spikes 1, spikes 6, regeneration 4")
    assert where(treated["r"]) == where(regrown["r"]) == (None, "reserves")


@pytest.mark.rule("P11")
def test_the_ball_bounces_on_from_an_open_pit():
    play = over("pit", "M N\n8 r o", is_open=True).move("M8 N8", "pick-up 1, scatter 3, scatter 1")
    assert play.ball == "O7"


@pytest.mark.rule("P11")
def test_an_opposing_carrier_who_falls_in_is_no_turnover():
    play = over("pit", FACE_OFF, b=blue(ball=True)).move("M8#N8 >O8 @follow:no", "block P, armour 3+3, scatter 3")
    assert (play.ball, play.turnover) == ("P8", False)


@pytest.mark.rule("P12")
def test_a_failed_dodge_into_a_pit_is_one_roll_and_a_turnover():
    play = over("pit", "M N\n8 b r").move("N8 O8", "dodge 1, armour 3+3")
    assert (where(play["r"]), play.turnover) == (("O8", "prone", "in-pit"), True)


@pytest.mark.rule("P12")
@pytest.mark.parametrize(
    ("kind", "dice", "spp"),
    [
        ("pit", "block D, armour 6+6, injury 6+6, casualty 11", 2),
        ("pit", "block P, armour 6+6, injury 6+6, casualty 11", 0),
        ("spiked", "block D, spikes 1, spikes 6", 0),
        ("mine", "block D, injury 6+6, casualty 11", 0),
    ],
)
def test_only_the_blocks_own_armour_roll_earns_points(kind, dice, spp):
    play = over(kind, FACE_OFF).move("M8#N8 >O8 @follow:no", dice)
    assert (play["b"].state, play["r"].spp) == ("out", spp)


# In a pit


@pytest.mark.rule("P13")
def test_a_player_in_a_pit_can_only_climb():
    play = sunk(drawing="N O P\n8 m r b", r=red("jump-up", "bombardier", "hypnotic-gaze", state=IN_PIT), m=red())
    assert [option for option in play.question.options if option.endswith(play.ids["r"])] == ["move:red.2"]
    assert (play.refuses("O8 O9"), play.refuses("O8#P8"), play.refuses("N8 O8")) == ("P13", "P13", "C29")
    assert not play.match.paths("O8")
    play.go("action move:red.2")
    assert {option.partition(":")[0] for option in play.question.options} == {"climb", "stop"}


@pytest.mark.rule("P14")
def test_he_cannot_be_blocked_fouled_or_blasted():
    play = over("pit", "N O\n7 m .\n8 r b", is_open=True, tags=trap("O7", "mine"), b=blue(state=IN_PIT), m=red())
    assert (play.refuses("N8 xO8"), play.refuses("N8 @blitz #O8")) == ("C22", "C37")
    play.move("N7 O7", "injury 2+2, armour 3+3")
    assert where(play["b"]) == ("O8", "prone", "in-pit")


@pytest.mark.rule("P14")
def test_a_stunned_player_recovers_in_the_pit_and_one_carried_off_leaves_it_open():
    play = over("pit").move("N8 O8", "armour 6+6, injury 2+2").end_turn(2)
    assert where(play["r"]) == ("O8", "stunned", "in-pit")
    assert where(play.end_turn()["r"]) == ("O8", "prone", "in-pit")
    play = over("pit").move("N8 O8", "armour 6+6, injury 4+4")
    assert (where(play["r"]), features(play)) == ((None, "ko"), {"O8": "pit"})


@pytest.mark.rule("P3", "P14")
def test_the_drive_ends_with_players_pulled_out_and_traps_left():
    play = next_drive(sunk(turn="red 1.8", tags=trap("P8", "mine") + trap("C8", "pit")))
    assert (where(play["r"]), features(play)) == ((None, "reserves"), {"C8": "counter", "O8": "pit", "P8": "counter"})
    assert play.set_up().waiting == "kick"


@pytest.mark.rule("P15")
def test_nobody_is_pushed_onto_an_occupied_pit():
    drawing = "M N O\n7 . . p\n8 r b p\n9 . . p"
    play = over(
        "pit", drawing, is_open=True, tags=trap("O7", "pit", True) + trap("O9", "pit", True), p=blue(state=IN_PIT)
    )
    assert play.move("M8#N8", "block P")["b"].at == "N8"


# Jumping and climbing


@pytest.mark.rule("P16", "P17")
def test_a_jump_needs_an_unmarked_start_an_empty_pit_and_firm_ground():
    assert over("pit", "M N\n8 b r", is_open=True).refuses("N8 @jump:O8,P8") == "P16"
    assert over("pit").refuses("N8 @jump:O8,P8") == "P17"
    assert over("pit", "N O\n8 r p", is_open=True, p=red(state=IN_PIT)).refuses("N8 @jump:O8,P8") == "P17"
    play = over("pit", is_open=True, tags=trap("P8", "quicksand", True))
    assert {play.refuses(f"N8 @jump:O8,{square}") for square in ("P8", "N8", "O8", "Q8")} == {"P17"}
    assert play.move("N8 @jump:O8,P7 @jump:P8,Q8", "jump 4, jump 4")["r"].at == "Q8"


@pytest.mark.rule("P12", "P17")
def test_a_failed_go_for_it_drops_a_jumper_into_the_pit():
    play = over("pit", is_open=True, r=red(ma=1)).move("N8 @jump:O8,P8", "gfi 1, armour 3+3")
    assert (where(play["r"]), play.turnover) == (("O8", "prone", "in-pit"), True)


@pytest.mark.rule("P17")
def test_a_jump_may_lead_to_a_blitz_and_a_leap_clears_an_occupied_pit():
    play = over("pit", "N O P Q\n8 r . . b", is_open=True)
    assert play.move("N8 @jump:O8,P8 #Q8 >R8f", "jump 5, block P").team("red").used == ["blitz"]
    play = over("pit", "N O\n8 r p", is_open=True, r=red("leap"), p=blue(state=IN_PIT))
    assert play.move("N8 @leap:P8", "leap 4")["r"].at == "P8"


@pytest.mark.rule("P18")
@pytest.mark.parametrize(("skills", "at"), [((), "N8"), (("stunty",), "O8")])
def test_a_marked_friend_helps_unless_the_arms_are_short(skills, at):
    play = sunk(drawing="O P Q\n8 r m b", r=red(*skills, state=IN_PIT), m=red())
    assert play.move("O8 @climb:N8", "climb 2")["r"].at == at


@pytest.mark.rule("P19")
@pytest.mark.parametrize(("option", "state"), [("as_written", "prone"), ("agility_roll", "standing")])
def test_the_option_turns_agility_from_a_hindrance_to_a_help(option, state):
    tags = f"[Option pit_agility={option}]"
    assert sunk(tags=tags, r=red(ag=4, state=IN_PIT)).move("O8 @climb:N8", "climb 3")["r"].state == state
    play = over("trampoline", tags=tags, r=red(ag=4))
    play.move("N8 O8", "scatter 3, soft-landing 4" + (", armour 3+3" if state == "prone" else ""))
    assert where(play["r"]) == ("S8", state)


@pytest.mark.rule("P20")
def test_naturals_count_and_a_team_re_roll_may_be_used():
    teams = {"red": "rerolls=1"}
    play = over("pit", is_open=True, teams=teams, r=red(ag=6))
    assert play.move("N8 @jump:O8,P8", "jump 1, reroll team, jump 2")["r"].at == "P8"
    play = sunk(teams=teams, r=red(ag=1, state=IN_PIT))
    assert play.move("O8 @climb:N8", "climb 1, reroll team, climb 2")["r"].at == "N8"
    play = over("trampoline", teams=teams, r=red(ag=6))
    assert play.move("N8 O8", "scatter 3, soft-landing 5, reroll team, soft-landing 6")["r"].state == "standing"


@pytest.mark.rule("P21")
def test_a_climb_is_his_whole_action_and_enters_the_square():
    play = sunk(drawing="N O P\n8 o r b", tags=trap("O7", "pit", True))
    assert [play.refuses(f"O8 @climb:{square}") for square in ("O7", "P8", "M8")] == ["P21"] * 3
    assert play.refuses("O8 @climb:N8 M8") == "C22"
    assert play.move("O8 @climb:N8", "climb 4, pick-up 4").carrier == "r"
    play = sunk(tags=trap("N8", "pit")).move("O8 @climb:N8", "climb 3, armour 3+3")
    assert (where(play["r"]), play.refuses("N8 @climb:M8")) == (("N8", "prone", "in-pit"), "C22")


@pytest.mark.rule("P21")
def test_with_no_free_square_he_cannot_try():
    assert sunk(drawing="N O P\n7 b b b\n8 b r b\n9 b b b").refuses("O8 @climb:N8") == "P21"


@pytest.mark.rule("P22")
def test_a_failed_climb_may_miss_the_spikes():
    assert where(sunk("spiked").move("O8 @climb:N8", "climb 2, spikes 3")["r"]) == ("O8", "prone", "in-pit")


# Big Guys


@pytest.mark.rule("P23", "P24")
@pytest.mark.parametrize("kind", ["pit", "quicksand", "trap-door", "trampoline"])
def test_a_big_guy_trips_and_later_walks_off(kind):
    play = over(kind, r=red(st=5)).move("N8 O8")
    assert (where(play["r"]), play.turnover) == (("O8", "prone"), False)
    assert where(play.end_turn(2).move("O8 P8")["r"]) == ("P8", "standing")


@pytest.mark.rule("P24")
@pytest.mark.parametrize("player", [red("stunty", st=7), red(position="lineman", st=5)])
def test_a_stunty_or_one_who_has_only_grown_strong_falls_in(player):
    assert over("pit", teams={"red": "roster=human"}, r=player).move("N8 O8", "armour 3+3")["r"].marks == ["in-pit"]


@pytest.mark.rule("P24")
def test_a_big_guy_who_is_knocked_down_keeps_his_armour_roll():
    play = over("pit", FACE_OFF, r=red(st=5), b=blue(st=5)).move("M8#N8 >O8f", "block D, armour 6+6, injury 2+2")
    assert where(play["b"]) == ("O8", "stunned")


@pytest.mark.rule("P24", "P25")
def test_no_mine_hurts_a_big_guy():
    play = over("mine", "N O P\n8 r . B\n9 . . p", r=red(st=5), B=blue(st=5), p=blue(state="prone"))
    play.move("N8 O8", "armour 5+5, injury 2+2")
    assert [play[each].state for each in "rBp"] == ["prone", "standing", "stunned"]


# The other devices


@pytest.mark.rule("P11", "P25")
def test_a_mine_that_fells_the_carrier_beside_it_is_a_turnover():
    play = over("mine", "N O P\n8 r . c", c=red(ball=True))
    play.move("N8 O8", "injury 2+2, armour 5+5, injury 4+4, scatter 3")
    assert (play.ball, play.turnover, features(play)) == ("Q8", True, {})


@pytest.mark.rule("P25")
def test_a_pass_blocker_on_a_mine_can_fell_the_thrower():
    play = over("mine", "N O P\n8 r . b", r=red(ball=True), b=blue("pass-block"))
    play.move("N8 pK8", "pass-block b, pass-block-square O8, injury 2+2, armour 5+5, injury 4+4, scatter 7")
    assert (play["r"].state, play.ball, play.turnover) == ("ko", "M8", True)


@pytest.mark.rule("P26")
def test_quicksand_counts_his_own_turns_whether_or_not_he_tries():
    play = over("quicksand", FACE_OFF).move("M8#N8 >O8 @follow:no", "block P, armour 3+3").end_turn(5)
    assert play.view["notes"] == ["blue.1 dies in the quicksand unless he is out by the end of his turn 3."]
    assert (play.end_turn()["b"].injury, play.view["notes"]) == ("dead", [])


@pytest.mark.rule("P27")
def test_a_trap_door_holds_one_player_until_the_drive_ends():
    play = over("trap-door", "M N\n8 m r", turn="red 1.8", m=red()).move("N8 O8", "armour 6+6, injury 2+2")
    assert where(play["r"]) == (None, "reserves", "trapped")
    assert where(play.move("M8 N8 O8")["m"]) == ("O8", "standing")
    assert where(next_drive(play)["r"]) == (None, "reserves")
    assert play.ids["r"] in play.question.options
    assert "open trap door" in play.view["features"][0]["text"]


@pytest.mark.rule("P27")
def test_the_door_stays_open_if_he_is_carried_off():
    play = over("trap-door", "M N\n8 m r", m=red()).move("N8 O8", "armour 6+6, injury 4+4")
    assert play.move("M8 N8 O8", "armour 3+3")["m"].marks == ["trapped"]


@pytest.mark.rule("P27")
def test_a_posed_captive_shuts_a_posed_door():
    assert over("trap-door", is_open=True, t=blue(state="trapped")).move("N8 O8 P8")["r"].at == "P8"


@pytest.mark.rule("P28", "P29")
def test_a_bad_landing_drops_the_ball_where_he_lies():
    play = over("trampoline", r=red(ball=True)).move("N8 O8", "scatter 1, soft-landing 3, armour 3+3, scatter 1")
    assert (where(play["r"]), play.ball, play.turnover) == (("O4", "prone"), "O3", True)


@pytest.mark.rule("P28", "P29")
def test_a_flight_ends_in_the_crowd():
    play = table("N\n2 r", variant="lrb6+pit-traps", tags=trap("O2", "trampoline"))
    play.move("N2 O2", "scatter 1, injury 4+4")
    assert (play["r"].state, play.turnover) == ("ko", False)
    play = table("M N\n2 r b", variant="lrb6+pit-traps", tags=trap("O2", "trampoline"), b=blue(ball=True))
    play.move("M2#N2 >O2f", "block D, scatter 1, injury 4+4, throw-in 3, throw-in 2+2, scatter 3")
    assert play.ball == "P4"


@pytest.mark.rule("P28", "P29")
def test_a_collision_hurts_the_one_struck_and_then_the_flyer():
    play = over("trampoline", "N S T\n8 r b m", tags=trap("U8", "pit"), m=red())
    play.move("N8 O8", "scatter 3, injury 4+4, scatter 3, scatter 3, injury 2+2, armour 3+3")
    assert (play["b"].state, where(play["r"]), play.turnover) == ("ko", ("U8", "stunned", "in-pit"), False)


@pytest.mark.rule("P12", "P29")
def test_one_knocked_onto_a_trampoline_lands_badly_with_the_blockers_skills():
    play = over("trampoline", FACE_OFF, r=red("mighty-blow"), b=blue(ball=True))
    play.move("M8#N8 >O8f", "block D, scatter 3, armour 4+4, injury 2+2, scatter 3")
    assert (where(play["b"]), play.ball) == (("S8", "stunned"), "T8")


@pytest.mark.rule("P29")
@pytest.mark.parametrize(("kind", "dice"), [("pit", "armour 3+3"), ("blank", "soft-landing 1, armour 3+3")])
def test_a_trap_where_he_comes_down_replaces_the_landing(kind, dice):
    play = over("trampoline", tags=trap("S8", kind) + trap("Q8", "mine")).move("N8 O8", f"scatter 3, {dice}")
    assert (play["r"].at, features(play)["Q8"]) == ("S8", "counter")


# Odds and routes


@pytest.mark.parametrize(
    ("kind", "order", "goal", "expected"),
    [
        ("pit open=yes", "N8 @jump:O8,P8", "complete", Fraction(1, 2)),
        ("pit", "N8 O8", "hurt:red.1", Fraction(10, 36)),
        ("spiked", "N8 O8", "casualty:red.1", Fraction(1, 2) + Fraction(10, 36 * 2 * 6)),
        ("trampoline", "N8 O8", "down:red.1", Fraction(1, 2)),
        ("blank", "N8 O8 P8", "complete", 1),
    ],
)
def test_odds_count_a_files_traps_as_written(kind, order, goal, expected):
    text = "[Variant lrb6+pit-traps]\n[Team red]\n[Team blue]\n[Player red.1 at=N8]\n[Player blue.1 at=X2]\n"
    odds = chance(f"{text}[Trap at=O8 kind={kind} owner=blue]\n[Turn red 1.1]\n{order}", [goal])
    assert (odds.chance, odds.exact) == (expected, True)


def test_a_route_goes_round_traps_and_prices_a_counter():
    routes = over("blank", tags=trap("O7", "pit", True)).match.paths("N8")
    assert (list(routes["P8"].steps), routes["P8"].chance) == (["O9", "P8"], 1)
    assert routes["O8"].chance == pytest.approx(3 / 5)


def test_a_bot_is_advised_on_every_climb_and_jump():
    for play, deed in ((sunk(), "climb"), (over("pit", is_open=True), "jump")):
        game = play.go("action move:red.1").match._game
        advice = {}
        for rule in game.hearing("on_advising"):
            rule.on_advising(game, game.question, advice)
        assert set(advice) == {option for option in game.question.options if option.startswith(deed)} != set()
        assert all((worth > 0) == (deed == "climb") for worth in advice.values())
