"""What a coach is shown of the traps, and what a bot is told of them (P4, P5)."""

from collections import Counter
from functools import lru_cache
from typing import Final, NamedTuple

from housebowl.core.board import Board
from housebowl.core.game import Game
from housebowl.core.questions import Question
from housebowl.core.scenes import Feature
from housebowl.variants.pit_traps.counters import Hand, chance_of, unseen
from housebowl.variants.pit_traps.ground import (
    BLANK,
    FACES,
    MINE,
    NAMES,
    PIT,
    QUICKSAND,
    SPENT,
    SPIKED,
    TRAMPOLINE,
    TRAP_DOOR,
    Trap,
    traps,
)


class Look(NamedTuple):
    sign: str
    worth: float  # of entering, in touchdowns
    text: str = ""  # for one that lies open


LOOKS: Final = {
    BLANK: Look("-", 0.0),
    PIT: Look("U", -0.12, "A pit: whoever enters falls in, takes an armour roll, and must climb out."),
    SPIKED: Look("W", -0.3, "A spiked pit: whoever enters falls in, and may be maimed or killed."),
    MINE: Look("M", -0.25),
    QUICKSAND: Look("Q", -0.16, "Quicksand: a pit that kills whoever is slow to climb out."),
    TRAP_DOOR: Look("D", -0.22, "An open trap door: it shuts over whoever enters, until the drive ends."),
    TRAMPOLINE: Look("T", -0.08, "A trampoline: it flings whoever enters in a random direction."),
}
_LANDS_WELL: Final = 0.5
# A bot's counters go a few squares behind its front row, where opponents must pass and its own players need not.
_BEST_DEPTH: Final = 3
_LAYING_WORTH: Final = 0.05


def _counter_feature(trap: Trap, face: str, possible: Hand) -> Feature:
    """Its `safety` is the same for every viewer, since anyone may ask for any player's routes."""
    known = f": {NAMES[face]}" if face else ". It is turned when anyone enters"
    return Feature(
        trap.square,
        "counter",
        "?" + (LOOKS[face].sign if face else ""),
        f"A face-down counter of {trap.owner}{known}.",
        trap.owner,
        safety=chance_of(possible, BLANK),
        worth=LOOKS[face].worth if face else sum(chance_of(possible, each) * LOOKS[each].worth for each in FACES),
    )


def _pit_feature(board: Board, trap: Trap, fling: int) -> Feature:
    look = LOOKS[trap.face]
    if trap.shut:
        text = "A shut trap door: safe to cross until the drive ends."
        return Feature(trap.square, trap.face, look.sign.lower(), text, trap.owner)
    landings: tuple[int, ...] = ()
    if trap.face == TRAMPOLINE:
        x, y = board.x(trap.square), board.y(trap.square)
        around = [board.at(x + dx * fling, y + dy * fling) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
        landings = tuple(filter(None, around))
    safety = _LANDS_WELL * len(landings) / 8
    return Feature(trap.square, trap.face, look.sign, look.text, trap.owner, True, safety, look.worth, landings)


@lru_cache(maxsize=256)
def features(
    board: Board, hand: Hand, fling: int, laid: tuple[Trap, ...], seen: tuple[str, ...]
) -> tuple[Feature, ...]:
    """`seen` has the face of each counter that is `laid`, if the viewer knows it."""
    return tuple(
        _pit_feature(board, trap, fling) if trap.face else _counter_feature(trap, face, unseen(laid, hand, trap.owner))
        for trap, face in zip(laid, seen, strict=True)
        if trap.face not in SPENT
    )


def hand_note(left: Hand) -> str:
    counts = Counter(" or ".join(counter) for counter in left)
    return "Your counters still to lay: " + "; ".join(f"{count} {faces}" for faces, count in counts.items()) + "."


def advise_laying(game: Game, left: Hand, question: Question, advice: dict[str, float]) -> None:
    """Every counter is worth the same on a square, so that where one lies tells nothing of its face."""
    board, seat = game.board, game.team(question.team).seat
    step = board.steps[seat.facing]
    front = sorted(square for square in seat.area if square + step not in seat.area)
    best = front[len(front) // 2] - _BEST_DEPTH * step
    laid = {trap.square for trap in traps(game)}
    deadliest = {min(counter, key=lambda face: LOOKS[face].worth) for counter in left}
    for option in question.options:
        name, _, face = option.partition(",")
        square = board.squares[name]
        awkward = len(laid.intersection(board.neighbours[square])) + 2 * (square in front or square in seat.end_zone)
        remoteness = max(board.distance(square, best) - 2, 0) + 2 * awkward
        advice[option] = _LAYING_WORTH / (1 + remoteness) if face in deadliest else 0.0
