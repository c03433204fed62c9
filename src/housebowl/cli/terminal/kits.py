"""How each team looks: a colour, and a letter for where there is no colour."""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple


class Colours(NamedTuple):
    text: str
    ready: str
    spent: str


class Kit(NamedTuple):
    letter: str
    colours: Colours


_COLOURS = {
    "red": Colours("bold color(203)", "bold color(231) on color(160)", "color(217) on color(88)"),
    "blue": Colours("bold color(69)", "bold color(231) on color(27)", "color(153) on color(18)"),
    "green": Colours("bold color(41)", "bold color(16) on color(83)", "color(16) on color(71)"),
    "gold": Colours("bold color(178)", "bold color(16) on color(220)", "color(16) on color(136)"),
    "purple": Colours("bold color(171)", "bold color(231) on color(127)", "color(219) on color(53)"),
}


def kits(teams: Iterable[str]) -> dict[str, Kit]:
    """A team whose key is a colour wears it. Its letter is the first of its key that is still free."""
    keys = list(teams)
    spare = [colours for name, colours in _COLOURS.items() if name not in keys] or list(_COLOURS.values())
    found: dict[str, Kit] = {}
    for key in keys:
        taken = {kit.letter for kit in found.values()}
        letter = next(sign for sign in key.upper() + ascii_uppercase if sign.isalpha() and sign not in taken)
        found[key] = Kit(letter, _COLOURS.get(key) or spare[0])
        if key not in _COLOURS:
            spare.append(spare.pop(0))
    return found
