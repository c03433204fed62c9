"""Who meets whom: pure arithmetic on lists of teams."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence

Group = tuple[int, ...]


def cycle_length(teams: int, seats: int) -> int:
    """The rounds that it takes for every team to meet every other."""
    if seats == 2:
        return teams - 1 + teams % 2
    pairs_a_round = teams // seats * seats * (seats - 1)
    return -(-teams * (teams - 1) // pairs_a_round)


def _circle(teams: Sequence[int]) -> Iterator[list[Group]]:
    """One place is fixed and the others turn round it. Whoever faces an empty place has the bye."""
    fixed, *ring = [None, *teams] if len(teams) % 2 else teams
    for number in itertools.count():
        cycle, turn = divmod(number, len(ring))
        places = [fixed, *ring[turn:], *ring[:turn]]
        pairs = [(places[index], places[-1 - index]) for index in range(len(places) // 2)]
        yield [
            (first, second) if (cycle + (index or turn)) % 2 else (second, first)
            for index, (first, second) in enumerate(pairs)
            if first is not None and second is not None
        ]


def _mixed(teams: Sequence[int], seats: int) -> Iterator[list[Group]]:
    """Those who have played most rest, and each match is filled with those who have met least."""
    played: Counter[int] = Counter()
    met: Counter[tuple[int, int]] = Counter()
    while True:
        free = sorted(teams, key=played.__getitem__)[: len(teams) // seats * seats]
        played.update(free)
        groups = []
        while free:
            group = [free.pop(0)]
            while len(group) < seats:
                _, place = min((sum(met[team, other] for other in group), at) for at, team in enumerate(free))
                group.append(free.pop(place))
            met.update(itertools.permutations(group, 2))
            groups.append(tuple(group))
        yield groups


def round_robin(teams: Sequence[int], seats: int, rounds: int) -> list[list[Group]]:
    return list(itertools.islice(_circle(teams) if seats == 2 else _mixed(teams, seats), rounds))


def evenly(teams: Sequence[int], parts: int) -> list[Sequence[int]]:
    """In order, with spare places going to the first parts."""
    size, spare = divmod(len(teams), parts)
    starts = [part * size + min(part, spare) for part in range(parts + 1)]
    return [teams[start:end] for start, end in itertools.pairwise(starts)]


def in_groups(teams: Sequence[int], seats: int) -> list[Group]:
    """In order. Any left over have no match."""
    return [tuple(teams[start : start + seats]) for start in range(0, len(teams) - seats + 1, seats)]


def with_byes(teams: Sequence[int], seats: int) -> tuple[list[int], list[int]]:
    """The best, who sit out a knock-out round so that later ones come out even, and then the rest."""
    left = 1
    while left * seats < len(teams):
        left *= seats
    matches = min(-(-(len(teams) - left) // (seats - 1)), len(teams) // seats)
    resting = len(teams) - matches * seats
    return list(teams[:resting]), list(teams[resting:])


def seeded_groups(teams: Sequence[int], seats: int) -> list[Group]:
    """First against last, second against last but one, and so on."""
    rows = in_groups(teams, len(teams) // seats)
    return list(zip(*(row[::-1] if index % 2 else row for index, row in enumerate(rows)), strict=True))
