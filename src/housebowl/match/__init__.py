"""The public Match: questions, answers, copies, each seat's view and the log."""
