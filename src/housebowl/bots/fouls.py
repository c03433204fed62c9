"""The turn's last act: a foul, by a cheap player on a victim who is worth the risk."""

from typing import Final

from housebowl.bots.outlook import Outlook
from housebowl.bots.plans import CERTAIN, Plan, Reach, rank
from housebowl.bots.scouting import beats, injury_cost
from housebowl.core.players import Player
from housebowl.rules.assists import support_for

_SEEN: Final = 0.17  # the chance, and as much again if the armour breaks
_MISSED: Final = 1.1  # of his worth, when he is sent off, with what else he could have done
_BRIBED: Final = 0.2
_WORTH_WAITING_FOR: Final = 0.008


def _foul(look: Outlook, player: Player, victim: Player, assists: int) -> Plan:
    breaks = beats(victim.av - assists)
    seen = _SEEN * (1.0 + breaks) * (_BRIBED if look.team.count("bribes") else 1.0)
    gain = breaks * injury_cost(victim) - seen * _MISSED * look.scout.talents(player).worth
    plan = Plan(player, "foul", None, 1.0 - seen, gain)
    plan.deed = "foul:" + look.game.board.names[victim.square]
    plan.target = victim.square
    return plan


def _ideas(look: Outlook) -> list[Plan]:
    """As judged from where the players stand."""
    plans: list[Plan] = []
    for victim in look.foes if look.unspent("foul") else []:
        if victim.standing or victim.untouchable or not look.friends_around(victim.square):
            continue
        steps = look.atlas.steps(victim.square)
        fouler = None
        for each in look.ready:
            reach = 1 if look.zones[each.square] else look.pace(each) + 1
            cheaper = fouler is None or look.scout.talents(each).worth < look.scout.talents(fouler).worth
            if steps[each.square] <= reach and each is not look.ours and cheaper:
                fouler = each
        if fouler is not None:
            support = support_for(look.game, fouler, victim, True)
            rank(plans, _foul(look, fouler, victim, len(support.attacking) - len(support.defending)))
    return plans


def keep_fouler_back(look: Outlook) -> list[Plan]:
    """He is left out of the safe moves, to act when nothing else can be lost."""
    for idea in _ideas(look)[:1]:
        if idea.gain > _WORTH_WAITING_FOR:
            look.rested.append(look.game.players[idea.player])
    return []


def fouls(look: Outlook) -> list[Plan]:
    plans: list[Plan] = []
    for idea in _ideas(look)[:1]:
        player = look.game.players[idea.player]
        reach = Reach(look, player, "foul", CERTAIN)
        posed, fouler = reach.survey.game, reach.survey.player
        victim = posed.at(idea.target)
        assert victim is not None
        for square in posed.board.neighbours[victim.square]:
            trail = reach.walk(square)
            if trail is not None:
                posed.place(fouler, square)
                support = support_for(posed, fouler, victim, True)
                plan = _foul(look, player, victim, len(support.attacking) - len(support.defending))
                plan.trail = trail
                rank(plans, plan)
    return plans
