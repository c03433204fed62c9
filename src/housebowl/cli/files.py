"""Reads and writes the user's logs, without ever leaving one half written."""

import itertools
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from housebowl import HousebowlError
from housebowl.core.decoding import decode
from housebowl.notation.variant_tags import files_beside

STANDARD_INPUT = "-"
_MOST_BYTES = 50_000_000  # a league's file is the largest that a command reads


@contextmanager
def blaming(verb: str, name: object) -> Iterator[None]:
    """Names the user's file in a failure, whichever file the system blames."""
    try:
        yield
    except OSError as error:
        reason = (error.strerror or str(error)).lower()
        if verb != "read" and isinstance(error, FileNotFoundError):
            reason = "its folder does not exist"
        raise HousebowlError(f"cannot {verb} {name}: {reason}") from None


def _read(stream: BinaryIO, name: str) -> str:
    data = stream.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise HousebowlError(f"{name} is too large: housebowl reads no file of more than {_MOST_BYTES:,} bytes")
    return decode(data, name)


def read_text(name: str) -> str:
    with blaming("read", name):
        if name == STANDARD_INPUT:
            return _read(sys.stdin.buffer, "standard input")
        with Path(name).open("rb") as stream:
            return _read(stream, name)


def variant_files(name: str, log: str) -> dict[str, str]:
    """The variant files that a log names, from beside it. Those of standard input are in the current folder."""
    return files_beside(log, Path(name).parent)


def write_text(path: Path, text: str) -> None:
    """Replaces a file in one step, so that a failure leaves the old one whole."""
    _write(path, text.encode("utf-8"))


def _write(path: Path, data: bytes) -> None:
    with blaming("write", path):
        if path.exists() and not path.is_file():
            # A device or a pipe must stay what it is.
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError("it is read-only")
        draft = target.with_name(f".housebowl-{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def claim(folder: Path, stem: str, suffix: str) -> Path:
    """Makes an empty file under the first free name of `stem.suffix`, `stem-2.suffix` and so on."""
    for number in itertools.count(1):
        path = folder / (f"{stem}{suffix}" if number == 1 else f"{stem}-{number}{suffix}")
        with blaming("write", path), suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    return path


def back_up(path: Path) -> Path:
    with blaming("read", path):
        data = path.read_bytes()
    copy = claim(path.parent, path.name, ".bak")
    try:
        _write(copy, data)
    except HousebowlError:
        copy.unlink()
        raise
    return copy
