"""Finds the variants, rules and skills that come with housebowl."""

import importlib
import pkgutil
import tomllib
from dataclasses import dataclass, fields
from functools import cache
from importlib import resources
from importlib.resources.abc import Traversable
from typing import Any

from pydantic import TypeAdapter

from housebowl.core.hooks import Rule, Skill
from housebowl.variants.schema import Part, checked


@dataclass(frozen=True)
class Entry:
    """A variant or add-on: its file's structure, its plain values, and the rule classes of its folder."""

    name: str
    part: Part
    values: dict[str, Any]
    rules: dict[str, type[Rule]]


@cache
def rule_classes(package: str) -> dict[str, type[Rule]]:
    """Every named rule that the modules of a package define."""
    found = {}
    for listed in pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}."):
        for value in vars(importlib.import_module(listed.name)).values():
            if isinstance(value, type) and issubclass(value, Rule) and value.__module__ == listed.name and value.name:
                found[value.name] = value
    return found


@cache
def skills() -> tuple[Skill, ...]:
    return tuple(kind() for kind in rule_classes("housebowl.skills").values() if issubclass(kind, Skill))


@cache
def _files() -> dict[str, tuple[str, Traversable]]:
    """Each part's package and file. In a folder, the variant that it is named after comes first."""
    files = {}
    for folder in sorted(resources.files("housebowl.variants").iterdir(), key=lambda folder: folder.name):
        if folder.is_dir():
            for file in sorted(folder.iterdir(), key=lambda file: (file.name != f"{folder.name}.toml", file.name)):
                if file.name.endswith(".toml"):
                    files[file.name.removesuffix(".toml")] = (f"housebowl.variants.{folder.name}", file)
    return files


def names() -> list[str]:
    return list(_files())


@cache
def _part_adapter() -> TypeAdapter[Part]:
    return TypeAdapter(Part)


@cache
def entry(name: str) -> Entry:
    package, file = _files()[name]
    values = tomllib.loads(file.read_text(encoding="utf-8"))
    structure = {field.name: values.pop(field.name) for field in fields(Part) if field.name in values}
    return Entry(name, checked(_part_adapter(), structure, file.name), values, rule_classes(package))
