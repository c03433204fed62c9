"""The skills that add to an armour roll or an injury roll, of which only one counts on a roll (I19, I22, I25)."""

from typing import ClassVar, Final

from housebowl.core.errors import RulesError
from housebowl.core.events import Roll
from housebowl.core.game import Game
from housebowl.core.hooks import Rule, Skill
from housebowl.core.moments import Block, Harm
from housebowl.core.players import Player
from housebowl.core.questions import NO, YES, YES_OR_NO, Question
from housebowl.core.ruleset import Ruleset
from housebowl.core.state import Span
from housebowl.rules.injuries import place_prone
from housebowl.skills.common import fells_opponent
from housebowl.variants.internet.refereeing import Bonus
from housebowl.variants.internet.reliance import lacking

_ARMOUR: Final = "armour"
_INJURY: Final = "injury"
_WEAKEST_MIGHTY: Final = 3
_PILING_WORTH: Final = 0.05


class Blow(Skill):
    """Adds `bonus` to one of its `rolls`. Where it has two, it goes on the armour only if that breaks it."""

    rolls: ClassVar[tuple[str, ...]] = (_ARMOUR, _INJURY)
    # The blow lands as both fall.
    works_when_down: ClassVar[bool] = True

    bonus: Bonus = 2

    def check(self, rules: Ruleset) -> RulesError | None:
        return lacking(rules, self, OneSkillARoll)

    def applies(self, harm: Harm) -> bool:
        return fells_opponent(harm)


class Claw(Blow):
    name = "claw"
    summary = "+2 on the armour roll of an opponent whom he knocks down in a block."
    category = "M"
    also_called = ("claws",)
    rolls = (_ARMOUR,)


class RazorSharpClaws(Blow):
    name = "razor-sharp-claws"
    summary = "+2 on the injury roll of an opponent whom he knocks down in a block."
    category = "M"
    rolls = (_INJURY,)


class MightyBlow(Blow):
    name = "mighty-blow"
    summary = "+1 on the armour roll or the injury roll of his block, unless his position has ST 2 or less."
    category = "S"

    bonus: Bonus = 1

    def applies(self, harm: Harm) -> bool:
        assert harm.by is not None
        sheet = harm.by.profile.sheet
        return fells_opponent(harm) and (sheet.position or sheet).stats.st >= _WEAKEST_MIGHTY


class DirtyPlayer(Blow):
    name = "dirty-player"
    summary = "+2 on the armour roll or the injury roll of his foul."
    category = "G"

    def applies(self, harm: Harm) -> bool:
        return harm.cause == "foul"


class PilingOn(Skill):
    name = "piling-on"
    summary = "After following up he may go prone, to add his ST to the armour roll of the player whom he knocked down."
    category = "S"

    def check(self, rules: Ruleset) -> RulesError | None:
        return lacking(rules, self, OneSkillARoll)

    def on_blocking(self, game: Game, block: Block) -> None:
        game.remember(self.name, block.defender.square, Span.TURN)

    def on_action_end(self, game: Game, player: Player) -> None:
        # Hearing this hook also tells the odds that his follow-up still matters once armour is being rolled.
        game.remember(self.name, None, Span.TURN)

    def piles_on(self, game: Game, player: Player, harm: Harm, roll: Roll, needed: bool) -> bool:
        followed_up = player is game.actor and player.square == game.recall(self.name, Span.TURN)
        if not (player.standing and followed_up and fells_opponent(harm)):
            return False
        question = game.about(self.topic, player, YES_OR_NO, NO)
        question.after_failure = needed and roll.total + player.st > harm.armour
        # It may also be worth it to keep another skill for the injury roll.
        breaks = roll.total <= harm.armour < roll.total + player.st
        if game.put(question if breaks else question.quietly()) == NO:
            return False
        roll.add(player.st, self.title, self.name)
        place_prone(game, player)
        return True

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.topic is self.topic:
            pays = question.after_failure and game.carrier is not game.actor
            advice[YES] = _PILING_WORTH if pays else -_PILING_WORTH


class OneSkillARoll(Rule):
    name = "one-skill-a-roll"
    summary = "At most one skill of the attacker adds to an armour roll or an injury roll."

    def on_harm_roll(self, game: Game, player: Player, harm: Harm, roll: Roll) -> None:
        if any(modifier.source in game.rules.skills for modifier in roll.modifiers):
            return
        skills = player.profile.skills.skills
        blows = [each for each in skills if isinstance(each, Blow) and roll.name in each.rolls and each.applies(harm)]
        blows = sorted((each for each in blows if each.name not in harm.changed_by), key=lambda each: -each.bonus)
        if roll.name == _ARMOUR:
            blows = [each for each in blows if _is_free(each) or roll.total <= harm.armour < roll.total + each.bonus]
            blows.sort(key=lambda each: (roll.total + each.bonus <= harm.armour, not _is_free(each)))
            needed = roll.total + (blows[0].bonus if blows else 0) <= harm.armour
            if any(each.piles_on(game, player, harm, roll, needed) for each in skills if isinstance(each, PilingOn)):
                return
        for blow in blows:
            if _is_free(blow) or game.uses(player, blow):
                roll.add(blow.bonus, blow.title, blow.name)
                harm.changed_by.append(blow.name)
                return


def _is_free(blow: Blow) -> bool:
    """Whether using it on one roll loses nothing on the other."""
    return len(blow.rolls) == 1
