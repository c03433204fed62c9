"""Dice as they are written, and the supply of those that are not (N3, N15, N35)."""

from collections import deque
from collections.abc import Iterable

from housebowl.core.dice import BLOCK_FACES, DiceSource
from housebowl.core.errors import RefusedError
from housebowl.core.events import Roll
from housebowl.notation.atoms import Atom
from housebowl.notation.tags import Field

# For each face of the boxed template, the face of ours that points the same way.
FROM_BOXED = (0, 8, 1, 2, 7, 3, 6, 5, 4)
_ROLL_TITLES = {"gfi": "Go For It", "ko": "KO recovery", "kickoff": "kick-off", "mvp": "MVP"}


def roll_title(name: str) -> str:
    return _ROLL_TITLES.get(name, name)


def describe(roll: Roll) -> str:
    whose = roll.player or roll.team
    return f"the {roll_title(roll.name)} {'re-roll' if roll.again else 'roll'}" + (f" for {whose}" if whose else "")


def written(roll: Roll) -> str:
    """The dice as thrown, without their brackets."""
    if roll.dice.reading == "block":
        return "".join(BLOCK_FACES[face] for face in roll.faces)
    if roll.singly:
        return "+".join(map(str, roll.faces))
    return str(roll.faces[0] if roll.dice.reading == "halved" else roll.natural)


def faces_of(atom: Atom, roll: Roll) -> list[int]:
    """The dice that an atom gives for a roll, or RefusedError if they cannot be its dice."""
    dice = roll.dice
    if dice.reading == "block":
        if len(atom.faces) != len(dice.sides):
            wrong = f"{atom.word} gives {len(atom.faces)}" if atom.faces else "write each as A, B, P, ! or D"
            raise RefusedError("C40", f"{roll.outcome} is {dice.name}; {wrong}")
        return [BLOCK_FACES.index(letter) for letter in atom.faces]
    faces = list(atom.pips)
    if len(faces) == 1 and len(dice.sides) == 2:
        total = faces[0]
        if roll.singly:
            raise RefusedError("N25", f"doubles matter on {describe(roll)}, so give its dice singly, as in (4+5)")
        faces = list(divmod(total, 10)) if dice.reading == "digits" else [total // 2, total - total // 2]
    if len(faces) != len(dice.sides) or any(not 1 <= face <= dice.sides[die] for die, face in enumerate(faces)):
        shown = atom.faces or "+".join(map(str, atom.pips))
        raise RefusedError("N3", f"{describe(roll)} is {dice.name}, which cannot come up {shown}")
    return faces


class Supply:
    """The rolls that a text leaves out: from its Dice tag, and then from its seed."""

    def __init__(self, stream: DiceSource | None, listed: Iterable[Field] = (), boxed: bool = False) -> None:
        self.stream = stream
        self.listed = deque(listed)
        self.boxed = boxed

    def can_roll(self, roll: Roll) -> bool:
        return self.stream is not None or len(self.listed) >= len(roll.dice.sides)

    def given(self, roll: Roll, faces: list[int]) -> list[int]:
        """Dice that the text gives use up the seed too, so that a resumed match does not roll them again."""
        if self.stream is not None:
            self.stream.skip(len(faces))
        return [FROM_BOXED[face] for face in faces] if self.boxed and roll.dice.reading == "direction" else faces

    def roll(self, roll: Roll) -> list[int]:
        faces = []
        for sides in roll.dice.sides:
            if self.listed:
                face = self.listed.popleft().number()
                if not 1 <= face <= sides:
                    reason = f"the Dice tag gives {face} for {describe(roll)}, which is {roll.dice.name}"
                    raise RefusedError("N35", reason)
                faces += self.given(roll, [face])
            else:
                assert self.stream is not None
                faces.append(self.stream.die(sides))
        return faces
