"""Why a league refuses something."""

import unicodedata

from housebowl.core.errors import HousebowlError


class LeagueError(HousebowlError):
    """Nothing has been entered."""


class NotAllowedError(LeagueError):
    """The link does not give that power."""


class NotFoundError(LeagueError):
    """There is no such league, link, team or fixture."""


class StaleError(LeagueError):
    """The league has moved on since the question or the form was shown."""


def line_of_text(text: str, what: str, *, needed: bool = False, longest: int = 60) -> str:
    """A name or a reason as the league keeps it."""
    plain = " ".join(text.split())
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in plain):
        raise LeagueError(f"{what} has a control code in it; type it again")
    if len(plain) > longest:
        raise LeagueError(f"{what} has {len(plain)} characters; shorten it to {longest}")
    if needed and not plain:
        raise LeagueError(f"{what} is missing; give one")
    return plain


def within(number: int, least: int, most: int, what: str) -> int:
    if not least <= number <= most:
        raise LeagueError(f"{what} cannot be {number:,}; give a number from {least:,} to {most:,}")
    return number
