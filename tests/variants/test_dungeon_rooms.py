"""Chests, walls, the roof and fouls. Chest e is on L12."""

import pytest
from tabletop import blue, gold, green, red
from variants.dungeon_table import at, dungeon

import housebowl
from housebowl.notation.faults import NotationError

BESIDE = at(r="K11")
LAST = "[State chests=e]"
AT_THE_WALL = """
      L M N
    7 # . .
    8 # b r
    9 # . .
"""


def shut(play):
    return "".join(sorted(each["label"] for each in play.view["features"] if each["kind"] == "chest"))


@pytest.mark.rule("D25", "D27")
def test_a_six_finds_the_ball_and_ends_his_action():
    play = dungeon(at(r="K11", s="M12"), s=red()).move("K11 @handoff L12 ...", "chest 6")
    assert (play.carrier, play.view["action"], play.turnover, shut(play)) == ("r", None, False, "abcdf")


@pytest.mark.rule("D26", "D24")
def test_a_trap_rolls_for_standing_neighbours_then_armour_then_the_ball():
    room = """
           K L M
        11 r . g
        12 p . b
        13 . y .
    """
    play = dungeon(room, p=blue(state="prone"), b=blue(ball=True), r=red("mighty-blow"), teams={"red": "rerolls=1"})
    play.move(
        "K11 L12", "blast 3, blast 4, blast 6, armour 4+4, armour 1+1, armour 6+6, injury 6+6, casualty 11, scatter 3"
    )
    assert [play[each].state for each in "rgby"] == ["prone", "standing", "prone", "out"]
    assert (play.ball, play.turnover, play["r"].spp, shut(play)) == ("N12", True, 0, "abcdf")


@pytest.mark.rule("D27")
def test_the_last_chest_needs_no_roll_either_way():
    assert dungeon(BESIDE, tags=LAST).move("K11 L12").carrier == "r"
    play = dungeon(BESIDE, tags="[State chests=e ball-found=yes]").move("K11 L12", "armour 1+1")
    assert (play["r"].state, play.ball, shut(play)) == ("prone", None, "")


@pytest.mark.rule("D28", "D26")
@pytest.mark.parametrize(("blast", "turnover"), [(3, False), (4, True)])
def test_a_pushed_player_opens_it_after_the_follow_up_and_takes_one_armour_roll(blast, turnover):
    play = dungeon(at(r="N12", b="M12"))
    rolls = f"chest 1, blast {blast}, armour 1+1" + (", armour 1+1" if turnover else "")
    play.move("N12#M12", f"block D, push L12, follow yes, {rolls}")
    assert (play["b"].state, play.turnover) == ("prone", turnover)


@pytest.mark.rule("D28")
def test_a_ball_found_by_a_fallen_or_handless_player_bounces():
    play = dungeon(at(r="N12", b="M12"), tags=LAST)
    play.move("N12#M12", "block D, push L12, follow no, armour 1+1, scatter 1")
    assert (play.ball, play.turnover) == ("L11", False)
    play = dungeon(BESIDE, r=red("no-hands"), tags=LAST).move("K11 L12", "scatter 3")
    assert (play.ball, play.turnover, play.view["action"]) == ("M12", False, None)


@pytest.mark.rule("D28")
def test_the_ball_bounces_on_from_a_shut_chest():
    play = dungeon(at(r="J11", o="K11")).move("J11 K11", "pick-up 1, scatter 4, scatter 4")
    assert (play.ball, shut(play)) == ("M13", "abcdef")


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ("chests=a,z", "each shut chest once"),
        ("chests=a,a", "each shut chest once"),
        ("ball-found=maybe", "yes or no"),
        ("chests=none", "at least one chest"),
        ("ball-found=no]\n[Ball K11", "has been found"),
    ],
)
def test_a_posed_state_that_cannot_be_is_refused(state, message):
    with pytest.raises(NotationError, match=message):
        dungeon(BESIDE, tags=f"[State {state}]")


def test_routes_and_odds_price_a_chest():
    play = dungeon(BESIDE)
    assert play.match.paths("K11")["L12"].chance == pytest.approx(1 / 6)
    assert str(housebowl.chance(play.match.log() + "K11 L12").chance) == "1/6"
    last = dungeon(BESIDE, tags=LAST).match.paths("K11")
    assert (last["L12"].chance, last["L12"].estimate, len(last["M13"].steps)) == (1, (), 3)
    assert "L12" not in dungeon(BESIDE, r=red(ball=True)).match.paths("K11")


@pytest.mark.rule("D29")
def test_the_roof_bars_long_throws_of_every_kind():
    assert dungeon(at(r="N6"), r=red("hail-mary-pass", ball=True)).refuses("N6 pN27") == "D29"
    play = dungeon(at(r="N6"), r=red("bombardier")).go("action move:red.1, step bomb", until="throw")
    assert ("N12" in play.question.options, "N13" in play.question.options) == (True, False)
    play = dungeon(at(r="N7", s="N13"), r=red("hail-mary-pass", ball=True), s=red())
    assert play.move("N7 pN13", "pass 4, catch 3").carrier == "s"


@pytest.mark.rule("D30")
def test_a_throw_and_an_interceptor_need_a_clear_line():
    assert dungeon(at(r="M8"), r=red(ball=True)).refuses("M8 pK11") == "D30"
    # L10 is under the ruler, and round the corner at L9.
    play = dungeon(at(r="M7", b="L10", g="N10"), r=red(ball=True))
    play.move("M7 pM13", until="intercept")
    assert (play.question.team, play.question.options) == ("green", ("green.1", "no"))


@pytest.mark.rule("D4")
def test_corners_hinder_no_step_but_walls_stop_leaps_and_a_presence():
    assert dungeon(at(r="M9")).move("M9 L10")["r"].at == "L10"
    play = dungeon(at(r="H4"), r=red("leap")).go("action move:red.1", until="step")
    assert "leap:J5" in play.question.options
    play = dungeon(at(r="M8", s="M9", b="K10"), r=red(ball=True), s=red(), b=blue("disturbing-presence"))
    assert play.move("M8 hM9", "catch 3").carrier == "s"


@pytest.mark.rule("D31", "D32")
def test_a_plain_push_into_a_wall_fells_him_with_the_blockers_skills():
    play = dungeon(AT_THE_WALL, r=red("mighty-blow", "frenzy"), b=blue("block", "dodge"))
    play.move("N8#M8", "block P, armour 4+4, injury 5+5, casualty 11")
    assert (play["b"].state, play["r"].at, play["r"].spp, play.turnover) == ("out", "N8", 2, False)


@pytest.mark.rule("D31", "D32")
def test_an_empty_square_stand_firm_or_side_step_avoids_the_wall():
    assert dungeon(at(r="N9", b="M9")).move("N9#M9", "block P, follow no")["b"].at == "L10"
    assert dungeon(AT_THE_WALL, b=blue("stand-firm")).move("N8#M8", "block P, stand-firm yes")["b"].state == "standing"
    play = dungeon(AT_THE_WALL, b=blue("side-step")).move("N8#M8", "block P, push M7, follow no")
    assert play["b"].state == "standing"


@pytest.mark.rule("D32")
def test_a_wall_comes_before_a_chain_and_a_chain_that_ends_at_one_moves_nobody():
    play = dungeon(at(r="N9", b="M9", g="L10")).move("N9#M9", "block P, armour 1+1")
    assert (play["b"].state, play["g"].at) == ("prone", "L10")
    chain = """
          M N O
        7 w . .
        8 g b r
        9 w . .
    """
    play = dungeon(chain, r=red("mighty-blow"), w=gold(state="prone"))
    play.move("O8#N8", "block D, push M8, armour 4+4, armour 4+4, injury 1+1")
    assert [(play[each].at, play[each].state) for each in "gbr"] == [
        ("M8", "prone"),
        ("N8", "stunned"),
        ("O8", "standing"),
    ]


@pytest.mark.rule("D33")
def test_the_template_is_rolled_again_while_it_points_at_a_wall():
    play = dungeon(at(r="D4", o="D3")).move("D4 D3", "pick-up 1, scatter 1, rebound 3")
    assert play.ball == "D4"
    play = dungeon(at(r="H4", o="H3")).move("H4 H3", "pick-up 1, scatter 1, rebound 1, rebound 5")
    assert play.ball == "G4"


@pytest.mark.rule("D33")
def test_a_rebound_is_one_step_of_a_scatter():
    play = dungeon(at(r="P8"), r=red(ball=True))
    play.move("P8 pM8", "pass 2, scatter 7, rebound 3, scatter 1, scatter 1, scatter 1")
    assert play.ball == "N5"


@pytest.mark.rule("D33")
def test_by_option_the_ball_flies_off_a_wall_and_lands_like_a_throw_in():
    option = "[Option wall_rebound=2d6]"
    play = dungeon(at(r="M7", o="M8"), tags=option)
    assert play.move("M7 M8", "pick-up 1, scatter 7, rebound 3, rebound-distance 1+1, scatter 1").ball == "O7"
    play = dungeon(at(r="M7", o="M8", b="P8"), tags=option)
    assert play.move("M7 M8", "pick-up 1, scatter 7, rebound 3, rebound-distance 6+6, catch 4").carrier == "b"


@pytest.mark.rule("D34")
def test_a_ball_and_chain_is_knocked_down_at_the_wall():
    play = dungeon(at(r="M8"), r=red("ball-and-chain"))
    play.move("M8 @ball-and-chain:left", "ball-and-chain 3, injury 1+1")
    assert (play["r"].state, play.turnover) == ("ko", True)


@pytest.mark.rule("D34")
def test_a_thrown_player_is_knocked_down_on_his_last_floor_square():
    mates = {"r": red("throw-team-mate"), "s": red("right-stuff")}
    throw = "action pass:red.1, step throw-team-mate:P9, throw M8, pass 6, scatter 7"
    play = dungeon(at(r="P8", s="P9"), **mates).go(f"{throw}, armour 1+1")
    assert (play["s"].at, play["s"].state, play.turnover) == ("M8", "prone", True)
    # He lands on blue, scatters into the wall again, and goes on from there without striking him twice.
    play = dungeon(at(r="P8", s="P9", b="M8"), **mates)
    play.go(f"{throw}, armour 1+1, scatter 7, scatter 1, armour 1+1")
    assert (play["s"].at, play["b"].state) == ("M7", "prone")


@pytest.mark.rule("D35")
def test_a_third_team_assists_no_block_but_its_tackle_zone_marks():
    room = """
           N O P
        13 . s y
        14 r b .
        15 . g .
    """
    assert dungeon(room, s=red()).move("N14#O14", "block A, armour 1+1")["r"].state == "prone"
    play = dungeon(room, s=red("guard")).move("N14#O14", "block AA, armour 1+1")
    assert play["r"].state == "prone"


FOUL = """
       M N O P Q
    14 d r v y m
    15 . . . g .
"""


@pytest.mark.rule("D36")
@pytest.mark.parametrize(("option", "breaks"), [("true", 8), ("false", 10)])
def test_every_opponent_adds_to_a_foul_and_only_the_victims_team_subtracts(option, breaks):
    def fouled(script):
        tags = f"[Option marked_foul_assists={option}]"
        play = dungeon(FOUL, v=blue(state="prone"), d=blue(), m=blue(), tags=tags)
        return play.move("N14 xO14", script)["v"].state

    assert fouled(f"armour 6+{breaks - 7}") == "prone"
    assert fouled(f"armour 6+{breaks - 6}, injury 1+2") == "stunned"


@pytest.mark.rule("D36", "D14")
def test_only_the_fouler_is_sent_off_and_he_cannot_come_back():
    play = dungeon(at(r="N14", v="O14", g="P14"), v=blue(state="prone"), g=green())
    play.move("N14 xO14", "armour 4+4, injury 4+5")
    assert [play[each].state for each in "rvg"] == ["sent-off", "ko", "standing"]
    assert play.end_turn(3).refuses("@teleport-in:red.1") == "D12"
