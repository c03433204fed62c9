"""Users' own rules and skills. Only these functions run a user's code, and no variant file or log can call for it."""

import importlib
import importlib.util
import os
import sys
import traceback
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from housebowl.core.errors import RulesError
from housebowl.core.hooks import Rule, Skill
from housebowl.core.names import slug
from housebowl.variants.catalogue import defined_in
from housebowl.variants.faults import FileError

GROUP = "housebowl.rules"
Kind = TypeVar("Kind", bound=type[Rule])

# Like imported modules, these belong to the process. A class does nothing until a variant file names it.
_registered: dict[tuple[bool, str], type[Rule]] = {}


def register(kind: Kind) -> Kind:
    """Lets variant files name a rule or a skill. It takes the place of one registered under the same name."""
    if not (isinstance(kind, type) and issubclass(kind, Rule)):
        raise RulesError(f"{kind!r}", "it is not a rule or a skill", "give a subclass of Rule or Skill")
    if not kind.name or kind.name != slug(str(kind.name)):
        mend = f'give it name = "{slug(str(kind.name) or kind.__name__)}"'
        raise RulesError(f"class {kind.__name__}", "it needs a name in lower case, with hyphens", mend)
    _registered[issubclass(kind, Skill), kind.name] = kind
    return kind


def registered() -> tuple[type[Rule], ...]:
    return tuple(_registered.values())


def _run(path: Path) -> ModuleType:
    # The prefix keeps a file called random.py from hiding the standard library's.
    spec = importlib.util.spec_from_file_location(f"house_rules_{path.stem}", path)
    assert spec is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    # Cached bytecode could be older than an edit made in the same second.
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def _failure(name: str, error: BaseException) -> RulesError:
    if isinstance(error, OSError) and error.strerror:
        return RulesError(name, f"cannot read {error.filename}: {error.strerror.lower()}", "check the path")
    if isinstance(error, ModuleNotFoundError) and error.name == name:
        return RulesError(name, "there is no such module", "install it, or give the path of a .py file")
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename) == Path(name)]
    line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else 0
    words = error.msg if isinstance(error, SyntaxError) else error
    return RulesError(f"{name}, line {line}" if line else name, f"{type(error).__name__}: {words}", "mend its code")


def load_rules(source: str | os.PathLike[str]) -> list[type[Rule]]:
    """Runs a module or a `.py` file, and registers the rules and skills that it defines."""
    name = os.fspath(source)
    if name.lower().endswith(".toml"):
        raise RulesError(name, "it is a variant file, not Python", f"name it as the variant, or as in lrb6+{name}")
    try:
        module = _run(Path(name)) if name.endswith(".py") else importlib.import_module(name)
    except RulesError:
        raise
    except (Exception, SystemExit) as error:
        raise _failure(name, error) from error
    kinds = defined_in(module)
    if not kinds:
        raise RulesError(name, "it defines no rule or skill", 'write a subclass of Rule or Skill, with name = "..."')
    return [register(kind) for kind in kinds]


@cache
def installed() -> tuple[tuple[type[Rule], ...], tuple[RulesError, ...]]:
    """What packages offer through the entry point group, as modules or classes, and why any failed to load."""
    from importlib.metadata import entry_points

    kinds: list[type[Rule]] = []
    failures = []
    for point in entry_points(group=GROUP):
        try:
            found = point.load()
            kinds += [found] if isinstance(found, type) and issubclass(found, Rule) else defined_in(found)
        except Exception as error:
            failures.append(_failure(point.value, error))
    return tuple(kinds), tuple(failures)


def home(kind: type[Rule]) -> str:
    """What to give to `--rules` to have this class."""
    stem = kind.__module__.removeprefix("house_rules_")
    return kind.__module__ if stem == kind.__module__ else f"{stem}.py"


def is_plugin(kind: type[Rule]) -> bool:
    return not kind.__module__.startswith("housebowl.")


def blame(error: BaseException) -> FileError | None:
    """The line of a user's own code at which an error arose, or through which it passed."""
    homes = {kind.__module__ for kind in (*registered(), *installed()[0])}
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        # A script that defines a rule is also the caller of everything, so only its methods count.
        if frame.f_globals.get("__name__") in homes and isinstance(frame.f_locals.get("self"), Rule):
            code = frame.f_code
            return FileError(code.co_filename, line, code.co_name, f"{type(error).__name__}: {error}", "mend its code")
    return None
