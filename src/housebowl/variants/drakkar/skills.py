"""Skills that are new, or work otherwise, on deck (K23, K33)."""

from typing import ClassVar

from housebowl.core.events import Roll
from housebowl.core.game import Game
from housebowl.core.moments import Harm
from housebowl.skills.categories import Extraordinary
from housebowl.skills.mutation import VeryLongLegs
from housebowl.skills.traits import Stunty


class Acrobatics(VeryLongLegs):
    name = "acrobatics"
    summary = "As Very Long Legs: +1 to intercept and to leap, and Safe Throw cannot cancel his interception."
    category: ClassVar[str] = Extraordinary.category
    # It is the same skill, so it counts once.
    excludes = ("very-long-legs",)


class DeckStunty(Stunty):
    name = "stunty"
    badly_hurt: bool = False  # whether he is a casualty where LRB6 makes him one, and not in the worst KO box

    def on_injury_read(self, game: Game, harm: Harm, roll: Roll) -> None:
        before = harm.result
        super().on_injury_read(game, harm, roll)
        boxes = list(game.rules.values.ko_boxes)
        if harm.result == before or not boxes:
            return
        if harm.result == "ko":
            harm.ko_box = boxes[0]
        elif not self.badly_hurt:
            harm.result, harm.ko_box = "ko", boxes[-1]
