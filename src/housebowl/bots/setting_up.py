"""Setting up by one of the variant's formations, a player at a time."""

from functools import lru_cache

from housebowl.bots.scouting import worth_of
from housebowl.core.board import Board, Seat
from housebowl.core.dice import Stream
from housebowl.core.game import Game
from housebowl.core.players import Player, Team
from housebowl.core.questions import Question
from housebowl.match.formations import frame_of, line_up, nearest_first

_ATTACK = "attack"


@lru_cache(maxsize=512)
def _nearest(board: Board, seat: Seat, depth: int, across: float) -> list[str]:
    return nearest_first(frame_of(board, seat), depth, across)


class LineUp:
    def __init__(self) -> None:
        self._places: dict[str, tuple[int, float]] = {}  # of those still to be set up

    def picture(self, game: Game, team: Team, lots: Stream) -> str:
        formations = game.rules.values.formations
        if team is game.active and _ATTACK in formations:
            return formations[_ATTACK]
        others = [picture for name, picture in formations.items() if name != _ATTACK] or [*formations.values()] or ["o"]
        return others[lots.die(len(others)) - 1]

    def _draw_up(self, game: Game, team: Team, waiting: list[Player], lots: Stream) -> None:
        fielded = game.fielded(team)
        room = max(game.rules.values.players_on_pitch - len(fielded), 1)
        best = sorted(waiting, key=worth_of, reverse=True)[:room]
        places = line_up(self.picture(game, team, lots), fielded + best)
        self._places = {player.id: (depth, across) for player, depth, across in places if player in best}

    def answer(self, game: Game, team: Team, question: Question, lots: Stream) -> str:
        options = question.options
        if question.default is not None and len(options) > 1:
            return question.default  # He is content with a set-up that he may change.
        if question.player is None:
            if not game.fielded(team) or not any(name in options for name in self._places):
                self._draw_up(game, team, [game.player(option) for option in options], lots)
            return next(name for name in self._places if name in options)
        if question.player not in self._places:
            self._draw_up(game, team, [game.player(question.player)], lots)
        depth, across = self._places.pop(question.player)
        squares = _nearest(game.board, game.rules.restart.ground(game, team), depth, across)
        return next((name for name in squares if name in options), options[0])
