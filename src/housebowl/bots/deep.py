"""A coach who looks ahead: he plays each likely plan out on copies, to the end of the next team's turn."""

from housebowl.bots.blitzes import blitzes
from housebowl.bots.blocks import blocks
from housebowl.bots.carrying import ball_plays
from housebowl.bots.coach import Coach
from housebowl.bots.moves import free_moves
from housebowl.bots.plans import Plan
from housebowl.bots.routine import allowed
from housebowl.bots.steady import Steady
from housebowl.bots.rehearsals import Rehearsal, fresh_dice
from housebowl.core.dice import Stream
from housebowl.core.questions import Question

EFFORT = 30_000  # answers on copies in a turn: about a second, compiled
_CHOICES_A_TURN = 2.5  # that deserve thought
_ROUNDS = 3  # after each, the worse half of the plans is dropped
_HABIT = 0.008  # how much better than his first thought another must look


def _alternatives(coach: Coach, first: Plan) -> list[Plan]:
    """Other ways to use the ball or the blitz, and what he could do before either."""
    look = coach.look()
    look.rested = []
    plans = [first]
    for others, most in ((ball_plays, 4), (blitzes, 4), (blocks, 1), (free_moves, 1)):
        for plan in allowed(look, others(look))[:most]:
            if not any(plan.same_as(known) for known in plans):
                plans.append(plan)
    return plans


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
        totals = dict.fromkeys(plans, 0.0)
        share = min(self._left, self._effort / _CHOICES_A_TURN) / _ROUNDS
        for _ in range(_ROUNDS):
            target = self._left - share
            while self._left > target and len(plans) > 1:
                dice = fresh_dice(self.lots)
                for plan in plans:
                    totals[plan] += self._play_out(coach, plan, dice, plan is first) + (_HABIT if plan is first else 0)
            others = sorted(plans[1:], key=totals.__getitem__, reverse=True)
            plans = [first, *others[: (len(others) + 1) // 2]]
        return max(plans, key=totals.__getitem__)

    def _play_out(self, coach: Coach, plan: Plan, dice: Stream, by_routine: bool) -> float:
        rehearsal = Rehearsal(coach, dice)
        if not by_routine:
            rehearsal.coach.start_again()
        rehearsal.answer(rehearsal.coach.adopt(plan))
        rehearsal.finish_turns(2)
        self._left -= rehearsal.answers
        return rehearsal.worth()
