"""Skills: one small class each, and a module for each category."""

# These rules keep to what the short cuts in `odds` assume. See docs/odds.md.
ALLOWS_ODDS_SHORT_CUTS = True
