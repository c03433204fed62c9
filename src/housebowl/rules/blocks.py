"""Blocks, in the order of C48."""

from typing import Final

from housebowl.core.dice import BLOCK_FACES, BLOCK_RESULTS, Dice
from housebowl.core.game import Game
from housebowl.core.moments import Block, Harm
from housebowl.core.players import Player
from housebowl.core.questions import NO, YES, YES_OR_NO, Topic
from housebowl.rules.assists import count_assists
from housebowl.rules.ball import leave_pitch, settle_ball
from housebowl.rules.injuries import knock_down, roll_armour, roll_injury
from housebowl.rules.movement import pay_square, squares_left
from housebowl.rules.pushes import Ejection, push_back
from housebowl.rules.rerolls import offer_reroll
from housebowl.rules.touchdowns import check_touchdown, in_scoring_position

DIE: Final = Topic(
    "die", "Which block die counts against {player}?", "C40", BLOCK_RESULTS, "no block die shows {answer}"
)
FOLLOW: Final = Topic("follow", "Does {player} follow up?", "C47", {YES: "Follow up", NO: "Stay"})

_BLOCK_DICE: Final = [
    Dice("1 block die", (6,), "block"),
    Dice("2 block dice", (6, 6), "block"),
    Dice("3 block dice", (6, 6, 6), "block"),
]
_PUSHES: Final = ("P", "!", "D")


def can_pay_for_block(game: Game, attacker: Player) -> bool:
    return game.action != "blitz" or squares_left(game, attacker) > 0


def throw_block(game: Game, attacker: Player, defender: Player, second: bool = False) -> None:
    game.has_blocked = True
    game.report(
        "block", "{player} blocks {detail} on {square}.", attacker, detail=defender.id, squares=[defender.square]
    )
    if game.action == "blitz" and not pay_square(game, attacker):
        return
    block = Block(attacker, defender, second)
    for rule in attacker.hearing("on_blocking"):
        rule.on_blocking(game, block)
    attacking, defending = count_assists(game, attacker, defender)
    block.attack += attacking
    block.defence += defending
    block.result = _roll_dice(game, block)
    _resolve(game, block)
    check_touchdown(game, action_over=False)
    if not game.turnover:
        for rule in attacker.hearing("on_block_end"):
            rule.on_block_end(game, block)


def _faces(game: Game, block: Block, again: str) -> list[str]:
    roll = game.request("block", _BLOCK_DICE[block.dice - 1], block.attacker)
    roll.again = again
    if game.events is not None or game.dice is None:
        roll.outcome = f"strength {block.attack} against {block.defence}"
    return [BLOCK_FACES[face] for face in game.throw(roll).faces]


def _roll_dice(game: Game, block: Block) -> str:
    faces = _faces(game, block, "")
    source = offer_reroll(game, block, failed=not any(face in _PUSHES for face in faces), quietly=False)
    if source:
        faces = _faces(game, block, source)
    question = game.about(DIE, block.defender, tuple([face for face in BLOCK_RESULTS if face in faces]))
    question.team = block.picker.key
    return game.put(question)


def _resolve(game: Game, block: Block) -> None:
    attacker, defender = block.attacker, block.defender
    if block.result in ("B", "!", "D"):
        block.falling.append(defender)
    if block.result in ("A", "B"):
        block.falling.append(attacker)
    for player in (attacker, defender):
        for rule in player.hearing("on_block_result"):
            rule.on_block_result(game, player, block)
    ejection: Ejection | None = None
    if block.result in _PUSHES:
        square = defender.square
        ejection = push_back(game, block)
        if game.at(square) is None and _follows_up(game, block):
            game.report("follows", "{player} follows up to {square}.", attacker, squares=[square])
            game.place(attacker, square)
    fallen = [player for player in block.falling if player.on_pitch]
    for player in fallen:
        knock_down(game, player)
    if ejection is not None:
        harm = Harm(ejection.player, "crowd", attacker)
        harm.square = ejection.square
        roll_injury(game, harm)
    for player in fallen:
        roll_armour(game, Harm(player, "block", defender if player is attacker else attacker))
    if ejection is not None and ejection.had_ball:
        leave_pitch(game, ejection.square, ejection.direction)
    else:
        settle_ball(game)


def _follows_up(game: Game, block: Block) -> bool:
    options: tuple[str, ...] = YES_OR_NO
    if block.must_follow:
        options = (YES,)
    elif in_scoring_position(game, block.attacker):
        options = (NO,)  # C79
    return game.put(game.about(FOLLOW, block.attacker, options, NO)) == YES
