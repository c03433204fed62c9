"""Megabowl, Team-Up and Bundle, as posted by James Jamieson in 1995."""

# These rules keep to what the short cuts in `odds` assume. See docs/odds.md.
ALLOWS_ODDS_SHORT_CUTS = True
