"""Turns the referee's tests into hurdles, with opponents playing worst."""

from __future__ import annotations

from typing import Final, final

from housebowl.core.checks import TEAM_REROLL, Reroll, Test
from housebowl.core.dice import D6, Dice
from housebowl.core.game import Game
from housebowl.core.players import Player
from housebowl.paths.hurdles import Hurdle, Retry
from housebowl.rules.rerolls import has_team_reroll, plain_test

_FACES: Final = 6


def _reaches(dice: Dice, lowest: int) -> float:
    if dice is D6:
        return min(max(_FACES + 1 - lowest, 0), _FACES) / _FACES
    throws = dice.throws()
    return len([faces for faces in throws if dice.total(faces) >= lowest]) / len(throws)


@final
class Pricing:
    """Equal tests get the same hurdle, so that the search can compare by identity."""

    def __init__(self, game: Game, player: Player, reroll: bool) -> None:
        self._game = game
        self._player = player
        self._team_reroll = reroll and has_team_reroll(game, player)
        self._resources: list[str] = []
        self._retries: list[Retry] = []
        self._hurdles: list[Hurdle] = []
        self._opening: list[str] = []  # the skills whose gates are being priced

    def hurdle(self, test: Test) -> Hurdle:
        if test.barred_by is not None:
            return Hurdle(0.0, 0.0, 0, [])
        bonus = test.bonus
        if test.reactions:
            bonus += min(0, min([reaction.value for reaction in test.reactions]))
        needs = test.lowest_for(test.needs, bonus)
        saved_from, saved_by = needs, ""
        fallback = test.fallback
        if fallback is not None and not self._game.spent(self._player, fallback):
            lowest = test.lowest_for(test.fallback_needs, bonus)
            if lowest < needs:
                saved_from, saved_by = lowest, fallback.name
        return self._shared(test.name, test.dice, needs, saved_from, saved_by, self._retries_for(test))

    def hazard(self, name: str, safety: float) -> Hurdle:
        """A risk that is no test of his, so that nothing re-rolls it."""
        for known in self._hurdles:
            if not known.dice and known.name == name and known.passes == safety:
                return known
        hurdle = Hurdle(safety, 0.0, 0, [])
        hurdle.name = name
        self._hurdles.append(hurdle)
        return hurdle

    def _shared(self, name: str, dice: Dice, needs: int, saved_from: int, saved_by: str, ways: list[Retry]) -> Hurdle:
        passes = _reaches(dice, needs)
        saved = _reaches(dice, saved_from) - passes if saved_by else 0.0
        for known in self._hurdles:
            alike = known.needs == needs and known.saved == saved and known.name == name and known.dice == dice.name
            if alike and known.saved_by == saved_by and known.retries == ways:
                return known
        hurdle = Hurdle(passes, saved, self._bit(saved_by) if saved_by else 0, ways)
        hurdle.name = name
        hurdle.dice = dice.name
        hurdle.needs = needs
        hurdle.saved_by = saved_by
        self._hurdles.append(hurdle)
        return hurdle

    def _bit(self, resource: str) -> int:
        if resource not in self._resources:
            self._resources.append(resource)
        return 1 << self._resources.index(resource)

    def _retries_for(self, test: Test) -> list[Retry]:
        retries = []
        for reroll in test.rerolls:
            if self._usable(test, reroll):
                name = reroll.skill.name
                retry = self._retry(name, self._bit(name) if reroll.once_a_turn else 0, self._gate(reroll))
                if not retry.bit and retry.gate is None:
                    return [retry]  # Nothing beats a re-roll that is free and sure.
                retries.append(retry)
        if self._team_reroll and test.team_reroll:
            gate = test.team_gate
            first = None if gate is None else self._shared(gate.skill.name, D6, gate.gate, gate.gate, "", [])
            retries.append(self._retry(TEAM_REROLL, self._bit(TEAM_REROLL), first))
        return retries

    def _usable(self, test: Test, reroll: Reroll) -> bool:
        name = reroll.skill.name
        for cancellation in test.cancellations:
            if cancellation.skill == name:
                return False
        return name not in self._opening and not (reroll.once_a_turn and self._game.spent(self._player, reroll.skill))

    def _gate(self, reroll: Reroll) -> Hurdle | None:
        """A skill's gate is a test of its own, which something else may re-roll."""
        if not reroll.gate:
            return None
        self._opening.append(reroll.skill.name)
        gate = self.hurdle(plain_test(self._game, reroll.skill.name, self._player, reroll.gate))
        self._opening.pop()
        return gate

    def _retry(self, source: str, bit: int, gate: Hurdle | None) -> Retry:
        for known in self._retries:
            if known.bit == bit and known.gate is gate and known.source == source:
                return known
        self._retries.append(Retry(len(self._retries), source, bit, gate))
        return self._retries[-1]
