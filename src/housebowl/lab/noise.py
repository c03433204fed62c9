"""How much of a figure could be luck."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

LEVEL = 0.05
_Z = NormalDist().inv_cdf(1 - LEVEL / 2)


@dataclass(slots=True)
class Sums:
    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, value: int) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def mean(self) -> float:
        return self.total / self.count if self.count else 0.0

    def less(self, value: int) -> "Sums":
        """The sums that there would be with so much taken from every value."""
        squares = self.squares - 2 * value * self.total + self.count * value * value
        return Sums(self.count, self.total - self.count * value, squares)


def rate_interval(rate: float, count: int) -> tuple[float, float]:
    """Wilson's interval. Draws make a rate steadier than it assumes, so it errs on the wide side."""
    if not count:
        return 0.0, 1.0
    weight = _Z * _Z / count
    middle = (rate + weight / 2) / (1 + weight)
    half = math.sqrt(weight * rate * (1 - rate) + weight * weight / 4) / (1 + weight)
    return max(middle - half, 0.0), min(middle + half, 1.0)


def mean_interval(sums: Sums) -> tuple[float, float]:
    spread = sums.count * sums.squares - sums.total * sums.total
    half = _Z * math.sqrt(spread / max(sums.count - 1, 1)) / max(sums.count, 1)
    return sums.mean - half, sums.mean + half


def p_value(differences: Sums) -> float:
    """The chance of a total this far from 0 if each difference were as likely to have the other sign.

    For wins and losses this is McNemar's test. Unlike a t-test, it is not swayed by a few equal differences.
    """
    if not differences.squares:
        return 1.0
    return math.erfc(abs(differences.total) / math.sqrt(2 * differences.squares))


def holm(p_values: Sequence[float]) -> list[float]:
    """Each raised by Holm's method, so that `LEVEL` is the chance of even one false alarm among them all."""
    adjusted = [1.0] * len(p_values)
    highest = 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, p_values[index] * (len(p_values) - rank))
        adjusted[index] = min(highest, 1.0)
    return adjusted
