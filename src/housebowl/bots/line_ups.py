"""How deep sets up."""

from typing import Final

from housebowl.bots.setting_up import LineUp
from housebowl.core.dice import Stream
from housebowl.core.game import Game
from housebowl.core.players import Player, Team
from housebowl.match.formations import line_up

_DEFENCE: Final = "defence"
_CAGE: Final = """
. . . . . T T T T o . . . . .
. . . F . . . . . . . F . . .
. . . . . . . o . . . . . . .
. . . . . . . . . . . . . . .
. . . . . . . . . . . . . . .
. . . . . . . o . . . . . . .
. . . . . . . . . . . . . . .
. . . . . H . . . H . . . . .
"""
_CAGE_PLACES: Final = len(_CAGE.split()) - _CAGE.count(".")


def _picture(game: Game, team: Team) -> str | None:
    """None where he sets up as steady does: among more teams, or with another number of players."""
    if len(game.teams) > 2 or game.rules.values.players_on_pitch != _CAGE_PLACES:
        return None
    return _CAGE if team is game.active else game.rules.values.formations.get(_DEFENCE)


class DeepLineUp(LineUp):
    """To receive, he keeps escorts back with the handlers, so that the first carrier is not left alone."""

    def _draw_up(self, game: Game, team: Team, waiting: list[Player], lots: Stream) -> None:
        super()._draw_up(game, team, waiting, lots)
        picture = _picture(game, team)
        if picture is not None:
            places = line_up(picture, game.fielded(team) + [game.player(name) for name in self._places])
            self._places = {player.id: (depth, across) for player, depth, across in places if player.id in self._places}
