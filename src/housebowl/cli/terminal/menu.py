"""A question as a numbered menu, and what a typed line picks from it."""

from dataclasses import dataclass

from housebowl import Match, Question
from housebowl.cli.terminal import status

_MOST_LISTED_SQUARES = 24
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
    return " ".join(text.lower().replace(":", " ").replace("-", "").split())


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

    def _bare_squares(self) -> list[Item]:
        return [item for item in self.items if item.square == item.option]

    def offered(self) -> dict[str, str]:
        """What to draw on each square that may be chosen."""
        listed = len(self._bare_squares()) <= _MOST_LISTED_SQUARES
        # Where a square can be both stepped to and leapt to, it shows the step.
        items = [*reversed(self.items), *self._bare_squares()]
        return {item.square: str(item.number) if listed else "+" for item in items if item.square}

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
        rest = [item for item in self.items if not item.order and not item.player]
        squares = self._bare_squares()
        if len(squares) > _MOST_LISTED_SQUARES:
            example = squares[len(squares) // 2].square
            rows.append(Row(f"Type one of the {len(squares)} squares on offer (+), such as {example}.", []))
            rest = [item for item in rest if item.square != item.option]
        return [*rows, Row("", [(item.number, item.label) for item in rest])] if rest else rows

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
        return next((item for item in self.items if wanted in map(_plain, self._spellings(item))), None)
