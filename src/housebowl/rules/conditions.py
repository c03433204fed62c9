"""The weather and the fans (C9, C10, L13, L14, M21)."""

from housebowl.core.checks import WEATHER, Test
from housebowl.core.dice import D6, TWO_D6
from housebowl.core.errors import RefusedError, RulesError
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Aim
from housebowl.core.names import title
from housebowl.core.ruleset import Ruleset
from housebowl.core.state import Span
from housebowl.rules.passing import limit_range
from housebowl.rules.setup import RESTING


def roll_weather(game: Game) -> None:
    game.weather = game.roll_on("weather")
    for rule in game.hearing("on_weather_rolled"):
        rule.on_weather_rolled(game)


def roll_heat(game: Game, collapses_on: int) -> None:
    for team in game.teams:
        for player in game.fielded(team):
            if not game.roll("heat", D6, player).reaches(collapses_on + 1, "fit", "sits out the next drive"):
                game.remember(player.profile.key(RESTING), True, Span.DRIVE)


class Weather(Rule):
    name = "weather"
    summary = "The weather is rolled before the match, and has the effects that the variant lists."

    def check(self, rules: Ruleset) -> RulesError | None:
        for result in (*rules.tables["weather"].rows.values(), rules.values.fair_weather):
            if result not in rules.values.weather:
                return RulesError("tables.weather", f"{result} has no effects listed", f"add [weather.{result}]")
        return None

    def on_match_start(self, game: Game) -> None:
        roll_weather(game)

    def on_test(self, game: Game, test: Test) -> None:
        modifier = game.rules.weather_modifiers[game.weather].get(test.name)
        if modifier is not None:
            test.add(modifier, title(game.weather), WEATHER)

    def on_aiming(self, game: Game, aim: Aim) -> None:
        longest = game.rules.values.weather[game.weather].longest_pass
        if longest:
            why = RefusedError("C10", f"the {title(game.weather)} allows nothing longer than a {longest} pass")
            limit_range(game, aim, longest, why)

    def on_drive_end(self, game: Game) -> None:
        collapses_on = game.rules.values.weather[game.weather].collapses_on
        if collapses_on:
            roll_heat(game, collapses_on)


class Fans(Rule):
    name = "fans"
    summary = "The team with the most fans has FAME 1, or 2 with twice as many as any other."

    def on_match_start(self, game: Game) -> None:
        crowds = [
            game.roll("fans", TWO_D6, team=team).add(team.count("fans"), "fan factor").total for team in game.teams
        ]
        for team in game.teams:
            own = crowds[team.index]
            rival = max(crowds[: team.index] + crowds[team.index + 1 :])
            team.fame = 2 if own >= 2 * rival else 1 if own > rival else 0
            if team.fame:
                game.report("fame", "{team} has FAME {detail}.", team=team, detail=str(team.fame))
