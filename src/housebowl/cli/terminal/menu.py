"""A question as a numbered menu, and what a typed line picks from it."""

from dataclasses import dataclass
from itertools import zip_longest

from housebowl import Match, Question
from housebowl.cli.terminal import status
from housebowl.core.scenes import Cell, Chart

_MOST_LISTED_SQUARES = 24
_MOST_UNALIGNED = 12
_WIDEST_COLUMN = 35
_MOST_DIGITS = 6
_SHORT_ANSWERS = {"y": "yes", "n": "no"}


@dataclass(frozen=True)
class Item:
    number: int
    option: str
    label: str
    order: str = ""  # for a formation, which is no option of the question
    square: str = ""
    player: str = ""


@dataclass(frozen=True)
class Row:
    """A line of the menu: some words, then numbered choices."""

    heading: str
    choices: list[tuple[int, str]]


def _plain(text: str) -> str:
    return " ".join(text.lower().replace(":", " ").replace(",", " ").replace("-", "").split())


def _drawn(cell: Cell, width: int = 0) -> str:
    if cell.kind == "solid":
        return cell.text.center(max(width, 2), "#")
    words = f"{cell.option} {cell.text}".strip() or ("." if cell.kind in ("open", "guarded") else "")
    left, right = "[]" if cell.kind == "guarded" else "  "
    return left + words.center(width - 2) + right


def _chart_rows(chart: Chart) -> list[Row]:
    """Each cell that can be picked shows the answer to type."""
    widths = [max(map(len, map(_drawn, column))) for column in zip_longest(*chart, fillvalue=Cell())]
    rows = [Row("".join(map(_drawn, cells, widths)), []) for cells in chart]
    options = [cell.option for cells in chart for cell in cells if cell.option]
    hints = [f"Type a cell, such as {options[0]}."] if options else []
    if any(cell.kind == "guarded" for cells in chart for cell in cells):
        hints.append("A cell in [ ] is guarded.")
    return [*rows, Row(" ".join(hints), [])] if hints else rows


def _listed(items: list[Item]) -> Row:
    """A long list is padded, so that it wraps into columns."""
    widest = max(len(item.label) for item in items)
    width = min(widest, _WIDEST_COLUMN) if len(items) > _MOST_UNALIGNED else 0
    return Row("", [(item.number, item.label.ljust(width)) for item in items])


class Menu:
    def __init__(self, match: Match, question: Question, squares: frozenset[str]) -> None:
        self.question = question
        self.squares = squares
        self.view = match.view(question.team)
        self.items: list[Item] = []
        # A typed number is a die there, so a roll has nothing to number.
        if question.kind == "roll":
            return
        for name, order in match.formations().items():
            self.items.append(Item(len(self.items) + 1, name, name, order=order))
        for option in question.options:
            argument = option.rpartition(":")[2]
            square = argument if argument in squares else ""
            player = argument if argument in self.view["players"] else ""
            self.items.append(Item(len(self.items) + 1, option, question.label(option), square=square, player=player))

    def _crowds(self) -> dict[str, list[Item]]:
        """Options that differ only in their square and are too many to list, by the words before the square."""
        alike: dict[str, list[Item]] = {}
        for item in self.items:
            if item.square:
                alike.setdefault(item.label.removesuffix(item.square).strip(), []).append(item)
        return {words: items for words, items in alike.items() if len(items) > _MOST_LISTED_SQUARES}

    def _unlisted(self) -> set[str]:
        charted = {cell.option for cells in self.question.chart or () for cell in cells}
        return charted | {item.option for items in self._crowds().values() for item in items}

    def offered(self) -> dict[str, str]:
        """What to draw on each square that may be chosen."""
        unlisted = self._unlisted()
        # Where a square can be both stepped to and leapt to, it shows the step.
        items = [*reversed(self.items), *(item for item in self.items if item.square == item.option)]
        return {item.square: "+" if item.option in unlisted else str(item.number) for item in items if item.square}

    def _about(self, name: str) -> str:
        player = self.view["players"][name]
        sign = "*" if self.view["ball"]["held_by"] == name else "/" if player["state"] == "prone" else ""
        position = (player["position"] or "").replace("-", " ")
        return f"{name + sign:<9}{player['at'] or '':<5}{position[:9]:<9}"

    def player_rows(self, only: str = "") -> list[Row]:
        """Options such as `blitz:red.3`, a row for each player."""
        rows: dict[str, Row] = {}
        for item in self.items:
            if item.player and item.player != item.option and only in ("", item.player):
                row = rows.setdefault(item.player, Row(self._about(item.player), []))
                row.choices.append((item.number, item.label.removesuffix(item.player).strip()))
        return list(rows.values())

    def rows(self) -> list[Row]:
        formations = [(item.number, item.label) for item in self.items if item.order]
        rows = [Row("Formations:", formations), Row("Or place the players one at a time:", [])] if formations else []
        for item in self.items:
            if item.player == item.option:
                rows.append(Row("", [(item.number, status.player_line(self.view, item.player))]))
        rows += self.player_rows()
        rows += _chart_rows(self.question.chart or ())
        for words, items in self._crowds().items():
            example, lead = items[len(items) // 2].label, f"{words} and " if words else ""
            rows.append(Row(f"Type {lead}one of the {len(items)} squares on offer (+), such as {example}.", []))
        unlisted = self._unlisted()
        rest = [item for item in self.items if not item.order and not item.player and item.option not in unlisted]
        return [*rows, _listed(rest)] if rest else rows

    def _spellings(self, item: Item) -> list[str]:
        """A player on the pitch may be named by his square: `blitz F8`."""
        spellings = [item.option, item.label]
        if item.player and (square := self.view["players"][item.player]["at"]):
            spellings += [spelling.replace(item.player, square) for spelling in spellings]
        return spellings

    def find(self, text: str) -> Item | None:
        if text.isdecimal() and len(text) <= _MOST_DIGITS:
            return self.items[int(text) - 1] if 1 <= int(text) <= len(self.items) else None
        wanted = _plain(_SHORT_ANSWERS.get(text.lower(), text))
        found = next((item for item in self.items if wanted in map(_plain, self._spellings(item))), None)
        if found is None and self.question.chart and text[:1].isdecimal():
            raise self.question.refusal(text)  # It is meant for a cell, since no order starts with a digit.
        return found
