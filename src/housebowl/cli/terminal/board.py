"""Draws the pitch and whoever is on it."""

from collections.abc import Mapping
from typing import Any

from rich.text import Text

from housebowl.cli.output import printable
from housebowl.cli.terminal.kits import Kit
from housebowl.cli.terminal.status import feature_sign
from housebowl.cli.terminal.terrain import WALL, Terrain
from housebowl.core.board import column_name

Cell = tuple[str, str]  # its characters and their style

_STATE_SIGNS = {"prone": "/", "stunned": "x"}
_CARRIER = "*"
_MARKED = "!"
_FEATURE_GROUND = "on color(16)"
_UNOWNED_STYLE = "bold color(231)"
_BALL_STYLE = "bold color(16) on color(208)"
_OFFERED_STYLE = "color(16) on color(152)"
_SUBJECT_STYLE = "bold reverse"
_EDGE_STYLE = "dim"
_CELL_WIDTHS = (4, 3, 2)
KEY = "R7 ready, r7 has acted, / prone, x stunned, * has the ball, o loose ball"
RARER_KEY = "? has no tackle zones, ^ is rooted, ! has a mark that is listed under the board"


def _condition_sign(player: Mapping[str, Any]) -> str:
    if player["state"] != "standing":
        return _STATE_SIGNS.get(player["state"], "")
    return "?" if not player["tackle_zones"] else "^" if player["rooted"] else ""


def feature_style(feature: Mapping[str, Any], kits: Mapping[str, Kit]) -> str:
    kit = kits.get(feature["owner"])
    return f"{kit.colours.text if kit else _UNOWNED_STYLE} {_FEATURE_GROUND}"


class Board:
    def __init__(
        self, pitch: Mapping[str, Any], terrain: Terrain, kits: Mapping[str, Kit], columns: int, coloured: bool
    ) -> None:
        self._pitch = pitch
        self._terrain = terrain
        self._kits = kits
        self._coloured = coloured
        self._names = {(square["x"], square["y"]): name for name, square in pitch["squares"].items()}
        self._margin = len(str(pitch["height"]))
        room = columns - self._margin
        self._cell = next((width for width in _CELL_WIDTHS if width * pitch["width"] <= room), _CELL_WIDTHS[-1])
        self._right_edge = self._cell * pitch["width"] + self._margin + 1 <= room

    def draw(self, view: Mapping[str, Any], offered: Mapping[str, str], subject: str | None) -> list[Text]:
        """`offered` gives the sign for each square that may be chosen. `subject` is the player asked about."""
        cells = {name: (self._fitted(sign), _OFFERED_STYLE) for name, sign in offered.items()}
        for feature in view["features"]:
            cells[feature["at"]] = self._feature(feature, feature["at"] in offered)
        if view["ball"]["at"]:
            cells[view["ball"]["at"]] = ("(o)".ljust(self._cell) if self._cell > 2 else "()", _BALL_STYLE)
        for name, player in view["players"].items():
            if player["at"]:
                text, style = self._player(name, player, view)
                emphasis = _SUBJECT_STYLE if name == subject else "underline" if player["at"] in offered else ""
                cells[player["at"]] = (text, f"{style} {emphasis}")
        letters = self._letters()
        rows = [self._row(y, cells, view["ball"]["at"]) for y in range(1, self._pitch["height"] + 1)]
        return [*letters, *rows, *letters]

    def _fitted(self, sign: str) -> str:
        return sign.rjust(2).ljust(self._cell)

    def _feature(self, feature: Mapping[str, Any], on_offer: bool) -> Cell:
        """It hides the number of an offer, which the menu has too."""
        sign = printable(feature_sign(feature))[-self._cell :]
        return self._fitted(sign), feature_style(feature, self._kits) + (" reverse" if on_offer else "")

    def _player(self, name: str, player: Mapping[str, Any], view: Mapping[str, Any]) -> Cell:
        team, _, number = name.rpartition(".")
        kit = self._kits[team]
        acting = view["action"] is not None and view["action"]["player"] == name
        acted = player["acted"] and not acting
        letter = kit.letter.lower() if acted else kit.letter
        sign = _CARRIER if view["ball"]["held_by"] == name else _condition_sign(player)
        # In a narrow cell the letter gives way if colour tells the team, and otherwise the number does.
        names = [letter + number, *([number] if self._coloured else [])]
        signs = [sign + _MARKED, sign or _MARKED] if player["marks"] else [sign]
        forms = [*(each + ending for ending in signs for each in names), f"{letter}+{signs[-1]}", letter + signs[-1]]
        text = next(form for form in forms if len(form) <= self._cell)
        style = kit.colours.spent if acted or player["state"] != "standing" else kit.colours.ready
        return text.ljust(self._cell), style

    def _ground(self, name: str | None) -> Cell:
        if name is None:
            return (WALL.sign * self._cell, WALL.style) if self._terrain.walled else (" " * self._cell, "")
        look = self._terrain.look(name)
        return self._fitted(look.sign), look.style

    def _row(self, y: int, cells: Mapping[str, Cell], ball: str | None) -> Text:
        row = Text()
        row.append(str(y).rjust(self._margin), _EDGE_STYLE)
        for x in range(1, self._pitch["width"] + 1):
            name = self._names.get((x, y))
            text, style = cells.get(name or "") or self._ground(name)
            cell = Text(text, style if self._coloured else "")
            if name == ball:
                cell.highlight_words([_CARRIER], _BALL_STYLE + " not reverse")
            row.append_text(cell)
        if self._right_edge:
            row.append(f" {y}", _EDGE_STYLE)
        return row

    def _letters(self) -> list[Text]:
        names = [column_name(x) for x in range(1, self._pitch["width"] + 1)]
        lines = [names]
        if len(names[-1]) >= self._cell:
            # Side by side, AA and AB would run together.
            lines = [[name[:-1] for name in names], [name[-1] for name in names]]
        return [Text(" " * self._margin + "".join(map(self._fitted, line)).rstrip(), _EDGE_STYLE) for line in lines]
