"""The speed figures, one function each. Times are the processor's, so that other programs count for little."""

import random
from collections.abc import Callable
from time import process_time

from housebowl import Match
from housebowl.bots.playing import play_match
from housebowl.match.replay import replay
from housebowl.variants.loader import load

_SECONDS = 0.8
_REPEATS = 3
_COPIES = 2000
_MID_GAME = 300  # answers
_POSITIONS = 20
_SEARCHED_MA = 6


def _humans(variant: str) -> list[str]:
    """A team for each seat, as in the other engines' figures."""
    return ["human"] * len(load(variant)[0].seats)


def _finished(variant: str, seed: int) -> tuple[Match, int]:
    choice = random.Random(seed).choice
    match = Match(variant, _humans(variant), seed)
    decisions = 0
    while not match.over:
        question = match.question
        assert question is not None
        match.answer(choice(question.options))
        decisions += 1
    return match, decisions


def _least_time(work: Callable[[], object]) -> float:
    times = []
    for _ in range(_REPEATS):
        start = process_time()
        work()
        times.append(process_time() - start)
    return min(times)


def _mid_game(variant: str, kind: str) -> Match:
    """A match that is well under way, and waits at a question of this kind."""
    seed = 0
    while True:
        seed += 1
        choice = random.Random(seed).choice
        match = Match(variant, _humans(variant), seed)
        answers = 0
        while (question := match.question) is not None:
            if answers >= _MID_GAME and question.kind == kind:
                return match
            match.answer(choice(question.options))
            answers += 1


def _rate(variant: str, play: Callable[[int], int]) -> float:
    """How much `play` counts in a second, over the whole matches of one seed after another."""
    Match(variant, seed=0)  # loads the variant
    start = process_time()
    count = seed = 0
    while process_time() - start < _SECONDS:
        seed += 1
        count += play(seed)
    return count / (process_time() - start)


def decisions_a_second(variant: str) -> float:
    """Random answers through `Match.answer`, over whole matches and their creation."""
    return _rate(variant, lambda seed: _finished(variant, seed)[1])


def matches_a_second(variant: str, bot: str) -> float:
    return _rate(variant, lambda seed: play_match(variant, _humans(variant), [bot], seed).over)


def env_steps_a_second(variant: str) -> float:
    """Random steps of the PettingZoo environment, each with an observation and a mask, and the resets between."""
    from housebowl.env import env

    game = env(variant, _humans(variant))

    def play(seed: int) -> int:
        draw = random.Random(seed).randrange
        game.reset(seed)
        steps = 0
        while not (last := game.last())[2]:
            legal = last[0]["action_mask"].nonzero()[0]
            game.step(legal[draw(len(legal))])
            steps += 1
        return steps

    return _rate(variant, play)


def copy_microseconds(variant: str, kind: str) -> float:
    match = _mid_game(variant, kind)

    def copy() -> None:
        for _ in range(_COPIES):
            match.copy()

    return _least_time(copy) / _COPIES * 1e6


def _movers(seed: int) -> list[tuple[Match, str]]:
    """Each standing player of MA 6, in the third turn or later of a random match, when a full turn has a re-roll."""
    choice = random.Random(seed).choice
    match = Match("lrb6", ["human", "orc"], seed=seed)
    while (question := match.question) is not None:
        if question.kind == "action":
            view = match.view()
            team = view["teams"][question.team]
            if view["turn"]["number"] >= 3 and team["rerolls"] and "reroll" not in team["used"]:
                return [
                    (match, name)
                    for name, player in view["players"].items()
                    if f"move:{name}" in question.options
                    and (player["state"], player["stats"]["ma"]) == ("standing", _SEARCHED_MA)
                ]
        match.answer(choice(question.options))
    return []


def paths_microseconds(reroll: bool) -> float:
    """The mean time of `Match.paths`, which finds every route and its chance, and spells none out."""
    movers = [mover for seed in range(1, _POSITIONS + 1) for mover in _movers(seed)]

    def search() -> None:
        for match, player in movers:
            match.paths(player, reroll)

    return _least_time(search) / len(movers) * 1e6


def log_write_seconds(variant: str) -> float:
    match, _ = _finished(variant, 1)
    # A match remembers what it has written, and a copy does not.
    return _least_time(lambda: match.copy().log())


def log_replay_seconds(variant: str) -> float:
    text = _finished(variant, 1)[0].log()
    return _least_time(lambda: replay(text))
