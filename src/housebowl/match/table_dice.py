"""Rolls as questions, for a match whose dice are on a real table."""

import re
from functools import lru_cache

from housebowl.core.dice import BLOCK_FACES, BLOCK_RESULTS, Dice
from housebowl.core.errors import RefusedError
from housebowl.core.events import Roll
from housebowl.core.game import Game
from housebowl.core.questions import LOUD, Question, Topic
from housebowl.core.record import Input
from housebowl.match.commentary import target
from housebowl.notation.atoms import Atom, Kind
from housebowl.notation.rolls import describe, faces_of

_ROLL = Topic("roll", "{detail}", "N3")
_HOW = {
    "block": "one letter a die: " + ", ".join(f"{letter} {name}" for letter, name in BLOCK_RESULTS.items()),
    "direction": "1 is up, then clockwise",
    "halved": "give the D6 as it fell",
}


@lru_cache(maxsize=32)
def _options(sides: tuple[int, ...], reading: str) -> tuple[str, ...]:
    throws = Dice("", sides).throws()
    if reading == "block":
        return tuple(dict.fromkeys("".join(BLOCK_FACES[face] for face in faces) for faces in throws))
    return tuple(("" if reading == "digits" else "+").join(map(str, faces)) for faces in throws)


def question(game: Game, roll: Roll) -> Question:
    team = roll.team or roll.player.rpartition(".")[0] or game.active.key
    asked = Question(_ROLL, team, _options(roll.dice.sides, roll.dice.reading))
    asked.tier = LOUD
    asked.player = roll.player or None
    notes = "; ".join(filter(None, (target(roll), roll.outcome, _HOW.get(roll.dice.reading))))
    asked.detail = f"Roll {roll.dice.name}: {describe(roll)}" + (f" ({notes})." if notes else ".")
    return asked


def faces(roll: Roll, answer: object) -> list[Input]:
    """Besides the options, a total (`7`), spaced dice (`3 4`) and small letters are understood."""
    text = str(answer).strip().upper()
    if roll.dice.reading == "block" and re.fullmatch(r"[ABP!D ]+", text):
        atom = Atom(Kind.ROLL, faces=text.replace(" ", ""), word=text)
    elif re.fullmatch(r"[0-9]{1,3}([ +,]+[0-9]{1,3})*", text):
        atom = Atom(Kind.ROLL, pips=tuple(map(int, re.findall("[0-9]+", text))), word=text)
    else:
        raise RefusedError("N3", f"{describe(roll)} is {roll.dice.name}; give the dice as they fell, not {answer!r}")
    return list(faces_of(atom, roll))
