"""Short cuts at the end of the orders. They rest on what the package's own rules do, so a house rule turns them off."""

from collections.abc import Hashable
from typing import Final

from housebowl.core.events import Choice, Event, Report, Roll
from housebowl.core.game import Game
from housebowl.core.hooks import Skill
from housebowl.odds.keys import FLIGHT_ROLLS, Entry, staff_key
from housebowl.rules.blocks import DIE, FOLLOW
from housebowl.rules.pushes import PUSH
from housebowl.rules.rerolls import REROLL

_HARM_ROLLS: Final = ("armour", "injury")
# Whoever hears one of these may have more to do after his block.
_AFTERWARDS: Final = ("on_action_closing", "on_action_end")


def deed_of(events: list[Event]) -> str:
    """What the acting player chose to do in a play: a square's name, or a deed such as `block` or `throw`."""
    first = events[0] if events else None
    return first.answer.partition(":")[0] if isinstance(first, Choice) and first.name == "step" else ""


def scoring_sides(game: Game) -> set[int]:
    """The sides with a player who would score if the ball came to him."""
    conceder = game.rules.scoring.conceder
    return {each.side for each in game.players if each.standing and conceder(game, each, each.square) is not None}


def only_harm_is_left(game: Game, events: list[Event]) -> bool:
    """Whether a last block has moved everyone that it will, and neither squares nor the ball can matter any more."""
    if deed_of(events) != "block" or game.actor is None:
        return False
    chosen = rolling = False
    for event in (*events, game.wanted):
        if isinstance(event, Report) and event.name == "block":
            chosen = rolling = False  # A second block begins.
        elif isinstance(event, Choice):
            chosen = chosen or event.question.topic is DIE
        elif chosen and isinstance(event, Roll):
            rolling = rolling or event.name in _HARM_ROLLS or event.name in FLIGHT_ROLLS
    hearers = game.actor.profile.skills.standing
    if not rolling or any(hearers[hook] for hook in _AFTERWARDS) or scoring_sides(game):
        return False
    targets = [event.detail for event in events if isinstance(event, Report) and event.name == "block"]
    cannot_repeat = len(targets) > 1 or not game.player(targets[0]).standing
    return all(cannot_repeat and isinstance(rule, Skill) and rule.repeats_push for rule in hearers["on_block_end"])


def harm_key(game: Game, trail: tuple[Entry, ...]) -> Hashable:
    """Where `only_harm_is_left`, this stands for the whole position."""
    actor = game.actor
    assert actor is not None
    # A skill that adds to the harm may need him to be next to his victim.
    near = game.around(actor.square) if actor.profile.skills.standing["on_harm_rolled"] else []
    return (
        frozenset([player.index for player in near if player.down]),
        tuple([id(player.state) for player in game.players]),
        tuple([staff_key(team) for team in game.teams]),
        (game.turnover, game.scorer and game.scorer.side, game.carrier and game.carrier.index),
        tuple([entry for entry in trail if entry[0] not in (PUSH.kind, FOLLOW.kind, REROLL.kind)]),
    )
