"""What the server takes on. docs/hosting.md states each figure."""

import time
from collections import OrderedDict
from typing import NamedTuple


class Rate(NamedTuple):
    burst: int
    per_second: float


UPLOAD_BYTES = 1_000_000
LEAGUE_BYTES = 50_000_000  # a league's file, to restore it
MOVE_BYTES = 16_000  # a request through a link; any larger request counts as an upload
MESSAGE_BYTES = 1_000
BODY_SECONDS = 30
ORDER_LETTERS = 1_000
NAME_LETTERS = 40
ANSWERS_AT_ONCE = 200
SUMMARIES_AT_ONCE = 200
SOCKETS_A_LINK = 100
READS_A_LINK = 100  # looks and logs that are waiting their turn
INPUTS_A_MATCH = 100_000

REQUESTS_AN_ADDRESS = Rate(6_000, 500)
REQUESTS_A_LINK = Rate(3_000, 100)
UPLOADS_AN_ADDRESS = Rate(60, 1)
MATCHES_AN_ADDRESS = Rate(250, 0.1)
LEAGUES_AN_ADDRESS = Rate(30, 1 / 60)
MESSAGES_A_SOCKET = Rate(20, 1)

_MOST_REMEMBERED = 20_000


class Meter:
    """A token bucket for each key."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def wait(self, key: str = "") -> float:
        """Counts one use and gives 0, or else the seconds until one is allowed."""
        burst, per_second = self._rate
        now = time.monotonic()
        tokens, then = self._buckets.pop(key, (burst, now))
        tokens = min(burst, tokens + (now - then) * per_second)
        self._buckets[key] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > _MOST_REMEMBERED:
            self._buckets.popitem(last=False)
        return max(1 - tokens, 0) / per_second
