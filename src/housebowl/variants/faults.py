"""What is wrong with a variant, and where."""

from collections.abc import Callable, Iterable

from housebowl.core.errors import RulesError, suggestion
from housebowl.variants.places import Place

_MOST_FAULTS = 100
# Notes a fault, given its key, its cause and its mend.
Report = Callable[[Place, str, str], None]


def dotted(key: Place) -> str:
    """Items of a list are counted from 1."""
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in key)


def near_or(wrong: str, known: Iterable[str], otherwise: str) -> str:
    """The mend for a name that may be misspelt, or may be new."""
    guess = suggestion(wrong, known)
    return f"{guess} If not, {otherwise}" if guess.endswith("?") else otherwise


class FileError(RulesError):
    """One fault in a variant file. `line` is 0 if the file has no line for it."""

    def __init__(self, file: str, line: int, key: str, cause: str, mend: str) -> None:
        super().__init__(", ".join(filter(None, (file, f"line {line}" if line else "", key))), cause, mend)
        self.args = (file, line, key, cause, mend)
        self.file = file
        self.line = line
        self.key = key


class VariantError(RulesError):
    """A variant that cannot be played. `faults` holds all that is wrong with it."""

    def __init__(self, faults: Iterable[FileError]) -> None:
        self.faults = sorted({str(fault): fault for fault in faults}.values(), key=lambda it: (it.file, it.line))
        super().__init__(self.faults[0].place, self.faults[0].cause, self.faults[0].mend)
        self.args = (self.faults,)

    def __str__(self) -> str:
        return " | ".join(map(str, self.faults))


class Faults(list[FileError]):
    """Gives up after so many, since each costs time and the file may be nothing like a variant."""

    def append(self, fault: FileError) -> None:
        super().append(fault)
        if len(self) >= _MOST_FAULTS:
            last = max(each.line for each in self)
            raise VariantError([*self, FileError(fault.file, last, "", "there may be more faults", "mend these first")])

    def extend(self, faults: Iterable[FileError]) -> None:
        for fault in faults:
            self.append(fault)
