"""A whole set-up, tried on a copy before it is sent. It serves any questions of who and then where."""

from collections.abc import Mapping

from housebowl.core.errors import HousebowlError, RefusedError
from housebowl.core.game import Game
from housebowl.core.questions import FORCED, WHERE, WHO, Question
from housebowl.match.formations import ready_orders
from housebowl.web.presenting.story import Json


class _Trial:
    """The referee's own questions, answered on a copy that has no dice."""

    def __init__(self, game: Game) -> None:
        if game.question is None or game.question.topic.form != WHO:
            raise HousebowlError("nobody is being placed now")
        self._first = game.question
        self._tier = game.tier
        self.game = game.copy()
        self.game.dice = None
        self.game.tier = FORCED
        self.answers: list[str] = []  # those that the match itself would wait for

    @property
    def who(self) -> Question | None:
        """The question of who is next, while this placing lasts."""
        question = self.game.question
        same = question is not None and question.topic is self._first.topic and question.team == self._first.team
        return question if same else None

    def players(self) -> list[str]:
        return [option for option in self.who.options if option in self.game.cast.indexes] if self.who else []

    def squares_for(self, player: str) -> tuple[str, ...]:
        game = self.game.copy()
        game.choose(player)
        return game.question.options if game.question and game.question.topic.form == WHERE else ()

    def place(self, player: str, square: str) -> RefusedError | None:
        """Nothing changes if he cannot go there."""
        game, answers = self.game.copy(), []
        for answer in (player, square):
            question = game.question
            if question is None:
                return RefusedError("", f"{player} cannot be placed")
            if not game.choose(answer):
                return game.refusal(answer)
            if question.tier <= self._tier:
                answers.append(answer)
        self.game = game
        self.answers += answers
        return None


def placing(game: Game) -> Json:
    """Who may be placed and where, how many are wanted, and the ready formations."""
    trial = _Trial(game)
    squares = {player: trial.squares_for(player) for player in trial.players()}
    placed: list[str] = []
    while (player := next((each for each in trial.players() if each not in placed), None)) is not None:
        free = trial.squares_for(player)
        if not free or trial.place(player, free[0]):
            break
        placed.append(player)
    formations = {name: _places(order) for name, order in ready_orders(game).items()}
    return {"squares": squares, "wanted": len(placed), "formations": formations}


def _places(order: str) -> dict[str, str]:
    head, *words = order.split()
    team = head.partition(":")[2]
    return {f"{team}.{word.partition('=')[0]}": word.partition("=")[2] for word in words}


def check_places(game: Game, places: Mapping[str, str]) -> Json:
    """What is wrong with these places. If nothing is and no more are needed, `answers` carry them out."""
    trial = _Trial(game)
    faults = []
    for player, square in places.items():
        if trial.who is None:
            refusal: RefusedError | None = RefusedError("", f"{player} is one too many")
        else:
            refusal = trial.place(player, square)
        if refusal is not None:
            faults.append({"player": player, "text": refusal.reason, "rule": refusal.rule})
    enough = trial.who is None or len(trial.players()) < len(trial.who.options)
    return {"faults": faults, "answers": trial.answers if enough and trial.answers and not faults else None}
