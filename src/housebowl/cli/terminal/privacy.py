"""Whose secrets the screen may show, when several people may be looking at it."""

import sys
from contextlib import suppress

from housebowl import Question
from housebowl.cli.terminal.screen import Screen


class Privacy:
    """One person sees all that his seat may. Several see what a spectator may, unless the others look away."""

    def __init__(self, people: list[str], screen: Screen) -> None:
        self._screen = screen
        self.shared = len(people) > 1
        self.audience = people[0] if len(people) == 1 else None
        self._alone: str | None = None  # who has the screen to himself

    @property
    def viewer(self) -> str | None:
        return self._alone or self.audience

    def turn_to(self, question: Question | None) -> bool:
        """Gives the screen to whoever is asked for a secret, or else back to all. True if it changes hands."""
        team = question.team if self.shared and question is not None and question.topic.secret else None
        changes = team != self._alone
        if changes:
            self.give_back()
            if team is not None:
                self.give_to(team)
        return changes

    def give_to(self, team: str) -> None:
        self._screen.say(f"This is for {team} alone. Everyone else, look away.", "bold reverse")
        self.wait("Press Enter when they have. ")
        self._alone = team

    def give_back(self) -> None:
        if self._alone is None:
            return
        self._screen.wipe()
        # What he typed must not come back with the up arrow.
        with suppress(KeyError, AttributeError):
            sys.modules["readline"].clear_history()
        self._screen.say(f"{self._alone} has finished. Everyone may look.", "bold")
        self._alone = None

    def wait(self, prompt: str) -> None:
        """Nobody is looking at a pipe, and its next line is an answer."""
        if sys.stdin.isatty():
            input(prompt)
