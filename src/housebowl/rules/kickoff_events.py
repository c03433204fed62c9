"""The results of the kick-off table (C19)."""

from housebowl.core.agenda import play
from housebowl.core.board import NOWHERE
from housebowl.core.dice import D3, D6, Dice
from housebowl.core.events import Roll
from housebowl.core.game import Game
from housebowl.core.moments import Harm
from housebowl.core.players import Team
from housebowl.core.steps import TableResult
from housebowl.rules.ball import scatter
from housebowl.rules.conditions import roll_weather
from housebowl.rules.free_moves import FreeMoves, Leeway
from housebowl.rules.injuries import roll_injury, stun
from housebowl.rules.kickoff import kicking_team, move_kick
from housebowl.rules.rerolls import gain_reroll
from housebowl.rules.setup import Rearrange
from housebowl.rules.turns import open_turn


def _with_fame(game: Game, team: Team, roll: Roll) -> Roll:
    roll.add(team.fame, "FAME")
    for rule in game.hearing("on_fame_roll"):
        rule.on_fame_roll(game, team, roll)
    return roll


def contest(game: Game, name: str, dice: Dice, staff: str = "") -> list[int]:
    """Each team's total, with its FAME and any staff who count."""
    return [
        _with_fame(game, team, game.roll(name, dice, team=team)).add(team.count(staff), staff.replace("-", " ")).total
        for team in game.teams
    ]


def _win_reroll(game: Game, name: str, staff: str) -> None:
    totals = contest(game, name, D3, staff)
    for team in game.teams:
        if totals[team.index] == max(totals):
            gain_reroll(game, team)


class GetTheRef(TableResult):
    name = "get-the-ref"
    summary = "Get the Ref: each team gains a bribe."

    def resolve(self, game: Game) -> None:
        for team in game.teams:
            team.gain("bribes")


class Riot(TableResult):
    name = "riot"
    summary = "Riot: the turn markers move forward or back by one."

    def latest(self, game: Game) -> int:
        """Where the receivers' marker is when it must go back."""
        return game.rules.values.turns_per_half - 1

    def resolve(self, game: Game) -> None:
        last = game.rules.values.turns_per_half
        marker = game.active.turn
        forward = marker != self.latest(game) and (marker == 0 or game.roll(self.name, D6).total <= 3)
        for team in game.teams:
            team.turn = min(max(team.turn + (1 if forward else -1), 0), last)
        game.report("markers", "The turn markers go {detail} one.", detail="forward" if forward else "back")


class PerfectDefence(TableResult):
    name = "perfect-defence"
    summary = "Perfect Defence: the kicking team may set up again."

    def resolve(self, game: Game) -> None:
        game.push(Rearrange(kicking_team(game)))


class HighKick(TableResult):
    name = "high-kick"
    summary = "High Kick: an unmarked receiver may be put under the ball."

    def resolve(self, game: Game) -> None:
        if game.ball != NOWHERE:
            free = [player.index for player in game.fielded(game.active) if not game.marked(player)]
            game.push(FreeMoves("High Kick", free, 1, Leeway(target=game.ball)))


class CheeringFans(TableResult):
    name = "cheering-fans"
    summary = "Cheering Fans: the louder team gains a re-roll."

    def resolve(self, game: Game) -> None:
        _win_reroll(game, self.name, "cheerleaders")


class ChangingWeather(TableResult):
    name = "changing-weather"
    summary = "Changing Weather: the weather is rolled again."

    def resolve(self, game: Game) -> None:
        if "weather" in game.rules.tables:  # Without the rule, it stays fair.
            roll_weather(game)
        if game.rules.values.weather[game.weather].gust and game.ball != NOWHERE:
            move_kick(game, scatter(game), 1)


class BrilliantCoaching(TableResult):
    name = "brilliant-coaching"
    summary = "Brilliant Coaching: the better coached team gains a re-roll."

    def resolve(self, game: Game) -> None:
        _win_reroll(game, self.name, "assistant-coaches")


class QuickSnap(TableResult):
    name = "quick-snap"
    summary = "Quick Snap: each receiver may take one free step."

    def resolve(self, game: Game) -> None:
        receivers = [player.index for player in game.fielded(game.active)]
        game.push(FreeMoves("Quick Snap", receivers, len(receivers), Leeway()))


def _hand_back(game: Game, receiver: int) -> None:
    game.active = game.teams[receiver]


def free_turn(game: Game, name: str) -> None:
    """The kickers take a turn before the ball comes down."""
    game.push(play(_hand_back, game.active.index))
    open_turn(game, kicking_team(game), name)


class Blitz(TableResult):
    name = "blitz"
    summary = "Blitz! The kicking team takes a free turn, with its unmarked players."

    def resolve(self, game: Game) -> None:
        free_turn(game, self.name)
        for player in game.fielded(game.active):
            player.acted = game.marked(player)


class ThrowARock(TableResult):
    name = "throw-a-rock"
    summary = "Throw a Rock: a player of the less popular team is hit."

    def resolve(self, game: Game) -> None:
        totals = contest(game, self.name, D6)
        for team in game.teams:
            if totals[team.index] == min(totals) and game.fielded(team):
                self._hit(game, team)

    def _hit(self, game: Game, team: Team) -> None:
        victim = game.roll_among("rock-victim", game.fielded(team), team)
        game.report("rock", "The rock hits {player}.", victim)
        roll_injury(game, Harm(victim, "rock"))


class PitchInvasion(TableResult):
    name = "pitch-invasion"
    summary = "Pitch Invasion: the fans may stun any player."

    def resolve(self, game: Game) -> None:
        for team in game.teams:
            for player in game.fielded(game.next_team(team)):
                roll = game.roll(self.name, D6, player)
                if roll.natural > 1:
                    _with_fame(game, team, roll)
                if roll.reaches(6, "stunned", "unhurt"):
                    stun(game, player)
