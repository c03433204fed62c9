"""Putting the ball and the players in place for a restart (S11, S32-S38, S41, S42)."""

from collections.abc import Callable, Iterable
from typing import Final

from housebowl.core.board import NOWHERE
from housebowl.core.game import Game
from housebowl.core.players import Player, State, Team
from housebowl.core.questions import NO, Topic
from housebowl.rules.arrivals import clear_up
from housebowl.rules.ball import bounce, can_hold_ball, settle_ball
from housebowl.rules.passing import aim
from housebowl.variants.soccer.awards import (
    CORNER_KICK,
    FREE_KICK,
    GOAL_KICK,
    KICK_OFF,
    PENALTY,
    Award,
    in_words,
    leave_owed,
    oblige,
    owed,
    owed_to,
)
from housebowl.variants.soccer.keepers import keeper_of
from housebowl.variants.soccer.pitch import end_of
from housebowl.variants.soccer.touches import hand_ball

RESTART: Final = Topic("restart", "Which restart is taken?", "S43")
TAKER: Final = Topic("taker", "Who is given the ball?", "S32", otherwise="{answer} cannot take this kick")
TAKE_CORNER: Final = Topic(
    "corner", "Who takes the corner?", "S42", {NO: "Nobody"}, "{answer} is not the closest standing attacker"
)
CORNER_SIDE: Final = Topic("corner-side", "From which corner?", "S42")
MAKE_WAY: Final = Topic(
    "make-way", "Where is {player} moved to?", "S34", otherwise="{answer} is not one of the nearest free squares"
)


def _nearest(game: Game, squares: Iterable[int], to: int) -> list[int]:
    """In reading order."""
    distances = {square: game.board.distance(square, to) for square in sorted(squares)}
    least = min(distances.values(), default=0)
    return [square for square, distance in distances.items() if distance == least]


def _closest(game: Game, players: list[Player], to: int) -> list[Player]:
    squares = _nearest(game, [player.square for player in players], to)
    return [player for player in players if player.square in squares]


def _able(game: Game, team: Team) -> list[Player]:
    return [player for player in game.fielded(team) if can_hold_ball(game, player)]


def _pick(game: Game, players: list[Player]) -> Player:
    return game.player(game.ask(TAKER, players[0].team, [player.id for player in players]))


def _empty(game: Game, squares: Iterable[int]) -> list[int]:
    return [square for square in sorted(squares) if game.at(square) is None]


def _move(game: Game, player: Player, squares: list[int]) -> None:
    """To whichever of these squares his coach likes."""
    names = tuple([game.board.names[square] for square in squares])
    square = game.board.squares[game.put(game.about(MAKE_WAY, player, names))] if len(names) > 1 else squares[0]
    game.report("moved", "{player} is moved to {square}.", player, squares=[square])
    game.place(player, square)


def _put_on(game: Game, player: Player, square: int, moves_next: Player | None = None) -> None:
    """Whoever is there makes way. The coach is not asked about a player who `moves_next` anyway."""
    occupant = game.at(square)
    if occupant is player:
        return
    if occupant is not None:
        free = _nearest(game, _empty(game, game.board.squares.values()), square)
        _move(game, occupant, free[:1] if occupant is moves_next else free)
    _move(game, player, [square])


def _give(game: Game, player: Player, kind: str) -> None:
    hand_ball(game, player)
    game.report("given", "{player} is given the ball for the {detail}.", player, detail=in_words(kind))


def _line_up(game: Game, taker: Player, kind: str) -> None:
    """Gives him the ball for a set piece, and clears the opponents who mark him."""
    _give(game, taker, kind)
    oblige(game, taker, kind)
    board = game.board
    for other in game.around(taker.square):
        if other.opposes(taker) and other.has_tackle_zones:
            free = [each for each in _empty(game, board.squares.values()) if not board.adjacent(each, taker.square)]
            if free:
                _move(game, other, _nearest(game, free, other.square))


def _leave_loose(game: Game, square: int) -> None:
    game.put_ball(square)
    game.report("placed", "The ball is put on {square}.", squares=[square])
    settle_ball(game)


def receivers(game: Game, kicker: Player) -> list[str]:
    """The squares that a kick-off may be passed to."""
    mates = [mate for mate in game.fielded(kicker.team) if mate.standing and mate is not kicker]
    return [game.board.names[mate.square] for mate in mates if mate.square in kicker.team.seat.area]


def _kick_off(game: Game, restart: Award) -> None:
    spot = end_of(game, game.active).kick_off_spot
    players = _closest(game, _able(game, game.active), spot)
    if not players:
        _leave_loose(game, spot)
        return
    kicker = _pick(game, players)
    if aim(game, kicker).targets.keys() & receivers(game, kicker):
        _line_up(game, kicker, KICK_OFF)
    else:
        _give(game, kicker, KICK_OFF)


def _takers(game: Game, restart: Award) -> list[Player]:
    """Who may take a kick that was given for a foul."""
    players = _able(game, game.teams[restart.team])
    if restart.kind == PENALTY and game.rules.options["penalty_taker"] == "any":
        return players
    return _closest(game, [player for player in players if player.index != restart.victim], restart.square)


def _free_kick(game: Game, restart: Award) -> None:
    _line_up(game, _pick(game, _takers(game, restart)), FREE_KICK)


def _penalty(game: Game, restart: Award) -> None:
    taker = _pick(game, _takers(game, restart))
    game.put_ball(NOWHERE)
    defenders = game.next_team(game.active)
    end, keeper = end_of(game, defenders), keeper_of(game, defenders)
    if keeper is not None and not keeper.untouchable:
        _put_on(game, keeper, end.middle, moves_next=taker)
        if keeper.state is State.PRONE:
            keeper.state = State.STANDING
            game.report("stood-up", "{player} stands up.", keeper)
    _put_on(game, taker, end.spot)
    _line_up(game, taker, PENALTY)


def _goal_kick(game: Game, restart: Award) -> None:
    end, keeper = end_of(game, game.active), keeper_of(game, game.active)
    players = _able(game, game.active)
    inside = [player for player in players if player.square in end.area]
    if keeper is not None and keeper.state is not State.STUNNED and not keeper.untouchable:
        _give(game, keeper, GOAL_KICK)
    elif players:
        player = _pick(game, inside or _closest(game, players, end.spot))
        if not inside and _empty(game, end.area):
            _move(game, player, _empty(game, end.area))
        _give(game, player, GOAL_KICK)
    else:
        game.put_ball(end.spot)
        bounce(game)


def _corner(game: Game, restart: Award) -> None:
    board, team = game.board, game.active
    end = end_of(game, game.next_team(team))
    if restart.row == board.y(end.middle):
        square = board.squares[game.ask(CORNER_SIDE, team, [board.names[corner] for corner in end.corners])]
    else:
        square = end.corners[restart.row > board.y(end.middle)]
    if game.at(square) is None:
        game.put_ball(square)
    players = [player.id for player in _closest(game, _able(game, team), square)]
    answer = game.ask(TAKE_CORNER, team, [*players, NO], players[0]) if players else NO
    if answer == NO:
        _leave_loose(game, square)
    else:
        _put_on(game, game.player(answer), square)
        _line_up(game, game.player(answer), CORNER_KICK)


_STAGINGS: Final[dict[str, Callable[[Game, Award], None]]] = {
    KICK_OFF: _kick_off,
    FREE_KICK: _free_kick,
    PENALTY: _penalty,
    GOAL_KICK: _goal_kick,
    CORNER_KICK: _corner,
}


def can_be_taken(game: Game, restart: Award) -> bool:
    return restart.kind not in (FREE_KICK, PENALTY) or bool(_takers(game, restart))


def stage(game: Game) -> None:
    """Stages a restart that the active team is owed. There is one ball, so every other restart then lapses."""
    team = game.active
    others = [each for each in owed(game) if each.team != team.index]
    choices = {each.kind: each for each in owed_to(game, team) if can_be_taken(game, each)}
    if not choices:
        game.report("lapsed", "{team} has nobody to take the kick.", team=team)
        if others or game.ball != NOWHERE:
            leave_owed(game, others)
            return
        choices = {GOAL_KICK: Award(GOAL_KICK, team.index)}  # The ball is in the net, from a disallowed goal.
    kind = game.ask(RESTART, team, list(choices)) if len(choices) > 1 else next(iter(choices))
    leave_owed(game, [])
    before = [player.square for player in game.players]
    _STAGINGS[kind](game, choices[kind])
    clear_up(game, [], [player for player in game.players if player.square != before[player.index]])
