"""The public Match."""

import copy
import json
import os
import pickle
import random
import subprocess
import sys

import pytest

import housebowl
from housebowl import HousebowlError, Match
from housebowl.bots.deep import Deep
from housebowl.bots.random_bot import RandomBot
from housebowl.bots.steady import Steady


def played(match, answers, seed=0):
    chance = random.Random(seed)
    for _ in range(answers):
        if not match.over:
            match.answer(chance.choice(match.question.options))
    return match


def test_a_seed_fixes_the_match_and_another_changes_it():
    logs = [played(Match("lrb6", seed=seed), 300).log("red") for seed in (1, 1, 2)]
    assert logs[0] == logs[1] != logs[2]


def test_a_match_with_no_seed_writes_the_one_that_it_picked():
    match = played(Match(), 100)
    assert played(Match.from_log(match.log()), 200).log() == played(match, 200).log()


def test_a_copy_with_a_seed_keeps_the_past_and_changes_the_dice_to_come():
    match = played(Match(seed=1), 150)
    twin = match.copy(seed=99)
    assert twin.log("red") == match.log("red")
    resumed = Match.from_log(twin.log())
    assert played(twin, 300).log() == played(resumed, 300).log()
    assert twin.log("red") != played(match, 300).log("red")


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))])
def test_the_standard_ways_to_copy_give_an_independent_match(duplicate):
    match = played(Match(seed=2), 120)
    before = match.log()
    after = played(duplicate(match), 200).log()
    assert match.log() == before
    assert played(match, 200).log() == after


def test_a_pickled_match_goes_on_with_the_rest_of_an_order():
    players = "[Player red.1 at=F8]\n[Player blue.1 at=G8]\n[Player blue.2 at=Y2]"
    match = Match.from_log(f"[Team red]\n[Team blue]\n{players}\n[Turn red 1.1]", real_dice=True)
    match.order("F8 E8 D8")
    twin = pickle.loads(pickle.dumps(match))
    twin.answer("6")
    assert twin.view()["players"]["red.1"]["at"] == "D8"


def test_options_and_views_survive_json():
    match = Match("megabowl", seed=3)
    for _ in range(200):
        match.answer(json.loads(json.dumps(match.question.options))[-1])
    assert json.loads(json.dumps(match.view("gold"))) == match.view("gold")
    assert len(json.loads(json.dumps(match.pitch()))["squares"]) == 832


def test_a_finished_match_has_no_question_and_takes_no_answer():
    match = played(Match(seed=4), 10_000)
    assert (match.over, match.question) == (True, None)
    with pytest.raises(HousebowlError, match="over"):
        match.answer("end")
    with pytest.raises(HousebowlError, match="over"):
        match.order("@end")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"variant": "lbr6"}, "did you mean lrb6"),
        ({"teams": ["human"]}, "for 2 teams, not 1"),
        ({"teams": "human"}, "give a list"),
        ({"teams": ["human", "ork"]}, "did you mean orc"),
        ({"seed": "one"}, "whole number"),
        ({"options": {"overtim": True}}, "did you mean overtime"),
    ],
)
def test_a_match_that_cannot_start_says_why(arguments, message):
    with pytest.raises(HousebowlError, match=message):
        Match(**arguments)


def test_a_seat_that_does_not_exist_is_refused():
    with pytest.raises(HousebowlError, match="did you mean blue"):
        Match().view("blu")


def test_importing_the_package_loads_no_door():
    code = "import sys, housebowl; print(*sorted({'typer', 'rich', 'housebowl.cli'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "\n"
    assert housebowl.__all__ == ["HousebowlError", "Match", "Question", "__version__", "chance"]


def test_a_match_is_freed_safely_however_deep_it_lies():
    """Past some depth Python defers freeing, and writes to a header that a compiled `acyclic` class lacks."""
    code = """
import housebowl
for depth in range(70):
    match = housebowl.Match("lrb6", seed=1).copy()
    held = [match, match.question]
    del match
    for _ in range(depth):
        held = [held]
    del held
"""
    checked = os.environ | {"PYTHONMALLOC": "debug"}
    assert subprocess.run([sys.executable, "-c", code], env=checked, check=False).returncode == 0


@pytest.mark.parametrize("twin", [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
@pytest.mark.parametrize("make", [RandomBot, Steady, lambda seed, team: Deep(seed, team, effort=20)])
def test_a_bot_and_a_question_can_be_copied_in_mid_match(make, twin):
    match, bot = Match("lrb6", seed=1), make(1, "red")
    for _ in range(40):
        match.answer(bot.choose(match))
    asked, question = match.question, twin(match.question)
    assert (question.text, question.options, question.default) == (asked.text, asked.options, asked.default)
    one, other = twin(bot), twin(bot)
    for _ in range(20):
        option = one.choose(match)
        assert other.choose(match) == option
        match.answer(option)
