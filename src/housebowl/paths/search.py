"""The search: outwards a step at a time, keeping on each square every way there that no other makes needless."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from housebowl.core.board import NOWHERE
from housebowl.core.game import Game
from housebowl.core.players import Player
from housebowl.paths.hurdles import TOLERANCE, Run
from housebowl.paths.survey import Survey
from housebowl.rules.actions import STEP
from housebowl.rules.touchdowns import holds_carrier

# Between equal routes, fewer diagonal steps win, and then fewer changes of direction.
_DIAGONAL: Final = 32
_BEST_DODGE: Final = 0.998  # even with re-rolls, since a 1 always fails
_NO_SQUARES: Final[list[int]] = []


@final
class Trail:
    """One way to a square. `heading` is the direction of its last step, or 0 where the search starts."""

    def __init__(self, before: Trail | None, square: i64, moved: i64, run: Run, carrying: bool) -> None:
        self.before = before
        self.square = square
        self.moved = moved
        self.run = run
        self.carrying = carrying
        self.heading: i64 = 0
        self.bends: i64 = 0
        self.beaten = False
        self.unhindered = False  # whether the search has stepped on from here, each time for one square and no dodge
        self.rival: Trail | None = None  # the next way to the same square

    def better_than(self, other: Trail) -> bool:
        if abs(self.run.chance - other.run.chance) > TOLERANCE:
            return self.run.chance > other.run.chance
        return self.moved < other.moved or (self.moved == other.moved and self.bends < other.bends)

    def repeats(self, run: Run, carrying: bool, moved: i64, bends: i64) -> bool:
        """The commonest case, told quickly: another way would have the same rolls, and be no shorter or straighter."""
        if self.run is not run or self.carrying != carrying:
            return False
        return self.moved < moved or (self.moved == moved and self.bends <= bends)

    def as_start(self) -> Trail:
        start = Trail(self.before, self.square, self.moved, self.run, self.carrying)
        start.bends = self.bends
        return start


@final
class Search:
    """`spare` squares of his movement are left unspent. He passes through each square of `via`, in order."""

    def __init__(self, survey: Survey, spare: int, via: list[int], least: float = 0.0) -> None:
        self.survey = survey
        self._least = least  # a way with no better chance than this is dropped
        self._featured = bool(survey.features)
        self._stock = survey.stock and not survey.guided and not survey.priced
        self._limit: i64 = max(survey.limit - spare, 0)
        self._steps = survey.chooses_steps()
        self._trails: list[Trail | None] = []
        self._layers: list[list[Trail]] = []  # by how far he has moved
        starts = [Trail(None, survey.origin, survey.moved, survey.opening, survey.carrying)]
        self._spread(starts if survey.opening.chance > 0.0 else [])
        for square in via:
            self._spread([trail.as_start() for trail in self._ways_to(square)])
        survey.opening.release()

    def reached(self) -> list[int]:
        return [square for square, trail in enumerate(self._trails) if trail is not None]

    def best(self, square: int) -> Trail | None:
        best: Trail | None = None
        for trail in self._ways_to(square):
            if best is None or trail.better_than(best):
                best = trail
        return best

    def _ways_to(self, square: int) -> list[Trail]:
        ways = []
        trail = self._trails[square]
        while trail is not None:
            if not trail.beaten:
                ways.append(trail)
            trail = trail.rival
        return ways

    def _spread(self, starts: list[Trail]) -> None:
        survey = self.survey
        game = survey.game
        self._trails = [None] * game.board.size
        self._layers = [[] for _ in range(max(self._limit, survey.moved) + 1)]
        for trail in starts:
            self._add(trail)
        if not self._steps:
            return
        for moved in range(survey.moved, self._limit):
            for trail in self._layers[moved]:
                if trail.beaten:
                    continue
                if trail.carrying and holds_carrier(game, survey.player, trail.square):
                    continue  # C79
                if self._featured and trail.before is not None and survey.stops_on(trail.square):
                    continue
                self._step_from(trail)

    def _step_from(self, trail: Trail) -> None:
        survey = self.survey
        origin, run, carrying, heading = trail.square, trail.run, trail.carrying, trail.heading
        stride = survey.stride
        ball = NOWHERE if carrying else survey.loose_ball
        marked = survey.marked(origin)
        if marked and run.chance * _BEST_DODGE < self._least:
            return
        barred = survey.barred(origin, trail.moved, carrying) if survey.guided else _NO_SQUARES
        uneven = self._featured or survey.priced or len(barred) > 0
        usual = trail.moved + 1
        moved = usual
        # With no dodge to make, a plain step's rolls are the same whichever way he goes.
        alike = not marked and (survey.stock or usual <= survey.normal)
        common = survey.after_paying(run, origin, usual, carrying) if alike else None
        trail.unhindered = not marked
        first: i64 = 1
        ways: i64 = 8
        before = trail.before
        if heading and before is not None and before.unhindered and self._comparable(before, carrying):
            # Any square next to the last one was reached from there sooner, and with no dodge.
            ways = 3 if heading & 1 else 5
            first = heading + 8 - (ways >> 1)
        for turn in range(first, first + ways):
            direction = ((turn - 1) & 7) + 1
            to = origin + _column_step(direction) + _column_step(((turn + 5) & 7) + 1) * stride
            if survey.blocked(to):
                continue
            plain = to != ball
            if uneven:
                moved = self._moved_after(trail, to, barred)
                if moved > self._limit:
                    continue
                plain = plain and moved == usual and not survey.featured(to)
            rival = self._trails[to]
            bends = trail.bends + (0 if direction & 1 else _DIAGONAL) + (0 if direction == heading else 1)
            if plain and common is not None:
                if rival is not None and rival.repeats(common, carrying, moved, bends):
                    continue
                longer = common
            elif rival is not None and self._outrun(rival, run, moved, carrying or to == ball):
                continue
            else:
                longer = survey.after_step(run, origin, to, trail.moved, moved, carrying)
            if longer.chance > self._least:
                self._offer(rival, trail, to, direction, moved, longer, carrying or to == ball, bends)

    def _moved_after(self, trail: Trail, to: i64, barred: list[int]) -> i64:
        """How far he will have moved after a step that a house rule may bar or price. Beyond the limit if barred."""
        moved: i64 = trail.moved + 1
        if to in barred:
            trail.unhindered = False
            return self._limit + 1
        if self.survey.priced:
            moved = trail.moved + min(self.survey.cost(trail.square, to, trail.moved, trail.carrying), self._limit + 1)
            trail.unhindered = trail.unhindered and moved == trail.moved + 1
        return moved

    def _comparable(self, rival: Trail, carrying: bool) -> bool:
        """Under the stock rules the ball is only a burden, since he may not carry it out of an end zone."""
        return rival.carrying == carrying or (carrying and self._stock)

    def _outrun(self, first: Trail, run: Run, moved: i64, carrying: bool) -> bool:
        """Whether a shorter way is as safe even if this step needs no roll."""
        rival: Trail | None = first
        while rival is not None:
            if rival.moved < moved and self._comparable(rival, carrying) and rival.run.covers(run):
                return True
            rival = rival.rival
        return False

    def _offer(
        self,
        rival: Trail | None,
        before: Trail,
        to: i64,
        heading: i64,
        moved: i64,
        run: Run,
        carrying: bool,
        bends: i64,
    ) -> None:
        trail: Trail | None = None
        while rival is not None:
            if not rival.beaten and rival.moved <= moved:
                level = rival.moved == moved and rival.carrying == carrying and run.covers(rival.run)
                covered = self._comparable(rival, carrying) and rival.run.covers(run)
                if covered and not (level and bends < rival.bends):
                    return
                if level:
                    rival.beaten = True
                    trail = rival
            rival = rival.rival
        if trail is None or moved == before.moved:
            trail = Trail(before, to, moved, run, carrying)
            self._add(trail)
        else:
            # Nothing leads on from a beaten trail that is longer than `before` yet, so it can be used again.
            trail.before = before
            trail.run = run
            trail.beaten = False
        trail.heading = heading
        trail.bends = bends

    def _add(self, trail: Trail) -> None:
        trail.rival = self._trails[trail.square]
        self._trails[trail.square] = trail
        self._layers[trail.moved].append(trail)


def _column_step(direction: i64) -> i64:
    """How a direction changes the column. The row changes as the column would a quarter turn to the left."""
    return 0 if direction & 3 == 1 else 1 if direction < 5 else -1


def may_move(game: Game, player: Player, action: str) -> bool:
    """Whether the referee is waiting for his next step, or would let him declare the action."""
    question = game.question
    if question is None or game.mid_play:
        return False
    if game.actor is None:
        return action != "block" and question.offers(player.profile.key(action))
    return game.actor is player and question.topic is STEP and game.action != "block" and not game.action_done


def search(game: Game, player: Player, action: str, reroll: bool, spare: int, via: list[int]) -> Search | None:
    """Changes nothing in the game. None if he cannot move now."""
    if not may_move(game, player, action):
        return None
    survey = Survey(game, player.index, action, reroll)
    return Search(survey, spare, via) if survey.player.standing else None
