"""Undoes what word processors, e-mail and forums do to a TOML text. Valid TOML is left as it is, and lines stay put."""

import re
import tomllib
from collections.abc import Callable
from typing import Any

from housebowl.core.decoding import CURLY_STRING, FENCE, straightened
from housebowl.core.quoting import unquoted

_MOST_DOTS = 50
_CURLY = '["\u201c-\u201f]'
_TOKEN = re.compile(
    "|".join(
        (
            r"(?P<sound>\#[^\n]*"
            r'|"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)'
            r"|'''.*?(?:'{3,5}|\Z)"
            r'|"(?:\\[^\n]|[^"\\\n])*+"'
            r"|'[^'\n]*+')",
            rf"{_CURLY}{{3}}(?P<picture>.*?)(?:{_CURLY}{{3}}|\Z)",
            rf"(?P<curly>{CURLY_STRING})",
            r"['\u2018\u2019](?P<single>[^\n]*?)['\u2018\u2019](?!\w)",
            r"""(?P<unclosed>["'\u2018-\u201f][^\n]*)""",
            # In `{ a = 1,200 = 2 }` the comma is TOML's own.
            r"=[^\S\n]*(?P<sum>[0-9]{1,3}(?:,[0-9]{3}){1,3}[kK]?|[0-9]{1,9}[kK])(?![\w.-]|,[0-9]|[^\S\n]*[=.])",
            r"=[^\S\n]*(?P<switch>True|TRUE|False|FALSE)\b",
            r"(?P<space>[^\S\n\t ]|[\u200b\ufeff])",
        )
    ),
    re.DOTALL,
)


def loads(text: str) -> dict[str, Any]:
    """As `tomllib.loads`, which would spend gigabytes on one key with a file's worth of dots."""
    if any(line.count(".") > _MOST_DOTS for line in _TOKEN.sub("", text).split("\n")):
        raise ValueError("a key is too deeply nested")
    return tomllib.loads(text)


def _in_digits(written: str) -> str:
    """`50,000` or `50k` as TOML's `50000`."""
    return written.replace(",", "").lower().replace("k", "000")


def mended(text: str, spell_sum: Callable[[str], str] = _in_digits) -> str:
    def mend(found: re.Match[str]) -> str:
        kind = found.lastgroup or ""
        written = found[kind]
        match kind:
            case "picture":
                return f'"""{written}"""'
            case "curly":
                return straightened(written)
            case "single":
                return f'"{written}"' if "'" in written else f"'{written}'"
            case "sum":
                return f"= {spell_sum(written)}"
            case "switch":
                return f"= {written.lower()}"
            case "space":
                return " "
        return written

    lines = unquoted(re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff")))
    written = [number for number, line in enumerate(lines) if line.strip()]
    for number in written[:1] + written[-1:]:
        if FENCE.fullmatch(lines[number]):
            lines[number] = ""
    return _TOKEN.sub(mend, "\n".join(lines))
