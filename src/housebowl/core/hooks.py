"""Rules and skills, and the moments at which the referee calls them.

A variant's rules hear every hook, in the variant's order. A skill hears the hooks that concern its
owner, after the variant's rules. A rule object holds only settings: what it must remember goes in
`game.remember`, because a paused play is run again from its start.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final

from mypy_extensions import mypyc_attr

from housebowl.core.errors import RefusedError, RulesError
from housebowl.core.events import Roll
from housebowl.core.moments import Aim, Assist, Block, Call, Catch, Harm, Push, Test
from housebowl.core.names import title
from housebowl.core.players import Player, Team
from housebowl.core.questions import Topic

if TYPE_CHECKING:
    from housebowl.core.game import Game
    from housebowl.core.ruleset import Ruleset


@mypyc_attr(allow_interpreted_subclasses=True)
class Rule:
    """A named part of a variant. Override the hooks that it needs."""

    name: ClassVar[str] = ""
    # Not the docstring, which compiling drops.
    summary: ClassVar[str] = ""
    # The named step that it provides, if any. A variant has exactly one rule for each step.
    step: ClassVar[str] = ""
    # Orders that are never options, such as conceding. See `refuse_call` and `perform_call`.
    calls: ClassVar[tuple[str, ...]] = ()
    # Questions of its own, besides any under its name, that an order may answer ahead (N33).
    asks: ClassVar[tuple[str, ...]] = ()
    # Keys of `game.remember` that a log's State tag may set (N21).
    remembers: ClassVar[tuple[str, ...]] = ()

    def check(self, rules: Ruleset) -> RulesError | None:
        """Why the rule cannot be played in this variant, with these options."""
        return None

    def refuse_call(self, game: Game, call: str, argument: str) -> RefusedError | None:
        """Why a call cannot be made now. Changes nothing."""
        return None

    def perform_call(self, game: Game, call: str, argument: str) -> None:
        """Carries out a call. The question that was waiting is then asked afresh."""

    # The match. These reach the variant's rules only.

    def on_match_start(self, game: Game) -> None:
        """Before the toss. A posed position skips it."""

    def on_turn_start(self, game: Game, team: Team) -> None:
        """The marker has moved, and nobody has acted."""

    def on_turn_end(self, game: Game, team: Team) -> None:
        """Turnover or not."""

    def on_drive_end(self, game: Game) -> None:
        """Between two drives, while the players are still on the pitch."""

    # A player's own doings.

    def on_action_end(self, game: Game, player: Player) -> None:
        """After the ball has come to rest and any touchdown is given."""

    def on_test(self, game: Game, test: Test) -> None:
        """He is about to roll. Only change the test: bots and displays call this too."""

    def on_opponent_test(self, game: Game, player: Player, test: Test) -> None:
        """As `on_test`, for each opponent of the roller who is on the pitch."""

    def on_assisting(self, game: Game, assist: Assist) -> None:
        """Only change the assist."""

    def on_blocking(self, game: Game, block: Block) -> None:
        """He blocks: before assists and dice."""

    def on_block_result(self, game: Game, player: Player, block: Block) -> None:
        """The die is chosen and nobody has moved. For the attacker, then the defender."""

    def on_pushed(self, game: Game, push: Push) -> None:
        """He is about to be pushed, by the block or along a chain."""

    def on_block_end(self, game: Game, block: Block) -> None:
        """His block is over, and the turn is not."""

    def on_aiming(self, game: Game, aim: Aim) -> None:
        """He is about to pick a square to throw at. Only change the aim."""

    def on_caught(self, game: Game, catch: Catch) -> None:
        """He has caught or intercepted the ball."""

    def on_touchdown(self, game: Game, player: Player) -> None:
        """He has scored."""

    def on_sending_off(self, game: Game, call: Call) -> None:
        """He is about to be sent off."""

    # What happens to him.

    def on_injury_roll(self, game: Game, harm: Harm, roll: Roll) -> None:
        """The dice are down and the table has not been read."""

    def on_injured(self, game: Game, harm: Harm) -> None:
        """The result is known, and may still be changed."""

    def on_casualty(self, game: Game, harm: Harm) -> None:
        """He suffered a casualty, even if it was then healed."""


HOOKS: Final = tuple(name for name in vars(Rule) if name.startswith("on_"))


def hears(rule: Rule, hook: str) -> bool:
    return any(hook in vars(kind) for kind in type(rule).__mro__ if kind is not Rule)


@mypyc_attr(allow_interpreted_subclasses=True)
class Skill(Rule):
    """A rule that a player owns."""

    # Whether a Prone or Stunned owner can use it (SK3).
    works_when_down: ClassVar[bool] = False

    def __init__(self) -> None:
        self.title = title(self.name)
        self.topic = Topic(self.name, f"Does {{player}} use {self.title}?", "SK1")
