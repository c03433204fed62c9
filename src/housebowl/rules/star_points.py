"""Star player points, and the most valuable player (L15-L17)."""

from housebowl.core.dice import die_for
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Catch, Harm
from housebowl.core.players import Player, Team


def award(game: Game, player: Player, deed: str) -> None:
    player.spp += game.rules.values.star_player_points[deed]
    player.deeds = (*player.deeds, deed)


def is_completion(player: Player, catch: Catch) -> bool:
    """An accurate pass, caught by a team-mate on the square that it was thrown to."""
    thrower = catch.thrower
    if thrower is None or thrower.opposes(player):
        return False
    return catch.arrival == "accurate" and catch.square == player.square


class StarPlayerPoints(Rule):
    name = "star-player-points"
    summary = "Players earn points for completions, interceptions, touchdowns, and casualties caused in blocks."

    def on_caught(self, game: Game, player: Player, catch: Catch) -> None:
        if catch.arrival == "interception":
            award(game, player, "interception")
        elif catch.thrower is not None and is_completion(player, catch):
            award(game, catch.thrower, "completion")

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
            players = self.candidates(game, team)
            if players:
                self._reward(game, self._draw(game, team, players))

    def candidates(self, game: Game, team: Team) -> list[Player]:
        return game.squad(team)

    def _draw(self, game: Game, team: Team, players: list[Player]) -> Player:
        if len(players) == 1:
            return players[0]
        roll = game.request(self.name, die_for(len(players)), team=team)
        roll.among = tuple([player.id for player in players])
        return players[game.throw(roll).total - 1]

    def _reward(self, game: Game, player: Player) -> None:
        if player.profile.sheet.hired:
            game.report("mvp", "The MVP award goes to {player}, who was only hired, and so is lost.", player)
            player.deeds = (*player.deeds, "mvp")
        else:
            game.report("mvp", "{player} is his team's most valuable player.", player)
            award(game, player, "mvp")
