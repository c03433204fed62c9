"""What each step of a move would need, asked of the referee on a private copy of the match."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from housebowl.core.board import NOWHERE, Board
from housebowl.core.game import Game
from housebowl.core.hooks import Rule, Skill
from housebowl.core.moments import Step
from housebowl.core.players import Player, State
from housebowl.core.questions import STOP
from housebowl.paths.hurdles import Hurdle, Run
from housebowl.paths.pricing import Pricing
from housebowl.rules.actions import become_actor
from housebowl.rules.ball import pick_up_test
from housebowl.rules.movement import declaration_demands, dodge_test, going_for_it_test, holds_on, pace_of

_OWN_HOOKS: Final = ["on_test", "on_rerollable", "on_step_options"]
_OPPONENTS_HOOKS: Final = ["on_opponent_test", "on_opponent_leaving"]
# In these packages a step's rolls depend only on who is next to its two squares, and on how far he has gone for it.
_STOCK: Final = ("housebowl.skills.", "housebowl.rules.")
# A square's byte counts the tackle zones on it, and has this added if he cannot enter it.
_BLOCKED: Final = 16


@lru_cache(maxsize=16)
def _empty_pitch(board: Board) -> bytes:
    return bytes([0 if on_pitch else _BLOCKED for on_pitch in board.on_pitch])


def private_copy(game: Game) -> Game:
    """The position alone, with no record and no dice."""
    twin = Game(game.rules, [team.twin() for team in game.teams], game.cast)
    twin.restore(game)
    return twin


def _all_stock(rules: list[Rule]) -> bool:
    return all(type(rule).__module__.startswith(_STOCK) for rule in rules)


@final
class Survey:
    def __init__(self, original: Game, index: int, action: str, reroll: bool) -> None:
        game = self.game = private_copy(original)
        player = self.player = game.players[index]
        self.origin = player.square
        self.carrying = game.carrier is player
        self.stride: i64 = game.board.stride
        self.loose_ball: i64 = game.ball if game.ball_lies_on(game.ball) else NOWHERE
        self._pricing = Pricing(game, player, reroll)
        self.demanded_by: list[Skill] = []
        self.stands_up = not player.standing
        self.opening = Run(None, None)  # what he must roll before his first step
        if game.actor is None:
            self._declare(action)
        self.moved = game.moved
        self.normal: i64 = game.normal_move
        self.limit = game.normal_move + game.extra_move
        self.guided = bool(player.hearing("on_step_options"))  # whether anything has a say in where he may step
        # Whether an answer holds for every step like it. A house rule may look at anything, so it is asked each time.
        self.stock = True
        for hook in _OWN_HOOKS:
            self.stock = self.stock and _all_stock(player.hearing(hook))
        ground = bytearray(_empty_pitch(game.board))
        # For each square, a bit for each opponent next to it who has a say in a roll. Empty if there are none.
        self._meddlers: list[int] = []
        self._meddler_sets = 1
        for other in game.players:
            if other.on_pitch and other is not player:
                ground[other.square] += _BLOCKED
                if other.opposes(player):
                    self._note(other, ground)
        self._ground = bytes(ground)
        self._dodges: dict[int, list[Hurdle]] = {}
        self._extras: list[Hurdle | None] = [None] * (game.extra_move + 1)

    def _declare(self, action: str) -> None:
        game, player = self.game, self.player
        become_actor(game, player, action)
        for demand in declaration_demands(game, player, action):
            self.demanded_by.append(demand.skill)
            self.opening = self.opening.then(self._pricing.hurdle(demand.test))
        pace = pace_of(game, player, action)
        game.normal_move = pace.normal
        game.extra_move = pace.extra
        if self.stands_up:
            if pace.stand_test is not None:
                self.opening = self.opening.then(self._pricing.hurdle(pace.stand_test))
            game.moved = min(pace.normal, pace.stand_cost)
            game.stood_up = True
            player.state = State.STANDING

    def _note(self, opponent: Player, ground: bytearray) -> None:
        bit = 0
        for hook in _OPPONENTS_HOOKS:
            rules = opponent.hearing(hook)
            if rules:
                bit = self._meddler_sets
                self.stock = self.stock and _all_stock(rules)
        around = self.game.board.neighbours[opponent.square]
        if opponent.has_tackle_zones:
            for square in around:
                ground[square] += 1
        if bit:
            self._meddlers = self._meddlers or [0] * self.game.board.size
            for square in around:
                self._meddlers[square] |= bit
            self._meddler_sets *= 2

    def blocked(self, square: i64) -> bool:
        return self._ground[square] >= _BLOCKED

    def marked(self, square: i64) -> bool:
        return self._ground[square] & (_BLOCKED - 1) != 0

    def pose(self, square: int, moved: int, carrying: bool) -> None:
        """Puts him where the hooks would find him."""
        game = self.game
        game.place(self.player, square)
        game.moved = moved
        if carrying:
            game.give_ball(self.player)
        elif self.loose_ball != NOWHERE:
            game.put_ball(self.loose_ball)

    def exits(self, square: int, moved: int, carrying: bool) -> list[int]:
        """The squares that his skills and the variant let him step to."""
        game, player = self.game, self.player
        self.pose(square, moved, carrying)
        empty = game.empty_around(square)
        if not self.guided:
            return empty
        names = game.board.names
        options = [names[each] for each in empty]
        options.append(STOP)
        for rule in player.hearing("on_step_options"):
            rule.on_step_options(game, player, options)
        return [each for each in empty if names[each] in options]

    def after_step(self, run: Run, origin: i64, to: i64, moved: i64, carrying: bool) -> Run:
        """A run with a step's rolls added, in the order of C36. `moved` counts the step."""
        run = self.after_paying(run, to, moved, carrying)
        if self.marked(origin):
            for hurdle in self._getting_away(origin, to, moved, carrying):
                run = run.then(hurdle)
        if to == self.loose_ball and not carrying:
            self.pose(to, moved, carrying)
            run = run.then(self._pricing.hurdle(pick_up_test(self.game, self.player, to)))
        return run

    def after_paying(self, run: Run, to: i64, moved: i64, carrying: bool) -> Run:
        return run.then(self._going_for_it(to, moved, carrying)) if moved > self.normal else run

    def _going_for_it(self, to: int, moved: int, carrying: bool) -> Hurdle:
        extra = moved - self.normal
        hurdle = self._extras[extra]
        if hurdle is None:
            self.pose(to, moved, carrying)
            hurdle = self._pricing.hurdle(going_for_it_test(self.game, self.player, to, extra))
            if self.stock:
                self._extras[extra] = hurdle
        return hurdle

    def _getting_away(self, origin: int, to: int, moved: int, carrying: bool) -> list[Hurdle]:
        key = self._ground[to]
        if self._meddlers:
            key += (self._meddlers[origin] * self._meddler_sets + self._meddlers[to]) * _BLOCKED
        hurdles = self._dodges.get(key)
        if hurdles is None:
            self.pose(to, moved, carrying)
            holds = holds_on(self.game, Step(self.player, origin, to))
            hurdles = [self._pricing.hurdle(holds[0].test)] if holds else []
            hurdles.append(self._pricing.hurdle(dodge_test(self.game, self.player, origin, to)))
            if self.stock:
                self._dodges[key] = hurdles
        return hurdles
