"""The text of a variant file, and the places in it."""

import re
import tomllib
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from housebowl.variants.faults import FileError, VariantError, dotted
from housebowl.variants.places import Place, lines_of

SUFFIX = ".toml"
_DEEPEST = 12
_POSITION = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)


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

    @cached_property
    def data(self) -> dict[str, Any]:
        """Shared, so never to be changed."""
        try:
            data = tomllib.loads(self.text)
            if _depth(data) <= _DEEPEST:
                return data
        except tomllib.TOMLDecodeError as error:
            found = _POSITION.fullmatch(str(error))
            line = int(found[2]) if found and found[2] else len(self.text.splitlines())
            cause = f"it is not TOML: {(found[1] if found else str(error)).lower()}"
            mend = 'write each key once, as key = value, with text in "quotes"'
            raise VariantError([FileError(self.file, line, "", cause, mend)]) from None
        except (RecursionError, ValueError):
            pass
        raise VariantError([self.fault((), "it has a value that is too long or too deeply nested", "remove it")])

    @cached_property
    def _lines(self) -> dict[Place, int]:
        return lines_of(self.text)

    def fault(self, key: Place, cause: str, mend: str) -> FileError:
        """A key that the file lacks takes the line of the table that should hold it."""
        line = next((self._lines[key[:end]] for end in range(len(key), 0, -1) if key[:end] in self._lines), 0)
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
