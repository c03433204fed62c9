"""A second run of a match that keeps its events, so that a match which nobody reads pays nothing for them."""

from housebowl.core.events import Choice, Event, Report, Roll
from housebowl.core.game import Game
from housebowl.core.questions import FORCED
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import MatchSheet
from housebowl.match.commentary import Remark, remark_on
from housebowl.notation.writer import write_log
from housebowl.rules.opening import new_game


def follower(rules: Ruleset, sheet: MatchSheet, events: list[Event]) -> Game:
    """A game to be fed a match's record, which adds its events to the list. It takes no default by itself."""
    game = new_game(rules, sheet)
    game.tier = FORCED
    game.events = events
    game.start()
    return game


class Chronicle:
    def __init__(self, rules: Ruleset, sheet: MatchSheet) -> None:
        self._events: list[Event] = []
        self._game = follower(rules, sheet, self._events)

    def catch_up(self, game: Game) -> None:
        inputs = game.record.since(self._game.record.length())
        if inputs:
            self._game.feed(inputs)

    def log(self, sheet: MatchSheet, hidden: list[str]) -> str:
        return write_log(sheet, self._game, self._events, hidden)

    def rolls(self) -> list[Roll]:
        return [event for event in self._events if isinstance(event, Roll)]

    def reports(self) -> list[Report]:
        return [event for event in self._events if isinstance(event, Report)]

    def remarks(self, start: int, hidden: list[str]) -> list[Remark]:
        events = (event.as_seen(hidden) if isinstance(event, Choice) else event for event in self._events)
        remarks = (remark_on(event, self._game) for event in events)
        return [remark for remark in remarks if remark is not None][start:]
