"""Plain output, and how a command reports faulty input. Rich is not needed here."""

import json
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from housebowl import HousebowlError
from housebowl.core import game
from housebowl.notation.faults import NotationError

# Control codes, marks that reorder text, and the surrogates that stand for a file name's undecodable bytes.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line that cannot steer a terminal. Its length is kept, so columns still match."""
    return _UNSAFE.sub("?", text.replace("\t", " "))


def say(text: str = "") -> None:
    print(printable(text))


def complain(text: str) -> None:
    print(f"housebowl: {printable(text)}", file=sys.stderr)


def say_json(report: Mapping[str, Any]) -> None:
    print(json.dumps(report))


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
    return {"kind": "input", "line": None, "column": None, "rule": getattr(error, "rule", ""), "message": str(error)}


@contextmanager
def reporting_faults(as_json: bool = False) -> Iterator[None]:
    """Ends the command with status 1 if its input is faulty."""
    try:
        yield
    except HousebowlError as error:
        if as_json:
            say_json({"faults": [as_fault(error)]})
        else:
            complain(str(error))
        sys.exit(1)
