"""The restarts that teams are owed, and the set piece that is being taken (S36, S43)."""

from typing import Final, NamedTuple

from housebowl.core.game import Game
from housebowl.core.players import Player, Team
from housebowl.core.state import Span

KICK_OFF: Final = "kick-off"
FREE_KICK: Final = "free-kick"
PENALTY: Final = "penalty"
CORNER_KICK: Final = "corner"
GOAL_KICK: Final = "goal-kick"
_OWED: Final = "restarts-owed"
_TAKING: Final = "set-piece"


class Award(NamedTuple):
    kind: str
    team: int
    square: int = 0  # where the victim of a foul was
    victim: int = -1
    row: int = 0  # where the ball crossed the back line


def in_words(kind: str) -> str:
    return kind if kind == KICK_OFF else kind.replace("-", " ")


def owed(game: Game) -> tuple[Award, ...]:
    awards = game.recall(_OWED, Span.DRIVE)
    return awards if isinstance(awards, tuple) else ()


def owed_to(game: Game, team: Team) -> list[Award]:
    return [each for each in owed(game) if each.team == team.index]


def leave_owed(game: Game, awards: list[Award]) -> None:
    game.remember(_OWED, tuple(awards), Span.DRIVE)


def award(game: Game, restart: Award) -> None:
    leave_owed(game, [*owed(game), restart])
    team = game.teams[restart.team]
    game.report("restart-awarded", "{team} has a {detail}.", team=team, detail=in_words(restart.kind))


def oblige(game: Game, taker: Player, kind: str) -> None:
    """He must open the turn with this set piece."""
    game.remember(_TAKING, (kind, taker.index), Span.TURN)


def set_piece(game: Game, player: Player) -> str:
    """The kind that he is about to take, or is taking."""
    taking = game.recall(_TAKING, Span.TURN)
    if not isinstance(taking, tuple) or taking[1] != player.index:
        return ""
    return str(taking[0]) if game.actor is player or (not player.acted and game.carrier is player) else ""
