"""Reports what is wrong with a variant's rosters when it is loaded."""

from collections.abc import Iterator

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.hooks import Rule
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import Roster
from housebowl.core.values import Values
from housebowl.rosters.book import book
from housebowl.rosters.lookup import called
from housebowl.variants.shelf import is_file


def _building_faults(values: Values) -> Iterator[RulesError]:
    building = values.team_building
    if building.least_players > building.most_players:
        cause = f"a team cannot have from {building.least_players} to {building.most_players} players"
        yield RulesError("team_building", cause, "make least_players no more than most_players")
    for name in building.staff.keys() - values.staff.keys():
        yield RulesError(f"team_building.staff.{name}", f"[staff] has no {name}", f"add {name} = [] there")


def _roster_faults(values: Values, rosters: dict[str, Roster]) -> Iterator[RulesError]:
    if not rosters:
        yield RulesError("team_building", "no roster is left to play", "add one, such as [rosters.pirates]")
    for name, roster in rosters.items():
        if not roster.positions:
            yield RulesError(f"rosters.{name}", "it has no position left", "give the roster itself remove = true")
    raised = values.raise_the_dead.positions
    for name, position in raised.items():
        own, key = called(name, rosters), f"raise_the_dead.positions.{name}"
        if own and own.name == name and position not in own.positions:
            cause = f"the {name} roster has no position {position} for its Necromancer to raise"
            yield RulesError(key, cause, f"set {key}: {suggestion(position, own.positions)}")
        elif own and own.name not in raised:
            cause = f"the roster with this Necromancer is called {own.name}"
            yield RulesError(key, cause, f'add raise_the_dead.positions.{own.name} = "{position}"')


class Rosters(Rule):
    name = "rosters"
    summary = "Teams are bought from rosters, within a budget. `housebowl team show` lists them."

    def check(self, rules: Ruleset) -> list[RulesError]:
        # Building the rosters slows every start, and the printed ones hold no fault.
        if not rules.values.rosters and not any(map(is_file, rules.name.split("+"))):
            return []
        found = book(rules)
        return [*_building_faults(rules.values), *(found.faults or _roster_faults(rules.values, found.rosters))]
