"""The results of the kick-off table that LRB6 lacks, or plays otherwise (K13-K17)."""

from typing import Annotated

from pydantic import Field

from housebowl.core.board import DIRECTION_NAMES, NOWHERE, offset
from housebowl.core.checks import Test
from housebowl.core.dice import D3, D6
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.moments import Menu
from housebowl.core.names import SWITCHES
from housebowl.core.players import Player, State, Team
from housebowl.core.questions import END
from housebowl.core.steps import TableResult
from housebowl.rules.arrivals import clear_up
from housebowl.rules.ball import scatter
from housebowl.rules.free_moves import FreeMoves, Leeway
from housebowl.rules.kickoff import kicking_team
from housebowl.rules.kickoff_events import Riot, contest, free_turn
from housebowl.rules.rerolls import gain_reroll
from housebowl.rules.setup import Rearrange

Count = Annotated[int, Field(ge=1, le=99)]


class Mutiny(Riot):
    name = "mutiny"
    summary = "Mutiny: the turn markers move forward or back by one."
    spares_last_turn: bool = True

    def latest(self, game: Game) -> int:
        return super().latest(game) if self.spares_last_turn else game.rules.values.turns_per_half


class DefensiveShift(TableResult):
    name = "defensive-shift"
    summary = "Defensive Shift: the kickers share out a few free steps."
    squares: Count
    most_each: Count

    def resolve(self, game: Game) -> None:
        kickers = [player.index for player in game.fielded(kicking_team(game))]
        game.push(FreeMoves("Defensive Shift", kickers, len(kickers), Leeway(self.most_each), shared=self.squares))


class PerfectOffence(TableResult):
    name = "perfect-offence"
    summary = "Perfect Offence: the receiving team may set up again."

    def resolve(self, game: Game) -> None:
        game.push(Rearrange(game.active))


def _win_reroll_outright(game: Game, name: str, staff: str) -> None:
    totals = contest(game, name, D6, staff)
    if totals.count(max(totals)) == 1:
        gain_reroll(game, game.teams[totals.index(max(totals))])
    else:
        game.report("tie", "It is a tie, so nobody gains a re-roll.")


class CheeringFans(TableResult):
    name = "cheering-fans"
    summary = "Cheering Fans: the louder team gains a re-roll, and on a tie nobody does."

    def resolve(self, game: Game) -> None:
        _win_reroll_outright(game, self.name, "cheerleaders")


class BrilliantCoaching(TableResult):
    name = "brilliant-coaching"
    summary = "Brilliant Coaching: the better coached team gains a re-roll, and on a tie nobody does."

    def resolve(self, game: Game) -> None:
        _win_reroll_outright(game, self.name, "assistant-coaches")


class Blitz(TableResult):
    name = "blitz"
    summary = "Blitz! The kicking team takes a free turn, in which only a few players act."
    players: Count

    def resolve(self, game: Game) -> None:
        free_turn(game, self.name)

    def _left(self, game: Game) -> int:
        return self.players - sum(player.acted for player in game.squad(game.active))

    def on_limiting_turn(self, game: Game, team: Team, menu: Menu) -> None:
        if game.special_turn == self.name and self._left(game) <= 0:
            menu.keep([END], RefusedError("K16", f"only {self.players} players act in a Blitz! turn"))

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        if game.special_turn == self.name:
            notes.append(f"Blitz! {self._left(game)} more of {game.active.key}'s players may act.")


class Seagulls(TableResult):
    name = "seagulls"
    summary = "Seagulls: passes are harder for the rest of the drive."
    remembers = (name,)
    modifier: Annotated[int, Field(ge=-5, le=5)]

    def resolve(self, game: Game) -> None:
        game.remember(self.name, True)

    def on_drive_start(self, game: Game) -> None:
        posed = game.recall(self.name)
        if isinstance(posed, str):
            if posed.lower() not in SWITCHES:
                raise RefusedError("K13", f"seagulls cannot be {posed}; write seagulls=yes or seagulls=no")
            game.remember(self.name, SWITCHES[posed.lower()])

    def on_drive_end(self, game: Game) -> None:
        game.remember(self.name, False)

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "pass" and game.recall(self.name):
            test.add(self.modifier, "Seagulls", self.name)

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        if game.recall(self.name):
            notes.append(f"Seagulls: {self.modifier:+} to pass until the drive ends.")


class HugeWave(TableResult):
    name = "huge-wave"
    summary = "Huge Wave: everyone is washed the same way, and whoever goes over the side joins the reserves."

    def resolve(self, game: Game) -> None:
        direction = scatter(game, self.name)
        roll = game.roll(self.name, D3)
        roll.outcome = f"everyone goes {roll.total} {DIRECTION_NAMES[direction]}"
        board, (dx, dy) = game.board, offset(direction)
        players = [player for player in game.players if player.on_pitch and not player.untouchable]
        # Those in front go first, which comes to the same as everyone going at once.
        for player in sorted(players, key=lambda each: -dx * board.x(each.square) - dy * board.y(each.square)):
            self._wash(game, player, direction, roll.total)
        clear_up(game, [], [player for player in players if player.on_pitch])

    def _wash(self, game: Game, player: Player, direction: int, distance: int) -> None:
        square = player.square
        for _ in range(distance):
            square = game.board.beyond(square, direction)
            if square == NOWHERE:
                game.report("overboard", "{player} is washed overboard, and goes to the reserves.", player)
                game.remove(player, State.RESERVES)
                return
            if game.at(square) is None:  # Someone who is out of the wave's reach keeps his square.
                game.place(player, square)
