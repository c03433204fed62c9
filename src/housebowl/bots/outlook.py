"""The position as one coach reads it before he decides anything."""

from typing import Final, final

from housebowl.bots.scouting import Scout
from housebowl.core.board import NOWHERE
from housebowl.core.game import Game
from housebowl.core.players import Player, State, Team
from housebowl.core.questions import Question
from housebowl.core.scenes import Feature
from housebowl.core.state import Span
from housebowl.rules.rerolls import has_team_reroll

NO_HURRY: Final = 4  # the turns that he allows himself where no clock runs
_IDLE_PLAYER: Final = 0.012  # what a turnover costs for each player who has yet to act
_IDLE_BALL: Final = 0.1  # and if the ball has yet to be seen to
_REROLL: Final = 0.07  # when there are just enough to last
_TURNS_A_REROLL: Final = 2.0


def turns_left(game: Game, team: Team) -> int:
    turns = game.rules.clock.turns_left(game, team)
    return NO_HURRY if turns is None else turns


def advice_on(game: Game, question: Question) -> dict[str, float]:
    """What the variant's rules say that the options of a question are worth."""
    advice: dict[str, float] = {}
    for rule in game.hearing("on_advising"):
        rule.on_advising(game, question, advice)
    return advice


@final
class Outlook:
    """`rested` are the players whom he has thought about in this turn, and left where they are."""

    def __init__(self, game: Game, team: Team, scout: Scout, rested: list[Player], advice: dict[str, float]) -> None:
        self.game = game
        self.team = team
        self.scout = scout
        self.atlas = scout.atlas
        self.rested = rested
        self.advice = advice  # on the question that is waiting
        self.friends: list[Player] = []
        self.foes: list[Player] = []
        self.ready: list[Player] = []  # those of the team who may still act
        self.zones = [0] * game.board.size  # the opponents' tackle zones
        for player in game.players:
            if player.on_pitch:
                self._note(player)
        self.to_goal = scout.to_goal(game, (game.squad(team) or game.players)[0])
        self.turns_left = turns_left(game, team)
        carrier = game.carrier
        self.ours = carrier if carrier is not None and carrier.side == team.side else None
        self.theirs = carrier if carrier is not None and carrier.side != team.side else None
        self.loose: int = game.ball if carrier is None else NOWHERE
        self.has_reroll = bool(self.friends) and has_team_reroll(game, game.actor or (self.ready or self.friends)[0])
        self.features: list[Feature] = game.scene(team).features if game.hearing("on_showing") else []
        self.stake = self._stake()

    def _note(self, player: Player) -> None:
        if player.side == self.team.side:
            self.friends.append(player)
            if player.team is self.team and not player.acted and player.state is not State.STUNNED:
                held_back = bool(self.advice) and self.advice.get(player.profile.key("move"), 0.0) < 0.0
                if not held_back or player is self.game.carrier:
                    self.ready.append(player)
            return
        self.foes.append(player)
        if player.has_tackle_zones:
            for square in self.game.board.neighbours[player.square]:
                self.zones[square] += 1

    def _stake(self) -> float:
        """What a turnover would cost now."""
        stake = 0.0
        for player in self.ready:
            if player not in self.rested:
                stake += _IDLE_BALL if player is self.ours else _IDLE_PLAYER
        return stake + (_IDLE_BALL if stake and self.loose != NOWHERE else 0.0)

    def reroll_price(self) -> float:
        """What a team re-roll is worth if it is kept."""
        return _REROLL * min(1.5, min(self.turns_left, 7) / (_TURNS_A_REROLL * max(self.team.rerolls, 1)))

    def may(self, player: Player, action: str) -> bool:
        """Whether he is taking this action, or else may declare it and is not advised against it."""
        if self.game.actor is not None:
            return self.game.actor is player and self.game.action == action
        return self.offers(player.profile.key(action))

    def offers(self, option: str) -> bool:
        question = self.game.question
        return question is not None and option in question.options and self.advice.get(option, 0.0) >= 0.0

    def scores(self, player: Player, square: int) -> bool:
        """Whether one of ours would score by standing there with the ball."""
        return self.to_goal[square] == 0 and self.game.rules.scoring.conceder(self.game, player, square) is not None

    def safety(self, square: int) -> float:
        """The chance that a player who enters a square keeps his feet, by what is on it."""
        safety = 1.0
        for feature in self.features:
            if feature.square == square:
                safety *= feature.safety
        return safety

    def unspent(self, action: str) -> bool:
        return self.game.recall(action, Span.TURN) is None

    def pace(self, player: Player) -> int:
        """How far he moves with no roll."""
        if player.immobile:
            return 0
        return player.ma if player.standing else max(player.ma - self.game.rules.stand_cost, 0)

    def free_hands(self) -> list[Player]:
        """Those who can still move without a dodge, other than the carrier."""
        return [each for each in self.ready if not self.zones[each.square] and each is not self.ours]

    def friends_around(self, square: int, but: Player | None = None) -> int:
        count = 0
        for other in self.game.board.neighbours[square]:
            player = self.game.at(other)
            if player is not None and player.side == self.team.side and player.has_tackle_zones and player is not but:
                count += 1
        return count

    def within_reach(self, square: int) -> bool:
        """Whether an opponent is near enough to get to a square."""
        steps = self.atlas.steps(square)
        return any(foe.state is not State.STUNNED and steps[foe.square] <= self.pace(foe) + 1 for foe in self.foes)
