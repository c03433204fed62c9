"""What a coach may do to a match. Each works on a copy, which is dropped if it raises.

A refusal must never depend on a die or a secret: the coach would learn it, and could then try something else.
"""

from collections.abc import Sequence

from housebowl.core.errors import RefusedError
from housebowl.match.match import Match
from housebowl.notation.answers import CONCEDE
from housebowl.notation.lines import parse_play, split_lines


def has_shown(before: Match, after: Match) -> bool:
    """Whether a die has been rolled, or a secret turned, since a copy was taken."""
    old, new = before._game, after._game
    return new.record.dice() > old.record.dice() or not set(old.secrets_from("")) <= set(new.secrets_from(""))


def answer_all(match: Match, team: str, options: Sequence[str]) -> None:
    """All or none. But once something has been shown there is no going back, and what no longer fits lapses."""
    before = match.copy()
    for option in options:
        question = match.question
        try:
            if question is not None and question.team != team:
                raise RefusedError("", f"{option} is one answer too many: {question.team} is asked next")
            match.answer(option)
        except RefusedError:
            if has_shown(before, match):
                return
            raise


def give_order(match: Match, team: str, text: str) -> None:
    """The referee refuses dice, and words for another team. Calls on another coach are for a real table."""
    game = match._game
    for line in split_lines(text):
        if line.starts_with("[") or line.starts_with("="):
            break
        for atom in parse_play(line, game.board, []).atoms:
            if any(atom.is_event(call) for call in game.rules.calls if call != CONCEDE):
                raise RefusedError("", f"{atom.word} is for a real table; here the server keeps the turns and the time")
    match.order(text, team)


def concede(match: Match, team: str) -> None:
    match.order(f"@{CONCEDE}:{team}", team)
