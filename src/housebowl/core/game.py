"""The referee's loop, and what rules call when they need a die or a coach.

Pausing is re-running. When a play needs an input that is not at hand it unwinds, leaving the state
as it then stood for all to see. The input restores the last checkpoint and runs the plays since
then again, this time from the record.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, TypeVar, final

from housebowl.core.agenda import Agenda, Play, Prompt
from housebowl.core.agenda import play as later
from housebowl.core.board import NOWHERE
from housebowl.core.checks import Moment
from housebowl.core.dice import Dice, DiceSource, die_for
from housebowl.core.errors import RefusedError
from housebowl.core.events import Choice, Event, Report, Roll
from housebowl.core.field import Field
from housebowl.core.hooks import Skill
from housebowl.core.names import check_event_name, check_option
from housebowl.core.players import Player, Team
from housebowl.core.questions import FORCED, LOUD, NO, YES, YES_OR_NO, Question, Topic
from housebowl.core.record import Input, Record
from housebowl.core.ruleset import Ruleset
from housebowl.core.runaways import MOST_EFFORT, stop_runaway
from housebowl.core.scenes import Scene
from housebowl.core.state import Cast, MatchState, Span

# In the record, this starts an order that is never an option, such as `@concede:red`.
CALL: Final = "@"

Candidate = TypeVar("Candidate")


class _Pause(BaseException):
    """Not an Exception, so that a rule's own `except` cannot swallow it."""


@final
class Game(Field):
    def __init__(self, rules: Ruleset, teams: list[Team], cast: Cast) -> None:
        super().__init__(rules, teams, cast)
        self.record = Record()
        self.dice: DiceSource | None = None  # without it the game pauses for each roll
        self.tier = LOUD  # the quietest questions that it pauses for
        self.events: list[Event] | None = None  # kept only if someone is listening
        # What the game is waiting for. Both are None once it is over.
        self.question: Question | None = None
        self.wanted: Roll | None = None
        self.mid_play = False
        self._saved: MatchState | None = None
        self._saved_is_shared = False
        self._saved_question: Question | None = None
        self._saved_events = 0
        self._running_again = False
        self._effort = 0  # rolls, questions and plays since a coach's last real choice
        self._saved_effort = 0

    # For doors

    def start(self) -> None:
        """Runs the agenda, and any inputs already in the record, up to the first pause."""
        self._save(None)
        self._run(None)

    def resume(self) -> None:
        """Plays on after the record has grown, or `dice` or `tier` has changed."""
        self._running_again = self.mid_play
        if not self.mid_play:
            self._run(self.question)
            return
        assert self._saved is not None
        self.restore(self._saved)
        self.record.rewind()
        self._effort = self._saved_effort
        if self.events is not None:
            del self.events[self._saved_events :]
        self._run(self._saved_question)

    def choose(self, option: object) -> bool:
        """Plays on with an option of the waiting question. False, with nothing changed, if it is not one."""
        if self.question is None or not isinstance(option, str) or not self.question.offers(option):
            return False
        self.record.add(option)
        self.resume()
        return True

    def feed(self, inputs: list[Input]) -> None:
        """Plays on with inputs that are known to be legal."""
        for item in inputs:
            self.record.add(item)
        self.resume()

    def listen(self) -> list[Event]:
        """Starts keeping events, from the last checkpoint on."""
        events: list[Event] = []
        self.events = events
        self._saved_events = 0
        if not self.mid_play:
            self._drop_checkpoint()
        self.resume()
        return events

    def refusal(self, answer: str) -> RefusedError:
        """Why something is not an option of the waiting question."""
        assert self.question is not None
        barred = self.question.barred is not None and answer in self.question.barred
        if not barred and not self.mid_play and self.agenda is not None and isinstance(self.agenda.play, Prompt):
            refusal = self.agenda.play.refusal(self, answer)
            if refusal is not None:
                return refusal
        return self.question.refusal(answer)

    def copy(self) -> Game:
        """An independent game with the same dice to come. It keeps no events."""
        twin = Game(self.rules, [team.twin() for team in self.teams], self.cast)
        twin.restore(self)
        if self.mid_play:
            twin._saved = self._saved
            twin._saved_question = self._saved_question
            twin._saved_is_shared = self._saved_is_shared = True
        else:
            self._drop_checkpoint()
        twin.record = self.record.copy()
        twin.dice = None if self.dice is None else self.dice.copy()
        twin.tier = self.tier
        twin.question = self.question
        twin.wanted = self.wanted
        twin.mid_play = self.mid_play
        twin._effort = self._effort
        twin._saved_effort = self._saved_effort
        return twin

    def fork(self) -> Game:
        """As `copy`, with the events so far."""
        twin = self.copy()
        if self.events is not None:
            twin.events = self.events.copy()
            twin._saved_events = self._saved_events
        return twin

    def blind(self, viewer: str) -> bool:
        """Forgets, in a copy, the secrets that a team's coach does not know. True if there were any."""
        keys = self.secrets_from(viewer)
        if not keys:
            return False
        self.erase(keys)
        if self._saved is not None:
            saved = MatchState([team.twin() for team in self.teams], self.cast)
            saved.assign(self._saved)
            saved.erase(keys)
            self._saved = saved
        if self.question is not None and not self.mid_play:
            self._drop_checkpoint()
            self._run(None)  # Its options may have told of them.
        return True

    # The loop

    def _run(self, asked: Question | None) -> None:
        self.question = None
        self.wanted = None
        self.mid_play = False
        try:
            while True:
                if self.over and not self.wound_up:
                    self._wind_up()
                agenda = self.agenda
                if agenda is None:
                    assert self.over, "the clock scheduled nothing, and did not end the match"
                    return
                play = agenda.play
                if not isinstance(play, Prompt):
                    self.agenda = agenda.rest
                    play.run(self)
                    continue
                question = asked if asked is not None else play.question(self)
                if question is None:
                    self.agenda = agenda.rest
                    continue
                pauses = question.tier <= self.tier
                if pauses and not self.record.unread():
                    self.question = question
                    return
                if question is not self._saved_question and self._wants_checkpoint(play, pauses):
                    self._save(question)
                asked = None
                if question.tier != FORCED:
                    self.turned_over = False
                # A team with nobody left has only forced turns, and may have many.
                if question.tier == LOUD or question.kind == "action":
                    self._effort = 0
                answer = self.put(question)
                if answer.startswith(CALL):
                    call, _, argument = answer[1:].partition(":")
                    self.rules.calls[call].perform_call(self, call, argument)
                else:
                    self.agenda = agenda.rest
                    play.answer(self, answer)
        except _Pause:
            self.mid_play = True

    def _exert(self) -> None:
        self._effort += 1
        if self._effort > MOST_EFFORT:
            stop_runaway([*self.rules.rules.values(), *self.rules.skills.values()], self._effort)

    def _wind_up(self) -> None:
        """Whatever was still to be played gives way to what follows the result."""
        self.wound_up = True
        self.agenda = None
        self.actor = None
        self.report("post-match")
        self.then(*[later(rule.on_match_end) for rule in self.hearing("on_match_end")])

    def _wants_checkpoint(self, prompt: Prompt, pauses: bool) -> bool:
        if self._saved is None:
            return True
        if not pauses:
            return False
        answer = self.record.peek()
        return self._running_again or not isinstance(answer, str) or not prompt.is_routine(self, answer)

    def _save(self, question: Question | None) -> None:
        saved = self._saved
        if saved is None or self._saved_is_shared:
            saved = self._saved = MatchState([team.twin() for team in self.teams], self.cast)
            self._saved_is_shared = False
        saved.assign(self)
        self._saved_question = question
        self._saved_effort = self._effort
        self._saved_events = 0 if self.events is None else len(self.events)
        self.record.mark_checkpoint()

    def _drop_checkpoint(self) -> None:
        """Between plays none is needed, and the next answer takes a new one."""
        self._saved = None
        self._saved_question = None
        self.record.mark_checkpoint()

    def scene(self, viewer: Team | None) -> Scene:
        """What the variant's own rules have put on the pitch, as a team's coach may see it."""
        scene = Scene(viewer)
        for rule in self.hearing("on_showing"):
            rule.on_showing(self, scene)
        return scene

    # For rules: the agenda

    def push(self, play: Play) -> None:
        """Puts a play at the front of the agenda, to run when the present one ends."""
        self._exert()
        self.agenda = Agenda(play, self.agenda)

    def then(self, *plays: Play) -> None:
        """As `push`, for several plays in the order given."""
        for play in reversed(plays):
            self.push(play)

    def call_turnover(self, reason: str) -> None:
        """The turn ends once the present play has (C26)."""
        if self.in_turn and not self.turnover:
            self.turnover = reason
            self.turned_over = True
            self.report("turnover", "Turnover: {detail}.", detail=reason)

    def finish(self, winners: list[Team]) -> None:
        """Ends the match. With no winners it is a draw."""
        self.over = True
        self.winners = tuple([team.key for team in winners])
        text = "The match is won by {detail}." if winners else "The match is drawn."
        self.report("result", text, detail=" and ".join(self.winners))

    # For rules: coaches

    def put(self, question: Question) -> str:
        """The answer to a question."""
        self._exert()
        record = self.record
        if not record.unread():
            if question.tier <= self.tier:
                self.question = question
                raise _Pause
            assert question.default is not None
            record.add(question.default)
        answer = record.read()
        assert isinstance(answer, str), "a rule did not repeat itself when its play was run again"
        if self.events is not None:
            named = answer.rpartition(":")[2]
            chosen = self.player(named).square if named in self.cast.indexes else NOWHERE
            self.events.append(Choice(question, answer, chosen))
        return answer

    def ask(self, topic: Topic, team: Team, options: Sequence[str], default: str | None = None) -> str:
        if not options:
            raise ValueError(f"the question {topic.kind} has no options")
        for option in options:
            check_option(option)
        return self.put(Question(topic, team.key, tuple(options), default))

    def about(self, topic: Topic, player: Player, options: tuple[str, ...], default: str | None = None) -> Question:
        """A question about a player, for his own coach."""
        question = Question(topic, player.team.key, options, default)
        question.player = player.id
        question.square = player.square
        return question

    def confirm(self, topic: Topic, player: Player) -> bool:
        """A real yes-or-no choice for a player's coach. In a log it is no unless written (N27)."""
        return self.put(self.about(topic, player, YES_OR_NO, NO)) == YES

    def uses(self, player: Player, skill: Skill, moment: Moment | None = None) -> bool:
        """Whether a player uses a skill that costs him nothing. It is yes unless declined (N27)."""
        if self.cancelled(moment, skill):
            return False
        return self.put(self.about(skill.topic, player, YES_OR_NO, YES).quietly()) == YES

    def volunteer(
        self, skill: Skill, players: list[Player], free: bool = False, moot: bool = False, alike: bool = False
    ) -> Player | None:
        """The one of these players who uses a skill. Coaches are asked in turn, until one accepts (M17).

        A `free` skill is used by the first of them unless declined. A `moot` one is offered quietly. If the
        players are `alike`, so that it makes no difference who uses it, a log need not say.
        """
        if not players:
            return None
        for team in self.clockwise_from(self.active):
            own = [player.id for player in players if player.team is team]
            if own:
                question = Question(skill.who, team.key, (*own, NO), own[0] if free else NO)
                question.implied = {YES: own[0]} if alike else None
                answer = self.put(question.quietly() if free or moot else question)
                if answer != NO:
                    return self.player(answer)
        return None

    def spent(self, player: Player, skill: Skill) -> bool:
        """Whether he has used a skill that he may use once a turn."""
        return self.recall(player.profile.key(skill.name), Span.TURN) is not None

    def spend(self, player: Player, skill: Skill) -> None:
        self.remember(player.profile.key(skill.name), True, Span.TURN)

    def cancelled(self, moment: Moment | None, skill: Skill) -> bool:
        """Whether another player uses a skill that makes this one useless here."""
        if moment is None:
            return False
        for cancellation in moment.cancellations:
            owner = cancellation.owner
            if cancellation.skill == skill.name and (owner is None or self.uses(owner, cancellation.by)):
                return True
        return False

    # For rules: dice

    def throw(self, roll: Roll) -> Roll:
        """Fills in a roll's faces."""
        self._exert()
        record = self.record
        if not record.unread():
            if self.dice is None:
                self.wanted = roll
                raise _Pause
            for sides in roll.dice.sides:
                record.add(self.dice.die(sides))
        for _ in range(len(roll.dice.sides)):
            face = record.read()
            assert isinstance(face, int), "a rule did not repeat itself when its play was run again"
            roll.faces.append(face)
        roll.natural = roll.dice.total(roll.faces)
        if self.events is not None:
            self.events.append(roll)
        return roll

    def request(self, name: str, dice: Dice, player: Player | None = None, team: Team | None = None) -> Roll:
        """A roll by or for a player or a team, not yet thrown."""
        check_event_name(name)
        roll = Roll(name, dice)
        if player is not None:
            roll.player = player.id
            roll.square = player.square
        if team is not None:
            roll.team = team.key
        return roll

    def roll(self, name: str, dice: Dice, player: Player | None = None, team: Team | None = None) -> Roll:
        return self.throw(self.request(name, dice, player, team))

    def roll_on(self, table: str, player: Player | None = None) -> str:
        """The result of an unmodified roll on a table, under the table's name."""
        rows = self.rules.tables[table]
        roll = self.roll(table, rows.dice, player)
        roll.outcome = rows.result(roll.total)
        return roll.outcome

    def roll_among(self, name: str, candidates: Sequence[Candidate], team: Team | None = None) -> Candidate:
        """A random choice (C3)."""
        if len(candidates) == 1:
            return candidates[0]
        return candidates[self.roll(name, die_for(len(candidates)), team=team).total - 1]

    # For rules: saying what happened. A text may hold {player}, {team}, {detail} and {square}.

    def report(
        self,
        name: str,
        text: str = "",
        player: Player | None = None,
        *,
        team: Team | None = None,
        detail: str = "",
        squares: list[int] | None = None,
        zones: int = -1,
        announced: bool = False,
    ) -> None:
        if self.events is None:
            return
        report = Report(name, text, detail, squares or [], announced)
        report.zones = zones
        if player is not None:
            report.player = player.id
            report.square = player.square
            report.team = player.team.key
        if team is not None:
            report.team = team.key
        self.events.append(report)

    def credit(self, player: Player, skill: Skill, text: str) -> None:
        """Reports what a skill did, where no roll or question shows it."""
        if self.events is not None:
            self.report("skill", f"{skill.title}: {text}", player)
            self.events[-1].skills = (skill.name,)

    def sum_up(self, rolls: str, gist: str) -> None:
        """Tells the odds that the last rolls, of these space-separated names, now matter only through `gist`."""
        if self.events is not None:
            self.report("gist", detail=f"{rolls}:{gist}")

    def ends_up(self, square: int, text: str = "The ball goes to {square}.") -> None:
        """Says where the rolls just made have sent something. A log shows the square (N25, N26)."""
        if self.events is not None:
            self.report("to", text, squares=[square])
