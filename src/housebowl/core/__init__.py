"""Board, state, dice, questions, events and hooks, and what all layers share. No rule is played here."""
