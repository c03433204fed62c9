"""Stunned players, scoring and the heat, as Living Rulebook 1.x has them (I19)."""

from typing import Annotated, ClassVar, Final

from pydantic import Field

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Demand, Pace
from housebowl.core.players import Player, State, Team
from housebowl.core.questions import Question
from housebowl.core.ruleset import Ruleset
from housebowl.core.state import Span
from housebowl.rules.conditions import roll_heat
from housebowl.rules.touchdowns import EndZones

_FACE_UP_WORTH: Final = 0.05


class TurningFaceUp(Rule):
    name = "turning-face-up"
    summary = "A Stunned player stays so until he spends an action, a Move, on turning face up."

    def _options(self, game: Game, team: Team) -> list[str]:
        return [each.profile.key("move") for each in game.squad(team) if each.state is State.STUNNED and not each.acted]

    def _has_turned(self, game: Game, player: Player) -> bool:
        return player is game.actor and game.recall(player.profile.key(self.name), Span.TURN) is not None

    def on_turn_options(self, game: Game, team: Team, options: list[str]) -> None:
        options += self._options(game, team)

    def on_action_declared(self, game: Game, player: Player) -> None:
        if player.state is State.STUNNED:
            game.report("stand-up", "{player} turns face up.", player)
            game.remember(player.profile.key(self.name), True, Span.TURN)
            player.state = State.PRONE
            game.action_done = True

    def on_waiving(self, game: Game, player: Player, demands: list[Demand]) -> None:
        if self._has_turned(game, player):
            demands.clear()

    def on_pace(self, game: Game, pace: Pace) -> None:
        if pace.player.state is State.STUNNED or self._has_turned(game, pace.player):
            pace.rises = False

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.kind == "action":
            offered = filter(question.offers, self._options(game, game.active))
            advice.update(dict.fromkeys(offered, _FACE_UP_WORTH))


class OpenEndZones(EndZones):
    name = "open-end-zones"
    summary = "A player scores by ending his action with the ball in the end zone. Until then he may leave it, or pass."
    holds_carrier: ClassVar[bool] = False


class HeatAfterTouchdowns(Rule):
    name = "heat-after-touchdowns"
    summary = "Players collapse in the heat only after a touchdown, and not when a half runs out."

    weather: str = "sweltering-heat"
    collapses_on: Annotated[int, Field(ge=1, le=5)] = 1

    def check(self, rules: Ruleset) -> RulesError | None:
        if self.weather in rules.values.weather:
            return None
        mend = f"drop the rule {self.name}, or {suggestion(self.weather, rules.values.weather)}"
        return RulesError(f"settings.{self.name}.weather", f"there is no weather {self.weather}", mend)

    def on_score(self, game: Game, team: Team) -> None:
        game.remember(self.name, game.weather == self.weather)

    def on_drive_end(self, game: Game) -> None:
        if game.recall(self.name):
            game.remember(self.name, False)
            roll_heat(game, self.collapses_on)
