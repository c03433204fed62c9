"""The smallest parts of a play line. Each answers one question, gives one roll or notes one fact."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from housebowl.core.ruleset import Ruleset

DEED_CODES = {"block": "#", "foul": "x", "handoff": "h"}
HARM_CODES = {"armour": "v", "injury": "i", "casualty": "c"}
RANGE_CODES = {"quick": "qp", "short": "sp", "long": "lp", "bomb": "lb"}
UNKNOWN = "?"
# The questions that a square answers, and that the end of a line answers with `stop`.
STEP_KINDS = ("step", "free-step")


class Kind(Enum):
    START = auto()  # the square that a line starts with
    STEP = auto()
    UP = auto()
    DEED = auto()  # name: block, foul or handoff
    THROW = auto()  # name: the range code
    CUT = auto()
    ASSIST = auto()  # name: attacking or defending
    ROLL = auto()  # name: the roll that it must be, if the word says
    TO = auto()  # name: push, if it is written as one
    FOLLOW = auto()
    PLACE = auto()  # name: the player's number
    EVENT = auto()


# A coach's own doings, as against the rolls, notes and choices that come between them.
DOINGS = frozenset({Kind.START, Kind.STEP, Kind.DEED, Kind.THROW, Kind.PLACE})


class Atom(NamedTuple):
    kind: Kind
    name: str = ""
    square: str = ""
    arguments: tuple[str, ...] = ()
    pips: tuple[int, ...] = ()
    faces: str = ""
    zones: int | None = None
    again: str = ""  # r or t, for a re-roll
    word: str = ""
    column: int = 0

    @property
    def has_dice(self) -> bool:
        return bool(self.pips or self.faces)

    @property
    def is_standby(self) -> bool:
        """Whether it asks for a re-roll and leaves the dice to the referee, as `(t?)` does (N33)."""
        return self.kind is Kind.ROLL and bool(self.again) and not self.has_dice

    def is_event(self, name: str) -> bool:
        return self.kind is Kind.EVENT and self.name == name


def implied_action(atoms: Sequence[Atom], rules: Ruleset, pays_to_stand: bool) -> str:
    """The action of a player whose line holds these atoms and declares none (N23)."""
    moves = pays_to_stand
    action = ""
    for atom in atoms:
        if atom.kind is Kind.EVENT and atom.name in rules.deeds:
            # A deed that implies no action is a way of moving.
            implied = rules.deeds[atom.name].deeds[atom.name]
            moves = moves or not implied
            action = action or implied
        elif atom.kind is Kind.THROW:
            action = action or "pass"
        elif atom.kind is Kind.DEED:
            action = action or atom.name
        elif atom.kind is Kind.STEP or atom.name == "gfi":
            moves = True
    return "blitz" if action == "block" and moves else action or "move"
