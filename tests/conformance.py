"""What every variant must do, whatever is answered. test_conformance.py runs it, and so does soak.py."""

import json
import random
import re
from collections import Counter

import pytest

from housebowl import HousebowlError, Match
from housebowl.match.replay import replay

VARIANTS = [
    *("lrb6", "drakkar", "viking-brawl", "internet", "soccer", "squig-ball", "dungeon"),
    *("megabowl", "megabowl+team-up", "megabowl+team-up+bundle"),
    *("lrb6+pit-traps", "drakkar+pit-traps", "megabowl+team-up+pit-traps"),
]
# What is a fault elsewhere, and these variants' rules allow.
ALLOWANCES = {
    "internet": {"outnumbering"},
    "dungeon": {"outnumbering", "no ball"},
    "soccer": {"prone carrier", "no ball"},
}
ON_PITCH = {"standing", "prone", "stunned"}
MOST_ANSWERS = 100_000


def uniform(match, chance):
    return chance.choice(match.question.options)


def eager(match, chance):
    """Goes for the ball, the end zone and opponents, which a uniform choice seldom reaches."""
    question, game = match.question, match._game
    options = question.options
    if question.kind not in ("action", "step") or chance.random() < 0.1:
        return chance.choice(options)
    if question.kind == "action":
        blocks = [option for option in options if option.startswith("block:")]
        carrying = [option for option in options if game.carrier and option.endswith(f":{game.carrier.id}")]
        return chance.choice(carrying or blocks or options[:-1] or options)
    deeds = [option for option in options[:-1] if option not in game.board.squares]
    steps = [game.board.squares[option] for option in options if option in game.board.squares]
    if (deeds and chance.random() < 0.7) or not steps:
        return chance.choice(deeds or options)
    goals = [game.ball]
    if game.carrier is game.actor:
        zones = [sorted(team.seat.end_zone) for team in game.teams if team.side != game.actor.side]
        goals = [square for zone in zones for square in zone[2::5]]
    return game.board.names[min(steps, key=lambda step: min(game.board.distance(step, goal) for goal in goals))]


def questions(match, seed, policy=uniform):
    """Plays a match to its end, stopping at each question with the answer that is about to be given."""
    chance = random.Random(seed)
    for _ in range(MOST_ANSWERS):
        if match.over:
            return
        answer = policy(match, chance)
        yield answer
        match.answer(answer)
    pytest.fail("the match does not end")


def check_invariants(match, squad):
    """One player a square, one ball, nobody lost."""
    game = match._game
    allowances = {each for part in game.rules.name.split("+") for each in ALLOWANCES.get(part, ())}
    on_pitch = [player for player in game.players if player.on_pitch]
    assert len({player.square for player in on_pitch}) == len(on_pitch)
    assert all(game.at(player.square) is player and game.board.on_pitch[player.square] for player in on_pitch)
    assert game.board.size - game._occupants.count(None) == len(on_pitch)
    assert all(player.on_pitch == (player.state.value in ON_PITCH) for player in game.players)
    assert {player.id for player in game.players} >= set(squad)
    assert sorted(player.index for team in game.teams for player in game.squad(team)) == list(range(len(game.players)))
    if "outnumbering" not in allowances:
        most = max(Counter(player.team.key for player in on_pitch).values(), default=0)
        assert most <= game.rules.values.players_on_pitch
    assert all(team.rerolls >= 0 for team in game.teams)
    if game.carrier is not None:
        assert game.carrier.standing or (game.carrier.state.value == "prone" and "prone carrier" in allowances)
        assert game.carrier.square == game.ball
    question = match.question
    assert (question is None) == match.over
    if question is not None:
        assert len(set(question.options)) == len(question.options) > 0
        assert question.team in [team.key for team in game.teams]
        if question.kind == "action" and not game.special_turn:
            assert game.board.on_pitch[game.ball] or "no ball" in allowances
            assert game.at(game.ball) is game.carrier


def check_round_trip(match, **settings):
    """With no seed, the log replays without a fault to the same position, question and text."""
    log = re.sub(r"\[Seed .*\n", "", match.log())
    replayed = replay(log, strict=True)
    assert replayed.faults == [], log
    assert replayed.view() == json.loads(json.dumps(match.view())), log
    assert replayed.match.log() == log
    again = Match.from_log(match.log(), **settings)
    assert (again.question and again.question.options) == (match.question and match.question.options)
    return again


def check_refusals(match):
    before = (match.view(), match.log(), match.question.options)
    for wrong in ("ZZ99", "move:red.99", "@concede:red", "", None, 7.5, ("F8",)):
        with pytest.raises(HousebowlError):
            match.answer(wrong)
    for wrong in ("A1 ZZ9", "F8 E9(5)", "@no-such-thing", "", "= red 1.1", "M8 M10 M12"):
        with pytest.raises(HousebowlError):
            match.order(wrong)
    assert (match.view(), match.log(), match.question.options) == before


def watch(match, seed, **settings):
    """Plays a match with every check, each at least once. Gives the skills that fired in it."""
    squad = list(match.view()["players"])
    chance = random.Random(seed)
    stop = chance.randrange(400)
    twin = None
    for number, answer in enumerate(questions(match, seed, eager)):
        check_invariants(match, squad)
        if number == stop:
            check_refusals(match)
            check_round_trip(match, **settings)
            twin = match.copy()
        if twin is not None:
            twin = twin.copy() if chance.random() < 0.05 else twin
            twin.answer(answer)
    check_invariants(match, squad)
    check_round_trip(match, **settings)
    assert twin is None or twin.view() == match.view()
    return {skill for remark in match.commentary() for skill in remark.skills}
