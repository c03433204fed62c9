"""The counters and pits on the pitch, and who is in them."""

from typing import Final, Literal, NamedTuple, cast, get_args

from housebowl.core.game import Game
from housebowl.core.players import Player, Team

Face = Literal["blank", "pit", "spiked", "mine", "quicksand", "trap-door", "trampoline"]
FACES: Final[tuple[str, ...]] = get_args(Face)
BLANK, PIT, SPIKED, MINE, QUICKSAND, TRAP_DOOR, TRAMPOLINE = FACES
SPENT: Final = (BLANK, MINE)  # once turned, these leave plain turf
DEEP: Final = (PIT, SPIKED, QUICKSAND)  # a player stays in these until he climbs out
NAMES: Final = {
    BLANK: "a blank",
    PIT: "a pit",
    SPIKED: "a spiked pit",
    MINE: "a mine",
    QUICKSAND: "quicksand",
    TRAP_DOOR: "a trap door",
    TRAMPOLINE: "a trampoline",
}
IN_PIT: Final = "in-pit"
TRAPPED: Final = "trapped"
_TRAPS: Final = "traps"


class Trap(NamedTuple):
    """All that everyone knows of a counter. Its face is a secret of the game until it is turned."""

    square: int
    owner: str
    face: str = ""
    shut: bool = False

    @property
    def is_open(self) -> bool:
        return bool(self.face) and self.face not in SPENT and not self.shut

    @property
    def secret(self) -> str:
        return f"trap:{self.square}"


def traps(game: Game) -> tuple[Trap, ...]:
    """Every counter that has been laid, spent ones too, in reading order."""
    return cast("tuple[Trap, ...]", game.recall(_TRAPS) or ())


def trap_at(game: Game, square: int) -> Trap | None:
    return next((trap for trap in traps(game) if trap.square == square), None)


def open_pit(game: Game, square: int) -> str:
    """The face of the open pit on a square, if there is one."""
    trap = trap_at(game, square)
    return trap.face if trap is not None and trap.is_open else ""


def firm_ground(game: Game, pit: int) -> list[int]:
    """The empty squares next to a pit that are not open pits themselves."""
    return [square for square in game.empty_around(pit) if not open_pit(game, square)]


def put_trap(game: Game, trap: Trap) -> None:
    game.remember(_TRAPS, tuple(sorted([trap, *(other for other in traps(game) if other.square != trap.square)])))


def lay(game: Game, square: int, face: str, owner: Team) -> None:
    trap = Trap(square, owner.key)
    put_trap(game, trap)
    game.hide(trap.secret, face, owner)


def face_seen(game: Game, trap: Trap, viewer: Team | None) -> str:
    """Empty if the viewer does not know it."""
    return trap.face or game.peek(trap.secret, viewer)


def in_pit(player: Player) -> bool:
    return IN_PIT in player.marks


def _turns_key(player: Player) -> str:
    return player.profile.key("turns-in-pit")


def turns_in_pit(game: Game, player: Player) -> int:
    """How many of his team's turns have begun since he fell."""
    return cast("int", game.recall(_turns_key(player)) or 0)


def release(player: Player) -> None:
    player.mark(IN_PIT, False)
    player.untouchable = False


def hold_in_pit(game: Game, player: Player, turns: int = 0) -> None:
    player.mark(IN_PIT)
    player.untouchable = True
    game.remember(_turns_key(player), turns)
