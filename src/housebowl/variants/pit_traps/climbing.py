"""In a pit, and getting out (P13, P18-P22)."""

from typing import ClassVar, Final

from housebowl.core.checks import ZONES, Test
from housebowl.core.dice import D6
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Menu, Pace
from housebowl.core.players import Player, State, Team
from housebowl.core.questions import STOP, Question
from housebowl.rules.actions import ACTIONS
from housebowl.rules.arrivals import clear_up
from housebowl.rules.rerolls import amended, attempt
from housebowl.variants.pit_traps.falls import scramble_test
from housebowl.variants.pit_traps.ground import SPIKED, firm_ground, in_pit, open_pit, release, trap_at
from housebowl.variants.pit_traps.showing import LOOKS
from housebowl.variants.pit_traps.spikes import maim, misses_the_spikes, serious_injury
from housebowl.variants.settings import Needs

CLIMB: Final = "climb"
_ONLY_CLIMBS: Final = "{} is in a pit, and can only try to climb out, as in @climb:N8"
# In touchdowns, for bots.
_FREEDOM_WORTH: Final = 0.1
_MAIMING_WORTH: Final = -0.3


def chance_to_pass(test: Test) -> float:
    return sum(face >= test.lowest for (face,) in D6.throws()) / D6.sides[0]


class Climbing(Rule):
    name = "pit-climbing"
    summary = "A player in a pit may only try to climb out, once a turn, onto an empty square next to it."
    deeds: ClassVar[dict[str, str]] = {CLIMB: "move"}

    misses_spikes: Needs
    short_arms: tuple[str, ...]

    def climb_test(self, game: Game, player: Player) -> Test:
        test = scramble_test(game, CLIMB, player, player.ag)
        position = player.profile.sheet.position
        if not any(player.has(word) or (position is not None and word in position.tags) for word in self.short_arms):
            friends = [other for other in game.around(player.square) if not other.opposes(player)]
            test.add(sum(friend.has_tackle_zones for friend in friends), "from friends")
        test.add(-game.tackle_zones(player.square, player), "tackle zones", ZONES)
        return amended(game, test)

    def on_limiting_turn(self, game: Game, team: Team, menu: Menu) -> None:
        for player in game.squad(team):
            if player.state is not State.PRONE or not in_pit(player):
                continue
            others = [player.profile.key(action) for action in ACTIONS if action != "move"]
            menu.bar(others, RefusedError("P13", _ONLY_CLIMBS.format(player.id)))
            if not firm_ground(game, player.square):
                why = RefusedError("P21", f"{player.id} has no free square to climb out onto")
                menu.bar([player.profile.key("move")], why)

    def on_pace(self, game: Game, pace: Pace) -> None:
        if in_pit(pace.player):
            pace.rises = False
            pace.normal = pace.extra = 0

    def _climbs(self, game: Game, player: Player) -> list[str]:
        return [f"{CLIMB}:{game.board.names[square]}" for square in firm_ground(game, player.square)]

    def on_step_options(self, game: Game, player: Player, options: list[str]) -> None:
        if in_pit(player) and player.state is State.PRONE:
            options[-1:-1] = self._climbs(game, player)

    def on_limiting_steps(self, game: Game, player: Player, menu: Menu) -> None:
        if in_pit(player):
            why = RefusedError("P13", _ONLY_CLIMBS.format(player.id))
            menu.keep([*self._climbs(game, player), STOP], why)
            menu.bar([game.board.names[square] for square in game.board.neighbours[player.square]], why)

    def refuse_call(self, game: Game, call: str, argument: str) -> RefusedError | None:
        if game.actor is None or not in_pit(game.actor):
            return RefusedError("P18", "only a player who starts his action in a pit can climb out")
        return RefusedError(
            "P21", "a climb ends on an empty square next to the pit that is no open pit, as in @climb:N8"
        )

    def perform(self, game: Game, deed: str, argument: str) -> None:
        player = game.actor
        assert player is not None
        game.action_done = True
        if attempt(game, self.climb_test(game, player)):
            square = game.board.squares[argument]
            game.report("climbed", "{player} climbs out onto {square}.", player, squares=[square])
            release(player)
            player.state = State.STANDING
            game.place(player, square)
            clear_up(game, [], [player], picker=player)
            return
        game.action_lost = True
        if open_pit(game, player.square) == SPIKED and not misses_the_spikes(game, player, self.misses_spikes):
            maim(game, player, SPIKED, serious_injury(game, player))

    def _worth(self, game: Game, player: Player) -> float:
        face = open_pit(game, player.square)
        chance = chance_to_pass(self.climb_test(game, player))
        if face != SPIKED:
            return chance * -LOOKS[face].worth
        return chance * _FREEDOM_WORTH + (1 - chance) * _MAIMING_WORTH * (self.misses_spikes - 1) / D6.sides[0]

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        for player in filter(in_pit, game.squad(game.team(question.team))):
            if question.kind == "action" and question.offers(player.profile.key("move")):
                advice[player.profile.key("move")] = self._worth(game, player)
            elif question.kind == "step" and player is game.actor:
                # Having begun, he should try, and keep off the counters.
                worth = max(self._worth(game, player), _FREEDOM_WORTH / 10)
                for square, option in zip(firm_ground(game, player.square), self._climbs(game, player), strict=True):
                    if question.offers(option):
                        trap = trap_at(game, square)
                        advice[option] = worth if trap is None or trap.face else worth / 2
