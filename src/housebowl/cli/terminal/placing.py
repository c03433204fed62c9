"""The menu for a question whose options are each a square and a word, such as `H4,spiked`."""

from housebowl import HousebowlError, Match, Question
from housebowl.cli.terminal.menu import Item, Menu, Row


class PlacingMenu(Menu):
    """There are too many options to list, so the board shows the squares and one line the words."""

    def _parts(self, index: int) -> list[str]:
        return list(dict.fromkeys(option.split(",")[index] for option in self.question.options))

    def offered(self) -> dict[str, str]:
        return dict.fromkeys(self._parts(0), "+")

    def rows(self) -> list[Row]:
        squares, words = self._parts(0), self._parts(1)
        example = f"{squares[len(squares) // 2]} {words[-1]}"
        return [Row(f"Type a square on offer (+) and a word, such as {example}.", []), Row(", ".join(words), [])]

    def find(self, text: str) -> Item | None:
        return super().find(self.spelt_out(text) or text)

    def spelt_out(self, text: str) -> str | None:
        """The answer that a line means, on offer or not. The square may come last, and the word be cut short."""
        typed = text.replace(",", " ").split()
        square = next((each for each in (*typed[:1], *typed[-1:]) if each.upper() in self.squares), None)
        if square is None:
            return None
        typed.remove(square)
        start = "-".join(typed).lower()
        words = [word for word in self._parts(1) if word.startswith(start)]
        if len(words) > 1 and start not in words:
            raise HousebowlError(f"say which, as in {square.upper()} {words[0]}: {', '.join(words)}")
        return f"{square.upper()},{words[0] if len(words) == 1 else start}"


def menu_for(match: Match, question: Question, squares: frozenset[str]) -> Menu:
    parts = (option.split(",") for option in question.options)
    placing = all(len(each) == 2 and each[0] in squares and each[1].islower() for each in parts)
    return (PlacingMenu if placing else Menu)(match, question, squares)
