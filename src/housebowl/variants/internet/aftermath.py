"""What an injury comes to later: Regeneration, the serious-injury roll and niggling injuries (I20, I22, I24)."""

from typing import Final

from housebowl.core.dice import D6
from housebowl.core.errors import RulesError, suggestion
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Harm
from housebowl.core.players import Player, State
from housebowl.core.ruleset import Ruleset
from housebowl.rules.injuries import recovers
from housebowl.rules.staff import calls_apothecary
from housebowl.skills.categories import Extraordinary
from housebowl.variants.internet.reliance import lacking
from housebowl.variants.internet.staff import APOTHECARY
from housebowl.variants.settings import Needs

_SERIOUS: Final = "serious"
_LASTING: Final = ("miss-next-game", "niggling", "ma", "st", "ag", "av", "dead")


def _in_rolling_order(game: Game) -> list[Player]:
    return [player for team in game.teams for player in game.squad(team)]


class Regeneration(Extraordinary):
    name = "regeneration"
    summary = "Before the next kick-off, or at the end of the match, he shrugs off a casualty on a 4+."

    def check(self, rules: Ruleset) -> RulesError | None:
        return lacking(rules, self, Regenerating)

    def on_injured(self, game: Game, harm: Harm) -> None:
        if harm.result == "casualty" and not harm.healed:
            game.remember(harm.player.profile.key(self.name))


class Regenerating(Rule):
    """A skill hears the end of a match after every rule, which is too late for the serious-injury roll."""

    name = "regenerating"
    summary = "Casualties with Regeneration roll for it between drives, and after the match."

    needs: Needs = 4

    def on_drive_end(self, game: Game) -> None:
        for player in _in_rolling_order(game):
            due = player.profile.key(Regeneration.name)
            if game.recall(due):
                game.remember(due, False)
                if recovers(game, Harm(player, self.name), Regeneration.name, self.needs):
                    game.report("reserves", "{player} goes to the reserves.", player)
                    player.state = State.RESERVES
                    player.injuries = ()

    def on_match_end(self, game: Game) -> None:
        self.on_drive_end(game)


class SeriousInjuries(Rule):
    name = "serious-injury"
    summary = "After the match, each seriously injured player rolls for what lasts."

    def check(self, rules: Ruleset) -> RulesError | None:
        for row in rules.tables[self.name].rows.values():
            if row not in _LASTING:
                return RulesError(f"tables.{self.name}", f"{row} is not a lasting injury", suggestion(row, _LASTING))
        return None

    def on_match_end(self, game: Game) -> None:
        for player in _in_rolling_order(game):
            if _SERIOUS in player.injuries:
                rolled = [game.roll_on(self.name, player) if each == _SERIOUS else each for each in player.injuries]
                player.injuries = tuple(rolled)


class NigglingInjuries(Rule):
    name = "niggling"
    summary = "Each niggling injury keeps a player out of a match on a 1, unless he is treated."

    needs: Needs = 2

    def on_match_start(self, game: Game) -> None:
        for player in _in_rolling_order(game):
            if not all(self._shakes_off(game, player) for _ in range(player.profile.sheet.niggling)):
                game.report("absent", "{player} misses the match.", player)
                player.state = State.OUT

    def _shakes_off(self, game: Game, player: Player) -> bool:
        fit = game.roll(self.name, D6, player).reaches(self.needs, "fit", "it flares up")
        return fit or calls_apothecary(game, APOTHECARY, player, "a niggling injury")
