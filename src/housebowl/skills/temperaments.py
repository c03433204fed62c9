"""Extraordinary skills that may keep a player from doing as he is told (SK8)."""

from typing import Final

from housebowl.core.checks import Moment, Reroll
from housebowl.core.game import Game
from housebowl.core.hooks import Skill
from housebowl.core.moments import Demand, Harm, Push, Throw
from housebowl.core.players import Player, State
from housebowl.core.questions import NO, STOP, Question, Topic
from housebowl.core.state import Span
from housebowl.rules.ball import settle_ball
from housebowl.rules.injuries import BADLY_HURT, roll_injury
from housebowl.rules.movement import squares_left
from housebowl.rules.passing import (
    BALL,
    point_at,
)
from housebowl.rules.rerolls import attempt, plain_test
from housebowl.skills.categories import Extraordinary

_FED: Final = 0.1  # for bots, in touchdowns
_WANDER: Final = Topic("move-instead", "Does {player} take a Move action in place of his Block?", "SK8")
_BITE: Final = Topic("bite", "Whom does {player} bite?", "SK8", otherwise="{answer} is not a Thrall next to him")
_INSTEAD: Final = Topic(
    "instead",
    "{player} refuses. Who gets the ball instead?",
    "SK1",
    {NO: "Nobody"},
    "{answer} is not of his own race, or not in reach",
)


def _demand(game: Game, skill: Skill, player: Player, needs: int, bonus: int = 0, reason: str = "") -> Demand:
    test = plain_test(game, skill.name, player, needs)
    test.add(bonus, reason)
    return Demand(skill, player, test)


def _stupefy(game: Game, skill: Skill, player: Player, passed: bool) -> None:
    if not passed:
        game.credit(player, skill, "{player} loses his action and his tackle zones.")
    elif skill.name in player.dazed_by:
        game.credit(player, skill, "{player} comes to his senses.")
    player.daze(skill.name, not passed)
    game.action_lost = not passed


def _race(player: Player) -> str:
    position = player.profile.sheet.position
    return position.race if position is not None else ""


class Animosity(Extraordinary):
    name = "animosity"
    summary = "On a 1 he will not pass or hand off to a team-mate of another race."
    asks = ("instead",)

    def on_throwing(self, game: Game, throw: Throw) -> None:
        player, receiver = throw.player, game.at(throw.target)
        if throw.thrown != BALL or receiver is None or receiver.opposes(player) or _race(receiver) == _race(player):
            return
        if throw.obliged or attempt(game, plain_test(game, self.name, player, 2)):
            return
        names = game.board.names
        kin = [
            other.id
            for other in game.fielded(player.team)
            if _race(other) == _race(player)
            and (
                names[other.square] in throw.aim.targets
                if throw.aim
                else game.board.adjacent(player.square, other.square)
            )
        ]
        answer = game.put(game.about(_INSTEAD, player, (*kin, NO), NO))
        if answer == NO:
            game.credit(player, self, "{player} keeps the ball, and his action is over.")
            throw.called_off = True
        elif throw.aim is None:
            throw.target = game.player(answer).square
        else:
            point_at(game, throw, names[game.player(answer).square])


class BloodLust(Extraordinary):
    name = "blood-lust"
    summary = "On a 1 he must end his action by biting a Thrall, or else leave the pitch: a turnover."
    asks = ("bite", "move-instead")

    def on_declaring(self, game: Game, player: Player, action: str, demands: list[Demand]) -> None:
        demands.append(_demand(game, self, player, 2))

    def tested(self, game: Game, player: Player, passed: bool) -> None:
        game.remember(player.profile.key(self.name), not passed, Span.TURN)
        if passed:
            return
        game.credit(player, self, "{player} must feed at the end of his action.")
        if game.action == "block" and game.confirm(_WANDER, player):
            game.action = "move"

    def on_action_closing(self, game: Game, player: Player) -> None:
        if not game.recall(player.profile.key(self.name), Span.TURN):
            return
        game.remember(player.profile.key(self.name), False, Span.TURN)
        thralls = [other.id for other in game.around(player.square) if self._is_prey(player, other)]
        if thralls:
            harm = Harm(game.player(game.put(game.about(_BITE, player, tuple(thralls)))), "bite")
            harm.sure_injury = BADLY_HURT
            game.credit(player, self, f"{{player}} bites {harm.player.id}.")
            roll_injury(game, harm)
        else:
            game.credit(player, self, "{player} finds nobody to bite.")
            game.call_turnover("a vampire did not feed")
            if player.on_pitch:
                game.report("reserves", "{player} goes to the reserves.", player)
                game.remove(player, State.RESERVES)
        settle_ball(game)

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        """A hungry vampire makes for the nearest Thrall, and stops beside him."""
        player, board = game.actor, game.board
        if player is None or question.kind != "step" or not game.recall(player.profile.key(self.name), Span.TURN):
            return
        thralls = [other.square for other in game.fielded(player.team) if self._is_prey(player, other)]
        gap = min([board.distance(player.square, thrall) for thrall in thralls], default=0)
        if gap == 1 and game.action != "block":
            advice[STOP] = _FED
        elif 1 < gap <= squares_left(game) + 1:
            advice[STOP] = -_FED
            for square in game.empty_around(player.square):
                nearer = gap - min([board.distance(square, thrall) for thrall in thralls])
                advice[board.names[square]] = _FED * (nearer - game.tackle_zones(square, player) / 4)

    def _is_prey(self, player: Player, other: Player) -> bool:
        position = other.profile.sheet.position
        in_reach = not (player.untouchable or other.untouchable)
        return in_reach and other.team is player.team and position is not None and "thrall" in position.tags


class BoneHead(Extraordinary):
    name = "bone-head"
    summary = "On a 1 he loses his action, and his tackle zones until he passes this roll."
    also_called = ("bonehead",)

    def on_declaring(self, game: Game, player: Player, action: str, demands: list[Demand]) -> None:
        demands.append(_demand(game, self, player, 2))

    def tested(self, game: Game, player: Player, passed: bool) -> None:
        _stupefy(game, self, player, passed)


class Loner(Extraordinary):
    name = "loner"
    summary = "A team re-roll works for him only on a 4+, and is spent either way."

    def on_rerollable(self, game: Game, moment: Moment) -> None:
        moment.team_gate = Reroll(self, gate=4)


class ReallyStupid(Extraordinary):
    name = "really-stupid"
    summary = "He needs a 4+ to act, or a 2+ beside a brighter team-mate. If he fails he loses his tackle zones too."

    def on_declaring(self, game: Game, player: Player, action: str, demands: list[Demand]) -> None:
        around = game.around(player.square)
        helped = any(other.standing and not other.opposes(player) and not other.has(self.name) for other in around)
        demands.append(_demand(game, self, player, 4, 2 if helped else 0, "a team-mate's help"))

    def tested(self, game: Game, player: Player, passed: bool) -> None:
        _stupefy(game, self, player, passed)


class TakeRoot(Extraordinary):
    name = "take-root"
    summary = "On a 1 he can neither move nor be pushed, until he goes down or the drive ends."

    def on_declaring(self, game: Game, player: Player, action: str, demands: list[Demand]) -> None:
        if not player.immobile:
            demands.append(_demand(game, self, player, 2))

    def tested(self, game: Game, player: Player, passed: bool) -> None:
        player.immobile = not passed
        if not passed:
            game.credit(player, self, "{player} is rooted to the spot.")

    def on_pushed(self, game: Game, push: Push) -> None:
        if push.player.immobile:
            game.credit(push.player, self, "{player} cannot be pushed.")


class WildAnimal(Extraordinary):
    name = "wild-animal"
    summary = "He needs a 4+ to act, or a 2+ for a Block or a Blitz."

    def on_declaring(self, game: Game, player: Player, action: str, demands: list[Demand]) -> None:
        demands.append(_demand(game, self, player, 4, 2 if action in ("block", "blitz") else 0, "a fight"))

    def tested(self, game: Game, player: Player, passed: bool) -> None:
        game.action_lost = not passed
        if not passed:
            game.credit(player, self, "{player} roars, and loses his action.")
