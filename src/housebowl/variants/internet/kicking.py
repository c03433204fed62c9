"""The kick-off of Living Rulebook 1.x, and those results of its table that LRB6 changed (I19, I21)."""

from housebowl.core.agenda import play
from housebowl.core.board import NOWHERE
from housebowl.core.dice import D6, TWO_D6, Dice
from housebowl.core.errors import RulesError
from housebowl.core.game import Game
from housebowl.core.moments import Harm
from housebowl.core.players import Team
from housebowl.core.ruleset import Ruleset
from housebowl.core.steps import TableResult
from housebowl.rules.drives import drive_starts
from housebowl.rules.injuries import roll_injury
from housebowl.rules.kickoff import KickOff, aim_kick, deviate, kicking_team, land_kick, roll_event
from housebowl.rules.kickoff_events import free_turn
from housebowl.rules.rerolls import gain_reroll
from housebowl.rules.setup import set_up
from housebowl.variants.internet.refereeing import EyeOfTheReferee, spare
from housebowl.variants.internet.reliance import lacking

_FANS = "fans"


def _kick(game: Game) -> None:
    aim_kick(game)
    event = roll_event(game)
    game.push(play(event.resolve))
    deviate(game, TWO_D6 if isinstance(event, BadKick) else D6)


def _land(game: Game) -> None:
    if game.active.turn < game.rules.values.turns_per_half:
        land_kick(game)
    else:
        game.report("no-time", "There is no time left to play the ball.")
        game.put_ball(NOWHERE)
        game.rules.clock.after_turn(game)


class TableFirst(KickOff):
    name = "table-first-kick-off"
    summary = "The kick is aimed, the table is rolled, the ball scatters, the result is played, and the ball lands."

    def start_drive(self, game: Game, first: Team) -> None:
        game.then(set_up(kicking_team(game)), set_up(first), play(drive_starts), play(_kick), play(_land))


def _totals(game: Game, name: str, dice: Dice, *staff: str) -> list[int]:
    totals = []
    for team in game.teams:
        roll = game.roll(name, dice, team=team)
        for kind in staff:
            roll.add(team.count(kind), "fan factor" if kind == _FANS else kind.replace("-", " "))
        totals.append(roll.total)
    return totals


def _win_reroll(game: Game, name: str, *staff: str) -> None:
    totals = _totals(game, name, D6, *staff)
    while totals.count(max(totals)) > 1:
        totals = _totals(game, name, D6, *staff)
    gain_reroll(game, game.teams[totals.index(max(totals))])


def _least_popular(game: Game, name: str) -> list[Team]:
    """Those with the lowest total, and somebody on the pitch to suffer for it."""
    totals = _totals(game, name, TWO_D6, _FANS)
    return [team for team in game.teams if totals[team.index] == min(totals) and game.fielded(team)]


def _injure(game: Game, team: Team, number: int, cause: str, text: str) -> None:
    unharmed = game.fielded(team)
    for _ in range(min(number, len(unharmed))):
        victim = game.roll_among(f"{cause}-victim", unharmed, team)
        unharmed.remove(victim)
        game.report(cause, text, victim)
        roll_injury(game, Harm(victim, cause))


class Riot(TableResult):
    name = "riot"
    summary = "Riot: both turn markers go forward D6."

    def resolve(self, game: Game) -> None:
        last = game.rules.values.turns_per_half
        turns = game.roll(self.name, D6).total
        for team in game.teams:
            team.turn = min(team.turn + turns, last)
        if kicking_team(game).turn < last:
            # While the half lasts, the receivers have the first turn of the drive.
            game.active.turn = min(game.active.turn, last - 1)
        game.report("markers", "The turn markers go forward {detail}.", detail=str(turns))


class GetTheRef(TableResult):
    name = "get-the-ref"
    summary = "Get the Ref: the more popular team cannot be penalised for the rest of the half."

    def check(self, rules: Ruleset) -> RulesError | None:
        return lacking(rules, self, EyeOfTheReferee)

    def resolve(self, game: Game) -> None:
        totals = _totals(game, self.name, TWO_D6, _FANS)
        for team in game.teams:
            if totals[team.index] == max(totals):
                spare(game, team)


class CheeringFans(TableResult):
    name = "cheering-fans"
    summary = "Cheering Fans: the team with the louder fans and cheerleaders gains a re-roll."

    def resolve(self, game: Game) -> None:
        _win_reroll(game, self.name, _FANS, "cheerleaders")


class BadKick(TableResult):
    name = "bad-kick"
    summary = "Bad Kick: the ball scatters 2D6 squares."

    def check(self, rules: Ruleset) -> RulesError | None:
        return lacking(rules, self, TableFirst)

    def resolve(self, game: Game) -> None:
        """It has had its effect, on the scatter."""


class BrilliantCoaching(TableResult):
    name = "brilliant-coaching"
    summary = "Brilliant Coaching: the better coached team gains a re-roll."

    def resolve(self, game: Game) -> None:
        _win_reroll(game, self.name, "assistant-coaches")


class Blitz(TableResult):
    name = "blitz"
    summary = "Blitz! The kicking team takes a free turn, with any of its players."

    def resolve(self, game: Game) -> None:
        free_turn(game, self.name)


class ThrowARock(TableResult):
    name = "throw-a-rock"
    summary = "Throw a Rock: a player of the less popular team takes an injury roll."

    def resolve(self, game: Game) -> None:
        for team in _least_popular(game, self.name):
            _injure(game, team, 1, "rock", "The rock hits {player}.")


class PitchInvasion(TableResult):
    name = "pitch-invasion"
    summary = "Pitch Invasion: D6 players of the less popular team take an injury roll."

    def resolve(self, game: Game) -> None:
        for team in _least_popular(game, self.name):
            _injure(game, team, game.roll("invasion", D6, team=team).total, "invasion", "The fans set upon {player}.")
