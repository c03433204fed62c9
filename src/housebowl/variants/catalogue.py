"""Finds the variants, rules and skills that come with housebowl."""

import importlib
import pkgutil
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib import resources
from importlib.resources.abc import Traversable
from types import ModuleType

from housebowl.core.hooks import Rule, Skill
from housebowl.variants.sources import SUFFIX, Source

BASE_RULES = "housebowl.rules"
BASE_FOLDER = "housebowl.variants.lrb6"
BASE_SKILLS = "housebowl.skills"
_FORMAT_KEY = re.compile(r"^format *=", re.MULTILINE)


def defined_in(module: ModuleType) -> list[type[Rule]]:
    """The rules and skills that a module defines and names."""
    kinds = [value for value in vars(module).values() if isinstance(value, type) and issubclass(value, Rule)]
    return [kind for kind in kinds if kind.__module__ == module.__name__ and kind.name]


@cache
def classes(package: str) -> tuple[type[Rule], ...]:
    modules = pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}.")
    return tuple(kind for listed in modules for kind in defined_in(importlib.import_module(listed.name)))


def classes_elsewhere(packages: Iterable[str]) -> Iterator[type[Rule]]:
    """Those of every other folder. One that is broken stops only the variants that are made of it."""
    for package in sorted({package for package, _ in _files().values()}.difference(packages)):
        with suppress(Exception):
            yield from classes(package)


@cache
def skills() -> tuple[Skill, ...]:
    return tuple(kind() for kind in classes(BASE_SKILLS) if issubclass(kind, Skill))


@cache
def _files() -> dict[str, tuple[str, Traversable]]:
    """Each file's package. In a folder, the variant that it is named after comes first."""
    files = {}
    for folder in sorted(resources.files("housebowl.variants").iterdir(), key=lambda folder: folder.name):
        if folder.is_dir():
            first = folder.name.replace("_", "-") + SUFFIX
            for file in sorted(folder.iterdir(), key=lambda file: (file.name != first, file.name)):
                if file.name.endswith(SUFFIX):
                    files[file.name] = (f"housebowl.variants.{folder.name}", file)
    return files


@cache
def _read(file: str) -> Source:
    package, path = _files()[file]
    return Source(file, path.read_text(encoding="utf-8"), package)


def sources(packages: Collection[str]) -> list[Source]:
    return [_read(file) for file, (package, _) in _files().items() if package in packages]


def fragment(file: str) -> Source | None:
    return _read(file) if file in _files() else None


def part(name: str) -> Source | None:
    """A variant or add-on. A file with no `format` is only there to be included."""
    source = fragment(name + SUFFIX)
    return source if source and _FORMAT_KEY.search(source.text) else None


def names() -> list[str]:
    return [name for name in (file.removesuffix(SUFFIX) for file in _files()) if part(name)]
