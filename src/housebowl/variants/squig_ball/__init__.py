"""Squig Ball: an ordinary match with a live squig for a ball."""
