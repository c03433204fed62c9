"""A coach who looks ahead: he poses his plans on copies, and weighs the next coach's best reply to each."""

from housebowl.bots.coach import Coach
from housebowl.bots.foresight import Foresight
from housebowl.bots.line_ups import DeepLineUp
from housebowl.bots.steady import Steady
from housebowl.bots.tactics import Tactics
from housebowl.core.board import NOWHERE
from housebowl.core.questions import LOUD, Question

EFFORT = 1000  # positions weighed in a turn


class Deep(Steady):
    """`effort` is counted in work, not in time, so that a seed gives the same match on any machine."""

    def __init__(self, seed: int, team: str, effort: int = EFFORT) -> None:
        super().__init__(seed, team)
        self._effort = effort
        self._line_up = DeepLineUp()
        self._foresight = Foresight(effort)
        self._tactics = Tactics(self._foresight, [])
        self._turn: object = None
        self._holder: object = None

    def decide(self, coach: Coach, question: Question) -> str:
        game = coach.game
        if question.kind in ("setup", "setup-square") and not coach.scout.scoring_actions(game, game.players[0]):
            return self._line_up.answer(game, coach.team, question, self.lots)
        if question.kind != "action" or question.tier != LOUD or game.ball == NOWHERE:
            return super().decide(coach, question)
        self._keep_up(coach)
        return coach.before_anyone_acts(question) or coach.adopt(self._tactics.next_plan(coach.look()))

    def _keep_up(self, coach: Coach) -> None:
        """His routine starts again when the ball changes hands, and his effort with each turn."""
        game = coach.game
        turn, holder = (coach, game.half, coach.team.turn, game.special_turn), game.carrier or game.ball
        fresh = turn != self._turn or not any(player.acted for player in game.squad(coach.team))
        if fresh:
            self._foresight.effort = self._effort
        if fresh or holder != self._holder:
            self._tactics = Tactics(self._foresight, [] if fresh else self._tactics.escorts)
            coach.start_again()
        self._turn, self._holder = turn, holder
