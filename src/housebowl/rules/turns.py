"""A team's turn (C20-C26)."""

from typing import Final, final

from housebowl.core.agenda import Play, Prompt, play
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.moments import Menu
from housebowl.core.players import Player, State, Team
from housebowl.core.questions import END, LOUD, Question, Topic
from housebowl.core.state import Span
from housebowl.rules.actions import ACTIONS, ONCE_A_TURN, start_action

ACTION: Final = Topic("action", "Who acts next, and how?", "C22", {**ACTIONS, END: "End the turn"})
_DECLARABLE: Final[tuple[str, ...]] = ("move", "block", *ONCE_A_TURN)


def turn_of(team: Team) -> Play:
    """The team's next numbered turn."""
    return play(_begin_turn, team.index)


def _begin_turn(game: Game, team: int) -> None:
    game.teams[team].turn += 1
    open_turn(game, game.teams[team])
    for rule in game.hearing("on_turn_start"):
        rule.on_turn_start(game, game.active)


def open_turn(game: Game, team: Team, special: str = "") -> None:
    """Lets a team act. A special turn has a name, moves no marker, and goes back to the agenda."""
    game.active = team
    game.in_turn = True
    game.special_turn = special
    game.forget(Span.TURN)
    game.report("turn", "Turn {detail} for {team}.", team=team, detail=special or f"{game.half}.{team.turn}")
    game.push(_END_TURN)
    game.push(_NEXT_ACTION)


def _end_turn(game: Game) -> None:
    if game.special_turn:
        for rule in game.hearing("on_special_turn_end"):
            rule.on_special_turn_end(game, game.active)
    else:
        for rule in game.hearing("on_turn_end"):
            rule.on_turn_end(game, game.active)
    for player in game.squad(game.active):
        player.acted = False
    special = game.special_turn
    game.in_turn = False
    game.special_turn = ""
    game.turnover = ""
    if not special and not game.over:
        game.rules.clock.after_turn(game)


def nobody_has_acted(game: Game) -> bool:
    return game.in_turn and not any(player.acted for player in game.squad(game.active))


def has_target(game: Game, player: Player) -> bool:
    if game.in_the_open(player.square):
        return False
    for square in game.board.neighbours[player.square]:
        other = game.at(square)
        if other is not None and other.standing and other.opposes(player):
            return True
    return False


def _offer_actions(game: Game, player: Player, unspent: list[int], options: list[str]) -> None:
    first = len(options)
    own = player.profile.options(_DECLARABLE)
    options.append(own[0])
    if player.standing and has_target(game, player):
        options.append(own[1])
    for index in unspent:
        options.append(own[2 + index])
    if player.profile.limits_actions:
        actions = [option.partition(":")[0] for option in options[first:]]
        for rule in player.hearing("on_declarable"):
            rule.on_declarable(game, player, actions)
        options[first:] = [player.profile.key(action) for action in actions]


def _action_refusal(game: Game, player: Player, action: str) -> RefusedError:
    if player.team is not game.active:
        if game.turned_over:
            return RefusedError("C26", f"{player.id} cannot act: after the turnover it is {game.active.key}'s turn")
        return RefusedError("C20", f"{player.id} cannot act in {game.active.key}'s turn")
    if not player.on_pitch:
        return RefusedError("C15", f"{player.id} is not on the pitch")
    if player.state is State.STUNNED:
        return RefusedError("C23", f"{player.id} is stunned, and cannot act")
    if player.acted:
        if game.special_turn:
            return RefusedError("C19", f"{player.id} has acted, or was marked when this free turn began")
        return RefusedError("C22", f"{player.id} has already acted in this turn")
    if action in ONCE_A_TURN and game.recall(action, Span.TURN):
        return RefusedError("C22", f"{player.team.key} has already used its {ACTIONS[action]} in this turn")
    if action != "block" or (player.standing and has_target(game, player)):
        return RefusedError("SK1", f"the skills of {player.id} do not let him take a {ACTIONS[action]} action")
    if not player.standing:
        return RefusedError("C22", f"{player.id} is prone, so his block must be a Blitz")
    return RefusedError("C37", f"{player.id} is next to no standing opponent")


@final
class _NextAction(Prompt):
    def question(self, game: Game) -> Question | None:
        if game.turnover:
            return None
        unspent = [index for index, action in enumerate(ONCE_A_TURN) if game.recall(action, Span.TURN) is None]
        options: list[str] = []
        for player in game.squad(game.active):
            if not player.acted and (player.standing or player.state is State.PRONE):
                _offer_actions(game, player, unspent, options)
        for rule in game.hearing("on_turn_options"):
            rule.on_turn_options(game, game.active, options)
        options.append(END)
        limiting = game.hearing("on_limiting_turn")
        if not limiting:
            return Question(ACTION, game.active.key, tuple(options))
        menu = Menu(options)
        for rule in limiting:
            rule.on_limiting_turn(game, game.active, menu)
        question = Question(ACTION, game.active.key, tuple(menu.options) or (END,))
        question.barred = menu.barred
        if END not in question.options:
            question.tier = LOUD  # An action that he must take is still his to order, and he may concede first.
        return question

    def answer(self, game: Game, option: str) -> None:
        if option != END:
            game.push(self)
            name, _, argument = option.partition(":")
            if name in ACTIONS:
                start_action(game, game.player(argument), name)
            else:
                game.rules.deeds[name].perform(game, name, argument)

    def is_routine(self, game: Game, option: str) -> bool:
        return option != END

    def refusal(self, game: Game, option: str) -> RefusedError | None:
        action, _, name = option.partition(":")
        if action in game.rules.deeds:
            return game.rules.deeds[action].refuse_call(game, action, name)
        player = game.find_player(name)
        return _action_refusal(game, player, action) if action in ACTIONS and player is not None else None


_NEXT_ACTION: Final = _NextAction()
_END_TURN: Final = play(_end_turn)
