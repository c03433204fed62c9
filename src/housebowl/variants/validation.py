"""Reads a file's data into a dataclass, and puts Pydantic's complaints in a coach's words."""

import copy
import json
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from functools import lru_cache
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from housebowl.core.errors import suggestion
from housebowl.core.values import Values
from housebowl.variants.faults import Report, near_or
from housebowl.variants.places import Place
from housebowl.variants.schema import Changes, Heading

Shape = TypeVar("Shape")
_MOST_REPAIRS = 8
_LONGEST_QUOTE = 40
_WANTED = {
    "int": "a whole number, with no quotes",
    "float": "a number",
    "bool": "true or false, with no quotes",
    "string": 'text in "quotes"',
    "tuple": "a list in [brackets]",
    "list": "a list in [brackets]",
    "dict": "a table of keys, as in { key = value }",
    "dataclass": "a table of keys, as in { key = value }",
}


def keys_of(*shapes: Any) -> list[str]:
    return [field.name for shape in shapes for field in fields(shape)]


def quoted(value: object) -> str:
    """A value much as a file writes it."""
    text = json.dumps(value, default=str, ensure_ascii=False)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."


@lru_cache(maxsize=256)
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _keys_under(shape: Any, key: Place) -> list[str]:
    if is_dataclass(shape):
        return _keys_under(get_type_hints(shape).get(str(key[0])), key[1:]) if key else keys_of(shape)
    inner = key[1:] if get_origin(shape) in (dict, tuple, list) else key
    return [name for argument in get_args(shape) for name in _keys_under(argument, inner)]


def _reach(data: Any, key: Place) -> tuple[Place, Any]:
    """As much of a key as the data has, and what is there."""
    for index, step in enumerate(key):
        if step not in (data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()):
            return key[:index], data
        data = data[step]
    return key, data


def _words(shape: Any, error: ErrorDetails, others: Iterable[str], inherited: Mapping[str, Any]) -> tuple[str, str]:
    kind, key = error["type"], error["loc"]
    if kind in ("unexpected_keyword_argument", "extra_forbidden"):
        known = [*_keys_under(shape, key[:-1]), *(others if len(key) == 1 else ())]
        mend = suggestion(str(key[-1]), known)
        if key[-1] in keys_of(Heading, Changes, Values):
            mend = f"if it is for the whole file, move it above the first [table]; if not, {mend}"
        return "there is no such key", mend
    if kind.startswith("missing") and isinstance(key[-1], int):
        return "it is too short", "add to it"
    if kind.startswith("missing"):
        # A misspelt name looks like a new entry that lacks everything.
        reached, siblings = _reach(inherited, key[:-1])
        is_new = len(reached) == len(key) - 2 and isinstance(siblings, dict)
        return f"it lacks {key[-1]}", near_or(str(key[-2]), siblings, "add that key") if is_new else "add that key"
    cause = f"it cannot be {quoted(error['input'])}"
    if kind == "value_error":
        return cause, str(error["ctx"]["error"])
    wanted = _WANTED.get(kind.removesuffix("_type")) or error["msg"].removeprefix("Input should be ").replace("'", '"')
    return cause, f"make it {wanted}"


def _repair(data: Any, key: Place, inherited: Mapping[str, Any]) -> None:
    """Takes a faulty value out, or puts back the one that it replaced."""
    reached, holder = _reach(data, key[:-1])
    if reached != key[:-1] or _reach(holder, key[-1:])[0] == ():
        return
    reached, former = _reach(inherited, key)
    if reached == key and former != holder[key[-1]]:
        holder[key[-1]] = copy.deepcopy(former)
    else:
        del holder[key[-1]]


def checked(
    shape: type[Shape],
    data: Mapping[str, Any],
    report: Report,
    *,
    inherited: Mapping[str, Any] | None = None,
    other_keys: Iterable[str] = (),
    context: object = None,
) -> Shape | None:
    """Reports every fault, and gives what can be made without the faulty keys, so that checking can go on."""
    adapter = _adapter(cast(Any, shape))
    for repairs in range(_MOST_REPAIRS):
        # As JSON, strictness still lets a list be a tuple and a table a dataclass.
        text = json.dumps(data, default=str)
        try:
            made: Shape = adapter.validate_json(text, strict=True, context=context)
        except ValidationError as failure:
            errors = failure.errors()
        else:
            return made
        data = json.loads(text)
        faulty: dict[Place, None] = {}
        for error in errors:
            key, _ = _reach(data, error["loc"])
            if not repairs and (key not in faulty or error["type"] == "missing"):
                report(key, *_words(shape, error, other_keys, inherited or {}))
            faulty[key] = None
        if () in faulty:
            break
        for key in reversed(faulty):
            _repair(data, key, inherited or {})
    return None
