"""What a whole position is worth to a team, in touchdowns: the score, the players and the ball."""

from math import sqrt
from typing import Final

from housebowl.bots.danger import TOUCHDOWN, Danger, defenders_of
from housebowl.bots.outlook import Outlook, turns_left
from housebowl.bots.scouting import ON_THE_GROUND, PLAIN_PLAYER, Scout
from housebowl.core.board import NOWHERE
from housebowl.core.game import Game
from housebowl.core.players import Player, State, Team

_VICTORY: Final = 1.0
_KNOCKED_OUT: Final = 0.65  # of a player's worth
_BENCHED: Final = 0.35
_REROLL: Final = 0.05
_COUNTER: Final = 0.008  # the chance that opponents score instead, for each square that he has to go
_LOOSE: Final = 0.85  # of its worth in hand, for the side that is sure to get there first
_NEAR_THE_BALL: Final = 0.002  # for each square, each player

# The log-odds that a carrier goes on to score, fitted to 875 of steady's own matches over all rosters.
_AT_THE_LINE: Final = 2.5
_IN_RANGE: Final = 1.0
_A_TURN: Final = 0.17  # more, for each turn in hand, up to five
_A_MOVE: Final = 0.93  # less, for each whole move that he is from the line
_HURRY: Final = 1.35  # less, for each whole move that he must make in every turn
_DEFENDER: Final = 0.24  # less, for an opponent right in his path
_MARKER: Final = 0.9  # less, for a marker whom he cannot dodge
_EXPOSED: Final = 0.9  # less, if he can be blitzed before he moves
_IN_A_CROWD: Final = 0.6
_BY_A_PASS: Final = 0.5  # what is left of his chance when he cannot run it in in time


def _loss(scout: Scout, player: Player) -> float:
    state = player.state
    if state is State.STANDING:
        return 0.0 if player.has_tackle_zones else ON_THE_GROUND / 2
    if state is State.PRONE or state is State.STUNNED:
        return ON_THE_GROUND * (1 if state is State.PRONE else 2)
    if state is State.RESERVES:
        return _BENCHED * PLAIN_PLAYER
    return scout.talents(player).worth * (_KNOCKED_OUT if state is State.KO else 1.0)


def _scoring_chance(distance: int, pace: int, turns: int, hindrance: float) -> float:
    if turns <= 0:
        return 0.0
    moves = distance / (pace + 1)
    in_range = min(max((pace + 3 - distance) / 3, 0.0), 1.0)
    odds = (
        _AT_THE_LINE + _IN_RANGE * in_range + _A_TURN * min(turns, 5) - (_A_MOVE + _HURRY / turns) * moves - hindrance
    )
    # Close to the logistic curve, in arithmetic that is the same on every machine.
    chance = 0.5 + 0.5 * odds / sqrt(odds * odds + 3.2)
    return chance if distance <= (pace + 2) * turns else chance * _BY_A_PASS


def _in_hand(game: Game, scout: Scout, carrier: Player) -> float:
    look = Outlook(game, carrier.team, scout, [], {})
    square, turns = carrier.square, look.turns_left
    hindrance = _DEFENDER * defenders_of(look, square)
    hindrance += _MARKER * min(look.zones[square], 2) * (1.0 - scout.talents(carrier).dodges)
    if game.active is carrier.team and not carrier.acted and game.in_turn:
        turns += 1
    else:
        hindrance += _EXPOSED * Danger(look, carrier).threat(square)
    distance = look.to_goal[square]
    return _scoring_chance(distance, carrier.ma, turns, hindrance) - _COUNTER * distance * min(look.turns_left, 3) / 3


def _on_the_ground(game: Game, scout: Scout, team: Team) -> float:
    """Each side's share of a loose ball goes by who is near it, and who moves next."""
    steps = scout.atlas.steps(game.ball)
    worth, claims = 0.0, 0.05
    for player in game.players:
        if player.on_pitch and player.state is not State.STUNNED:
            claim = scout.talents(player).picks_up * (2.0 if player.team is game.active else 1.0)
            claim *= (1.0 if player.standing else 0.5) / (1.0 + steps[player.square] ** 2 / 8)
            turns = turns_left(game, player.team) + int(player.team is game.active)
            hope = _scoring_chance(scout.to_goal(game, player)[game.ball], player.ma, turns, _IN_A_CROWD)
            worth += claim * (hope if player.side == team.side else -hope)
            claims += claim
    return _LOOSE * worth / claims


def appraise(game: Game, team: Team, scout: Scout) -> float:
    rivals = len([each for each in game.teams if each.side != team.side])
    worth = 0.0
    for each in game.teams:
        own = TOUCHDOWN * each.score + _REROLL * min(each.rerolls, turns_left(game, each))
        if not game.in_turn:
            # Between drives everyone is in the reserves, and only those who will stay there count as benched.
            reserves = len([player for player in game.squad(each) if player.state is State.RESERVES])
            own += _BENCHED * PLAIN_PLAYER * min(reserves, game.rules.values.players_on_pitch)
        worth += own if each.side == team.side else -own / rivals
    if game.over:
        return worth + (_VICTORY if team.key in game.winners else -_VICTORY if game.winners else 0.0)
    ball = game.ball if game.scorer is None else NOWHERE
    steps = scout.atlas.steps(ball) if ball != NOWHERE else b""
    for player in game.players:
        loss = _loss(scout, player)
        if ball != NOWHERE and player.on_pitch:
            loss += _NEAR_THE_BALL * max(min(steps[player.square], 12) - 3, 0)
        worth += -loss if player.side == team.side else loss / rivals
    carrier = game.carrier
    if ball == NOWHERE:
        return worth
    if carrier is None:
        return worth + _on_the_ground(game, scout, team)
    held = _in_hand(game, scout, carrier)
    return worth + (held if carrier.side == team.side else -held)
