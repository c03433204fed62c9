"""What happened, in order: rolls, choices and reports. Logs and commentary are made from these."""

from __future__ import annotations

from collections.abc import Collection
from typing import final

from mypy_extensions import mypyc_attr

from housebowl.core.board import NOWHERE
from housebowl.core.dice import Dice, lowest_success
from housebowl.core.questions import Question


@final
class Modifier:
    """`source` is the name of the skill that gave it, or another word by which a rule can pick it out."""

    def __init__(self, value: int, reason: str, source: str = "") -> None:
        self.value = value
        self.reason = reason
        self.source = source


class Event:
    """`player` is an id, `square` is where he was then, and `team` is a key. Any may be empty."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.player = ""
        self.square = NOWHERE
        self.team = ""
        self.skills: tuple[str, ...] = ()  # those that brought it about or changed it, other than by a modifier


@final
@mypyc_attr(free_list_len=1)
class Roll(Event):
    """A roll: first a request for dice, then their faces and what the rule made of them."""

    def __init__(self, name: str, dice: Dice) -> None:
        super().__init__(name)
        self.dice = dice
        self.faces: list[int] = []
        self.natural = 0
        self.bonus = 0
        self.modifiers: list[Modifier] = []
        self.needs = 0  # the total that succeeds, if the roll has one
        self.naturals = False  # whether a 1 fails and a 6 succeeds, whatever the total
        self.outcome = ""
        self.zones = -1  # the tackle zones that count against it, if any can
        self.again = ""  # what paid for it, if it is a re-roll
        self.among: tuple[str, ...] = ()  # for a draw that is written by its result, what each face stands for
        self.singly = False  # whether the rule looks at each die, and not only the total

    @property
    def total(self) -> int:
        return self.natural + self.bonus

    @property
    def lowest(self) -> int:
        """The lowest throw that succeeds, if the roll has a target."""
        return lowest_success(self.needs, self.bonus, self.naturals)

    @property
    def double(self) -> bool:
        return len(self.faces) == 2 and self.faces[0] == self.faces[1]

    def add(self, value: int, reason: str, source: str = "") -> Roll:
        if value:
            self.bonus += value
            self.modifiers.append(Modifier(value, reason, source))
        return self

    def reaches(self, needs: int, success: str = "success", failure: str = "failure") -> bool:
        """Judges the roll, and keeps the verdict for the commentary."""
        self.needs = needs
        self.outcome = success if self.total >= needs else failure
        return self.total >= needs


@final
class Choice(Event):
    """An answered question. If the answer names a player on the pitch, `chosen_square` is his."""

    def __init__(self, question: Question, answer: str, chosen_square: int) -> None:
        super().__init__(question.kind)
        self.question = question
        self.answer = answer
        self.chosen_square = chosen_square
        self.player = question.player or ""
        self.square = question.square
        self.team = question.team

    def as_seen(self, hidden: Collection[str]) -> Choice:
        """The choice with `?` for its secret, if it has one and is by one of the `hidden` teams (N31)."""
        if not self.question.topic.secret or self.team not in hidden:
            return self
        shown, comma, _ = self.answer.rpartition(",")
        return Choice(self.question, f"{shown}{comma}?", NOWHERE)


@final
class Report(Event):
    """Something that follows from rolls and choices. If `announced`, a log shows it as `@name` (N28)."""

    def __init__(self, name: str, text: str, detail: str, squares: list[int], announced: bool) -> None:
        super().__init__(name)
        self.text = text
        self.detail = detail
        self.squares = squares
        self.announced = announced
        self.zones = -1
