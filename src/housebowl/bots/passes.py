"""Hand-offs and passes, when the ball is better off with someone else."""

from typing import Final

from housebowl.bots.danger import TOUCHDOWN, Danger, prospect
from housebowl.bots.outlook import Outlook
from housebowl.bots.plans import Plan, Reach
from housebowl.bots.scouting import chance_of
from housebowl.core.game import Game
from housebowl.core.moments import Catch, Throw
from housebowl.core.players import Player
from housebowl.paths.search import Trail
from housebowl.rules.ball import catch_test
from housebowl.rules.passing import BALL, aim, interception_test, may_intercept, pass_test

_HOPE: Final = 0.92  # no pass is likelier than this, so most receivers need no more thought
_ON_THE_RUN: Final = 0.75  # the share of his prospects that a receiver keeps when he runs on alone
_REROLL_HELPS: Final = 0.8


def _received(look: Outlook, danger: Danger, mate: Player) -> float:
    """The worth of the ball in his hands, with any run that he still has."""
    distance = look.to_goal[mate.square]
    scoring = not look.scout.scoring_actions(look.game, mate)
    if distance == 0 and scoring:
        return TOUCHDOWN
    worth = danger.holding(mate.square, mate)
    if mate not in look.ready:
        return worth
    talents = look.scout.talents(mate)
    away = talents.obeys * (talents.dodges if look.zones[mate.square] else 1.0)
    pace = look.pace(mate)
    worth = max(worth, away * _ON_THE_RUN * prospect(max(distance - pace, 1), mate.ma, look.turns_left))
    if scoring and distance <= pace + look.game.rules.extra_squares:
        for _ in range(distance - pace):
            away *= talents.hurries
        worth = max(worth, 0.95 * away * TOUCHDOWN)
    return worth


def completion(game: Game, thrower: Player, mate: Player, band: str) -> float:
    """The chance that a pass from where he stands is caught, with no team re-roll."""
    throw = Throw(thrower, BALL, None, mate.square, band)
    stolen = 0.0
    for foe in game.players:
        if foe.on_pitch and may_intercept(game, throw, foe, foe.square):
            stolen = max(stolen, chance_of(game, interception_test(game, foe)))
    caught = chance_of(game, catch_test(game, mate, Catch("accurate", thrower, mate.square)))
    return (1.0 - stolen) * chance_of(game, pass_test(game, throw)) * caught


def _vantage(look: Outlook, reach: Reach, mate: Player, squares: list[int]) -> Trail | None:
    """Of these squares, the best to give him the ball from: near, unmarked and safely reached."""
    spans = look.atlas.spans(mate.square)
    best, least = None, 1e9
    for square in squares:
        cost = spans[square] / 40 + look.zones[square] / 6
        trail = reach.search.best(square) if cost < least and not look.scores(mate, square) else None
        if trail is not None and cost + 1.0 - reach.chance(trail) < least:
            best, least = trail, cost + 1.0 - reach.chance(trail)
    return best


def _hand_off(look: Outlook, player: Player, reach: Reach, mate: Player) -> Plan | None:
    game = look.game
    trail = _vantage(look, reach, mate, game.board.neighbours[mate.square])
    if trail is None:
        return None
    caught = chance_of(game, catch_test(game, mate, Catch("hand-off", player, mate.square)))
    plan = Plan(player, "handoff", trail, caught, 0.0)
    plan.deed = "handoff:" + game.board.names[mate.square]
    plan.target = mate.square
    return plan


def _pass(look: Outlook, player: Player, reach: Reach, mate: Player) -> Plan | None:
    trail = _vantage(look, reach, mate, reach.search.reached())
    if trail is None:
        return None
    posed, thrower = reach.survey.game, reach.survey.player
    posed.place(thrower, trail.square)
    band = aim(posed, thrower).targets.get(posed.board.names[mate.square])
    if band is None or band not in posed.rules.values.passing.bands:
        return None
    plan = Plan(player, "pass", trail, completion(posed, thrower, posed.players[mate.index], band), 0.0)
    plan.deed = "throw"
    plan.target = mate.square
    return plan


def passes(look: Outlook, player: Player, reach: Reach, danger: Danger, to_beat: float, failure: float) -> list[Plan]:
    """Those that are worth more than `to_beat`. Each has its whole worth as its gain."""
    plans: list[Plan] = []
    hands, throws = look.may(player, "handoff"), look.may(player, "pass")
    for mate in look.friends if hands or throws else []:
        if mate is player or not mate.has_tackle_zones or not look.scout.talents(mate).catches:
            continue
        worth = _received(look, danger, mate)
        if _HOPE * worth + (1.0 - _HOPE) * failure <= to_beat:
            continue
        plan = _hand_off(look, player, reach, mate) if hands else None
        if plan is None and throws:
            plan = _pass(look, player, reach, mate)
        if plan is None or plan.trail is None:
            continue
        if look.has_reroll:
            plan.chance += _REROLL_HELPS * plan.chance * (1.0 - plan.chance)
        plan.chance *= reach.chance(plan.trail)
        plan.gain = plan.chance * worth + (1.0 - plan.chance) * failure
        if plan.gain > to_beat:
            plans.append(plan)
    return plans


def best_target(look: Outlook, player: Player, options: tuple[str, ...]) -> str:
    """For a throw that he had not planned: to the likeliest catcher, or else as far upfield as it will go."""
    game = look.game
    bands = aim(game, player).targets
    best, most = "", 0.0
    for mate in look.friends:
        name = game.board.names[mate.square]
        if mate.has_tackle_zones and name in options and name in bands:
            chance = completion(game, player, mate, bands[name])
            if chance > most:
                best, most = name, chance
    return best or min(options, key=lambda name: look.to_goal[game.board.squares[name]])
