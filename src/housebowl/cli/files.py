"""Reads and writes the user's logs, without ever leaving one half written."""

import itertools
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from housebowl import HousebowlError
from housebowl.core.decoding import decode
from housebowl.notation.variant_tags import files_beside

STANDARD_INPUT = "-"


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


def read_text(name: str) -> str:
    with blaming("read", name):
        if name == STANDARD_INPUT:
            return decode(sys.stdin.buffer.read(), "standard input")
        return decode(Path(name).read_bytes(), name)


def variant_files(name: str, log: str) -> dict[str, str]:
    """The variant files that a log names, from beside it. Those of standard input are in the current folder."""
    return files_beside(log, Path(name).parent)


def write_text(path: Path, text: str) -> None:
    """Replaces a file in one step, so that a failure leaves the old one whole."""
    data = text.encode("utf-8")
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


def claim(folder: Path, stem: str, suffix: str, data: bytes = b"") -> Path:
    """Makes a file under the first free name of `stem.suffix`, `stem-2.suffix` and so on."""
    for number in itertools.count(1):
        path = folder / (f"{stem}{suffix}" if number == 1 else f"{stem}-{number}{suffix}")
        with blaming("write", path), suppress(FileExistsError), path.open("xb") as file:
            file.write(data)
            break
    return path


def back_up(path: Path) -> Path:
    with blaming("read", path):
        data = path.read_bytes()
    return claim(path.parent, path.name, ".bak", data)
