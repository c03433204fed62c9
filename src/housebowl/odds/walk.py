"""Follows the orders down one branch, as far as the next roll, the next open choice or the verdict."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Final, Self

from housebowl.core.agenda import Agenda, Prompt
from housebowl.core.events import Event, Report, Roll
from housebowl.core.game import Game
from housebowl.core.questions import QUIET, Question, Topic
from housebowl.core.record import Input
from housebowl.notation.answers import Held
from housebowl.notation.atoms import DOINGS, Kind
from housebowl.notation.clerk import Clerk, Waiting
from housebowl.notation.faults import NotationError
from housebowl.notation.rolls import Supply
from housebowl.notation.script import Script
from housebowl.odds.endings import deed_of, harm_key, only_harm_is_left
from housebowl.odds.goals import Goals
from housebowl.odds.keys import FLIGHT_ROLLS, Entry, Keys
from housebowl.rules.passing import THROW

_WHISTLE: Final = Topic("whistle", "The turn is over.")
# An input runs its play again from the start, so one deep in a long play counts for more.
_EVENTS_A_STEP: Final = 8


class _Whistle(Prompt):
    """Holds the game before the end of the turn or drive moves anyone."""

    def question(self, game: Game) -> Question:
        return Question(_WHISTLE, game.active.key, (_WHISTLE.kind,))


def _with_whistle(agenda: Agenda | None) -> Agenda:
    if agenda is not None and isinstance(agenda.play, Prompt):
        return Agenda(agenda.play, _with_whistle(agenda.rest))
    return Agenda(_Whistle(), agenda)


@dataclass
class Plan:
    """What all branches share. With `checking`, each keeps track of its `progress`."""

    orders: list[Script]
    goals: Goals
    keys: Keys
    checking: bool = False
    steps: int = 0


class Walk(Clerk):
    def __init__(self, game: Game, plan: Plan) -> None:
        game = game.copy()
        game.agenda = _with_whistle(game.agenda)
        super().__init__(game, Supply(None), [], live=True)
        self.tier = QUIET
        self.plan = plan
        self.verdict: bool | None = None
        self.lapsed = False  # whether an order was not carried out
        self.progress = (0, 0)  # how far the orders had come while all was well
        self.trail: tuple[Entry, ...] = ()  # as of the last `key`
        self._origin = 0  # the state before the present play
        self._since = 0  # its first event
        self._take_up(0)

    def branch(self, inputs: list[Input]) -> Self:
        """A copy that has been given a roll's faces or an answer. It goes no further until `run`."""
        twin = self.fork()
        twin.script = self.script.copy()
        twin.give(inputs, twin.script)
        return twin

    def give(self, inputs: list[Input], script: Script) -> None:
        self.plan.steps += 1 + (self._seen - self._since) // _EVENTS_A_STEP
        super().give(inputs, script)

    def run(self) -> Self:
        """Goes on until there is a verdict, or the referee needs what the orders do not give."""
        game = self.game
        while True:
            if not game.mid_play:
                self._between_plays()
            self.verdict = self._verdict()
            if self.verdict is not None:
                return self
            if self.plan.checking:
                self.progress = (self.order, -self.doings_left())
            try:
                self.advance(self.script)
            except Waiting:
                return self
            except (Held, NotationError) as stop:
                stuck = game.mid_play or not (self.script.atoms or isinstance(stop, Held))
                self.obstacle = stop if isinstance(stop, NotationError) else self.obstacle
                self.lapsed = True
                self.script.atoms.clear()
                self.script.open = False
                if stuck:
                    self.verdict = self._final()
                    return self

    def key(self) -> Hashable:
        """Equal for two walks only if they have the same future."""
        keys, script = self.plan.keys, self.script
        words = (self.order, script.begun, script.open, *map(id, script.atoms))
        events = self.this_play()
        self.trail = keys.trail(self.game, events)
        if self._only_harm_is_left(events):
            return words, harm_key(self.game, self.trail)
        return words, self._origin, keys.state(self.game), self.trail

    def this_play(self) -> list[Event]:
        return self._events[self._since :]

    def last_roll(self, parent: "Walk") -> Roll:
        """The roll that a branch was given, with whatever the rule has made of it."""
        return next(event for event in self._events[parent._seen :] if isinstance(event, Roll))

    def rolls_like(self, roll: Roll) -> int:
        """How many the play has had before it. A roll and its re-roll are one."""
        rolls = [event for event in self.this_play() if isinstance(event, Roll) and not event.again]
        return sum((each.name, each.player) == (roll.name, roll.player) for each in rolls) - bool(roll.again)

    def doings_left(self) -> int:
        deeds = self.game.rules.deeds
        return sum(
            atom.kind in DOINGS or (atom.kind is Kind.EVENT and atom.name in deeds) for atom in self.script.atoms
        )

    def on_last_order(self) -> bool:
        return self.order == len(self.plan.orders) - 1

    # The orders

    def _take_up(self, order: int) -> None:
        self.order = order
        self.script = self.plan.orders[order].copy()
        self.script.rolled = True  # So the clerk rehearses nothing: `legality` tries the orders out in full.

    def _between_plays(self) -> None:
        game, script = self.game, self.script
        if self._since != self._seen:
            self.lapsed = self.lapsed or any(self._failures(self.this_play()))
            self._since = self._seen
        self._origin = self.plan.keys.state(game)
        while not script.atoms and (game.actor is None or script.open) and not self.on_last_order():
            self._take_up(self.order + 1)
            script = self.script

    def _failures(self, events: list[Event]) -> Iterator[bool]:
        """Deeds that came to nothing, with no turnover."""
        reports = {event.name for event in events if isinstance(event, Report)}
        yield "stand-up" in reports and "stood-up" not in reports
        if "block" in reports:
            yield not any(isinstance(event, Roll) and event.name in ("block", "armour", "injury") for event in events)
        carrier = self.game.carrier
        if deed_of(events) in ("throw", "handoff"):
            yield carrier is not None and carrier.id == events[0].player and "catch" not in reports

    def _after_action(self, script: Script, lost: bool) -> None:
        if script.begun and (self.game.action_lost or (lost and self.doings_left())):
            self.lapsed = True
        super()._after_action(script, lost)

    def _wait(self, question: Question, script: Script) -> Waiting | NotationError:
        head = script.head
        if question.topic is THROW and head is not None and head.kind is Kind.THROW:
            return script.refused(head, question.refusal(head.square))
        return super()._wait(question, script)

    # The verdict

    def _verdict(self) -> bool | None:
        game, goals = self.game, self.plan.goals
        if goals.complete and (self.lapsed or game.turnover not in ("", "touchdown")):
            return False
        if not game.mid_play:
            question = game.question
            if game.over or question is None or question.topic is _WHISTLE:
                return self._final()
            if game.actor is None and not self.script.atoms:
                return self._final()
        elif game.over:
            return self._final()
        if self.plan.keys.house_rules:
            return None
        events = self.this_play()
        if game.wanted is not None and game.wanted.name in FLIGHT_ROLLS and self._only_harm_is_left(events):
            return self._final()  # The ball comes after the harm.
        return goals.foreseen(game, stumbled=bool(game.turnover) and deed_of(events) in game.board.squares)

    def _only_harm_is_left(self, events: list[Event]) -> bool:
        if self.plan.keys.house_rules:
            return False
        last = self.game.turnover or (self.on_last_order() and not self.doings_left())
        return bool(last) and only_harm_is_left(self.game, events)

    def _final(self) -> bool:
        game, goals = self.game, self.plan.goals
        cut_short = self.lapsed or self.doings_left() > 0 or not self.on_last_order()
        if goals.complete and (cut_short or (game.turnover and not goals.scored(game))):
            return False
        return goals.met(game)
