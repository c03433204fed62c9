"""Follows a line: gives the referee each die and answer that it stops for.

The game pauses for every input, quiet questions included, so the clerk is one loop: see what is
wanted, and find it in the line, the supply of dice or the question's default.
"""

import copy
from itertools import takewhile
from typing import Self

from housebowl.core.errors import RefusedError
from housebowl.core.events import Choice, Report, Roll
from housebowl.core.game import Game
from housebowl.core.questions import END, FORCED, LOUD, STOP, WHERE, WHO, Question
from housebowl.core.record import Input
from housebowl.notation.answers import Held, find_answer, is_subject
from housebowl.notation.atoms import DOINGS, HARM_CODES, STEP_KINDS, UNKNOWN, Atom, Kind
from housebowl.notation.faults import Fault, NotationError
from housebowl.notation.notes import Notes
from housebowl.notation.plain_checks import check_rest, check_route, names_a_choice
from housebowl.notation.rolls import Supply, faces_of
from housebowl.notation.script import Script
from housebowl.notation.surplus import misplaced
from housebowl.rules.actions import ACTIONS

_BEST_FACE = 6


class Waiting(Exception):  # noqa: N818
    """The referee needs something that a coach is there to give."""


def _is_placing(question: Question, atom: Atom) -> bool:
    return question.topic.form == WHO and atom.is_event(question.kind)


class Clerk:
    """`live` is for an order in a match being played, which asks for what it leaves out (N32)."""

    def __init__(self, game: Game, supply: Supply, slips: list[Fault], live: bool = False) -> None:
        self.tier = game.tier  # the quietest questions that a live order leaves to a coach
        game.dice = None
        game.tier = FORCED
        self.game = game
        self.supply = supply
        self.live = live
        self.speaks_for: str | None = None  # if set, other teams' questions are not the line's to answer
        self.notes = Notes(game, slips)
        self.picked = ""  # the block die written first, which is the one chosen (N5)
        self.turnover = ""
        self.new_turns: list[Report] = []  # begun, and not yet marked or played in
        self.rehearsing = False
        self.obstacle: NotationError | None = None  # what stopped an order that the dice made impossible
        self._events = game.listen()
        self._seen = len(self._events)

    def fork(self) -> Self:
        """A clerk at the same point, in a copy of the game. The supply of dice is shared."""
        twin = copy.copy(self)
        twin.game = self.game.fork()
        assert twin.game.events is not None
        twin._events = twin.game.events
        twin.new_turns = self.new_turns.copy()
        twin.notes = Notes(twin.game, [])
        twin.notes.unclaimed = self.notes.unclaimed.copy()
        return twin

    # Lines

    def follow(self, script: Script) -> None:
        """Uses every atom of a line. Raises Held, Waiting or NotationError."""
        while script.atoms:
            self.advance(script)

    def finish(self, script: Script) -> None:
        """A line's end finishes the action, set-up or free move that it is in (N29)."""
        while self._unfinished(script):
            self.advance(script)

    def _unfinished(self, script: Script) -> bool:
        question = self.game.question
        if self.turnover and question is not None and self.game.mid_play and question.kind == script.next_word:
            return False
        if self.game.actor is not None:
            return not self.game.over
        if question is None:
            return False
        setting_up = question.topic.form == WHO and question.team == script.named_team
        return setting_up or question.topic.form == WHERE or question.kind == "free-step"

    def advance(self, script: Script) -> None:
        """Gives the referee one input, or uses up one atom."""
        game = self.game
        if self.notes.claim(script):
            return
        if game.wanted is not None:
            self._roll(game.wanted, script)
        elif game.question is not None:
            self._answer(game.question, script)
        elif script.head is not None and self._never_arose(script.head, script):
            script.atoms.pop(0)
        else:
            raise self._misplaced(script)

    def _misplaced(self, script: Script) -> NotationError:
        return misplaced(self.game, script, self.turnover, self.live)

    def give(self, inputs: list[Input], script: Script) -> None:
        acting = self.game.actor is not None
        secrets = self.game.secrets_kept()
        self.game.feed(inputs)
        if self.live and self.game.secrets_kept() < secrets:
            script.rolled = True  # A secret that has been seen can no more be taken back than a die.
        for event in self._events[self._seen :]:
            if isinstance(event, Report):
                self._heed(event, script)
            elif isinstance(event, Choice) and event.name == "action" and event.question.tier != FORCED:
                self.new_turns.clear()
                self.turnover = ""
                acting = event.answer.partition(":")[0] in ACTIONS
        self._seen = len(self._events)
        if acting and self.game.actor is None:
            self._after_action(script, lost=inputs != [STOP])

    def _heed(self, report: Report, script: Script) -> None:
        if report.name == "turnover":
            self.turnover = report.detail
        elif report.name == "turn":
            self.new_turns.append(report)
        else:
            self.notes.check(report, script)

    def _after_action(self, script: Script, lost: bool) -> None:
        """Drops the words of an order that were cut off (N35)."""
        if script.is_order and lost and script.begun:
            script.atoms = [atom for atom in script.atoms if atom.is_event(END)]
        asked = self.game.question.kind if self.game.question is not None else ""
        script.atoms = [atom for atom in script.atoms if atom.is_event(asked) or not self._never_arose(atom, script)]
        if self.turnover and script.begun:
            # It was meant for the turn that has just been lost.
            script.atoms = [atom for atom in script.atoms if not atom.is_event(END)]

    # Dice

    def _roll(self, roll: Roll, script: Script) -> None:
        atom = self._roll_atom(roll, script)
        self.notes.last_roll = None
        try:
            if atom is not None:
                self.notes.check_roll(script, atom, roll)
            if atom is not None and atom.has_dice:
                faces = self.supply.given(roll, faces_of(atom, roll))
            else:
                faces = self._supplied(roll, script, atom)
        except RefusedError as refusal:
            raise script.refused(atom, refusal) from None
        if roll.dice.reading == "block":
            self.picked = atom.faces[:1] if atom is not None else ""
        self.give(list(faces), script)

    def _roll_atom(self, roll: Roll, script: Script) -> Atom | None:
        """Takes from the line what it has for this roll."""
        script.look_past_notes(roll.name)
        head = script.head
        # Where the referee rolls, an order can no more name a draw's result than give its dice (N34).
        may_name = not self.live or self.supply.stream is None
        if head is not None and head.is_event(roll.name) and roll.among and may_name:
            drawn = self.game.find_player(head.arguments[0].upper()) if head.arguments else None
            result = drawn.id if drawn else ",".join(head.arguments).lower()
            if result in roll.among:
                script.use(head)
                return head._replace(kind=Kind.ROLL, pips=(roll.among.index(result) + 1,))
        if head is not None and head.is_event(roll.name):
            subjects = [argument for argument in head.arguments if argument != UNKNOWN]
            anyone = not (roll.player or roll.team)
            if anyone or all(is_subject(self.game, each, roll.player, roll.square, roll.team) for each in subjects):
                script.use(head)
                if UNKNOWN in head.arguments:
                    raise Held
        if roll.name in HARM_CODES:
            script.look_past_skill(roll.name, self.game.rules.skills)
        for atom in script.within_reach(self.game.actor is not None):
            if script.waits_for_event(atom):
                continue
            if not roll.again and script.is_spent(atom):
                script.atoms.remove(atom)
            elif self._fits(atom, roll):
                script.use(atom)
                return self._with_its_dice(atom, roll, script)
        return None

    def _with_its_dice(self, atom: Atom, roll: Roll, script: Script) -> Atom:
        """A `z1` or a `+` may have its dice in the next word (N24)."""
        dice = script.head
        if UNKNOWN in atom.word or atom.has_dice or dice is None or not dice.has_dice:
            return atom
        if dice.name or dice.zones is not None or not self._fits(dice, roll):
            return atom
        script.use(dice)
        return atom._replace(pips=dice.pips)

    def _fits(self, atom: Atom, roll: Roll) -> bool:
        return (
            atom.kind is Kind.ROLL
            and atom.name in ("", roll.name)
            and (bool(atom.again) == bool(roll.again) or (bool(roll.again) and atom.has_dice))
            and atom.square in ("", self.game.board.names[roll.square])
            and (atom.zones is None or roll.zones >= 0 or (roll.naturals and roll.name != "gfi"))
        )

    def _supplied(self, roll: Roll, script: Script, atom: Atom | None) -> list[int]:
        if self.rehearsing:
            if not roll.needs:
                raise Waiting
            return [_BEST_FACE] * len(roll.dice.sides)
        if self.live and not script.begun:
            raise self._misplaced(script)
        # Dice for what came before the line, such as the landing of a kick, are not the line's own.
        its_own = script.begun or self.game.actor is not None
        if script.is_order and its_own and not script.rolled:
            self.rehearse(script)
        if not self.supply.can_roll(roll):
            if self.live and (script.is_order or not script.atoms or atom is not None):
                script.rolled = True
                raise Waiting
            raise self._misplaced(script)
        script.rolled = its_own
        return self.supply.roll(roll)

    def rehearse(self, script: Script) -> None:
        """Refuses an order that fails even when its every test is passed, before any die is rolled (N34)."""
        check_route(self.game, script)
        if not script.atoms:
            return
        stage = self.game.copy()
        stage.blind("")  # A refusal must tell of no secret.
        understudy = Clerk(stage, Supply(None), [], live=True)
        understudy.tier = LOUD
        understudy.rehearsing = True
        rest = script.copy()
        try:
            understudy.follow(rest)
        except Waiting:
            check_rest(understudy.game, rest)
        except Held:
            return

    # Questions

    def _answer(self, question: Question, script: Script) -> None:
        if self._passes_over(question, script):
            return
        if self.game.mid_play:
            script.look_past_notes(question.kind)
        elif question.kind == "step" and self._starts_with_a_consequence(script):
            script.bring_deed_forward()
        answer = None
        if self.speaks_for in (None, question.team):
            answer = self._written_answer(question, script)
        elif question.tier <= self.tier:
            if self.game.actor is None and question.default is None:
                raise script.refuse(script.head, "N33", f"{question.team} is next, and {self.speaks_for} must wait")
            raise self._wait(question, script)
        if answer is None:
            if self._drops_head(question, script):
                return
            answer = self._default(question, script)
        if question.kind == "die":
            self.picked = ""
        if question.tier == LOUD:
            self.notes.unclaimed.clear()
        self.give([answer], script)

    def _starts_with_a_consequence(self, script: Script) -> bool:
        """Whether the words before a line's next step or deed can only follow from something yet to be done."""
        lead = list(takewhile(lambda atom: atom.kind not in DOINGS, script.atoms))
        if not lead or not (lead[0].kind is Kind.EVENT or lead[0].name in HARM_CODES):
            return False
        return all(atom.kind is not Kind.EVENT or names_a_choice(self.game, atom.name) for atom in lead)

    def _passes_over(self, question: Question, script: Script) -> bool:
        """Uses up a word that only says who or when is meant: the moving player's square, `@setup:red` or `@end`."""
        head = script.head
        if head is None:
            return False
        if head.kind is Kind.START and question.kind in STEP_KINDS:
            if head.square != self.game.board.names[question.square]:
                return False
        elif _is_placing(question, head) and ",".join(head.arguments) in ("", question.team):
            script.named_team = question.team
        elif head.is_event(END) and self.game.turnover and self.game.mid_play:
            # The turn is ending already, and the next word answers what its end asks.
            if not any(atom.is_event(question.kind) for atom in script.atoms[1:2]):
                return False
        else:
            return False
        script.use(head)
        return True

    def _written_answer(self, question: Question, script: Script) -> str | None:
        head = script.head
        placing = head is not None and (head.is_event("setup") or _is_placing(question, head))
        if head and placing and any(head.arguments == (team.key,) for team in self.game.teams):
            return None  # It names a team that is not yet setting up.
        try:
            answer = find_answer(self.game, question, script)
        except NotationError as error:
            if not (question.kind == "step" and script.is_order and script.rolled):
                raise
            # The dice have made the rest impossible, so the action stays open here (N34).
            self.obstacle = error
            script.atoms.clear()
            script.open = True
            raise Held from None
        return self.picked if answer is None and question.kind == "die" and self.picked else answer

    def _drops_head(self, question: Question, script: Script) -> bool:
        head = script.head
        if head is None or question.kind not in ("step", "action") or not self._never_arose(head, script):
            return False
        ends_here = STOP in question.options and not script.open and not any(a.kind in DOINGS for a in script.atoms)
        if ends_here and head.kind is Kind.EVENT and not any(a.name in self.game.rules.deeds for a in script.atoms):
            return False  # It may yet arise, as the action ends.
        script.atoms.pop(0)
        return True

    def _never_arose(self, atom: Atom, script: Script) -> bool:
        """Whether an atom only settled something ahead, and may be dropped (N35)."""
        if atom.is_standby:
            return script.begun
        if not (script.is_order and script.begun) or atom.kind in DOINGS or atom.kind is Kind.UP:
            return False
        rules = self.game.rules
        if atom.kind is Kind.EVENT and atom.name in rules.skills:
            does_something = any(each.kind in DOINGS or each.name in rules.deeds for each in script.line.atoms[1:])
            if script.line.atoms[0].kind is Kind.START and not does_something:
                return False
        return atom.kind is not Kind.EVENT or names_a_choice(self.game, atom.name)

    def _default(self, question: Question, script: Script) -> str:
        head = script.head
        if question.kind == "step" and STOP in question.options:
            # A roll may be for something that the end of the action brings about.
            if head is None or head.kind in (Kind.START, Kind.EVENT, Kind.ROLL):
                return STOP
        elif question.kind == "action":
            may_lapse = question.tier == FORCED or (self.game.special_turn and not self.live and question.offers(END))
            if may_lapse and (head is None or head.kind in (Kind.START, Kind.EVENT) or self.game.special_turn):
                return END
            if head is not None and self._is_asked_at_turn_end(head):
                return END
        elif self.live and question.tier <= self.tier and (script.is_order or head is None or question.default is None):
            raise self._wait(question, script)
        elif question.default is not None:
            return self._nominee(question, head) or question.default
        raise self._misplaced(script)

    def _is_asked_at_turn_end(self, atom: Atom) -> bool:
        """Such a word needs no `@end` before it."""
        if atom.kind is not Kind.EVENT or self.game.mid_play:
            return False
        trial = self.game.copy()
        return trial.choose(END) and trial.mid_play and trial.question is not None and trial.question.kind == atom.name

    def _nominee(self, question: Question, head: Atom | None) -> str:
        """A log that gives only the winner of a draw after the match has also put him in it."""
        if head is None or head.kind is not Kind.EVENT or not self.game.over or head.name not in self.game.rules.rules:
            return ""
        named = ",".join(head.arguments).lower()
        return named if named in self.game.cast.indexes and named in question.options else ""

    def _wait(self, question: Question, script: Script) -> Waiting | NotationError:
        """Leaves a question to its coach, unless the order has done nothing or is bound to fail."""
        head = script.head
        stray_words = head and self.game.actor is None and (question.default is None or head.kind is Kind.STEP)
        if stray_words or not script.begun:
            return self._misplaced(script)
        if script.is_order and not script.rolled:
            check_route(self.game, script)
            check_rest(self.game, script)
        return Waiting()
