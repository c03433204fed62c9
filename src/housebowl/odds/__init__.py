"""Exact chances, found by running the referee over every outcome of the dice."""

from housebowl.odds.calculator import Odds, chance
from housebowl.odds.steps import Step

__all__ = ["Odds", "Step", "chance"]
