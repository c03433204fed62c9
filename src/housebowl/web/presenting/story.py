"""A match told as it goes: its remarks, and how the position changed between them."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from housebowl.core.events import Choice, Event
from housebowl.core.game import Game
from housebowl.core.record import Input
from housebowl.core.sheets import MatchSheet
from housebowl.match import views
from housebowl.match.chronicle import follower
from housebowl.match.commentary import Remark, remark_on
from housebowl.match.match import Match

Json = dict[str, Any]

_FILMED = 600  # inputs: more than a round of turns. Nobody watches what is older, so it is run through at once.
_BOOKMARK_EVERY = 100  # inputs


def changes(old: Json, new: Json) -> Json:
    """The values of `new` that differ, at any depth. No key is ever dropped from a view."""
    return {
        key: changes(old[key], value) if isinstance(value, dict) and isinstance(old.get(key), dict) else value
        for key, value in new.items()
        if key not in old or old[key] != value
    }


def _as_json(remark: Remark) -> Json:
    return {**vars(remark), "dice": remark.dice and vars(remark.dice)}


@dataclass(frozen=True)
class _Bookmark:
    """A pause between plays, before which nothing will change."""

    inputs: int
    events: int
    remarks: int


class Story:
    """It follows one match on a second game, so each call costs only what is new. It copes with an undo."""

    def __init__(self, camera: Callable[[Game], Json] = views.glimpse, filmed: int | None = _FILMED) -> None:
        self._camera = camera
        self._filmed = filmed
        self._game: Game | None = None
        self._original: Game | None = None
        self._position: Json | None = None
        self._inputs: list[Input] = []
        self._settled = _Bookmark(0, 0, 0)
        self._saves: deque[tuple[_Bookmark, Game]] = deque(maxlen=2)
        self._still: Json = {}
        self._frames: deque[Json] = deque(maxlen=filmed)
        self._remarks: list[Json] = []
        self._secrets: dict[int, Json] = {}  # by index, the remarks that only their own team may read

    def __len__(self) -> int:
        return len(self._remarks)

    def remarks(self, start: int, knows: Callable[[str], bool]) -> list[Json]:
        """From the `start`th on. One with a secret that the reader `knows` has what others read as `public`."""
        told = self._remarks[start:]
        for index, secret in self._secrets.items():
            if start <= index < len(self) and knows(secret["team"]):
                told[index - start] = {**secret, "public": self._remarks[index]["text"]}
        return told

    def frames(self, since: int) -> list[Json]:
        """Each has the `changes` to the view, and how many remarks were `told` by then."""
        return [frame for frame in self._frames if frame["told"] > since]

    def position(self) -> Json:
        """As a spectator sees the match that was last followed. Every caller gets the same one, to read only."""
        assert self._original is not None
        if self._position is None:
            self._position = views.position(self._original, None)
        return self._position

    def follow(self, match: Match) -> None:
        original = match._game
        if original is self._original and original.record.length() == len(self._inputs):
            return
        inputs = original.record.since(0)
        game = self._game
        if game is None or inputs[: len(self._inputs)] != self._inputs:
            game = self._game = self._rewound(match._sheet, original, inputs)
        done = len(self._inputs)
        if self._filmed is not None and len(inputs) - done > self._filmed:
            game.feed(inputs[done:])
            self._frames.clear()
            self._note(game, len(inputs))
        else:
            while done < len(inputs):
                taken = len(game.wanted.dice.sides) if game.wanted else 1
                game.feed(inputs[done : done + taken])
                done += taken
                self._note(game, done)
        self._inputs, self._original, self._position = inputs, original, None

    def _rewound(self, sheet: MatchSheet, original: Game, inputs: list[Input]) -> Game:
        while self._saves and inputs[: self._saves[-1][0].inputs] != self._inputs[: self._saves[-1][0].inputs]:
            self._saves.pop()
        if self._saves:
            self._settled, saved = self._saves[-1]
            game = saved.fork()
        else:
            self._settled, game = _Bookmark(0, 0, 0), follower(original.rules, sheet, [])
        self._inputs = inputs[: self._settled.inputs]
        self._frames.clear()
        self._note(game, self._settled.inputs)
        return game

    def _note(self, game: Game, inputs: int) -> None:
        assert game.events is not None
        # A play that was paused has been run again, and may now tell more of the same rolls.
        del self._remarks[self._settled.remarks :]
        for event in game.events[self._settled.events :]:
            self._tell(event, game)
        if not game.mid_play:
            self._settled = _Bookmark(inputs, len(game.events), len(self))
            if inputs >= _BOOKMARK_EVERY + (self._saves[-1][0].inputs if self._saves else 0):
                self._saves.append((self._settled, game.fork()))
        still = self._camera(game)
        changed = changes(self._still, still)
        self._still = still
        if changed or not self._frames or self._frames[-1]["told"] != len(self):
            self._frames.append({"told": len(self), "changes": changed})

    def _tell(self, event: Event, game: Game) -> None:
        public = event.as_seen([event.team]) if isinstance(event, Choice) else event
        remark = remark_on(public, game)
        if remark is None:
            return
        self._secrets.pop(len(self), None)
        if public is not event and (secret := remark_on(event, game)):
            self._secrets[len(self)] = _as_json(secret)
        self._remarks.append(_as_json(remark))
