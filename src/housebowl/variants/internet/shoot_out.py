"""The penalty shoot-out by fouls (I10-I18)."""

from typing import Final

from housebowl.core.agenda import play
from housebowl.core.board import NOWHERE
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.moments import Call, Harm, Menu
from housebowl.core.players import Player, Team
from housebowl.core.questions import Question, Topic
from housebowl.core.state import Span
from housebowl.rules.halves import Halves
from housebowl.rules.turns import open_turn
from housebowl.variants.internet import penalties
from housebowl.variants.internet.refereeing import start_period

PENALTY: Final = "penalty"
FIRST: Final = Topic("first", "Which team fouls first?", "I10")
_FOULED: Final = "penalty-taken"
# The team that fouls second wins 6 times in 11.
_SECOND_WORTH: Final = 1 / 11


def _lose(game: Game, team: Team, why: str) -> None:
    game.report("penalties-lost", "{team} loses on penalties: {detail}.", team=team, detail=why)
    game.finish([game.next_team(team)])


def _open_penalty(game: Game, fouling: int) -> None:
    game.push(play(_close_penalty, fouling))
    open_turn(game, game.teams[fouling], PENALTY)
    game.then(play(penalties.place_victim), play(penalties.place_fouler), play(_check_for_fouler))


def _check_for_fouler(game: Game) -> None:
    if not penalties.foulers(game):
        _lose(game, game.active, "it cannot take a Foul action")


def _close_penalty(game: Game, fouling: int) -> None:
    team = game.teams[fouling]
    if game.recall(_FOULED, Span.TURN):
        game.push(play(_open_penalty, game.next_team(team).index))
    else:
        _lose(game, team, "it made no foul")


class ShootOut(Halves):
    name = "shoot-out"
    summary = "As halves, but after a level overtime the teams foul in turn, and the first that is noticed loses."

    def break_tie(self, game: Game) -> None:
        game.report("shoot-out", "Overtime ends level, so there is a penalty shoot-out.")
        game.scorer = game.conceder = None
        game.put_ball(NOWHERE)
        start_period(game)
        penalties.clear_pitch(game)
        winner = game.roll_among("toss", game.teams)
        game.report("toss", "{team} wins the toss.", team=winner)
        first = game.team(game.ask(FIRST, winner, [team.key for team in game.teams]))
        game.push(play(_open_penalty, first.index))

    def on_limiting_turn(self, game: Game, team: Team, menu: Menu) -> None:
        if game.special_turn != PENALTY:
            return
        foulers = [] if game.recall("foul", Span.TURN) else penalties.foulers(game)
        who = f", by {' or '.join(player.id for player in foulers)}" if foulers else ""
        why = RefusedError("I14", f"a turn of the shoot-out holds one Foul action and nothing else{who}")
        menu.keep([player.profile.key("foul") for player in foulers], why)

    def on_limiting_steps(self, game: Game, player: Player, menu: Menu) -> None:
        if game.special_turn == PENALTY and not game.action_done:
            penalties.keep_to_the_foul(game, player, menu)

    def on_fouling(self, game: Game, player: Player, harm: Harm) -> None:
        if game.special_turn == PENALTY:
            game.remember(_FOULED, True, Span.TURN)

    def on_sending_off(self, game: Game, call: Call) -> None:
        if game.special_turn == PENALTY:
            # The match is over, so there is no call left to argue with or to bribe away.
            call.stands = False
            _lose(game, call.player.team, "its foul was noticed")

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        if game.special_turn == PENALTY and not game.over:
            notes.append(f"Penalty shoot-out: {game.active.key} must foul, and loses if the referee notices.")

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.topic is FIRST:
            advice[game.next_team(game.team(question.team)).key] = _SECOND_WORTH
        elif game.special_turn == PENALTY:
            penalties.advise(game, question, advice)
