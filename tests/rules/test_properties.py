"""Rules that hold for every seed, square or run of answers."""

from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from tabletop import Table

from housebowl.core.dice import seeded

quick = settings(derandomize=True, database=None, deadline=None, max_examples=40)
RING = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


def name(x, y):
    return f"{chr(ord('A') + x - 1)}{y}" if 1 <= x <= 26 and 1 <= y <= 15 else "OUT"


@pytest.mark.rule("C3", "C4")
@quick
@given(st.integers(), st.sampled_from([2, 6, 8, 11]))
def test_a_die_shows_each_face_about_equally_often(seed, sides):
    stream = seeded(seed)
    counts = Counter(stream.die(sides) for _ in range(200 * sides))
    assert set(counts) == set(range(1, sides + 1))
    assert all(130 < count < 270 for count in counts.values())


@quick
@given(st.integers(), st.lists(st.integers(2, 16), max_size=20))
def test_a_stream_depends_only_on_its_seed_and_how_many_dice_it_has_rolled(seed, dice):
    rolled, skipped = seeded(seed), seeded(seed)
    for sides in dice:
        rolled.die(sides)
    skipped.skip(len(dice))
    streams = (rolled, rolled.copy(), skipped)
    assert len({tuple(stream.die(6) for _ in range(20)) for stream in streams}) == 1


@pytest.mark.rule("C42", "C43", "C44")
@settings(quick, max_examples=120)
@given(
    st.sampled_from([1, 2, 13, 25, 26]),
    st.sampled_from([1, 2, 8, 14, 15]),
    st.integers(0, 7),
    st.lists(st.booleans(), min_size=3, max_size=3),
)
def test_a_push_goes_to_an_empty_square_or_else_the_crowd_or_else_a_chain(x, y, way, filled):
    attacker = name(x - RING[way][0], y - RING[way][1])
    assume(attacker != "OUT")
    behind = [name(x + dx, y + dy) for dx, dy in (RING[(way + turn) % 8] for turn in (-1, 0, 1))]
    taken = {square for square, full in zip(behind, filled, strict=True) if full} - {"OUT"}
    expected = set(behind) - taken - {"OUT"} or ({"OUT"} if "OUT" in behind else taken)
    tags = [f"[Player red.1 at={attacker}]", f"[Player blue.1 at={name(x, y)}]"]
    tags += [f"[Player blue.{number} at={square} state=prone]" for number, square in enumerate(sorted(taken), 2)]
    play = Table("\n".join(["[Variant lrb6]", "[Team red]", "[Team blue]", *tags, "[Turn red 1.1]"]))
    play.move(f"{attacker}#{name(x, y)}", "block P", until="push" if len(expected) > 1 else "follow")
    assert (set(play.question.options) if len(expected) > 1 else {play["blue.1"].at or "OUT"}) == expected


@pytest.mark.rule("C12", "C13")
@quick
@given(st.integers(1, 16), st.integers(1, 16), st.randoms(use_true_random=True))
def test_any_run_of_answers_ends_in_a_legal_set_up(reds, blues, random):
    play = Table(f"[Variant lrb6]\n[Team red]\n[Team blue]\n[Player red.1-{reds}]\n[Player blue.1-{blues}]")
    play.go("weather 7, fans 7, fans 7, toss 1, receive red")
    while play.waiting != "kick":
        play.match.answer(random.choice(play.question.options))
    for key, size, half, line in (("red", reds, "ABCDEFGHIJKLM", "M"), ("blue", blues, "NOPQRSTUVWXYZ", "N")):
        squares = [seen["at"] for player, seen in play.view["players"].items() if player.startswith(key) and seen["at"]]
        placed = {(square[0], int(square[1:])) for square in squares}
        assert len(placed) == min(size, 11)
        assert all(column in half for column, _ in placed)
        assert sum(column == line and 5 <= row <= 11 for column, row in placed) >= min(size, 3)
        assert sum(row <= 4 for _, row in placed) <= 2
        assert sum(row >= 12 for _, row in placed) <= 2
