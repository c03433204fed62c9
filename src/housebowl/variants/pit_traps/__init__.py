"""Pit traps, as posted by James Jamieson in 1995."""
