"""Users' variant files. `gather` alone opens a path; all else in the loader works from the texts that it gives."""

import os
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from housebowl.core.decoding import decode
from housebowl.core.errors import RulesError
from housebowl.core.names import slug
from housebowl.variants import catalogue
from housebowl.variants.faults import VariantError
from housebowl.variants.sources import SUFFIX, Source

VariantName = str | os.PathLike[str]
MOST_BYTES = 100_000
MOST_FILES = 16


def is_file(part: str) -> bool:
    return part.lower().endswith(SUFFIX)


def part_name(part: str) -> str:
    """A part as a variant's name spells it. A file loses its folder, and whatever a log's tag could not hold."""
    if not is_file(part.strip()):
        return slug(part)
    return re.sub(r"[^\w.-]", "-", re.split(r"[/\\]", part.strip())[-1])


def _mentioned(data: object) -> list[str]:
    """The files that a file extends or includes, under any option."""
    if not isinstance(data, dict):
        return []
    included, when = data.get("include"), data.get("when")
    names = [data.get("extends"), *(included if isinstance(included, list) else ())]
    found = [part.strip() for name in names if isinstance(name, str) for part in name.split("+")]
    for cases in when.values() if isinstance(when, dict) else ():
        found += [name for case in cases.values() for name in _mentioned(case)] if isinstance(cases, dict) else ()
    return [name for name in found if is_file(name) and is_beside(name)]


def is_beside(name: str) -> bool:
    return not re.search(r"[/\\:]", name)


def used_by(name: str, files: Mapping[str, str]) -> dict[str, str]:
    """Those of some files that a variant draws on, as a log will carry them."""
    texts = {part_name(file): text for file, text in files.items()}
    used: dict[str, str] = {}
    wanted = name.split("+")
    for file in wanted:
        if file in texts and file not in used:
            if len(used) == MOST_FILES or len(texts[file]) > MOST_BYTES:
                raise RulesError(name, "it is too large", f"use at most {MOST_FILES} files of {MOST_BYTES:,} bytes")
            used[file] = re.sub(r"\r\n?", "\n", texts[file].removeprefix("\ufeff")).removesuffix("\n") + "\n"
            wanted += map(part_name, _others(used[file]))
    return used


@lru_cache(maxsize=64)
def _others(text: str) -> tuple[str, ...]:
    """The loader reports a file that is faulty or missing, with its place."""
    try:
        return tuple(dict.fromkeys(_mentioned(Source("", re.sub(r"\r\n?", "\n", text)).data)))
    except VariantError:
        return ()


def _read(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = f"cannot read it: {(getattr(error, 'strerror', '') or str(error)).lower()}"
        raise RulesError(str(path), cause, "check the path of the variant file") from None
    if len(data) > MOST_BYTES:
        raise RulesError(str(path), "it is too large for a variant file", f"keep it within {MOST_BYTES:,} bytes")
    return decode(data, str(path))


def exists(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113, since Path raises on a name that is too long


def _take(path: Path, files: dict[str, str]) -> None:
    name, text = part_name(path.name), _read(path)
    if name in files:
        if files[name] != text:
            raise RulesError(str(path), f"another file of this variant is also called {name}", "rename one of them")
        return
    files[name] = text
    for other in _others(text):
        if len(files) <= MOST_FILES and exists(path.parent / other):
            _take(path.parent / other, files)


def _refuse_misnamed(path: Path) -> None:
    if exists(Path(f"{path}{SUFFIX}")):
        raise RulesError(f"variant {path}", "there is no such variant", f"for the file, write {path}{SUFFIX}")
    if exists(path):
        mend = "give it to --rules" if path.suffix == ".py" else "name a variant, or such a file"
        raise RulesError(str(path), f"a variant file's name ends in {SUFFIX}", mend)


def gather(variant: VariantName, folder: Path | None = None) -> tuple[str, dict[str, str]]:
    """Reads the files that a variant names. Gives its name without folders, and the text of each file by name."""
    written = os.fspath(variant) if isinstance(variant, os.PathLike) else str(variant)
    here = folder or Path()
    names: list[str] = []
    files: dict[str, str] = {}
    rest = written
    while True:
        # A path may have a plus sign of its own.
        whole = is_file(rest) and (isinstance(variant, os.PathLike) or exists(here / rest))
        part, plus, rest = (rest, "", "") if whole else rest.partition("+")
        if is_file(part.strip()):
            _take(here / part.strip(), files)
        elif catalogue.part(part_name(part)) is None:
            _refuse_misnamed(here / part.strip())
        names.append(part_name(part))
        if not plus:
            return "+".join(names), files
