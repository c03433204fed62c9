"""A bot's work, in a worker process. It is sent a match's record and never its key, so it knows no die to come."""

import logging
import secrets
import time
from collections import OrderedDict

from housebowl.bots import Bot, make_bot
from housebowl.core.record import Input
from housebowl.match.revival import catch_up, revive

_MOST_MIRRORS = 256
_SPELL = 0.1  # seconds, after which other matches have their turn


class _Mirror:
    """A match that follows the server's, so that a decision costs no replay and a bot keeps its plan."""

    def __init__(self, header: str, inputs: list[Input]) -> None:
        self.match = revive(header, inputs, None)
        self.bots: dict[tuple[str, str], Bot] = {}

    def choose(self, name: str, team: str) -> str:
        if (name, team) not in self.bots:
            self.bots[name, team] = make_bot(name, secrets.randbits(32), team)
        return self.bots[name, team].choose(self.match)


_mirrors: OrderedDict[str, _Mirror] = OrderedDict()


def _sound_choice(mirror: _Mirror, name: str, team: str) -> str:
    """A bot that a house rule has baffled still gives a legal answer."""
    match = mirror.match
    assert match.question is not None
    try:
        option = mirror.choose(name, team)
        if match.question.offers(option):
            return option
    except Exception:
        logging.getLogger(__name__).exception("the %s bot failed, so it answers at random", name)
    return mirror.choose("random", team)


def think(match_id: str, header: str, inputs: list[Input], name: str, only_one: bool) -> list[str]:
    """A bot's answers for the team that is asked, up to the next die or another team's question."""
    mirror = _mirrors.pop(match_id, None)
    if mirror is None or not catch_up(mirror.match, inputs):
        mirror = _Mirror(header, inputs)
    game = mirror.match._game
    assert game.question is not None
    team, until = game.question.team, time.monotonic() + _SPELL
    options: list[str] = []
    while game.question is not None and game.question.team == team:
        options.append(_sound_choice(mirror, name, team))
        if only_one:
            break
        game.choose(options[-1])
        if time.monotonic() > until:
            break
    _mirrors[match_id] = mirror
    if len(_mirrors) > _MOST_MIRRORS:
        _mirrors.popitem(last=False)
    return options
