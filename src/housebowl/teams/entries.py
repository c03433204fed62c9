"""A team file's tables as typed values. What is wrong is noted and passed over, so that all faults show at once."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from housebowl.core.errors import suggestion
from housebowl.core.names import SWITCHES, slug
from housebowl.core.sheets import THOUSAND
from housebowl.rosters.lookup import squashed
from housebowl.variants.mending import loads, mended
from housebowl.variants.places import Place, lines_of

FORMAT = "L5"
# As in a log, which must be able to carry the team.
_TOO_MANY = 10_000
_LONGEST_TEXT = 100
_MOST_SYNTAX_FAULTS = 20
_WHERE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_ONE_SETTING = re.compile(r"""\s*[\w "'-]+[=:][^\[\]{}]*(\[[^\[\]{}]*\][^\[\]{}]*)?""")


@dataclass(frozen=True)
class TeamFault:
    rule: str
    message: str
    line: int

    def __str__(self) -> str:
        return f"line {self.line}: {self.message} ({self.rule})"


def _syntax_mend(reason: str, line: str) -> str:
    if re.search("[\u2018\u2019\u201c\u201d]", line):
        return 'use straight quotes, as in name = "Sea Wolves"'
    if reason.startswith("Cannot"):
        return "give each key once, and start each player with [[players]]"
    return 'write key = value, with quotes round text, as in position = "lineman"'


def parse(text: str, faults: list[TeamFault]) -> tuple[dict[str, Any], dict[Place, int]] | None:
    """The data and each key's line. A bad line that stands alone is left out, so that the rest can be checked."""
    # A sum stays as it is written, since `5k` and 5000 differ here.
    lines = ["" if line.startswith("```") else line for line in mended(text, '"{}"'.format).split("\n")]
    for _ in range(_MOST_SYNTAX_FAULTS):
        text = "\n".join(lines) + "\n"
        try:
            return loads(text), lines_of(text)
        except (ValueError, RecursionError) as error:
            where = _WHERE.search(str(error))
            number = min(int(where[1]), len(lines)) if where and where[1] else text.rstrip().count("\n") + 1
            reason = _WHERE.sub("", str(error)) if where else "A value is too large or too deeply nested"
        line = lines[number - 1]
        message = f"this is not TOML: {reason[0].lower()}{reason[1:]}; {_syntax_mend(reason, line)}"
        faults.append(TeamFault(FORMAT, message, number))
        if not _ONE_SETTING.fullmatch(line):
            break
        lines[number - 1] = ""
    return None


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and abs(value) >= _TOO_MANY**3:
        return "so large a number"
    return f'"{value[:_LONGEST_TEXT]}"' if isinstance(value, str) else str(value).lower()


def _whole(value: object) -> int | None:
    if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,12}\s*", value):
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def read_gold(value: object) -> int | None:
    """Money is written in thousands. A sum too large for that is taken as gold, unless it ends in `k`."""
    number = _whole(re.sub(r"[kK]\s*$|,(?=[0-9]{3}(?![0-9]))", "", value) if isinstance(value, str) else value)
    # TOML reads `1.000` as one.
    if number is None or number < 0 or isinstance(value, float):
        return None
    if number < _TOO_MANY:
        return number * THOUSAND
    in_thousands = isinstance(value, str) and "k" in value.lower()
    return number if number < _TOO_MANY * THOUSAND and number % THOUSAND == 0 and not in_thousands else None


class Entry:
    """One table of the file. `keys` gives each key that it may have, with its other spellings."""

    def __init__(
        self,
        data: Mapping[str, Any],
        place: Place,
        keys: Mapping[str, tuple[str, ...]],
        lines: Mapping[Place, int],
        faults: list[TeamFault],
    ) -> None:
        self.place = place
        self.lines = lines
        self.faults = faults
        self.values: dict[str, Any] = {}
        self.written: dict[str, str] = {}
        self.unknown: list[str] = []
        known = {squashed(other): key for key, others in keys.items() for other in (key, *others)}
        for written, value in data.items():
            key = known.get(squashed(written))
            if key is None:
                self.unknown.append(written)
            elif key in self.values:
                self.fault(FORMAT, f"{written} and {self.written[key]} mean the same; keep one", written)
            else:
                self.values[key] = value
                self.written[key] = written

    def line(self, key: str = "") -> int:
        return self.lines.get((*self.place, self.written.get(key, key))) or self.lines.get(self.place, 1)

    def fault(self, rule: str, message: str, key: str = "") -> None:
        self.faults.append(TeamFault(rule, message, self.line(key)))

    def unknown_key(self, written: str, keys: list[str], whose: str) -> None:
        mend = suggestion(slug(written).replace("-", "_"), keys)
        self.fault(FORMAT, f"{written} is not a key of {whose}; {mend}", written)

    def wrong(self, key: str, wanted: str) -> None:
        self.fault(FORMAT, f"{self.written[key]} must be {wanted}, not {_shown(self.values[key])}", key)

    def text(self, key: str) -> str:
        value = self.values.get(key, "")
        if isinstance(value, str) and len(value) <= _LONGEST_TEXT and not re.search("[\0-\x08\x0e-\x1b\x7f]", value):
            return unicodedata.normalize("NFC", " ".join(value.split()))
        self.wrong(key, f"text in quotes, of at most {_LONGEST_TEXT} characters")
        return ""

    def number(self, key: str, default: int = 0, least: int = 0, most: int = _TOO_MANY - 1) -> int:
        if key not in self.values:
            return default
        number = _whole(self.values[key])
        if number is not None and least <= number <= most:
            return number
        self.wrong(key, f"a whole number from {least} to {most}")
        return default

    def _switch(self, key: str) -> bool | None:
        value = self.values.get(key)
        return SWITCHES.get(value.strip().lower()) if isinstance(value, str) else value if type(value) is bool else None

    def count(self, key: str) -> int:
        """A number, where `true` is one."""
        switch = self._switch(key)
        return self.number(key) if switch is None else int(switch)

    def switch(self, key: str) -> bool:
        switch = self._switch(key)
        if switch is None and _whole(self.values.get(key, 0)) not in (0, 1):
            self.wrong(key, "true or false")
        return _whole(self.values.get(key)) == 1 if switch is None else switch

    def gold(self, key: str) -> int | None:
        if key not in self.values:
            return None
        gold = read_gold(self.values[key])
        if gold is None:
            self.wrong(key, "thousands of gold, such as 80")
        return gold

    def names(self, key: str) -> list[str]:
        """A list of names, or one text with commas between them."""
        value = self.values.get(key, [])
        items = [value] if isinstance(value, str) else value
        if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
            self.fault(FORMAT, f"{self.written[key]} must be a list of names, each in quotes", key)
            return []
        return [name.strip() for item in items for name in re.split("[,;]", item) if name.strip()]
