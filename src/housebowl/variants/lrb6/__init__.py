"""The Living Rulebook 6, which the other variants extend."""
