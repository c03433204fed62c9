"""A match, as programs and the other doors see it. docs/python.md is its manual."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from housebowl.core.errors import HousebowlError, suggestion
from housebowl.core.game import Game
from housebowl.core.questions import LOUD
from housebowl.core.sheets import MatchSheet
from housebowl.match import entry, formations, views
from housebowl.match.answering import Answering
from housebowl.match.chronicle import Chronicle
from housebowl.match.commentary import Remark
from housebowl.notation.faults import NotationError
from housebowl.notation.orders import Standing, give_order
from housebowl.notation.reader import read_log
from housebowl.paths.routes import MOVE, Route, routes
from housebowl.teams.files import TeamSource
from housebowl.variants.shelf import VariantName


class Match(Answering):
    """One match of a variant, from the pre-match to the result.

    `teams` has a roster's name or a team file's path for each seat. With `real_dice` every roll is a question
    of kind `roll`. With `ask_all` a coach is also asked what is nearly always answered one way: whether to
    use a free skill such as Block, or to re-roll a success. A part of `variant` may be a TOML file's path. With
    `files`, which has each such file's text by name, no variant's path is opened.
    """

    _sheet: MatchSheet
    _chronicle: Chronicle | None = None
    _blinded = False  # whether it has forgotten a secret, and so may have left its record behind

    def __init__(
        self,
        variant: VariantName = "lrb6",
        teams: Sequence[TeamSource] | None = None,
        seed: int | None = None,
        *,
        options: Mapping[str, object] | None = None,
        real_dice: bool = False,
        ask_all: bool = False,
        files: Mapping[str, str] | None = None,
    ) -> None:
        self._sheet, game = entry.start(
            variant, teams, seed, options, real_dice=real_dice, ask_all=ask_all, files=files
        )
        super().__init__(game)

    @classmethod
    def _at(cls, sheet: MatchSheet, game: Game, standing: Standing | None = None) -> Match:
        match = cls.__new__(cls)
        Answering.__init__(match, game, standing)
        match._sheet = sheet
        return match

    @classmethod
    def from_log(
        cls, text: str, *, real_dice: bool = False, ask_all: bool = False, files: Mapping[str, str] | None = None
    ) -> Match:
        """The match where a log ends, ready to play on. Slips are let pass; any other fault is raised."""
        if not isinstance(text, str):
            raise HousebowlError(f"a log is text, not {type(text).__name__}")
        reading = read_log(text, files=files)
        if reading.stopped or reading.sheet is None or reading.game is None:
            raise NotationError(reading.faults[-1])
        return cls._at(entry.resume(reading.sheet, reading.game, real_dice=real_dice, ask_all=ask_all), reading.game)

    # Playing

    @property
    def winners(self) -> tuple[str, ...]:
        """The keys of the winning teams. Empty for a draw, and until the match is over."""
        return self._game.winners

    def order(self, text: str, team: str | None = None) -> None:
        """Plays a line such as `F8 E9 #D10`, as far as it can go before a coach must be asked (N32).

        The rest is played once he has answered. With `team`, the order answers only that team's questions.
        """
        if not isinstance(text, str):
            raise HousebowlError(f"an order is a line of text, such as 'F8 E9 #D10', not {text!r}")
        self._game, self._standing = give_order(self._game, text, self._standing, self._seat(team))

    def formations(self) -> dict[str, str]:
        """Ready set-ups by name, each as an order. Empty unless a team is about to set up."""
        return formations.ready_orders(self._game)

    def copy(self, seed: int | None = None) -> Match:
        """An independent match with the same dice to come, or with those of another seed."""
        twin = self._at(self._sheet, self._game.copy(), self._standing)
        twin._blinded = self._blinded
        if seed is not None:
            twin._sheet = entry.reseed(self._sheet, twin._game, seed)
        return twin

    def seen_by(self, team: str | None, seed: int = 0) -> Match:
        """A copy for a coach to plan on. It has the dice of `seed`, and draws each secret of others as it is turned."""
        twin = self.copy()
        twin._blinded = twin._game.blind(self._seat(team) or "") or self._blinded
        twin._sheet = entry.reseed(self._sheet, twin._game, seed)
        return twin

    # Looking

    def _seat(self, team: str | None) -> str | None:
        keys = [each.key for each in self._game.teams]
        if team is not None and team not in keys:
            raise HousebowlError(f"there is no team {team} in this match; {suggestion(str(team), keys)}")
        return team

    def view(self, team: str | None = None) -> dict[str, Any]:
        """The match as JSON-safe data, as a team's coach may see it, or else a spectator."""
        return views.position(self._game, self._game.team(team) if team and self._seat(team) else None)

    def pitch(self) -> dict[str, Any]:
        """The board as JSON-safe data: its size, its squares and their zones, and the seats."""
        return views.pitch(self._game)

    def paths(
        self, player: str, reroll: bool = False, *, action: str = MOVE, via: Sequence[str] = (), spare: int = 0
    ) -> Mapping[str, Route]:
        """The safest route to each square that a player, named by id or square, can reach. Empty if he cannot move now.

        With `reroll` a team re-roll counts, if he could use one. `action` is what he will declare, if he has not yet.
        Routes pass through the squares of `via` in order, and leave `spare` squares of movement, as for a block.
        """
        return routes(self._game, player, reroll, action, via, spare)

    def _hidden_from(self, team: str | None) -> list[str]:
        """The teams whose secrets a coach or a spectator may not see."""
        self._seat(team)
        return [] if self._game.over else [each.key for each in self._game.teams if each.key != team]

    def _caught_up(self) -> Chronicle:
        if self._blinded:
            raise HousebowlError("a coach's copy does not know every secret, so it has no log; ask the match itself")
        if self._chronicle is None:
            self._chronicle = Chronicle(self._game.rules, self._sheet)
        self._chronicle.catch_up(self._game)
        return self._chronicle

    def log(self, team: str | None = None, *, spectator: bool = False) -> str:
        """The match so far, in notation. A team's copy, or a spectator's, has no seed and no secret of others (N31)."""
        if team is None and not spectator:
            return self._caught_up().log(self._sheet, [])
        return self._caught_up().log(replace(self._sheet, seed=None), self._hidden_from(team))

    def commentary(self, start: int = 0, team: str | None = None) -> list[Remark]:
        """What has happened, in plain words, from the `start`th remark on, as told to a team or else a spectator."""
        return self._caught_up().remarks(start, self._hidden_from(team))

    # Python's own protocols

    def __copy__(self) -> Match:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> Match:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        """A match is pickled as its log, since compiled classes cannot be, with the rest of any order."""
        return _unpickled, (self.log(), self._game.dice is None, self._game.tier != LOUD, self._standing)

    def __repr__(self) -> str:
        scores = ", ".join(f"{team.key} {team.score}" for team in self._game.teams)
        return f"<Match {self._sheet.variant}: {scores}{', over' if self.over else ''}>"


def _unpickled(log: str, real_dice: bool, ask_all: bool, standing: Standing | None) -> Match:
    match = Match.from_log(log, real_dice=real_dice, ask_all=ask_all)
    match._standing = standing
    return match
