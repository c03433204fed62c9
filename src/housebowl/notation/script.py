"""What is left of the line that the referee is following."""

import copy
from collections.abc import Container, Iterator
from itertools import takewhile

from housebowl.core.errors import RefusedError
from housebowl.notation.atoms import DOINGS, HARM_CODES, Atom, Kind
from housebowl.notation.faults import NotationError, illegal
from housebowl.notation.lines import PlayLine


def _is_target_or_note(atom: Atom) -> bool:
    return atom.kind in (Kind.DEED, Kind.THROW, Kind.ASSIST) or (atom.kind is Kind.TO and not atom.name)


class Script:
    def __init__(self, line: PlayLine, carried_on: tuple[Atom, ...] = ()) -> None:
        self.line = line
        self.atoms = list(line.atoms)
        self.carried_on = carried_on  # the atoms of the lines that go on with this one's action
        self.is_order = line.is_order
        self.open = line.open
        self.begun = False  # whether it has given the referee anything yet
        self.rolled = False  # whether a die that it did not give has been rolled for it
        self.next_word = ""  # the event that starts the next line, if this one ends in a turnover mark
        self.named_team = ""  # whose players its `3=M7` words place

    def copy(self) -> "Script":
        twin = copy.copy(self)
        twin.atoms = self.atoms.copy()
        return twin

    @property
    def head(self) -> Atom | None:
        return self.atoms[0] if self.atoms else None

    def within_reach(self, acting: bool) -> Iterator[Atom]:
        """The atoms that may be used now. An order's choices are kept until its next step or deed (N33)."""
        for atom in self.atoms.copy():
            if atom.kind in DOINGS and atom is not self.head:
                return
            yield atom
            if not (self.is_order and acting) or atom.kind in DOINGS:
                return

    def is_spent(self, atom: Atom) -> bool:
        """Whether an atom stood by to re-roll a roll that has been made, and did not need it."""
        if not (atom.is_standby and self.begun):
            return False
        if self.is_order and atom.word.startswith(f"({atom.again}"):
            return False  # It has no roll of its own, and waits for the first to fail.
        earlier = self.atoms[: self.atoms.index(atom)]
        return not any(each.kind is Kind.ROLL and each.column == atom.column for each in earlier)

    def look_past_notes(self, name: str) -> None:
        """Brings forward a word that a coach wrote after the target, assists or square that it comes before."""
        passed = list(takewhile(_is_target_or_note, self.atoms))
        rest = self.atoms[len(passed) :]
        if passed and rest and rest[0].name == name and (rest[0].kind is Kind.EVENT or name in HARM_CODES):
            word = [atom for atom in rest if atom.column == rest[0].column]
            self.atoms = [*word, *passed, *rest[len(word) :]]

    def look_past_skill(self, name: str, skills: Container[str]) -> None:
        """Brings forward a roll that a coach wrote after declaring a skill for it, as in `@piling-on v(6)`."""
        if len(self.atoms) > 1:
            skill, roll = self.atoms[:2]
            if skill.kind is Kind.EVENT and skill.name in skills and roll.name == name and roll.has_dice:
                self.atoms[:2] = [roll, skill]

    def waits_for_event(self, atom: Atom) -> bool:
        """Whether it is the roll of an event that has yet to arise, as in an order's `@save(?r?)`."""
        earlier = self.atoms[: self.atoms.index(atom)]
        return any(each.kind is Kind.EVENT and each.column == atom.column for each in earlier)

    def bring_deed_forward(self) -> None:
        """The other way round: in `@name(2) qpM8` it is the throw that calls for the roll."""
        doing = next((atom for atom in self.atoms if atom.kind in DOINGS), None)
        if doing is not None and doing.kind in (Kind.THROW, Kind.DEED):
            self.atoms.remove(doing)
            self.atoms.insert(0, doing)

    def use(self, atom: Atom) -> None:
        self.atoms.remove(atom)
        self.begun = True

    def refuse(self, atom: Atom | None, rule: str, message: str) -> NotationError:
        return illegal(self.line.number, atom.column if atom else self.line.end, rule, message)

    def refused(self, atom: Atom | None, refusal: RefusedError) -> NotationError:
        return self.refuse(atom, refusal.rule or "N16", refusal.reason)
