"""Megabowl, Team-Up and Bundle, as posted by James Jamieson in 1995."""
