"""Users' own rules and skills. Only these functions run a user's code, and no variant file or log can call for it."""

import difflib
import importlib
import importlib.util
import os
import re
import sys
import traceback
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from housebowl.core.errors import RulesError
from housebowl.core.hooks import HOOKS, Rule, Skill
from housebowl.core.names import slug
from housebowl.core.ruleset import Ruleset
from housebowl.variants.catalogue import defined_in
from housebowl.variants.faults import FileError
from housebowl.variants.settings import check_settings
from housebowl.variants.value_checks import is_name
from housebowl.variants.watchdog import watch

GROUP = "housebowl.rules"
# Keeps a file called random.py from hiding the standard library's.
_PREFIX = "house_rules_"
Kind = TypeVar("Kind", bound=type[Rule])

# Like imported modules, these belong to the process. A class does nothing until a variant file names it.
_registered: dict[tuple[bool, str], type[Rule]] = {}


def _hook_mend(method: str) -> str:
    """The `on_` that all hooks share would make any short name seem near."""
    near = difflib.get_close_matches(method.removeprefix("on_"), [hook.removeprefix("on_") for hook in HOOKS], n=1)
    return f"did you mean on_{near[0]}?" if near else "see docs/house-rules.md; on_test hears a dodge or any such roll"


def _vetted(kind: Kind) -> Kind:
    """Refuses now what would otherwise fail in a match, or silently do nothing."""
    if not (isinstance(kind, type) and issubclass(kind, Rule)):
        raise RulesError(f"{kind!r}", "it is not a rule or a skill", "give a subclass of Rule or Skill")
    place = f"class {kind.__name__}"
    if not is_name(str(kind.name)):
        words = str(kind.name) or re.sub("(?=[A-Z])", " ", kind.__name__)
        raise RulesError(place, "it needs a name in lower case, with hyphens", f'give it name = "{slug(words)}"')
    for method, value in vars(kind).items():
        if method.startswith("on_") and callable(value) and method not in HOOKS:
            raise RulesError(place, f"there is no hook {method}", _hook_mend(method))
        if isinstance(getattr(Skill, method, None), tuple) and not isinstance(value, tuple):
            raise RulesError(place, f"its {method} must be a tuple", f'write it as in {method} = ("one",)')
    try:
        kind()
        check_settings(kind)
    except Exception as error:
        cause = f"it cannot be set up ({type(error).__name__}: {str(error).splitlines()[0] if str(error) else ''})"
        mend = "subclass a class of housebowl.kit, take no arguments, and give each setting a plain type"
        raise RulesError(place, cause, mend) from error
    watch(kind)
    return kind


def register(kind: Kind) -> Kind:
    """Lets variant files name a rule or a skill. It takes the place of one registered under the same name."""
    _vetted(kind)
    _registered[issubclass(kind, Skill), kind.name] = kind
    return kind


def registered() -> tuple[type[Rule], ...]:
    return tuple(_registered.values())


def idle(played: Iterable[Ruleset]) -> tuple[type[Rule], ...]:
    """All that is registered, if none of it is on in any of these variants."""
    on = {type(rule) for rules in played for rule in (*rules.rules.values(), *rules.skills.values())}
    return registered() if on.isdisjoint(registered()) else ()


def _run(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(_PREFIX + path.stem, path)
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
    mend = "mend its code"
    if isinstance(error, ImportError) and error.name == "housebowl":
        mend = "what a rule needs is in housebowl.kit"
    elif isinstance(error, ModuleNotFoundError):
        mend = "install it, or put its folder on PYTHONPATH"
    return RulesError(f"{name}, line {line}" if line else name, f"{type(error).__name__}: {words}", mend)


def run_module(name: str) -> ModuleType:
    """Imports a module, or runs a `.py` file. Whatever goes wrong is a RulesError."""
    try:
        return _run(Path(name)) if name.endswith(".py") else importlib.import_module(name)
    except RulesError:
        raise
    except (Exception, SystemExit) as error:
        raise _failure(name, error) from error


def load_rules(source: str | os.PathLike[str]) -> list[type[Rule]]:
    """Runs a module or a `.py` file, and registers the rules and skills that it defines."""
    name = os.fspath(source)
    if name.lower().endswith(".toml"):
        raise RulesError(name, "it is a variant file, not Python", f"name it as the variant, or as in lrb6+{name}")
    kinds = defined_in(run_module(name))
    if not kinds:
        raise RulesError(name, "it defines no rule or skill", 'write a subclass of Rule or Skill, with name = "..."')
    try:
        return [register(kind) for kind in kinds]
    except RulesError as error:
        raise RulesError(f"{name}, {error.place}", error.cause, error.mend) from error


@cache
def installed() -> tuple[tuple[type[Rule], ...], tuple[RulesError, ...]]:
    """What packages offer through the entry point group, as modules or classes, and why any failed to load."""
    from importlib.metadata import entry_points

    kinds: list[type[Rule]] = []
    failures = []
    for point in entry_points(group=GROUP):
        try:
            found = point.load()
            kinds += map(_vetted, defined_in(found) if isinstance(found, ModuleType) else [found])
        except Exception as error:
            failures.append(_failure(point.value, error))
    return tuple(kinds), tuple(failures)


def home(kind: type[Rule]) -> str:
    """What to give to `--rules` to have this class."""
    module = kind.__module__
    file = getattr(sys.modules.get(module), "__file__", None)
    return Path(file).name if file and module.startswith((_PREFIX, "__main__")) else module


def blame(error: BaseException) -> FileError | None:
    """The line of a user's own code at which an error arose, or through which it passed."""
    kinds = (*registered(), *installed()[0])
    cause = f"{type(error).__name__}: {error}"
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        # A script that defines a rule is also the caller of everything, so only its methods count.
        rule = frame.f_locals.get("self")
        if isinstance(rule, kinds) and frame.f_globals.get("__name__") == type(rule).__module__:
            return FileError(frame.f_code.co_filename, line, frame.f_code.co_name, cause, "mend its code")
    # A hook that is given the wrong arguments fails before it has a frame.
    for kind in kinds:
        if isinstance(error, TypeError) and str(error).startswith(f"{kind.__qualname__}.on_"):
            return FileError(home(kind), 0, "", cause, "give it the arguments that docs/house-rules.md lists")
    # So does one whose result compiled code refuses.
    if kinds and isinstance(error, TypeError) and " object expected; got " in str(error):
        homes = " or ".join(dict.fromkeys(map(home, kinds)))
        mend = "return nothing from a hook, and from any other method the type that its base class declares"
        return FileError(homes, 0, "", f"a rule gave a value of the wrong type ({error})", mend)
    return None
