"""Draws the pitch and whoever is on it."""

from collections.abc import Mapping
from typing import Any

from rich.text import Text

from housebowl.cli.terminal.kits import Kit
from housebowl.core.board import column_name

Cell = tuple[str, str]  # its characters and their style

# For a square, the first of these zones that it is in gives its sign and its shade.
_ZONES = {
    "end-zone": (":", "color(58)"),
    "line-of-scrimmage": ("=", "color(23)"),
    "centre": ("=", "color(23)"),
    "wide-zone": (",", "color(28)"),
}
_FIELD = (".", "color(22)")
_STATE_SIGNS = {"prone": "/", "stunned": "x"}
_CARRIER = "*"
_BALL_STYLE = "bold color(16) on color(208)"
_OFFERED_STYLE = "color(16) on color(152)"
_SUBJECT_STYLE = "bold reverse"
_EDGE_STYLE = "dim"
_CELL_WIDTHS = (4, 3, 2)
KEY = "R7 ready, r7 has acted, / prone, x stunned, * has the ball, o loose ball"
RARER_KEY = "? has no tackle zones, ^ is rooted"


def _condition_sign(player: Mapping[str, Any]) -> str:
    if player["state"] != "standing":
        return _STATE_SIGNS.get(player["state"], "")
    return "?" if not player["tackle_zones"] else "^" if player["rooted"] else ""


class Board:
    def __init__(self, pitch: Mapping[str, Any], kits: Mapping[str, Kit], columns: int, coloured: bool) -> None:
        self._pitch = pitch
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
        if view["ball"]["at"]:
            cells[view["ball"]["at"]] = ("(o)".ljust(self._cell) if self._cell > 2 else "()", _BALL_STYLE)
        for name, player in view["players"].items():
            if player["at"]:
                text, style = self._player(name, player, view)
                emphasis = _SUBJECT_STYLE if name == subject else "underline" if player["at"] in offered else ""
                cells[player["at"]] = (text, f"{style} {emphasis}")
        letters = self._letters()
        rows = [self._row(y, cells) for y in range(1, self._pitch["height"] + 1)]
        return [*letters, *rows, *letters]

    def _fitted(self, sign: str) -> str:
        return sign.rjust(2).ljust(self._cell)

    def _player(self, name: str, player: Mapping[str, Any], view: Mapping[str, Any]) -> Cell:
        team, _, number = name.rpartition(".")
        kit = self._kits[team]
        acting = view["action"] is not None and view["action"]["player"] == name
        acted = player["acted"] and not acting
        letter = kit.letter.lower() if acted else kit.letter
        sign = _CARRIER if view["ball"]["held_by"] == name else _condition_sign(player)
        # In a narrow cell the letter gives way if colour tells the team, and otherwise the number does.
        forms = [
            letter + number + sign,
            *([number + sign] if self._coloured else []),
            f"{letter}+{sign}",
            letter + sign,
        ]
        text = next(form for form in forms if len(form) <= self._cell)
        style = kit.colours.spent if acted or player["state"] != "standing" else kit.colours.ready
        return text.ljust(self._cell), style

    def _ground(self, name: str) -> Cell:
        square = self._pitch["squares"][name]
        sign, shade = next((look for zone, look in _ZONES.items() if zone in square["zones"]), _FIELD)
        return self._fitted(sign), f"color(108) on {shade}"

    def _row(self, y: int, cells: Mapping[str, Cell]) -> Text:
        row = Text()
        row.append(str(y).rjust(self._margin), _EDGE_STYLE)
        for x in range(1, self._pitch["width"] + 1):
            name = self._names.get((x, y))
            text, style = (" " * self._cell, "") if name is None else cells.get(name) or self._ground(name)
            row.append(text, style if self._coloured else "")
        row.highlight_words([_CARRIER], _BALL_STYLE + " not reverse")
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
