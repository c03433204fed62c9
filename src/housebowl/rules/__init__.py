"""The base game, a module for each topic of the rulebook. It names no skill and no variant."""

# These rules keep to what the short cuts in `odds` assume. See docs/odds.md.
ALLOWS_ODDS_SHORT_CUTS = True
