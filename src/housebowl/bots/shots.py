"""Scoring by a deed of the variant's own, where carrying the ball to the goal is not enough."""

from typing import Final

from housebowl.bots.danger import TOUCHDOWN
from housebowl.bots.outlook import Outlook, advice_on
from housebowl.bots.plans import Plan, Reach
from housebowl.core.players import Player
from housebowl.core.questions import STOP
from housebowl.paths.search import Trail
from housebowl.rules.actions import STEP

_GOOD_CHANCE: Final = 0.4  # a shot this good is all that a drive can hope for, so it counts as a touchdown
_NEAR: Final = 5  # squares from where the variant would have him be


def _places(look: Outlook, reach: Reach) -> list[Trail]:
    """Where he is, and the best square that he can reach: near the goal, central, unmarked and safe."""
    best, least = None, 1e9
    for square in reach.search.reached():
        trail = reach.search.best(square) if look.to_goal[square] <= _NEAR else None
        if trail is not None:
            cost = 0.1 * look.to_goal[square] + 0.2 * look.zones[square] - 1.5 * reach.chance(trail)
            if cost < least:
                best, least = trail, cost
    here = reach.search.best(reach.survey.origin)
    return [trail for trail in ([here] if best is here else [here, best]) if trail is not None]


def _best_deed(reach: Reach, trail: Trail, action: str) -> tuple[str, float]:
    posed, player = reach.survey.game, reach.survey.player
    reach.survey.pose(trail.square, trail.moved, True)
    posed.action = action
    options = ["throw", STOP] if action == "pass" else [STOP]
    for rule in player.hearing("on_step_options"):
        rule.on_step_options(posed, player, options)
    advice = advice_on(posed, posed.about(STEP, player, tuple(options)))
    best, most = "", 0.0
    for option in options:
        if advice.get(option, 0.0) > most:
            best, most = option, advice[option]
    return best, most


def shots(look: Outlook, player: Player, reach: Reach, failure: float) -> list[Plan]:
    """Each has its whole worth as its gain."""
    plans: list[Plan] = []
    for action in look.scout.scoring_actions(look.game, player):
        for trail in _places(look, reach) if look.may(player, action) else []:
            deed, worth = _best_deed(reach, trail, action)
            if deed:
                there = reach.chance(trail)
                gain = there * TOUCHDOWN * worth / _GOOD_CHANCE + (1.0 - there) * failure
                plan = Plan(player, action, trail, there * worth, gain)
                plan.deed = deed
                plans.append(plan)
    return plans
