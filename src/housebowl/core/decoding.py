"""Users' files as text, in whichever encoding their editors save."""

import codecs
import io
import re
from contextlib import suppress

from housebowl.core.errors import HousebowlError

FENCE = re.compile(r"\s*+```\w*+\s*")
# A string on one line, either of whose quotes a word processor may have curled.
CURLY_STRING = r'["\u201c-\u201f](?:\\[^\n]|[^"\u201c-\u201f\\\n])*+["\u201c-\u201f]'
# A Latin letter or a curly quote in UTF-8. Read as Windows-1252, it would be nonsense.
_PLAINLY_UTF_8 = re.compile(rb"[\xc3-\xc5][\x80-\xbf]|\xe2\x80")


def straightened(string: str) -> str:
    """A match of CURLY_STRING with plain quotes, and just as long."""
    return '"' + re.sub(r"(?<=\\)[\u201c-\u201f]", '"', string[1:-1]) + '"'


def _encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ("utf-32",)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    # With no mark, UTF-16 shows in the zero half of its first character.
    if b"\0" in data[:2]:
        return ("utf-16-le" if data[0] else "utf-16-be",)
    return ("utf-8-sig", "cp1252")


def _line_by_line(data: bytes) -> str:
    """Windows-1252, but for any lines that another editor wrote in UTF-8."""

    def decoded(line: bytes) -> str:
        if _PLAINLY_UTF_8.search(line):
            with suppress(UnicodeDecodeError):
                return line.decode()
        return line.decode("cp1252")

    data = data.removeprefix(codecs.BOM_UTF8)
    return "".join(map(decoded, io.BytesIO(data))) if _PLAINLY_UTF_8.search(data) else data.decode("cp1252")


def decode(data: bytes, name: str) -> str:
    for encoding in _encodings(data):
        with suppress(UnicodeDecodeError):
            text = _line_by_line(data) if encoding == "cp1252" else data.decode(encoding)
            if "\0" not in text:
                return text
    raise HousebowlError(f"{name} is not a text file; save it as plain text, in UTF-8")
