"""Kinds of dice, where their faces come from, and the seeded stream."""

import hashlib
from typing import Final, final

from mypy_extensions import i64, mypyc_attr


@final
class Dice:
    """The dice of one roll, and how their faces are read.

    `reading` is `sum`, `digits` (tens, then units), `halved` (C3), `direction` (C4) or `block` (C41).
    """

    def __init__(self, name: str, sides: tuple[int, ...], reading: str = "sum") -> None:
        self.name = name
        self.sides = sides
        self.reading = reading

    def total(self, faces: list[int]) -> int:
        weight = 10 if self.reading == "digits" else 1
        total = 0
        for face in faces:
            total = total * weight + face
        return (total + 1) // 2 if self.reading == "halved" else total

    def throws(self) -> list[list[int]]:
        """Every way that the dice can fall."""
        throws: list[list[int]] = [[]]
        for sides in self.sides:
            throws = [[*faces, face] for faces in throws for face in range(1, sides + 1)]
        return throws


D6: Final = Dice("D6", (6,))
D3: Final = Dice("D3", (6,), "halved")
D8: Final = Dice("D8", (8,))
TWO_D6: Final = Dice("2D6", (6, 6))
D66: Final = Dice("D66", (6, 6), "digits")
D68: Final = Dice("D68", (6, 8), "digits")
DIRECTION: Final = Dice("D8", (8,), "direction")
TABLE_DICE: Final = {dice.name.lower(): dice for dice in (D3, D6, D8, TWO_D6, D66, D68)}

# The letter for each face of a block die, by its D6 number (C41, N6).
BLOCK_FACES: Final = " ABPP!D"
BLOCK_RESULTS: Final = {
    "A": "Attacker Down",
    "B": "Both Down",
    "P": "Pushed",
    "!": "Defender Stumbles",
    "D": "Defender Down",
}


def die_for(candidates: int) -> Dice:
    """One die, with a face for each candidate of a random choice (C3)."""
    return Dice(f"D{candidates}", (candidates,))


def lowest_success(needs: int, bonus: int, naturals: bool) -> int:
    """The lowest throw that reaches a target. With `naturals`, a 1 fails and a 6 succeeds whatever the bonus (C7)."""
    return min(max(needs - bonus, 2), 6) if naturals else needs - bonus


@mypyc_attr(allow_interpreted_subclasses=True)
class DiceSource:
    """What rolls a game's dice. Each die takes one draw, so a log's dice tell how far it has run."""

    def die(self, sides: int) -> int:
        raise NotImplementedError

    def copy(self) -> "DiceSource":
        """An independent source with the same dice to come."""
        raise NotImplementedError

    def skip(self, dice: int) -> None:
        for _ in range(dice):
            self.die(1)


_WORD: Final = 0xFFFFFFFF


def _rotated(word: i64, bits: i64) -> i64:
    return ((word << bits) & _WORD) | (word >> (32 - bits))


@final
class Stream(DiceSource):
    """The xoshiro128** generator."""

    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self._a = a
        self._b = b
        self._c = c
        self._d = d

    def die(self, sides: int) -> int:
        draw = (_rotated((self._b * 5) & _WORD, 7) * 9) & _WORD
        shifted = (self._b << 9) & _WORD
        self._c ^= self._a
        self._d ^= self._b
        self._b ^= self._c
        self._a ^= self._d
        self._c ^= shifted
        self._d = _rotated(self._d, 11)
        return int((draw * sides) >> 32) + 1

    def copy(self) -> "Stream":
        return Stream(self._a, self._b, self._c, self._d)

    def __reduce__(self) -> tuple[object, ...]:
        return Stream, (self._a, self._b, self._c, self._d)


def seeded(seed: int, purpose: str = "dice") -> Stream:
    """The stream for a seed. Streams for different purposes are unrelated."""
    digest = hashlib.blake2s(f"{purpose} {seed}".encode(), digest_size=16).digest()
    a, b, c, d = (int.from_bytes(digest[start : start + 4], "little") for start in range(0, 16, 4))
    return Stream(a, b, c, d)
