"""The choices within an action: the block die, the push, the follow-up and re-rolls."""

from typing import Final

from housebowl.bots.blocks import BALL_LOST, Prize, dice_of, fall_cost, into_crowd, net, weigh
from housebowl.bots.outlook import Outlook
from housebowl.bots.posts import Posts
from housebowl.core.board import NOWHERE
from housebowl.core.checks import TEAM_REROLL
from housebowl.core.players import Player
from housebowl.core.questions import NO, YES, Question
from housebowl.rules.assists import support_for

_KEEPS_CONTACT: Final = 0.002
_SECOND_TRY: Final = 0.7  # the usual chance of a test
_FALLS: Final = ("dodge", "Go For It")
_HANDLING: Final = ("pick-up", "catch", "pass")


def _face(look: Outlook, attacker: Player, defender: Player, face: str) -> float:
    """What a result is worth to the attacker."""
    game = look.game
    matchup = look.scout.matchup(attacker, defender, game.action == "blitz")
    prize = Prize(look, defender)
    ball = BALL_LOST if defender is game.carrier else 0.0
    felled = matchup.fall + prize.felled + ball
    fallen = look.scout.talents(attacker).fall + (BALL_LOST if attacker is game.carrier else 0.0)
    fallen += look.stake if attacker.team is look.team else 0.05
    if face == "A":
        return -fallen
    if face == "B":
        return (felled - prize.pushed if matchup.both_fells else 0.0) - (fallen if matchup.both_risks else 0.0)
    if into_crowd(game, attacker.square, defender.square):
        return felled + look.scout.talents(defender).worth / 2
    if face == "D" or (face == "!" and matchup.stumbles):
        return felled + (0.0001 if face == "D" else 0.0)
    return prize.pushed + (ball if matchup.strips else 0.0) + (felled / 3 if matchup.repeats else 0.0)


def pick_die(look: Outlook, question: Question, attacker: Player, defender: Player) -> str:
    sign = 1.0 if attacker.side == look.team.side else -1.0
    best, most = "", -1e9
    for face in question.options:
        worth = sign * _face(look, attacker, defender, face)
        if worth > most:
            best, most = face, worth
    return best


def _comfort(look: Outlook, player: Player, square: int) -> float:
    """How well a square suits the player who is pushed there."""
    game = look.game
    if square == NOWHERE:
        return -1.0
    ours = player.side == look.team.side
    comfort = 0.01 * min(look.atlas.to_edge[square], 3)
    friends, foes = look.friends_around(square, player), look.zones[square] - int(not ours and player.has_tackle_zones)
    comfort += 0.01 * (friends - foes if ours else foes - friends)
    for feature in look.features:
        if feature.square == square:
            comfort += feature.worth - 0.1 * (1.0 - feature.safety)
    if player is game.carrier:
        distance = look.scout.to_goal(game, player)[square]
        return comfort * 2 - 0.01 * distance + (0.0 if distance else 1.0)
    if game.ball != NOWHERE:
        steps = look.atlas.steps(game.ball)[square]
        comfort += (0.05 if steps == 1 else 0.0) - 0.002 * look.atlas.spans(game.ball)[square]
    return comfort


def pick_push(look: Outlook, question: Question, player: Player) -> str:
    sign = 1.0 if player.side == look.team.side else -1.0
    best, most = "", -1e9
    for name in question.options:
        worth = sign * _comfort(look, player, look.game.board.squares.get(name, NOWHERE))
        if worth > most:
            best, most = name, worth
    return best


def follows_up(look: Outlook, player: Player, square: int) -> str:
    here = player.square
    if player is look.ours:
        return YES if look.scores(player, square) else NO
    if look.game.action == "blitz" and look.zones[here] == 0 and look.game.moved < look.game.normal_move:
        return NO  # He is free to run on.
    posts = Posts(look, player)
    return YES if posts.worth(square) + _KEEPS_CONTACT > posts.worth(here) else NO


def _another_block(look: Outlook, question: Question, attacker: Player, defender: Player) -> float:
    """What is gained by throwing the block dice again."""
    blitz = look.game.action == "blitz"
    support = support_for(look.game, attacker, defender)
    helpers, against = len(support.attacking), len(support.defending)
    worths = [_face(look, attacker, defender, face) for face in question.faces]
    ours = dice_of(look.scout.matchup(attacker, defender, blitz), helpers, against) > 0
    look.has_reroll = False
    crowd = into_crowd(look.game, attacker.square, defender.square)
    again = net(look, weigh(look, attacker, Prize(look, defender), blitz, helpers, against, crowd))
    return again - (max(worths) if ours else min(worths))


def _another_try(look: Outlook, question: Question, player: Player, planned: float) -> float:
    """What is gained by taking a test again. `planned` is what his action was to gain."""
    if not question.after_failure:
        return 0.0
    if question.detail in _HANDLING:
        hoped = player.team is look.team and (look.game.actor is player or look.game.action in ("pass", "handoff"))
        lost = BALL_LOST if hoped else BALL_LOST / 3
    else:
        lost = fall_cost(look, player) + look.stake if question.detail in _FALLS else 0.0
    return _SECOND_TRY * (lost + planned)


def pick_reroll(look: Outlook, question: Question, player: Player, planned: float) -> str:
    """A skill's re-roll is free. The team's must be worth more than it is likely to be later."""
    defender = look.game.at(question.towards)
    if defender is not None:
        gain = _another_block(look, question, player, defender)
    else:
        gain = _another_try(look, question, player, planned)
    if question.options[0] != TEAM_REROLL:
        return question.options[0] if gain > 0.0 or question.after_failure else NO
    return TEAM_REROLL if gain > look.reroll_price() else NO
