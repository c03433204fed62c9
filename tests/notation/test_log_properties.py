"""Whatever the text, the reader reports a fault or plays on; whatever is played, the log reads back."""

import random
from contextlib import suppress
from functools import cache

import pytest
from conformance import check_round_trip, eager, questions
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from notation.posing import pose

from housebowl import HousebowlError, Match
from housebowl.match.replay import replay

SKILLS = ("block", "dodge", "catch", "pass", "sure-hands", "tackle", "guard", "stand-firm", "side-step", "frenzy")
WORDS = """
    F8 G8 E8 G7 #G8 F8#G8 xG8 hG7 pK8 %G8 >H8 >OUT f u + z1 * ... (3) (P) (t?) (?r?) v(9) i(12) 1=M7 aG7 OUT
    @end @blitz @die:D @die:? @reroll:? @reroll:no @apothecary @bribe @concede @time-out @setup:red @land = red 1.2
"""
junk = st.lists(st.sampled_from(WORDS.split()) | st.text('FG18#(){}[]"=@:,?*. \n', max_size=5) | st.text(max_size=3))
quick = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


def scrum(seed):
    """Two teams with every skill, crowded into a corner of the pitch."""
    chance = random.Random(seed)
    squares = chance.sample([f"{column}{row}" for column in "BCDEF" for row in range(1, 6)], 14)
    players = [
        f"{square} stats=3/{chance.randint(2, 4)}/3/6 skills={','.join(chance.sample(SKILLS, 4))}" for square in squares
    ]
    staff = "rerolls=2 bribes=2 apothecary=1"
    tags = f"[Ball {squares[0]}]\n[Seed {seed}]"
    return pose(";".join(players[:7]), ";".join(players[7:]), tags, red_team=staff, blue_team=staff, turn="red 1.7")


@cache
def real_log(seed):
    match = Match.from_log(scrum(seed))
    for _ in questions(match, seed, eager):
        if match.view()["turn"]["half"] == 2 and match.question.kind == "action":
            break
    return match.log()


@pytest.mark.rule("N16")
@settings(quick, max_examples=70)
@given(st.integers(0, 3), st.floats(0, 1), st.integers(0, 12) | st.just(10**6), junk)
def test_a_damaged_log_is_read_up_to_its_fault(seed, where, length, words):
    log = real_log(seed)
    start = int(where * len(log))
    text = log[:start] + " ".join(words) + log[start + length :]
    replayed = replay(text)
    assert all(fault.line >= 1 and fault.column >= 1 and fault.message for fault in replayed.faults)
    if replayed.match is not None:
        assert replay(replayed.match.log(), strict=True).view() == replayed.match.view()


@pytest.mark.rule("N34")
@settings(quick, max_examples=150)
@given(st.booleans(), st.lists(junk, min_size=1, max_size=4))
def test_any_order_is_played_or_changes_nothing(real_dice, orders):
    header = pose("F8; G7", "G8", "[Ball F8]\n[Seed 1]", red_team="rerolls=1")
    match = Match.from_log(header, real_dice=real_dice)
    for words in orders:
        before = match.log()
        with suppress(HousebowlError):
            match.order(" ".join(words))
            continue
        assert match.log() == before
    check_round_trip(match, real_dice=real_dice)


@pytest.mark.rule("N29", "N30")
@pytest.mark.parametrize("seed", range(3))
def test_a_log_cut_at_any_line_replays(seed):
    lines = real_log(seed).splitlines()
    for count in range(lines.index("[Turn red 1.7]") + 1, len(lines) + 1):
        assert replay("\n".join(lines[:count]), strict=True).faults == []


@pytest.mark.rule("N29", "N30")
@pytest.mark.parametrize("mode", [{}, {"real_dice": True, "ask_all": True}], ids=["seed", "every-input"])
@pytest.mark.parametrize("seed", range(3))
def test_a_scrum_can_be_saved_at_every_question(seed, mode):
    match = Match.from_log(scrum(seed), **mode)
    for _ in zip(range(45), questions(match, seed, eager), strict=False):
        check_round_trip(match, **mode)
