"""Rosters, and the teams built from them."""
