"""One coach's board and table of players. Only what has changed since he last looked is drawn again."""

import zlib
from typing import Final, final

from housebowl.core.board import NOWHERE
from housebowl.core.game import Game
from housebowl.core.players import Player, State, Team
from housebowl.core.scenes import Feature
from housebowl.env.actions import Vocabulary, teams_from
from housebowl.env.layout import FEATURE_KINDS, FEATURE_PLANES, Layout

OFF_PITCH: Final = -1


def byte(number: int) -> int:
    return min(max(number, 0), 255)


def _differ(one: Player, other: Player) -> bool:
    if one.square != other.square or one.state is not other.state or one.acted != other.acted:
        return True
    return one.dazed_by is not other.dazed_by or one.marks is not other.marks or one.immobile != other.immobile


@final
class Canvas:
    """It lasts while the match has the same players, in the same seats."""

    def __init__(self, layout: Layout, vocabulary: Vocabulary, game: Game, viewer: Team) -> None:
        board, depth = game.board, len(layout.planes)
        self.cast = game.cast
        self.seat = viewer.seat
        self.slots = vocabulary.slots(game, viewer)
        self.plane = {name: index for index, name in enumerate(layout.planes)}
        # Where each square's planes start.
        self.cells = [OFF_PITCH] * board.size
        for name, place in vocabulary.squares.items():
            self.cells[board.squares[name]] = place * depth
        self.board = bytearray(board.width * board.height * depth)
        self.table = bytearray(vocabulary.squad_size * len(game.teams) * len(layout.table_columns))
        self._layout = layout
        self._viewer = viewer
        self._blank = bytearray(len(layout.columns))
        self._states = {state: self.plane[state.value] for state in State}
        self._rows = [self._lasting(game, player) for player in game.players]
        self._drawn = [Player(player.profile, player.team) for player in game.players]  # each as he was last drawn
        self._features: list[Feature] = []
        self._has_scenery = bool(game.hearing("on_showing"))
        self._draw_ground(game)
        for player in game.players:
            self._draw_player(game, player)

    def _lasting(self, game: Game, player: Player) -> bytearray:
        """His row, with only what never changes."""
        row, plane = bytearray(len(self._blank)), self.plane
        row[teams_from(game, self._viewer).index(player.team)] = 1
        row[plane["friend" if player.side == self._viewer.side else "opponent"]] = 1
        for stat, value in player.profile.sheet.stats._asdict().items():
            row[plane[stat]] = byte(value)
        for skill in player.profile.skills.names:
            row[plane["skill:" + skill]] = 1
        return row

    def _draw_ground(self, game: Game) -> None:
        goals = [game.rules.scoring.goals(game, player) for player in game.squad(self._viewer)[:1]]
        areas = {f"zone:{zone}": squares for zone, squares in game.board.zones.items()}
        areas.update(home=self.seat.area, goal=goals[0] if goals else frozenset())
        areas["pitch"] = frozenset(game.board.squares.values())
        for name, squares in areas.items():
            plane = self.plane[name]
            for square in squares:
                self.board[self.cells[square] + plane] = 1

    def update(self, game: Game) -> None:
        players, drawn = game.players, self._drawn
        changed = [index for index in range(len(players)) if _differ(players[index], drawn[index])]
        # All are lifted before any is put down, since one may stand where another stood.
        for index in changed:
            self._put(game, drawn[index], self._blank, -1)
        for index in changed:
            self._draw_player(game, players[index])
        if self._has_scenery and (features := game.scene(self._viewer).features) != self._features:
            self._draw_features(features)

    def _put(self, game: Game, player: Player, row: bytearray, zones: int) -> None:
        """Writes a row on his square, and adds `zones` round it if he has tackle zones."""
        if player.square == NOWHERE:
            return
        board, cells = self.board, self.cells
        cell = cells[player.square]
        board[cell : cell + len(row)] = row
        if player.has_tackle_zones:
            plane = self.plane["friendly-zones" if player.side == self._viewer.side else "opposing-zones"]
            for other in game.board.neighbours[player.square]:
                board[cells[other] + plane] += zones

    def _draw_player(self, game: Game, player: Player) -> None:
        row, plane = bytearray(self._rows[player.index]), self.plane
        row[self._states[player.state]] = 1
        row[plane["acted"]] = int(player.acted)
        row[plane["tackle-zones"]] = int(player.has_tackle_zones)
        row[plane["rooted"]] = int(player.immobile)
        row[plane["column"]] = byte(game.board.x(player.square))
        row[plane["row"]] = byte(game.board.y(player.square))
        for mark in player.marks:
            if mark in self._layout.marks:
                row[plane["mark:" + mark]] = 1
        self._put(game, player, row, 1)
        slot = self.slots.get(player.id)
        if slot is not None:
            start = slot * len(self._layout.table_columns)
            self.table[start : start + len(row)] = row
        self._drawn[player.index].assign(player)

    def _draw_features(self, features: list[Feature]) -> None:
        first, count = self.plane[FEATURE_PLANES[0]], len(FEATURE_PLANES)
        for feature in self._features:
            if (cell := self.cells[feature.square]) != OFF_PITCH:
                self.board[cell + first : cell + first + count + FEATURE_KINDS] = bytes(count + FEATURE_KINDS)
        for feature in features:
            if (cell := self.cells[feature.square]) != OFF_PITCH:
                own, worth = feature.owner == self._viewer.key, round(100 * feature.worth)
                numbers = [int(own), int(feature.stops), round(100 * feature.safety), worth, -worth]
                self.board[cell + first : cell + first + count] = bytes(map(byte, numbers))
                self.board[cell + first + count + zlib.crc32(feature.kind.encode()) % FEATURE_KINDS] = 1
        self._features = features
