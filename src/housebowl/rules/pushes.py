"""Pushes, chain pushes and the crowd (C42-C46)."""

from typing import Final

from housebowl.core.board import NOWHERE, OUT, turned
from housebowl.core.game import Game
from housebowl.core.moments import Block, Exit, Push
from housebowl.core.players import Player
from housebowl.core.questions import Topic
from housebowl.rules.crowd import Ejection, goes_through

PUSH: Final = Topic(
    "push",
    "Where is {player} pushed?",
    "C43",
    {OUT: "Off the pitch"},
    "he cannot be pushed to {answer}: a push goes away from the blocker, and to an empty square if there is one",
    form="square",
)


def push_squares(game: Game, pusher: int, pushed: int, chain: list[Player]) -> list[int]:
    """Where the player on `pushed` may go. NOWHERE is the crowd. Changes nothing."""
    board = game.board
    away = board.direction(pusher, pushed)
    squares = [board.beyond(pushed, turned(away, turn)) for turn in (-1, 0, 1)]
    empty = [square for square in squares if square != NOWHERE and game.at(square) is None]
    if empty:
        return empty
    if NOWHERE in squares:
        return [NOWHERE]
    return [square for square in squares if _gives_way(game.at(square), chain)]


def _gives_way(player: Player | None, chain: list[Player]) -> bool:
    return player is not None and not player.untouchable and player not in chain


def _destination(game: Game, block: Block, chain: list[Player]) -> int | None:
    """Where the last of the chain goes, or None if he does not budge."""
    player = chain[-1]
    push = Push(block, player, push_squares(game, chain[-2].square, player.square, chain), game.active)
    for rule in player.hearing("on_pushed"):
        rule.on_pushed(game, push)
    if player is block.defender and not push.refused:
        for rule in block.attacker.hearing("on_pushing"):
            rule.on_pushing(game, push)
    if push.refused or not push.squares:
        return None
    question = game.about(PUSH, player, tuple([game.board.names[square] for square in push.squares]))
    question.team = push.chooser.key
    return game.board.squares.get(game.put(question), NOWHERE)


def _exit(game: Game, block: Block, chain: list[Player]) -> Exit:
    square = chain[-1].square
    away = game.board.direction(chain[-2].square, square)
    ways = [turned(away, turn) for turn in (0, -1, 1) if game.board.beyond(square, turned(away, turn)) == NOWHERE]
    return Exit(chain[-1], square, ways[0], block)


def push_back(game: Game, block: Block) -> Ejection | None:
    """Pushes the defender, and whoever is in his way. Nobody moves unless the whole chain can."""
    chain = [block.attacker, block.defender]
    square = _destination(game, block, chain)
    while square is not None and (occupant := game.at(square)) is not None:
        chain.append(occupant)
        square = _destination(game, block, chain)
    leaving = _exit(game, block, chain) if square == NOWHERE else None
    if square is None or (leaving is not None and not goes_through(game, leaving)):
        game.report("unmoved", "Nobody is moved.")
        return None
    ejection = None
    for index in range(len(chain) - 1, 0, -1):
        player = chain[index]
        vacated = player.square
        game.report("pushed", "{player} is pushed to {square}.", player, squares=[square])
        if leaving is not None and player is leaving.player:
            ejection = Ejection(game, leaving)
        else:
            game.place(player, square)
            block.moved.insert(0, player)
        square = vacated
    return ejection
