"""The squig's block (D51, D52). Nobody may re-roll its dice, it never follows up, and nothing hurts it."""

from housebowl.core.board import OUT
from housebowl.core.dice import BLOCK_FACES, D6
from housebowl.core.game import Game
from housebowl.core.moments import Block, Harm
from housebowl.core.players import Player, Profile, Team
from housebowl.core.questions import Question
from housebowl.core.sheets import PLAIN_STATS, PlayerSheet
from housebowl.rules.arrivals import clear_up
from housebowl.rules.blocks import BLOCK_DICE, DIE, pick_die
from housebowl.rules.injuries import knock_down
from housebowl.rules.pushes import PUSH, push_back

_NO_PLAYER = -1
# What each of its skills makes useless in a blitz.
_JUGGERNAUT = {"juggernaut": "stand-firm"}
_GRAB_AND_TACKLE = {"grab": "side-step", "tackle": "dodge"}
# To the target's team, in touchdowns.
_HARM_DONE = {"A": 0.0, "B": 0.01, "P": 0.01, "!": 0.05, "D": 0.06, OUT: 0.15}
_SQUARE_AWAY = 0.005


def _stand_in(game: Game, team: Team, strength: int) -> Player:
    """A block needs an attacker. This one is on no team's list, and takes up no square."""
    sheet = PlayerSheet(0, PLAIN_STATS._replace(st=strength))
    squig = Player(Profile(_NO_PLAYER, team.key, sheet, game.rules.skill_set(())), team)
    squig.square = game.ball
    return squig


def is_squigs(block: Block) -> bool:
    return block.attacker.index == _NO_PLAYER


def blitz(game: Game, target: Player, strength: int, grab_and_tackle: bool) -> None:
    """The squig, which lies next to him, blocks a standing player. His opponent rolls for it."""
    game.report("squig", "The squig blitzes {player}.", target)
    block = Block(_stand_in(game, game.next_team(target.team), strength), target)
    for skill, cancelled in (_JUGGERNAUT | _GRAB_AND_TACKLE if grab_and_tackle else _JUGGERNAUT).items():
        if skill in game.rules.skills:
            block.cancel(cancelled, by=game.rules.skills[skill], owner=None)
    block.result = _roll_dice(game, block)
    if block.result == "A":
        game.report("squig", "The squig bounces off {player}.", target)
    else:
        _push(game, block)


def _roll_dice(game: Game, block: Block) -> str:
    roller = block.attacker.team
    if block.attack < block.defence:
        dauntless = game.roll("dauntless", D6, team=roller).add(block.attack, "strength")
        if dauntless.reaches(block.defence + 1):
            block.attack = block.defence
    roll = game.request("block", BLOCK_DICE[block.dice - 1], team=roller)
    roll.outcome = f"the squig's strength {block.attack} against {block.defence}"
    block.faces = tuple(BLOCK_FACES[face] for face in game.throw(roll).faces)
    return pick_die(game, block, block.faces)


def _push(game: Game, block: Block) -> None:
    target = block.defender
    if block.result in ("!", "D"):
        block.falling.append(target)
        for rule in target.hearing("on_block_falling"):
            if target in block.falling:
                rule.on_block_falling(game, target, block)
    ejection = push_back(game, block)
    fallen = [player for player in block.falling if player.on_pitch]
    for player in fallen:
        if player.standing:
            knock_down(game, player, turnover=False)
    harms = [Harm(player, "squig", knocked_down=True) for player in fallen]
    clear_up(game, block.harms + harms, block.moved, ejection)


def advise(game: Game, question: Question, advice: dict[str, float]) -> None:
    """On the die and the push. They are the squig's when nobody is acting."""
    if game.actor is not None or question.kind not in (DIE.kind, PUSH.kind) or question.player is None:
        return
    sign = -1 if game.player(question.player).team.key == question.team else 1
    for option in question.options:
        square = game.board.squares.get(option)
        harm = _HARM_DONE[option] if square is None else _SQUARE_AWAY * game.board.distance(square, game.ball)
        advice[option] = sign * harm
