"""The Trap tag of a posed position."""

from typing import Final

from housebowl.core.errors import RefusedError, suggestion
from housebowl.core.game import Game
from housebowl.core.names import SWITCHES, slug
from housebowl.core.players import Player, State, Team
from housebowl.core.state import Span
from housebowl.rules.setup import RESTING
from housebowl.variants.pit_traps.counters import SEATS_COPY
from housebowl.variants.pit_traps.ground import (
    DEEP,
    FACES,
    IN_PIT,
    NAMES,
    SPENT,
    TRAP_DOOR,
    TRAPPED,
    Trap,
    hold_in_pit,
    in_pit,
    lay,
    open_pit,
    put_trap,
    trap_at,
    traps,
)

_FIELDS: Final = ("at", "kind", "owner", "open")


def _known(word: str, choices: list[str] | tuple[str, ...], what: str) -> str:
    if word not in choices:
        raise RefusedError("N21", f"{word} is not {what}; {suggestion(word, choices)}")
    return word


def _square(game: Game, name: str) -> int:
    square = game.board.squares.get(name.upper())
    if square is None:
        raise RefusedError("N19", f"{name} is not a square of this pitch")
    if trap_at(game, square) is not None:
        raise RefusedError("P2", f"there is already a counter on {name}")
    return square


def _owner(game: Game, key: str | None, square: int) -> Team:
    if key is not None:
        return game.team(_known(key.lower(), [team.key for team in game.teams], "a team of this match"))
    for team in game.teams:
        if square in team.seat.area:
            return team
    raise RefusedError("P4", f"{game.board.names[square]} is in no team's half, so say whose trap it is with owner=")


def pose_trap(game: Game, fields: dict[str, str]) -> Trap:
    for name in fields:
        _known(name, _FIELDS, "a field of a Trap tag")
    if "at" not in fields or "kind" not in fields:
        raise RefusedError("N21", "a Trap tag is written like [Trap at=O8 kind=spiked owner=blue]")
    if fields["kind"] == "?":
        raise RefusedError(SEATS_COPY.rule, SEATS_COPY.reason)
    face = _known(slug(fields["kind"]), FACES, "a kind of trap")
    square = _square(game, fields["at"])
    owner = _owner(game, fields.get("owner"), square)
    if not SWITCHES[_known(fields.get("open", "no").lower(), list(SWITCHES), "yes or no")]:
        lay(game, square, face, owner)
        return Trap(square, owner.key)
    if face in SPENT:
        raise RefusedError("P6", f"{NAMES[face]} is removed once it is turned; leave out the tag, or open=yes")
    # Each trapped player is under one of the doors.
    captives = sum(TRAPPED in player.marks for player in game.players)
    trap = Trap(square, owner.key, face, face == TRAP_DOOR and sum(each.shut for each in traps(game)) < captives)
    put_trap(game, trap)
    return trap


def check_occupant(game: Game, trap: Trap, player: Player, big: bool) -> None:
    name = game.board.names[trap.square]
    if not trap.face:
        raise RefusedError("P6", f"the counter on {name} cannot be face down under {player.id}")
    if big and in_pit(player):
        raise RefusedError("P24", f"{player.id} is a Big Guy, so he is on top of the pit; leave out {IN_PIT}")
    if trap.is_open and not big and not in_pit(player):
        mend = f"give him state=prone,{IN_PIT}" if trap.face in DEEP else "move him"
        raise RefusedError("P15", f"{player.id} cannot be on top of {NAMES[trap.face]} on {name}; {mend}")


def take_up_marks(game: Game) -> None:
    """Makes posed marks mean what they do in play."""
    for player in game.players:
        if in_pit(player):
            if open_pit(game, player.square) not in DEEP:
                reason = f"{player.id} is {IN_PIT}, so his square needs a Trap tag with open=yes, of {', '.join(DEEP)}"
                raise RefusedError("P13", reason)
            if game.carrier is player:
                raise RefusedError("P11", f"{player.id} cannot have the ball in a pit")
            player.state = State.PRONE if player.standing else player.state
            hold_in_pit(game, player, turns=int(player.team is game.active))
        if TRAPPED in player.marks:
            if player.state is not State.RESERVES:
                raise RefusedError("P27", f"{player.id} is {TRAPPED}, so he counts as in the reserves; leave out at=")
            game.remember(player.profile.key(RESTING), True, Span.DRIVE)
