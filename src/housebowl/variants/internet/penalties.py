"""One turn of the shoot-out: who is placed where, and who can then foul whom (I11, I13-I16)."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from housebowl.core.board import Board
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.moments import Menu
from housebowl.core.players import Player, State, Team
from housebowl.core.questions import STOP, WHERE, WHO, Question, Topic
from housebowl.core.state import Span
from housebowl.rules.movement import pace_of, squares_left
from housebowl.rules.setup import set_up_menu
from housebowl.skills.common import LEAP_COST

_NOT_NEW: Final = "{answer} is not one of this team's new players: each who ended overtime fit is placed once"
VICTIM: Final = Topic("place", "Who is laid prone, to be fouled?", "I15", otherwise=_NOT_NEW, form=WHO)
FOULER: Final = Topic("place", "Who makes the foul?", "I15", otherwise=_NOT_NEW, form=WHO)
VICTIM_SQUARE: Final = Topic(
    "place-square",
    "Where does {player} lie?",
    "I13",
    otherwise="he cannot lie on {answer}: the first lies at the centre, and others next to a player, with room beside",
    form=WHERE,
)
FOULER_SQUARE: Final = Topic(
    "place-square",
    "Where does {player} stand?",
    "I13",
    otherwise="he cannot stand on {answer}: the first stands at the centre, and each next to his victim",
    form=WHERE,
)
_NEW: Final = "new-players"
_VICTIM: Final = "penalty-victim"
_FOULER: Final = "penalty-fouler"
# What a bot is told, in touchdowns.
_FOUL_WORTH: Final = 1.0
_ARMOUR_WORTH: Final = 0.001


def clear_pitch(game: Game) -> None:
    for player in game.players:
        if player.on_pitch:
            game.remove(player, State.RESERVES)
        if player.state is State.RESERVES:
            # The drive is over, and so is whatever kept him off the pitch for it.
            for mark in player.marks:
                player.mark(mark, False)
    game.remember(_NEW, tuple(player.id for player in game.players if player.state is State.RESERVES))


def _new_players(game: Game) -> tuple[str, ...]:
    new = game.recall(_NEW)
    assert isinstance(new, tuple)
    return new


@lru_cache(maxsize=8)
def _centre(board: Board) -> tuple[int, ...]:
    """The two squares in the middle of the pitch."""

    def from_middle(square: int) -> tuple[float, int]:
        return abs(complex(2 * board.x(square) - across, 2 * board.y(square) - down)), square

    xs, ys = ([along(square) for square in board.squares.values()] for along in (board.x, board.y))
    across, down = min(xs) + max(xs), min(ys) + max(ys)
    first = min(board.squares.values(), key=from_middle)
    return tuple(sorted([first, min(board.neighbours[first], key=from_middle)]))


def _empty_beside(game: Game, players: Iterable[Player]) -> list[int]:
    return sorted({square for player in players for square in game.empty_around(player.square)})


def _place(game: Game, team: Team, who: Topic, where: Topic, squares: list[int], state: State) -> str:
    """Gives the id of the new player who is placed, if there is one and he has a square."""
    new = [player.id for player in game.squad(team) if player.id in _new_players(game)]
    if not new or not squares:
        return ""
    player = game.player(game.ask(who, team, new))
    names = [game.board.names[square] for square in squares]
    menu = set_up_menu(game, player, names)
    # He must be placed, so another rule's ban gives way if it leaves him no square.
    question = game.about(where, player, tuple(menu.options or names))
    question.barred = menu.barred
    name = game.put(question)
    game.remember(_NEW, tuple(other for other in _new_players(game) if other != player.id))
    player.state = state
    game.place(player, game.board.squares[name])
    return player.id


def place_victim(game: Game) -> None:
    fielded = [player for player in game.players if player.on_pitch]
    squares = _empty_beside(game, fielded) if fielded else _centre(game.board)
    roomy = [square for square in squares if game.empty_around(square)]
    placed = _place(game, game.next_team(game.active), VICTIM, VICTIM_SQUARE, roomy, State.PRONE)
    game.remember(_VICTIM, placed, Span.TURN)


def place_fouler(game: Game) -> None:
    victim = str(game.recall(_VICTIM, Span.TURN))
    squares = _empty_beside(game, [game.player(victim)] if victim else _fallen(game))
    if victim and sum(player.on_pitch for player in game.players) == 1:
        squares = [square for square in squares if square in _centre(game.board)]
    game.remember(_FOULER, _place(game, game.active, FOULER, FOULER_SQUARE, squares, State.STANDING), Span.TURN)


def _fallen(game: Game) -> list[Player]:
    return [player for player in game.fielded(game.next_team(game.active)) if player.down and not player.untouchable]


def _victims(game: Game) -> list[Player]:
    """A new fouler must foul the new victim. Otherwise any fallen opponent will do."""
    victim = str(game.recall(_VICTIM, Span.TURN))
    return [game.player(victim)] if victim and game.recall(_FOULER, Span.TURN) else _fallen(game)


def _steps_to_foul(game: Game, player: Player) -> dict[int, int]:
    """For each square from which he could walk up to a victim, how many steps that takes."""
    steps: dict[int, int] = {}
    ring = {victim.square for victim in _victims(game)}
    distance = 0
    while ring:
        around = {square for inner in ring for square in game.board.neighbours[inner]}
        ring = {square for square in around - steps.keys() if game.at(square) in (None, player)}
        steps |= dict.fromkeys(ring, distance)
        distance += 1
    return steps


def _reaches_a_victim(game: Game, player: Player) -> bool:
    pace = pace_of(game, player, "foul")
    steps = _steps_to_foul(game, player).get(player.square)
    return steps is not None and steps <= pace.normal + pace.extra


def foulers(game: Game) -> list[Player]:
    """Who may take this turn's Foul action."""
    new = str(game.recall(_FOULER, Span.TURN))
    players = [game.player(new)] if new else game.fielded(game.active)
    return [player for player in players if player.standing and _reaches_a_victim(game, player)]


def keep_to_the_foul(game: Game, player: Player, menu: Menu) -> None:
    """He may not stop, foul anyone else, or go where he could no longer reach his victim."""
    steps, victims, left = _steps_to_foul(game, player), _victims(game), squares_left(game)

    def strays(option: str) -> bool:
        deed, _, name = option.rpartition(":")
        square = game.board.squares.get(name)
        if square is None:
            return option == STOP
        if game.at(square) is not None:
            return deed == "foul" and game.at(square) not in victims
        return square not in steps or steps[square] + (LEAP_COST if deed else 1) > left

    why = RefusedError("I16", f"{player.id} must foul {' or '.join(victim.id for victim in victims)} in this action")
    menu.bar([option for option in menu.options if strays(option)], why)


def advise(game: Game, question: Question, advice: dict[str, float]) -> None:
    """Only the referee decides the match, so a coach takes the shortest way to his foul and spares his frail men."""
    if question.topic in (VICTIM, FOULER):
        sign = 1 if question.topic is VICTIM else -1
        advice.update({option: sign * _ARMOUR_WORTH * game.player(option).av for option in question.options})
    elif question.topic in (VICTIM_SQUARE, FOULER_SQUARE):
        for name in question.options:
            friends = [each for each in game.around(game.board.squares[name]) if each.team.key == question.team]
            advice[name] = _ARMOUR_WORTH * sum(friend.standing for friend in friends)
    elif question.kind == "action":
        for player in foulers(game):
            advice[player.profile.key("foul")] = _FOUL_WORTH / (1 + _steps_to_foul(game, player)[player.square])
    elif question.kind == "step" and game.actor is not None:
        steps = {game.board.names[square]: far for square, far in _steps_to_foul(game, game.actor).items()}
        advice.update({option: _FOUL_WORTH / (2 + steps[option]) for option in question.options if option in steps})
        advice.update({option: _FOUL_WORTH for option in question.options if option.startswith("foul:")})
