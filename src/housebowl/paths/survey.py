"""What each step of a move would need, asked of the referee on a private copy of the match."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from housebowl.core.board import NOWHERE, Board
from housebowl.core.game import Game
from housebowl.core.hooks import Rule, Skill
from housebowl.core.moments import Menu, Step
from housebowl.core.players import Player, State
from housebowl.core.questions import STOP
from housebowl.core.scenes import Feature
from housebowl.paths.hurdles import Hurdle, Run
from housebowl.paths.pricing import Pricing
from housebowl.rules.actions import become_actor
from housebowl.rules.ball import pick_up_test
from housebowl.rules.movement import (
    declaration_demands,
    dodge_test,
    going_for_it_test,
    holds_on,
    pace_of,
    rise,
    step_cost,
)

_OWN_HOOKS: Final = ["on_test", "on_rerollable"]
_OPPONENTS_HOOKS: Final = ["on_opponent_test", "on_opponent_leaving"]
# In these packages a step's rolls depend only on who is next to its two squares, and on how far he has gone for it.
_STOCK: Final = ("housebowl.skills.", "housebowl.rules.")
# A square's byte counts the tackle zones on it, and has this added if he cannot enter it.
_BLOCKED: Final = 16
_FEATURED: Final = 32  # added if it has a feature that does something to him


@lru_cache(maxsize=16)
def _empty_pitch(board: Board) -> bytes:
    return bytes([0 if on_pitch else _BLOCKED for on_pitch in board.on_pitch])


def private_copy(game: Game) -> Game:
    """The position alone, with no record and no dice."""
    twin = Game(game.rules, [team.twin() for team in game.teams], game.cast)
    twin.restore(game)
    return twin


def _house_rules(rules: list[Rule]) -> list[Rule]:
    return [rule for rule in rules if not type(rule).__module__.startswith(_STOCK)]


@final
class Survey:
    def __init__(self, original: Game, index: int, action: str, reroll: bool) -> None:
        game = self.game = private_copy(original)
        player = self.player = game.players[index]
        game.blind(player.team.key)
        self.origin = player.square
        self.carrying = game.carrier is player
        self.stride: i64 = game.board.stride
        self.loose_ball: i64 = game.ball if game.ball_lies_on(game.ball) else NOWHERE
        self.stirred: dict[tuple[int, int, bool, bool | None], list[Rule]] = {}  # by pose, for `doubts`
        self.pricing = Pricing(game, player, reroll)
        self.demanded_by: list[Skill] = []
        self.stands_up = False
        self.opening = Run(None, None)  # what he must roll before his first step
        self.declares = game.actor is None
        if self.declares:
            self._declare(action)
        self.moved = game.moved
        self.normal: i64 = game.normal_move
        self.limit = game.normal_move + game.extra_move
        self._guides = _house_rules(player.hearing("on_step_options"))
        # Whether a house rule has a say in where he may step, and in what a step costs.
        self.guided = bool(self._guides) or player.profile.limits_steps
        self.priced = player.profile.prices_steps
        # Whether an answer holds for every step like it. A house rule may look at anything, so it is asked each time.
        self.stock = True
        for hook in _OWN_HOOKS:
            self.stock = self.stock and not _house_rules(player.hearing(hook))
        ground = bytearray(_empty_pitch(game.board))
        # For each square, a bit for each opponent next to it who has a say in a roll. Empty if there are none.
        self._meddlers: list[int] = []
        self._meddler_sets = 1
        for other in game.players:
            if other.on_pitch and other is not player:
                ground[other.square] += _BLOCKED
                if other.opposes(player):
                    self._note(other, ground)
        self.features: dict[int, list[Feature]] = {}
        if game.hearing("on_showing"):
            self._note_features(ground)
        self._ground = bytes(ground)
        self._dodges: dict[int, list[Hurdle]] = {}
        self._extras: list[Hurdle | None] = [None] * (game.extra_move + 1)
        self._extras_by_pose: dict[int, Hurdle] = {}

    def _declare(self, action: str) -> None:
        game, player = self.game, self.player
        become_actor(game, player, action)
        for demand in declaration_demands(game, player, action):
            self.demanded_by.append(demand.skill)
            self.opening = self.opening.then(self.pricing.hurdle(demand.test))
        pace = pace_of(game, player, action)
        game.normal_move = pace.normal
        game.extra_move = pace.extra
        self.stands_up = player.state is State.PRONE and pace.rises
        if self.stands_up:
            if pace.stand_test is not None:
                self.opening = self.opening.then(self.pricing.hurdle(pace.stand_test))
            rise(game, pace)

    def _note(self, opponent: Player, ground: bytearray) -> None:
        bit = 0
        for hook in _OPPONENTS_HOOKS:
            rules = opponent.hearing(hook)
            if rules:
                bit = self._meddler_sets
                self.stock = self.stock and not _house_rules(rules)
        around = self.game.board.neighbours[opponent.square]
        if opponent.has_tackle_zones:
            for square in around:
                ground[square] += 1
        if bit:
            self._meddlers = self._meddlers or [0] * self.game.board.size
            for square in around:
                self._meddlers[square] |= bit
            self._meddler_sets *= 2

    def _note_features(self, ground: bytearray) -> None:
        for feature in self.game.scene(self.player.team).features:
            if feature.stops or feature.safety < 1.0 or feature.leads_to:
                self.features.setdefault(feature.square, []).append(feature)
                ground[feature.square] |= _FEATURED

    def blocked(self, square: i64) -> bool:
        return self._ground[square] & _BLOCKED != 0

    def featured(self, square: i64) -> bool:
        return self._ground[square] & _FEATURED != 0

    def stops_on(self, square: i64) -> bool:
        return self.featured(square) and any(feature.stops for feature in self.features[square])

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

    def chooses_steps(self) -> bool:
        """A stock skill that takes the choice of steps away does so from the first."""
        game, player = self.game, self.player
        skills = [rule for rule in player.hearing("on_step_options") if rule not in self._guides]
        if not skills:
            return True
        options = self._plain_options(player.square)
        for skill in skills:
            skill.on_step_options(game, player, options)
        return any(option in game.board.squares for option in options)

    def barred(self, square: int, moved: int, carrying: bool) -> list[int]:
        """The empty squares that the house rules do not let him step to."""
        game, player = self.game, self.player
        self.pose(square, moved, carrying)
        plain = self._plain_options(square)
        options = plain.copy()
        for rule in self._guides:
            rule.on_step_options(game, player, options)
        if player.profile.limits_steps:
            menu = Menu(options)
            for rule in player.hearing("on_limiting_steps"):
                rule.on_limiting_steps(game, player, menu)
            options = menu.options
        return [] if options == plain else [game.board.squares[name] for name in plain[:-1] if name not in options]

    def _plain_options(self, square: int) -> list[str]:
        game = self.game
        if game.in_the_open(square):
            return list(game.rules.open_steps[square])
        return [*[game.board.names[each] for each in game.empty_around(square)], STOP]

    def cost(self, origin: int, to: int, moved: int, carrying: bool) -> int:
        """The movement that a step takes, when he has already `moved` so far."""
        self.pose(origin, moved, carrying)
        return max(step_cost(self.game, self.player, origin, to), 0)

    def after_step(self, run: Run, origin: i64, to: i64, start: i64, moved: i64, carrying: bool) -> Run:
        """A run with a step's rolls added, in the order of C36. The step takes his movement from `start` to `moved`."""
        for paid in range(start + 1, moved + 1):
            run = self.after_paying(run, to, paid, carrying)
        if self.marked(origin):
            for hurdle in self._getting_away(origin, to, moved, carrying):
                run = run.then(hurdle)
        if self.featured(to):
            for feature in self.features[to]:
                if feature.safety < 1.0:
                    run = run.then(self.pricing.hazard(feature.kind, float(feature.safety)))
        if to == self.loose_ball and not carrying:
            self.pose(to, moved, carrying)
            run = run.then(self.pricing.hurdle(pick_up_test(self.game, self.player, to)))
        return run

    def after_paying(self, run: Run, to: i64, moved: i64, carrying: bool) -> Run:
        if moved <= self.normal:
            return run
        known = self._extras[moved - self.normal]
        return run.then(known if known is not None else self._going_for_it(to, moved, carrying))

    def _pose_key(self, square: int, moved: int, carrying: bool) -> int:
        """All that a house rule can tell two poses apart by."""
        return (moved * self.game.board.size + square) * 2 + (1 if carrying else 0)

    def _going_for_it(self, to: int, moved: int, carrying: bool) -> Hurdle:
        key = self._pose_key(to, moved, carrying)
        hurdle = self._extras_by_pose.get(key)
        if hurdle is None:
            self.pose(to, moved, carrying)
            hurdle = self.pricing.hurdle(going_for_it_test(self.game, self.player, to, moved - self.normal))
            self._extras_by_pose[key] = hurdle
        if self.stock:
            self._extras[moved - self.normal] = hurdle
        return hurdle

    def _getting_away(self, origin: int, to: int, moved: int, carrying: bool) -> list[Hurdle]:
        key = self._ground[to] & (_BLOCKED - 1)
        if not self.stock:
            key = self._pose_key(to, moved, carrying) * self.game.board.size + origin
        elif self._meddlers:
            key += (self._meddlers[origin] * self._meddler_sets + self._meddlers[to]) * _BLOCKED
        hurdles = self._dodges.get(key)
        if hurdles is None:
            self.pose(to, moved, carrying)
            holds = holds_on(self.game, Step(self.player, origin, to))
            hurdles = [self.pricing.hurdle(holds[0].test)] if holds else []
            hurdles.append(self.pricing.hurdle(dodge_test(self.game, self.player, origin, to)))
            self._dodges[key] = hurdles
        return hurdles
