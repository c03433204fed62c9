"""Faults in an order that show whatever the dice do (N34)."""

from housebowl.core.board import Board
from housebowl.notation.atoms import Atom, Kind
from housebowl.notation.script import Script

# A blocker may end up to two squares past where he stood, having followed up twice.
_REACH_AFTER_BLOCK = 2


def check_route(board: Board, script: Script) -> None:
    last: Atom | None = None
    blocked = False
    for atom in script.line.atoms:
        if atom.kind is Kind.EVENT and atom.arguments and (last is None or last.kind is not Kind.DEED):
            last = None  # a rule's own deed may take him anywhere
        if atom.kind not in (Kind.START, Kind.STEP, Kind.DEED, Kind.THROW):
            continue
        if last is not None and (last.kind is Kind.THROW or last.name in ("foul", "handoff")):
            raise script.refuse(atom, "C22", f"{last.word} ends the action, so {atom.word} cannot follow")
        if atom.name == "block" and blocked:
            raise script.refuse(atom, "C22", f"an action has one block, so {atom.word} cannot follow")
        blocked = blocked or atom.name == "block"
        if last is not None and atom.kind is not Kind.THROW:
            distance = board.distance(board.squares[last.square], board.squares[atom.square])
            if distance > _REACH_AFTER_BLOCK if last.kind is Kind.DEED else distance != 1:
                raise script.refuse(atom, "C29", f"{atom.square} is not next to {last.square}; list every step")
        last = atom
