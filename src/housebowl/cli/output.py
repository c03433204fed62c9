"""Plain output, and how a command reports faulty input. Rich is not needed here."""

import json
import os
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, redirect_stdout
from dataclasses import asdict
from typing import Any, NoReturn, TextIO

from housebowl import HousebowlError
from housebowl.core import game
from housebowl.notation.faults import NotationError
from housebowl.variants import plugins
from housebowl.variants.faults import FileError, VariantError

# Control codes, marks that reorder text, and the surrogates that stand for a file name's undecodable bytes.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# The real standard output, while --json keeps it for the one object.
_reserved: list[TextIO] = []


def printable(text: str) -> str:
    """One line that cannot steer a terminal. Its length is kept, so columns still match."""
    return _UNSAFE.sub("?", text.replace("\t", " "))


def say(text: str = "") -> None:
    print(printable(text))


def complain(text: str) -> None:
    print(f"housebowl: {printable(text)}", file=sys.stderr)


def say_table(rows: Sequence[Sequence[object]]) -> None:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(str(cell).ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def say_json(report: Mapping[str, Any]) -> None:
    print(json.dumps(report), file=_reserved[0] if _reserved else sys.stdout)


@contextmanager
def _only_json() -> Iterator[None]:
    """What a user's rule or bot prints goes to standard error."""
    _reserved.append(sys.stdout)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        _reserved.pop()


def discard_output() -> None:
    """Python flushes once more as it exits, and would report the same failure with a traceback."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def build_mode() -> str:
    return "interpreted" if str(game.__file__).endswith(".py") else "compiled"


def explain(error: HousebowlError | OSError) -> str:
    if isinstance(error, OSError) and error.strerror:
        return (f"{error.filename}: " if error.filename else "") + error.strerror.lower()
    return str(error)


def as_fault(error: HousebowlError) -> dict[str, Any]:
    if isinstance(error, NotationError):
        return asdict(error.fault)
    fault = {"kind": "input", "line": None, "column": None, "rule": getattr(error, "rule", ""), "message": str(error)}
    if isinstance(error, FileError):
        place = {"file": error.file, "line": error.line or None, "key": error.key}
        return fault | place | {"cause": error.cause, "mend": error.mend}
    return fault


def as_faults(error: HousebowlError) -> list[dict[str, Any]]:
    return [as_fault(each) for each in (error.faults if isinstance(error, VariantError) else [error])]


def _fail(error: HousebowlError, as_json: bool) -> NoReturn:
    faults = as_faults(error)
    if as_json:
        say_json({"faults": faults})
    elif isinstance(error, VariantError):
        for fault in error.faults:
            complain(str(fault))
    else:
        complain(str(error))
    sys.exit(1)


@contextmanager
def reporting_faults(as_json: bool = False) -> Iterator[None]:
    """Ends the command with status 1 if its input is faulty."""
    try:
        with _only_json() if as_json else nullcontext():
            yield
    except HousebowlError as error:
        _fail(error, as_json)
    except (Exception, SystemExit) as error:
        blamed = None if os.environ.get("HOUSEBOWL_TRACEBACK") else plugins.blame(error)
        if blamed is None:
            raise
        _fail(blamed, as_json)
