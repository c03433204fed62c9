"""The order of a turn: what matters most, so long as it is safe; then the rest of what is safe; then the risks."""

from collections.abc import Callable
from typing import Final, final

from housebowl.bots.blitzes import blitzes, rest_of_blitz
from housebowl.bots.blocks import assists, blocks
from housebowl.bots.carrying import ball_plays, carry, guard_ball, pick_up, touchdown
from housebowl.bots.fouls import fouls, keep_fouler_back
from housebowl.bots.moves import best_move, dodges, free_moves, get_up_anyway, stand_up, ventures
from housebowl.bots.outlook import Outlook
from housebowl.bots.plans import Plan
from housebowl.core.board import NOWHERE
from housebowl.core.players import Player

SURE: Final = 0.96
SOUND: Final = 0.91
FAIR: Final = 0.7
ANY: Final = 0.0


@final
class Stage:
    """It is repeated for as long as its best plan has at least this chance."""

    def __init__(self, plans: Callable[[Outlook], list[Plan]], chance: float) -> None:
        self.plans = plans
        self.chance = chance


def _fight(look: Outlook) -> list[Plan]:
    """A good block, or else the assist that makes one."""
    plans = [
        plan for plan in blocks(look) if plan.chance >= SOUND and look.may(look.game.players[plan.player], "block")
    ]
    return plans or assists(look)


ROUTINE: Final = [
    Stage(touchdown, SURE),
    Stage(stand_up, ANY),
    Stage(_fight, SOUND),
    Stage(blitzes, SOUND),
    Stage(_fight, SOUND),
    Stage(guard_ball, ANY),
    Stage(ball_plays, FAIR),
    Stage(blitzes, FAIR),
    Stage(keep_fouler_back, ANY),
    Stage(free_moves, ANY),
    Stage(_fight, SOUND),
    Stage(blitzes, ANY),
    Stage(ball_plays, ANY),
    Stage(blocks, FAIR),
    Stage(free_moves, ANY),
    Stage(dodges, ANY),
    Stage(get_up_anyway, ANY),
    Stage(ventures, ANY),
    Stage(blocks, ANY),
    Stage(fouls, ANY),
]


def allowed(look: Outlook, plans: list[Plan]) -> list[Plan]:
    return [plan for plan in plans if look.offers(plan.declaration)]


def carry_on(look: Outlook, player: Player) -> Plan | None:
    """What a player does with the rest of an action that has no plan, or has outlived it."""
    game = look.game
    plans: list[Plan] = []
    if game.action == "block":
        look.ready = [player]
        plans = [] if game.has_blocked else blocks(look)
    elif player is look.ours:
        plans = carry(look, player)
    else:
        if game.action == "blitz" and not game.has_blocked:
            plans = rest_of_blitz(look, player)
        if not plans and look.loose != NOWHERE and game.ball_lies_on(look.loose):
            plans = [plan for plan in pick_up(look, player) if plan.chance >= FAIR]
        if not plans:
            return best_move(look, player, False)
    return plans[0] if plans else None
