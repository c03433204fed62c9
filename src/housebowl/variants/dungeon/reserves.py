"""The sponge, and reserves who arrive by pad (D11-D13, D37, D39)."""

from typing import Annotated, ClassVar

from pydantic import Field

from housebowl.core.agenda import play
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Harm
from housebowl.core.players import Player, State, Team
from housebowl.core.questions import Question
from housebowl.core.state import Span
from housebowl.rules.dugout import revive
from housebowl.rules.touchdowns import check_touchdown
from housebowl.rules.turns import nobody_has_acted
from housebowl.variants.dungeon.pads import teleport
from housebowl.variants.megabowl.endings import LastSideStanding, end_if_unopposed

TELEPORT_IN = "teleport-in"
SPONGE = "sponge"
_USED = "dugout-used"
_WAITING = {TELEPORT_IN: State.RESERVES, SPONGE: State.KO}
# For bots, in touchdowns: the worth of a plain lineman's, which grows with the player.
_WORTH = {TELEPORT_IN: 0.2, SPONGE: 0.05}


def _calibre(player: Player) -> float:
    """About 1 for a plain lineman."""
    return (player.ma + 3 * player.st + 2 * player.ag + player.av + len(player.profile.sheet.skills)) / 29


class SpongeOrReserve(Rule):
    name = "sponge-or-reserve"
    summary = "Before anyone acts, a coach may teleport in one reserve, or move one KO'd player to the reserves."
    deeds: ClassVar[dict[str, str]] = {TELEPORT_IN: "", SPONGE: ""}
    last_turn: Annotated[int, Field(ge=0)] = 16  # in which a reserve may come on

    def closed(self, game: Game) -> bool:
        """Whether every team has finished its last turn for reserves (D37)."""
        return all(team.turn - (game.in_turn and team is game.active) >= self.last_turn for team in game.teams)

    def _at_turn_start(self, game: Game) -> bool:
        return nobody_has_acted(game) and not game.special_turn and not game.active.resigned

    def on_turn_options(self, game: Game, team: Team, options: list[str]) -> None:
        if self._at_turn_start(game) and not game.recall(_USED, Span.TURN):
            for deed in [SPONGE] if self.closed(game) else _WAITING:
                options += [player.profile.key(deed) for player in game.squad(team) if player.state is _WAITING[deed]]

    def perform(self, game: Game, deed: str, argument: str) -> None:
        player = game.player(argument)
        game.remember(_USED, True, Span.TURN)
        if deed == SPONGE:
            revive(game, player)
            game.report(SPONGE, "The sponge brings {player} round, and he joins the reserves.", player)
        else:
            game.report(TELEPORT_IN, "{player} is teleported into the dungeon.", player)
            teleport(game, player)
            check_touchdown(game, action_over=True)
            end_if_unopposed(game)

    def refuse_call(self, game: Game, call: str, argument: str) -> RefusedError | None:
        rule = "D13" if call == SPONGE else "D12"
        player, team = game.find_player(argument), game.active
        if player is None or player.team is not team:
            return RefusedError(rule, f"name a player of {team.key}, whose turn it is, as in @{call}:{team.key}.7")
        if game.recall(_USED, Span.TURN):
            return RefusedError("D11", f"{team.key} has already used the sponge or brought on a reserve in this turn")
        if not self._at_turn_start(game):
            return RefusedError("D11", "that is done only at the start of a turn, before anyone acts")
        if player.state is not _WAITING[call]:
            return RefusedError(rule, f"{player.id} is not in the {'KO box' if call == SPONGE else 'reserves'}")
        return RefusedError("D37", f"no reserve comes on once every team has had {self.last_turn} turns")

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        open_note = f"Reserves may teleport in up to turn {self.last_turn}."
        notes.append("No more reserves may teleport in." if self.closed(game) else open_note)

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.kind != "action":
            return
        for option in question.options:
            deed, _, name = option.partition(":")
            if deed in _WORTH:
                useful = deed == TELEPORT_IN or game.active.turn < self.last_turn
                advice[option] = _WORTH[deed] * _calibre(game.player(name)) if useful else 0.0


class LastTeamInside(LastSideStanding):
    name = "last-team-inside"
    summary = "A team is out when it has nobody inside and can bring nobody on. The last one left wins at once."

    def is_in(self, game: Game, team: Team) -> bool:
        if not super().is_in(game, team):
            return False
        if any(player.on_pitch for player in game.squad(team)):
            return True
        return any(isinstance(rule, SpongeOrReserve) and not rule.closed(game) for rule in game.rules.rules.values())

    def on_hurt(self, game: Game, harm: Harm) -> None:
        # A spell at the start of a turn is part of no action. All its victims are rolled for before this runs.
        if game.actor is None and game.in_turn and not game.turnover:
            game.push(play(self.judge))
