"""The speed figures, one function each. Times are the processor's, so that other programs count for little."""

import random
from collections.abc import Callable
from time import process_time

from housebowl import Match
from housebowl.match.replay import replay

_SECONDS = 0.8
_REPEATS = 3
_COPIES = 2000
_MID_GAME = 300  # answers
_POSITIONS = 20
_SEARCHED_MA = 6


def _finished(variant: str, seed: int) -> tuple[Match, int]:
    choice = random.Random(seed).choice
    match = Match(variant, seed=seed)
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
        match = Match(variant, seed=seed)
        answers = 0
        while (question := match.question) is not None:
            if answers >= _MID_GAME and question.kind == kind:
                return match
            match.answer(choice(question.options))
            answers += 1


def decisions_a_second(variant: str) -> float:
    """Random answers through `Match.answer`, over whole matches and their creation."""
    Match(variant, seed=0)  # loads the variant
    start = process_time()
    decisions = seed = 0
    while process_time() - start < _SECONDS:
        seed += 1
        decisions += _finished(variant, seed)[1]
    return decisions / (process_time() - start)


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
