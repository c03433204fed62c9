"""Parses one word of a play line into atoms."""

import itertools
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import resources
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from housebowl.core.board import Board
from housebowl.notation.atoms import HARM_CODES, Atom, Kind

Atoms = list[Atom]
_HARMS = {code: name for name, code in HARM_CODES.items()}
_SQUARE = re.compile(r"[A-Z]{1,2}[1-9][0-9]*")
_LONGEST_WORD = 400
_MOST_SPELLINGS = 256


class WordError(Exception):
    """`offset` is where in the word the grammar gave up."""

    def __init__(self, offset: int) -> None:
        self.offset = offset


def _joined(*parts: Atoms | None) -> Atoms:
    return [atom for part in parts if part for atom in part]


def _labelled(name: str, roll: Atoms | None, **fields: Any) -> Atoms:
    """A roll under a name. One that is left out stands as a roll with no dice."""
    first, *again = roll or [Atom(Kind.ROLL)]
    return [first._replace(name=name, **fields), *(atom._replace(name=name) for atom in again)]


def _rolls(parts: tuple[Any, ...], field: str) -> Atoms:
    atoms = []
    again = ""
    for part in parts:
        if isinstance(part, Token) and part.type == "REROLL":
            again = str(part)
        elif part is not None:
            dice: dict[str, Any] = {field: str(part) if field == "faces" else part}
            atoms.append(Atom(Kind.ROLL, again=again, **dice))
    return atoms


@v_args(inline=True)
class _ToAtoms(Transformer[Token, Atoms]):
    def step(self, square: str, gfi: Atoms | None, zones: int | None, roll: Atoms | None) -> Atoms:
        dodge = None if zones is None else _labelled("dodge", roll, zones=zones)
        return _joined([Atom(Kind.STEP, square=str(square))], gfi, dodge)

    def opening(self, square: str, attack: Atoms) -> Atoms:
        return [Atom(Kind.START, square=str(square)), *attack]

    def up(self, roll: Atoms | None) -> Atoms:
        return _joined([Atom(Kind.UP)], roll and _labelled("stand-up", roll))

    def gfi(self, roll: Atoms | None) -> Atoms:
        return _labelled("gfi", roll)

    def attack(self, hit: str, square: str, gfi: Atoms | None) -> Atoms:
        return _joined([Atom(Kind.DEED, "block" if hit == "#" else "foul", str(square))], gfi)

    def assist(self, side: str, square: str) -> Atoms:
        return [Atom(Kind.ASSIST, "attacking" if side == "a" else "defending", str(square))]

    def result(self, faces: Atoms, square: str | None = None, *rest: Atoms | None) -> Atoms:
        return _joined(faces, self.onward(square) if square else None, *rest)

    def onward(self, square: str) -> Atoms:
        return [Atom(Kind.TO, "push", square)]

    def follow(self) -> Atoms:
        return [Atom(Kind.FOLLOW)]

    def throw(self, code: str, square: str, zones: int | None, rest: Atoms | None) -> Atoms:
        if rest and rest[0].kind is Kind.ROLL:
            rest = _labelled("pass", rest)
        return _joined([Atom(Kind.THROW, str(code), str(square), zones=zones)], rest)

    def attempt(self, square: str, zones: int | None, roll: Atoms | None, pass_roll: Atoms | None = None) -> Atoms:
        return _joined(self.cut(square, zones, roll), pass_roll and _labelled("pass", pass_roll))

    def cut(self, square: str, zones: int | None, roll: Atoms | None) -> Atoms:
        rolled = _labelled("intercept", roll, zones=zones) if roll or zones is not None else None
        return _joined([Atom(Kind.CUT, square=str(square))], rolled)

    def handoff(self, square: str) -> Atoms:
        return [Atom(Kind.DEED, "handoff", str(square))]

    def test(self, first: int | Atoms, roll: Atoms | None = None) -> Atoms:
        return _labelled("", roll, zones=first) if isinstance(first, int) else first

    def scatter(self, *parts: Any) -> Atoms:
        return _joined(*parts[:-1], [Atom(Kind.TO, square=parts[-1])])

    def harm(self, code: str, square: str | None, roll: Atoms) -> Atoms:
        return _labelled(_HARMS[code], roll, square=str(square or ""))

    def place(self, number: str, square: str) -> Atoms:
        return [Atom(Kind.PLACE, str(int(number)), str(square))]

    def event(self, name: str, arguments: tuple[str, ...] | None, *rest: Atoms) -> Atoms:
        after = [atom._replace(name="") for atom in _joined(*rest)]
        return [Atom(Kind.EVENT, name.replace("_", "-"), arguments=arguments or ()), *after]

    def arguments(self, *arguments: str) -> tuple[str, ...]:
        return tuple(map(str, arguments))

    def to(self, square: str) -> str:
        return str(square)

    def zone(self, number: str) -> int:
        return int(number)

    def roll(self, *parts: Any) -> Atoms:
        return _rolls(parts, "pips")

    def pips(self, *numbers: str) -> tuple[int, ...]:
        return tuple(int(number) for number in numbers if number != "?")

    def faces(self, *parts: Any) -> Atoms:
        return _labelled("block", _rolls(parts, "faces"))

    def assists(self, *parts: Atoms | None) -> Atoms:
        return _joined(*parts)

    push = harms = assists


@cache
def _parser() -> Lark:
    grammar = resources.files("housebowl.notation").joinpath("word.lark").read_text(encoding="utf-8")
    return Lark(grammar, start="word", parser="lalr", transformer=_ToAtoms())


@lru_cache(maxsize=8192)
def parse_word(word: str) -> tuple[Atom, ...]:
    if len(word) > _LONGEST_WORD:
        raise WordError(_LONGEST_WORD)
    if _SQUARE.fullmatch(word):
        return (Atom(Kind.STEP, square=word, word=word),)
    try:
        atoms: Any = _parser().parse(word)
    except UnexpectedInput as error:
        ran_out = getattr(getattr(error, "token", None), "type", "") == "$END"
        raise WordError(len(word) if ran_out else max(error.pos_in_stream or 0, 0)) from None
    return tuple(atom._replace(word=word) for atom in atoms)


def _spellings_of_run(run: re.Match[str]) -> list[str]:
    """The ways to case a run of letters: codes are small, and columns, faces and OUT are capitals."""
    letters, before, after = run[0].lower(), run.string[: run.start()], run.string[run.end() :]
    if before.count("(") > before.count(")"):
        return ["".join(letter if letter in "rt" else letter.upper() for letter in letters)]
    if letters in ("out", "outf"):
        return ["OUT" + letters[3:]]
    if before.startswith("@") and not set(before) & {":", ">"}:
        return [letters]
    if after[:1].isdecimal():
        columns = [letters[:-count] + letters[-count:].upper() for count in (1, 2) if count <= len(letters)]
        return columns if before.startswith("@") else [letters, *columns]
    return [run[0] if before.startswith("@") else letters]


def _spellings(word: str) -> Iterator[str]:
    parts: list[list[str]] = []
    end = 0
    for run in re.finditer(r"[A-Za-z]+", word):
        parts += [[word[end : run.start()]], _spellings_of_run(run)]
        end = run.end()
    parts.append([word[end:]])
    return map("".join, itertools.islice(itertools.product(*parts), _MOST_SPELLINGS))


def recased(word: str, board: Board, may_assist: bool) -> str | None:
    """The one thing that a word typed in the wrong case can mean on this board, if there is just one.

    On a wide board `ab12` is a square, unless it comes where the assist `aB12` could be meant too.
    """
    meanings = []
    for spelling in _spellings(word[: _LONGEST_WORD + 1]):
        try:
            atoms = parse_word(spelling)
        except WordError:
            continue
        on_board = all(atom.square in ("", "OUT") or atom.square in board.squares for atom in atoms)
        if on_board and (may_assist or atoms[0].kind is not Kind.ASSIST):
            meanings.append(spelling)
    return meanings[0] if len(meanings) == 1 else None
