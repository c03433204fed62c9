"""A set piece opens its team's turn, and nothing can delay it (S11, S35, S36, S38)."""

from typing import Final

from housebowl.core.agenda import play
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.moments import Aim, Demand, Menu, Throw
from housebowl.core.players import Player, Team
from housebowl.core.questions import END, NO, Question
from housebowl.rules.actions import ACTIONS
from housebowl.rules.passing import BALL
from housebowl.variants.soccer import staging
from housebowl.variants.soccer.awards import (
    CORNER_KICK,
    FREE_KICK,
    KICK_OFF,
    PENALTY,
    in_words,
    owed,
    owed_to,
    set_piece,
)
from housebowl.variants.soccer.parts import SoccerRule
from housebowl.variants.soccer.pitch import end_of
from housebowl.variants.soccer.shooting import PENALTY_KICK
from housebowl.variants.soccer.shots import SHOOT

# In touchdowns, for bots.
_RESTART_WORTH: Final = {PENALTY: 0.6, CORNER_KICK: 0.2, FREE_KICK: 0.15, KICK_OFF: 0.1}
_PER_POINT_OF_SKILL: Final = 0.05
_PER_SQUARE: Final = 0.005


def _kicking_skill(player: Player) -> float:
    return _PER_POINT_OF_SKILL * (player.ag + sum(map(player.has, ("accurate", "pass", PENALTY_KICK))))


class SetPieces(SoccerRule):
    name = "set-pieces"
    summary = "A kick-off, free kick, penalty or corner is the first action of its team's next turn."

    def on_turn_start(self, game: Game, team: Team) -> None:
        if owed_to(game, team):
            game.push(play(staging.stage))

    def on_limiting_turn(self, game: Game, team: Team, menu: Menu) -> None:
        taker = game.carrier
        if taker is not None and (kind := set_piece(game, taker)):
            why = f"{team.key} must open its turn with the {in_words(kind)}, from {game.board.names[taker.square]}"
            others = [each for each in menu.options if each == END or each.partition(":")[0] in ACTIONS]
            menu.bar([each for each in others if each != taker.profile.key("pass")], RefusedError("S36", why))
        elif game.special_turn == PENALTY:
            menu.keep([END], RefusedError("S44", "a penalty after the team's last turn is a lone kick"))

    def on_waiving(self, game: Game, player: Player, demands: list[Demand]) -> None:
        if set_piece(game, player):
            demands.clear()

    def on_limiting_steps(self, game: Game, player: Player, menu: Menu) -> None:
        kind = "" if game.action_done else set_piece(game, player)
        if kind == PENALTY:
            menu.keep([SHOOT], RefusedError("S38", "a penalty must be a shot, from the spot"))
        elif kind == KICK_OFF:
            menu.keep(["throw"], RefusedError("S11", "the kick-off is a pass, made without moving"))
        elif kind:
            menu.keep(["throw", SHOOT], RefusedError("S36", f"he must take the {in_words(kind)} without moving"))

    def on_aiming(self, game: Game, aim: Aim) -> None:
        if aim.thrown == BALL and set_piece(game, aim.player) == KICK_OFF:
            mates = staging.receivers(game, aim.player)
            why = RefusedError("S11", "the kick-off goes to a standing team-mate in the kicker's own half")
            aim.bar([target for target in aim.targets if target not in mates], why)

    def on_throwing(self, game: Game, throw: Throw) -> None:
        if set_piece(game, throw.player):
            throw.sudden = throw.obliged = True

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        notes += [f"{game.teams[each.team].key} is owed a {in_words(each.kind)}." for each in owed(game)]
        if game.carrier is not None and (kind := set_piece(game, game.carrier)):
            notes.append(f"{game.carrier.id} must take the {in_words(kind)}.")

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        topic, options, board = question.topic, question.options, game.board
        team = game.team(question.team)
        if topic is staging.RESTART:
            advice.update({kind: _RESTART_WORTH.get(kind, 0.0) for kind in options})
        elif topic in (staging.TAKER, staging.TAKE_CORNER):
            advice.update({name: _kicking_skill(game.player(name)) for name in options if name != NO})
        elif topic is staging.MAKE_WAY:
            goal = end_of(game, team).middle
            advice.update({name: -_PER_SQUARE * board.distance(board.squares[name], goal) for name in options})
        elif topic is staging.CORNER_SIDE:
            for name in options:
                distances = [board.distance(board.squares[name], player.square) for player in game.fielded(team)]
                advice[name] = -_PER_SQUARE * min(distances, default=0)
