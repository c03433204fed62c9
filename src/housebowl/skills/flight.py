"""Extraordinary skills for throwing a team-mate, and for being thrown."""

from typing import ClassVar, Final

from housebowl.core.board import NOWHERE
from housebowl.core.checks import ZONES, Test
from housebowl.core.events import Modifier
from housebowl.core.game import Game
from housebowl.core.moments import Drift, Harm, Lift
from housebowl.core.players import Player
from housebowl.core.questions import NO, Topic
from housebowl.rules.arrivals import clear_up
from housebowl.rules.ball import Stray, scatter, settle_ball
from housebowl.rules.crowd import into_the_crowd
from housebowl.rules.injuries import (
    knock_down,
    place_prone,
    roll_armour,
    suffer,
)
from housebowl.rules.passing import (
    SCATTERS,
    aim,
    close_action,
    declare_throw,
    roll_throw,
)
from housebowl.rules.rerolls import agility_test, amended, attempt, plain_test
from housebowl.rules.touchdowns import in_scoring_position
from housebowl.skills.categories import Extraordinary
from housebowl.skills.common import EDGES, actor, steer

_SWOOP: Final = Topic(
    "swoop",
    "Towards which edge does {player} swoop?",
    "SK1",
    {NO: "Scatter as usual"},
    "{answer} is not an edge",
    skill="swoop",
)


def _drift(game: Game, player: Player, square: int) -> Stray:
    drift = Drift(player)
    for rule in player.hearing("on_drifting"):
        rule.on_drifting(game, drift)
    direction = drift.direction or scatter(game)
    beyond = game.board.beyond(square, direction)
    return Stray(square, direction) if beyond == NOWHERE else Stray(beyond)


def fly(game: Game, player: Player, square: int, scatters: int) -> Stray:
    stray = Stray(square)
    for _ in range(scatters):
        if not stray.out:
            stray = _drift(game, player, stray.square)
    game.ends_up(NOWHERE if stray.out else stray.square, "He flies to {square}.")
    return stray


def come_down(game: Game, player: Player, stray: Stray, bonus: int = 0) -> None:
    struck = None if stray.out or game.at(stray.square) is player else game.at(stray.square)
    if struck is not None:
        knock_down(game, struck, turnover=struck.standing)
        roll_armour(game, Harm(struck, "struck", knocked_down=True))
        stray = fly(game, player, stray.square, 1)
        while not stray.out and game.at(stray.square) not in (None, player):
            stray = fly(game, player, stray.square, 1)
    if stray.out:
        into_the_crowd(game, player, stray.square, stray.out)
        return
    entered = [player] if stray.square != player.square else []
    game.place(player, stray.square)
    test = agility_test(game, "landing", player, player.square)
    test.add(bonus, "accurate throw")
    test.add(-game.tackle_zones(player.square, player), "tackle zones", ZONES)
    falls = struck is not None or not attempt(game, amended(game, test))
    if falls:
        place_prone(game, player)
    clear_up(game, [Harm(player, "landing")] if falls else [], entered)


class AlwaysHungry(Extraordinary):
    name = "always-hungry"
    summary = "On a 1 he tries to eat the team-mate whom he is about to throw, and on another 1 he does."

    def on_lifting(self, game: Game, lift: Lift) -> None:
        if attempt(game, plain_test(game, self.name, lift.player, 2)):
            return
        mate = lift.mate
        escapes = attempt(game, plain_test(game, self.name, lift.player, 2))
        lift.outcome = "fumble" if escapes else "lost"
        game.credit(mate, self, "{player} squirms free." if escapes else "{player} is eaten.")
        if game.carrier is mate:
            game.call_turnover("the ball carrier was not thrown")
        if not escapes:
            self._eat(game, mate)

    def _eat(self, game: Game, mate: Player) -> None:
        harm = Harm(mate, self.name)
        harm.result = "casualty"
        harm.injuries = ["dead"]
        suffer(game, harm)
        settle_ball(game)


class RightStuff(Extraordinary):
    name = "right-stuff"
    summary = "A team-mate may throw him, and he lands on an Agility roll."


class Swoop(Extraordinary):
    name = "swoop"
    summary = "When he is thrown he steers each scatter by the throw-in template, and has +1 to land."

    def on_drifting(self, game: Game, drift: Drift) -> None:
        assert drift.player is not None
        edge = game.put(game.about(_SWOOP, drift.player, (*EDGES, NO)))
        if edge != NO:
            drift.direction = steer(game, self, drift.player, edge)

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "landing":
            test.modify(+1, self)


class ThrowTeamMate(Extraordinary):
    name = "throw-team-mate"
    summary = (
        "In a Pass action he may throw a team-mate who has the Right Stuff, at -1 and no further than short range."
    )
    also_called = ("throw-teammate",)
    deeds: ClassVar[dict[str, str]] = {"throw-team-mate": "pass"}

    def on_step_options(self, game: Game, player: Player, options: list[str]) -> None:
        if game.action == "pass":
            mates = [mate for mate in game.around(player.square) if self._can_be_thrown(game, player, mate)]
            options[-1:-1] = [f"{self.name}:{game.board.names[mate.square]}" for mate in mates]

    def _can_be_thrown(self, game: Game, player: Player, mate: Player) -> bool:
        willing = mate.standing and not mate.immobile and not in_scoring_position(game, mate)
        return mate.team is player.team and mate.has("right-stuff") and willing

    def perform(self, game: Game, deed: str, argument: str) -> None:
        player, mate = actor(game), game.find_player(argument)
        assert mate is not None
        game.action_done = True
        if close_action(game, player) and mate.standing:
            game.credit(mate, game.rules.skills["right-stuff"], "{player} is picked up.")
            self._throw(game, Lift(player, mate))

    def _throw(self, game: Game, lift: Lift) -> None:
        for rule in lift.player.hearing("on_lifting"):
            rule.on_lifting(game, lift)
        game.action_lost = bool(lift.outcome)
        if lift.outcome == "fumble":
            come_down(game, lift.mate, Stray(lift.mate.square))
        elif not lift.outcome:
            self.hurl(game, lift.player, lift.mate)

    def hurl(self, game: Game, player: Player, mate: Player) -> None:
        throw = declare_throw(game, aim(game, player, "team-mate", longest="short"))
        throw.modifiers.append(Modifier(-1, self.title, self.name))
        fumbled = roll_throw(game, throw) == "fumble"
        come_down(game, mate, Stray(mate.square) if fumbled else fly(game, mate, throw.target, SCATTERS))
