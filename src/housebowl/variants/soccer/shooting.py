"""What a shot needs, and how likely it is to score (S16, S19-S21). Nothing here changes the game."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Final

from pydantic import Field

from housebowl.core.board import offset
from housebowl.core.checks import Test
from housebowl.core.errors import RulesError
from housebowl.core.events import Modifier
from housebowl.core.game import Game
from housebowl.core.moments import Aim, Scatter, Throw
from housebowl.core.players import Player
from housebowl.core.ruleset import Ruleset
from housebowl.core.scenes import Cell, Chart
from housebowl.core.values import Strict
from housebowl.rules.passing import BALL, aim, interception_test, may_intercept, pass_test
from housebowl.variants.soccer.awards import PENALTY, set_piece
from housebowl.variants.soccer.goals import Place, has_angle, mouth_of
from housebowl.variants.soccer.parts import SoccerRule, part
from housebowl.variants.soccer.pitch import end_of
from housebowl.variants.soccer.saves import Bonus, guard_of

SHOT: Final = "shot"
PENALTY_KICK: Final = "penalty-kick"
_FACES: Final = range(1, 7)
_DIRECTIONS: Final = range(1, 9)

Scatters = Annotated[int, Field(ge=0, le=9)]


@dataclass(frozen=True)
class Band(Strict):
    pass_scatters: Scatters  # of an inaccurate pass
    shot_scatters: Scatters  # of an accurate shot
    save: Bonus


class Kicking(SoccerRule):
    name = "kicking"
    summary = "The longer a kick, the more it scatters, and the easier it is to save."

    ranges: dict[str, Band]
    stray_shot_scatters: Scatters = 2  # more than an accurate one, if `inaccurate_shot` is `scatter`
    penalty_kick_save: Bonus = -2

    def check(self, rules: Ruleset) -> list[RulesError]:
        mend = "give its pass_scatters, shot_scatters and save"
        place = f"settings.{self.name}.ranges"
        lacking = [band for band in rules.values.passing.bands if band not in self.ranges]
        return [*super().check(rules), *[RulesError(place, f"{band} range has no row", mend) for band in lacking]]

    def on_scatter(self, game: Game, scatter: Scatter) -> None:
        throw = scatter.throw
        if throw is not None and throw.thrown == BALL and throw.band in self.ranges:
            scatter.times = self.ranges[throw.band].pass_scatters


def swerved(place: Place, direction: int) -> Place:
    """One scatter across the face of the goal. The ball never goes below the ground."""
    across, down = offset(direction)
    return Place(place.row + across, max(place.height - down, 1))


@lru_cache(maxsize=1024)
def _spread(aimed: Place, scatters: int) -> dict[Place, float]:
    """The chance of each place where a shot may end."""
    if not scatters:
        return {aimed: 1.0}
    spread: dict[Place, float] = {}
    for place, chance in _spread(aimed, scatters - 1).items():
        for reached, ways in Counter(swerved(place, direction) for direction in _DIRECTIONS).items():
            spread[reached] = spread.get(reached, 0.0) + chance * ways / len(_DIRECTIONS)
    return spread


def _retries(test: Test) -> bool:
    return any(not reroll.gate for reroll in test.rerolls)


def success(test: Test | None) -> float:
    """With a skill's own re-roll, and no other."""
    if test is None:
        return 0.0
    once = sum(face >= test.lowest for face in _FACES) / len(_FACES)
    return once * (2 - once) if _retries(test) else once


def interception_chance(game: Game, throw: Throw) -> float:
    placed = [player for player in game.players if may_intercept(game, throw, player, player.square)]
    return max((success(interception_test(game, player)) for player in placed), default=0.0)


class Sight:
    """A player's view of the goal that he attacks. `bands` has the range to each row that he can shoot at."""

    def __init__(self, game: Game, shooter: Player) -> None:
        self.game = game
        self.shooter = shooter
        self.defenders = game.next_team(shooter.team)
        self.mouth = mouth_of(game, self.defenders)
        self.penalty = set_piece(game, shooter) == PENALTY
        self.aim: Aim = aim(game, shooter, SHOT)
        self.bands: dict[int, str] = {}
        shortest = next(iter(game.rules.values.passing.bands))
        for row in self.mouth.rows if has_angle(game, shooter.square, self.defenders) else ():
            square = self.square(row)
            band = self.aim.targets.get(game.board.names[square])
            if self.penalty or square == shooter.square:
                self.bands[row] = shortest
            elif band in game.rules.values.passing.bands:
                self.bands[row] = str(band)

    def square(self, row: int) -> int:
        return self.game.board.at(end_of(self.game, self.defenders).column, row)

    def throw(self, row: int) -> Throw:
        throw = Throw(self.shooter, SHOT, self.aim, self.square(row), self.bands[row])
        throw.spares_turn = self.penalty
        return throw

    def scatters(self, row: int, accurate: bool) -> int | None:
        """None if the shot goes wide."""
        kicking = part(self.game, Kicking)
        scatters = kicking.ranges[self.bands[row]].shot_scatters
        if accurate:
            return scatters
        return None if self.game.rules.options["inaccurate_shot"] == "wide" else scatters + kicking.stray_shot_scatters

    def save_modifier(self, row: int) -> Modifier:
        kicking, band = part(self.game, Kicking), self.bands[row]
        if self.penalty and self.shooter.has(PENALTY_KICK):
            return Modifier(kicking.penalty_kick_save, "Penalty Kick", PENALTY_KICK)
        return Modifier(kicking.ranges[band].save, f"{band} range")

    def chances(self) -> dict[Place, float]:
        """Of a goal, for each cell that he may aim at. Team re-rolls, Punch and rebounds are left out."""
        guard = guard_of(self.game, self.defenders)
        cells = self.mouth.cells()
        unsaved: dict[str, dict[Place, float]] = {}
        chances = dict.fromkeys([cell for cell in cells if cell.row in self.bands], 0.0)
        for row, band in self.bands.items():
            if band not in unsaved:
                modifier = self.save_modifier(row)
                unsaved[band] = {cell: 1 - success(guard.test(cell, modifier) if guard else None) for cell in cells}
            for scatters, weight in self._flights(row):
                for cell in cells:
                    if cell.row == row:
                        ends = _spread(cell, scatters).items()
                        chances[cell] += weight * sum(chance * unsaved[band].get(end, 0.0) for end, chance in ends)
        return chances

    def _flights(self, row: int) -> list[tuple[int, float]]:
        """The chance that a shot reaches the goal, by how often it scatters."""
        throw = self.throw(row)
        test = pass_test(self.game, throw)
        failures = [face for face in _FACES if face < test.lowest]
        strays = sum(face > 1 and face + test.bonus > 1 for face in failures)
        accurate = success(test)
        inaccurate = (1 - accurate) * strays / len(failures) if failures else 0.0
        through = 1 - interception_chance(self.game, throw)
        flights = [(self.scatters(row, True), accurate), (self.scatters(row, False), inaccurate)]
        return [(scatters, through * chance) for scatters, chance in flights if scatters is not None]

    def chart(self) -> Chart:
        """The goal from the front, with the chance of scoring written in each cell."""
        mouth, guard, chances = self.mouth, guard_of(self.game, self.defenders), self.chances()

        def cell(place: Place) -> Cell:
            if not mouth.holds(place):
                return Cell(kind="solid")
            kind = "guarded" if guard and guard.guards(place) and not guard.gap(place) else "open"
            return Cell(f"{chances[place]:.0%}", kind, str(place)) if place in chances else Cell(kind=kind)

        rows = range(mouth.rows.start - 1, mouth.rows.stop + 1)
        face = [
            (Cell(str(height) * (height <= mouth.height), "heading"), *[cell(Place(row, height)) for row in rows])
            for height in range(mouth.height + 1, 0, -1)
        ]
        return (*face, (Cell(), *[Cell(str(row) * (row in mouth.rows), "heading") for row in rows]))
