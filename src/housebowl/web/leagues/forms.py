"""What was typed into a form. It is shown again if the form is refused."""

import re
from collections.abc import Iterable
from typing import Annotated

from fastapi import Depends, Request

from housebowl.core.decoding import decode
from housebowl.core.sheets import THOUSAND
from housebowl.league import LeagueError

_MOST_FIELDS = 4_000  # a result has about ten for each player
_WHOLE = re.compile(r"[+-]?[0-9]{1,9}")
_FILE = "-file"


class Typed:
    """A file chosen in the field `x-file` becomes the text of `x`, since a page cannot hand a file back."""

    def __init__(self, pairs: Iterable[tuple[str, str]] = (), files: Iterable[tuple[str, str, bytes]] = ()) -> None:
        self._values: dict[str, list[str]] = {}
        for name, value in pairs:
            self._values.setdefault(name, []).append(value)
        self._files = {field.removesuffix(_FILE): (name, data) for field, name, data in files}

    def raw(self, name: str) -> str:
        return self._values.get(name, [""])[-1]

    def text(self, name: str) -> str:
        return self.raw(name).strip()

    def each(self, name: str) -> list[str]:
        return [value for value in self._values.get(name, ()) if value]

    def ticked(self, name: str) -> bool:
        return bool(self.each(name))

    def upload(self, name: str) -> str:
        if name in self._files:
            file_name, data = self._files.pop(name)
            self._values[name] = [decode(data, file_name)]
        return self.raw(name)

    def number(self, name: str, what: str) -> int | None:
        """None if the box is empty."""
        return whole(text, what) if (text := self.text(name)) else None

    def needed(self, name: str, what: str) -> int:
        return whole(self.text(name), what)

    def numbers(self, name: str, what: str) -> list[int]:
        return [whole(text, what) for text in self.each(name)]

    def gold(self, name: str, what: str) -> int | None:
        """It is typed in thousands."""
        thousands = self.number(name, what)
        return None if thousands is None else thousands * THOUSAND


def whole(text: str, what: str) -> int:
    if not text:
        raise LeagueError(f"{what} is missing; give one")
    if not _WHOLE.fullmatch(text):
        raise LeagueError(f'{what} cannot be "{text[:20]}"; give a whole number')
    return int(text)


async def _read(request: Request) -> Typed:
    pairs, files = [], []
    async with request.form(max_files=4, max_fields=_MOST_FIELDS) as form:
        for name, value in form.multi_items():
            if isinstance(value, str):
                pairs.append((name, value))
            elif value.filename:
                files.append((name, value.filename, await value.read()))
    return Typed(pairs, files)


Posted = Annotated[Typed, Depends(_read)]
