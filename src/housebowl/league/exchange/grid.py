"""CSV as rows of tidy cells, with its separator and its header found by trial."""

import csv
import io
import re
from dataclasses import dataclass

from housebowl.core.cells import from_text
from housebowl.league.exchange.findings import Findings
from housebowl.league.exchange.headings import Headings
from housebowl.league.exchange.written import tidy

ONE_CELL = "write sums with no commas, or put quotes round them"
_SEPARATORS = ",;\t|"
_COMMENT = re.compile(r"#(?![0-9])|//")
_THOUSANDS = re.compile(r"000(?: ?g[a-z ]*\.?)?", re.IGNORECASE)
_BEFORE_THOUSANDS = re.compile(r"(?<![0-9,.])[0-9]{1,3}(?:,000)?$")
_LONGEST_ROW = 2000
_MOST_LINES = 5000


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]

    @property
    def place(self) -> str:
        return f"line {self.line}"

    @property
    def is_comment(self) -> bool:
        return bool(_COMMENT.match(next(filter(None, self.cells), "")))

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    above: list[Row]
    header: Row
    below: list[Row]


def _cell(text: str) -> str:
    """Lines in a cell are items of a list. `="007"` is another way to keep text as text."""
    plain = tidy(", ".join(filter(str.strip, text.splitlines())))
    kept = re.fullmatch('="(.*)"', plain)
    return kept[1] if kept else from_text(plain)


def _plainly_quoted(text: str, separator: str) -> str:
    """A cell in curly quotes, or with odd spaces before its quote, as the CSV reader needs it."""
    edges = f"{re.escape(separator)}\r\n"
    space = rf"[^\S{edges}]*+"
    straight, curly = '("(?:[^"]|"")*+")', '\u201c([^"\u201c\u201d\r\n]*+)\u201d'
    cell = f"(?<![^{edges}]){space}(?:{straight}|{curly}{space}(?![^{edges}]))"
    return re.sub(cell, lambda found: found[1] or f'"{found[2]}"', text)


def _rows(text: str, separator: str) -> list[Row]:
    text = _plainly_quoted(text, separator)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    for cells in reader:
        rows.append(Row(line, [_cell(cell) for cell in cells]))
        line = reader.line_num + 1
    return [row for row in rows if any(row.cells) and not row.cells[0].lower().startswith("sep=")]


def _fit(row: Row, headings: Headings) -> int:
    """How much it looks like a header."""
    columns = {headings.column(cell) for cell in row.cells} - {""}
    return len(columns) if "position" in columns else 0


def _check_quotes(text: str, findings: Findings) -> None:
    """One that is left open would swallow the rows after it."""
    opening = re.compile(f'(?:^|[{_SEPARATORS}]) *"(?:[^"]|"")*+("?)', re.MULTILINE)
    for found in opening.finditer(text):
        closed_well = found[1] and re.match(f" *(?:[{_SEPARATORS}\r\n]|$)", text[found.end() : found.end() + 20])
        if not closed_well and (not found[1] or "\n" in found[0]):
            line = text.count("\n", 0, found.start()) + 1
            raise findings.refusal(f"line {line}", "a quotation mark is never closed", "close it, or take it out")


def _with_whole_sums(row: Row, findings: Findings) -> Row:
    """With no quotes round it, `50,000` has been split at its comma."""
    cells: list[str] = []
    for cell in row.cells:
        if not (cells and _THOUSANDS.fullmatch(cell) and _BEFORE_THOUSANDS.search(cells[-1])):
            cells.append(cell)
            continue
        group = cells.pop()
        if len(group) == 3 and cells and re.search(r"(?<![0-9,.])[1-9]$", cells[-1]):
            if group.startswith("0"):
                group = f"{cells.pop()},{group}"
            else:
                cause = f"{cells[-1]},{group},{cell} may be one sum, or two cells"
                raise findings.refusal(row.place, cause, ONE_CELL)
        cells.append(f"{group},{cell}")
    return Row(row.line, cells)


def read_grid(text: str, headings: Headings, findings: Findings) -> Grid:
    if len(text.splitlines()) > _MOST_LINES:
        raise findings.refusal("the file", f"it has over {_MOST_LINES:,} lines", "give one team in a file")
    _check_quotes(text, findings)
    try:
        readings = [_rows(text, separator) for separator in _SEPARATORS]
    except csv.Error as error:
        raise findings.refusal("the file", f"it is not CSV ({error})", "save it again as CSV") from None
    places = ((rows, index) for rows in readings for index in range(len(rows)))
    rows, index = max(places, key=lambda place: _fit(place[0][place[1]], headings), default=([], 0))
    if not rows or not _fit(rows[index], headings):
        cause = "it is not FUMBBL XML, botbowl JSON or a team file, and as a spreadsheet it has no Position column"
        raise findings.refusal("the file", cause, "put a row such as Number,Name,Position,Skills above the players")
    for row in rows:
        if sum(map(len, row.cells)) > _LONGEST_ROW:
            raise findings.refusal(row.place, f"it has over {_LONGEST_ROW:,} characters", "give each player a row")
    if rows is readings[_SEPARATORS.index(",")]:
        rows = [_with_whole_sums(row, findings) for row in rows]
    return Grid(rows[:index], rows[index], rows[index + 1 :])
