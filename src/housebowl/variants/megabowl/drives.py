"""Seats, turns and drives for four teams (M3-M6, M8, M10, M22, M23, M28)."""

from typing import Final

from housebowl.core.agenda import play
from housebowl.core.dice import Stream
from housebowl.core.errors import RefusedError, RulesError
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.players import Team
from housebowl.core.questions import Topic
from housebowl.core.ruleset import Ruleset
from housebowl.core.steps import Clock, Restart, Seating
from housebowl.rules.ball import can_hold_ball
from housebowl.rules.drives import drive_starts, end_drive, leaders, reset_rerolls, top_up_rerolls
from housebowl.rules.dugout import KoRecovery
from housebowl.rules.setup import available, set_up
from housebowl.rules.turns import turn_of
from housebowl.variants.megabowl.endings import FirstToThree, LastSideStanding, still_in

GIVE_BALL = Topic("give-ball", "Who starts with the ball?", "M5", otherwise="{answer} cannot be given the ball")
PLACE_BALL = Topic("place-ball", "Where is the ball put?", "M28", otherwise="{answer} is not a central square")
_FIRST = "first"


class DrawnSeats(Seating):
    name = "drawn-seats"
    summary = "Seats are drawn at random."

    def draw(self, rules: Ruleset, lots: Stream) -> list[int]:
        free = list(range(len(rules.seats)))
        return [free.pop(lots.die(len(free)) - 1) for _ in rules.seats]


def turn_limit_reached(game: Game) -> bool:
    """Reports it, if so."""
    limit = game.rules.options["turn_limit"]
    reached = bool(limit) and sum(team.turn for team in game.teams) >= int(limit)
    if reached:
        game.report("turn-limit", "The turn limit is reached.")
    return reached


NO_HALVES: Final = {
    "halves": "there are no halves here, so use the option turn_limit",
    "turns_per_half": "here it only spaces the re-roll resets, and the option turn_limit sets the length",
}


def refuse_second_half(game: Game, rule: str) -> None:
    if game.half != 1:
        raise RefusedError(rule, "there are no halves here, so every turn is in half 1")


class Clockwise(Clock):
    name = "clockwise"
    summary = "Turns pass clockwise, with no halves. Whoever concedes a touchdown goes first in the next drive."
    remembers = (_FIRST,)
    has_halves = False
    caveats = NO_HALVES

    def check(self, rules: Ruleset) -> list[RulesError]:
        """With no halves, only other rules keep players on the pitch and bring the match to an end."""
        played = rules.rules.values()
        faults = [
            RulesError("rules", f"without {needed.name}, turns could pass for ever", f"keep or add {needed.name}")
            for needed in (KoRecovery, LastSideStanding)
            if not any(isinstance(rule, needed) for rule in played)
        ]
        if not rules.options["turn_limit"] and not any(isinstance(rule, FirstToThree) for rule in played):
            faults.append(RulesError("rules", "nothing ends the match", "keep first-to-three, or set a turn_limit"))
        return faults

    def start(self, game: Game) -> None:
        first = game.roll_among("toss", game.teams)
        top_up_rerolls(game, game.teams)
        self._drive(game, first.index)

    def pose(self, game: Game) -> None:
        refuse_second_half(game, "M10")
        first = game.recall(_FIRST)
        if first is None:
            game.remember(_FIRST, game.teams[0].key)
        elif first not in [team.key for team in game.teams]:
            raise RefusedError("M4", f"the first coach, {first}, is not a team of this match")

    def after_turn(self, game: Game) -> None:
        if turn_limit_reached(game):
            game.finish(leaders(game, still_in(game)))
        elif game.conceder is not None:
            self._restart(game, game.conceder)
        elif any(player.on_pitch for player in game.players):
            game.push(turn_of(game.next_team(game.active)))
        else:
            self._restart(game, game.next_team(game.team(str(game.recall(_FIRST)))))

    def _restart(self, game: Game, first: Team) -> None:
        game.active = first
        game.then(play(end_drive), play(self._drive, first.index))

    def _drive(self, game: Game, first: int) -> None:
        able = [team for team in game.clockwise_from(game.teams[first]) if available(game, team)]
        if not able:
            self._restart(game, game.next_team(game.teams[first]))
            return
        game.active = able[0]
        game.remember(_FIRST, game.active.key)
        game.rules.restart.start_drive(game, game.active)


def _put_in_centre(game: Game) -> None:
    board = game.board
    centre = [board.names[square] for square in sorted(board.zones["centre"])]
    game.put_ball(board.squares[game.ask(PLACE_BALL, game.active, centre)])
    game.report("placed", "The ball is put on {square}.", squares=[game.ball])


class HandOver(Restart):
    name = "hand-over"
    summary = "All set up, clockwise from the first coach. He gives the ball to one of his players, and plays."

    def check(self, rules: Ruleset) -> RulesError | None:
        centre = rules.board.zones.get("centre")
        if not centre or any(centre & seat.area for seat in rules.seats):
            mend = 'draw a zone "centre" outside every seat'
            return RulesError("pitch.map", f"{self.name} needs a place for the ball", mend)
        return None

    def start_drive(self, game: Game, first: Team) -> None:
        game.then(*map(set_up, game.clockwise_from(first)), play(drive_starts), play(self.bring_ball), turn_of(first))

    def bring_ball(self, game: Game) -> None:
        players = [player.id for player in game.fielded(game.active) if can_hold_ball(game, player)]
        if not players:
            _put_in_centre(game)
            return
        player = game.player(game.ask(GIVE_BALL, game.active, players))
        game.give_ball(player)
        game.report("given", "{player} is given the ball.", player)


class BallInTheCentre(HandOver):
    name = "ball-in-the-centre"
    summary = "When all have set up, the first coach puts the ball on one of the four central squares."

    def bring_ball(self, game: Game) -> None:
        _put_in_centre(game)


class RerollRation(Rule):
    name = "reroll-ration"
    summary = "A team's re-rolls are reset before its 9th turn, its 17th and so on."

    def on_turn_start(self, game: Game, team: Team) -> None:
        due = team.turn > 1 and (team.turn - 1) % game.rules.values.turns_per_half == 0
        if due and game.rules.options["reroll_reset"] != "never":
            reset_rerolls(team)
            top_up_rerolls(game, [team])
