"""Writes a match's events as a log (N30)."""

from collections.abc import Collection, Iterator

from housebowl.core.board import NOWHERE
from housebowl.core.checks import TEAM_REROLL
from housebowl.core.dice import BLOCK_FACES
from housebowl.core.events import Choice, Event, Report, Roll
from housebowl.core.game import CALL, Game
from housebowl.core.questions import END, FORCED, LOUD, NO, STOP, WHERE, WHO, YES, YES_OR_NO, Question
from housebowl.core.sheets import MatchSheet
from housebowl.notation.atoms import DEED_CODES, HARM_CODES, RANGE_CODES, STEP_KINDS, UNKNOWN, implied_action
from housebowl.notation.header_writer import write_header
from housebowl.notation.lines import MORE
from housebowl.notation.rolls import written
from housebowl.notation.tags import format_tag
from housebowl.notation.words import parse_word
from housebowl.rules.actions import ACTIONS

_PLACING = (WHO, WHERE)
_END_TURN = f"@{END}"


def write_log(sheet: MatchSheet, game: Game, events: list[Event], hidden: Collection[str] = ()) -> str:
    """`events` are all those of the game, from its start. The secrets of the `hidden` teams are left out."""
    tags = write_header(game.rules, sheet, hidden)
    events = [event.as_seen(hidden) if isinstance(event, Choice) else event for event in events]
    if game.over:
        scores = {team.key: team.score for team in game.teams}
        tags.append(format_tag("Result", **{**scores, "winner": ",".join(game.winners) or None}))
    lines: list[str] = []
    groups = list(_lines_of(events))
    unwritten: list[Question] = []
    for group in groups:
        line = _Line(game, group, unwritten)
        unwritten = [] if line.words and _ends_line(group[-1]) else line.unwritten
        if group is groups[-1] and (game.question or game.wanted):
            line.leave_open(seeded=sheet.seed is not None)
        text = line.text()
        if text.startswith("=") and lines[-1:] == [_END_TURN]:
            lines.pop()  # a marker ends the turn before it
        if text:
            lines.append(text)
    return "\n".join([*tags, *lines]) + "\n"


def _starts_line(event: Event, line: list[Event]) -> bool:
    first = line[0]
    if isinstance(event, Report):
        return event.name in ("turn", "land", "drive-end", "post-match")
    if _form(first) == WHO:
        return not (_form(event) in _PLACING and event.team == first.team)
    return isinstance(event, Choice) and (event.name in ("action", "free-move") or _form(event) == WHO)


def _form(event: Event) -> str:
    return event.question.topic.form if isinstance(event, Choice) else ""


def _ends_line(event: Event) -> bool:
    if isinstance(event, Choice):
        return event.name == "action" and event.answer == END
    return isinstance(event, Report) and event.name in ("turn", "action-end", "free-move-end")


def _lines_of(events: list[Event]) -> Iterator[list[Event]]:
    """The events of each line. The last line is the one that is still open, and may be empty."""
    line: list[Event] = []
    for event in events:
        if line and _starts_line(event, line):
            yield line
            line = []
        line.append(event)
        if _ends_line(event):
            yield line
            line = []
    yield line


class _Line:
    def __init__(self, game: Game, events: list[Event], unwritten: list[Question]) -> None:
        self.game = game
        self.names = game.board.names
        self.words: list[str] = []
        self.tail = ""  # what the last word ends with, which decides what may be joined to it
        self.last_roll = ""  # the roll that it ends with, if it does
        self.dice_word = 0  # the word with the latest block dice
        self.actor = ""
        self.action = ""
        self.could_block = False
        self.setting_up = ""  # the player whose square comes next
        self.placing = ""  # the name of the question that picked him
        self.unwritten = unwritten  # defaults taken since the last word
        self.ending = ""
        self.has_dice = any(isinstance(event, Roll) and not event.among for event in events)
        self.names_victims = len({event.player for event in events if _is_harm(event)}) > 1
        for index, event in enumerate(events):
            if isinstance(event, Roll):
                self._roll(event)
            elif isinstance(event, Choice):
                self._choice(event, events[index + 1] if index + 1 < len(events) else None)
            elif isinstance(event, Report):
                self._report(event)

    def text(self) -> str:
        words = self.words.copy()
        if self.action:
            atoms = [atom for word in words[1:] for atom in parse_word(word)]
            if implied_action(atoms, self.game.rules, not self.could_block) != self.action:
                words.insert(1, f"@{self.action}")
            elif self.action == "block" and words[1].startswith("#"):
                words[:2] = [words[0] + words[1]]
        return " ".join([*words, self.ending] if words and self.ending else words)

    def leave_open(self, seeded: bool) -> None:
        """Ends the log at the question or die that is waiting (N29)."""
        game = self.game
        question, roll = game.question, game.wanted
        passed_over = any(each.tier == LOUD for each in self.unwritten)
        self._split_scatter()
        # A reader would take the die from the seed, unless the line says that it is still to roll.
        would_roll = seeded and (game.actor is not None or (bool(self.words) and not self.has_dice))
        if question is not None:
            if question.topic.form == WHERE:
                self._add(f"@{self.placing}:{self.setting_up}")
            elif passed_over or question.tier != LOUD or question.faces or (game.mid_play and game.actor is not None):
                self._add(self._event_word(question, UNKNOWN))
            elif game.actor is None and question.kind != "free-step" and not self._is_setting_up(question):
                return
        elif roll is not None and (passed_over or would_roll):
            self._spell_out(roll.name)
            self._add(f"@{roll.name}:{UNKNOWN}")
        elif game.actor is None:
            return
        self.ending = MORE

    def _is_setting_up(self, question: Question) -> bool:
        return question.topic.form == WHO and self.words[:1] == [f"@{question.kind}:{question.team}"]

    def _add(self, text: str, tail: str = "", after: tuple[str, ...] = ()) -> None:
        """Starts a word, or joins the last one if that ends with one of `after`."""
        if self.tail in after:
            self.words[-1] += text
        else:
            self._split_scatter()
            self.words.append(text)
        self.tail = tail
        self.last_roll = ""
        self.unwritten = []

    def _split_scatter(self) -> None:
        """Scatter dice make one word only together with their square."""
        if self.tail == "scatter":
            self.words[-1:] = self.words[-1].replace(")(", ") (").split()

    def _who(self, player: str, square: int) -> str:
        return player if square == NOWHERE else self.names[square]

    # Rolls

    def _roll(self, roll: Roll) -> None:
        dice = written(roll)
        name = roll.name
        zones = f"z{roll.zones}" if roll.zones > 0 else ""
        if roll.again:
            dice = ("t" if roll.again == TEAM_REROLL else "r") + dice
            if self.last_roll == name:
                self.words[-1] = f"{self.words[-1][:-1]}{dice})"
                self.unwritten = []
            else:
                self._add(f"({dice})", "faces" if name == "block" else "")
        elif name == "gfi":
            self._add(f"+({dice})", "step-gfi" if self.tail == "step" else "", after=("step", "attack"))
        elif name == "dodge":
            self._add(f"z{roll.zones}({dice})", after=("step", "step-gfi"))
        elif name == "pick-up":
            self._add(f"z{roll.zones}({dice})")
        elif name == "catch":
            self._add(f"{zones}({dice})")
        elif name == "intercept":
            self._add(f"{zones}({dice})", "throw" if self.tail == "throw-cut" else "", after=("throw-cut", "cut"))
        elif name in ("pass", "stand-up"):
            self._add(f"({dice})", after=("throw", "up"))
        elif name == "block":
            self._add(f"({dice})", "faces")
        elif name in ("scatter", "deviation"):
            self._add(f"({dice})", "scatter", after=("scatter",))
        elif name in HARM_CODES:
            victim = self.names[roll.square] if self.names_victims else ""
            harm = f"harm {roll.player}"
            self._add(f"{HARM_CODES[name]}{victim}({dice})", harm, after=() if name == "armour" else (harm,))
        else:
            self._named_roll(roll, dice)
        self.last_roll = name
        if name == "block":
            self.dice_word = len(self.words) - 1

    def _named_roll(self, roll: Roll, dice: str) -> None:
        tail = f"event {roll.name} {roll.player or roll.team}"
        if roll.among:
            self._add(f"@{roll.name}:{roll.among[roll.total - 1]}")
            return
        if self.tail == f"event {roll.name}":
            self.tail = tail  # the choice that called for it
        elif self.tail != tail:
            subject = roll.team if roll.player in ("", self.actor) else self._who(roll.player, roll.square)
            self._add(f"@{roll.name}:{subject}".removesuffix(":"), tail)
        self._add(f"({dice})", tail, after=(tail,))

    # Choices

    def _choice(self, choice: Choice, following: Event | None) -> None:
        question, answer = choice.question, choice.answer
        kind = question.kind
        name, _, argument = answer.partition(":")
        if answer.startswith(CALL):
            self._add(answer)
        elif kind == "action" and answer == END:
            if question.tier != FORCED:
                self._add(_END_TURN)
        elif (answer == question.default and answer in (NO, END)) or (answer == STOP and kind in STEP_KINDS):
            self.unwritten.append(question)
        elif kind == "action" and name in ACTIONS:
            self.actor, self.action = argument, name
            self.could_block = f"block:{argument}" in question.options
            self._add(self.names[choice.chosen_square])
        elif kind in STEP_KINDS and answer in self.game.board.squares:
            self._add(answer, "step")
        elif kind == "step" and name in DEED_CODES:
            self._add(DEED_CODES[name] + argument, "" if name == "handoff" else "attack")
        elif kind == "throw" or (answer == "throw" and following is not None and following.name == "throw"):
            pass  # written with its range, when that is reported
        elif isinstance(following, Choice) and following.name == answer and following.question.topic.form:
            pass  # The answer to the next question has this one's name.
        elif kind in ("action", "step"):
            self._add(f"@{answer}", f"event {name}")
        elif kind == "free-move":
            self._add(self.names[choice.chosen_square])
        elif question.topic.form in _PLACING:
            self._set_up(choice)
        elif not self._block_or_pass_choice(choice, following):
            self._other_choice(choice)

    def _set_up(self, choice: Choice) -> None:
        if _form(choice) == WHO:
            self.setting_up, self.placing = choice.answer, choice.name
            return
        if not self.words:
            self._add(f"@{self.placing}:{choice.team}")
        self._add(f"{self.setting_up.rpartition('.')[2]}={choice.answer}")

    def _block_or_pass_choice(self, choice: Choice, following: Event | None) -> bool:
        """Writes a choice that has a short code. False if it has none."""
        kind, answer = choice.name, choice.answer
        if kind == "die":
            self._put_first(answer)
        elif choice.question.topic.form == "square" and kind != "push":
            self._add(f">{answer}", after=(self.tail,) if self.tail.startswith("event") else ())
        elif kind == "push":
            self._add(answer if self.tail == "faces" else f">{answer}", "push", after=("faces", "push"))
        elif kind == "follow":
            self._add("f", after=("push",))
        elif kind == "intercept":
            tail = "throw-cut" if self.tail == "throw" else "cut"
            self._add(f"%{self.names[choice.chosen_square]}", tail, after=("throw",))
        else:
            # A re-roll is told by its dice, or by the roll that must come first.
            told_by = (answer, *(choice.question.implied or ()))
            return (
                kind == "reroll" and isinstance(following, Roll) and bool(following.again or following.name in told_by)
            )
        return True

    def _put_first(self, face: str) -> None:
        word = self.words[self.dice_word]
        start = len(word[:-1].rstrip(BLOCK_FACES))
        self.words[self.dice_word] = word[:start] + face + word[start:].replace(face, "", 1)

    def _other_choice(self, choice: Choice) -> None:
        question, answer = choice.question, choice.answer
        if (question.tier == FORCED and not question.topic.form) or (
            answer == question.default and answer in YES_OR_NO
        ):
            self.unwritten.append(question)
            return
        word = self._event_word(question, "" if answer == YES else self._who(answer, choice.chosen_square))
        self._add(word, f"event {question.kind}")

    def _spell_out(self, kind: str) -> None:
        """Writes the defaults just taken, where the next word of that name would be read as one of them."""
        for earlier in [other for other in self.unwritten if other.kind == kind]:
            who = self._who(earlier.player, earlier.square) if earlier.player else earlier.team
            self._add(f"@{kind}:{who},{earlier.default}")

    def _event_word(self, question: Question, answer: str) -> str:
        """Names the owner of a skill that is used, and anyone who might be taken for another (N27)."""
        player = question.player
        uses_skill = not answer and question.topic.skill and player != self.actor
        asked = (question.kind, player, question.team)
        if any((other.kind, other.player, other.team) == asked for other in self.unwritten):
            self._spell_out(question.kind)
        ambiguous = any(other.kind == question.kind for other in self.unwritten)
        subject = (self._who(player, question.square) if player else question.team) if uses_skill or ambiguous else ""
        return f"@{question.kind}:{','.join(filter(None, (subject, answer)))}".removesuffix(":")

    # Reports

    def _report(self, report: Report) -> None:
        squares = [self.names[square] for square in report.squares]
        if report.announced:
            self._add(f"@{report.name}")
        elif report.name == "turn":
            self._add(f"= {report.team} {report.detail}")
        elif report.name == "turnover":
            self.ending = "*"
        elif report.name == "stand-up":
            self._add("u", "up")
        elif report.name == "assists" and squares:
            self._add("".join(report.detail[0] + square for square in squares))
        elif report.name == "throw":
            zones = f"z{report.zones}" if report.zones else ""
            self._add(f"{RANGE_CODES.get(report.detail, 'p')}{squares[0]}{zones}", "throw")
        elif report.name == "to":
            joins = self.tail == "scatter" or self.tail.startswith("event")
            self._add(squares[0] if self.tail == "scatter" else f">{squares[0]}", after=(self.tail,) if joins else ())


def _is_harm(event: Event) -> bool:
    return isinstance(event, Roll) and event.name in HARM_CODES
