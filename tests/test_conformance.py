"""The conformance suite. A new variant joins it by being named in conformance.VARIANTS."""

import random
from unittest import mock

import pytest
from conformance import VARIANTS, check_invariants, check_refusals, check_round_trip, eager, questions, uniform, watch
from mixed_teams import mixed_match

from housebowl import Match
from housebowl.core.dice import seeded
from housebowl.core.sheets import MatchSheet, PlayerSheet, TeamSheet
from housebowl.rules.opening import new_game
from housebowl.variants import catalogue
from housebowl.variants.loader import build, find_variant, load

every_variant = pytest.mark.parametrize("variant", VARIANTS)
SETTINGS = {"seed": {}, "real-dice": {"real_dice": True}, "ask-all": {"ask_all": True}}


def long_match(variant, seed):
    """Four teams would play 192 turns, which shows little more than 32 do."""
    return Match(variant, seed=seed, options={"turn_limit": 32} if "turn_limit" in load(variant)[0].options else {})


def short_match(variant, seed, **settings):
    """Three turns a team, or in each half."""
    if "turn_limit" in load(variant)[0].options:
        return Match(variant, seed=seed, options={"turn_limit": 12}, **settings)
    return Match(f"{variant}+short.toml", seed=seed, files={"short.toml": "turns_per_half = 3"}, **settings)


def test_every_variant_and_add_on_has_joined():
    assert {part for variant in VARIANTS for part in variant.split("+")} == set(catalogue.names())


@every_variant
@pytest.mark.parametrize(("start", "policy", "seed"), [(long_match, uniform, 0), (short_match, eager, 1)])
def test_matches_end_and_keep_their_invariants(variant, start, policy, seed):
    match = start(variant, seed=seed)
    squad = list(match.view()["players"])
    for _ in questions(match, seed, policy):
        check_invariants(match, squad)
    check_invariants(match, squad)
    check_round_trip(match)


@every_variant
def test_a_copy_at_any_question_is_independent_and_plays_on_identically(variant):
    match = short_match(variant, 3)
    twin = match.copy()
    chance = random.Random(3)
    for answer in questions(match, 3, eager):
        before = match.view()
        stray = match.copy()
        for _ in range(3):
            if not stray.over:
                stray.answer(uniform(stray, chance))
        assert match.view() == twin.view() == before
        twin = twin.copy()
        twin.answer(answer)
    assert twin.log() == match.log()


@pytest.mark.rule("N29", "N30")
@every_variant
@pytest.mark.parametrize("settings", SETTINGS.values(), ids=list(SETTINGS))
def test_a_match_stopped_at_any_question_replays_and_resumes(variant, settings):
    match = short_match(variant, 4, **settings)
    chance = random.Random(4)
    kinds = set()
    for answer in questions(match, 4, eager):
        if match.question.kind not in kinds or chance.random() < 0.005:
            kinds.add(match.question.kind)
            resumed, twin = check_round_trip(match, **settings), match.copy()
            resumed.answer(answer)
            twin.answer(answer)
            assert resumed.log() == twin.log()
    assert {"setup", "action", "step"} <= kinds


@every_variant
def test_pausing_at_every_input_gives_the_same_match_as_a_straight_run(variant):
    match = short_match(variant, 5)
    answers = list(questions(match, 5, eager))
    paused = match._caught_up()._game
    stepped = Match.from_log(match.log(), real_dice=True)  # The reader stops the referee at every die and question.
    assert answers
    assert stepped._game.record.length() == paused.record.length()
    assert [str(remark) for remark in stepped.commentary() if remark.kind == "report"] == [
        str(remark) for remark in match.commentary() if remark.kind == "report"
    ]


@every_variant
def test_a_refused_answer_changes_nothing(variant):
    match, untouched = short_match(variant, 6), short_match(variant, 6)
    kinds = set()
    for answer in questions(match, 6, eager):
        if match.question.kind not in kinds:
            kinds.add(match.question.kind)
            check_refusals(match)
        untouched.answer(answer)
    assert match.log() == untouched.log()


@every_variant
def test_teams_with_random_skills_conform(variant):
    seed = VARIANTS.index(variant)
    settings = list(SETTINGS.values())[seed % len(SETTINGS)]
    fired = watch(mixed_match(variant, seed, 16, **settings), seed, **settings)
    assert len(fired) >= 5


def test_the_engine_runs_without_any_one_skill():
    rules, _ = load("lrb6")
    everything = tuple(rules.skills)
    for seed, missing in enumerate(everything):
        others = [skill for name, skill in rules.skills.items() if name != missing]
        with mock.patch.object(catalogue, "skills", return_value=others):
            without = build(find_variant("lrb6"), {})
        chance = random.Random(seed)
        players = tuple(PlayerSheet(n, skills=(missing, *chance.sample(everything, 6))) for n in range(1, 8))
        teams = (TeamSheet("red", "left", players), TeamSheet("blue", "right", players))
        game = new_game(without, MatchSheet("lrb6", teams))
        game.dice = seeded(seed)
        game.start()
        for _ in range(150):
            assert game.over or game.choose(chance.choice(game.question.options))
        assert not any(player.has(missing) for player in game.players)


@every_variant
def test_every_formation_is_legal_in_every_seat(variant):
    match = Match(variant, seed=7)
    seats = 0
    for _ in questions(match, 7):
        if match.question.kind == "action":
            break
        for order in match.formations().values():
            team, trial = match.question.team, match.copy()
            trial.order(order)
            placed = [name for name, seen in trial.view()["players"].items() if name.startswith(team) and seen["at"]]
            assert len(placed) == match._game.rules.values.players_on_pitch
        seats += bool(match.formations())
    assert seats >= len(match.view()["teams"])
