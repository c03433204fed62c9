"""The keeper's saves (S24-S28, S50)."""

from typing import Annotated, Final

from pydantic import Field

from housebowl.core.board import NOWHERE
from housebowl.core.checks import Test
from housebowl.core.events import Modifier
from housebowl.core.game import Game
from housebowl.core.moments import Scatter
from housebowl.core.players import Player, State, Team
from housebowl.core.questions import YES, Question
from housebowl.rules.ball import land, leave_pitch, planned, stray_from, touch
from housebowl.rules.injuries import place_prone
from housebowl.rules.passing import SCATTERS
from housebowl.rules.rerolls import agility_test, amended, attempt
from housebowl.variants.soccer.goals import Place, concede_goal, mouth_of
from housebowl.variants.soccer.keepers import Keepers, keeper_of, keeps_goal
from housebowl.variants.soccer.parts import SoccerRule, part
from housebowl.variants.soccer.pitch import end_of
from housebowl.variants.soccer.touches import deaden, hand_ball

SAVE: Final = "save"
PUNCH: Final = "punch"
DIVING_CATCH: Final = "diving-catch"
# In touchdowns, for bots: one more face of the die, less the ball that he gives up.
_PUNCH_WORTH: Final = 0.1

Bonus = Annotated[int, Field(ge=-6, le=6)]


class Saves(SoccerRule):
    name = "saves"
    summary = "A keeper saves on an Agility roll: at +1 in the cells that he covers, and at 0 next to them."

    by_gap: Annotated[tuple[Bonus, ...], Field(min_length=1)] = (1, 0)
    dive: Bonus = -1  # one cell further, with Diving Catch
    punch: Bonus = 1

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == SAVE and test.player.standing and test.player.has("catch"):
            test.offer_reroll(game.rules.skills["catch"])

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.kind == PUNCH:
            advice[YES] = _PUNCH_WORTH * self.punch


class Guard:
    """A keeper who is able to save, and what he can reach from where he is. It changes nothing."""

    def __init__(self, game: Game, keeper: Player) -> None:
        self.game = game
        self.keeper = keeper
        self.saves = part(game, Saves)
        self.row = game.board.y(keeper.square)
        self.reach = part(game, Keepers).reach(keeper)
        mouth = mouth_of(game, keeper.team)
        trim = abs(game.board.x(keeper.square) - end_of(game, keeper.team).column)
        self.rows = range(mouth.rows.start + trim, mouth.rows.stop - trim)
        self.heights = range(1 + trim if game.rules.options["trim_from_ground"] else 1, mouth.height + 1 - trim)

    def gap(self, place: Place) -> int:
        return max(abs(place.row - self.row), place.height - self.reach)

    def guards(self, place: Place) -> bool:
        return place.row in self.rows and place.height in self.heights

    def dives_for(self, place: Place) -> bool:
        return self.gap(place) == len(self.saves.by_gap) and self.keeper.standing and self.keeper.has(DIVING_CATCH)

    def test(self, place: Place, modifier: Modifier | None) -> Test | None:
        """His roll for a ball that arrives there, if he has one."""
        gap, dives = self.gap(place), self.dives_for(place)
        if not self.guards(place) or (gap >= len(self.saves.by_gap) and not dives):
            return None
        test = agility_test(self.game, SAVE, self.keeper, self.keeper.square)
        if dives:
            test.add(self.saves.dive, "diving", DIVING_CATCH)
        else:
            test.add(self.saves.by_gap[gap], f"a gap of {gap}" if gap else "straight at him")
        if modifier is not None:
            test.add(modifier.value, modifier.reason, modifier.source)
        return amended(self.game, test)


def guard_of(game: Game, team: Team) -> Guard | None:
    keeper = keeper_of(game, team)
    if keeper is None or not keeps_goal(game, keeper, keeper.square):
        return None
    return Guard(game, keeper) if keeper.has_tackle_zones or keeper.state is State.PRONE else None


def _punch_away(game: Game, keeper: Player) -> None:
    touch(game, keeper)
    stray = stray_from(game, keeper.square, planned(game, Scatter("throw", SCATTERS)))
    if stray.out:
        game.ends_up(NOWHERE, "The punch sends the ball into {square}.")
        deaden(game)
        leave_pitch(game, stray.square, stray.out)
    else:
        game.ends_up(stray.square, "The punch sends the ball to {square}.")
        land(game, stray.square, "inaccurate")


def on_target(game: Game, defenders: Team, place: Place, shot: Modifier | None = None) -> None:
    """The ball arrives in the mouth: a goal, unless it is saved. A `shot` brings its modifier to the save."""
    guard = guard_of(game, defenders)
    test = guard.test(place, shot) if guard else None
    if guard is None or test is None:
        concede_goal(game, defenders)
        return
    keeper, dives = guard.keeper, guard.dives_for(place)
    punches = keeper.standing and keeper.has(PUNCH) and game.confirm(game.rules.skills[PUNCH].topic, keeper)
    if punches:
        test.modify(guard.saves.punch, game.rules.skills[PUNCH])
    saved = attempt(game, test)
    if dives:
        place_prone(game, keeper)
    if not saved:
        concede_goal(game, defenders)
        return
    game.report("saved", "{player} saves, and {detail}.", keeper, detail="punches" if punches else "holds the ball")
    if shot is not None:
        game.call_turnover("the shot was saved")
    if punches:
        _punch_away(game, keeper)
    else:
        hand_ball(game, keeper)
