"""Slow work that changes nothing, such as routes and logs. It takes turns, so no link can crowd out other matches."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from fastapi import HTTPException

from housebowl.web import limits

# Each thread that is at work takes a share of the interpreter from the one that answers.
_AT_ONCE = 2


class Turns:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(_AT_ONCE)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting: Counter[str] = Counter()

    @asynccontextmanager
    async def turn(self, match_id: str, token: str) -> AsyncIterator[None]:
        """A match has one place at most, and then goes to the back of the queue."""
        if self._waiting[token] >= limits.READS_A_LINK:
            raise HTTPException(429, "this link is waiting for too much at once; try again", {"Retry-After": "1"})
        self._waiting[token] += 1
        try:
            async with self._locks.setdefault(match_id, asyncio.Lock()), self._places:
                yield
        finally:
            self._waiting -= Counter([token])
