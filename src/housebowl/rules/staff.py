"""The apothecary, Igor and the Necromancer (C56, C57, L9)."""

from typing import Final

from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Harm
from housebowl.core.players import Player, Team
from housebowl.core.questions import NO, YES, YES_OR_NO, Question, Topic
from housebowl.core.sheets import STAR, PlayerSheet
from housebowl.rules.hiring import add_player
from housebowl.rules.injuries import BADLY_HURT, by_severity, roll_casualty

APOTHECARY: Final = Topic("apothecary", "Does the apothecary treat {player} ({detail})?", "C56")
KEEP: Final = Topic("keep", "Which casualty result does {player} keep?", "C56")
IGOR: Final = Topic("igor", "Does Igor treat {player}?", "L9")
RAISE: Final = Topic("raise-the-dead", "Does the Necromancer raise the dead player?", "C57")


def _treats(game: Game, player: Player, question: Question, staff: str) -> bool:
    """Asks whether one of the team's staff is spent on him. None may treat a star (L11)."""
    if not player.team.count(staff) or player.profile.sheet.hired == STAR or game.put(question) == NO:
        return False
    player.team.spend(staff)
    return True


def calls_apothecary(game: Game, topic: Topic, player: Player, complaint: str) -> bool:
    question = game.about(topic, player, YES_OR_NO, NO)
    question.detail = complaint
    return _treats(game, player, question, "apothecary")


class Apothecary(Rule):
    name = "apothecary"
    summary = "Once a match each, an apothecary turns a KO into Stunned, or has a casualty rolled again."
    asks = ("keep",)

    def on_injured(self, game: Game, harm: Harm) -> None:
        if not harm.player.team.count("apothecary"):
            return
        if harm.result == "ko" and calls_apothecary(game, APOTHECARY, harm.player, "knocked out"):
            harm.result = "stunned"
        treated = False
        # Of two results the worse is offered first, so that a plain `@apothecary` treats it.
        harm.injuries = by_severity(game, harm.injuries)[::-1]
        for index, injury in enumerate(harm.injuries):
            if calls_apothecary(game, APOTHECARY, harm.player, injury):
                treated = True
                second = harm.sure_injury or roll_casualty(game, harm, "apothecary")
                options = tuple(by_severity(game, list(dict.fromkeys([injury, second]))))
                harm.injuries[index] = game.put(game.about(KEEP, harm.player, options, options[0]))
        harm.healed = treated and all(injury == BADLY_HURT for injury in harm.injuries)


class Igor(Rule):
    name = "igor"
    summary = "Once a match, Igor re-rolls a casualty's failed roll to heal by himself."

    def on_recovery_failed(self, game: Game, harm: Harm) -> None:
        question = game.about(IGOR, harm.player, YES_OR_NO, NO)
        question.implied = {"r": YES}
        if _treats(game, harm.player, question, "igor"):
            harm.roll_again = self.name


class RaiseTheDead(Rule):
    name = "raise-the-dead"
    summary = "Once a match, a Necromancer may add an opponent who is killed to his reserves."

    def on_casualty(self, game: Game, harm: Harm) -> None:
        settings = game.rules.values.raise_the_dead
        victim = harm.player
        if victim.injury != "dead" or victim.st > settings.strongest:
            return
        if any(victim.has(skill) for skill in settings.barred_skills):
            return
        for team in game.clockwise_from(game.active):
            if team.side != victim.side and self._raises(game, team):
                return

    def _raises(self, game: Game, team: Team) -> bool:
        roster = team.sheet.roster
        positions = game.rules.values.raise_the_dead.positions
        if roster is None or roster.name not in positions or team.resigned or game.recall(f"raised:{team.key}"):
            return False
        if game.ask(RAISE, team, [YES, NO], NO) == NO:
            return False
        game.remember(f"raised:{team.key}")
        position = roster.positions[positions[roster.name]]
        zombie = add_player(game, team, PlayerSheet(0, position.stats, position.skills, position))
        game.report("raised", "{player} rises and joins the reserves.", zombie)
        return True
