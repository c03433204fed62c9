"""Users' own bots, named as `module:Class` or `file.py:Class`."""

import importlib.util
import inspect
import traceback
from functools import cache
from pathlib import Path
from typing import Any

from housebowl.core.dice import seeded
from housebowl.core.errors import HousebowlError, RulesError, suggestion
from housebowl.match.match import Match
from housebowl.variants.plugins import run_module

_SEEDS = 1 << 30


def _source(module: str) -> str:
    """A plain name that is not installed may be a file in the working folder."""
    beside = f"{module}.py"
    is_file = module.isidentifier() and Path(beside).is_file() and importlib.util.find_spec(module) is None
    return beside if is_file else module


@cache
def find_class(name: str) -> type:
    module, _, wanted = name.rpartition(":")
    if not module or not wanted:
        raise RulesError(f"bot {name}", "it needs both a module and a class", "write it as in mybot:Runner")
    classes = {key: each for key, each in vars(run_module(_source(module))).items() if isinstance(each, type)}
    bots = [key for key, each in classes.items() if callable(getattr(each, "choose", None))]
    if wanted not in classes:
        raise RulesError(f"bot {name}", f"{module} has no class {wanted}", suggestion(wanted, bots))
    if wanted not in bots:
        raise RulesError(f"bot {name}", "it has no way to answer", "give it a method choose(self, match)")
    return classes[wanted]


def _own_line(error: BaseException) -> str:
    """The last line that ran in the bot's file, which is the first file of the traceback that is not ours."""
    # Compiled frames have no true path, so ours are known by their module.
    lines = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not frame.f_globals.get("__name__", "").startswith("housebowl.")
    ]
    own = [f"line {line} of {Path(file).name}" for file, line in lines if file == lines[0][0]]
    return own[-1] if own else ""


class Visitor:
    """Shows a user's bot a copy that holds only what its seat may see, and checks what it answers."""

    def __init__(self, name: str, seed: int, team: str) -> None:
        self._name = name
        # The seed that it is given is not the match's, which would tell it the dice.
        self._lots = seeded(seed, f"visiting bot {team}")
        kind = find_class(name)
        takes_arguments = bool(inspect.signature(kind).parameters)
        self._bot = self._call(kind, *((self._lots.die(_SEEDS), team) if takes_arguments else ()))

    def _call(self, function: Any, *arguments: object) -> Any:
        try:
            return function(*arguments)
        except (Exception, SystemExit) as error:
            place, mend = f"bot {self._name}", "give it choose(self, match), and any __init__ (self, seed, team)"
            if line := _own_line(error):
                place, mend = f"{place}, at {line}", "mend its code"
            raise RulesError(place, f"{type(error).__name__}: {error}", mend) from error

    def choose(self, match: Match) -> str:
        question = match.question
        assert question is not None
        option = self._call(self._bot.choose, match.seen_by(question.team, self._lots.die(_SEEDS)))
        if not isinstance(option, str) or option not in question.options:
            raise HousebowlError(f"bot {self._name} answered {option!r}, which is not an option of: {question.text}")
        return option
