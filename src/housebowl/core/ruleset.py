"""A variant, loaded and ready to play. Every match of it shares one, and nothing changes it."""

from __future__ import annotations

from typing import Final, TypeVar, final

from housebowl.core.board import NOWHERE, Board, Seat
from housebowl.core.hooks import HOOKS, Rule, Skill, hears
from housebowl.core.questions import STOP
from housebowl.core.steps import Clock, Interception, OutOfBounds, Referee, Restart, Scoring, Seating
from housebowl.core.tables import Table
from housebowl.core.values import Option, Values

STEPS: Final[tuple[type[Rule], ...]] = (Seating, Clock, Restart, Scoring, Referee, Interception, OutOfBounds)
_ENTERING: Final = ("on_entered", "on_settled")

Provider = TypeVar("Provider", bound=Rule)


def _provider(rules: list[Rule], step: type[Provider]) -> Provider:
    return next(rule for rule in rules if isinstance(rule, step))


@final
class SkillSet:
    """Who hears each hook for a player with these skills, worked out once."""

    def __init__(self, variant: dict[str, list[Rule]], skills: list[Skill]) -> None:
        self.skills = skills
        self.names = frozenset(skill.name for skill in skills)
        self.standing: dict[str, list[Rule]] = {}
        self.fallen: dict[str, list[Rule]] = {}
        for hook in HOOKS:
            own = [skill for skill in skills if hears(skill, hook)]
            self.standing[hook] = [*variant[hook], *own]
            self.fallen[hook] = [*variant[hook], *[skill for skill in own if skill.works_when_down]]


@final
class Ruleset:
    def __init__(
        self,
        name: str,
        *,
        board: Board,
        seats: list[Seat],
        values: Values,
        ranges: dict[tuple[int, int], str],
        tables: dict[str, Table],
        options: dict[str, Option],
        rules: list[Rule],
        skills: list[Skill],
    ) -> None:
        self.name = name
        self.board = board
        self.seats = seats
        self.values = values
        self.ranges = ranges
        self.tables = tables
        self.options = options
        self.rules = {rule.name: rule for rule in rules}
        self.skills = {skill.name: skill for skill in skills}
        self.skill_names = {other: skill.name for skill in skills for other in (skill.name, *skill.also_called)}
        self.calls = {call: rule for rule in rules for call in rule.calls}
        self.deeds: dict[str, Rule] = {deed: rule for rule in [*rules, *skills] for deed in rule.deeds}
        self.marks = [*values.ko_boxes, *[mark for rule in rules for mark in rule.marks]]
        self.pitch_marks = frozenset([mark for rule in rules for mark in rule.pitch_marks])
        self.seating = _provider(rules, Seating)
        self.clock = _provider(rules, Clock)
        self.restart = _provider(rules, Restart)
        self.scoring = _provider(rules, Scoring)
        self.referee = _provider(rules, Referee)
        self.interception = _provider(rules, Interception)
        self.out_of_bounds = _provider(rules, OutOfBounds)
        # Read at every step, so held where compiled code finds them fastest.
        self.agility_table = list(values.agility_table)
        self.extra_squares: int = values.going_for_it.squares
        self.open_steps: list[tuple[str, ...]] = [
            (*[board.names[other] for other in around], STOP) for around in board.neighbours
        ]
        self.extra_needs = list(values.going_for_it.needs)
        self.weather_modifiers = {name: weather.modifiers for name, weather in values.weather.items()}
        self.stand_cost: int = values.standing_up.cost
        self._hearing = {hook: [rule for rule in rules if hears(rule, hook)] for hook in HOOKS}
        self.watches_squares = any(hears(rule, hook) for rule in [*rules, *skills] for hook in _ENTERING)
        self._in_range: dict[int, dict[str, str]] = {}
        self._skill_sets: dict[tuple[str, ...], SkillSet] = {}

    def hearing(self, hook: str) -> list[Rule]:
        return self._hearing[hook]

    def skill_set(self, names: tuple[str, ...]) -> SkillSet:
        """A skill that this variant does not play does nothing."""
        if names not in self._skill_sets:
            skills = [self.skills[name] for name in names if name in self.skills]
            # Two that exclude each other are for a team's check to refuse. A one-way ban silences the other skill.
            banned = {name for skill in skills for name in skill.excludes if not self._excludes(name, skill.name)}
            self._skill_sets[names] = SkillSet(self._hearing, [skill for skill in skills if skill.name not in banned])
        return self._skill_sets[names]

    def _excludes(self, name: str, other: str) -> bool:
        return name in self.skills and other in self.skills[name].excludes

    def in_range_of(self, origin: int) -> dict[str, str]:
        """The band of each square that a throw can reach, by name. Callers must not change it."""
        targets = self._in_range.get(origin)
        if targets is None:
            board = self.board
            x, y = board.x(origin), board.y(origin)
            squares = {board.at(x + dx, y + dy): band for (dx, dy), band in self.ranges.items()}
            targets = {board.names[square]: band for square, band in squares.items() if square != NOWHERE}
            self._in_range[origin] = targets
        return targets

    def agility_target(self, agility: int) -> int:
        return self.agility_table[min(max(agility, 1), len(self.agility_table)) - 1]
