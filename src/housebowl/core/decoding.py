"""Users' files as text, in whichever encoding their editors save."""

import codecs
import re
from contextlib import suppress

from housebowl.core.errors import HousebowlError

# What an e-mail puts before a line that it quotes. In a log, `>H9` is a push.
QUOTE_MARKS = re.compile(r"^(?:\s*+>)+(?=[\s\[={#]|$)")
FENCE = re.compile(r"\s*+```\w*+\s*")
# A string on one line, either of whose quotes a word processor may have curled.
CURLY_STRING = r'["\u201c-\u201f](?:\\[^\n]|[^"\u201c-\u201f\\\n])*+["\u201c-\u201f]'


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


def decode(data: bytes, name: str) -> str:
    for encoding in _encodings(data):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if "\0" not in text:
                return text
    raise HousebowlError(f"{name} is not a text file; save it as plain text, in UTF-8")
