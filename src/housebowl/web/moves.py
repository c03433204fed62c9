"""What a coach may do to a match. Each works on a copy, which is dropped if it raises.

A refusal must never depend on a die or a secret: the coach would learn it, and could then try something else.
"""

from collections.abc import Sequence

from housebowl.core.errors import RefusedError
from housebowl.match.hosted import has_shown, refuse_table_calls
from housebowl.match.match import Match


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
    """The referee refuses dice, and words for another team."""
    refuse_table_calls(match, text)
    match.order(text, team)
