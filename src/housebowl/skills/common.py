"""What several skills need."""

from typing import Final

from housebowl.core.board import DIRECTION_NAMES, NOWHERE
from housebowl.core.dice import D6
from housebowl.core.game import Game
from housebowl.core.hooks import Skill
from housebowl.core.moments import Harm
from housebowl.core.players import Player
from housebowl.rules.ball import template_direction
from housebowl.rules.movement import move
from housebowl.rules.rerolls import agility_test, amended

EDGES: Final = ("up", "right", "down", "left")
LEAP_COST: Final = 2


def actor(game: Game) -> Player:
    assert game.actor is not None
    return game.actor


def owners(game: Game, skill: Skill) -> list[Player]:
    """Everyone who has a skill, on the pitch or off it."""
    return [player for player in game.players if player.has(skill.name)]


def marks(game: Game, player: Player, square: int) -> bool:
    return player.has_tackle_zones and game.board.adjacent(player.square, square)


def fells_opponent(harm: Harm) -> bool:
    """Whether the harm comes of knocking an opponent down in a block."""
    return harm.cause == "block" and harm.by is not None and harm.by.opposes(harm.player)


def set_up_in(game: Game, player: Player, zone: str) -> bool:
    return player.square in game.board.zones.get(zone, frozenset())


def steer(game: Game, skill: Skill, player: Player, towards: str) -> int:
    """A direction by the throw-in template, pointed at one of the four edges."""
    roll = game.roll(skill.name, D6, player)
    direction = template_direction(DIRECTION_NAMES.index(towards), roll.total)
    roll.outcome = DIRECTION_NAMES[direction]
    return direction


def leap_squares(game: Game, origin: int) -> list[int]:
    """The empty squares one or two away."""
    board = game.board
    x, y = board.x(origin), board.y(origin)
    squares = [board.at(x + dx, y + dy) for dy in range(-2, 3) for dx in range(-2, 3)]
    squares = [square for square in squares if square not in (NOWHERE, origin) and game.at(square) is None]
    if not board.walled:
        return squares
    # A wall cannot be jumped, so there must be floor to pass over.
    return [each for each in squares if any(board.distance(over, each) <= 1 for over in board.neighbours[origin])]


def leap(game: Game, skill: Skill, player: Player, to: int, cost: int) -> bool:
    game.spend(player, skill)
    test = agility_test(game, skill.name, player, to)
    test.origin = player.square
    return move(game, player, to, cost, amended(game, test))
