"""Posing a position on a copy, and asking what the next coach could do from it."""

from typing import Final

from housebowl.bots.blitzes import blitzes
from housebowl.bots.blocks import Prize
from housebowl.bots.outlook import Outlook
from housebowl.core.dice import seeded
from housebowl.core.game import Game
from housebowl.core.players import Player, State
from housebowl.core.questions import END, LOUD

Places = list[tuple[Player, int]]

_DICE: Final = seeded(0, "foresight")
_INTERLUDES: Final = 4
_FELLED: Final = 0.06  # what a blitz on the carrier gains besides the ball
_THEIR_STAKE: Final = 0.02  # he blitzes late, when a turnover costs him little
_OPENED: Final = 0.4  # the chance that marked escorts are knocked over before the blitz
_EXPOSED: Final = 0.4  # beyond this, opening the cage adds little
_MARKER: Final = 0.25  # a marker's block comes on top of the blitz


def posed(look: Outlook, places: Places) -> Game:
    """A copy in which these players have made their moves. It has dice of its own, and no secret of others."""
    game = look.game.copy()
    game.blind(look.team.key)
    game.dice = _DICE.copy()
    game.tier = LOUD
    for player, square in places:
        settle(game, game.players[player.index], square)
    return game


def settle(game: Game, player: Player, square: int) -> None:
    """As if he had moved there."""
    game.place(player, square)
    player.state = State.STANDING
    player.acted = True


def _hands_over(game: Game) -> bool:
    """Ends the turn. True if an opponent is then to act, and the ball is in the same hands."""
    side, half, carrier = game.active.side, game.half, game.carrier
    ended = game.choose(END)
    for _ in range(_INTERLUDES):  # such as whether to cast a spell
        if game.question is not None and game.question.kind != "action":
            game.choose(game.question.default)
    if not ended or game.question is None or game.question.kind != "action":
        return False
    return game.active.side != side and game.half == half and game.carrier is carrier


def _best_blitz(look: Outlook, game: Game, carrier: Player) -> float:
    theirs = Outlook(game, game.active, look.scout, [], {})
    theirs.foes, theirs.stake = [carrier], _THEIR_STAKE
    plans = blitzes(theirs)
    return plans[0].gain / (Prize(theirs, carrier).ball + _FELLED) if plans else 0.0


def sack(look: Outlook, holder: Player, places: Places) -> float:
    """Roughly the chance that the next coach brings the holder down, if the turn ends after these moves."""
    game = posed(look, places)
    carrier = game.players[holder.index]
    game.give_ball(carrier)
    if not _hands_over(game):
        return 0.0
    chance = _best_blitz(look, game, carrier)
    steps = look.atlas.steps(carrier.square)
    escorts = [each for each in game.fielded(carrier.team) if each.standing and 0 < steps[each.square] <= 2]
    marked = [each for each in escorts if look.zones[each.square]]
    if marked and chance < _EXPOSED:
        for escort in marked:
            escort.state = State.PRONE
        chance += _OPENED * max(_best_blitz(look, game, carrier) - chance, 0.0)
    return chance + _MARKER * min(look.zones[carrier.square], 2)
