"""What a run is, as plain data that can be sent to any process or machine."""

import hashlib
from dataclasses import dataclass
from typing import NamedTuple

from housebowl.core.dice import Stream, seeded

_SEEDS = 10**12


@dataclass(frozen=True)
class Source:
    """A team, a bot or a plug-in, as the user named it. If it is in a file, `text` is what the file held."""

    name: str
    file: str = ""
    text: bytes = b""


@dataclass(frozen=True)
class Entrant:
    team: Source
    bot: Source
    label: str
    group: str = ""


@dataclass(frozen=True)
class House:
    """One set of rules. `written` is as the user gave it, and `name` is without the folders of its `files`."""

    written: str
    name: str
    options: dict[str, str]
    files: dict[str, str]
    seats: tuple[str, ...]
    sides: int

    @property
    def label(self) -> str:
        options = ", ".join(f"{name}={value}" for name, value in self.options.items())
        return f"{self.name} ({options})" if options else self.name


class Fixture(NamedTuple):
    seed: int
    entrants: list[int]  # in the order that the match lists its teams


def _drawn(items: list[int], count: int, lots: Stream) -> list[int]:
    return [items.pop(lots.die(len(items)) - 1) for _ in range(count)]


def cycle(entrants: int, seats: int) -> int:
    """After how many matches everyone has had every seat, and has met everyone else."""
    return seats if entrants == seats else entrants * (entrants - 1)


@dataclass(frozen=True)
class Job:
    houses: tuple[House, ...]  # the variant, and any that it is compared with
    entrants: tuple[Entrant, ...]
    plugins: tuple[Source, ...]
    matches: int
    seed: int
    patience: float  # seconds for one decision
    most_answers: int = 250_000  # some twenty times what a long match of four teams takes

    def fixture(self, number: int) -> Fixture:
        """Worked out from the number alone, so that it is the same whoever plays it, and no list is kept."""
        seed = int.from_bytes(hashlib.blake2s(f"match {self.seed} {number}".encode()).digest()) % _SEEDS
        count, seats = len(self.entrants), len(self.houses[0].seats)
        if count == seats:
            return Fixture(seed, [(number + seat) % count for seat in range(seats)])
        # The entrants stand in a ring. A round moves one pattern of places all the way round it, which gives everyone
        # each seat once. The gap between the first two places grows by one each round, so that all pairs meet.
        round_number, first = divmod(number, count)
        ring = _drawn(list(range(count)), count, seeded(self.seed, f"ring {number // cycle(count, seats)}"))
        gap = round_number % (count - 1) + 1
        free = [place for place in range(1, count) if place != gap]
        places = [0, gap, *_drawn(free, seats - 2, seeded(self.seed, f"round {round_number}"))]
        return Fixture(seed, [ring[(first + place) % count] for place in places])
