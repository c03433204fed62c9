"""Passing skills."""

from housebowl.core.game import Game
from housebowl.core.hooks import Skill
from housebowl.core.moments import Test


class Pass(Skill):
    name = "pass"
    summary = "He may re-roll an inaccurate or fumbled pass."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "pass":
            test.offer_reroll(self)
