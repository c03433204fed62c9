"""Extraordinary skills of body and nature."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from housebowl.core.checks import ZONES, Test
from housebowl.core.events import Roll
from housebowl.core.game import Game
from housebowl.core.moments import Harm
from housebowl.core.players import Player, Team
from housebowl.core.questions import Question
from housebowl.rules.injuries import (
    BADLY_HURT,
    recovers,
    roll_casualty,
)
from housebowl.rules.rerolls import agility_test, amended, attempt
from housebowl.skills.categories import Extraordinary
from housebowl.skills.common import actor, marks

_GAZE_WORTH: Final = 0.003  # for bots, in touchdowns
_STRONGEST_TO_ROT: Final = 4


class Decay(Extraordinary):
    name = "decay"
    summary = "His casualty is rolled twice, and he suffers both results."

    def on_casualty_rolled(self, game: Game, harm: Harm) -> None:
        if not harm.sure_injury:
            game.credit(harm.player, self, "{player} takes a second casualty roll.")
            harm.injuries.append(roll_casualty(game, harm))


class FanFavourite(Extraordinary):
    name = "fan-favourite"
    summary = "While he is on the pitch his team has +1 FAME on the kick-off table."
    also_called = ("fan-favorite",)

    def on_fame_roll(self, game: Game, team: Team, roll: Roll) -> None:
        roll.add(sum([player.has(self.name) for player in game.fielded(team)]), self.title, self.name)


class HypnoticGaze(Extraordinary):
    name = "hypnotic-gaze"
    summary = (
        "He may end a Move with an Agility roll that takes a neighbour's tackle zones until that player next acts."
    )
    deeds: ClassVar[dict[str, str]] = {"hypnotic-gaze": "move"}

    def on_step_options(self, game: Game, player: Player, options: list[str]) -> None:
        if game.action == "move":
            victims = [other for other in game.around(player.square) if other.standing and other.opposes(player)]
            options[-1:-1] = [f"{self.name}:{game.board.names[victim.square]}" for victim in victims]

    def perform(self, game: Game, deed: str, argument: str) -> None:
        player, victim = actor(game), game.find_player(argument)
        assert victim is not None
        game.action_done = True
        test = agility_test(game, self.name, player, player.square)
        test.add(-game.tackle_zones(player.square, player, ignoring=victim), "tackle zones", ZONES)
        if attempt(game, amended(game, test)):
            game.credit(victim, self, "{player} loses his tackle zones.")
            victim.daze(self.name)

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        """It risks nothing, so it is always worth a try, and most on a strong player."""
        if question.kind == "step" and game.actor is not None and game.actor.has(self.name):
            for victim in game.around(game.actor.square):
                if victim.has_tackle_zones:
                    advice[f"{self.name}:{game.board.names[victim.square]}"] = _GAZE_WORTH * victim.st

    def on_action_declared(self, game: Game, player: Player) -> None:
        if self.name in player.dazed_by:
            game.credit(player, self, "{player} comes out of his trance.")
            player.daze(self.name, False)


class NoHands(Extraordinary):
    name = "no-hands"
    summary = "He can never have the ball."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name in ("pick-up", "catch", "intercept"):
            test.barred_by = self


class NurglesRot(Extraordinary):
    name = "nurgles-rot"
    summary = "An opponent whom he kills in a block or a foul may join his team after the match, as a Rotter."

    def on_casualty_caused(self, game: Game, player: Player, harm: Harm) -> None:
        victim = harm.player
        killed = victim.injury == "dead" and victim.opposes(player) and victim.st <= _STRONGEST_TO_ROT
        immune = any(victim.has(skill) for skill in ("decay", "regeneration", "stunty"))
        if killed and not immune and player is game.actor and game.action in ("block", "blitz", "foul"):
            player.team.gain("rotters")
            game.credit(victim, self, "{player} may rise as a Rotter after the match.")


class Regeneration(Extraordinary):
    name = "regeneration"
    summary = "On a 4+ he shrugs off a casualty, and goes to the reserves."

    def on_injured(self, game: Game, harm: Harm) -> None:
        if harm.result == "casualty" and not harm.healed and game.uses(harm.player, self):
            harm.healed = recovers(game, harm, self.name, 4)


@mypyc_attr(allow_interpreted_subclasses=True)
class Stunty(Extraordinary):
    name = "stunty"
    summary = "He dodges into tackle zones freely, takes -1 to pass, and is hurt more easily."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "pass":
            test.modify(-1, self)
        elif test.name == "dodge" and not self._is_encumbered(test.player):
            test.ignore(ZONES, self)

    def _is_encumbered(self, player: Player) -> bool:
        return player.has("secret-weapon") or (player.has("swoop") and player.has("right-stuff"))

    def on_injury_read(self, game: Game, harm: Harm, roll: Roll) -> None:
        if roll.total == 7:
            harm.result = "ko"
        elif roll.total == 9:
            harm.result = "casualty"
            harm.sure_injury = BADLY_HURT
        else:
            return
        roll.skills = (*roll.skills, self.name)


class Titchy(Extraordinary):
    name = "titchy"
    summary = "+1 to dodge, but his tackle zone does not hinder a dodge into it."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "dodge":
            test.modify(+1, self)

    def on_opponent_test(self, game: Game, player: Player, test: Test) -> None:
        if test.name == "dodge" and not test.zones_ignored and marks(game, player, test.square):
            test.modify(+1, self)
