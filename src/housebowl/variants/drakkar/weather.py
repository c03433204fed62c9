"""What the weather at sea does, besides its modifiers to a player's tests (K28-K32)."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from pydantic import Field

from housebowl.core.board import DIRECTION_NAMES
from housebowl.core.checks import WEATHER
from housebowl.core.errors import RefusedError, RulesError, suggestion
from housebowl.core.events import Roll
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Block, Harm, Pace, Scatter, Throw
from housebowl.core.names import title
from housebowl.core.players import Player, Team
from housebowl.core.ruleset import Ruleset
from housebowl.rules.ball import scatter
from housebowl.rules.dugout import KoRecovery
from housebowl.variants.settings import Needs

# In the match's memory: the D8 direction of the wind.
WIND = "wind"


def _unknown(rule: Rule, setting: str, names: Iterable[str], known: Iterable[str]) -> list[RulesError]:
    place, choices = f"settings.{rule.name}.{setting}", list(known)
    return [
        RulesError(place, f"there is no {name}", suggestion(name, choices)) for name in names if name not in choices
    ]


class SeaWeather(Rule):
    name = "sea-weather"
    summary = "The weather may change injury rolls, going for it, a blitzer's ST, and how far a pass can be accurate."
    # Each by the name of the weather.
    extra_squares: dict[str, Annotated[int, Field(ge=0, le=5)]]
    blitz_strength: dict[str, Annotated[int, Field(ge=-5, le=5)]]
    longest_accurate: dict[str, str]

    def check(self, rules: Ruleset) -> list[RulesError]:
        values = rules.values
        return [
            *_unknown(self, "extra_squares", self.extra_squares, values.weather),
            *_unknown(self, "blitz_strength", self.blitz_strength, values.weather),
            *_unknown(self, "longest_accurate", self.longest_accurate, values.weather),
            *_unknown(self, "longest_accurate", self.longest_accurate.values(), values.passing.bands),
        ]

    def on_pace(self, game: Game, pace: Pace) -> None:
        if not pace.player.immobile:
            pace.extra += self.extra_squares.get(game.weather, 0)

    def on_injury_roll(self, game: Game, harm: Harm, roll: Roll) -> None:
        roll.add(game.rules.weather_modifiers[game.weather].get("injury", 0), title(game.weather), WEATHER)

    def _blitz_change(self, game: Game, blitzer: Player) -> int:
        change = self.blitz_strength.get(game.weather, 0) if game.action == "blitz" else 0
        return max(change, 1 - blitzer.st) if change < 0 else change

    def on_blocking(self, game: Game, block: Block) -> None:
        block.attack += self._blitz_change(game, block.attacker)

    def on_sizing_up(self, game: Game, block: Block) -> None:
        change = self._blitz_change(game, block.attacker)
        if change:
            detail = f"{change:+} ST in the {title(game.weather)}"
            game.report("weather", "{player} blitzes at {detail}.", block.attacker, detail=detail)

    def on_throwing(self, game: Game, throw: Throw) -> None:
        longest = self.longest_accurate.get(game.weather)
        if longest is None or throw.aim is None:
            return
        bands = list(game.rules.values.passing.bands)
        throw.wild = throw.band not in bands[: bands.index(longest) + 1]
        if throw.wild:
            game.report("weather", "In the {detail} the throw cannot be accurate.", detail=title(game.weather))


class Wind(Rule):
    name = "wind"
    summary = "In the wind, a kick or an inaccurate pass goes one square downwind before it scatters."
    remembers = (WIND,)
    directions = (WIND,)
    weather: str
    every_die: bool = False  # whether it moves the ball before each scatter die, a bounce's too

    def check(self, rules: Ruleset) -> list[RulesError]:
        return _unknown(self, "weather", [self.weather], rules.values.weather)

    def on_weather_rolled(self, game: Game) -> None:
        game.remember(WIND, scatter(game, self.name) if game.weather == self.weather else None)

    def on_drive_start(self, game: Game) -> None:
        posed = game.recall(WIND)
        if not isinstance(posed, str):
            return
        directions = {word: face for face, name in enumerate(DIRECTION_NAMES) for word in (str(face), name) if face}
        if posed.lower() not in directions:
            raise RefusedError("K28", f"the wind cannot blow {posed}; give a D8 direction, as in wind=3 or wind=right")
        game.remember(WIND, directions[posed.lower()])

    def on_scatter(self, game: Game, scatter: Scatter) -> None:
        if game.weather != self.weather or (scatter.cause == "bounce" and not self.every_die):
            return
        if game.recall(WIND) is None:  # A posed position has left it open.
            self.on_weather_rolled(game)
        direction = game.recall(WIND)
        assert isinstance(direction, int)
        scatter.lead, scatter.leads_every_die = direction, self.every_die
        game.report("weather", "The wind carries the ball {detail}.", detail=DIRECTION_NAMES[direction])

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        direction = game.recall(WIND)
        if game.weather == self.weather and isinstance(direction, int):
            notes.append(f"The wind blows {DIRECTION_NAMES[direction]}.")


class ColdRecovery(KoRecovery):
    name = "cold-recovery"
    summary = "Between drives, each knocked-out player rolls for his own box. The cold makes it harder."
    helped_by: ClassVar[str] = "Bloodweiser kegs"
    weather: str
    ko_boxes: dict[str, Needs]  # in that weather; 7 allows no roll

    def check(self, rules: Ruleset) -> list[RulesError]:
        return [
            *_unknown(self, "weather", [self.weather], rules.values.weather),
            *_unknown(self, "ko_boxes", self.ko_boxes, rules.values.ko_boxes),
        ]

    def needs(self, game: Game, player: Player) -> int | None:
        boxes = game.rules.values.ko_boxes
        # A posed KO that names no box is in the first.
        box = next((mark for mark in (*player.marks, *boxes) if mark in boxes), "")
        if game.weather == self.weather and box in self.ko_boxes:
            return self.ko_boxes[box] if self.ko_boxes[box] <= 6 else None
        return boxes.get(box, game.rules.values.ko_recovery)
