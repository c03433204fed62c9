"""Skills that do nothing in soccer (S45). They keep their names, so that a team which has them may still play."""

from typing import Final

from housebowl.skills.categories import General, Mutation, Passing, Strength

_NOTHING: Final = "It does nothing in soccer."


class Kick(General):
    name = "kick"
    summary = _NOTHING


class SureHands(General):
    name = "sure-hands"
    summary = _NOTHING


class BigHand(Mutation):
    name = "big-hand"
    summary = _NOTHING


class ExtraArms(Mutation):
    name = "extra-arms"
    summary = _NOTHING


class HailMaryPass(Passing):
    name = "hail-mary-pass"
    summary = _NOTHING


class SafeThrow(Passing):
    name = "safe-throw"
    summary = _NOTHING


class StrongArm(Strength):
    name = "strong-arm"
    summary = _NOTHING
