"""Skills: one small class each, and a module for each category."""
