"""Replays a log, checking every line (N16, N22, N29, N35)."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from housebowl.core.dice import seeded
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.questions import END, FORCED, LOUD, QUIET
from housebowl.core.sheets import MatchSheet
from housebowl.notation.answers import Held
from housebowl.notation.atoms import Atom, Kind
from housebowl.notation.clerk import Clerk
from housebowl.notation.faults import Fault, NotationError, illegal, malformed
from housebowl.notation.header import Header, read_header
from housebowl.notation.lines import Line, PlayLine, parse_marker, parse_play, split_lines
from housebowl.notation.rolls import Supply
from housebowl.notation.script import Script
from housebowl.notation.tags import Tag, parse_tag
from housebowl.rules.opening import new_game

_EVENT = re.compile(r"\s*@([A-Za-z-]+)")


@dataclass
class Reading:
    """Where a log ends, or else the position before its faulty line. A faulty header gives no game."""

    sheet: MatchSheet | None = None
    game: Game | None = None
    faults: list[Fault] = field(default_factory=list)
    stopped: bool = False  # whether the last fault stopped the reader


def _split(text: str) -> tuple[list[Tag], list[Line], NotationError | None]:
    """The tags, the lines of play, and any fault that cuts those lines short."""
    tags: list[Tag] = []
    lines: list[Line] = []
    try:
        for line in split_lines(text):
            if not line.starts_with("["):
                lines.append(line)
                continue
            tag = parse_tag(line)
            if lines and not tags:
                first, lines = lines[0], []
                reason = "tags come first: move this line below them, or make it a {comment}, or delete it"
                raise malformed(first.number, first.column, "N18", reason)
            if lines and tag.key.capitalize() != "Result":
                raise malformed(line.number, line.column, "N18", f"tags come first: move this {tag.key} tag up")
            tags.append(tag)
    except NotationError as error:
        if not lines and not any(tag.key == "Turn" for tag in tags):
            raise
        return tags, lines, error
    return tags, lines, None


def _opened(header: Header) -> Game:
    try:
        return new_game(header.rules, header.sheet)
    except RefusedError as refusal:
        if refusal.line:
            raise illegal(refusal.line, 1, refusal.rule, refusal.reason) from None
        assert header.turn is not None
        raise header.turn.refuse(refusal.reason, refusal.rule) from None


def read_log(text: str, strict: bool = False, files: Mapping[str, str] | None = None) -> Reading:
    """The game is left with no dice of its own, at the next die or question."""
    reading = Reading()
    reader = None
    try:
        tags, lines, cut_short = _split(text)
        header = read_header(tags, reading.faults, files)
        reader = _Reader(header, reading.faults, strict)
        reading.sheet = header.sheet
        reader.read(lines, cut_short)
        reading.game = reader.game
    except NotationError as error:
        reading.stopped = True
        if strict and reading.faults:
            del reading.faults[1:]
        else:
            reading.faults.append(error.fault)
        if reader is not None:
            reading.game = reader.before_line()
    return reading


def read_position(
    text: str, files: Mapping[str, str] | None = None, slips: list[Fault] | None = None
) -> tuple[Game, list[Script]]:
    """The game after the last turn marker or line with dice, and the orders that follow it, not yet obeyed.

    `Seed` and `Dice` roll nothing here. The slips of the tags are added to `slips`. Raises NotationError.
    """
    tags, lines, cut_short = _split(text)
    header = read_header(tags, [] if slips is None else slips, files)
    header = replace(header, sheet=replace(header.sheet, seed=None), dice=(), result=None)
    first = len(lines)
    while first and not lines[first - 1].starts_with("="):
        if not parse_play(lines[first - 1], header.rules.board, []).is_order:
            break
        first -= 1
    reader = _Reader(header, [], strict=False)
    reader.read(lines[:first], cut_short)
    return reader.game, [reader.script(lines, index) for index in range(first, len(lines))]


class _Reader:
    def __init__(self, header: Header, slips: list[Fault], strict: bool) -> None:
        self.header = header
        self.slips = slips
        self.strict = strict
        self.game = _opened(header)
        self.game.tier = FORCED
        self.game.start()
        seed = header.sheet.seed
        self.supply = Supply(None if seed is None else seeded(seed), header.dice, header.boxed)
        self.clerk = Clerk(self.game, self.supply, slips)
        self.inputs_before_line = 0
        self.held = False
        self.marked = False  # whether the last line has marked the turnover that this one finishes

    def before_line(self) -> Game:
        game = _opened(self.header)
        for item in self.game.record.since(0)[: self.inputs_before_line]:
            game.record.add(item)
        game.start()
        return game

    def read(self, lines: list[Line], cut_short: NotationError | None) -> None:
        script = None
        self._stop_if_strict()
        for index, line in enumerate(lines):
            self.inputs_before_line = self.game.record.length()
            self.held = False
            if line.starts_with("="):
                script = None
                self._mark_turn(line)
            else:
                script = self.script(lines, index)
                self._play(script)
            self._stop_if_strict()
        if cut_short is not None:
            self.inputs_before_line = self.game.record.length()
            raise cut_short
        if script is not None and not self.held:
            self._run_out(script)
        elif lines and script is None:
            self._open_turn(lines[-1])
        question = self.game.question
        self.game.tier = QUIET if self.held and question is not None and question.tier == QUIET else LOUD
        self.game.events = None
        self.game.resume()
        self._check_end()

    def script(self, lines: list[Line], index: int) -> Script:
        play = parse_play(lines[index], self.game.board, self.slips)
        script = Script(play, tuple(self._carried_on(play, lines, index + 1)))
        if play.star and index + 1 < len(lines) and (event := _EVENT.match(lines[index + 1].text)):
            script.next_word = event[1].lower()
        return script

    def _stop_if_strict(self) -> None:
        if self.strict and self.slips:
            raise NotationError(self.slips[0])

    def _carried_on(self, play: PlayLine, lines: list[Line], start: int) -> Iterator[Atom]:
        """Looks ahead to the rest of an open action, which may tell what action it is."""
        opening = play.atoms[0]
        if opening.kind is not Kind.START or self.game.find_player(opening.square) in (None, self.game.actor):
            return
        for index in range(start, len(lines)):
            if not play.open:
                return
            squares = [atom.square for atom in play.atoms if atom.kind in (Kind.START, Kind.STEP, Kind.DEED)]
            try:
                play = parse_play(lines[index], self.game.board, [])
            except NotationError:
                return
            first = play.atoms[0]
            if first.kind is Kind.START and first.square not in squares[-2:] and self.game.find_player(first.square):
                return
            yield from play.atoms

    def _play(self, script: Script) -> None:
        clerk = self.clerk
        if self.game.actor is None:
            clerk.turnover = ""
        marked, self.marked = self.marked, False
        try:
            clerk.follow(script)
            if script.open:
                return
            clerk.finish(script)
        except Held:
            if script.head is not None:
                raise script.refuse(script.head, "N29", "nothing may follow a question that is left open") from None
            clerk.picked = ""
            self.held = True
            return
        line = script.line
        self.marked = bool(line.star) and self.game.actor is not None
        if line.star and not clerk.turnover:
            clerk.notes.slip(script, line.star, "N14", "there is no turnover here, so no *")
        # Coaches differ on whether a touchdown wants the mark.
        elif not (line.star or marked) and clerk.turnover not in ("", "touchdown") and not script.is_order:
            clerk.notes.slip(script, line.end, "N14", f"this is a turnover ({clerk.turnover}), so it should end in *")

    def _mark_turn(self, line: Line) -> None:
        marker = parse_marker(line, self.slips)
        game, clerk = self.game, self.clerk
        script = Script(PlayLine(line.number, (), line.column))
        # A posed turn needs no marker, but may have one.
        posed = self.header.sheet.pose
        if (
            posed
            and not game.record.length()
            and (marker.team, marker.turn) == (posed.team, f"{posed.half}.{posed.number}")
        ):
            return
        while True:
            for index, turn in enumerate(clerk.new_turns):
                if (turn.team, turn.detail) == (marker.team, marker.turn):
                    del clerk.new_turns[: index + 1]
                    return
            question = game.question
            if question is None or question.kind != "action":
                if game.over:
                    raise script.refuse(None, "C83", "the match is over, so no turn can follow")
                clerk.advance(script)
            elif clerk.new_turns and question.tier != FORCED and not game.special_turn:
                turn = clerk.new_turns[-1]
                reason = f"the next turn is {turn.team} {turn.detail}, not {marker.team} {marker.turn}"
                raise script.refuse(None, "N22", reason)
            elif not question.offers(END):
                raise script.refused(None, game.refusal(END))
            else:
                clerk.give([END], script)

    def _run_out(self, script: Script) -> None:
        """Rolls what the last line has left to roll, and stops at the next question."""
        game, clerk = self.game, self.clerk
        acting = game.actor is not None
        first, last = script.line.atoms[0], script.line.atoms[-1]
        asks_for_roll = game.wanted is not None and last.is_event(game.wanted.name)
        if not acting and not asks_for_roll and (first.kind is Kind.START or last.is_event(END)):
            return
        while game.actor is not None if acting else not game.in_turn or game.mid_play:
            question, roll = game.question, game.wanted
            if roll is not None:
                # A seed must not run on into a match that the file has not written.
                served = self.supply.can_roll(roll) and (acting or script.is_order or bool(self.supply.listed))
            else:
                served = question is not None and (
                    question.tier != LOUD or (question.kind == "die" and bool(clerk.picked))
                )
            if not served:
                return
            clerk.advance(script)

    def _open_turn(self, marker: Line) -> None:
        """A turn's opening rolls belong to its marker, so the Dice tag serves them even on the last line."""
        game, script = self.game, Script(PlayLine(marker.number, (), marker.column))
        while self.supply.listed and game.mid_play and (game.question is None or game.question.tier != LOUD):
            self.clerk.advance(script)

    def _check_end(self) -> None:
        if self.supply.listed:
            self.inputs_before_line = 0
            spare = self.supply.listed
            raise spare[0].refuse(f"the Dice tag has {len(spare)} more than the play uses, from this one on", "N35")
        self.inputs_before_line = self.game.record.length()
        if self.header.result is not None:
            self._check_result(self.header.result)

    def _check_result(self, tag: Tag) -> None:
        game = self.game
        tag.bare(0, "[Result red=2 blue=1 winner=red]")
        keys = [team.key for team in game.teams]
        for name, given in tag.named().items():
            if given.known(name, [*keys, "winner"], "a team of this match") != "winner":
                score = game.team(name).score
                if given.number() != score:
                    raise given.refuse(f"the replay gives {name} a score of {score}, not {given.value}")
            elif not game.over:
                raise given.refuse("the log ends before the match does, so there is no winner yet")
            elif set(given.names()) - {"none", "draw"} != set(game.winners):
                raise given.refuse(f"the replay's winner is {','.join(game.winners) or 'nobody'}, not {given.value}")
