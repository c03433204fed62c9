"""The text of a variant file, and the places in it."""

import re
import tomllib
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from housebowl.variants.faults import FileError, VariantError, dotted
from housebowl.variants.mending import loads, mended
from housebowl.variants.places import Place, lines_of

SUFFIX = ".toml"
_DEEPEST = 12
_POSITION = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)
_MOST_SLIPS = 20
_PICTURES = ("map", "ranges")
_LONG_QUOTES = ('"""', "'''")
# For the parser's complaint, followed by the faulty line.
_MENDS = (
    ("[\\u2018-\\u201f]", 'use straight quotes, as in "this"'),
    (r"\n\s*```", "remove the lines of backticks"),
    ("overwrite|twice|redefine|duplicate|mutate", "give each key and each [table] only once"),
    ("unterminated|unclosed|illegal character", "close every quote and bracket; a picture needs three quotes"),
    (r"[=\[,] *[0-9.]+(,[0-9]{3}|k\b)", "write a number in digits alone, as in 50_000"),
    ("", 'write key = value, with text in "quotes" and true or false in lower case'),
)


def _stands_alone(line: str) -> bool:
    balanced = all(line.count(opening) == line.count(closing) for opening, closing in ("[]", "{}"))
    return (
        balanced and re.match(r"\s*[\w.-]+ *[=:]", line) is not None and not any(map(line.__contains__, _LONG_QUOTES))
    )


def _depth(value: object) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + max(map(_depth, inner), default=0)


@dataclass(frozen=True)
class Source:
    file: str
    text: str
    package: str = ""  # the folder of a built-in file; a user's has none

    @property
    def name(self) -> str:
        """What a variant's name calls it."""
        return self.file.removesuffix(SUFFIX) if self.package else self.file

    def _syntax_fault(self, error: tomllib.TOMLDecodeError, lines: list[str]) -> FileError:
        found = _POSITION.fullmatch(str(error))
        words = (found[1] if found else str(error)).lower()
        line = int(found[2]) if found and found[2] else len("\n".join(lines).rstrip().split("\n"))
        mend = next(mend for pattern, mend in _MENDS if re.search(pattern, f"{words}\n{lines[line - 1]}"))
        return FileError(self.file, line, "", f"it is not TOML: {words}", mend)

    @cached_property
    def _parsed(self) -> tuple[str, dict[str, Any], list[FileError]]:
        """A faulty line that is a whole key and value is left out, so that the rest can be checked too."""
        lines = (self.text if self.package else mended(self.text)).split("\n")
        slips: list[FileError] = []
        while len(slips) < _MOST_SLIPS:
            text = "\n".join(lines)
            try:
                data = tomllib.loads(text) if self.package else loads(text)
                if _depth(data) <= _DEEPEST:
                    return text, data, slips
            except tomllib.TOMLDecodeError as error:
                slips.append(self._syntax_fault(error, lines))
                if not _stands_alone(lines[slips[-1].line - 1]):
                    break
                lines[slips[-1].line - 1] = ""
                continue
            except (RecursionError, ValueError):
                pass
            slips.append(FileError(self.file, 0, "", "it has a value that is too long or too deeply nested", "cut it"))
            break
        raise VariantError(slips)

    @property
    def data(self) -> dict[str, Any]:
        """Shared, so never to be changed."""
        return self._parsed[1]

    @property
    def slips(self) -> list[FileError]:
        """The lines that `data` leaves out."""
        return self._parsed[2]

    @cached_property
    def _lines(self) -> dict[Place, int]:
        return lines_of(self._parsed[0])

    def fault(self, key: Place, cause: str, mend: str) -> FileError:
        """A key that the file lacks takes the line of the table that should hold it.

        A number after a picture's key is one of its rows.
        """
        found = next((key[:end] for end in range(len(key), 0, -1) if key[:end] in self._lines), ())
        line = self._lines.get(found, 0)
        if key and isinstance(row := key[-1], int) and key[-2] in _PICTURES:
            key = key[:-1]
            lines = self._parsed[0].split("\n")
            if found == key and lines[line - 1].rstrip().endswith(_LONG_QUOTES):
                drawn = [number for number in range(line + 1, len(lines) + 1) if lines[number - 1].strip()]
                line = drawn[min(row, len(drawn) - 1)]
        return FileError(self.file, line, dotted(key), cause, mend)


@dataclass(frozen=True)
class Layer:
    """A file's own keys, or those of one of its `when` tables."""

    source: Source
    part: str  # the variant or add-on that it belongs to
    packages: tuple[str, ...]  # the folders whose classes it means, nearest first
    prefix: Place = ()

    def fault(self, key: Place, cause: str, mend: str) -> FileError:
        return self.source.fault((*self.prefix, *key), cause, mend)
