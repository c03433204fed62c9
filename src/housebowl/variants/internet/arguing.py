"""Arguing with the referee (I19)."""

from typing import ClassVar, Final

from housebowl.core.dice import D6
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Call
from housebowl.core.players import Player, Team
from housebowl.core.questions import YES, Question, Topic
from housebowl.variants.internet.lists import check_listed, enlist, listed
from housebowl.variants.settings import Needs

ARGUE: Final = Topic("argue", "Does the coach argue with the call against {player}?", "I19")
_EJECTED: Final = "ejected"
_STAYING_WORTH: Final = 0.2


def ejected(game: Game, team: Team) -> bool:
    """Whether a team's coach has been thrown out for arguing."""
    return team.key in listed(game, _EJECTED)


def argue(game: Game, player: Player, quashes_on: int = 6, ejects_on: int = 1) -> bool:
    """Lets a player's coach dispute a call against him. True if it is quashed."""
    if ejected(game, player.team) or not game.confirm(ARGUE, player):
        return False
    roll = game.roll(ARGUE.kind, D6, player)
    if roll.reaches(quashes_on, "the call is quashed", "the call stands"):
        return True
    if roll.total <= ejects_on:
        enlist(game, _EJECTED, player.team)
        game.report("ejected", "The coach of {team} is thrown out, and may not argue again.", team=player.team)
    return False


class Arguing(Rule):
    name = "argue"
    summary = "A coach may argue with a sending-off. A 6 quashes it, and after a 1 he may not argue again."
    remembers: ClassVar[tuple[str, ...]] = (_EJECTED,)

    quashes_on: Needs = 6
    ejects_on: Needs = 1

    def on_drive_start(self, game: Game) -> None:
        check_listed(game, _EJECTED)

    def on_sending_off(self, game: Game, call: Call) -> None:
        if call.stands and argue(game, call.player, self.quashes_on, self.ejects_on):
            call.stands = False

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        notes += [f"The coach of {team.key} may not argue." for team in game.teams if ejected(game, team)]

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.topic is ARGUE:
            advice[YES] = _STAYING_WORTH * (7 - self.quashes_on) / 6
