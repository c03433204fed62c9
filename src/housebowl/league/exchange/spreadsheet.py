"""A roster as a spreadsheet saves it: a row a player, and the rest wherever its maker put it."""

import re
from collections import defaultdict

from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import Stats
from housebowl.league.exchange.findings import Findings, is_nothing, read_count, read_gold
from housebowl.league.exchange.grid import Row, read_grid
from housebowl.league.exchange.headings import Headings
from housebowl.league.exchange.margins import Margins
from housebowl.league.exchange.naming import roster_called
from housebowl.league.exchange.written import DEEDS, Said, WrittenPlayer, WrittenTeam

_LISTS = ("skills", "injuries")
_LONGEST_TITLE = 60


def _items(cells: list[str]) -> list[str]:
    """A cell that has only N says no. In a list, as in `M, N`, it is a niggling injury."""
    listed = (cell for cell in cells if not is_nothing(cell.strip(" .")))
    items = (item.strip(" .") for cell in listed for item in re.split(r"[,;|/\u2022](?![^()]*\))", cell))
    return [item for item in items if item.casefold() == "n" or not is_nothing(item)]


class _Table:
    """The columns of the header, and the rows under it."""

    def __init__(self, rules: Ruleset, header: Row, margins: Margins) -> None:
        self.header, self.margins, self.findings = header, margins, margins.findings
        self.deeds = dict.fromkeys([*DEEDS, *rules.values.star_player_points])
        self.columns: defaultdict[str, list[int]] = defaultdict(list)
        self.facts: dict[int, str] = {}
        self.unknown: list[int] = []
        self.unread: dict[str, None] = {}
        last = max(index for index, cell in enumerate(header.cells) if margins.headings.column(cell))
        beside = header.cells[last + 1 :]
        self.width = last + 1 + (beside.index("") if "" in beside else len(beside))
        for index, cell in enumerate(header.cells[: self.width]):
            column = margins.headings.column(cell)
            if column and (column in _LISTS or not self.columns[column]):
                self.columns[column].append(index)
            elif not column and (fact := margins.headings.fact(cell)):
                self.facts[index] = fact
            elif column in ("position", "number", "spp"):
                cause = f'both "{header.cell(self.columns[column][0])}" and "{cell}" could give the {column}'
                self.findings.fault(header.place, cause, "rename one of the columns")
            else:
                self.unknown.append(index)

    def cells(self, row: Row, column: str) -> list[str]:
        return [row.cell(index) for index in self.columns[column]]

    def cell(self, row: Row, column: str) -> str:
        return next(iter(self.cells(row, column)), "")

    def is_vacant(self, row: Row) -> bool:
        """A printed number with nobody beside it, or the header once more."""
        own = row.cells[: self.width]
        blank = not any(read_gold(cell) != 0 for cell in own if cell != self.cell(row, "number"))
        return (blank and read_count(self.cell(row, "number")) is not None) or own == self.header.cells[: self.width]

    def is_player(self, row: Row) -> bool:
        position, numbered = self.cell(row, "position"), read_count(self.cell(row, "number"))
        if self.margins.is_label(position):
            return False
        if numbered and any(map(str.isalpha, position)):
            return True
        labelled = any(map(self.margins.is_label, [next(filter(None, row.cells)), self.cell(row, "name")]))
        return not labelled and bool(any(map(str.isalpha, position)) or (numbered and self.cell(row, "name")))

    def player(self, row: Row) -> WrittenPlayer:
        for index, fact in self.facts.items():
            if row.cell(index):
                self.margins.state(fact, row.place, row.cell(index))
        for index in self.unknown:
            if not is_nothing(row.cell(index)):
                self.unread[self.header.cell(index) or f"column {index + 1}"] = None
        if "n" in map(str.casefold, self.cells(row, "injuries")):
            self.findings.note(self.header.place, "an N by itself is read as no injury; write Niggling if it is one")
        plain = ("position", "number", "name", "count", "nation", "niggling", "absent", "spp", "value")
        return WrittenPlayer(
            row.place,
            **{column: self.cell(row, column) for column in plain},
            skills=_items(self.cells(row, "skills")),
            injuries=_items(self.cells(row, "injuries")),
            stats={stat: cell for stat in Stats._fields if (cell := self.cell(row, stat))},
            deeds={deed: self.cell(row, deed) for deed in self.deeds},
        )

    def beside(self, row: Row) -> Row:
        return Row(row.line, row.cells[self.width :])

    def overflow(self, row: Row, player: WrittenPlayer) -> bool:
        """Whether the row runs on past the header, as it does when a list of skills has no quotes round it."""
        if len(row.cells) <= len(self.header.cells) or self.margins.is_label(row.cell(self.width)):
            return False
        if self.width - 1 in self.columns["skills"]:
            player.skills += _items(row.cells[self.width :])
        elif row.cell(self.width):
            cause = f"it has {len(row.cells)} cells, and the header has {len(self.header.cells)}"
            self.findings.fault(row.place, cause, "put quotes round any cell that has a separator in it")
        else:
            return False
        return True


def _take_titles(rules: Ruleset, team: WrittenTeam, rows: list[Row]) -> None:
    """Above the header, a roster's name is the roster, and the first other words are the team's name."""
    for row in rows:
        for cell in list(row.cells):
            fact = "roster" if roster_called(rules, cell) else "name"
            if fact not in team.facts and len(cell) <= _LONGEST_TITLE and any(map(str.isalpha, cell)):
                team.facts[fact] = Said(row.place, cell, labelled=False)
                row.cells.remove(cell)


def read_spreadsheet(rules: Ruleset, text: str, findings: Findings) -> WrittenTeam:
    team, headings = WrittenTeam(), Headings(rules)
    grid, margins = read_grid(text, headings, findings), Margins(team, headings, findings)
    table = _Table(rules, grid.header, margins)
    titles, others = margins.read(grid.above), [table.beside(grid.header)]
    for row in grid.below:
        if table.is_vacant(row):
            others.append(table.beside(row))
        elif table.is_player(row):
            team.players.append(table.player(row))
            if not table.overflow(row, team.players[-1]):
                others.append(table.beside(row))
        else:
            others.append(row)
    # A row of bare figures is a total.
    unread = [row for row in margins.read(others) if any(read_gold(cell) is None for cell in row.cells)]
    comments = {row.line for row in grid.above if row.is_comment}
    _take_titles(rules, team, [row for row in titles if row.line not in comments])
    for row in [*titles, *unread]:
        if row.cells:
            findings.note(row.place, f'"{", ".join(row.cells)}" is not read')
    if table.unread:
        findings.note(grid.header.place, f"these columns are not read: {', '.join(table.unread)}")
    return team
