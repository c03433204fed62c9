"""A coach who looks ahead: he plays each likely plan out on copies, to the end of the next team's turn."""

from housebowl.bots.blitzes import blitzes
from housebowl.bots.carrying import ball_plays
from housebowl.bots.coach import Coach
from housebowl.bots.moves import free_moves
from housebowl.bots.plans import Plan
from housebowl.bots.rehearsals import Rehearsal, draw_luck
from housebowl.bots.routine import allowed
from housebowl.bots.steady import Steady
from housebowl.core.questions import Question

EFFORT = 40_000  # answers on copies in a turn: about a second, compiled
_CHOICES_A_TURN = 2.5  # that deserve thought
_ROUNDS = 3  # after each, the worse half of the plans is dropped
_DOUBT = 0.015  # how much worse than his first thought he expects another to be
_CONVICTION = 8  # the rehearsals that this expectation counts for


def _alternatives(coach: Coach, first: Plan) -> list[Plan]:
    """Other ways to use the ball or the blitz, and what he could do before either."""
    look = coach.look()
    look.rested = []
    plans = [first]
    for others, most in ((ball_plays, 4), (blitzes, 3), (free_moves, 1)):
        for plan in allowed(look, others(look))[:most]:
            if not any(plan.same_as(known) for known in plans):
                plans.append(plan)
    return plans


def _expected(plan: Plan, first: Plan) -> float:
    """How a plan compares with his first thought, before any rehearsal."""
    if plan is first:
        return 0.0
    alike = (plan.action == "blitz") == (first.action == "blitz") and plan.is_pivotal()
    return -_DOUBT - (max(first.gain - plan.gain, 0.0) / 2 if alike else _DOUBT)


class Deep(Steady):
    """`effort` is counted in work, not in time, so that a seed gives the same match on any machine."""

    def __init__(self, seed: int, team: str, effort: int = EFFORT) -> None:
        super().__init__(seed, team)
        self._effort = effort
        self._left = effort

    def decide(self, coach: Coach, question: Question) -> str:
        if question.kind != "action":
            return super().decide(coach, question)
        advised = coach.before_anyone_acts(question)
        if advised:
            return advised
        game = coach.game
        if not any(player.acted for player in game.squad(coach.team)):
            self._left = self._effort
        first = coach.next_plan()
        if first is None or not first.is_pivotal():
            return coach.adopt(first)
        plan = self._best(coach, _alternatives(coach, first))
        if plan is not first:
            coach.start_again()
        return coach.adopt(plan)

    def _best(self, coach: Coach, plans: list[Plan]) -> Plan:
        """In each round every plan meets the same dice. His first thought is never dropped."""
        first = plans[0]
        totals = {plan: _CONVICTION * _expected(plan, first) for plan in plans}
        share = min(self._left, self._effort / _CHOICES_A_TURN) / _ROUNDS
        for _ in range(_ROUNDS):
            target = self._left - share
            while self._left > target and len(plans) > 1:
                luck = draw_luck(self.lots)
                for plan in plans:
                    totals[plan] += self._play_out(coach, plan, luck, plan is first)
            others = sorted(plans[1:], key=totals.__getitem__, reverse=True)
            plans = [first, *others[: (len(others) + 1) // 2]]
        return max(plans, key=totals.__getitem__)

    def _play_out(self, coach: Coach, plan: Plan, luck: int, by_routine: bool) -> float:
        rehearsal = Rehearsal(coach, luck)
        if not by_routine:
            rehearsal.coach.start_again()
        rehearsal.answer(rehearsal.coach.adopt(plan))
        rehearsal.finish_turns(2)
        self._left -= rehearsal.answers
        return rehearsal.worth()
