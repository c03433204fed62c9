"""The base game, a module for each topic of the rulebook. It names no skill and no variant."""
