"""The errors that a user can cause."""

import difflib
from collections.abc import Iterable


class HousebowlError(Exception):
    """Input that housebowl cannot use. The message says why, and nothing has changed."""


class RefusedError(HousebowlError):
    """An answer or a position that the rules do not allow."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason
        self.line = 0  # of the tag at fault, in a posed position

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})" if self.rule else self.reason


class RulesError(HousebowlError):
    """A variant, option or team that cannot be loaded."""

    def __init__(self, place: str, cause: str, mend: str) -> None:
        super().__init__(place, cause, mend)
        self.place = place
        self.cause = cause
        self.mend = mend

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}; {self.mend}"


class RunawayError(HousebowlError):
    """A rule that would have gone on for ever. Its match cannot be played on."""

    @staticmethod
    def of(rules: list[str], how_long: str) -> "RunawayError":
        who = f"the rule {' or '.join(rules)}" if rules else "a rule of this variant"
        return RunawayError(f"{who} seems to loop for ever, and was stopped after {how_long}; give its loop an end")


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """The mend for an unknown name: the nearest known one, or else all of them."""
    names = list(known)
    nearest = difflib.get_close_matches(wrong, names, n=1)
    if nearest:
        return f"did you mean {nearest[0]}?"
    return f"choose from {', '.join(names)}" if names else "there are none to choose from"
