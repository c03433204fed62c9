"""Knock-downs, armour, injuries and the dugout (C27, C46, C49-C55)."""

from typing import Final

from housebowl.core.dice import D6, TWO_D6, Dice
from housebowl.core.events import Roll
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Harm
from housebowl.core.players import Player, State, Team
from housebowl.core.sheets import Stats
from housebowl.core.state import Flight, Span
from housebowl.rules.ball import settle_ball

_JUST_STUNNED: Final = "just-stunned"
_MOST_LOST: Final = 2


def place_prone(game: Game, player: Player) -> None:
    """He goes down with no armour roll. A ball that he held is left to bounce."""
    if game.carrier is player:
        game.put_ball(player.square, Flight.DROPPED)
        if player.team is game.active:
            game.call_turnover("the ball carrier went down")
    elif game.ball_lies_on(player.square):
        game.put_ball(player.square, Flight.DROPPED)  # It bounces even if he is carried off (C35).
    if player.standing:
        player.state = State.PRONE


def knock_down(game: Game, player: Player) -> None:
    """As `place_prone`, but always a turnover for the active team. His armour roll is still to make."""
    game.report("knocked-down", "{player} is knocked down.", player)
    if player.team is game.active:
        game.call_turnover("a player was knocked down")
    place_prone(game, player)


def fall(game: Game, player: Player) -> None:
    """He trips by himself: the knock-down and all that follows it."""
    knock_down(game, player)
    roll_armour(game, Harm(player, "fall"))
    settle_ball(game)


def stun(game: Game, player: Player) -> None:
    place_prone(game, player)
    player.state = State.STUNNED
    game.remember(player.profile.key(_JUST_STUNNED), True, Span.TURN)
    game.report("stunned", "{player} is stunned.", player)


def _roll_against(game: Game, name: str, dice: Dice, harm: Harm) -> Roll:
    roll = game.request(name, dice, harm.player)
    roll.square = harm.square
    roll.singly = harm.watch_doubles and dice.reading == "sum" and len(dice.sides) == 2
    game.throw(roll)
    if roll.singly and roll.double:
        harm.doubled = True
    return roll


def roll_armour(game: Game, harm: Harm) -> None:
    roll = _roll_against(game, "armour", TWO_D6, harm)
    for modifier in harm.armour_modifiers:
        roll.add(modifier.value, modifier.reason)
    if roll.reaches(harm.player.av + 1, "broken", "holds"):
        roll_injury(game, harm)


def roll_casualty(game: Game, harm: Harm, name: str = "casualty") -> str:
    table = game.rules.tables["casualty"]
    roll = _roll_against(game, name, table.dice, harm)
    roll.outcome = table.result(roll.total)
    return roll.outcome


def roll_injury(game: Game, harm: Harm) -> None:
    player = harm.player
    table = game.rules.tables["injury"]
    roll = _roll_against(game, "injury", table.dice, harm)
    roll.add(player.profile.sheet.niggling, "niggling injuries")
    for rule in player.hearing("on_injury_roll"):
        rule.on_injury_roll(game, harm, roll)
    harm.result = roll.outcome = table.result(roll.total)
    if harm.result == "casualty":
        harm.injury = roll_casualty(game, harm)
    for rule in player.hearing("on_injured"):
        rule.on_injured(game, harm)
    _suffer(game, harm)
    if harm.result == "casualty":
        for rule in player.hearing("on_casualty"):
            rule.on_casualty(game, harm)


def _suffer(game: Game, harm: Harm) -> None:
    player = harm.player
    if harm.result == "stunned" and player.on_pitch:
        stun(game, player)
    elif harm.result == "stunned" or harm.healed:
        game.report("reserves", "{player} goes to the reserves.", player)
        game.remove(player, State.RESERVES)
    elif harm.result == "ko":
        game.report("ko", "{player} is knocked out.", player)
        game.remove(player, State.KO)
    else:
        game.report("casualty", "{player} is a casualty: {detail}.", player, detail=harm.injury)
        player.injury = harm.injury
        game.remove(player, State.OUT)


def lasting_stats(player: Player) -> Stats:
    """His characteristics after this match's injury, which cannot take one too low (C54)."""
    sheet = player.profile.sheet
    stats = sheet.stats._asdict()
    if player.injury in stats:
        starting = (sheet.position.stats if sheet.position else sheet.stats)._asdict()[player.injury]
        if stats[player.injury] > max(1, starting - _MOST_LOST):
            stats[player.injury] -= 1
    return Stats(**stats)


class StunnedTurnOver(Rule):
    name = "stunned-turn-over"
    summary = "A Stunned player turns face up at the end of his team's next turn."

    def on_turn_end(self, game: Game, team: Team) -> None:
        for player in game.squad(team):
            if player.state is State.STUNNED and not game.recall(player.profile.key(_JUST_STUNNED), Span.TURN):
                player.state = State.PRONE


class KoRecovery(Rule):
    name = "ko-recovery"
    summary = "Between drives, each knocked-out player rolls to return to the reserves."

    def on_drive_end(self, game: Game) -> None:
        for team in game.teams:
            for player in game.squad(team):
                if player.state is State.KO and not team.resigned:
                    roll = game.roll("ko", D6, player)
                    if roll.natural > 1:
                        roll.add(team.count("babes"), "Bloodweiser Babes")
                    if roll.reaches(game.rules.values.ko_recovery, "recovers", "stays out"):
                        player.state = State.RESERVES
