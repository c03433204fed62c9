"""What a spreadsheet says of the team, in the cells round its players."""

import itertools
import re
from collections.abc import Callable

from housebowl.core.sheets import THOUSAND
from housebowl.league.exchange.findings import Findings, read_count, read_gold
from housebowl.league.exchange.grid import ONE_CELL, Row
from housebowl.league.exchange.headings import Headings, is_total
from housebowl.league.exchange.written import Said, WrittenTeam

_WORDS = ("name", "coach", "roster")
_SUMS = ("treasury", "value")
_SIGNS = ("x", "\u00d7", "@", "=")
_LABEL_FIRST = re.compile(r"([^:=]+?) ?[:=] ?(.+)|([^0-9]+?) (x? ?[0-9].*)")
_COUNT_FIRST = re.compile(r"([0-9]{1,2}) ?x? (.+)")
_SPLIT_SUM = re.compile(r"[0-9]{1,3},[0-9]{3}[kK]?")
_LEAST_PRICE = 20


def _reader(fact: str) -> Callable[[str], object]:
    return str.casefold if fact in _WORDS else read_gold if fact in _SUMS else read_count


class Margins:
    def __init__(self, team: WrittenTeam, headings: Headings, findings: Findings) -> None:
        self.team = team
        self.headings = headings
        self.findings = findings

    def state(self, fact: str, place: str, text: str) -> None:
        read = _reader(fact)
        first = self.team.facts.setdefault(fact, Said(place, text))
        if read(first.text) != read(text):
            cause = f'the team\'s {fact} is "{text}" here, but "{first.text}" on {first.place}'
            self.findings.fault(place, cause, "give it once, and keep to one team in a file")

    def _in_one_cell(self, cell: str) -> tuple[str, str]:
        """`Re-rolls: 3` or `3 re-rolls`."""
        if found := _LABEL_FIRST.fullmatch(cell):
            fact = self.headings.fact(found[1] or found[3])
            if fact and (found[1] or fact not in _WORDS):
                return fact, found[2] or found[4]
        if (found := _COUNT_FIRST.fullmatch(cell)) and (fact := self.headings.fact(found[2])) not in _WORDS:
            return fact, found[1]
        return "", ""

    def is_label(self, cell: str) -> bool:
        return bool(self.headings.fact(cell) or self._in_one_cell(cell)[0] or is_total(cell))

    def _until_label(self, cells: list[str]) -> list[str]:
        return list(itertools.takewhile(lambda cell: not self.is_label(cell), cells))

    def _count_among(self, place: str, label: str, cells: list[str]) -> str:
        """A count may stand beside a price and a total, as in `3, x, 60,000, 180,000`."""
        cells = [cell for cell in cells if cell.casefold() not in _SIGNS] or cells
        counts = {count: cell for cell in cells if (count := read_count(cell)) is not None and count < _LEAST_PRICE}
        sums = [gold for cell in cells if (gold := read_gold(cell)) is not None]
        if len(counts) > 1 and len(sums) == 3 and sums[0] * sums[1] == sums[2] * THOUSAND:
            return counts[min(counts)]
        if len(counts) > 1 or (sums and not counts):
            cause = f"it is not clear how many {label} there are from {', '.join(cells)}"
            self.findings.fault(place, cause, "put the count, alone, in the next cell")
            return "0"
        return next(iter(counts.values()), cells[0])

    def _across(self, row: Row) -> list[str]:
        """Reads each label with the cells after it, and gives back what is left."""
        cells = [cell for cell in row.cells if cell]
        left: list[str] = []
        while cells:
            cell = cells.pop(0)
            fact = self.headings.fact(cell)
            after = self._until_label(cells) if fact or is_total(cell) else []
            if fact in _WORDS and (after or len(cells) == 1):
                self.state(fact, row.place, cells.pop(0))
            elif fact in _SUMS and len(after) > 1 and _SPLIT_SUM.fullmatch(split := ",".join(after[:2])):
                self.findings.fault(row.place, f"{split} may be one sum, or two cells", ONE_CELL)
                del cells[:2]
            elif fact and after:
                self.state(fact, row.place, after[0] if fact in _SUMS else self._count_among(row.place, cell, after))
                del cells[: 1 if fact in _SUMS else len(after)]
            elif fact and fact not in _WORDS and left and _reader(fact)(left[-1]) is not None:
                self.state(fact, row.place, left.pop())
            elif (stated := self._in_one_cell(cell))[0]:
                self.state(stated[0], row.place, stated[1])
            elif is_total(cell):
                del cells[: len(after)]
            elif fact not in _WORDS + _SUMS:
                left.append(cell)
        return left

    def _heads_the_next(self, row: Row, under: Row) -> bool:
        labels = [cell for cell in row.cells if cell]
        return len(labels) > 1 and all(map(self.headings.fact, labels)) and not any(map(self.is_label, under.cells))

    def read(self, rows: list[Row]) -> list[Row]:
        """Gives back the cells that said nothing that we know."""
        rows, unread = list(rows), []
        while rows:
            row = rows.pop(0)
            if rows and rows[0].line == row.line + 1 and self._heads_the_next(row, rows[0]):
                under = rows.pop(0)
                for label, cell in zip(row.cells, under.cells, strict=False):
                    if label and cell:
                        self.state(self.headings.fact(label), under.place, cell)
            elif left := self._across(row):
                unread.append(Row(row.line, left))
        return unread
