import random
import subprocess
import sys
import warnings

import numpy as np
import pytest
from conformance import VARIANTS
from pettingzoo.test import api_test, seed_test

from housebowl import HousebowlError, Match
from housebowl.bots import make_bot
from housebowl.bots.playing import play_match
from housebowl.env import env
from housebowl.env.actions import Speller
from housebowl.env.observer import Observer


def legal(game):
    return np.flatnonzero(game.last()[0]["action_mask"])


def same(one, other):
    parts = one["observation"]
    return all(np.array_equal(parts[part], other["observation"][part]) for part in parts)


def plane(game, agent, name):
    return game.observe(agent)["observation"]["board"][:, :, game.names["board"].index(name)]


@pytest.mark.parametrize("variant", [*VARIANTS, "ours.toml"])
def test_pettingzoo_accepts_it(variant, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ours.toml").write_text('extends = "lrb6"\nturns_per_half = 1\n')
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # advice on the names of agents, and on spaces that are not boxes
        api_test(env(variant), num_cycles=300 if variant == "ours.toml" else 40)
        seed_test(lambda: env(variant), num_cycles=20)


@pytest.mark.parametrize("variant", ["drakkar+pit-traps", "soccer", "dungeon"])
def test_an_updated_board_is_as_one_drawn_afresh(variant):
    game, chance = env(variant), random.Random(1)
    game.reset(seed=1)
    for step in range(600):
        if game.match.over:
            break
        game.step(chance.choice(legal(game)))
        if step % 20 == 0:
            for agent in set(game.agents) - {game.agent_selection}:
                state = game.match._game
                fresh = Observer(game._observers[agent]._layout, game._vocabulary, state, agent)
                assert same(game.observe(agent), fresh.observe(state, None, []))


def test_the_board_shows_the_position_from_each_side():
    game = env("lrb6", ["human", "orc"])
    game.reset(seed=2)
    while game.match.question.kind != "action":
        game.step(legal(game)[0])
    state = game.match._game
    for player in state.players:
        if player.on_pitch:
            at = state.board.y(player.square) - 1, state.board.x(player.square) - 1
            assert plane(game, "red", "friend")[at] == plane(game, "blue", "opponent")[at] == (player.team.key == "red")
            assert plane(game, "red", "av")[at] == player.av
            assert plane(game, "red", "skill:block")[at] == player.has("block")
            assert plane(game, player.team.key, "opposing-zones")[at] == state.tackle_zones(player.square, player)
    assert plane(game, "red", "ball")[state.board.y(state.ball) - 1, state.board.x(state.ball) - 1] == 1
    assert plane(game, "red", "goal")[:, -1].all()
    assert plane(game, "blue", "goal")[:, 0].all()


def test_a_bot_plays_the_same_match_through_it_and_the_winner_is_rewarded():
    game = env("viking-brawl")
    game.reset(seed=1)
    bots = {"red": make_bot("steady", 1, "red"), "blue": make_bot("random", 1, "blue")}
    while (question := game.match.question) is not None:
        option = bots[question.team].choose(game.match)
        while game.match.question is question:
            game.step(game.action_for(option))
    assert game.match.log() == play_match("viking-brawl", None, ["steady", "random"], 1).log()
    rewards = {}
    for agent in game.agent_iter():
        rewards[agent] = game.last()[1]
        game.step(None)
    assert rewards == {"red": 1, "blue": -1}


def test_a_coach_sees_only_his_own_counters():
    views = []
    for face in ("blank", "mine"):
        game = env("lrb6+pit-traps")
        game.reset(seed=1)
        while game.match.question.kind != "trap":
            game.step(legal(game)[0])
        question = game.match.question
        option = next(option for option in question.options if option.endswith(face))
        (other,) = set(game.agents) - {question.team}
        before = game.observe(other)
        game.step(game.action_for(option))
        assert same(before, game.observe(other))
        assert not game.observe(other)["action_mask"].any()
        game.step(game.action_for(option))
        views.append((game.observe(question.team), game.observe(other)))
    assert not same(views[0][0], views[1][0])
    assert same(views[0][1], views[1][1])


def test_every_option_can_be_spelt_however_strange():
    vocabulary = env("lrb6")._vocabulary
    options = ("throw", "throw:F8", "a:b", "a,b", "a:b:", "...", "", "red", "team+0", "x:F8,G9", "x:F8,H9", "red.99")
    options += tuple(f"{verb}word{number}" for verb in ("", "cast:") for number in range(200))

    def reached(menu):
        for action in np.flatnonzero(menu.mask).tolist():
            left = menu.options_after(action)
            yield from [left[0].option] if len(left) == 1 else reached(menu.narrowed(action, left))

    assert sorted(reached(Speller(vocabulary, {}, ["red", "blue"]).first_menu(options))) == sorted(options)


def test_a_forbidden_action_changes_nothing():
    game = env("lrb6")
    for early in (lambda: game.step(0), game.last, game.agent_iter):
        with pytest.raises(HousebowlError, match="reset"):
            early()
    game.reset(seed=np.int64(1), options={"unknown": 1})
    assert sorted(game.legal_actions()) == list(legal(game))
    for action in (0, -1, 10**30, None, "red", 1.5, np.array([1, 2]), np.array(1.5)):
        with pytest.raises(HousebowlError):
            game.step(action)
    assert game.match.log() == Match("lrb6", seed=1).log()


def test_a_seed_fixes_the_matches_after_it():
    logs = []
    for game in (env("lrb6"), env("lrb6")):
        game.reset(seed=5)
        game.reset()
        logs.append(game.match.log())
    assert logs[0] == logs[1] != Match("lrb6", seed=5).log()


def test_it_renders(capsys):
    games = {mode: env("dungeon", render_mode=mode) for mode in ("ansi", "rgb_array", "human")}
    for game in games.values():
        game.reset(seed=1)
        while not any(player.on_pitch for player in game.match._game.players):
            game.step(legal(game)[0])
    assert games["ansi"].match.question.text in games["ansi"].render()
    assert games["ansi"].render() in capsys.readouterr().out
    assert games["rgb_array"].render().shape == (28 * 16, 28 * 16, 3)
    with pytest.raises(HousebowlError, match="did you mean ansi"):
        env(render_mode="ansii")


def test_without_pettingzoo_it_names_the_extra():
    code = "import sys; sys.modules['pettingzoo'] = None; import housebowl; housebowl.env.env()"
    assert (
        "pip install 'housebowl[env]'"
        in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    )
