"""Soccer's own skills (S45-S50)."""

from typing import ClassVar, Final

from housebowl.core.board import turned
from housebowl.core.checks import Test
from housebowl.core.game import Game
from housebowl.core.hooks import Skill
from housebowl.core.moments import Throw
from housebowl.core.players import Player
from housebowl.core.questions import NO, Question, Topic
from housebowl.core.state import Span
from housebowl.rules.actions import STEP
from housebowl.rules.ball import can_hold_ball, land, travel
from housebowl.rules.passing import BALL, close_action
from housebowl.skills.categories import Passing
from housebowl.skills.common import actor
from housebowl.variants.soccer.awards import PENALTY, set_piece
from housebowl.variants.soccer.keepers import GOALKEEPER_SKILLS, keeps_goal
from housebowl.variants.soccer.saves import DIVING_CATCH, PUNCH
from housebowl.variants.soccer.shooting import PENALTY_KICK, SHOT, interception_chance

_HEEL_SQUARES: Final = 2
_CURVE_SQUARES: Final = 2
_DIAGONALS: Final = (8, 2, 6, 4)
_CURVE: Final = Topic(
    "curving-kick",
    "Does {player} curve his {detail}? Give the two ends of the line that counts for an interception.",
    "S47",
    {NO: "Kick straight"},
    "{answer} does not shift the two ends diagonally by two squares in all",
    skill="curving-kick",
)
_CURVING: Final = "curving"
# In touchdowns, for bots.
_BALL_WORTH: Final = 0.3


class Goalkeeper(Skill):
    """Works only for the named keeper, in his own area (S8)."""

    category: ClassVar[str] = GOALKEEPER_SKILLS


class DivingCatch(Goalkeeper):
    name = DIVING_CATCH
    summary = "As keeper he may dive to save two cells away, at -1, and is then Placed Prone."


class GoalKick(Goalkeeper):
    name = "goal-kick"
    summary = "As keeper he may re-roll a mis-kick or an inaccurate kick that he makes from his area."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "pass" and keeps_goal(game, test.player, test.square):
            test.offer_reroll(self)


class Punch(Goalkeeper):
    name = PUNCH
    summary = "As keeper he may save at +1, and the ball then scatters three times from his square."


class PenaltyKick(Passing):
    name = PENALTY_KICK
    summary = "His penalty is saved at -2, and he may re-roll a mis-kick or an inaccurate one."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "pass" and set_piece(game, test.player) == PENALTY:
            test.offer_reroll(self)


class BackHeel(Passing):
    name = "back-heel"
    summary = "Once a team turn he may end a Move or a Blitz by kicking the ball one or two squares backwards."
    deeds: ClassVar[dict[str, str]] = {"back-heel": ""}

    def on_step_options(self, game: Game, player: Player, options: list[str]) -> None:
        if game.carrier is not player or game.action not in ("move", "blitz") or game.recall(self.name, Span.TURN):
            return
        backwards = [turned(player.team.seat.facing, eighths) for eighths in (3, 4, 5)]
        kicks = [travel(game, player.square, way, far) for way in backwards for far in range(1, _HEEL_SQUARES + 1)]
        squares = sorted(kick.square for kick in kicks if not kick.out)
        options[-1:-1] = [f"{self.name}:{game.board.names[square]}" for square in squares]

    def perform(self, game: Game, deed: str, argument: str) -> None:
        player = actor(game)
        game.action_done = True
        if close_action(game, player):
            game.remember(self.name, True, Span.TURN)
            game.credit(player, self, f"{{player}} kicks the ball back to {argument}.")
            land(game, game.board.squares[argument], "hand-off", player)

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        """It is worth the risk only to get the ball from a marked player to a free one."""
        for option in question.options if question.topic is STEP else ():
            deed, _, square = option.partition(":")
            if deed == self.name:
                player, mate = actor(game), game.find_player(square)
                free = mate and mate.team is player.team and can_hold_ball(game, mate) and not game.marked(mate)
                advice[option] = _BALL_WORTH * (0.1 if free and game.marked(player) else -1)


class CurvingKick(Passing):
    name = "curving-kick"
    summary = "He may shift the ends of his kick diagonally, by two squares in all, to avoid an interception."

    def _shifted(self, game: Game, square: int, squares: int) -> list[int]:
        ends = [travel(game, square, direction, squares) for direction in _DIAGONALS]
        return list(dict.fromkeys(end.square for end in ends if not end.out))

    def _lines(self, game: Game, throw: Throw) -> dict[str, tuple[int, int]]:
        names = game.board.names
        return {
            f"{names[start]},{names[end]}": (start, end)
            for first in range(_CURVE_SQUARES + 1)
            for start in self._shifted(game, throw.player.square, first)
            for end in self._shifted(game, throw.target, _CURVE_SQUARES - first)
        }

    def on_throwing(self, game: Game, throw: Throw) -> None:
        player = throw.player
        if throw.aim is None or throw.thrown not in (BALL, SHOT) or throw.called_off:
            return
        throw.line = None  # Another skill may have changed the target.
        lines = self._lines(game, throw)
        question = game.about(_CURVE, player, (*lines, NO), NO)
        question.detail = "pass" if throw.thrown == BALL else SHOT
        game.remember(_CURVING, (throw.thrown, throw.target), Span.TURN)
        runners = any(each.has("pass-block") and each.opposes(player) and each.may_move for each in game.players)
        matters = interception_chance(game, throw) or (runners and not throw.sudden)
        throw.line = lines.get(game.put(question if matters else question.quietly()))

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        curving = game.recall(_CURVING, Span.TURN)
        if question.topic is _CURVE and isinstance(curving, tuple):
            throw = Throw(game.player(str(question.player)), curving[0], None, curving[1], "")
            straight = interception_chance(game, throw)
            for option, line in self._lines(game, throw).items():
                throw.line = line
                advice[option] = _BALL_WORTH * (straight - interception_chance(game, throw))
