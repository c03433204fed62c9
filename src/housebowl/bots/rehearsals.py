"""Trying an answer out on copies of the match, which have dice of their own and know no secret of others."""

from typing import Final, final

from housebowl.bots.appraisal import appraise
from housebowl.bots.coach import Coach
from housebowl.bots.scouting import Scout
from housebowl.core.dice import Stream, seeded
from housebowl.core.game import Game
from housebowl.core.questions import LOUD, Question

_TRIES: Final = 4
_MOST_OPTIONS: Final = 9
_LONGEST_ACTION: Final = 40  # answers
_LONGEST_TURN: Final = 250
_TURNOVER: Final = 0.05  # the worth of an opponent's
_HABIT: Final = 0.002  # in favour of the default


def draw_luck(lots: Stream) -> int:
    return lots.die(1 << 30)


def offhand(question: Question) -> str:
    return question.default or question.options[-1]


@final
class Rehearsal:
    """A copy of a coach's game, with a coach like him for every team."""

    def __init__(self, coach: Coach, luck: int) -> None:
        game: Game = coach.game.copy()
        game.blind(coach.team.key)
        game.dice = seeded(luck)
        game.tier = LOUD
        self.game = game
        self._luck = luck
        lots = seeded(luck, "rehearsal")
        self._coaches = {team.key: Coach(game, team.key, coach.scout, lots) for team in game.teams}
        self.coach = self._coaches[coach.team.key]
        self.coach.in_place_of(coach)
        self._turn = (game.half, self.coach.team.turn)

    def answer(self, option: str) -> None:
        game = self.game
        if game.question is not None and game.question.kind == "action":
            # Each player, and each team's blitz, has dice of its own. Rehearsals with the same luck then differ only
            # where their plans do.
            action, _, player = option.partition(":")
            game.dice = seeded(self._luck, game.active.key if action == "blitz" else player)
        game.choose(option)

    def play_on(self) -> None:
        question = self.game.question
        assert question is not None
        self.answer(self._coaches[question.team].answer(question) or offhand(question))

    def goes_on(self) -> bool:
        """It stops if a player joins, whom nobody has scouted."""
        return self.game.question is not None and self.game.cast is self.coach.scout.cast

    def finish_action(self) -> None:
        for _ in range(_LONGEST_ACTION):
            if not self.goes_on() or not (self.game.mid_play or self.game.actor is not None):
                return
            self.play_on()

    def finish_round(self) -> None:
        """Plays until the team's next turn, or the next set-up."""
        game, team = self.game, self.coach.team
        for _ in range(_LONGEST_TURN * len(game.teams)):
            question = game.question
            if question is None or question.kind == "setup" or not self.goes_on():
                return
            if question.kind == "action" and game.active is team and (game.half, team.turn) != self._turn:
                return
            self.play_on()

    def scout(self) -> Scout:
        scout = self.coach.scout
        return scout if scout.cast is self.game.cast else Scout(self.game)


def _shortlist(coach: Coach, question: Question) -> list[str]:
    """Of many squares, those nearest the ball that have an opponent on them; of other things, a few evenly spaced."""
    options = list(question.options)
    if len(options) <= _MOST_OPTIONS:
        return options
    game = coach.game
    spans = coach.scout.atlas.spans(game.ball or question.square or game.board.squares.get(options[0], 0))
    foes = sorted([(spans[foe.square], game.board.names[foe.square]) for foe in coach.look().foes if foe.standing])
    aimed = [name for _, name in foes if name in options][: _MOST_OPTIONS // 2]
    return aimed or options[:: -(-len(options) // _MOST_OPTIONS)]


def try_out(coach: Coach, question: Question, lots: Stream) -> str:
    """The option that leaves the team best off when the action is over. Each meets the same dice."""
    lucks = [draw_luck(lots) for _ in range(_TRIES)]
    stake = coach.look().stake if coach.game.active is coach.team else -_TURNOVER
    best, most = "", -1e9
    for option in _shortlist(coach, question):
        worth = _TRIES * _HABIT if option == question.default else 0.0
        for luck in lucks:
            rehearsal = Rehearsal(coach, luck)
            rehearsal.answer(option)
            rehearsal.finish_action()
            game = rehearsal.game
            worth += appraise(game, rehearsal.coach.team, rehearsal.scout()) - (stake if game.turned_over else 0.0)
        if worth > most:
            best, most = option, worth
    return best
