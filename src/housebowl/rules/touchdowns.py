"""Touchdowns (C78-C81, M7, M19), and star player points (L15-L17)."""

from mypy_extensions import mypyc_attr

from housebowl.core.dice import Dice
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Catch, Harm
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
    return game.carrier is player and game.rules.scoring.conceder(game, player, player.square) is not None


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
    player.team.score += 1
    game.scorer = player.team
    game.conceder = conceder
    game.call_turnover("touchdown")
    for rule in player.hearing("on_touchdown"):
        rule.on_touchdown(game, player)


def award(game: Game, player: Player, deed: str) -> None:
    player.spp += game.rules.values.star_player_points[deed]


class StarPlayerPoints(Rule):
    name = "star-player-points"
    summary = "Players earn points for completions, interceptions, touchdowns, and casualties caused in blocks."

    def on_caught(self, game: Game, player: Player, catch: Catch) -> None:
        thrower = catch.thrower
        if catch.arrival == "interception":
            award(game, player, "interception")
        elif catch.arrival == "accurate" and catch.square == player.square and thrower and not thrower.opposes(player):
            award(game, thrower, "completion")

    def on_touchdown(self, game: Game, player: Player) -> None:
        award(game, player, "touchdown")

    def on_casualty(self, game: Game, harm: Harm) -> None:
        if harm.cause == "block" and harm.by is not None and harm.by.opposes(harm.player):
            award(game, harm.by, "casualty")


class MostValuablePlayer(Rule):
    name = "mvp"
    summary = "After the match, one player of each team is drawn as its most valuable."

    def on_match_end(self, game: Game) -> None:
        for team in game.teams:
            players = game.squad(team)
            if players:
                self._reward(game, self._draw(game, team, players))

    def _draw(self, game: Game, team: Team, players: list[Player]) -> Player:
        if len(players) == 1:
            return players[0]
        roll = game.request(self.name, Dice(f"D{len(players)}", (len(players),)), team=team)
        roll.among = tuple([player.id for player in players])
        return players[game.throw(roll).total - 1]

    def _reward(self, game: Game, player: Player) -> None:
        if player.profile.sheet.hired:
            game.report("mvp", "The MVP award goes to {player}, who was only hired, and so is lost.", player)
        else:
            game.report("mvp", "{player} is his team's most valuable player.", player)
            award(game, player, "mvp")
