"""What a play is for, and when that is settled."""

from collections.abc import Iterable
from typing import Final

from housebowl.core.errors import HousebowlError, suggestion
from housebowl.core.game import Game
from housebowl.core.players import State
from housebowl.odds.endings import scoring_sides

COMPLETE: Final = "complete"
SCORE: Final = "score"
# The states that meet each goal. A player is in the reserves after the crowd has Stunned him, or he has been healed.
_HARMS: Final = {
    "down": frozenset(State) - {State.STANDING},
    "hurt": frozenset({State.STUNNED, State.RESERVES, State.KO, State.OUT}),
    "removed": frozenset({State.KO, State.OUT}),
    "casualty": frozenset({State.OUT}),
}


class Goals:
    """All must hold when the orders end or a turnover stops them."""

    def __init__(self, game: Game, names: Iterable[str]) -> None:
        self.side = game.active.side
        self.complete = False
        self.score = False
        self.harms: list[tuple[int, frozenset[State]]] = []
        for name in names:
            self._add(game, name.strip().lower())

    def _add(self, game: Game, name: str) -> None:
        kind, colon, who = name.partition(":")
        if kind not in (COMPLETE, SCORE, *_HARMS):
            raise HousebowlError(f"there is no goal {kind}; {suggestion(kind, [COMPLETE, SCORE, *_HARMS])}")
        if kind not in _HARMS:
            if colon:
                raise HousebowlError(f"the goal {kind} is for the moving side, and names nobody; write {kind}")
            self.complete = self.complete or kind == COMPLETE
            self.score = self.score or kind == SCORE
            return
        fielded = [player.id for player in game.players if player.on_pitch]
        if not who:
            raise HousebowlError(f"the goal {kind} needs a player, as in {kind}:blue.1")
        player = game.find_player(who) or game.find_player(who.upper())
        if player is None:
            raise HousebowlError(f"the goal {name} names no player of this position; {suggestion(who, fielded)}")
        if not player.on_pitch:
            raise HousebowlError(f"the goal {name} names a player who is not on the pitch")
        self.harms.append((player.index, _HARMS[kind]))

    def scored(self, game: Game) -> bool:
        return game.scorer is not None and game.scorer.side == self.side

    def met(self, game: Game) -> bool:
        """Judges all but `complete`, which the position cannot show."""
        harmed = all(game.players[index].state in states for index, states in self.harms)
        return harmed and (self.scored(game) or not self.score)

    def foreseen(self, game: Game, stumbled: bool) -> bool | None:
        """The verdict, where the package's own rules can no longer change it. A house rule might.

        `stumbled` says that a plain step has cost the turn, after which no opponent comes to harm.
        """
        # After a turnover, a loose ball may still fall to someone who stands in the end zone.
        if self.score and game.turnover and game.scorer is None and self.side not in scoring_sides(game):
            return False
        harmed = True
        for index, states in self.harms:
            player = game.players[index]
            opponent = player.side != self.side
            if stumbled and opponent and player.state not in states:
                return False
            # Only the moving side gets up in this turn.
            harmed = harmed and opponent and player.state in states
        return True if harmed and not (self.complete or self.score) else None
