"""Passing skills."""

from typing import Final

from housebowl.core.checks import ZONES, Test
from housebowl.core.events import Roll
from housebowl.core.game import Game
from housebowl.core.moments import Aim, Block, Throw
from housebowl.core.players import Player, Team
from housebowl.core.questions import NO, YES, YES_OR_NO
from housebowl.rules.passing import BALL, aim, declare_throw, interception_test, pass_ball
from housebowl.rules.rerolls import agility_test, amended, attempt
from housebowl.skills.categories import Passing

_HAIL_MARY: Final = "hail-mary"


class Accurate(Passing):
    name = "accurate"
    summary = "+1 to pass."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "pass":
            test.modify(+1, self)


class DumpOff(Passing):
    name = "dump-off"
    summary = "When he is blocked while holding the ball, he may first make a quick pass."

    def on_bracing(self, game: Game, block: Block) -> None:
        player = block.defender
        blocked_again = block.after is not None and block.after.defender is player
        if game.carrier is not player or blocked_again or not player.has_tackle_zones:
            return
        aimed = aim(game, player, longest="quick")
        if aimed.targets and game.confirm(self.topic, player):
            throw = declare_throw(game, aimed)
            throw.spares_turn = True
            pass_ball(game, throw)


class HailMaryPass(Passing):
    name = "hail-mary-pass"
    summary = "He may throw at any square: on a 2+ it is inaccurate, and nobody can intercept it."

    def on_reach(self, game: Game, aim: Aim) -> None:
        aim.bands.append(_HAIL_MARY)
        for name, square in game.board.squares.items():
            if square != aim.player.square:
                aim.targets.setdefault(name, _HAIL_MARY)

    def on_throwing(self, game: Game, throw: Throw) -> None:
        if throw.aim is None or _HAIL_MARY not in throw.aim.bands or throw.called_off:
            return
        options: tuple[str, ...] = (YES,) if throw.band == _HAIL_MARY else YES_OR_NO
        if game.put(game.about(self.topic, throw.player, options, NO)) == YES:
            throw.band = _HAIL_MARY
            throw.lobbed = True


class Leader(Passing):
    name = "leader"
    summary = "His team has one more re-roll each half, which it can use while he is on the pitch."

    def _key(self, team: Team) -> str:
        return f"{self.name}:{team.key}"

    def _on_pitch(self, game: Game, team: Team) -> list[Player]:
        return [player for player in game.fielded(team) if player.has(self.name)]

    def on_rerolls_renewed(self, game: Game, team: Team) -> None:
        leaders = [player for player in game.squad(team) if player.has(self.name)]
        if leaders:
            team.rerolls += 1
            game.remember(self._key(team), True)
            game.credit(leaders[0], self, "{team} gains a team re-roll.")

    def on_counting_rerolls(self, game: Game, team: Team, locked: list[str]) -> None:
        if game.recall(self._key(team)) and not self._on_pitch(game, team):
            locked.append(self.name)

    def on_team_reroll(self, game: Game, team: Team) -> None:
        # His re-roll goes first, since it is the one that may be lost.
        leaders = self._on_pitch(game, team)
        if game.recall(self._key(team)) and leaders:
            game.remember(self._key(team), False)
            game.credit(leaders[0], self, "{team} spends the re-roll that {player} gave it.")


class NervesOfSteel(Passing):
    name = "nerves-of-steel"
    summary = "He ignores tackle zones when he passes, catches or intercepts."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name in ("pass", "catch", "intercept"):
            test.ignore(ZONES, self)


class Pass(Passing):
    name = "pass"
    summary = "He may re-roll an inaccurate or fumbled pass."

    def on_test(self, game: Game, test: Test) -> None:
        if test.name == "pass":
            test.offer_reroll(self)


class SafeThrow(Passing):
    name = "safe-throw"
    summary = "An Agility roll cancels an interception, and he keeps the ball if he fumbles on anything but a 1."

    def on_intercepted(self, game: Game, throw: Throw) -> None:
        player, interceptor = throw.player, throw.interceptor
        if interceptor is None:
            return
        foils = [each.by for each in interception_test(game, interceptor).cancellations if each.skill == self.name]
        if foils:
            game.credit(interceptor, foils[0], "Safe Throw is no use against {player}.")
        elif game.uses(player, self):
            test = amended(game, agility_test(game, self.name, player, player.square))
            if attempt(game, test):
                throw.interceptor = None

    def on_fumble(self, game: Game, throw: Throw, roll: Roll) -> None:
        if throw.thrown == BALL and roll.natural > 1 and game.uses(throw.player, self):
            throw.called_off = True
