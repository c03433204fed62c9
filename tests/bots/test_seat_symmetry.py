"""Megabowl's tiles are 16 wide, so a formation's places fall between squares. No seat may gain by how they round."""

import pytest

from housebowl import Match
from housebowl.bots.steady import Steady
from housebowl.match.formations import frame_of


def by_ready_formation(match):
    match.order(match.formations()["attack"])


def by_steady(match):
    team = match.question.team
    bot = Steady(1, team)
    while match.question.kind.startswith("setup") and match.question.team == team:
        match.answer(bot.choose(match))


def first_set_up(seed, set_up):
    """The first coach's seat, and where his players stand as he sees them."""
    match = Match("megabowl", ["human"] * 4, seed=seed)
    while match.question.kind != "setup":
        match.answer(match.question.default or match.question.options[0])
    key = match.question.team
    set_up(match)
    game = match._game
    team = game.team(key)
    frame = frame_of(game.board, team.seat)
    return team.seat.name, tuple(frame[game.board.names[player.square]] for player in game.fielded(team))


@pytest.mark.parametrize("set_up", [by_ready_formation, by_steady])
def test_a_formation_is_the_same_from_every_seat(set_up):
    places = dict(first_set_up(seed, set_up) for seed in range(16))
    assert len(places) == 4
    assert len(places["north"]) == 11
    assert len(set(places.values())) == 1
