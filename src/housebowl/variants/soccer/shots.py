"""A shot, from the aim until the ball is at rest (S19-S22, S40)."""

from typing import ClassVar, Final

from housebowl.core.dice import DIRECTION
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.moments import Throw
from housebowl.core.players import Player
from housebowl.core.questions import Question, Topic
from housebowl.rules.actions import STEP
from housebowl.rules.ball import land, leave_pitch
from housebowl.rules.passing import announce, close_action, judge_throw, release
from housebowl.rules.ruler import Ruler
from housebowl.rules.turns import ACTION
from housebowl.skills.common import actor
from housebowl.variants.soccer.awards import PENALTY, set_piece
from housebowl.variants.soccer.back_lines import SWERVE, arrive, go_behind
from housebowl.variants.soccer.goals import Place, has_angle
from housebowl.variants.soccer.keepers import KEEPER
from housebowl.variants.soccer.parts import SoccerRule
from housebowl.variants.soccer.shooting import SHOT, Sight, swerved

SHOOT: Final = "shoot"


def _ask_aim(game: Game, sight: Sight) -> Place:
    cells = {str(cell): cell for cell in sight.mouth.cells() if cell.row in sight.bands}
    topic = Topic(
        SHOOT,
        "Where does {player} aim, by row and height?",
        "S19",
        {name: f"Row {cell.row}, height {cell.height}" for name, cell in cells.items()},
        f"{{answer}} is not a cell of the goal mouth in range; give a row and a height, as in {next(iter(cells))}",
        form="always",
    )
    question = game.about(topic, sight.shooter, tuple(cells))
    question.chart = sight.chart()
    question.towards = sight.square(sight.mouth.rows[len(sight.mouth.rows) // 2])
    return cells[game.put(question)]


def _swerve(game: Game, place: Place, scatters: int) -> Place:
    for count in range(scatters):
        roll = game.roll(SWERVE, DIRECTION)
        place = swerved(place, roll.total)
        roll.outcome = f"to row {place.row}, height {place.height}"
        game.sum_up(SWERVE, f"{place} {count}")
    return place


def _fly(game: Game, sight: Sight, aimed: Place, accurate: bool) -> None:
    modifier, scatters = sight.save_modifier(aimed.row), sight.scatters(aimed.row, accurate)
    if scatters is None:
        game.report("wide", "The shot goes wide.")
        go_behind(game, sight.defenders, aimed.row)
        return
    rebound = arrive(game, sight.defenders, _swerve(game, aimed, scatters), modifier)
    if rebound is not None and rebound.out:
        leave_pitch(game, rebound.square, rebound.out)
    elif rebound is not None:
        land(game, rebound.square, "throw-in")


def shoot(game: Game, shooter: Player) -> None:
    sight = Sight(game, shooter)
    aimed = _ask_aim(game, sight)
    throw = sight.throw(aimed.row)
    game.report(SHOT, "{player} shoots ({detail}).", shooter, detail=throw.band)
    announce(game, throw)
    outcome = release(game, throw)
    if outcome:
        _fly(game, sight, aimed, outcome == "accurate")
        judge_throw(game, throw, "the shot missed")


def _why_not(game: Game, player: Player) -> RefusedError:
    if game.action != "pass" or game.action_done:
        return RefusedError("S19", f"a shot ends a Pass action, and {player.id} is not taking one")
    if game.carrier is not player:
        return RefusedError("S19", f"{player.id} does not have the ball")
    if not has_angle(game, player.square, game.next_team(player.team)):
        return RefusedError("S19", "in the end zone a player may shoot only from before the goal mouth")
    return RefusedError("S19", f"the goal is out of the range of {player.id}")


class Shots(SoccerRule):
    name = "shots"
    summary = "In a Pass action a player may kick the ball at a cell of the goal mouth."
    deeds: ClassVar[dict[str, str]] = {SHOOT: "pass"}

    def on_step_options(self, game: Game, player: Player, options: list[str]) -> None:
        if "throw" in options and Sight(game, player).bands:
            options.insert(-1, SHOOT)

    def refuse_call(self, game: Game, call: str, argument: str) -> RefusedError | None:
        if game.actor is None:
            return RefusedError("S19", "start with the square of the player who shoots, as in D7 @shoot:6,1")
        return _why_not(game, game.actor)

    def perform(self, game: Game, deed: str, argument: str) -> None:
        game.action_done = True
        if close_action(game, actor(game)):
            shoot(game, actor(game))

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        carrier = game.carrier
        if carrier is None:
            return
        if question.kind == SHOOT:
            advice.update({str(cell): chance for cell, chance in Sight(game, carrier).chances().items()})
        elif question.topic is STEP and SHOOT in question.options:
            advice[SHOOT] = max(Sight(game, carrier).chances().values())
        elif question.topic is ACTION and (option := carrier.profile.key("pass")) in question.options:
            advice[option] = advice.get(option, 0.0) + max(Sight(game, carrier).chances().values(), default=0.0)


class KeeperSavesInstead(Ruler):
    name = "keeper-saves-instead"
    summary = "As the ruler, but the keeper does not intercept a shot, and nobody intercepts a penalty."

    def allows(self, game: Game, throw: Throw, player: Player, square: int) -> bool:
        if throw.thrown == SHOT and (KEEPER in player.marks or set_piece(game, throw.player) == PENALTY):
            return False
        return super().allows(game, throw, player, square)
