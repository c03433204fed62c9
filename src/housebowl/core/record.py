"""Every input of a match, in order: an int for each die and a str for each answer."""

from __future__ import annotations

from typing import final

Input = int | str


def _dice_among(inputs: list[Input]) -> int:
    return sum(isinstance(item, int) for item in inputs)


@final
class _Past:
    """Inputs that no re-run will read again, shared between copies."""

    def __init__(self, earlier: _Past | None, inputs: list[Input]) -> None:
        self.earlier = earlier
        self.inputs = inputs
        self.dice: int = (0 if earlier is None else earlier.dice) + _dice_among(inputs)


@final
class Record:
    def __init__(self) -> None:
        self._past: _Past | None = None
        self._past_length = 0
        self._recent: list[Input] = []
        self._checkpoint = 0
        self._next = 0

    def length(self) -> int:
        return self._past_length + len(self._recent)

    def unread(self) -> bool:
        return self._next < len(self._recent)

    def add(self, item: Input) -> None:
        self._recent.append(item)

    def peek(self) -> Input:
        return self._recent[self._next]

    def read(self) -> Input:
        self._next += 1
        return self._recent[self._next - 1]

    def mark_checkpoint(self) -> None:
        self._checkpoint = self._next

    def rewind(self) -> None:
        self._next = self._checkpoint

    def since(self, start: int) -> list[Input]:
        parts = [self._recent]
        first = self._past_length
        past = self._past
        while past is not None and first > start:
            parts.append(past.inputs)
            first -= len(past.inputs)
            past = past.earlier
        return [item for part in reversed(parts) for item in part][start - first :]

    def dice(self) -> int:
        """How many dice have been rolled."""
        return (0 if self._past is None else self._past.dice) + _dice_among(self._recent)

    def copy(self) -> Record:
        """Costs only the inputs since the last copy."""
        if self._checkpoint:
            self._past = _Past(self._past, self._recent[: self._checkpoint])
            self._past_length += self._checkpoint
            self._recent = self._recent[self._checkpoint :]
            self._next -= self._checkpoint
            self._checkpoint = 0
        twin = Record()
        twin._past = self._past
        twin._past_length = self._past_length
        twin._recent = self._recent.copy()
        twin._next = self._next
        return twin
