"""A player's action: declared, then taken a step or a deed at a time (C22, C23, C26, C79)."""

from typing import Final, final

from housebowl.core.agenda import Prompt
from housebowl.core.board import NOWHERE
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.moments import Menu
from housebowl.core.names import title
from housebowl.core.players import Player, State
from housebowl.core.questions import STOP, Question, Topic
from housebowl.core.state import Span
from housebowl.rules.blocks import can_pay_for_block, throw_block
from housebowl.rules.fouls import foul
from housebowl.rules.movement import declaration_demands, move, pace_of, squares_left, stand_up, step_cost
from housebowl.rules.passing import aim, close_action, declare_throw, hand_off, pass_ball
from housebowl.rules.rerolls import attempt
from housebowl.rules.touchdowns import check_touchdown, in_scoring_position

ACTIONS: Final = {
    "move": "Move",
    "block": "Block",
    "blitz": "Blitz",
    "pass": "Pass",
    "handoff": "Hand-off",
    "foul": "Foul",
}
ONCE_A_TURN: Final[tuple[str, ...]] = ("blitz", "pass", "handoff", "foul")
STEP: Final = Topic(
    "step",
    "What does {player} do next in his {detail}?",
    "C22",
    {"block": "Block", "foul": "Foul", "handoff": "Hand off to", "throw": "Throw the ball", STOP: "End the action"},
)
# The actions in which each of the base game's deeds may be done.
BASE_DEEDS: Final = {"block": ("block", "blitz"), "foul": ("foul",), "handoff": ("handoff",), "throw": ("pass",)}


def become_actor(game: Game, player: Player, action: str) -> None:
    """He has declared an action, and has rolled and spent nothing."""
    game.actor = player
    game.action = action
    game.moved = game.normal_move = game.extra_move = 0
    game.stood_up = game.has_blocked = game.action_done = game.action_lost = False
    player.acted = True


def start_action(game: Game, player: Player, action: str) -> None:
    become_actor(game, player, action)
    if action in ONCE_A_TURN:
        game.remember(action, True, Span.TURN)
    if _gets_going(game, player):
        game.push(NEXT_STEP)
    else:
        end_action(game, player)


def _gets_going(game: Game, player: Player) -> bool:
    for rule in game.hearing("on_action_declared"):
        rule.on_action_declared(game, player)
    if game.action_lost:
        return False
    for demand in declaration_demands(game, player, game.action):
        demand.skill.tested(game, player, attempt(game, demand.test))
        if game.action_lost:
            return False
    pace = pace_of(game, player, game.action)
    game.normal_move = pace.normal
    game.extra_move = pace.extra
    if player.state is State.PRONE and pace.rises and not stand_up(game, pace):
        return False
    for skill in pace.changed_by:
        game.credit(player, skill, skill.summary)
    return True


def end_action(game: Game, player: Player) -> None:
    close_action(game, player)
    check_touchdown(game, action_over=True)
    for rule in player.hearing("on_action_end"):
        rule.on_action_end(game, player)
    game.actor = None
    game.action = ""
    game.report("action-end")


def may_step(game: Game, player: Player, cost: int = 1) -> bool:
    """Whether the acting player can still move that far."""
    may_move = game.action != "block" and player.standing and not in_scoring_position(game, player)
    return may_move and squares_left(game) >= cost


def can_afford(game: Game, player: Player, to: int, cost: int = 1) -> bool:
    """Whether he has the movement left for this very step, or for a jump that usually takes `cost`."""
    return squares_left(game) >= step_cost(game, player, player.square, to, cost)


def abandon_action(game: Game) -> None:
    """Ends any open action from outside it, between its steps."""
    if game.actor is not None:
        assert game.agenda is not None
        game.agenda = game.agenda.rest
        end_action(game, game.actor)


def _options(game: Game, player: Player) -> tuple[str, ...]:
    if game.action_done:
        return (STOP,)
    steps = may_step(game, player)
    if steps and game.carrier is not player and not player.profile.changes_steps and game.in_the_open(player.square):
        return game.rules.open_steps[player.square]
    options: list[str] = []
    names = game.board.names
    action = game.action
    may_block = not game.has_blocked and (action == "block" or (action == "blitz" and can_pay_for_block(game)))
    may_give = game.carrier is player and not in_scoring_position(game, player)
    for square in game.board.neighbours[player.square if player.standing else NOWHERE]:
        other = game.at(square)
        if other is None:
            if steps and (not player.profile.prices_steps or can_afford(game, player, square)):
                options.append(names[square])
        elif may_block and other.standing and other.opposes(player):
            options.append("block:" + names[square])
        elif action == "foul" and other.down and other.opposes(player) and not other.untouchable:
            options.append("foul:" + names[square])
        elif may_give and action == "handoff":
            options.append("handoff:" + names[square])
    if may_give and action == "pass":
        options.append("throw")
    options.append(STOP)
    for rule in player.hearing("on_step_options"):
        rule.on_step_options(game, player, options)
    return tuple(options)


def _step_refusal(game: Game, player: Player, name: str) -> RefusedError:
    square = game.board.squares[name]
    occupant = game.at(square)
    if not game.board.adjacent(player.square, square):
        return RefusedError("C29", f"{name} is not next to {game.board.names[player.square]}; list every step")
    if occupant is not None:
        return RefusedError("C29", f"{player.id} cannot step to {name}, because {occupant.id} is there")
    if game.action == "block":
        return RefusedError("C22", "a player cannot move in a Block action; declare a Blitz")
    if not can_afford(game, player, square):
        left = "too little" if squares_left(game) > 0 else "no"
        return RefusedError("C31", f"{player.id} has {left} movement left to reach {name}, even by going for it")
    if in_scoring_position(game, player):
        return RefusedError("C79", f"{player.id} has the ball in the end zone, and may not leave it")
    return RefusedError("SK1", f"the skills of {player.id} do not let him choose his steps")


def _deed_refusal(game: Game, player: Player, deed: str, name: str) -> RefusedError:
    if game.action not in BASE_DEEDS[deed]:
        return RefusedError("C22", f"{player.id} declared a {ACTIONS[game.action]}, which allows no {deed}")
    if deed in ("throw", "handoff"):
        if game.carrier is not player:
            return RefusedError("C58" if deed == "throw" else "C66", f"{player.id} does not have the ball")
        if in_scoring_position(game, player):
            return RefusedError("C79", f"{player.id} has the ball in the end zone, and must keep it")
    rule = {"block": "C37", "foul": "C22", "handoff": "C66", "throw": "C58"}[deed]
    other = game.find_player(name)
    if other is None:
        return RefusedError(rule, f"nobody is on {name}")
    if not game.board.adjacent(player.square, other.square):
        return RefusedError(rule, f"{name} is not next to {player.id}, who is on {game.board.names[player.square]}")
    if not other.opposes(player):
        return RefusedError(rule, f"{other.id} on {name} is not an opponent")
    if other.untouchable:
        return RefusedError(rule, f"{other.id} on {name} is out of reach")
    if deed == "foul":
        return RefusedError(rule, f"{other.id} on {name} is standing, and only a fallen player can be fouled")
    if not other.standing:
        return RefusedError(rule, f"{other.id} on {name} is down, and only a standing player can be blocked")
    if game.has_blocked:
        return RefusedError("C22", f"{player.id} has already made his block")
    return RefusedError("C32", f"{player.id} has no movement left to pay for a block")


def _limited(game: Game, player: Player, options: tuple[str, ...]) -> Question:
    menu = Menu(list(options))
    for rule in player.hearing("on_limiting_steps"):
        rule.on_limiting_steps(game, player, menu)
    question = game.about(STEP, player, tuple(menu.options) or (STOP,))
    question.barred = menu.barred
    return question


@final
class _NextStep(Prompt):
    def question(self, game: Game) -> Question | None:
        player = game.actor
        assert player is not None
        options = _options(game, player)
        question = _limited(game, player, options) if player.profile.limits_steps else game.about(STEP, player, options)
        question.detail = ACTIONS[game.action]
        return question

    def answer(self, game: Game, option: str) -> None:
        player = game.actor
        assert player is not None
        square = game.board.squares.get(option)
        if square is not None:
            game.action_lost = not move(game, player, square)
        elif option != STOP:
            self._do(game, player, option)
            for rule in player.hearing("on_deed_done"):
                rule.on_deed_done(game, player, option.partition(":")[0])
        check_touchdown(game, action_over=False)
        if option == STOP or game.turnover or game.action_lost or not player.standing:
            end_action(game, player)
        else:
            game.push(self)

    def _do(self, game: Game, player: Player, option: str) -> None:
        deed, _, name = option.partition(":")
        if deed in game.rules.deeds:
            game.rules.deeds[deed].perform(game, deed, name)
            return
        game.action_done = deed != "block"
        other = game.find_player(name)
        if deed == "block" and other is not None:
            throw_block(game, player, other)
        elif deed == "foul" and other is not None:
            foul(game, player, other)
        elif close_action(game, player):
            if other is None:
                pass_ball(game, declare_throw(game, aim(game, player)))
            elif other.on_pitch:
                hand_off(game, player, other)

    def is_routine(self, game: Game, option: str) -> bool:
        player = game.actor
        assert player is not None
        return option == STOP or (
            game.moved < game.normal_move and option in game.board.squares and not game.marked(player)
        )

    def refusal(self, game: Game, option: str) -> RefusedError | None:
        player = game.actor
        assert player is not None
        deed, _, name = option.partition(":")
        if deed in game.rules.deeds:
            rule = game.rules.deeds[deed]
            reason = f"{player.id} cannot use {option} now. {title(rule.name)}: {rule.summary}"
            return rule.refuse_call(game, deed, name) or RefusedError("SK1", reason)
        if option not in game.board.squares and deed not in BASE_DEEDS:
            return None
        if game.action_done:
            return RefusedError("C22", f"the {ACTIONS[game.action]} of {player.id} is over, and he can do no more")
        if deed in BASE_DEEDS:
            return _deed_refusal(game, player, deed, name)
        return _step_refusal(game, player, option)


NEXT_STEP: Final = _NextStep()
