"""Teleport pads (D17-D24)."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated

from pydantic import Field

from housebowl.core.board import NOWHERE, Board
from housebowl.core.dice import D8
from housebowl.core.errors import RulesError
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Harm, Step
from housebowl.core.players import Player, State, Team
from housebowl.core.ruleset import Ruleset
from housebowl.core.scenes import Feature, Scene
from housebowl.core.state import Span
from housebowl.rules.arrivals import clear_up
from housebowl.rules.injuries import roll_injury
from housebowl.variants.dungeon.layout import PAD_NUMBERS, misplaced, pads

LOST = "lost"
_TELEPORTS = "teleports"
_HARMFUL_TELEPORT = 2
# For bots, in touchdowns.
_LOSING_A_PLAYER = -0.15
_SURE_INJURY = -0.1


@dataclass
class _Chain:
    """What a run of teleport rolls comes to."""

    squares: dict[Player, int] = field(default_factory=dict)  # where each traveller ends up, or was lost from
    lost: Player | None = None
    displaced: list[Player] = field(default_factory=list)
    shaken: list[Player] = field(default_factory=list)  # due an injury roll, in order


def _teleports(game: Game, player: Player) -> int:
    """How many he has made in this turn. Any after the harmful one are not counted."""
    count = game.recall(player.profile.key(_TELEPORTS), Span.TURN)
    return count if isinstance(count, int) else 0


def _one_short_of_harm(game: Game, player: Player) -> bool:
    return _teleports(game, player) == _HARMFUL_TELEPORT - 1


def _roll_chain(game: Game, first: Player) -> _Chain:
    """Nobody moves until the last roll, since a newcomer shares his pad with its occupant until then (D19)."""
    squares = pads(game.board)
    occupants = {square: game.at(square) for square in squares if square != first.square}
    chain = _Chain({first: first.square})
    traveller: Player | None = first
    while traveller is not None:
        origin = chain.squares[traveller]
        roll = game.request("teleport", D8, traveller)
        roll.square = origin
        to = squares[game.throw(roll).total - 1]
        if to == origin:
            roll.outcome = "the pad that he is on"
            chain.lost = traveller
            break
        roll.outcome = f"pad {roll.total}"
        game.ends_up(to, f"{traveller.id} appears on {{square}}.")
        if _one_short_of_harm(game, traveller):
            chain.shaken.append(traveller)
        count = min(_teleports(game, traveller) + 1, _HARMFUL_TELEPORT)
        game.remember(traveller.profile.key(_TELEPORTS), count, Span.TURN)
        chain.squares[traveller] = to
        occupants[to], traveller = traveller, occupants.get(to)
        if traveller is not None:
            chain.squares[traveller] = to
            chain.displaced.append(traveller)
    return chain


def _lose(game: Game, player: Player, square: int) -> None:
    game.place(player, square)
    game.report(LOST, "{player} is lost between the pads, and takes no further part.", player)
    if game.carrier is player and player.team is game.active:
        game.call_turnover("the ball carrier was lost")
    game.remove(player, State.OUT)
    player.mark(LOST)


def _move_everyone(game: Game, chain: _Chain) -> None:
    # All are lifted first, as they may have swapped pads.
    for player in chain.squares:
        game.place(player, NOWHERE)
        if player.state is State.RESERVES:
            player.state = State.STANDING
    if chain.lost is not None:
        _lose(game, chain.lost, chain.squares[chain.lost])
    for player, square in chain.squares.items():
        if player is not chain.lost:
            game.place(player, square)


def teleport(game: Game, player: Player) -> None:
    """Sends a player from his pad, or from the reserves, and plays out all that follows."""
    willing = player is game.actor or not player.on_pitch
    chain = _roll_chain(game, player)
    _move_everyone(game, chain)
    for shaken in chain.shaken:
        if shaken.on_pitch:
            game.report("teleport-sickness", "{player} has teleported twice in one turn.", shaken)
            roll_injury(game, Harm(shaken, "teleport"))
    clear_up(game, [], picker=player if willing and player not in chain.displaced else None)


@lru_cache(maxsize=32)
def _features(board: Board, step_off_cost: int, harmful: bool) -> tuple[Feature, ...]:
    squares = pads(board)
    risk = 1 / len(squares)
    safety, worth = 0.0 if harmful else 1 - risk, risk * _LOSING_A_PLAYER + harmful * _SURE_INJURY
    features = []
    for number, square in zip(PAD_NUMBERS, squares, strict=True):
        text = f"Pad {number} teleports by a D8, and loses him on {number}. Stepping off costs {step_off_cost}."
        others = tuple([other for other in squares if other != square])
        features.append(Feature(square, "pad", number, text, stops=True, safety=safety, worth=worth, leads_to=others))
    return tuple(features)


class TeleportPads(Rule):
    name = "teleport-pads"
    summary = "A player who enters a pad goes to the pad that a D8 shows, and is lost if it is the same one."
    marks = (LOST,)
    step_off_cost: Annotated[int, Field(ge=1, le=9)] = 2

    def check(self, rules: Ruleset) -> list[RulesError]:
        return misplaced(rules.board, "pad", PAD_NUMBERS)

    def on_settled(self, game: Game, player: Player) -> None:
        if player.square in pads(game.board):
            teleport(game, player)

    def on_step_cost(self, game: Game, step: Step) -> None:
        if step.origin in pads(game.board):
            step.cost += self.step_off_cost - 1

    def on_showing(self, game: Game, scene: Scene) -> None:
        harmful = game.actor is not None and _one_short_of_harm(game, game.actor)
        scene.features += _features(game.board, self.step_off_cost, harmful)

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        if game.actor is not None and _one_short_of_harm(game, game.actor):
            notes.append(f"{game.actor.id} has teleported in this turn, so another costs him an injury roll.")
