"""Orders that are never options: conceding, the four-minute limit and illegal procedure (C21, C28, C86)."""

from typing import Final

from housebowl.core.errors import RefusedError, suggestion
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.players import Team
from housebowl.core.questions import Topic
from housebowl.core.state import Span
from housebowl.rules.actions import abandon_action
from housebowl.rules.rerolls import REROLL_USED, gain_reroll
from housebowl.rules.setup import SETUP, SETUP_SQUARE, available
from housebowl.rules.turns import nobody_has_acted

PENALTY: Final = Topic(
    "penalty", "Illegal procedure: what is the penalty?", "C28", {"turn": "End the turn", "reroll": "Forfeit a re-roll"}
)
TIME_OUT: Final = "time-out"


def _unknown_team(game: Game, rule: str, key: str) -> RefusedError | None:
    keys = [team.key for team in game.teams]
    if key in keys:
        return None
    return RefusedError(rule, f"name the team after a colon; {suggestion(key, keys)}")


def _cut_turn_short(game: Game, reason: str) -> None:
    game.call_turnover(reason)
    abandon_action(game)


class Conceding(Rule):
    name = "conceding"
    summary = "A coach may concede at the start of his turn, or when he has too few players for the line."
    calls = ("concede",)

    def refuse_call(self, game: Game, call: str, argument: str) -> RefusedError | None:
        unknown = _unknown_team(game, "C86", argument)
        if unknown is not None:
            return unknown
        team = game.team(argument)
        if team is game.active and nobody_has_acted(game) and not game.special_turn and not team.resigned:
            return None
        if self.too_few(game, team):
            return None
        return RefusedError("C86", f"{team.key} may concede only at the start of its own turn, before anyone acts")

    def too_few(self, game: Game, team: Team) -> bool:
        """Whether the team is about to set up, and cannot fill its line (C13)."""
        kind = game.question.kind if game.question is not None else ""
        setting_up = kind in (SETUP.kind, SETUP_SQUARE.kind) and not game.fielded(team)
        return setting_up and len(available(game, team)) < max([limit.least for limit in team.seat.limits], default=0)

    def perform_call(self, game: Game, call: str, argument: str) -> None:
        team = game.team(argument)
        team.resigned = True
        game.report("conceded", "{team} concedes.", team=team)
        self.withdraw(game, team)

    def withdraw(self, game: Game, team: Team) -> None:
        game.finish([other for other in game.teams if other is not team])


class TurnDiscipline(Rule):
    name = "turn-discipline"
    summary = "At a real table, coaches may call a turn that overruns, or a turn marker left unmoved."
    calls = (TIME_OUT, "illegal-procedure", "false-call")

    def refuse_call(self, game: Game, call: str, argument: str) -> RefusedError | None:
        rule = "C21" if call == TIME_OUT else "C28"
        if not game.in_turn:
            return RefusedError(rule, f"@{call} can be called only during a turn")
        if call != "false-call":
            if argument not in ("", game.active.key):
                return RefusedError(rule, f"@{call} can be called only against {game.active.key}, whose turn it is")
            if call == "illegal-procedure" and game.special_turn:
                return RefusedError(rule, "a free turn moves no marker, so there is no illegal procedure")
            if call == "illegal-procedure" and nobody_has_acted(game):
                return RefusedError(rule, "nobody has acted yet, so that is a false call")
            return None
        if argument == game.active.key:
            return RefusedError(rule, "only an opponent can make a false call")
        return _unknown_team(game, rule, argument)

    def perform_call(self, game: Game, call: str, argument: str) -> None:
        if call == TIME_OUT:
            _cut_turn_short(game, "out of time")
        elif call == "false-call":
            self.punish_false_call(game, game.team(argument))
        else:
            self.punish_procedure(game)

    def punish_false_call(self, game: Game, caller: Team) -> None:
        self._forfeit_reroll(game, caller, [game.active])

    def punish_procedure(self, game: Game) -> None:
        if game.ask(PENALTY, game.active, ["turn", "reroll"]) == "turn":
            _cut_turn_short(game, "illegal procedure")
        else:
            if game.active.rerolls:
                game.remember(REROLL_USED, True, Span.TURN)
            self._forfeit_reroll(game, game.active, [team for team in game.teams if team.side != game.active.side])

    def _forfeit_reroll(self, game: Game, offender: Team, wronged: list[Team]) -> None:
        if offender.rerolls:
            offender.rerolls -= 1
            game.report("reroll-lost", "{team} loses a team re-roll.", team=offender)
            return
        for team in wronged:
            gain_reroll(game, team)
