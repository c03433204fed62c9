"""A fast, sound coach."""

from housebowl.bots.coach import Coach
from housebowl.bots.rehearsals import try_out
from housebowl.bots.scouting import Scout
from housebowl.core.dice import seeded
from housebowl.core.game import Game
from housebowl.core.questions import Question
from housebowl.match.match import Match


class Steady:
    """Plays by rules of thumb. A choice that he has no rule for, such as a new skill's, he tries out on copies."""

    def __init__(self, seed: int, team: str) -> None:
        self.lots = seeded(seed, f"steady bot {team}")
        self._coach: Coach | None = None
        self._seen = -1

    def __getstate__(self) -> dict[str, object]:
        """A copy of him has no plan, since a plan holds its game."""
        return vars(self) | {"_coach": None}

    def choose(self, match: Match) -> str:
        game = match._game
        question = game.question
        assert question is not None
        return self.decide(self._coach_for(game, question.team), question)

    def decide(self, coach: Coach, question: Question) -> str:
        return coach.answer(question) or try_out(coach, question, self.lots)

    def _coach_for(self, game: Game, team: str) -> Coach:
        """Another game, or one that has not moved on since the last answer, gets a coach with no plan."""
        coach = self._coach
        inputs = game.record.length()
        if coach is None or coach.scout.cast is not game.cast:
            coach = Coach(game, team, Scout(game), self.lots)
        elif coach.game is not game or coach.team.key != team or inputs <= self._seen:
            coach = Coach(game, team, coach.scout, self.lots)
        self._coach = coach
        self._seen = inputs
        return coach
