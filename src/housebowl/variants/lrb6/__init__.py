"""The Living Rulebook 6, which the other variants extend."""

# These rules keep to what the short cuts in `odds` assume. See docs/odds.md.
ALLOWS_ODDS_SHORT_CUTS = True
