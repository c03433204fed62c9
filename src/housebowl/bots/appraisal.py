"""What a whole position is worth to a team, in touchdowns: the score, the players and the ball."""

from typing import Final

from housebowl.bots.danger import TOUCHDOWN, Danger, prospect
from housebowl.bots.outlook import Outlook, turns_left
from housebowl.bots.scouting import ON_THE_GROUND, Scout
from housebowl.core.board import NOWHERE
from housebowl.core.game import Game
from housebowl.core.players import Player, State, Team

_VICTORY: Final = 1.0
_KNOCKED_OUT: Final = 0.65  # of a player's worth
_BENCHED: Final = 0.35
_REROLL: Final = 0.05
_LOOSE: Final = 0.75  # of its worth in hand, for the side that is sure to get there first
_NEAR_THE_BALL: Final = 0.002  # for each square, each player


def _loss(game: Game, scout: Scout, player: Player) -> float:
    state = player.state
    if state is State.STANDING:
        return 0.0 if player.has_tackle_zones else ON_THE_GROUND / 2
    if state is State.PRONE or state is State.STUNNED:
        return ON_THE_GROUND * (1 if state is State.PRONE else 2)
    worth = scout.talents(player).worth
    return worth * (_BENCHED if state is State.RESERVES else _KNOCKED_OUT if state is State.KO else 1.0)


def _in_hand(game: Game, scout: Scout, carrier: Player) -> float:
    look = Outlook(game, carrier.team, scout, [], {})
    if game.active is carrier.team and not carrier.acted and game.in_turn:
        # He moves before anyone can hit him.
        distance = look.to_goal[carrier.square]
        free = scout.talents(carrier).dodges if look.zones[carrier.square] else 1.0
        worth = prospect(distance, carrier.ma, look.turns_left + 1)
        return worth * (0.6 + 0.4 * free) + 0.015 * min(look.friends_around(carrier.square), 3)
    look.ready = []
    return Danger(look, carrier).holding(carrier.square, carrier)


def _on_the_ground(game: Game, scout: Scout, team: Team) -> float:
    """Each side's share of a loose ball goes by who is near it, and who moves next."""
    steps = scout.atlas.steps(game.ball)
    worth, claims = 0.0, 0.05
    for player in game.players:
        if player.on_pitch and player.state is not State.STUNNED:
            claim = scout.talents(player).picks_up * (2.0 if player.team is game.active else 1.0)
            claim *= (1.0 if player.standing else 0.5) / (1.0 + steps[player.square] ** 2 / 8)
            turns = turns_left(game, player.team) + int(player.team is game.active)
            hope = prospect(scout.to_goal(game, player)[game.ball], player.ma, turns)
            worth += claim * (hope if player.side == team.side else -hope)
            claims += claim
    return _LOOSE * worth / claims


def appraise(game: Game, team: Team, scout: Scout) -> float:
    rivals = len([each for each in game.teams if each.side != team.side])
    worth = 0.0
    for each in game.teams:
        own = TOUCHDOWN * each.score + _REROLL * min(each.rerolls, turns_left(game, each))
        worth += own if each.side == team.side else -own / rivals
    if game.over:
        return worth + (_VICTORY if team.key in game.winners else -_VICTORY if game.winners else 0.0)
    ball = game.ball if game.scorer is None else NOWHERE
    steps = scout.atlas.steps(ball) if ball != NOWHERE else b""
    for player in game.players:
        loss = _loss(game, scout, player)
        if ball == NOWHERE and player.state is State.RESERVES and not game.in_turn:
            loss = 0.0  # It is between drives.
        elif ball != NOWHERE and player.on_pitch:
            loss += _NEAR_THE_BALL * max(min(steps[player.square], 12) - 3, 0)
        worth += -loss if player.side == team.side else loss / rivals
    carrier = game.carrier
    if ball == NOWHERE:
        return worth
    if carrier is None:
        return worth + _on_the_ground(game, scout, team)
    held = _in_hand(game, scout, carrier)
    return worth + (held if carrier.side == team.side else -held)
