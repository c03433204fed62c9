"""What a search has found, by square name. A route is built only when it is looked at."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from housebowl.core.errors import HousebowlError, suggestion
from housebowl.core.game import Game
from housebowl.paths.doubts import doubts
from housebowl.paths.hurdles import Run
from housebowl.paths.search import Search, Trail, search
from housebowl.paths.survey import Survey
from housebowl.rules.actions import ACTIONS

MOVE = "move"


class RouteRoll(NamedTuple):
    """`needs` is the lowest roll that passes, with opponents doing their worst. `helped_by` may save a failure.

    `chance` is that of one throw. The risk of a feature, such as a pit, has only that: no `dice` and no `needs`.
    """

    name: str
    square: str
    needs: int
    dice: str
    helped_by: tuple[str, ...]
    chance: float


class Route:
    """The safest way to one square."""

    def __init__(self, survey: Survey, end: Trail, declaration: str) -> None:
        self._survey = survey
        self._end = end
        self._declaration = declaration
        self.chance: float = end.run.chance

    @cached_property
    def _trails(self) -> list[Trail]:
        trails = [self._end]
        while trails[-1].before is not None:
            trails.append(trails[-1].before)
        return trails[::-1]

    def _name(self, trail: Trail) -> str:
        return self._survey.game.board.names[trail.square]

    @property
    def steps(self) -> tuple[str, ...]:
        """The squares that he enters, in order."""
        return tuple(map(self._name, self._trails[1:]))

    @property
    def order(self) -> str:
        """For `Match.order`. It ends his action, unless ` ...` is added."""
        steps = self.steps or (["u"] if self._survey.stands_up else [])
        return " ".join(filter(None, [self._name(self._trails[0]), self._declaration, *steps]))

    @property
    def rolls(self) -> tuple[RouteRoll, ...]:
        rolls = self._rolls_since(None, self._trails[0])
        for before, trail in pairwise(self._trails):
            rolls += self._rolls_since(before.run, trail)
        return tuple(rolls)

    def _rolls_since(self, start: Run | None, trail: Trail) -> list[RouteRoll]:
        rolls: list[RouteRoll] = []
        run: Run | None = trail.run
        while run is not None and run is not start and (hurdle := run.last) is not None:
            helped_by = tuple(filter(None, [hurdle.saved_by, *(retry.source for retry in hurdle.retries)]))
            square = self._name(trail)
            rolls.insert(0, RouteRoll(hurdle.name, square, hurdle.needs, hurdle.dice, helped_by, hurdle.passes))
            run = run.earlier
        return rolls

    @cached_property
    def estimate(self) -> tuple[str, ...]:
        """The skills, rules and features that make `chance` only an estimate. Empty if it is exact."""
        return doubts(self._survey, self._trails)

    def __repr__(self) -> str:
        return f"<Route {self.order}: {'about ' if self.estimate else ''}{self.chance:.1%}>"


class Routes(Mapping[str, Route]):
    def __init__(self, found: Search | None, declaration: str, stays: bool) -> None:
        self._found = found
        self._declaration = declaration
        self._left_out = None if found is None or stays or found.survey.stands_up else found.survey.origin

    def _squares(self) -> list[int]:
        return [] if self._found is None else [each for each in self._found.reached() if each != self._left_out]

    def __getitem__(self, name: str) -> Route:
        found = self._found
        square = None if found is None else found.survey.game.board.squares.get(name)
        end = None if found is None or square is None or square == self._left_out else found.best(square)
        if found is None or end is None:
            raise KeyError(name)
        return Route(found.survey, end, self._declaration)

    def __iter__(self) -> Iterator[str]:
        names = [] if self._found is None else self._found.survey.game.board.names
        return (names[square] for square in self._squares())

    def __len__(self) -> int:
        return len(self._squares())

    def __repr__(self) -> str:
        return f"<Routes to {len(self)} squares>"


def routes(game: Game, name: str, reroll: bool, action: str, via: Sequence[str], spare: int) -> Routes:
    """Checks a caller's words, and searches."""
    squares = game.board.squares
    player = game.find_player(name) if isinstance(name, str) else None
    if player is None:
        if isinstance(name, str) and name in squares:
            raise HousebowlError(f"nobody is on {name}")
        raise HousebowlError(f"there is no player {name}; name one by his square or his id, as in F8 or red.7")
    if not isinstance(action, str) or action not in ACTIONS:
        raise HousebowlError(f"there is no action {action}; {suggestion(str(action), ACTIONS)}")
    if not isinstance(spare, int) or spare < 0:
        raise HousebowlError(f"spare is a number of squares, 0 or more, not {spare!r}")
    if isinstance(via, str) or not isinstance(via, Sequence):
        raise HousebowlError(f"via is a list of squares, such as ['H8'], not {via!r}")
    for square in via:
        if not isinstance(square, str) or square not in squares:
            raise HousebowlError(f"{square} is not a square of the pitch")
    found = search(game, player, action, bool(reroll), spare, [squares[square] for square in via])
    return Routes(found, f"@{action}" if game.actor is None and action != MOVE else "", stays=bool(via))
