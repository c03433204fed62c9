"""The traits and racial characteristics that Living Rulebook 1.x plays differently (I19, I22)."""

from typing import Annotated

from pydantic import Field

from housebowl.core.checks import Moment
from housebowl.core.dice import D6, TWO_D6
from housebowl.core.errors import RulesError, suggestion
from housebowl.core.events import Roll
from housebowl.core.game import Game
from housebowl.core.moments import Harm
from housebowl.core.players import Player
from housebowl.core.ruleset import Ruleset
from housebowl.core.state import Span
from housebowl.rules.setup import RESTING
from housebowl.skills import weapons
from housebowl.skills.categories import Extraordinary, Mutation, Strength
from housebowl.skills.common import owners
from housebowl.variants import catalogue
from housebowl.variants.internet.refereeing import is_spared
from housebowl.variants.settings import Needs

NeedsOnTwoDice = Annotated[int, Field(ge=2, le=13)]


class BigGuy(Extraordinary):
    name = "big-guy"
    summary = "He may never use a team re-roll."

    def on_rerollable(self, game: Game, moment: Moment) -> None:
        moment.team_reroll = False


class Spikes(Mutation):
    name = "spikes"
    summary = "+1 AV."
    works_when_down = True

    def on_harmed(self, game: Game, harm: Harm) -> None:
        harm.armour += 1
        harm.changed_by.append(self.name)


class TakeRoot(Extraordinary):
    name = "take-root"
    summary = "Before the match, on a 1-3, he is found asleep and misses the first half."

    needs: Needs = 4

    def on_match_start(self, game: Game) -> None:
        rooted = [
            player.id
            for player in owners(game, self)
            if not game.roll(self.name, D6, player).reaches(self.needs, "he is ready", "he misses the first half")
        ]
        game.remember(self.name, tuple(rooted))
        self.on_drive_end(game)

    def on_drive_end(self, game: Game) -> None:
        rooted = game.recall(self.name)
        if game.half == 1 and isinstance(rooted, tuple):
            for name in rooted:
                game.remember(game.player(name).profile.key(RESTING), True, Span.DRIVE)


class ThickSkull(Strength):
    name = "thick-skull"
    summary = "On a 4+, a knock-out only stuns him."
    works_when_down = True

    needs: Needs = 4

    # Not on_injured, where the apothecary would be asked first.
    def on_injury_read(self, game: Game, harm: Harm, roll: Roll) -> None:
        if harm.result != "ko" or not game.uses(harm.player, self):
            return
        roll.outcome = harm.result
        saving = game.request(self.name, D6, harm.player)
        saving.square = harm.square
        if game.throw(saving).reaches(self.needs, "only stunned", "knocked out"):
            harm.result = "stunned"
            roll.skills = (*roll.skills, self.name)


class DeathRoller(Extraordinary):
    name = "death-roller"
    summary = "His Secret Weapon is a Death-Roller, which the referee is likeliest to notice."
    also_called = ("deathroller",)


class SecretWeapon(weapons.SecretWeapon):
    name = "secret-weapon"
    summary = "After each drive that he took part in, he is sent off if 2D6 reaches his weapon's number."

    # By the skill that stands for the weapon.
    sent_off_on: dict[str, NeedsOnTwoDice]
    otherwise: NeedsOnTwoDice = 10

    def check(self, rules: Ruleset) -> list[RulesError]:
        # One that the variant has merely dropped does no harm.
        known = [*rules.skills, *(skill.name for skill in catalogue.skills()), DeathRoller.name]
        return [
            RulesError(f"settings.{self.name}.sent_off_on.{name}", "there is no such skill", suggestion(name, known))
            for name in self.sent_off_on
            if name not in known
        ]

    def is_noticed(self, game: Game, player: Player) -> bool:
        if is_spared(game, player.team):
            return False
        needs = min((roll for skill, roll in self.sent_off_on.items() if player.has(skill)), default=self.otherwise)
        return game.roll(self.name, TWO_D6, player).reaches(needs, "noticed", "unnoticed")
