"""Turns the rows that files give into dice tables."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from housebowl.core.dice import TABLE_DICE, Dice
from housebowl.core.errors import suggestion
from housebowl.core.names import slug
from housebowl.core.tables import Table
from housebowl.variants.faults import FileError
from housebowl.variants.schema import TableChanges
from housebowl.variants.sources import Layer
from housebowl.variants.validation import quoted

_SPAN = re.compile(r"([0-9]{1,3})(?:\s*[-\u2010-\u2015]\s*([0-9]{1,3})|(\+))?")
_RECOVERY = re.compile(r"([1-6])\+?")


@dataclass(frozen=True)
class Row:
    result: str
    layer: Layer
    key: tuple[str, ...]


def _totals(dice: Dice) -> list[int]:
    return sorted({dice.total(faces) for faces in dice.throws()})


def _span(totals: list[int]) -> str:
    return str(totals[0]) if len(totals) == 1 else f"{totals[0]}-{totals[-1]}"


def written_rows(table: Table) -> dict[str, str]:
    """A table's rows as a file would give them."""
    return {_span(list(run)): result for result, run in groupby(sorted(table.rows), table.rows.__getitem__)}


class TableMaker:
    def __init__(self, ko_boxes: dict[str, Any], built_in: Collection[str], faults: list[FileError]) -> None:
        self.ko_boxes = dict(ko_boxes)  # a row may add to them
        self.rows: list[Row] = []
        self._built_in = built_in
        self._faults = faults

    def _result(self, table: str, written: object) -> str | None:
        if isinstance(written, str):
            # The rows of a user's own table are for his own code, which may spell them as it likes.
            return (slug(written) or written) if table in self._built_in else written
        found = isinstance(written, dict) and len(written) == 1 and _RECOVERY.fullmatch(str(written.get("ko")))
        if not found:
            return None
        needs = int(found[1])
        box = next((name for name, roll in self.ko_boxes.items() if roll == needs), f"ko-{needs}-plus")
        self.ko_boxes[box] = needs
        return box

    def _read(self, name: str, dice: Dice, layer: Layer, table: TableChanges) -> dict[int, list[Row]]:
        """The rows that cover each roll."""
        totals = _totals(dice)
        covers: dict[int, list[Row]] = {total: [] for total in totals}
        for rolls, written in table.rows.items():
            key = ("tables", name, "rows", rolls)
            found = _SPAN.fullmatch(rolls)
            if found is None:
                self._faults.append(layer.fault(key, f"{rolls} is not a roll or a range", "write it as 7 or 2-7"))
                continue
            low, high = int(found[1]), totals[-1] if found[3] else int(found[2] or found[1])
            if low > high or low not in totals or high not in totals:
                mend = f"give rolls from {totals[0]} to {totals[-1]}, the lower first"
                self._faults.append(layer.fault(key, f"{dice.name} cannot give {rolls}", mend))
            result = self._result(name, written)
            if result is None:
                mend = 'name a result in quotes or, for a knock-out with its own recovery roll, write { ko = "3+" }'
                self._faults.append(layer.fault(key, f"it cannot be {quoted(written)}", mend))
            for total in totals:
                if low <= total <= high:
                    covers[total].append(Row(result or "", layer, key))
        return covers

    def _check_cover(self, name: str, dice: Dice, layer: Layer, covers: dict[int, list[Row]], whole: bool) -> None:
        for spans, run in groupby(covers, lambda total: [row.key[-1] for row in covers[total]]):
            rolls = _span(list(run))
            if len(spans) > 1:
                cause = f"{len(spans)} rows cover a roll of {rolls} ({' and '.join(spans)})"
                self._faults.append(layer.fault(("tables", name), cause, "narrow one of them"))
            elif whole and not spans:
                cause = f"no row covers a roll of {rolls}, and {dice.name} gives {min(covers)} to {max(covers)}"
                self._faults.append(layer.fault(("tables", name), cause, f"widen a row, or add one for {rolls}"))

    def make(self, name: str, changes: list[tuple[Layer, TableChanges]]) -> Table | None:
        """A faulty table is made of its sound rows, if it has any, so that checking can go on."""
        layer, first = changes[0]
        dice = TABLE_DICE.get(first.roll.lower().removeprefix("1"))
        if dice is None:
            cause = f"a table cannot be rolled on {first.roll}"
            self._faults.append(layer.fault(("tables", name, "roll"), cause, suggestion("", TABLE_DICE)))
            return None
        rows: dict[int, Row] = {}
        for layer, table in changes:
            covers = self._read(name, dice, layer, table)
            self._check_cover(name, dice, layer, covers, whole=table is first)
            rows |= {total: found[0] for total, found in covers.items() if found and found[0].result}
        self.rows += {row.key: row for row in rows.values()}.values()
        return Table(dice, {total: rows[total].result for total in sorted(rows)}) if rows else None


def table_words(table: dict[str, Any]) -> str:
    return f"{table['roll'].upper()}: " + ", ".join(f"{rolls} {result}" for rolls, result in table["rows"].items())
