"""The search: outwards a step at a time, keeping on each square every way there that no other makes needless."""

from __future__ import annotations

from typing import Final, final

from housebowl.core.game import Game
from housebowl.core.players import Player
from housebowl.paths.hurdles import TOLERANCE, Run
from housebowl.paths.survey import Survey
from housebowl.rules.actions import STEP

# Between equal routes, fewer diagonal steps win, and then fewer changes of direction.
_DIAGONAL: Final = 32


@final
class Trail:
    """One way to a square."""

    def __init__(self, before: Trail | None, square: int, moved: int, run: Run, carrying: bool, bends: int) -> None:
        self.before = before
        self.square = square
        self.moved = moved
        self.run = run
        self.carrying = carrying
        self.bends = bends
        self.beaten = False
        self.rival: Trail | None = None  # the next way to the same square

    def better_than(self, other: Trail) -> bool:
        if abs(self.run.chance - other.run.chance) > TOLERANCE:
            return self.run.chance > other.run.chance
        return self.moved < other.moved or (self.moved == other.moved and self.bends < other.bends)


@final
class Search:
    """`spare` squares of his movement are left unspent. He passes through each square of `via`, in order."""

    def __init__(self, survey: Survey, spare: int, via: list[int]) -> None:
        self.survey = survey
        self.reached: list[int] = []
        self._limit = survey.limit - spare
        self._trails: list[Trail | None] = []
        self._layers: list[list[Trail]] = []  # by how far he has moved
        starts = [Trail(None, survey.origin, survey.moved, survey.opening, survey.carrying, 0)]
        self._spread(starts if survey.opening.chance > 0.0 else [])
        for square in via:
            self._spread(self._ways_to(square))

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
        self.reached = []
        for trail in starts:
            self._add(trail)
        # A skill that takes the choice of steps away does so from the first.
        if survey.stock and not survey.exits(survey.origin, survey.moved, survey.carrying):
            return
        for moved in range(survey.moved, self._limit):
            for trail in self._layers[moved]:
                if trail.beaten:
                    continue
                if trail.carrying and game.rules.scoring.conceder(game, survey.player, trail.square) is not None:
                    continue  # C79
                self._step_from(trail)

    def _step_from(self, trail: Trail) -> None:
        survey = self.survey
        game, player = survey.game, survey.player
        origin, run, carrying = trail.square, trail.run, trail.carrying
        moved = trail.moved + 1
        stride = game.board.stride
        heading = 0 if trail.before is None else origin - trail.before.square
        rolls = moved > survey.normal or survey.zones[origin] > 0
        exits = game.board.neighbours[origin] if survey.stock else survey.exits(origin, trail.moved, carrying)
        for to in exits:
            picks_up = to == survey.loose_ball and not carrying
            rival = self._trails[to]
            if rival is None:
                occupant = game.at(to)
                if occupant is not None and occupant is not player:
                    continue
            elif self._outrun(rival, run, moved, carrying or picks_up):
                continue
            longer = survey.after_step(run, origin, to, moved, carrying) if rolls or picks_up else run
            if longer.chance > 0.0:
                step = to - origin
                straight = step == 1 or step == -1 or step == stride or step == -stride
                bends = trail.bends + (0 if straight else _DIAGONAL) + (0 if step == heading else 1)
                self._offer(trail, to, longer, carrying or picks_up, bends)

    def _comparable(self, rival: Trail, carrying: bool) -> bool:
        """Under the stock rules the ball is only a burden, since he may not carry it out of an end zone."""
        return rival.carrying == carrying or (carrying and self.survey.stock)

    def _outrun(self, first: Trail, run: Run, moved: int, carrying: bool) -> bool:
        """Whether a shorter way is as safe even if this step needs no roll."""
        rival: Trail | None = first
        while rival is not None:
            if rival.moved < moved and self._comparable(rival, carrying) and rival.run.covers(run):
                return True
            rival = rival.rival
        return False

    def _offer(self, before: Trail, to: int, run: Run, carrying: bool, bends: int) -> None:
        moved = before.moved + 1
        rival = self._trails[to]
        while rival is not None:
            if not rival.beaten and rival.moved <= moved:
                level = rival.moved == moved and rival.carrying == carrying and run.covers(rival.run)
                covered = self._comparable(rival, carrying) and rival.run.covers(run)
                if covered and not (level and bends < rival.bends):
                    return
                rival.beaten = level
            rival = rival.rival
        self._add(Trail(before, to, moved, run, carrying, bends))

    def _add(self, trail: Trail) -> None:
        trail.rival = self._trails[trail.square]
        if trail.rival is None:
            self.reached.append(trail.square)
        self._trails[trail.square] = trail
        self._layers[trail.moved].append(trail)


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
    return Search(Survey(game, player.index, action, reroll), spare, via)
