"""A coach with no plan."""

from housebowl.core.dice import seeded
from housebowl.match.match import Match


class RandomBot:
    """Picks uniformly among the legal options, by a stream that is the same on every Python."""

    def __init__(self, seed: int, team: str) -> None:
        self._lots = seeded(seed, f"random bot {team}")

    def choose(self, match: Match) -> str:
        question = match.question
        assert question is not None
        return question.options[self._lots.die(len(question.options)) - 1]
