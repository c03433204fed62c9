"""A rule's settings: its annotated attributes, which a file gives as `[settings.rule-name]`."""

import inspect
from collections.abc import Mapping
from dataclasses import field, make_dataclass
from functools import lru_cache
from typing import Annotated, Any, ClassVar, get_origin

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationInfo

from housebowl.core.board import Board, column_name
from housebowl.core.hooks import Rule, Skill
from housebowl.core.values import Strict
from housebowl.variants.faults import Report
from housebowl.variants.validation import checked

# Compiling drops annotations, so these have no settings in either kind of install.
_COMPILED = ("housebowl.core.", "housebowl.rules.", "housebowl.skills.")


def _square(name: object, info: ValidationInfo) -> int:
    board = info.context
    assert isinstance(board, Board)
    if not isinstance(name, str) or name.upper() not in board.squares:
        raise ValueError(f"name a square of the pitch, which lies within A1:{column_name(board.width)}{board.height}")
    return board.squares[name.upper()]


# A name such as "F8" in the file, and the board's number for that square on the rule.
Square = Annotated[int, BeforeValidator(_square)]
# What a D6 must show.
Needs = Annotated[int, Field(ge=1, le=7)]


def _is_taken(name: str) -> bool:
    """Compiled, the class also shows its instances' attributes, and the builds must agree."""
    return hasattr(Skill, name) and not inspect.isgetsetdescriptor(getattr(Skill, name))


def _own_annotations(kind: type) -> dict[str, Any]:
    if kind.__module__.startswith(_COMPILED):
        return {}
    written = inspect.get_annotations(kind)
    if all(_is_taken(name) or "ClassVar" in str(hint) for name, hint in written.items()):
        return {}
    hints = inspect.get_annotations(kind, eval_str=True)
    return {name: hint for name, hint in hints.items() if ClassVar not in (hint, get_origin(hint))}


@lru_cache(maxsize=1024)
def setting_types(kind: type) -> dict[str, Any]:
    hints = {name: hint for base in reversed(kind.__mro__) for name, hint in _own_annotations(base).items()}
    return {name: hint for name, hint in hints.items() if not _is_taken(name)}


@lru_cache(maxsize=256)
def _shape(kind: type) -> type[Any]:
    """A setting with a default is left to the class when the file does not give it."""
    hints = setting_types(kind).items()
    specs = [(name, hint, field(default=None) if hasattr(kind, name) else field()) for name, hint in hints]
    return make_dataclass(f"{kind.__name__}Settings", specs, bases=(Strict,), kw_only=True)


def plain_defaults(rule: Rule) -> dict[str, Any]:
    """The defaults of its settings that are a single number, switch or word."""
    kind: type = type(rule)
    defaults = {name: getattr(kind, name, None) for name, hint in setting_types(kind).items() if hint is not Square}
    return {name: value for name, value in defaults.items() if isinstance(value, int | float | str)}


def check_settings(kind: type) -> None:
    """Raises if a setting's annotation is not one that can be read from a file."""
    TypeAdapter(_shape(kind))


def configure(rule: Rule, given: Mapping[str, Any], board: Board, report: Report) -> bool:
    """Gives a rule its settings, and says whether it has all that it needs."""
    kind: type = type(rule)
    types = setting_types(kind)
    if not given and all(hasattr(rule, name) for name in types):
        return True
    if not types:
        report((), f"{rule.name} has no settings", "remove them; its numbers, if any, are keys of the file itself")
        return True
    made = checked(_shape(kind), given, report, context=board)
    for name in given.keys() & types.keys() if made else ():
        if getattr(made, name) is not None:
            setattr(rule, name, getattr(made, name))
    return made is not None
