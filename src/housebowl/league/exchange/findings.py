"""What an import has to say: faults, which stop it, and notes, which do not."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from housebowl.core.names import SWITCHES
from housebowl.core.sheets import THOUSAND
from housebowl.league.errors import LeagueError

_NOTHING = ("", "-", "\u2013", "\u2014", "none", "n/a", "n", "\u2610")
_TICKS = ("x", "y", "\u2713", "\u2714", "\u2611")
_GROUPED = r"[0-9]{1,3}(?:[,. '\u2019][0-9]{3}){1,2}"
_GOLD = re.compile(rf"({_GROUPED}|[0-9]{{1,9}})(?:[.,]([0-9]{{1,2}}))? ?(k|m)? ?(?:gps?|gcs?|g|gold(?: pieces)?)?\.?")


class ExchangeError(LeagueError):
    """A file that cannot be imported. Each of its `faults` gives a place, a cause and a mend."""

    def __init__(self, file: str, faults: Iterable[str]) -> None:
        self.file = file
        self.faults = tuple(faults)
        super().__init__(file, self.faults)

    def __str__(self) -> str:
        return f"{self.file} cannot be imported: {' | '.join(self.faults)}"


def is_nothing(text: str) -> bool:
    return text.casefold() in _NOTHING


def plain_figure(text: str) -> str:
    """With ordinary digits and letters, and `5E+04` written out."""
    word = unicodedata.normalize("NFKC", text).casefold()
    scientific = re.fullmatch(r"[0-9](?:[.,][0-9]{1,9})?e\+0?[0-9]", word)
    return f"{Decimal(word.replace(',', '.')):f}" if scientific else word


def read_count(text: str) -> int | None:
    """Also `3.0`, `x3`, `#3`, a dash for none, and yes or a tick for one."""
    word = plain_figure(text)
    if found := re.fullmatch(r"[#x\u00d7]? ?([0-9]{1,4})(?:[.,]0{0,2}| ?[x\u00d7])?", word):
        return int(found[1])
    if word in _NOTHING or word in _TICKS or word in SWITCHES:
        return int(SWITCHES.get(word, word in _TICKS))
    return None


def read_gold(text: str) -> int | None:
    """`50,000`, `50.000`, `50k` and `50` are all one sum: a figure too small to buy anything is in thousands."""
    found = _GOLD.fullmatch(plain_figure(text).strip("$\u00a3\u20ac "))
    if found is None:
        return 0 if is_nothing(text) else None
    amount = Decimal(f"{re.sub('[^0-9]', '', found[1])}.{found[2] or 0}")
    if found[3] == "m":
        return int(amount * THOUSAND * THOUSAND) if found[1].isdecimal() else None
    return int(amount * THOUSAND if found[3] or amount < 5 * THOUSAND else amount)


class Findings:
    def __init__(self, file: str) -> None:
        self.file = file
        self.faults: list[str] = []
        self.notes: list[str] = []

    def fault(self, place: str, cause: str, mend: str = "") -> None:
        self.faults.append(f"{place}: {cause}; {mend}" if mend else f"{place}: {cause}")

    def note(self, place: str, text: str) -> None:
        self.notes.append(f"{place[:1].upper()}{place[1:]}: {text}.")

    def refusal(self, place: str, cause: str, mend: str) -> ExchangeError:
        """For a fault that leaves nothing more to read."""
        self.fault(place, cause, mend)
        return ExchangeError(self.file, dict.fromkeys(self.faults))

    def settle(self) -> None:
        if self.faults:
            raise ExchangeError(self.file, dict.fromkeys(self.faults))

    def count(self, place: str, what: str, text: str) -> int:
        number = read_count(text)
        if number is None:
            self.fault(place, f'{what} is "{text}", which is not a count', "write a whole number, such as 2")
        return number or 0

    def gold(self, place: str, what: str, text: str) -> int | None:
        """None if there is no text."""
        gold = read_gold(text) if text else None
        if text and gold is None:
            self.fault(place, f'{what} is "{text}", which is not a sum of gold', "write it as 50,000 or 50k")
        return gold
