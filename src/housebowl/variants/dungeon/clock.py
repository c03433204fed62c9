"""One long drive: turns, the fire, and how it ends (D9, D10, D16, D38, D40)."""

from typing import Annotated

from pydantic import Field

from housebowl.core.agenda import play
from housebowl.core.events import Modifier
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.players import Team
from housebowl.core.steps import Clock
from housebowl.rules.arrivals import clear_up
from housebowl.rules.drives import top_up_rerolls
from housebowl.rules.touchdowns import check_touchdown
from housebowl.rules.turns import turn_of
from housebowl.variants.dungeon.blasts import blast
from housebowl.variants.dungeon.seats import draw
from housebowl.variants.megabowl.drives import NO_HALVES, refuse_second_half, turn_limit_reached
from housebowl.variants.megabowl.endings import end_if_unopposed, still_in
from housebowl.variants.settings import Needs

_FIRE = "fire"


def _winner_on_time(game: Game) -> Team:
    if game.carrier is not None:
        return game.carrier.team
    teams = still_in(game)
    most = max(len(game.fielded(team)) for team in teams)
    return draw(game, "lots", [team for team in teams if len(game.fielded(team)) == most])


class FirstTouchdownWins(Rule):
    name = "first-touchdown-wins"
    summary = "The first touchdown wins the match."

    def on_score(self, game: Game, team: Team) -> None:
        game.finish([team])


class OneLongDrive(Clock):
    name = "one-long-drive"
    summary = "Turns pass clockwise from a team drawn by lot, with no halves. Before turn 25, fire sweeps the dungeon."
    has_halves = False
    caveats = NO_HALVES
    fire_after: Annotated[int, Field(ge=1)] = 24  # turns of each team
    fire_needs: Needs = 4
    fire_boost: Annotated[int, Field(ge=0, le=12)] = 1  # on the armour roll or the injury roll

    def start(self, game: Game) -> None:
        game.push(play(self._first_turn))
        game.rules.restart.start_drive(game, game.active)

    def _first_turn(self, game: Game) -> None:
        game.active = draw(game, "toss", game.teams)
        top_up_rerolls(game, game.teams)
        game.push(turn_of(game.active))

    def pose(self, game: Game) -> None:
        refuse_second_half(game, "D9")

    def after_turn(self, game: Game) -> None:
        # A team with nobody inside goes out when the last turn for reserves is over.
        end_if_unopposed(game)
        if game.over:
            return
        if turn_limit_reached(game):
            game.finish([_winner_on_time(game)])
            return
        game.active = game.next_team(game.active)
        game.push(turn_of(game.active))
        if game.active.turn == self.fire_after and self._fire_to_come(game):
            game.push(play(self._fire))

    def _fire_to_come(self, game: Game) -> bool:
        return all(team.turn <= self.fire_after for team in game.teams)

    def _fire(self, game: Game) -> None:
        game.report(_FIRE, "Fire sweeps through the dungeon.")
        harms = blast(game, _FIRE, game.players, self.fire_needs)
        for harm in harms:
            harm.boosts.append(Modifier(self.fire_boost, "Fire", _FIRE))
        clear_up(game, harms)
        check_touchdown(game, action_over=True)
        end_if_unopposed(game)

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        if self._fire_to_come(game):
            notes.append(f"After turn {self.fire_after}, fire knocks down each player on {self.fire_needs}+.")
