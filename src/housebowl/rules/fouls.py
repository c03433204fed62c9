"""Fouls, the referee and bribes (C70-C73)."""

from typing import Final

from housebowl.core.dice import D6
from housebowl.core.events import Modifier
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Call, Harm
from housebowl.core.players import Player, State
from housebowl.core.questions import Topic
from housebowl.core.steps import Referee
from housebowl.rules.assists import count_assists
from housebowl.rules.ball import settle_ball
from housebowl.rules.injuries import roll_armour

BRIBE: Final = Topic("bribe", "Bribe the referee to let {player} stay?", "C73")


def foul(game: Game, fouler: Player, victim: Player) -> None:
    game.report("foul", "{player} fouls {detail} on {square}.", fouler, detail=victim.id, squares=[victim.square])
    attacking, defending = count_assists(game, fouler, victim, foul=True)
    harm = Harm(victim, "foul", fouler)
    harm.armour_modifiers = [Modifier(attacking, "assists"), Modifier(-defending, "defending assists")]
    harm.watch_doubles = game.rules.referee.watches_doubles
    for rule in fouler.hearing("on_fouling"):
        rule.on_fouling(game, fouler, harm)
    if not harm.called_off:
        roll_armour(game, harm)
        for rule in fouler.hearing("on_foul_end"):
            rule.on_foul_end(game, harm)
    game.rules.referee.judge(game, fouler, harm)
    settle_ball(game)


def penalise(game: Game, fouler: Player) -> bool:
    """The referee has seen a foul. False if the call is overturned."""
    game.report("seen", "The referee sees the foul.")
    stands = send_off(game, fouler)
    if stands:
        game.call_turnover("sent off")
    return stands


def send_off(game: Game, player: Player) -> bool:
    """False if the call is overturned. A ball that he held is left to bounce."""
    call = Call(player)
    for rule in player.hearing("on_sending_off"):
        rule.on_sending_off(game, call)
    if call.stands:
        game.report("sent-off", "{player} is sent off.", player, announced=True)
        game.remove(player, State.SENT_OFF)
    return call.stands


class Doubles(Referee):
    name = "doubles"
    summary = "The referee sees a foul whose armour roll or injury roll is a double."
    watches_doubles = True

    def judge(self, game: Game, fouler: Player, harm: Harm) -> None:
        if harm.doubles:
            penalise(game, fouler)


class Bribes(Rule):
    name = "bribe"
    summary = "A bribe may overturn a sending-off. If it fails, another may be tried."

    def on_sending_off(self, game: Game, call: Call) -> None:
        team = call.player.team
        while call.stands and team.count("bribes") and game.confirm(BRIBE, call.player):
            team.spend("bribes")
            roll = game.roll("bribe", D6, call.player)
            call.stands = not roll.reaches(game.rules.values.bribe_needs, "he stays", "wasted")
