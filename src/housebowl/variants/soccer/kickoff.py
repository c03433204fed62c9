"""Setting up, the kick-off and the clock (S9-S12, S44)."""

from functools import lru_cache
from typing import ClassVar

from housebowl.core.agenda import play
from housebowl.core.board import Board, Limit, Seat
from housebowl.core.errors import RefusedError, RulesError
from housebowl.core.game import Game
from housebowl.core.moments import Menu
from housebowl.core.players import Player, Team
from housebowl.core.questions import Question, Topic
from housebowl.core.ruleset import Ruleset
from housebowl.rules.drives import drive_starts
from housebowl.rules.halves import RECEIVE, Halves
from housebowl.rules.kickoff import KickOff, roll_event
from housebowl.rules.kickoff_events import PerfectDefence
from housebowl.rules.setup import available, set_up
from housebowl.rules.turns import open_turn, turn_of
from housebowl.variants.soccer.awards import KICK_OFF, PENALTY, Award, leave_owed, owed
from housebowl.variants.soccer.keepers import name_keeper, pose_keepers
from housebowl.variants.soccer.parts import soccer_faults
from housebowl.variants.soccer.pitch import AREA, CIRCLE, DEFENDING_LINE, KICK_OFF_SPOT, LINE, marked
from housebowl.variants.soccer.staging import can_be_taken, stage

_BALL_WORTH = 0.1  # in touchdowns, for bots


@lru_cache(maxsize=256)
def _ground(board: Board, seat: Seat, kicks_off: bool, players: int) -> Seat:
    """A short team fills the kick-off spot, then the keeper's place, then the line."""
    line = LINE if kicks_off else DEFENDING_LINE
    on_line = max([limit.least for limit in seat.limits if limit.zone == LINE], default=0)
    least = {KICK_OFF_SPOT: int(kicks_off), AREA: int(players > kicks_off), line: min(on_line, players - 1)}
    limits = [limit for limit in seat.limits if limit.zone != LINE]
    for zone, number in least.items():
        squares = marked(board, seat, zone)
        limits += [Limit(zone, squares, min(number, len(squares)), len(squares))] if number > 0 else []
    return Seat(board, seat.name, seat.facing, seat.area, limits)


def _squares(game: Game, team: Team) -> tuple[int, ...]:
    return tuple([player.square for player in game.squad(team)])


def _rename_keeper(game: Game, index: int, before: tuple[int, ...]) -> None:
    if _squares(game, game.teams[index]) != before:
        name_keeper(game, index)


class CentreKickOff(KickOff):
    name = "centre-kick-off"
    summary = "The team that kicks off sets up first. After the kick-off table, it opens play with a pass."

    def check(self, rules: Ruleset) -> RulesError | list[RulesError] | None:
        return soccer_faults(self, rules) or super().check(rules)

    def ground(self, game: Game, team: Team) -> Seat:
        players = min(len(game.fielded(team)) + len(available(game, team)), game.rules.values.players_on_pitch)
        return _ground(game.board, team.seat, team is game.active, players)

    def on_limiting_set_up(self, game: Game, player: Player, menu: Menu) -> None:
        if player.team is not game.active:
            circle = [game.board.names[square] for square in marked(game.board, player.team.seat, CIRCLE)]
            menu.bar(circle, RefusedError("S9", "only the team that kicks off may set up in the centre circle"))

    def start_drive(self, game: Game, first: Team) -> None:
        leave_owed(game, [Award(KICK_OFF, first.index)])
        set_ups = [
            each for team in game.clockwise_from(first) for each in (set_up(team), play(name_keeper, team.index))
        ]
        game.then(*set_ups, play(drive_starts), play(self._play_event), turn_of(first))

    def _play_event(self, game: Game) -> None:
        event = roll_event(game)
        if isinstance(event, PerfectDefence):
            defenders = game.next_team(game.active)
            game.push(play(_rename_keeper, defenders.index, _squares(game, defenders)))
        event.resolve(game)


class SoccerHalves(Halves):
    name = "soccer-halves"
    summary = "As halves. Whoever concedes kicks off, and a penalty is taken even after a team's last turn."
    after_toss: ClassVar[Topic] = Topic(RECEIVE.kind, "Which team kicks off, and so has the ball?", "S12")

    def check(self, rules: Ruleset) -> list[RulesError]:
        return soccer_faults(self, rules)

    def pose(self, game: Game) -> None:
        super().pose(game)
        pose_keepers(game)

    def after_turn(self, game: Game) -> None:
        last_turn = game.rules.values.turns_per_half
        late = [each for each in owed(game) if game.teams[each.team].turn >= last_turn]
        penalties = [each for each in late if each.kind == PENALTY and can_be_taken(game, each)]
        if penalties and game.scorer is None:
            leave_owed(game, penalties[:1])
            game.push(play(self._after_lone_kick, game.active.index))
            open_turn(game, game.teams[penalties[0].team], PENALTY)
            game.push(play(stage))
            return
        if late:
            leave_owed(game, [each for each in owed(game) if each not in late])
        super().after_turn(game)

    def _after_lone_kick(self, game: Game, fouling_team: int) -> None:
        game.active = game.teams[fouling_team]
        self.after_turn(game)

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.topic is self.after_toss:
            advice[question.team] = _BALL_WORTH
