"""A match as JSON-safe data. A view lists what may be shown, so the seed and the dice to come are never in one."""

from typing import Any

from housebowl.core.board import DIRECTION_NAMES, NOWHERE
from housebowl.core.game import Game
from housebowl.core.players import Player, Team
from housebowl.core.scenes import Feature
from housebowl.core.state import Flight, Span
from housebowl.rules.actions import ONCE_A_TURN
from housebowl.rules.movement import squares_left
from housebowl.rules.rerolls import REROLL_USED
from housebowl.teams.checks import lowest_stat


def _square(game: Game, square: int) -> str | None:
    return None if square == NOWHERE else game.board.names[square]


def _posture(game: Game, player: Player) -> dict[str, Any]:
    return {
        "at": _square(game, player.square),
        "state": player.state.value,
        "marks": list(player.marks),
        "acted": player.acted,
        "tackle_zones": player.has_tackle_zones,
    }


def _lasting_stats(player: Player) -> dict[str, int]:
    """His characteristics after this match's injuries (C54)."""
    sheet = player.profile.sheet
    stats, starting = sheet.stats._asdict(), (sheet.position or sheet).stats
    for injury in player.injuries:
        if injury in stats and stats[injury] > lowest_stat(getattr(starting, injury)):
            stats[injury] -= 1
    return stats


def _player(game: Game, player: Player) -> dict[str, Any]:
    sheet = player.profile.sheet
    return _posture(game, player) | {
        "injury": player.injury or None,
        "spp": player.spp,
        "injuries": list(player.injuries),
        "rooted": player.immobile,
        "name": sheet.name or None,
        "position": sheet.position.name if sheet.position else None,
        "stats": _lasting_stats(player),
        "skills": list(sheet.skills),
    }


def _team(game: Game, team: Team) -> dict[str, Any]:
    playing = game.in_turn and team is game.active
    return {
        "score": team.score,
        "rerolls": team.rerolls,
        "name": team.sheet.name or None,
        "roster": team.sheet.roster.name if team.sheet.roster else None,
        "seat": team.seat.name,
        "partners": [other.key for other in game.side_of(team) if other is not team],
        "turns": team.turn,
        "fame": team.fame,
        "staff": dict(sorted(team.counts().items())),
        "used": [name for name in (*ONCE_A_TURN, REROLL_USED) if playing and game.recall(name, Span.TURN)],
        "conceded": team.resigned,
    }


def _action(game: Game) -> dict[str, Any] | None:
    player = game.actor
    if player is None:
        return None
    left = 0 if game.action == "block" or game.action_done else squares_left(game)
    normal = min(left, max(game.normal_move - game.moved, 0))
    return {"player": player.id, "action": game.action, "squares_left": normal, "extra_squares_left": left - normal}


def _feature(game: Game, feature: Feature) -> dict[str, Any]:
    shown = {"kind": feature.kind, "label": feature.label, "text": feature.text, "owner": feature.owner or None}
    return {"at": game.board.names[feature.square], **shown}


def turn(game: Game) -> dict[str, Any]:
    """The turn that is being played or, between two, the one to come."""
    team = game.active
    return {"team": team.key, "half": game.half, "number": team.turn + (not game.in_turn and not game.over)}


def _play(game: Game) -> dict[str, Any]:
    return {
        "weather": game.weather,
        "turn": turn(game),
        "special_turn": game.special_turn or None,
        "action": _action(game),
        "ball": {"at": _square(game, game.ball), "held_by": game.carrier.id if game.carrier else None},
        "ball_in_air": game.flight is not Flight.RESTING and game.ball != NOWHERE,
    }


def glimpse(game: Game) -> dict[str, Any]:
    """The parts of a position that change from step to step. It is cheap, and the same for every viewer."""
    return {
        **_play(game),
        "teams": {team.key: {"score": team.score, "rerolls": team.rerolls, "turns": team.turn} for team in game.teams},
        "players": {player.id: _posture(game, player) for player in game.players},
    }


def scenery(game: Game, viewer: Team | None) -> dict[str, Any]:
    """The only parts of a position that differ between viewers."""
    features = sorted(game.scene(viewer).features, key=lambda each: each.square)
    notes: list[str] = []
    for rule in game.hearing("on_noting"):
        rule.on_noting(game, viewer, notes)
    return {"features": [_feature(game, each) for each in features], "notes": notes}


def position(game: Game, viewer: Team | None) -> dict[str, Any]:
    return {
        "variant": game.rules.name,
        "over": game.over,
        "winners": list(game.winners),
        "turnover": game.turned_over,
        "has_halves": game.rules.clock.has_halves,
        **_play(game),
        "teams": {each.key: _team(game, each) for each in game.teams},
        "players": {player.id: _player(game, player) for each in game.teams for player in game.squad(each)},
        **scenery(game, viewer),
        "faults": [],
    }


def pitch(game: Game) -> dict[str, Any]:
    board = game.board
    seats = {square: seat.name for seat in game.rules.seats for square in seat.area}
    return {
        "width": board.width,
        "height": board.height,
        "beyond": "wall" if board.walled else "crowd",
        **board.looks,
        "squares": {
            name: {
                "x": board.x(square),
                "y": board.y(square),
                "zones": [zone for zone, squares in board.zones.items() if square in squares],
                "seat": seats.get(square),
            }
            for name, square in board.squares.items()
        },
        "seats": {seat.name: {"facing": DIRECTION_NAMES[seat.facing]} for seat in game.rules.seats},
        "weathers": {name: weather.summary for name, weather in game.rules.values.weather.items()},
    }
