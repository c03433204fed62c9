"""What users have built on may be added to, and never taken away.

At a release, pin what is new: python tests/test_public_surface.py > tests/stored/surface.txt
"""

import inspect
import re
import tempfile
from pathlib import Path

import pytest
import typer

import housebowl
from housebowl import Match, Question, chance, env, kit
from housebowl.cli.commands import app
from housebowl.core.hooks import HOOKS
from housebowl.web.app import create_app

PINNED = Path(__file__).parent / "stored" / "surface.txt"


def arguments(name, function):
    """Each with its place, if it may be given by place, and a line more if it may be left out."""
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.name != "self":
            yield f"{name}({parameter.name})"
            if parameter.kind is not parameter.KEYWORD_ONLY:
                yield f"{name}({parameter.name}) at {place}"
            if parameter.default is not parameter.empty:
                yield f"{name}({parameter.name}) optional"


def python():
    for module in (housebowl, kit, env):
        yield from (f"{module.__name__}.{name}" for name in module.__all__ if hasattr(module, name))
    yield from (f"Rule.{hook}" for hook in HOOKS)
    question = Match(seed=1).question
    assert isinstance(question, Question)
    documented = ("kind", "team", "text", "options", "default", "player", "label")
    yield from (f"Question.{name}" for name in documented if hasattr(question, name))
    for name, function in (("Match", Match), ("chance", chance), ("env", env.env)):
        yield from arguments(name, function)
    for name in dir(Match):
        if not name.startswith("_"):
            yield f"Match.{name}"
            # A compiled method has no signature.
            if name in vars(Match) and callable(getattr(Match, name)):
                yield from arguments(f"Match.{name}", getattr(Match, name))


def commands(command=None, name="housebowl"):
    command = command or typer.main.get_command(app)
    yield name
    flags = [flag for parameter in command.params for flag in (*parameter.opts, *parameter.secondary_opts)]
    yield from (f"{name} {flag}" for flag in flags if flag.startswith("-"))
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{name} {word}")


def paths(routes):
    for route in routes:
        if hasattr(route, "original_router"):
            yield from paths(route.original_router.routes)
        else:
            methods = getattr(route, "methods", None) or ["ANY"]
            yield from (f"{method} {re.sub('{.*?}', '{}', route.path)}" for method in methods)


def routes():
    with tempfile.TemporaryDirectory() as folder:
        server = create_app(Path(folder))
        server.state.database.close()
    return paths(server.routes)


PARTS = (python, commands, routes)


def lines(part):
    return sorted({f"{part.__name__}: {item}" for item in part()})


@pytest.mark.parametrize("part", PARTS)
def test_nothing_public_has_gone(part):
    pinned = {line for line in PINNED.read_text(encoding="utf-8").splitlines() if line.startswith(f"{part.__name__}:")}
    assert pinned
    assert sorted(pinned - set(lines(part))) == []


if __name__ == "__main__":
    print(*(line for part in PARTS for line in lines(part)), sep="\n")
