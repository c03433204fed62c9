"""Passes, interceptions, catches, hand-offs, bounces and throw-ins."""

import pytest
from tabletop import blue, red, table

QUICK = """
      J K L M N
    8 t . . c .
"""
THROWER = red(ball=True)
RANGES = """
    - Q Q Q S S S L L L L B B B
    Q Q Q Q S S S L L L L B B B
    Q Q Q S S S S L L L L B B .
    Q Q S S S S S L L L B B B .
    S S S S S S L L L L B B B .
    S S S S S L L L L B B B . .
    S S S S L L L L L B B B . .
    L L L L L L L L B B B . . .
    L L L L L L L B B B B . . .
    L L L L L B B B B B . . . .
    L L L B B B B B B . . . . .
    B B B B B B B . . . . . . .
    B B B B B . . . . . . . . .
    B B . . . . . . . . . . . .
"""


def passing(pitch=QUICK, **more):
    return table(pitch, **{"t": THROWER, "c": red()} | more)


@pytest.mark.rule("C58", "C59")
@pytest.mark.parametrize(("column", "row", "sign"), [("B", 1, 1), ("Y", 15, -1)])
def test_the_range_grid(column, row, sign):
    codes = {"Q": "qp", "S": "sp", "L": "lp", "B": "lb"}
    play = table(f"{column}\n{row} t", t=THROWER).go("action pass:red.1, step throw", until="throw")
    expected = {
        f"{chr(ord(column) + sign * dx)}{row + sign * dy}": codes[band]
        for dy, bands in enumerate(RANGES.strip().splitlines())
        for dx, band in enumerate(bands.split())
        if band in codes
    }
    behind = chr(ord(column) - sign)
    assert {square for square in play.question.options if square[0] != behind} == set(expected)
    for square, code in expected.items():
        match = play.match.copy()
        match.answer(square)
        assert f"{code}{square}" in match.log()


@pytest.mark.rule("C58")
def test_a_pass_may_go_to_an_adjacent_opponent():
    play = passing(QUICK.replace("t . . c", "t c . ."), c=blue()).move("J8 pK8", "pass 4, catch 4")
    assert (play.carrier, play.turnover, play["t"].spp) == ("c", True, 0)


@pytest.mark.rule("C58")
def test_a_pass_needs_the_ball_and_a_target_in_range():
    assert passing(t=red()).refuses("J8 pM8") == "C58"
    assert passing().refuses("J8 pX8") == "C58"


@pytest.mark.rule("C8", "C63")
@pytest.mark.parametrize(("column", "needs"), [("M", 3), ("P", 4), ("T", 5), ("W", 6)])
def test_each_range_band_is_one_harder(column, needs):
    pitch = f"J {column}\n8 t c"
    assert passing(pitch).move(f"J8 p{column}8", f"pass {needs}, catch 3").carrier == "c"
    play = passing(pitch).move(f"J8 p{column}8", f"pass {needs - 1}, scatter 1, scatter 1, scatter 1, scatter 1")
    assert (play.ball, play.turnover) == (f"{column}4", True)


@pytest.mark.rule("C8")
def test_tackle_zones_hinder_the_thrower_and_the_catcher():
    pitch = """
          I J K L M N
        8 b t . . c b
    """
    assert passing(pitch).move("J8 pM8", "pass 4, catch 4").carrier == "c"
    assert passing(pitch).move("J8 pM8", "pass 4, catch 3, scatter 1").ball == "M7"
    assert passing(pitch).move("J8 pM8", "pass 3", until="scatter").carrier is None


INTERCEPTION = """
      J K L M N O P
    8 t . . b . . c
"""


@pytest.mark.rule("C8", "C24", "C60", "C61", "L15")
def test_an_interception_comes_before_the_pass_roll_at_minus_two():
    play = passing(INTERCEPTION).move("J8 pP8", "intercept b, intercept 6")
    assert (play.carrier, play.turnover, play["b"].spp) == ("b", True, 2)
    assert passing(INTERCEPTION).move("J8 pP8", "intercept b, intercept 5, pass 4, catch 3").carrier == "c"
    assert passing(INTERCEPTION, b=blue(ag=4)).move("J8 pP8", "intercept b, intercept 5").carrier == "b"


@pytest.mark.rule("C8", "C61")
def test_tackle_zones_hinder_an_interception():
    play = passing(INTERCEPTION.replace("b .", "b r"), b=blue(ag=4))
    assert play.move("J8 pP8", "intercept b, intercept 5, pass 4, catch 3").carrier == "c"


@pytest.mark.rule("C61")
def test_only_one_player_tries_to_intercept_and_nobody_has_to():
    pitch = INTERCEPTION.replace("b .", "b b")
    assert passing(pitch).move("J8 pP8", "intercept blue.2, intercept 1, pass 4, catch 3").carrier == "c"
    assert passing(pitch).move("J8 pP8", "intercept no, pass 4, catch 3").carrier == "c"


@pytest.mark.rule("C61")
@pytest.mark.parametrize(
    ("target", "pitch"),
    [
        (
            "N8",
            """
               I J K L M N O
             6 . n n n n n .
             7 n n i i i n n
             8 n t i i i n n
             9 n n i i i n n
            10 . n n n n n .
            """,
        ),
        (
            "M11",
            """
               I J K L M N
             7 n n n n . .
             8 n t i i n .
             9 n i i i i n
            10 n i i i i n
            11 . n i i n n
            12 . . n n n n
            """,
        ),
    ],
)
def test_an_interceptor_is_under_the_ruler_and_between_its_ends(target, pitch):
    play = table(pitch, t=THROWER, i=blue(name="in"), n=blue()).move(f"J8 p{target}", until="intercept")
    under = {player for player, seen in play.view["players"].items() if seen["name"] == "in"}
    assert set(play.question.options) == under | {"no"}


@pytest.mark.rule("C61")
def test_a_prone_player_cannot_intercept():
    assert passing(INTERCEPTION, b=blue(state="prone")).move("J8 pP8", "pass 4, catch 3").carrier == "c"


@pytest.mark.rule("C62")
@pytest.mark.parametrize(("ag", "target", "roll"), [(6, "M8", 1), (3, "T8", 2), (6, "T8", 2), (6, "W8", 3)])
def test_a_natural_one_or_a_total_of_one_fumbles_whatever_the_agility(ag, target, roll):
    play = passing(t=red(ball=True, ag=ag)).move(f"J8 p{target}", f"pass {roll}, scatter 1")
    assert (play.ball, play.turnover) == ("J7", True)


@pytest.mark.rule("C62")
def test_a_natural_six_is_accurate_even_when_the_total_is_one():
    pitch = """
          I J W
        7 b . .
        8 b t c
        9 b . .
    """
    assert passing(pitch).move("J8 pW8", "pass 6, catch 3").carrier == "c"


@pytest.mark.rule("C24", "C62", "C65")
def test_a_fumble_is_a_turnover_even_if_a_team_mate_catches_it():
    play = passing(QUICK.replace("t .", "t r")).move("J8 pM8", "pass 1, scatter 3, catch 4")
    assert (play.carrier, play.turnover) == ("r", True)


@pytest.mark.rule("C8", "C63", "L16")
def test_a_pass_that_scatters_back_to_its_target_is_still_inaccurate():
    astray = "pass 2, scatter 1, scatter 4, scatter 7"
    assert passing().move("J8 pM8", f"{astray}, catch 3, scatter 1").ball == "M7"
    play = passing().move("J8 pM8", f"{astray}, catch 4")
    assert (play.carrier, play.turnover, play["t"].spp) == ("c", False, 0)


@pytest.mark.rule("C63")
def test_only_the_last_square_of_the_scatter_matters():
    play = passing(QUICK.replace("c .", "c r")).move("J8 pM8", "pass 2, scatter 3, scatter 3, scatter 3, scatter 3")
    assert play.ball == "Q8"


@pytest.mark.rule("C63", "C68")
def test_a_pass_stops_scattering_when_it_leaves_the_pitch():
    play = passing(QUICK.replace("8", "2"))
    assert play.move("J2 pM2", "pass 2, scatter 2, scatter 1, throw-in 3, throw-in 5, scatter 3").ball == "O5"


@pytest.mark.rule("C24", "C60")
def test_an_accurate_pass_to_an_empty_square_bounces_once():
    play = passing().move("J8 pL8", "pass 3, scatter 1")
    assert (play.ball, play.turnover) == ("L7", True)


@pytest.mark.rule("C64")
@pytest.mark.parametrize("state", ["prone", "stunned"])
def test_a_fallen_player_gets_no_catch(state):
    assert passing(c=red(state=state)).move("J8 pM8", "pass 3, scatter 1").ball == "M7"


@pytest.mark.rule("C64", "L15", "L16")
def test_a_completion_earns_a_point_and_the_catcher_may_still_act():
    play = passing().move("J8 pM8", "pass 3, catch 3").move("M8 N8")
    assert (play.ball, play["t"].spp, play["c"].spp) == ("N8", 1, 0)


@pytest.mark.rule("C25", "C65", "C67", "L16")
def test_a_dropped_pass_is_no_turnover_if_it_ends_with_an_active_player():
    pitch = """
          J K L M N O P
        8 t . . c b p r
    """
    play = passing(pitch, p=blue(state="prone"))
    play.move("J8 pM8", "pass 3, catch 3, scatter 3, catch 4, scatter 3, scatter 3, catch 4")
    assert (play.carrier, play.turnover, play["t"].spp) == ("r", False, 0)


@pytest.mark.rule("C8", "C24", "C66")
def test_a_hand_off_takes_only_a_catch_at_plus_one_and_earns_nothing():
    play = passing().move("J8 K8 L8 hM8", "catch 3")
    assert (play.carrier, play.turnover, play["t"].spp) == ("c", False, 0)
    assert passing().move("J8 K8 L8 hM8", "catch 2, scatter 1").turnover


@pytest.mark.rule("C66")
def test_a_hand_off_goes_to_an_adjacent_player_of_either_team():
    assert passing().refuses("J8 hM8") == "C66"
    play = passing(c=blue()).move("J8 K8 L8 hM8", "catch 4")
    assert (play.carrier, play.turnover) == ("c", True)


@pytest.mark.rule("C68")
@pytest.mark.parametrize(
    ("pitch", "order", "out", "landings"),
    [
        ("J\n1 o\n2 r", "J2 J1", 1, ["M4", "J4", "G4"]),
        ("J\n14 r\n15 o", "J14 J15", 4, ["G12", "J12", "M12"]),
        ("A B\n8 o r", "B8 A8", 7, ["D5", "D8", "D11"]),
        ("Y Z\n8 r o", "Y8 Z8", 2, ["W11", "W8", "W5"]),
    ],
)
def test_a_throw_in_faces_into_the_pitch_and_counts_the_square_it_starts_from(pitch, order, out, landings):
    for face in range(1, 7):
        play = table(pitch).move(order, f"pick-up 1, scatter {out}, throw-in {face}, throw-in 4", until="scatter")
        assert play.ball == landings[(face - 1) // 2]


@pytest.mark.rule("C8", "C68")
def test_a_throw_in_is_caught_with_no_bonus_and_cannot_be_intercepted():
    pitch = """
          J
        1 o
        2 r
        4 b
        7 c
    """
    thrown = "pick-up 1, scatter 1, throw-in 3, throw-in 7"
    assert table(pitch, c=red()).move("J2 J1", f"{thrown}, catch 4").carrier == "c"
    assert table(pitch, c=red()).move("J2 J1", f"{thrown}, catch 3, scatter 3").ball == "K7"


@pytest.mark.rule("C68")
def test_a_throw_in_that_goes_out_is_thrown_in_again_from_its_new_last_square():
    pitch = """
          C D
        1 o r
    """
    play = table(pitch).move("D1 C1", "pick-up 1, scatter 1, throw-in 6, throw-in 9, throw-in 3, throw-in 4, scatter 5")
    assert play.ball == "D4"


@pytest.mark.rule("C69")
@pytest.mark.parametrize("out", [1, 7, 8])
def test_a_corner_belongs_to_the_end_line(out):
    pitch = """
          A B
        1 o r
    """
    assert table(pitch).move("B1 A1", f"pick-up 1, scatter {out}, throw-in 3, throw-in 5, scatter 5").ball == "E2"
