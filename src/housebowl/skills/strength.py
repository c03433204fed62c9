"""Strength skills."""

from housebowl.core.game import Game
from housebowl.core.hooks import Skill
from housebowl.core.moments import Assist, Push


class Guard(Skill):
    name = "guard"
    summary = "He assists blocks even when he is marked."

    def on_assisting(self, game: Game, assist: Assist) -> None:
        if assist.marked and not assist.foul:
            assist.despite = self


class StandFirm(Skill):
    name = "stand-firm"
    summary = "He may refuse to be pushed."

    def on_pushed(self, game: Game, push: Push) -> None:
        if game.confirm(self.topic, push.player):
            push.refused = True
