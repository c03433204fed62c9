"""Running the clock down, in place of a touchdown that would leave opponents time to reply."""

from typing import Final

from housebowl.bots.danger import Danger
from housebowl.bots.outlook import Outlook
from housebowl.bots.plans import CERTAIN, Plan, Reach
from housebowl.core.players import Player

_OUT_OF_REACH: Final = 0.3


def _can_wait(look: Outlook) -> bool:
    """Whether running the clock down suits the score. In the last half a lead is better doubled."""
    game = look.game
    if len(game.teams) > 2 or look.turns_left < 2 or game.rules.clock.turns_left(game, look.team) is None:
        return False
    lead = look.team.score - game.next_team(look.team).score
    halves = game.rules.values.halves
    return game.half < halves or (game.half == halves and lead == 0)


def stall(look: Outlook, carrier: Player) -> Plan | None:
    """A move out of opponents' reach that keeps him in range, if there is one and the score suits."""
    if not _can_wait(look):
        return None
    reach, danger = Reach(look, carrier, "move", CERTAIN), Danger(look, carrier)

    def comfort(square: int) -> float:
        room = min([look.atlas.steps(square)[foe.square] for foe in look.foes], default=0)
        return 0.004 * room - 0.01 * look.to_goal[square] - danger.threat(square)

    in_range = [each for each in reach.search.reached() if 0 < look.to_goal[each] <= carrier.ma]
    havens = [each for each in in_range if not look.zones[each] and danger.threat(each) < _OUT_OF_REACH]
    return Plan(carrier, "move", reach.walk(max(havens, key=comfort)), 1.0, 0.1) if havens else None
