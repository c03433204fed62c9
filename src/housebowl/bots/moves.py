"""Moves without the ball: standing up, taking a post, covering a loose ball and dodging away."""

from typing import Final

from housebowl.bots.blocks import fall_cost
from housebowl.bots.outlook import Outlook
from housebowl.bots.plans import CERTAIN, Plan, Reach
from housebowl.bots.posts import Posts
from housebowl.core.board import NOWHERE
from housebowl.core.players import Player, State

_ON_HIS_FEET: Final = 0.03
_RESTLESS: Final = 0.001  # the least gain that is worth a move
_LAPSE: Final = 0.02  # for failing the test that a player must take to act at all
_NIMBLE: Final = 0.8  # a player who dodges this well may get up and leave
_CLUMSY: Final = 0.6
_DARING: Final = 0.55  # the least chance that he takes for a better post
_COVERERS: Final = 2


def _is_tempted(look: Outlook, player: Player) -> bool:
    """Whether he is near a feature that may be worth its risk."""
    steps = look.atlas.steps(player.square)
    return any(steps[each.square] <= player.ma and (each.worth > 0.0 or each.leads_to) for each in look.features)


def best_move(look: Outlook, player: Player, risky: bool) -> Plan | None:
    """To the best post that he can reach. None if he is as well where he is."""
    posts = Posts(look, player)
    reach = Reach(look, player, "move", 0.0 if _is_tempted(look, player) else _DARING if risky else CERTAIN)
    here = posts.worth(player.square) - (0.0 if player.standing else _ON_HIS_FEET)
    loss = fall_cost(look, player) + look.stake
    best, most = None, _RESTLESS + (1.0 - reach.starts) * (_LAPSE if player.has_tackle_zones else 0.0)
    if player.standing and not player.has_tackle_zones:
        here -= _ON_HIS_FEET
    for square in reach.search.reached():
        gain = posts.worth(square) - here
        trail = reach.walk(square) if gain > most else None
        if trail is None:
            continue
        # The worth of a square's feature already allows for its dangers.
        chance = reach.chance(trail) / (look.safety(square) if trail.before is not None else 1.0)
        gain = chance * gain - (1.0 - chance) * loss
        if gain > most and (risky or chance > CERTAIN):
            best, most = trail, gain
    return None if best is None else Plan(player, "move", best, reach.chance(best), most)


def _nearest_first(look: Outlook, players: list[Player]) -> list[Player]:
    spans = look.atlas.spans(look.game.ball or players[0].square)
    ordered: list[Player] = []
    for player in players:
        place = 0
        while place < len(ordered) and spans[ordered[place].square] <= spans[player.square]:
            place += 1
        ordered.insert(place, player)
    return ordered


def _first_move(look: Outlook, players: list[Player], risky: bool) -> list[Plan]:
    for player in _nearest_first(look, players) if players else players:
        plan = best_move(look, player, risky) if look.may(player, "move") else None
        if plan is not None and (risky or plan.chance > CERTAIN):
            return [plan]
        look.rested.append(player)
    return []


def stand_up(look: Outlook) -> list[Plan]:
    """A marked player gets up where he lies, unless he may yet be wanted elsewhere."""
    ball = look.game.ball
    for player in look.ready:
        if player.state is State.PRONE and look.zones[player.square]:
            near = look.ours is None and ball != NOWHERE and look.atlas.steps(ball)[player.square] <= look.pace(player)
            if not near and look.scout.talents(player).dodges < _NIMBLE:
                return [Plan(player, "move", None, 1.0, _ON_HIS_FEET)]
    return []


def get_up_anyway(look: Outlook) -> list[Plan]:
    return [Plan(each, "move", None, 1.0, _ON_HIS_FEET) for each in look.ready if each.state is State.PRONE]


def free_moves(look: Outlook) -> list[Plan]:
    return _first_move(look, [each for each in look.free_hands() if each not in look.rested], False)


def ventures(look: Outlook) -> list[Plan]:
    """Moves onto a feature that is worth its risk, the safest first."""
    safest: list[Plan] = []
    for player in look.ready:
        near = _is_tempted(look, player)
        plan = best_move(look, player, True) if near and player is not look.ours and look.may(player, "move") else None
        if plan is not None and (not safest or plan.chance > safest[0].chance):
            safest = [plan]
    return safest


def cover_ball(look: Outlook, picker: Player | None) -> list[Plan]:
    """Before a pick-up that may fail, tackle zones go on a ball that opponents can reach."""
    ball = look.loose
    if ball == NOWHERE or look.friends_around(ball, picker) >= _COVERERS or not look.within_reach(ball):
        return []
    steps = look.atlas.steps(ball)
    near = [each for each in look.free_hands() if 1 < steps[each.square] <= look.pace(each) + 1]
    return _first_move(look, [each for each in near if each is not picker and each not in look.rested], False)


def dodges(look: Outlook) -> list[Plan]:
    marked = [each for each in look.ready if look.zones[each.square] and each is not look.ours]
    able = [each for each in marked if each not in look.rested and look.scout.talents(each).dodges >= _CLUMSY]
    nimble = [each for each in able if look.scout.talents(each).dodges >= _NIMBLE]
    return _first_move(look, nimble, True) or _first_move(look, [each for each in able if each not in nimble], True)
