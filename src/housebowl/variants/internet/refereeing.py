"""Fouls and the referee of Living Rulebook 1.x (I19, I21, I25)."""

from typing import Annotated, ClassVar, Final

from pydantic import Field

from housebowl.core.dice import D6
from housebowl.core.errors import RefusedError
from housebowl.core.events import Modifier
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Assist, Harm
from housebowl.core.players import Player, Team
from housebowl.core.questions import YES, Question, Topic
from housebowl.core.steps import Referee
from housebowl.rules.fouls import penalise
from housebowl.variants.internet.lists import check_listed, enlist, listed
from housebowl.variants.settings import Needs

Bonus = Annotated[int, Field(ge=0, le=6)]

ASSIST: Final = Topic("assist", "Does {player} assist in the foul?", "I19")
_EYE: Final = "eye"
_SPARED: Final = "spared"
_HALF: Final = "refereed-half"
_ASSIST_WORTH: Final = 0.02


def spare(game: Game, team: Team) -> None:
    enlist(game, _SPARED, team)
    game.report("spared", "The referee will not penalise {team} for the rest of the half.", team=team)


def is_spared(game: Game, team: Team) -> bool:
    return team.key in listed(game, _SPARED)


def start_period(game: Game) -> None:
    """The referee watches nobody, and fears nobody."""
    game.remember(_EYE, "")
    game.remember(_SPARED, "")


class EyeOfTheReferee(Referee):
    name = "referee"
    summary = "The referee sees a foul on a 6, with +2 if the last foul of the half was by the same team."
    remembers: ClassVar[tuple[str, ...]] = (_EYE, _SPARED)

    sees_on: Needs = 6
    eye: Bonus = 2

    def on_drive_start(self, game: Game) -> None:
        if game.recall(_HALF) not in (None, game.half):
            start_period(game)
        game.remember(_HALF, game.half)
        for name in self.remembers:
            check_listed(game, name)
        if len(listed(game, _EYE)) > 1:
            raise RefusedError("I19", "the referee watches one team at a time, so give one, as in [State eye=red]")

    def judge(self, game: Game, fouler: Player, harm: Harm) -> None:
        watched = fouler.team.key in listed(game, _EYE)
        game.remember(_EYE, fouler.team.key)
        if is_spared(game, fouler.team):
            game.report("unseen", "The referee looks the other way.")
            return
        roll = game.roll(self.name, D6, fouler).add(self.eye if watched else 0, "the referee's eye")
        if roll.reaches(self.sees_on, "noticed", "unnoticed"):
            penalise(game, fouler)

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        if game.recall(_HALF) == game.half:
            spared = listed(game, _SPARED)
            notes += [f"The referee will not penalise {key} in this half." for key in spared]
            watched = [key for key in listed(game, _EYE) if key not in spared]
            notes += [f"The referee is watching {key}: +{self.eye} to notice a foul." for key in watched]


class FoulBonus(Rule):
    name = "foul-bonus"
    summary = "A foul has +1 on its armour roll, and nobody is made to assist."
    asks = (ASSIST.kind,)

    armour: Bonus = 1

    def on_fouling(self, game: Game, player: Player, harm: Harm) -> None:
        harm.armour_modifiers.insert(0, Modifier(self.armour, "foul"))

    def on_assisting(self, game: Game, assist: Assist) -> None:
        if assist.foul:
            assist.optional = ASSIST

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.topic is ASSIST:
            advice[YES] = _ASSIST_WORTH
