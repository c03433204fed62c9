"""Choosing among lines of play by rehearsing each, on the same dice, until the team's next turn."""

from dataclasses import replace
from typing import Final

from housebowl.bots.appraisal import appraise
from housebowl.bots.coach import Coach
from housebowl.bots.forecast import can_forecast, forecast
from housebowl.bots.lines import Following, Line
from housebowl.bots.plans import Plan
from housebowl.bots.rehearsals import Rehearsal, draw_luck
from housebowl.core.dice import Stream
from housebowl.core.players import Player

_FEWEST: Final = 9  # rehearsals for each line, over all heats, that tell anything
_MOST: Final = 48  # of a line in one heat
_TRUST: Final = 6.0  # a line's promise counts as this many rehearsals


def rehearse(coach: Coach, line: Line, luck: int) -> float:
    """What the team is left with, when steady has played the rest of its turn and the replies to it."""
    rehearsal = Rehearsal(coach, luck)
    game, team = rehearsal.game, rehearsal.coach.team
    for index in {player.index for player in line.staying} - {plan.player for plan in line.plans}:
        game.players[index].acted = True
    following = Following(game, line)
    while rehearsal.goes_on() and (plan := following.next_plan()):
        rehearsal.answer(rehearsal.coach.adopt(plan))
        rehearsal.finish_action()
    rehearsal.finish_round()
    if can_forecast(coach.game, coach.team, coach.scout):
        return forecast(game, team, rehearsal.scout(), coach.game.half)
    return appraise(game, team, rehearsal.scout())


class Auditions:
    """Those of one turn. `effort` is the number of teams' turns that may still be played out."""

    def __init__(self, coach: Coach, lots: Stream, effort: int) -> None:
        self._coach = coach
        self.lots = lots
        self.effort = effort
        self.staying: list[Player] = []  # by the lines that have been chosen so far

    def _rehearsals(self, share: float) -> int:
        return int(self.effort * share) // len(self._coach.game.teams)

    def room(self, share: float) -> int:
        """How many lines this share of the effort can tell apart."""
        return max(self._rehearsals(share) // _FEWEST, 1)

    def ends_the_match(self, plan: Plan) -> bool:
        """As a touchdown may, under a house rule."""
        rehearsal = Rehearsal(self._coach, draw_luck(self.lots))
        rehearsal.answer(rehearsal.coach.adopt(plan))
        rehearsal.finish_action()
        return rehearsal.game.over

    def best(self, lines: list[Line], share: float) -> Line:
        """After each heat the worse half drop out. The likeliest come first, since there may not be room for all."""
        rehearsals, left = self._rehearsals(share), list(range(min(len(lines), self.room(share))))
        heats = (len(left) - 1).bit_length()
        totals = [_TRUST * line.promise for line in lines]
        settled = [replace(line, staying=line.staying + self.staying) for line in lines]
        for _ in range(heats):
            for _ in range(min(rehearsals // heats // len(left), _MOST)):
                luck = draw_luck(self.lots)
                for index in left:
                    totals[index] += rehearse(self._coach, settled[index], luck)
                    self.effort -= len(self._coach.game.teams)
            left = sorted(left, key=lambda index: (-totals[index], index))[: (len(left) + 1) // 2]
        return lines[left[0]]
