"""Puts things on the terminal. All text passes through here as plain text, and never as Rich markup."""

import re
import textwrap
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

from rich.console import Console
from rich.text import Text

from housebowl import Match
from housebowl.cli.output import printable
from housebowl.cli.terminal import status
from housebowl.cli.terminal.board import Board, feature_style
from housebowl.cli.terminal.kits import kits
from housebowl.cli.terminal.menu import Row
from housebowl.cli.terminal.terrain import Terrain

_NUMBER_STYLE = "bold cyan"
_HANGING = "    "
_WIPE = "\x1b[H\x1b[2J\x1b[3J"  # the screen, and what has scrolled off it


class Screen:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
        self.coloured = self._console.color_system is not None and not self._console.no_color
        self.pitch = match.pitch()
        view = match.view()
        self._terrain = Terrain(self.pitch, {feature["at"] for feature in view["features"]})
        self._kits = kits(view["teams"])
        self._mention = re.compile(rf"(?<![\w./-])({'|'.join(map(re.escape, self._kits))})(\.\d+)?(?![\w-])")

    def _text(self, words: str, style: str = "") -> Text:
        text = Text(printable(words), style)
        for found in self._mention.finditer(text.plain):
            text.stylize(self._kits[found[1]].colours.text, *found.span())
        return text

    def _wrapped(self, words: str, style: str = "") -> list[Text]:
        lines = textwrap.wrap(
            printable(words), max(self._console.width, 20), subsequent_indent=_HANGING, break_on_hyphens=False
        )
        return [self._text(line, style) for line in lines or [""]]

    def show(self, lines: Iterable[Text]) -> None:
        for line in lines:
            if self._console.is_terminal:
                self._console.print(line)
            else:
                print(line.plain.rstrip())

    def say(self, words: str = "", style: str = "") -> None:
        self.show(self._wrapped(words, style))

    def quote(self, text: str) -> None:
        """Shows lines as they are, so that they can be copied."""
        self.show(Text(printable(line)) for line in text.splitlines())

    def show_key(self) -> None:
        """The signs of this board's zones. No entry is split between lines."""
        lines = [""]
        for entry in self._terrain.key():
            if lines[-1] and len(lines[-1] + entry) > self._console.width:
                lines.append("")
            lines[-1] += f"{printable(entry)}   "
        self.show(Text(line.rstrip(), "dim") for line in lines)

    def wipe(self) -> None:
        if self._console.is_terminal:
            print(_WIPE, end="", flush=True)

    def position(
        self, view: Mapping[str, Any], offered: Mapping[str, str] | None = None, subject: str | None = None
    ) -> list[Text]:
        board = Board(self.pitch, self._terrain, self._kits, self._console.width, self.coloured)
        lines = board.draw(view, offered or {}, subject) + self._wrapped(status.headline(view), "bold")
        for key, kit in self._kits.items():
            first, *rest = self._wrapped(f"{kit.letter} {status.team_line(view, key)}")
            first.stylize(kit.colours.ready, 0, 1)
            lines += [first, *rest]
        return lines + [line for note in view["notes"] for line in self._wrapped(note, "italic")]

    def legend(self, view: Mapping[str, Any]) -> list[list[Text]]:
        """The lines of each entry."""
        entries = []
        for feature, words in status.legend(view):
            entries.append(self._wrapped(words))
            entries[-1][0].stylize(feature_style(feature, self._kits), 0, len(status.feature_sign(feature)))
        return entries

    def show_position(self, view: Mapping[str, Any] | None = None) -> None:
        """With its whole legend. By default it is what a spectator sees."""
        view = view or self._match.view()
        self.show([*self.position(view), *chain.from_iterable(self.legend(view))])

    def show_rows(self, rows: Iterable[Row]) -> None:
        for row in rows:
            line = self._text(row.heading)
            for number, label in row.choices:
                choice = Text.assemble((f"{number:>3}", _NUMBER_STYLE), " ", self._text(label))
                if line.plain.strip() and len(line) + len(choice) > self._console.width:
                    self.show([line])
                    line = Text(" " * len(row.heading))
                line.append_text(choice)
                if not row.heading:
                    line.append(" ")
            line.rstrip()
            self.show([line])
