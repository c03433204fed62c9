"""A coach who looks ahead: he plays his likeliest lines out on copies, with the replies, and follows the best."""

from housebowl.bots.auditions import Auditions
from housebowl.bots.coach import Coach
from housebowl.bots.line_ups import DeepLineUp
from housebowl.bots.steady import Steady
from housebowl.bots.tactics import Tactics
from housebowl.core.board import NOWHERE
from housebowl.core.questions import LOUD, Question
from housebowl.rules.turns import nobody_has_acted

EFFORT = 1400  # teams' turns that he may play out on copies, in each turn of his own


class Deep(Steady):
    """`effort` is counted in work, not in time, so that a slow machine plays the same match."""

    def __init__(self, seed: int, team: str, effort: int = EFFORT) -> None:
        super().__init__(seed, team)
        self._effort = effort
        self._line_up = DeepLineUp()
        self._tactics: Tactics | None = None
        self._turn: object = None
        self._holder: object = None

    def __getstate__(self) -> dict[str, object]:
        return super().__getstate__() | {"_line_up": DeepLineUp(), "_tactics": None, "_turn": None, "_holder": None}

    def decide(self, coach: Coach, question: Question) -> str:
        game = coach.game
        if question.kind in ("setup", "setup-square") and not coach.scout.scoring_actions(game, game.players[0]):
            return self._line_up.answer(game, coach.team, question, self.lots)
        if question.kind != "action" or question.tier != LOUD or game.ball == NOWHERE:
            return super().decide(coach, question)
        tactics = self._tactics_for(coach)
        return coach.before_anyone_acts(question) or coach.adopt(tactics.next_plan(coach.look()))

    def _tactics_for(self, coach: Coach) -> Tactics:
        """His routine starts again when the ball changes hands, and his effort with each turn."""
        game = coach.game
        turn, holder = (coach, game.half, coach.team.turn, game.special_turn), game.carrier or game.ball
        if self._tactics is None or turn != self._turn or nobody_has_acted(game):
            self._tactics = Tactics(Auditions(coach, self.lots, self._effort))
            coach.start_again()
        elif holder != self._holder:
            self._tactics.start_again()
            coach.start_again()
        self._turn, self._holder = turn, holder
        return self._tactics
