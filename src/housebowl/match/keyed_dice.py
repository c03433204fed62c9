"""Dice that nobody can foresee without a key, and that anybody can check with it. docs/hosting.md has the recipe."""

import hashlib
import hmac
import secrets

from housebowl.core.dice import DiceSource
from housebowl.notation.tags import format_tag

COMMITMENT = "Commitment"
KEY = "Key"
_LONGEST_RUN = 3000


def new_key() -> str:
    return secrets.token_hex(32)


def commitment(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def commitment_tag(key: str) -> str:
    return format_tag(COMMITMENT, commitment(key))


def key_tag(key: str) -> str:
    return format_tag(KEY, key)


def keyed_die(key: str, number: int, sides: int) -> int:
    """A match's dice are numbered from 0."""
    return int.from_bytes(hmac.digest(key.encode(), str(number).encode(), "sha256")) % sides + 1


class KeyedDice(DiceSource):
    """The dice from number `rolled` on. Each change to a match takes a copy, so none can go on rolling for ever."""

    def __init__(self, key: str, rolled: int = 0) -> None:
        self._key = key
        self._next = rolled
        self._last = rolled + _LONGEST_RUN

    def die(self, sides: int) -> int:
        if self._next >= self._last:
            raise RuntimeError(f"the rules have rolled {_LONGEST_RUN:,} dice in a row")
        self._next += 1
        return keyed_die(self._key, self._next - 1, sides)

    def copy(self) -> "KeyedDice":
        return KeyedDice(self._key, self._next)
