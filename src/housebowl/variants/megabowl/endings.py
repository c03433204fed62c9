"""How a match of four teams is won (M9, M20, M22)."""

from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.players import Player, State, Team
from housebowl.rules.ball import settle_ball
from housebowl.rules.calls import Conceding
from housebowl.rules.touchdowns import check_touchdown

_TO_WIN = 3
_GONE = (State.OUT, State.SENT_OFF)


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

    def is_in(self, game: Game, team: Team) -> bool:
        """Whether it has not resigned, and has someone who could play this drive or another."""
        for player in game.squad(team):
            if player.state not in _GONE:
                return not team.resigned
        return False

    def judge(self, game: Game) -> None:
        """Called after every action, so it stops at the second side that is still in."""
        first = None
        for team in game.teams:
            if (first is None or team.side != first.side) and self.is_in(game, team):
                if first is not None:
                    return
                first = team
        if not game.over:
            game.finish(game.side_of(first) if first else [])

    def on_action_end(self, game: Game, player: Player) -> None:
        self.judge(game)

    def on_turn_end(self, game: Game, team: Team) -> None:
        self.judge(game)


def _last_side_rule(game: Game) -> LastSideStanding:
    """The variant's own. Resigning and the turn limit need one even if it has been dropped."""
    own = [rule for rule in game.hearing("on_action_end") if isinstance(rule, LastSideStanding)]
    return own[0] if own else LastSideStanding()


def still_in(game: Game) -> list[Team]:
    rule = _last_side_rule(game)
    return [team for team in game.teams if rule.is_in(game, team)]


def end_if_unopposed(game: Game) -> None:
    _last_side_rule(game).judge(game)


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
