"""David Morgan-Mar's Internet rules of 2002, and the Living Rulebook 1.x that they were played on."""

# These rules keep to what the short cuts in `odds` assume. See docs/odds.md.
ALLOWS_ODDS_SHORT_CUTS = True
