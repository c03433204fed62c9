"""The kick-off (C16-C18). While it lasts, the active team is the one that receives."""

from typing import Final

from housebowl.core.agenda import play
from housebowl.core.board import NOWHERE, offset
from housebowl.core.dice import D6, Dice
from housebowl.core.errors import RulesError
from housebowl.core.game import Game
from housebowl.core.moments import Drift, Scatter
from housebowl.core.players import Team
from housebowl.core.questions import Topic
from housebowl.core.ruleset import Ruleset
from housebowl.core.state import Flight
from housebowl.core.steps import Restart, TableResult
from housebowl.rules.ball import bounce, can_hold_ball, caught, planned, scatter
from housebowl.rules.drives import drive_starts
from housebowl.rules.setup import set_up
from housebowl.rules.touchdowns import check_touchdown
from housebowl.rules.turns import turn_of

KICK: Final = Topic("kick", "Where is the kick aimed?", "C16", otherwise="{answer} is not in the receiving half")
TOUCHBACK: Final = Topic(
    "touchback",
    "Touchback: who is given the ball?",
    "C17",
    otherwise="{answer} cannot take the touchback, which goes to a standing player of the receiving team",
)


def kicking_team(game: Game) -> Team:
    return game.next_team(game.active)


def in_play(game: Game) -> frozenset[int]:
    """Where a kick may come down: anywhere but where the kickers set up."""
    return frozenset(game.board.squares.values()) - kicking_team(game).seat.area


def move_kick(game: Game, direction: int, distance: int, lead: int = 0) -> None:
    """Moves the ball in the air, after a step in the direction `lead`. Out of play it is nowhere: a touchback."""
    board = game.board
    (dx, dy), (lead_x, lead_y) = offset(direction), offset(lead)
    square = board.at(board.x(game.ball) + lead_x + dx * distance, board.y(game.ball) + lead_y + dy * distance)
    game.ends_up(square, "The kick is heading for {square}.")
    game.put_ball(square if square in in_play(game) else NOWHERE, Flight.FLYING)


def aim_kick(game: Game) -> None:
    board = game.board
    aimed = game.ask(KICK, kicking_team(game), [board.names[square] for square in sorted(game.active.seat.area)])
    game.put_ball(board.squares[aimed], Flight.FLYING)


def deviate(game: Game, distance: Dice = D6) -> None:
    lead = planned(game, Scatter("kick")).lead
    direction = scatter(game, "deviation")
    drift = Drift(None, direction, game.roll("deviation", distance).total)
    for rule in game.hearing("on_kick"):
        rule.on_kick(game, kicking_team(game), drift)
    move_kick(game, drift.direction, drift.distance, lead)
    for rule in game.hearing("on_kick_in_air"):
        rule.on_kick_in_air(game, game.active)


def _kick(game: Game) -> None:
    aim_kick(game)
    deviate(game)


def roll_event(game: Game) -> TableResult:
    event = game.rules.rules[game.roll_on("kickoff")]
    assert isinstance(event, TableResult)
    game.report("kickoff-event", "{detail}", detail=event.summary)
    return event


def play_event(game: Game) -> None:
    roll_event(game).resolve(game)


def land_kick(game: Game) -> None:
    receiver = game.active
    game.report("land", "The kick comes down.", announced=True)
    if game.ball == NOWHERE or not (caught(game, "kick") or bounce(game, in_play(game))):
        _touchback(game, receiver)
    check_touchdown(game, action_over=True)
    # The kick-off table may have taken the receivers' last turn.
    if game.scorer is not None or receiver.turn == game.rules.values.turns_per_half:
        game.rules.clock.after_turn(game)
    else:
        game.push(turn_of(receiver))


def _touchback(game: Game, team: Team) -> None:
    game.put_ball(NOWHERE, Flight.FLYING)
    standing = [player.id for player in game.squad(team) if can_hold_ball(game, player)]
    if standing:
        game.give_ball(game.player(game.ask(TOUCHBACK, team, standing)))
    else:
        empty = [game.board.names[square] for square in sorted(team.seat.area) if game.at(square) is None]
        game.put_ball(game.board.squares[game.ask(TOUCHBACK, team, empty)])


class KickOff(Restart):
    name = "kick-off"
    summary = "The kickers set up, then the receivers. The ball is kicked, and the kick-off table is rolled."
    asks = ("touchback",)

    def check(self, rules: Ruleset) -> RulesError | list[RulesError] | None:
        for result in rules.tables["kickoff"].rows.values():
            if not isinstance(rules.rules.get(result), TableResult):
                return RulesError("tables.kickoff", f"no rule plays {result}", "add that rule, or change the row")
        return None

    def start_drive(self, game: Game, first: Team) -> None:
        set_ups = (set_up(kicking_team(game)), set_up(first))
        game.then(*set_ups, play(drive_starts), play(_kick), play(play_event), play(land_kick))
