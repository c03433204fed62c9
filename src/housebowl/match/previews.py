"""What would come of a move, and of the block, foul, pass or hand-off at its end. Nothing here changes the game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from housebowl.core.game import Game
from housebowl.core.moments import Catch
from housebowl.core.players import Player
from housebowl.core.questions import STOP, Question
from housebowl.match.prospects import BlockProspect, FoulProspect, ThrowProspect, Throws, block_prospect, foul_prospect
from housebowl.notation.atoms import DEED_CODES
from housebowl.paths.routes import Route, RouteRoll
from housebowl.paths.search import Search, Trail
from housebowl.paths.survey import Survey
from housebowl.rules.actions import BASE_DEEDS, NEXT_STEP
from housebowl.rules.ball import catch_test
from housebowl.rules.passing import BALL, pass_test

_DEED_OF = {action: deed for deed, actions in BASE_DEEDS.items() for action in actions}


@dataclass(frozen=True)
class Preview:
    """`chance` is that of passing all the `rolls`. The `order` leaves his action open."""

    action: str
    order: str
    steps: tuple[str, ...]
    rolls: tuple[RouteRoll, ...]
    chance: float
    estimate: tuple[str, ...]
    block: BlockProspect | None = None
    foul: FoulProspect | None = None
    throw: ThrowProspect | None = None


class Previews:
    """For one action that a player may declare or has declared, passing through the squares of `via`."""

    def __init__(self, game: Game, player: Player, action: str, via: Sequence[int], reroll: bool) -> None:
        self._action = action
        self._via = list(via)
        self._survey = survey = Survey(game, player.index, action, reroll)
        self._game, self._player = survey.game, survey.player
        self._walks = action != "block" and survey.player.standing and not (game.actor and game.action_done)
        self._start = Trail(None, survey.origin, survey.moved, survey.opening, survey.carrying)

    def _search(self, spare: int) -> dict[int, Trail]:
        if not self._walks:
            return {} if self._via else {self._start.square: self._start}
        found = Search(self._survey, spare, self._via)
        return {square: trail for square in found.reached() if (trail := found.best(square)) is not None}

    @cached_property
    def _trails(self) -> dict[int, Trail]:
        return self._search(0)

    @cached_property
    def _trails_to_deeds(self) -> dict[int, Trail]:
        return self._search(1) if self._action == "blitz" else self._trails

    @property
    def _base(self) -> Trail | None:
        """Where he stands, or his last waypoint."""
        return self._trails.get(self._via[-1]) if self._via else self._start

    def _asked_at(self, trail: Trail) -> Question:
        """Poses him at the end of a trail, and gives the question that he would be asked there."""
        self._survey.pose(trail.square, trail.moved, trail.carrying)
        question = NEXT_STEP.question(self._game)
        assert question is not None
        return question

    def _preview(self, trail: Trail, deed: str = "") -> Preview:
        survey = self._survey
        route = Route(survey, trail, "")
        declaration = f"@{self._action}" if survey.declares else ""
        words = [self._game.board.names[survey.origin], declaration, *route.steps, deed, "..."]
        order = " ".join(filter(None, words))
        return Preview(self._action, order, route.steps, route.rolls, route.chance, route.estimate)

    def moves(self) -> dict[str, Preview]:
        """By square. His own square is there too, for declaring the action or standing up and no more."""
        names = self._game.board.names
        return {names[square]: self._preview(trail) for square, trail in self._trails.items()}

    def extras(self) -> Iterator[tuple[str, str, Preview]]:
        """What else he could do where he stands, such as a skill's deed: its option, its label and its preview."""
        base = self._base
        if base is None:
            return
        question = self._asked_at(base)
        for option in question.options:
            deed, _, target = option.partition(":")
            if option != STOP and option not in self._game.board.squares and not (target and deed in BASE_DEEDS):
                yield option, question.label(option), self._preview(base, f"@{option}")

    @cached_property
    def _throws(self) -> Throws | None:
        base = self._base
        if base is None or "throw" not in self._asked_at(base).options:
            return None
        return Throws(self._game, self._player, BALL)

    def bands(self) -> dict[str, int]:
        """For each square that he could pass to from where he stands, its band's place from the shortest."""
        throws = self._throws
        return {name: throws.reach(name) for name in throws.targets} if throws else {}

    def _pass(self, receiver: Player, name: str) -> Preview | None:
        game, survey, base, throws = self._game, self._survey, self._base, self._throws
        if base is None or throws is None or name not in throws.targets:
            return None
        survey.pose(base.square, base.moved, base.carrying)
        prospect = throws.prospect(name)
        run = base.run.then(survey.pricing.hurdle(pass_test(game, throws.throw(name))))
        run = run.then(survey.pricing.hurdle(catch_test(game, receiver, Catch("accurate", self._player))))
        trail = Trail(base.before, base.square, base.moved, run, base.carrying)
        return replace(_caught_on(name, self._preview(trail, f"p{name}")), throw=prospect)

    def deed_at(self, other: Player) -> Preview | None:
        """His pass from where he stands, or his other deed from the best square that he can reach for it."""
        deed = _DEED_OF.get(self._action, "")
        target = self._game.players[other.index]
        if not self._suits(deed, target):
            return None
        name = self._game.board.names[other.square]
        if deed == "throw":
            return self._pass(target, name)
        trails = [self._trails_to_deeds.get(square) for square in self._game.board.neighbours[other.square]]
        able = [trail for trail in trails if trail and f"{deed}:{name}" in self._asked_at(trail).options]
        able.sort(key=lambda trail: trail.bends)
        # A coach who has put him next to his target means him to stay there.
        placed = [trail for trail in able if self._base and trail.square == self._base.square]
        previews = [self._deed(trail, deed, target, DEED_CODES[deed] + name) for trail in placed or able]
        return max(previews, key=_merit, default=None)

    def _suits(self, deed: str, other: Player) -> bool:
        """Whether a coach could mean it. This spares a search where he could not; the referee has the last word."""
        if other.opposes(self._player):
            return deed == ("block" if other.standing else "foul")
        may_have_ball = self._survey.carrying or self._survey.loose_ball in self._via
        return deed in ("throw", "handoff") and may_have_ball and other.standing and other is not self._player

    def _deed(self, trail: Trail, deed: str, other: Player, word: str) -> Preview:
        game, player, survey = self._game, self._player, self._survey
        run = trail.run
        if self._action == "blitz":
            run = survey.after_paying(run, trail.square, trail.moved + 1, trail.carrying)
        survey.pose(trail.square, trail.moved, trail.carrying)
        if deed == "handoff":
            run = run.then(survey.pricing.hurdle(catch_test(game, other, Catch("hand-off", player))))
        block = block_prospect(game, player, other) if deed == "block" else None
        foul = foul_prospect(game, player, other) if deed == "foul" else None
        preview = self._preview(Trail(trail.before, trail.square, trail.moved, run, trail.carrying), word)
        if deed == "handoff":
            return _caught_on(game.board.names[other.square], preview)
        return replace(preview, block=block, foul=foul)


def _caught_on(square: str, preview: Preview) -> Preview:
    """The last roll is the receiver's, so it is made on his square."""
    *rolls, catch = preview.rolls
    return replace(preview, rolls=(*rolls, catch._replace(square=square)))


def _merit(preview: Preview) -> tuple[float, int]:
    """Safety first, counting a third of the block dice as bad, and then the shortest walk. Ties go to the first."""
    chance, block = preview.chance, preview.block
    if block is not None and block.dice:
        chance *= (2 / 3) ** block.dice if block.uphill else 1 - (1 / 3) ** block.dice
    return round(chance, 9), -len(preview.steps)
