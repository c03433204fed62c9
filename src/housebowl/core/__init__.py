"""Board, state, dice, questions, events and hooks. Nothing here knows a rule."""
