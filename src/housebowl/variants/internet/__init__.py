"""David Morgan-Mar's Internet rules of 2002."""

# These rules keep to what the short cuts in `odds` assume. See docs/odds.md.
ALLOWS_ODDS_SHORT_CUTS = True
