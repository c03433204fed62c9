"""Text that stays text in a spreadsheet."""

import re

_GUARD = "'"


def as_text(cell: object) -> object:
    """A spreadsheet would run `=name` as a formula, take `2-1` for a date, and shorten `007`."""
    if not isinstance(cell, str) or not cell or cell[0].isalpha() or re.fullmatch("0|[1-9][0-9]{0,10}", cell):
        return cell
    return _GUARD + cell


def from_text(cell: str) -> str:
    """Undoes `as_text`. A name such as `'Ard Boy` keeps its apostrophe."""
    return cell[1:] if as_text(cell[1:]) == cell else cell
