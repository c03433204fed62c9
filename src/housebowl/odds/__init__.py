"""Exact chances, found by running the referee over every outcome of the dice."""
