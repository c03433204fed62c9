"""Picking the ball up, and running with it."""

from typing import Final

from housebowl.bots.blocks import fall_cost
from housebowl.bots.danger import TOUCHDOWN, Danger, prospect
from housebowl.bots.moves import cover_ball
from housebowl.bots.outlook import Outlook
from housebowl.bots.passes import passes
from housebowl.bots.plans import Plan, Reach, rank
from housebowl.bots.posts import is_late
from housebowl.bots.shots import shots
from housebowl.core.board import NOWHERE
from housebowl.core.players import Player
from housebowl.core.questions import STOP
from housebowl.paths.search import Trail

DROPPED: Final = -0.15  # the worth of a ball that we have spilt
_LEFT_LYING: Final = -0.2  # and of one that we have left for opponents to pick up
LONG_SHOT: Final = 0.2
_LIKELY: Final = 0.9
_PICKERS: Final = 2
_BAND: Final = 3  # runs that end this close in depth count as one idea


def _boldness(look: Outlook) -> float:
    """The least chance that the carrier will consider."""
    return LONG_SHOT * 2 if look.turns_left > 1 else 0.0


def odds_of(look: Outlook, reach: Reach, trail: Trail) -> float:
    """His chance, less a little for the re-rolls that it may use up."""
    chance = reach.chance(trail)
    return chance - 0.15 * max(chance - trail.run.bare / reach.starts, 0.0) if look.turns_left else chance


def _runs(look: Outlook, player: Player, reach: Reach, danger: Danger, now: float, failure: float) -> list[Plan]:
    """His best run to each depth. `now` is the worth of doing nothing, and `failure` of going down."""
    best: dict[int, Plan] = {}
    most = now
    for square in reach.search.reached():
        distance = look.to_goal[square]
        scoring = look.scores(player, square)
        if not scoring and prospect(distance, player.ma, look.turns_left, 0.0) + 0.01 < most:
            continue
        trail = reach.search.best(square)
        if trail is None:
            continue
        odds = odds_of(look, reach, trail)
        if odds * TOUCHDOWN < most - 0.1:
            continue
        worth = TOUCHDOWN if scoring else danger.holding(square, player) + _entering(look, square)
        worth = odds * worth + (1.0 - odds) * failure
        band = (distance + _BAND - 1) // _BAND
        if band not in best or worth - now > best[band].gain:
            best[band] = Plan(player, "move", trail, reach.chance(trail), worth - now)
            most = max(most, worth)
    plans: list[Plan] = []
    for plan in best.values():
        rank(plans, plan)
    return plans


def _entering(look: Outlook, square: int) -> float:
    worth = 0.0
    for feature in look.features:
        if feature.square == square:
            worth += min(feature.worth, 0.0) - (0.2 if feature.leads_to else 0.0)
    return worth


def carry(look: Outlook, player: Player) -> list[Plan]:
    """The carrier's runs, hand-offs and passes, from where he is. He may be in mid-action."""
    reach = Reach(look, player, "move", _boldness(look), look.has_reroll)
    danger = Danger(look, player)
    failure = (DROPPED if look.turns_left else 0.0) - look.stake / 4 - look.scout.talents(player).fall
    acting = look.game.actor is player
    may_keep = look.offers(STOP) if acting else look.may(player, "move")
    now = danger.holding(player.square, player) if may_keep else failure
    plans = _runs(look, player, reach, danger, now, failure) if may_keep else []
    to_beat = now + (plans[0].gain if plans else 0.0)
    for plan in shots(look, player, reach, failure) + passes(look, player, reach, danger, to_beat, failure):
        plan.gain -= now
        rank(plans, plan)
    return plans


def _pickers(look: Outlook) -> list[Player]:
    """Those who look likeliest to get the ball and make something of it, the best first."""
    steps = look.atlas.steps(look.loose)
    hopes: list[Plan] = []
    for player in look.ready:
        talents = look.scout.talents(player)
        spare = look.pace(player) - steps[player.square]
        if spare >= -look.game.rules.extra_squares and look.may(player, "move"):
            hope = talents.picks_up * talents.obeys * (talents.dodges if look.zones[player.square] else 1.0)
            hope *= 1.0 + 0.015 * (spare + player.ma) if spare >= 0 else 1.0 + 0.15 * spare
            rank(hopes, Plan(player, "move", None, 1.0, hope))
    return [look.game.players[hope.player] for hope in hopes[:_PICKERS]]


def pick_up(look: Outlook, player: Player) -> list[Plan]:
    reach = Reach(look, player, "move", LONG_SHOT, look.has_reroll, look.loose)
    if not reach.search.reached():
        return []
    failure = _LEFT_LYING - look.stake / 3 - (fall_cost(look, player) if look.zones[player.square] else 0.0)
    return _runs(look, player, reach, Danger(look, player), _LEFT_LYING, failure)


def _keeping_options_open(look: Outlook, player: Player, plan: Plan) -> None:
    """With little time he declares a pass, and thinks again once he has the ball."""
    trail = plan.trail
    if trail is None or look.scores(player, trail.square) or not look.may(player, "pass"):
        return
    if is_late(look, player) or not look.turns_left or look.to_goal[trail.square] == 0:
        while trail.before is not None and trail.before.carrying:
            trail = trail.before
        plan.trail, plan.action, plan.declaration = trail, "pass", player.profile.key("pass")


def ball_plays(look: Outlook) -> list[Plan]:
    carrier = look.ours
    if carrier is not None:
        return carry(look, carrier) if carrier in look.ready else []
    if look.loose == NOWHERE or not look.game.ball_lies_on(look.loose):
        return []
    plans: list[Plan] = []
    for player in _pickers(look):
        if not plans or plans[0].chance < 0.85:
            for plan in pick_up(look, player):
                _keeping_options_open(look, player, plan)
                rank(plans, plan)
    return plans


def guard_ball(look: Outlook) -> list[Plan]:
    if look.loose == NOWHERE:
        return []
    pickers = _pickers(look)
    return cover_ball(look, pickers[0] if pickers else None)


def touchdown(look: Outlook) -> list[Plan]:
    """The carrier's safest run to score, if he has a likely one."""
    player = look.ours
    if player is None or player not in look.ready or look.to_goal[player.square] > look.pace(player) + 2:
        return []
    reach = Reach(look, player, "move", _LIKELY, look.has_reroll)
    plans: list[Plan] = []
    for square in reach.search.reached():
        trail = reach.search.best(square) if look.scores(player, square) else None
        if trail is not None:
            rank(
                plans,
                Plan(
                    player, "move", trail, reach.chance(trail), odds_of(look, reach, trail) - 0.001 * int(trail.moved)
                ),
            )
    return plans[:1]
