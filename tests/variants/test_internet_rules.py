"""Morgan-Mar's grid, ranges, interceptions and casualty die."""

from functools import partial

import pytest
from lrb1_table import LRB6, internet
from tabletop import blue, red, table

from housebowl import Match
from housebowl.variants.loader import load


@pytest.mark.rule("I2")
def test_the_grid():
    squares = Match("internet", seed=1).pitch()["squares"]

    def zone(name):
        return {square for square, seen in squares.items() if name in seen["zones"]}

    assert len(squares) == 26 * 15
    assert zone("end-zone") == {f"{column}{row}" for column in "AZ" for row in range(1, 16)}
    assert zone("line-of-scrimmage") == {f"{column}{row}" for column in "MN" for row in range(5, 12)}
    assert {int(square[1:]) for square in zone("wide-zone")} == {1, 2, 3, 4, 12, 13, 14, 15}


@pytest.mark.rule("I3")
def test_every_range_follows_from_the_squared_distance():
    limits = {"quick": 15, "short": 54, "long": 116, "bomb": 184}
    ranges = load("internet")[0].ranges
    for dx in range(-15, 16):
        for dy in range(-15, 16):
            band = next((band for band, most in limits.items() if 0 < dx * dx + dy * dy <= most), None)
            assert ranges.get((dx, dy)) == band, (dx, dy)


@pytest.mark.rule("I3")
@pytest.mark.parametrize(("variant", "code"), [("internet", "sp"), ("lrb6", "lp")])
def test_seven_squares_is_a_short_pass(variant, code):
    play = table("E L\n5 r c", variant=variant, r=red(ball=True), c=red()).move("E5 pL5", "pass 6, catch 6")
    assert play.last_line == f"E5 {code}L5(6) (6)"


@pytest.mark.rule("I4")
def test_his_table_is_a_band_more_generous_than_the_later_one_at_these_offsets():
    generous = {
        "quick": "3,2",
        "short": "5,5 6,4 7,0 7,1 7,2",
        "long": "8,7 9,5 10,3 10,4",
        "bomb": "10,9 11,7 12,5 12,6 13,2 13,3",
    }
    his, later = load("internet")[0].ranges, load("lrb6")[0].ranges
    differing = {f"{dx},{dy}": band for (dx, dy), band in his.items() if dx >= dy >= 0 and later.get((dx, dy)) != band}
    assert differing == {offset: band for band, offsets in generous.items() for offset in offsets.split()}


@pytest.mark.rule("I5", "I6")
@pytest.mark.parametrize(
    ("thrower", "target", "squares"),
    [
        ("E5", "K8", "E6 F5 F6 G5 G6 G7 H6 H7 I6 I7 I8 J7 J8 K7"),
        ("E5", "H5", "F4 F5 F6 G4 G5 G6"),
        ("E5", "F5", ""),
        ("E5", "F6", "E6 F5"),
        ("C3", "G6", "C4 D3 D4 D5 E4 E5 F4 F5 F6 G5"),
    ],
)
def test_who_may_intercept(thrower, target, squares):
    rules = load("internet")[0]
    board = rules.board
    for ends in ((thrower, target), (target, thrower)):
        covers = partial(rules.interception.covers, board, *(board.squares[end] for end in ends))
        assert {name for name, square in board.squares.items() if covers(square)} == set(squares.split())


@pytest.mark.rule("I7")
def test_one_standing_opponent_tries_before_the_pass_roll_even_at_an_empty_square():
    drawing = """
          E F G H I J
        4 . . a . . .
        5 r . . d c .
    """
    play = internet(drawing, r=red(ball=True), a=blue(), c=blue(), d=blue(state="prone"))
    play.move("E5 pK5", until="intercept")
    assert play.question.options == (play.ids["a"], play.ids["c"], "no")
    assert play.go("intercept a, intercept 5, pass 6, scatter 3").ball == "L5"


@pytest.mark.rule("I7")
@pytest.mark.parametrize("tags", ["", LRB6])
def test_pass_block_heads_for_his_line(tags):
    play = internet("E J\n1 . b\n5 r .", r=red(ball=True), b=blue("pass-block"), tags=tags)
    play.move("E5 pP5", "pass-block b, pass-block-square J2, pass-block-square J3", until="pass-block-square")
    assert play.question.options == ("I4", "J4", "K4")


@pytest.mark.rule("I19")
@pytest.mark.parametrize(("die", "injury"), list(enumerate(["badly-hurt"] * 3 + ["serious"] * 2 + ["dead"], 1)))
def test_the_casualty_roll_is_one_die(die, injury):
    play = internet("F G\n8 r b").move("F8#G8 >H8f", f"block D, armour 6+6, injury 5+5, casualty {die}")
    assert (play["b"].state, play["b"].injury) == ("out", injury)
