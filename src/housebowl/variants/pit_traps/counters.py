"""A coach's counters: laying them, turning them, and what others can tell of them (P1, P2, P4, P6)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from housebowl.core.agenda import Prompt
from housebowl.core.board import Limit
from housebowl.core.errors import RefusedError, suggestion
from housebowl.core.game import Game
from housebowl.core.players import Team
from housebowl.core.questions import Question, Topic
from housebowl.variants.pit_traps.ground import FACES, NAMES, Trap, face_seen, lay, put_trap, trap_at, traps

# For each counter, the faces that it may have.
Hand = tuple[tuple[str, ...], ...]

LAY: Final = Topic("trap", "Where is the next counter laid, and which is it?", "P2", form="always", secret=True)
SEATS_COPY: Final = RefusedError(
    "N31",
    "a ? hides a counter's face, so this is a seat's copy of the log, which can be read but not replayed;"
    " use the full log, or a copy taken after the match",
)


def without(hand: Hand, faces: Iterable[str]) -> Hand:
    """Each face uses up the counter with the fewest other choices."""
    left = sorted(hand, key=len)
    for face in faces:
        used = next((counter for counter in left if face in counter), None)
        if used is not None:
            left.remove(used)
    return tuple(left)


def unseen(laid: tuple[Trap, ...], hand: Hand, owner: str) -> Hand:
    """What a coach's face-down counters may be, going by those turned. A posed position may hold more than a hand."""
    return without(hand, [trap.face for trap in laid if trap.owner == owner]) or hand


def chance_of(hand: Hand, face: str) -> float:
    return sum(counter.count(face) / len(counter) for counter in hand) / len(hand)


def turn_over(game: Game, hand: Hand, trap: Trap) -> Trap:
    face = game.reveal(trap.secret)
    if not face:
        # This is a copy that another coach plans on.
        counter = game.roll_among("counter", list(unseen(traps(game), hand, trap.owner)))
        face = game.roll_among("counter-face", list(counter))
    trap = trap._replace(face=face)
    put_trap(game, trap)
    text = "The counter on {square} is turned over: {detail}."
    game.report(face, text, game.at(trap.square), detail=NAMES[face], squares=[trap.square], announced=True)
    return trap


def still_to_lay(game: Game, hand: Hand, team: Team) -> Hand:
    """As the team's own coach knows it."""
    laid = [face_seen(game, trap, team) for trap in traps(game) if trap.owner == team.key]
    return without(hand, laid) if len(laid) < len(hand) else ()


def _limits_reached(game: Game, team: Team) -> list[Limit]:
    """The zones in which the team has left only the bare squares that it needs to set up."""
    taken = {trap.square for trap in traps(game)}
    limits = [*team.seat.limits, *game.rules.restart.ground(game, team).limits]
    return [limit for limit in limits if limit.least and len(limit.squares - taken) <= limit.least]


@dataclass(frozen=True)
class Laying(Prompt):
    """A coach lays his counters, one at a time and in any order."""

    team: int
    hand: Hand

    def question(self, game: Game) -> Question | None:
        team = game.teams[self.team]
        left = still_to_lay(game, self.hand, team)
        faces = [face for face in FACES if any(face in counter for counter in left)]
        barred = {trap.square for trap in traps(game)}.union(*(each.squares for each in _limits_reached(game, team)))
        names = game.board.names
        options = tuple(f"{names[square]},{face}" for square in sorted(team.seat.area - barred) for face in faces)
        return Question(LAY, team.key, options) if options else None

    def answer(self, game: Game, option: str) -> None:
        name, _, face = option.partition(",")
        lay(game, game.board.squares[name], face, game.teams[self.team])
        game.push(self)

    def refusal(self, game: Game, option: str) -> RefusedError | None:
        team = game.teams[self.team]
        name, _, face = option.partition(",")
        name, face = name.upper(), face.lower()
        square = game.board.squares.get(name)
        if face == "?":
            return RefusedError(SEATS_COPY.rule, SEATS_COPY.reason)
        if square is None or not face:
            return RefusedError("P2", f"{team.key} is laying counters: give a square and a face, as in H4,pit")
        if face not in FACES:
            return RefusedError("P1", f"no counter has the face {face}; {suggestion(face, FACES)}")
        if square not in team.seat.area:
            return RefusedError("P2", f"{name} is outside the part of the pitch where {team.key} lays counters")
        if trap_at(game, square) is not None:
            return RefusedError("P2", f"there is already a counter on {name}")
        for limit in _limits_reached(game, team):
            if square in limit.squares:
                zone = limit.zone.replace("-", " ")
                return RefusedError("P2", f"{limit.least} squares of the {zone} must stay bare, to set up on")
        if any(face in counter for counter in still_to_lay(game, self.hand, team)):
            return RefusedError("P2", f"write it as {name},{face}")
        return RefusedError("P1", f"{team.key} has no counter left that can be {NAMES[face]}")
