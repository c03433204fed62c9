"""Splits a log into lines, and parses its turn markers and play lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from housebowl.core.board import OUT, Board
from housebowl.core.decoding import CURLY_STRING, FENCE, straightened
from housebowl.core.quoting import unquoted_log
from housebowl.notation.atoms import Atom, Kind
from housebowl.notation.faults import Fault, illegal, malformed
from housebowl.notation.words import WordError, parse_word, recased

MORE = "..."
_MOST_LETTERS = 2_000_000
_MOST_LINES = 50_000
_LONGEST_LINE = 250_000
_MOST_TAG_WORDS = 100_000
_MOST_ATOMS = 600
NAME = r"[a-z][a-z0-9]*(?:[-_][a-z0-9]+)*"
STRING = r'"(?:[^"\\]|\\.)*+"'
_STRING_OR_COMMENT = re.compile(
    rf'(?P<string>{STRING})|(?P<curly>{CURLY_STRING})|(?P<unclosed>["\u201c-\u201f].*)'
    r"|(?P<blank>\{[^{}]*\}|[\u200b\ufeff])|(?P<more>\u2026)|[{}]"
)
_MARKER = re.compile(rf"=\s+({NAME})\s+(?:([0-9]{{1,4}})\.([0-9]{{1,4}})|({NAME}))", re.IGNORECASE)
# What a coach most likely meant by a word that the grammar rejects.
_HINTS = (
    (r"[A-Z]+\d+\(.*", "N4", "a dodge is written like E9z0(5), and going for it like E9+(5)"),
    (r".*\([^)]*[ABP!D]{4}.*", "N6", "a block has at most three dice"),
    (r".*\([^)]*[rt][^)]*[rt].*", "N13", "a roll is re-rolled at most once"),
    (r".*\([^)]*", "N3", "its bracket is not closed"),
    (r"h[A-Z]+\d+[(z].*", "N11", "a hand-off's catch is a word of its own, as in hG5 z1(3)"),
    (r"(\(\d+\)){2,}", "N10", "rolls in a row end with the ball's square, as in (1)(2)(3)L9, or else are spaced out"),
    (r"@.*", "N26", "an event is @name, then any :arguments, (rolls) and >squares, in that order"),
    (r".*", "N25", "a word is a square such as F8, or a code such as #G8, xG8, pK8, hG5, >H9f or v(9)"),
)


@dataclass(frozen=True)
class Line:
    """A line that is not blank. Its comments have become spaces, so columns are as in the file."""

    number: int
    text: str

    @property
    def column(self) -> int:
        return len(self.text) - len(self.text.lstrip()) + 1

    def starts_with(self, character: str) -> bool:
        return self.text.lstrip().startswith(character)


@dataclass(frozen=True)
class Marker:
    team: str
    turn: str  # such as 1.3, or a special turn's name


@dataclass(frozen=True)
class PlayLine:
    number: int
    atoms: tuple[Atom, ...]
    end: int  # the column after the last word
    star: int = 0  # the column of the turnover mark, if there is one
    open: bool = False

    @property
    def is_order(self) -> bool:
        return not any(atom.has_dice for atom in self.atoms)


def _uncommented(number: int, text: str) -> str:
    """It also undoes what a word processor does to quotes and dots."""

    def plain(found: re.Match[str]) -> str:
        match found.lastgroup:
            case None:
                reason = "a comment goes between { and } on one line, and holds no braces"
                raise malformed(number, found.start() + 1, "N2", reason)
            case "blank":
                return " " * len(found[0])
            case "curly":
                return straightened(found[0])
            case "more":
                return MORE
        return found[0]

    return _STRING_OR_COMMENT.sub(plain, text)


def split_lines(text: str) -> Iterator[Line]:
    if len(text) > _MOST_LETTERS:
        raise malformed(1, 1, "N1", f"this is too long for a log, which has at most {_MOST_LETTERS:,} characters")
    lines = re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff"), maxsplit=_MOST_LINES + 1)
    if len(lines) > _MOST_LINES + 1:
        raise malformed(1, 1, "N1", f"this is too long for a log, which has at most {_MOST_LINES:,} lines")
    tag_words = 0
    for number, raw in enumerate(unquoted_log(lines), 1):
        if len(raw) > _LONGEST_LINE:
            raise malformed(number, 1, "N1", f"this line is too long; a line has at most {_LONGEST_LINE:,} characters")
        line = _uncommented(number, raw)
        if line.lstrip().startswith("["):
            tag_words += len(_STRING_OR_COMMENT.sub("_", line).split())
            if tag_words > _MOST_TAG_WORDS:
                raise malformed(number, 1, "N18", f"the tags are too long; they have at most {_MOST_TAG_WORDS:,} words")
        if line.strip() and not FENCE.fullmatch(line):
            yield Line(number, line)


def parse_marker(line: Line, slips: list[Fault]) -> Marker:
    found = _MARKER.fullmatch(line.text.strip())
    if found is None:
        raise malformed(line.number, line.column, "N22", "a turn marker is written like = red 1.3")
    if found[0] != found[0].lower():
        slips.append(Fault("slip", line.number, line.column, "N16", f"wrong case: read as {found[0].lower()}"))
    return Marker(found[1].lower(), found[4].lower() if found[4] else f"{int(found[2])}.{int(found[3])}")


def _off_board(atoms: tuple[Atom, ...], board: Board) -> str | None:
    return next(
        (atom.square for atom in atoms if atom.square not in ("", OUT) and atom.square not in board.squares), None
    )


def _word_atoms(
    word: str, number: int, column: int, board: Board, slips: list[Fault], may_assist: bool
) -> tuple[Atom, ...]:
    try:
        atoms = parse_word(word)
        square = _off_board(atoms, board)
        if square is None:
            return atoms
        error = illegal(number, column + word.find(square), "N19", f"{square} is not a square of this pitch")
    except WordError as failure:
        shown = word if len(word) <= 40 else word[:40] + MORE
        rule, hint = next((rule, hint) for pattern, rule, hint in _HINTS if re.fullmatch(pattern, word[:80]))
        error = malformed(number, column + failure.offset, rule, f"{shown} cannot be read: {hint}")
    spelling = recased(word, board, may_assist)
    if spelling is None:
        raise error
    slips.append(Fault("slip", number, column, "N16", f"wrong case: {word} is read as {spelling}"))
    return parse_word(spelling)


def parse_play(line: Line, board: Board, slips: list[Fault]) -> PlayLine:
    text = line.text.rstrip()
    end = len(text) + 1
    star = len(text) if text.endswith("*") else 0
    words = [(found[0], found.start() + 1) for found in re.finditer(r"\S+", text[:-1] if star else text)]
    is_open = not star and words[-1][0] == MORE
    if is_open:
        words.pop()
    if not words:
        raise malformed(line.number, line.column, "N29", f"{text.strip()} ends a line, and cannot be one by itself")
    atoms: list[Atom] = []
    for word, column in words:
        if word.endswith("*") or word == MORE:
            mark, rule = (MORE, "N29") if word == MORE else ("*", "N14")
            raise malformed(line.number, column + len(word) - len(mark), rule, f"nothing may follow {mark} on its line")
        if len(atoms) > _MOST_ATOMS:
            raise malformed(line.number, column, "N1", "this line is too long; give each player's move its own line")
        may_assist = any(atom.kind is Kind.DEED for atom in atoms)
        parsed = _word_atoms(word, line.number, column, board, slips, may_assist)
        if atoms and parsed[0].kind is Kind.START:
            reason = f"only a line's first word names the attacker's square; write {word[len(parsed[0].square) :]}"
            raise malformed(line.number, column, "N8", reason)
        atoms += [atom._replace(column=column) for atom in parsed]
    if atoms[0].kind is Kind.STEP:
        atoms[0] = atoms[0]._replace(kind=Kind.START)
    return PlayLine(line.number, tuple(atoms), end, star, is_open)
