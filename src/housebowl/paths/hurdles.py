"""The chance of passing a run of rolls, with what can be used only once spent best.

Each such resource is a bit. A list of chances is indexed by the bits that have been spent.
"""

from __future__ import annotations

from typing import Final, final

# Chances closer than this are equal, whatever the order in which they were multiplied.
TOLERANCE: Final = 1e-12


@final
class Retry:
    """One way to re-roll. It spends `bit`, if that is not 0, and works if its `gate` is then passed."""

    def __init__(self, index: int, source: str, bit: int, gate: Hurdle | None) -> None:
        self.index = index
        self.source = source
        self.bit = bit
        self.gate = gate


@final
class Hurdle:
    """A roll that must be passed. `passes` is its chance as thrown, and `saved` what spending `saver` adds to that."""

    def __init__(self, passes: float, saved: float, saver: int, retries: list[Retry]) -> None:
        self.passes = passes
        self.saved = saved
        self.saver = saver
        self.retries = retries
        self.name = ""
        self.dice = ""
        self.needs = 0
        self.saved_by = ""
        self.retry_set = 0
        self.bits = saver
        # Whether there is never a choice of what to spend.
        self.simple: bool = len(retries) + (1 if saver else 0) <= 1
        for retry in retries:
            self.retry_set |= 1 << retry.index
            self.bits |= retry.bit
            if retry.gate is not None:
                self.bits |= retry.gate.bits
                self.simple = self.simple and not retry.gate.retries and not retry.gate.saver
        self.bare = passes  # with everything spent
        self.alone = passes  # with nothing spent, and no need to keep anything
        if retries or saver:
            chances = self.before(_certain(self.bits))
            self.bare = chances[-1]
            self.alone = chances[0]

    def before(self, after: list[float]) -> list[float]:
        """The chances before this roll, given those after it."""
        size = len(after)
        rescue = [0.0] * size
        if self.retries:
            second = self._thrown(after, rescue)
            for retry in self.retries:
                through = second if retry.gate is None else retry.gate.before(second)
                for spent in range(size):
                    if not spent & retry.bit and through[spent | retry.bit] > rescue[spent]:
                        rescue[spent] = through[spent | retry.bit]
        return self._thrown(after, rescue)

    def _thrown(self, after: list[float], rescue: list[float]) -> list[float]:
        """`rescue` is the chance that is left once the throw has failed."""
        chances = []
        for spent in range(len(after)):
            failed = rescue[spent]
            chance = self.passes * after[spent] + (1.0 - self.passes) * failed
            if self.saver and not spent & self.saver and after[spent | self.saver] > failed:
                chance += self.saved * (after[spent | self.saver] - failed)
            chances.append(chance)
        return chances

    def no_harder_than(self, other: Hurdle) -> bool:
        if self is other or self.bare >= other.alone:
            return True
        return (
            self.passes >= other.passes
            and not other.retry_set & ~self.retry_set
            and self.passes + (self.saved if self.saver == other.saver else 0.0) >= other.passes + other.saved
        )


def _certain(bits: int) -> list[float]:
    size = 1
    while size <= bits:
        size *= 2
    return [1.0] * size


@final
class Run:
    """Hurdles in order. Routes with the same hurdles share one, so that its chance is worked out once."""

    def __init__(self, earlier: Run | None, last: Hurdle | None) -> None:
        self.earlier = earlier
        self.last = last
        self.bits = 0
        self.simple = True
        self.bare = 1.0  # the chance if he spends nothing
        self.chance = 1.0
        self._first_longer: Run | None = None
        self._next_sibling: Run | None = None
        if earlier is None or last is None:
            return
        self.bits = earlier.bits | last.bits
        self.simple = earlier.simple and last.simple and not self.bits & (self.bits - 1)
        self.bare = earlier.bare * last.bare
        if not last.bits & earlier.bits:
            self.chance = earlier.chance * last.alone
        elif self.simple:
            self.chance = earlier.bare * last.alone + (earlier.chance - earlier.bare) * last.bare
        else:
            self.chance = self._played_best()

    def _played_best(self) -> float:
        # What is best to spend depends on the rolls to come, so this works backwards.
        chances = _certain(self.bits)
        run: Run | None = self
        while run is not None and run.last is not None:
            chances = run.last.before(chances)
            run = run.earlier
        return chances[0]

    def then(self, hurdle: Hurdle) -> Run:
        longer = self._first_longer
        while longer is not None:
            if longer.last is hurdle:
                return longer
            longer = longer._next_sibling
        longer = Run(self, hurdle)
        longer._next_sibling = self._first_longer
        self._first_longer = longer
        return longer

    def release(self) -> None:
        """Forgets the longer runs. Each points back here, so they would otherwise wait for the cycle collector."""
        longer = self._first_longer
        self._first_longer = None
        while longer is not None:
            longer.release()
            sibling = longer._next_sibling
            longer._next_sibling = None
            longer = sibling

    def covers(self, other: Run) -> bool:
        """True only if this run is at least as good as the other, whatever rolls follow."""
        return self is other or self.bare + TOLERANCE >= other.chance or self._covers_by_spending(other)

    def _covers_by_spending(self, other: Run) -> bool:
        if self.chance + TOLERANCE < other.chance or self.bare + TOLERANCE < other.bare:
            return False
        # With a single resource, those two chances tell all.
        if self.simple and self.bits == other.bits:
            return True
        return self._fits_in(other)

    def _fits_in(self, other: Run) -> bool:
        """Whether each of its hurdles, in order, can be paired with one of the other's that is no easier."""
        own: Run | None = self
        theirs: Run | None = other
        while own is not None and own.last is not None and own is not theirs:
            if theirs is None or theirs.last is None:
                return False
            if own.last.no_harder_than(theirs.last):
                own = own.earlier
            theirs = theirs.earlier
        return True
