"""The syntax of a tag line, and its fields as typed values."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.names import slug
from housebowl.notation.faults import NotationError, illegal, malformed
from housebowl.notation.lines import NAME, STRING, Line
from housebowl.teams.entries import read_gold

_ATOM = r"[A-Za-z0-9_.,/+?-]+"
_KEY = re.compile(r"\s*\[([A-Za-z]+)")
_FIELD = re.compile(rf"\s+(?:((?i:{NAME}))=)?({STRING}|{_ATOM})")
_CLOSE = re.compile(r"\s*\]\s*")
_MOST_DIGITS = 4


@dataclass(frozen=True)
class Field:
    name: str
    value: str
    line: int
    column: int

    def refuse(self, message: str, rule: str = "N20") -> NotationError:
        return illegal(self.line, self.column, rule, message)

    def number(self) -> int:
        if not re.fullmatch(f"[0-9]{{1,{_MOST_DIGITS}}}", self.value):
            raise self.refuse(f"{self.name or 'this'} must be a whole number below 10000, not {self.value}")
        return int(self.value)

    def gold(self) -> int:
        gold = read_gold(self.value)
        if gold is None:
            raise self.refuse(f"{self.name} must be a whole number of thousands of gold, such as 80, not {self.value}")
        return gold

    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(slug(name) for name in re.split("[,;]", self.value) if name.strip()))

    def known(self, name: str, choices: list[str], what: str, rule: str = "N20") -> str:
        if name not in choices:
            raise self.refuse(f"{name} is not {what}; {suggestion(name, choices)}", rule)
        return name

    def put_in(self, fields: dict[str, "Field"], meaning: str) -> None:
        """Refuses a second field that means the same, since one of them would be ignored."""
        first = fields.setdefault(meaning, self)
        if first is not self:
            spelling = "" if first.name == self.name else f", once as {first.name}"
            raise self.refuse(f"{self.name} is given twice{spelling}; keep one")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Reports a loader's complaint at this field."""
        try:
            yield
        except RulesError as error:
            raise self.refuse(str(error), "N18") from None


@dataclass(frozen=True)
class Tag:
    key: str
    fields: tuple[Field, ...]
    line: Line

    def refuse(self, message: str, rule: str = "N20") -> NotationError:
        return illegal(self.line.number, self.line.column, rule, message)

    def bare(self, count: int, example: str) -> list[Field]:
        """The fields that have no name, of which there must be exactly `count`."""
        fields = [field for field in self.fields if not field.name]
        if len(fields) != count:
            raise self.refuse(f"a {self.key} tag is written like {example}")
        return fields

    def only(self, count: int, example: str) -> list[Field]:
        """As `bare`, for a tag that has no named fields."""
        if any(field.name for field in self.fields):
            raise self.refuse(f"a {self.key} tag is written like {example}")
        return self.bare(count, example)

    def named(self) -> dict[str, Field]:
        fields: dict[str, Field] = {}
        for field in self.fields:
            if field.name:
                field.put_in(fields, field.name)
        return fields


def pooled(tags: list[Tag], example: str) -> list[Field]:
    """The fields of a tag that may be split over several lines. All have names."""
    fields: dict[str, Field] = {}
    for tag in tags:
        tag.bare(0, example)
        for field in tag.fields:
            field.put_in(fields, slug(field.name))
    return list(fields.values())


def parse_tag(line: Line) -> Tag:
    reason = 'a tag is written like [Team red name="Sea Wolves" rerolls=2], with quotes round a value that has spaces'
    key = _KEY.match(line.text)
    if key is None:
        raise malformed(line.number, line.column + 1, "N18", reason)
    fields = []
    end = key.end()
    while found := _FIELD.match(line.text, end):
        value = re.sub(r"\\(.)", r"\1", found[2][1:-1]) if found[2].startswith('"') else found[2]
        name = (found[1] or "").lower()
        fields.append(Field(name, value, line.number, found.start(1 if name else 2) + 1))
        end = found.end()
    if not _CLOSE.fullmatch(line.text, end):
        raise malformed(line.number, end + 1, "N18", reason)
    return Tag(key[1], tuple(fields), line)


def format_tag(key: str, /, *bare: object, **named: object) -> str:
    """A tag's text. A named field that is None is left out."""
    fields = [_quoted(value) for value in bare]
    fields += [f"{name}={_quoted(value)}" for name, value in named.items() if value is not None]
    return f"[{' '.join([key, *fields])}]"


def _quoted(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    if re.fullmatch(_ATOM, text):
        return text
    return '"' + re.sub(r"[\r\n]", " ", text).replace("\\", "\\\\").replace('"', '\\"') + '"'
