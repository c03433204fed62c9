"""Blocks, in the order of C48."""

from typing import Final

from housebowl.core.dice import BLOCK_FACES, BLOCK_RESULTS, Dice
from housebowl.core.game import Game
from housebowl.core.moments import Block, Harm, Step
from housebowl.core.players import Player
from housebowl.core.questions import NO, YES, YES_OR_NO, Topic
from housebowl.rules.arrivals import clear_up
from housebowl.rules.assists import count_assists
from housebowl.rules.ball import settle_ball
from housebowl.rules.crowd import Ejection
from housebowl.rules.injuries import fall, knock_down
from housebowl.rules.movement import left_square, pay_squares, squares_left
from housebowl.rules.pushes import push_back
from housebowl.rules.rerolls import add_general_rerolls, offer_reroll
from housebowl.rules.touchdowns import check_touchdown, in_scoring_position

DIE: Final = Topic(
    "die", "Which block die counts against {player}?", "C40", BLOCK_RESULTS, "no block die shows {answer}"
)
FOLLOW: Final = Topic("follow", "Does {player} follow up?", "C47", {YES: "Follow up", NO: "Stay"})

BLOCK_DICE: Final = [
    Dice("1 block die", (6,), "block"),
    Dice("2 block dice", (6, 6), "block"),
    Dice("3 block dice", (6, 6, 6), "block"),
]
_PUSHES: Final = ("P", "!", "D")


def can_pay_for_block(game: Game) -> bool:
    """A block costs a square in any action but a Block."""
    return game.action == "block" or squares_left(game) > 0


def throw_block(game: Game, attacker: Player, defender: Player, after: Block | None = None) -> None:
    game.has_blocked = True
    text = "{player} blocks {detail} on {square}."
    game.report("block", text, attacker, detail=defender.id, squares=[defender.square])
    block = Block(attacker, defender, after)
    for rule in attacker.hearing("on_block_start"):
        rule.on_block_start(game, block)
    if game.action != "block" and not pay_squares(game, attacker):
        fall(game, attacker)
        return
    for rule in defender.hearing("on_attacked"):
        rule.on_attacked(game, block)
    if not block.stopped:
        _land(game, block)
    check_touchdown(game, action_over=False)
    if not game.turnover:
        for rule in attacker.hearing("on_block_end"):
            rule.on_block_end(game, block)


def _land(game: Game, block: Block) -> None:
    attacker, defender = block.attacker, block.defender
    if block.instead is None:
        for rule in attacker.hearing("on_blocking"):
            rule.on_blocking(game, block)
        for rule in attacker.hearing("on_sizing_up"):
            rule.on_sizing_up(game, block)
    for rule in defender.hearing("on_bracing"):
        rule.on_bracing(game, block)
        if not (attacker.standing and defender.standing and game.board.adjacent(attacker.square, defender.square)):
            return  # What he did has set off something that moved or felled one of them.
    if block.instead is not None:
        block.instead.strike(game, block)
        settle_ball(game)
        return
    attacking, defending = count_assists(game, attacker, defender)
    block.attack += attacking
    block.defence += defending
    block.result = _roll_dice(game, block)
    for rule in attacker.hearing("on_die_chosen"):
        rule.on_die_chosen(game, block)
    resolve_block(game, block)


def _faces(game: Game, block: Block, again: str) -> tuple[str, ...]:
    roll = game.request("block", BLOCK_DICE[block.dice - 1], block.attacker)
    roll.again = again
    if game.events is not None or game.dice is None:
        roll.skills = tuple([skill.name for skill in block.changed_by])
        roll.outcome = ", ".join(
            [f"strength {block.attack} against {block.defence}", *[skill.title for skill in block.changed_by]]
        )
    return tuple([BLOCK_FACES[face] for face in game.throw(roll).faces])


def _roll_dice(game: Game, block: Block) -> str:
    faces = block.faces = _faces(game, block, "")
    add_general_rerolls(game, block)
    source = offer_reroll(game, block, failed=not any(face in _PUSHES for face in faces), quietly=False)
    if source:
        faces = block.faces = _faces(game, block, source)
    return pick_die(game, block, faces)


def pick_die(game: Game, block: Block, faces: tuple[str, ...]) -> str:
    question = game.about(DIE, block.defender, tuple([face for face in BLOCK_RESULTS if face in faces]))
    question.team = block.picker.key
    question.faces = faces
    return game.put(question)


def resolve_block(game: Game, block: Block) -> None:
    """Carries out `block.result`."""
    attacker, defender = block.attacker, block.defender
    if block.result in ("B", "!", "D"):
        block.falling.append(defender)
    if block.result in ("A", "B"):
        block.falling.append(attacker)
    for player in (attacker, defender):
        for rule in player.hearing("on_block_result"):
            rule.on_block_result(game, player, block)
    for player in (attacker, defender):
        for rule in player.hearing("on_block_falling"):
            if player in block.falling:
                rule.on_block_falling(game, player, block)
    ejection = push_and_follow(game, block) if block.result in _PUSHES else None
    _fell(game, block)
    fallen = [player for player in block.falling if player.on_pitch]
    harms = [Harm(player, "block", defender if player is attacker else attacker, True) for player in fallen]
    clear_up(game, block.harms + harms, block.moved, ejection)


def _fell(game: Game, block: Block) -> None:
    for player in block.falling:
        if player.standing:
            knock_down(game, player)


def push_and_follow(game: Game, block: Block) -> Ejection | None:
    attacker, defender = block.attacker, block.defender
    square = defender.square
    # Taken now, since he may be in the crowd by then.
    fending = defender.hearing("on_followed")
    ejection = push_back(game, block)
    for rule in attacker.hearing("on_push_end"):
        rule.on_push_end(game, block)
    if game.at(square) is not None or not block.may_follow:
        return ejection
    for rule in fending:
        rule.on_followed(game, block)
    if block.may_follow and _follows_up(game, block, square):
        game.report("follows", "{player} follows up to {square}.", attacker, squares=[square])
        step = Step(attacker, attacker.square, square)
        game.place(attacker, square)
        _fell(game, block)  # A defender who is going down cannot react to the follow-up.
        left_square(game, step)
        block.moved += [attacker, *step.followers]
    return ejection


def _follows_up(game: Game, block: Block, square: int) -> bool:
    options: tuple[str, ...] = YES_OR_NO
    if block.must_follow:
        options = (YES,)
    elif in_scoring_position(game, block.attacker):
        options = (NO,)  # C79
    question = game.about(FOLLOW, block.attacker, options, NO)
    question.towards = square
    return game.put(question) == YES
