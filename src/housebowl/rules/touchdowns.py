"""Touchdowns (C78-C81, M7, M19)."""

from mypy_extensions import mypyc_attr

from housebowl.core.game import Game
from housebowl.core.players import Player, Team
from housebowl.core.steps import Scoring


@mypyc_attr(allow_interpreted_subclasses=True)
class EndZones(Scoring):
    name = "end-zones"
    summary = "A team scores by standing with the ball in an opponent's end zone."

    def conceder(self, game: Game, player: Player, square: int) -> Team | None:
        for team in game.teams:
            if team.side != player.side and square in team.seat.end_zone:
                return team
        return None


def in_scoring_position(game: Game, player: Player) -> bool:
    """Whether he has the ball where he scores, and so must stay and keep it (C79)."""
    return game.carrier is player and holds_carrier(game, player, player.square)


def holds_carrier(game: Game, player: Player, square: int) -> bool:
    scoring = game.rules.scoring
    return scoring.conceder(game, player, square) is not None and scoring.holds_carrier


def check_touchdown(game: Game, action_over: bool) -> None:
    """An active player scores when an action ends, and anyone else at once."""
    player = game.carrier
    if player is None or not player.standing or game.scorer is not None:
        return
    if player.team is game.active and not action_over:
        return
    conceder = game.rules.scoring.conceder(game, player, player.square)
    if conceder is None:
        return
    game.report("touchdown", "Touchdown! {player} scores for {team}.", player, announced=True)
    score(game, player.team, conceder, player)


def score(game: Game, team: Team, conceder: Team, player: Player | None) -> None:
    """A team gains a point, which ends the turn and the drive. `player` has the credit."""
    team.score += 1
    game.scorer = team
    game.conceder = conceder
    game.call_turnover("touchdown")
    for rule in game.hearing("on_score"):
        rule.on_score(game, team)
    if player is not None:
        for rule in player.hearing("on_touchdown"):
            rule.on_touchdown(game, player)
