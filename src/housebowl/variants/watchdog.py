"""Interrupts a user's rule that computes without end.

A thread looks at the others' stacks a few times a second, so a rule pays nothing for being watched. It starts with the
first plug-in. It counts processor time, so a rule may wait at a breakpoint for as long as its author likes.
"""

import ctypes
import os
import sys
import threading
import time
from pathlib import Path
from types import CodeType, FrameType, FunctionType

from housebowl.core.errors import RunawayError
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.runaways import is_plugin

PATIENCE = 1.0  # seconds for one call
_GLANCE = 0.1

_methods: dict[CodeType, str] = {}  # with the name of the rule
_modules: dict[str, dict[str, None]] = {}  # with the names of its rules
_verdicts: dict[int, str] = {}  # by thread


class OverdueError(RunawayError):
    """One thread can give another only a class to raise, so the words wait in `_verdicts`."""

    def __init__(self, words: str = "") -> None:
        super().__init__(words or _verdicts[threading.get_ident()])


def _calls(frame: FrameType | None) -> dict[FrameType, list[str]]:
    """The hooks and plays of users that a stack holds, innermost first, each with the rules that it may belong to."""
    calls = {}
    while frame is not None:
        code, module = frame.f_code, frame.f_globals.get("__name__")
        if code in _methods:
            calls[frame] = [_methods[code]]
        # A script that defines a rule is also the caller of everything, so only what is handed the game counts.
        elif module in _modules and "game" in code.co_varnames[: min(code.co_argcount, 2)]:
            calls[frame] = list(_modules[module])
        frame = frame.f_back
    return calls


def _is_in_play(frame: FrameType) -> bool:
    """A script's own loop may call a Match `game`."""
    return frame.f_code in _methods or isinstance(frame.f_locals.get("game"), Game)


def _glance(first_seen: dict[FrameType, float]) -> dict[FrameType, float]:
    now = time.process_time()
    seen: dict[FrameType, float] = {}
    for thread, top in sys._current_frames().items():
        calls = _calls(top)
        seen |= {frame: first_seen.get(frame, now) for frame in calls}
        overdue = [frame for frame in calls if now - seen[frame] > PATIENCE and _is_in_play(frame)]
        if overdue:
            code = overdue[0].f_code
            place = f"{code.co_name}, {Path(code.co_filename).name} line {overdue[0].f_lineno}"
            names = min((calls[frame] for frame in overdue), key=len)
            _verdicts[thread] = str(RunawayError.of(names, f"{PATIENCE:g} s in {place}"))
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(OverdueError))
    return seen


def _patrol() -> None:
    seen: dict[FrameType, float] = {}
    while True:
        time.sleep(_GLANCE)
        seen = _glance(seen)


def _start() -> None:
    threading.Thread(target=_patrol, name="housebowl watchdog", daemon=True).start()


def watch(kind: type[Rule]) -> None:
    if not is_plugin(kind):
        return
    if not _modules:
        _start()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=_start)
    _modules.setdefault(kind.__module__, {})[kind.name] = None
    for method in vars(kind).values():
        # A decorator's wrapper may be shared with code that is no rule's.
        if isinstance(method, FunctionType) and method.__globals__.get("__name__") == kind.__module__:
            _methods[method.__code__] = kind.name
