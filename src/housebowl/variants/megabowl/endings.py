"""How a match of four teams is won (M9, M20, M22)."""

from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.players import Player, State, Team
from housebowl.rules.ball import settle_ball
from housebowl.rules.calls import Conceding
from housebowl.rules.touchdowns import check_touchdown

_TO_WIN = 3
_GONE = (State.OUT, State.SENT_OFF)


def still_in(game: Game) -> list[Team]:
    """The teams that have not resigned, and have someone who could play this drive or another."""
    return [
        team
        for team in game.teams
        if not team.resigned and any(player.state not in _GONE for player in game.squad(team))
    ]


def end_if_unopposed(game: Game) -> None:
    teams = still_in(game)
    if not game.over and len({team.side for team in teams}) <= 1:
        game.finish(game.side_of(teams[0]) if teams else [])


class FirstToThree(Rule):
    name = "first-to-three"
    summary = "The first team to score three touchdowns wins."

    def tally(self, game: Game, team: Team) -> int:
        return team.score

    def on_touchdown(self, game: Game, player: Player) -> None:
        if self.tally(game, player.team) >= _TO_WIN:
            game.finish(game.side_of(player.team))


class LastSideStanding(Rule):
    name = "last-side-standing"
    summary = "The last side with anyone left to play wins at once."

    def on_action_end(self, game: Game, player: Player) -> None:
        end_if_unopposed(game)

    def on_turn_end(self, game: Game, team: Team) -> None:
        end_if_unopposed(game)


class Resigning(Conceding):
    name = "resigning"
    summary = "A coach may resign at the start of his turn. His players leave, and the others play on."

    def too_few(self, game: Game, team: Team) -> bool:
        return False

    def withdraw(self, game: Game, team: Team) -> None:
        for player in game.fielded(team):
            game.remove(player, State.RESERVES)
        end_if_unopposed(game)
        if not game.over:
            settle_ball(game)
            check_touchdown(game, action_over=True)
