"""Dice tables."""

from housebowl.core.dice import Dice


class Table:
    """A named result for every total of some dice."""

    def __init__(self, dice: Dice, rows: dict[int, str]) -> None:
        self.dice = dice
        self.rows = rows
        self._lowest = min(rows)
        self._highest = max(rows)

    def result(self, total: int) -> str:
        """A modified total beyond either end reads as that end."""
        return self.rows[min(max(total, self._lowest), self._highest)]
