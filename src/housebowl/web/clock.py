"""The turn clock. In each turn, and each break between turns, every coach has the same time for his answers."""

from housebowl.match.hosted import period
from housebowl.match.match import Match
from housebowl.storage.progress import Clock, Progress

# Who answers for a coach whose time has run out, where the rules have no way to end his turn.
STAND_IN = "steady"


def wound(before: Progress, after: Progress, match: Match, seconds: int | None, now: float) -> Clock:
    """Stops the clock of the coach who was asked, and starts that of the one who is. It waits for all to join."""
    if seconds is None or not all(coach.joined for coach in after.coaches.values()):
        return Clock()
    turn = period(match)
    left = dict(before.clock.left) if turn == before.clock.turn else {}
    if turn == before.clock.turn and before.clock.deadline is not None and before.standing.asked is not None:
        left[before.standing.asked] = max(before.clock.deadline - now, 0)
    asked = after.standing.asked
    return Clock(
        turn=turn, left=left, deadline=None if asked is None or after.bot_asked else now + left.get(asked, seconds)
    )
