"""How deep sets up."""

from typing import Final

from housebowl.bots.setting_up import LineUp
from housebowl.core.dice import Stream
from housebowl.core.game import Game
from housebowl.core.players import Team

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


class DeepLineUp(LineUp):
    """To receive, he keeps escorts back with the handlers, so that the first carrier is not left alone."""

    def picture(self, game: Game, team: Team, lots: Stream) -> str:
        """Among more teams, or with another number of players, it is steady's."""
        values = game.rules.values
        own = _CAGE if team is game.active else values.formations.get(_DEFENCE)
        suits = len(game.teams) == 2 and values.players_on_pitch == _CAGE_PLACES
        return own if own and suits else super().picture(game, team, lots)
