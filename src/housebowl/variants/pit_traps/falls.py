"""What each trap does to a player who enters it (P8-P12, P23-P29)."""

from typing import Annotated, Final

from pydantic import Field

from housebowl.core.board import NOWHERE
from housebowl.core.checks import Test
from housebowl.core.dice import D6
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Arrival, Exit, Harm
from housebowl.core.players import Player, State
from housebowl.core.state import Flight, Span
from housebowl.rules.ball import Stray, scatter, travel
from housebowl.rules.crowd import Ejection, goes_through
from housebowl.rules.injuries import BADLY_HURT, breaks_armour, go_down, place_prone, roll_armour, roll_injury
from housebowl.rules.rerolls import agility_test, amended, attempt
from housebowl.rules.setup import RESTING
from housebowl.variants.pit_traps.counters import turn_over
from housebowl.variants.pit_traps.ground import (
    BLANK,
    MINE,
    NAMES,
    SPIKED,
    TRAMPOLINE,
    TRAP_DOOR,
    TRAPPED,
    Face,
    Trap,
    hold_in_pit,
    in_pit,
    put_trap,
    release,
    trap_at,
)
from housebowl.variants.pit_traps.spikes import DEAD, maim, misses_the_spikes, serious_injury
from housebowl.variants.settings import Needs

_MOST: Final = 20
Count = Annotated[int, Field(ge=1, le=_MOST)]
Counter = Annotated[tuple[Face, ...], Field(min_length=1)]


def scramble_test(game: Game, name: str, player: Player, as_written: int) -> Test:
    """A climb or a landing: against the number in the post or, by option, an ordinary Agility roll (P19)."""
    if game.rules.options["pit_agility"] == "as_written":
        return Test(name, player, player.square, as_written)
    return agility_test(game, name, player, player.square)


def _fly(game: Game, square: int, distance: int) -> Stray:
    stray = travel(game, square, scatter(game), distance)
    game.ends_up(NOWHERE if stray.out else stray.square, "He flies to {square}.")
    return stray


def _armour_roll(player: Player, cause: str, due: Harm | None) -> Harm:
    """One fall, one roll: any that he was already due serves for the trap, with the blocker's skills (P12)."""
    harm = due or Harm(player, cause, knocked_down=True)
    harm.square = player.square
    return harm


class Springs(Rule):
    """In each method `due` is the armour roll of a player who was knocked down as he entered."""

    counters: Annotated[tuple[Counter, ...], Field(min_length=1, max_length=_MOST)]
    misses_spikes: Needs
    dies_on_spikes: Needs
    trampoline_squares: Count
    big_guy_strength: Count

    def is_big(self, player: Player) -> bool:
        sheet = player.profile.sheet
        return (sheet.position or sheet).stats.st >= self.big_guy_strength and not player.has("stunty")

    def on_entered(self, game: Game, arrival: Arrival) -> None:
        if in_pit(arrival.player):
            release(arrival.player)  # A restart has moved him.
        trap = self._find(game, arrival.player.square)
        if trap is not None:
            self._spring(game, arrival.player, trap, arrival.harm)
            arrival.harm = None

    def _find(self, game: Game, square: int) -> Trap | None:
        """Turns any counter on a square that has been entered, and gives the trap that takes effect."""
        trap = trap_at(game, square)
        if trap is None or trap.face:
            return trap if trap is not None and trap.is_open else None
        trap = turn_over(game, self.counters, trap)
        return None if trap.face == BLANK else trap

    def _spring(self, game: Game, player: Player, trap: Trap, due: Harm | None) -> None:
        if player.on_pitch and self.is_big(player):
            self._trip(game, player, trap, due)
        elif player.on_pitch and trap.face == MINE:
            go_down(game, player)
            roll_injury(game, Harm(player, MINE))
        elif player.on_pitch and trap.face == TRAMPOLINE:
            self._fling(game, player, due)
        elif player.on_pitch:
            self._swallow(game, player, trap, due)
        if trap.face == MINE:
            self._blast(game, trap.square)

    def _trip(self, game: Game, player: Player, trap: Trap, due: Harm | None) -> None:
        if trap.face == SPIKED:
            game.report("impaled", "{player} is too big to fall in, and treads on the spikes.", player)
            go_down(game, player)
            maim(game, player, SPIKED, BADLY_HURT)
            return
        game.report("tripped", "{player} is so big that it only trips him.", player)
        if player.standing:
            place_prone(game, player)
        if due is not None and player.on_pitch:
            roll_armour(game, _armour_roll(player, trap.face, due))

    def _blast(self, game: Game, square: int) -> None:
        for player in game.around(square):
            harm = Harm(player, MINE)
            if not player.untouchable and not self.is_big(player) and breaks_armour(game, harm):
                go_down(game, player)
                roll_injury(game, harm)

    def _swallow(self, game: Game, player: Player, trap: Trap, due: Harm | None) -> None:
        text = "{player} falls through {detail}." if trap.face == TRAP_DOOR else "{player} falls into {detail}."
        game.report("fell-in", text, player, detail=NAMES[trap.face])
        go_down(game, player)
        hold_in_pit(game, player)
        if trap.face == SPIKED and not misses_the_spikes(game, player, self.misses_spikes):
            dies = game.roll("spikes", D6, player).reaches(self.dies_on_spikes, "dead", "a serious injury")
            maim(game, player, SPIKED, DEAD if dies else serious_injury(game, player))
        else:
            roll_armour(game, _armour_roll(player, trap.face, due))
        if trap.face == TRAP_DOOR and player.on_pitch:
            game.report("trapped", "The door shuts over {player} until the drive ends.", player)
            game.remove(player, State.RESERVES)
            player.mark(TRAPPED)
            game.remember(player.profile.key(RESTING), True, Span.DRIVE)
            put_trap(game, trap._replace(shut=True))

    # The trampoline

    def _fling(self, game: Game, player: Player, due: Harm | None) -> None:
        start = player.square
        game.report("flung", "The trampoline flings {player} into the air.", player)
        # A ball that he dropped as he was knocked down goes with him.
        juggles = not player.standing and game.ball == start and game.flight is Flight.DROPPED
        if game.ball_lies_on(start):
            game.put_ball(start, Flight.DROPPED)
        stray = _fly(game, start, self.trampoline_squares)
        struck = None if stray.out else game.at(stray.square)
        if struck is not None:
            game.report("collision", "{player} comes down on {detail}.", player, detail=struck.id)
            go_down(game, struck)
            roll_injury(game, Harm(struck, TRAMPOLINE))
            stray = _fly(game, stray.square, 1)
            while not stray.out and game.at(stray.square) not in (None, player):
                stray = _fly(game, stray.square, 1)
        if stray.out:
            self._fly_out(game, Exit(player, stray.square, stray.out, None), juggles)
            return
        game.place(player, stray.square)
        if juggles:
            game.put_ball(stray.square, Flight.DROPPED)
        self._come_down(game, player, due, collided=struck is not None)

    def _fly_out(self, game: Game, leaving: Exit, juggles: bool) -> None:
        if not goes_through(game, leaving):
            return
        if juggles:
            game.give_ball(leaving.player)
        ejection = Ejection(game, leaving)
        ejection.injure(game)
        if ejection.had_ball:
            ejection.settle_ball(game)

    def _come_down(self, game: Game, player: Player, due: Harm | None, collided: bool) -> None:
        trap = self._find(game, player.square)
        if collided:
            go_down(game, player)
            roll_injury(game, Harm(player, TRAMPOLINE))
            due = None
        if trap is not None:
            self._spring(game, player, trap, due)
        elif not collided and not (player.standing and self._lands_well(game, player)):
            go_down(game, player)
            roll_armour(game, _armour_roll(player, TRAMPOLINE, due))

    def _lands_well(self, game: Game, player: Player) -> bool:
        return attempt(game, amended(game, scramble_test(game, "soft-landing", player, player.ag + 1)))
