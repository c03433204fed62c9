"""The Weather Mage (K54)."""

from typing import NamedTuple

from housebowl.core.errors import RulesError
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.names import title
from housebowl.core.players import Team
from housebowl.core.questions import NO, YES, Question, Topic
from housebowl.core.ruleset import Ruleset
from housebowl.variants.drakkar.weather import WIND

MAGE = "weather-mage"
CAST = Topic(
    MAGE,
    "The turn is over. Does the Weather Mage roll the weather again?",
    "K54",
    {YES: "Cast the spell", NO: "Not now"},
)
ADJUST = "adjust"
_SHIFTS = {"up": 1, "down": -1, NO: 0}
_SPELL = "weather-spell"
_ROLLED = "weather-spell-roll"
# In touchdowns: what each -1 on a roll costs the side that has the ball, and a spell kept in the first half.
_HINDRANCE = 0.03
_KEPT = 0.02


class Spell(NamedTuple):
    """A spell in force, with the last weather that no mage made."""

    caster: str
    weather: str
    wind: object


def _spell(game: Game) -> Spell | None:
    spell = game.recall(_SPELL)
    return spell if isinstance(spell, Spell) else None


def _worth(game: Game, team: Team, weather: str) -> float:
    """Foul weather suits a team when its opponent has the ball, or is about to receive it."""
    if game.scorer is not None:
        attacking = game.scorer is not team
    else:
        attacking = game.carrier is not None and game.carrier.team is team
    modifiers = game.rules.weather_modifiers[weather]
    ease = _HINDRANCE * sum(modifiers.get(roll, 0) for roll in ("gfi", "dodge", "pick-up", "pass", "catch"))
    return ease if attacking else -ease


def _results(game: Game, total: int) -> dict[str, str]:
    """The weather that each adjustment of a roll gives."""
    rows = game.rules.tables["weather"].rows
    return {option: rows[total + shift] for option, shift in _SHIFTS.items() if total + shift in rows}


class WeatherMage(Rule):
    name = MAGE
    summary = "Once a match, as his team's turn ends, he rolls a weather that lasts to the end of its next turn."
    asks = (ADJUST,)

    def check(self, rules: Ruleset) -> RulesError | None:
        if "weather" not in rules.tables:
            return RulesError("rules", "the Weather Mage needs a weather table", f"add weather, or drop {self.name}")
        return None

    def on_weather_rolled(self, game: Game) -> None:
        game.remember(_SPELL, None)

    def on_turn_end(self, game: Game, team: Team) -> None:
        spell = _spell(game)
        if spell is not None and spell.caster == team.key:
            game.weather = spell.weather
            game.remember(WIND, spell.wind)
            game.remember(_SPELL, None)
            game.report("weather", "The spell runs out, and the {detail} returns.", detail=title(game.weather))
        if team.count(MAGE) and not game.over and game.ask(CAST, team, [YES, NO], NO) == YES:
            self._cast(game, team)

    def _cast(self, game: Game, team: Team) -> None:
        team.spend(MAGE)
        natural = _spell(game) or Spell("", game.weather, game.recall(WIND))
        roll = game.roll(self.name, game.rules.tables["weather"].dice, team=team)
        results = _results(game, roll.total)
        game.weather = roll.outcome = results[NO]
        game.remember(_ROLLED, roll.total)
        labels = {option: f"{roll.total + _SHIFTS[option]}, {title(weather)}" for option, weather in results.items()}
        topic = Topic(ADJUST, "Which roll does the Weather Mage settle on?", "K54", labels)
        game.weather = results[game.ask(topic, team, list(results), NO)]
        game.report("weather", "The weather turns to {detail}.", detail=title(game.weather))
        for rule in game.hearing("on_weather_rolled"):
            rule.on_weather_rolled(game)
        game.remember(_SPELL, natural._replace(caster=team.key))

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        spell = _spell(game)
        if spell is not None:
            notes.append(f"The {title(spell.weather)} returns when {spell.caster} next ends a turn.")

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        rolled = game.recall(_ROLLED)
        if question.kind == ADJUST and isinstance(rolled, int):
            team = game.team(question.team)
            advice.update({option: _worth(game, team, weather) for option, weather in _results(game, rolled).items()})
        elif question.kind == MAGE:
            advice[YES] = self._gain(game, game.team(question.team))

    def _gain(self, game: Game, team: Team) -> float:
        dice = game.rules.tables["weather"].dice
        rolls = [_results(game, dice.total(faces)).values() for faces in dice.throws()]
        expected = sum(max(_worth(game, team, weather) for weather in results) for results in rolls) / len(rolls)
        return expected - _worth(game, team, game.weather) - _KEPT / game.half
