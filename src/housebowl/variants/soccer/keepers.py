"""Who keeps goal, how big he is and what he may learn (S4-S8)."""

from dataclasses import replace
from typing import Annotated, Final

from pydantic import Field

from housebowl.core.board import NOWHERE
from housebowl.core.checks import Test
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.players import Player, State, Team
from housebowl.core.questions import Question, Topic
from housebowl.core.sheets import Position
from housebowl.rules.actions import ACTIONS, STEP
from housebowl.rules.ball import pick_up_test
from housebowl.rules.turns import ACTION
from housebowl.variants.soccer.parts import SoccerRule, part
from housebowl.variants.soccer.pitch import end_of

KEEPER: Final = "keeper"
# The letter of the Goalkeeper skills, beside G, A, S, P and M.
GOALKEEPER_SKILLS: Final = "K"
_NAMING: Final = Topic(KEEPER, "Who keeps goal?", "S4", otherwise="{answer} cannot keep goal from where he stands")
# In touchdowns, for bots.
_PER_SQUARE_OFF_LINE: Final = 0.1
_PER_POINT_OF_SKILL: Final = 0.03

Cells = Annotated[int, Field(ge=1, le=9)]


def as_keeper(position: Position) -> Position:
    """The position of a player whom a league registers as a keeper, with a keeper's access to skills (S7)."""
    normal = "G" + GOALKEEPER_SKILLS
    others = dict.fromkeys("ASP" + position.normal + position.double)
    return replace(position, normal=normal, double="".join(letter for letter in others if letter not in normal))


def keeper_of(game: Game, team: Team) -> Player | None:
    """Its keeper, while he is on the pitch."""
    return next((player for player in game.squad(team) if KEEPER in player.marks and player.on_pitch), None)


def keeps_goal(game: Game, player: Player, square: int) -> bool:
    """Whether he is the keeper, and that square is in his own area (S8)."""
    return KEEPER in player.marks and square in end_of(game, player.team).area


def has_hands(game: Game, player: Player) -> bool:
    return pick_up_test(game, player, player.square).barred_by is None


def _swap(game: Game, player: Player, other: Player) -> None:
    square, others = player.square, other.square
    game.place(other, NOWHERE)
    game.place(player, others)
    game.place(other, square)


def name_keeper(game: Game, index: int) -> None:
    """After a set-up. If only players with No Hands are in the area, the keeper changes places with one of them."""
    team = game.teams[index]
    end = end_of(game, team)
    players = sorted(game.fielded(team), key=lambda player: game.board.distance(player.square, end.middle))
    for player in players:
        player.mark(KEEPER, False)
    inside = [player for player in players if player.square in end.area]
    able = [player.id for player in inside if has_hands(game, player)]
    able = able or [player.id for player in players if has_hands(game, player)]
    if not inside or not able:
        return
    keeper = game.player(game.ask(_NAMING, team, able, able[0]))
    if keeper not in inside:
        _swap(game, keeper, inside[0])
    keeper.mark(KEEPER)
    size = part(game, Keepers).size(keeper).title()
    game.report(KEEPER, "{player} keeps goal, on {square} ({detail}).", keeper, detail=size, squares=[keeper.square])


def pose_keepers(game: Game) -> None:
    """Checks a posed position's keepers. One who is Prone holds a ball that is on his square (S28)."""
    for team in game.teams:
        keepers = [player for player in game.squad(team) if KEEPER in player.marks]
        if len(keepers) > 1:
            raise RefusedError("S4", f"{team.key} has {len(keepers)} keepers; give state=keeper to one player")
        for keeper in keepers:
            if not has_hands(game, keeper):
                raise RefusedError("S14", f"{keeper.id} can never have the ball, so he cannot be the keeper")
            if keeper.state is State.PRONE and keeper.square == game.ball:
                game.give_ball(keeper)


class Keepers(SoccerRule):
    name = "keepers"
    summary = "Each team names a keeper, who is Large, Medium or Small. In his own area his AG is at least 3."
    marks = (KEEPER,)

    least_agility: Annotated[int, Field(ge=1, le=6)] = 3
    large_from_strength: Annotated[int, Field(ge=1)] = 5
    # The cells that he covers, from the ground up.
    small: Cells = 1
    medium: Cells = 2
    large: Cells = 3

    def size(self, player: Player) -> str:
        position = player.profile.sheet.position
        if player.has("stunty"):
            return "small"
        if (position.stats.st if position else player.st) >= self.large_from_strength:
            return "large"
        return "small" if position and "dwarf" in position.tags else "medium"

    def reach(self, keeper: Player) -> int:
        """How many cells he covers now."""
        heights = {"small": self.small, "medium": self.medium, "large": self.large}
        return heights[self.size(keeper)] if keeper.standing else 1

    def on_test(self, game: Game, test: Test) -> None:
        if test.on_agility and keeps_goal(game, test.player, test.square):
            test.needs = min(test.needs, game.rules.agility_target(self.least_agility))

    def on_drive_end(self, game: Game) -> None:
        for player in game.players:
            player.mark(KEEPER, False)

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        keepers = [keeper for team in game.teams if (keeper := keeper_of(game, team))]
        if keepers:
            notes.append(f"In goal: {', '.join(f'{each.id} ({self.size(each).title()})' for each in keepers)}.")

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.topic is _NAMING:
            for player in map(game.player, question.options):
                points = self.reach(player) + 2 * max(player.ag, self.least_agility)
                advice[player.id] = _PER_POINT_OF_SKILL * points - self._exposure(game, player, player.square)
            return
        keeper = keeper_of(game, game.team(question.team))
        if keeper is not None and question.topic is ACTION:
            self._advise_action(game, keeper, question, advice)
        elif keeper is not None and question.topic is STEP and game.actor is keeper:
            now = self._exposure(game, keeper, keeper.square)
            for option in question.options:
                if option in game.board.squares:
                    advice[option] = now - self._exposure(game, keeper, game.board.squares[option])

    def _exposure(self, game: Game, keeper: Player, square: int) -> float:
        return _PER_SQUARE_OFF_LINE * game.board.distance(square, end_of(game, keeper.team).middle)

    def _advise_action(self, game: Game, keeper: Player, question: Question, advice: dict[str, float]) -> None:
        """He goes back to his line, gets up, or kicks the ball away. Otherwise he stays where he is."""
        going_back = self._exposure(game, keeper, keeper.square) + (0 if keeper.standing else _PER_SQUARE_OFF_LINE)
        worth = dict.fromkeys(ACTIONS, -_PER_SQUARE_OFF_LINE)
        if game.carrier is keeper:
            worth["pass"] = worth["handoff"] = _PER_SQUARE_OFF_LINE
        elif going_back:
            worth["move"] = going_back
        for action, value in worth.items():
            if keeper.profile.key(action) in question.options:
                advice[keeper.profile.key(action)] = value
