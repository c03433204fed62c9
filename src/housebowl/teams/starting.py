"""Each roster's starting team under a variant, and that team as a file."""

import itertools
from dataclasses import replace
from functools import lru_cache

from housebowl.core.errors import RulesError
from housebowl.core.names import title
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import PlayerSheet, Roster, TeamSheet
from housebowl.rosters.book import find_roster, rosters, suggested_team
from housebowl.rules.team_rules import hirable, increases, learned
from housebowl.teams.checks import file_key, team_breaches
from housebowl.teams.drafting import Draft
from housebowl.teams.value import valued

_USUAL_TEAMS = ("human", "orc")


def why_built(rules: Ruleset, roster: Roster) -> str:
    """Why the variant's written team cannot be played, if it cannot."""
    team, whole = suggested_team(rules, roster)
    if not whole:
        return "it has a position that has been removed"
    return next((breach.message.partition(";")[0] for breach in team_breaches(rules, team)), "")


@lru_cache(maxsize=512)
def starting_team(rules: Ruleset, name: str) -> TeamSheet:
    """The one that the variant writes, if it is legal, or else one that is built to be like it."""
    roster = find_roster(rules, name)
    places = sum(each.limit for each in hirable(rules, roster))
    if places < rules.values.team_building.least_players:
        cause = f"{rules.name} lets it hire {places} players, which is too few for a team"
        raise RulesError(f"roster {name}", cause, "play another roster, or ease the variant's bans or limits")
    team, _ = suggested_team(rules, roster)
    if why_built(rules, roster):
        team = Draft(rules, roster, team).build()
        for breach in team_breaches(rules, team):
            cause = f"no legal team could be built under {rules.name}, as {breach.message.partition(';')[0]}"
            raise RulesError(f"roster {name}", cause, "play another roster, or ease the variant's budget or limits")
    players = tuple(replace(player, number=number) for number, player in enumerate(team.players, 1))
    return valued(rules, replace(team, players=players))


def playable(rules: Ruleset, name: str) -> bool:
    try:
        return bool(starting_team(rules, name))
    except RulesError:
        return False


def default_teams(rules: Ruleset) -> list[str]:
    """A roster for each seat, when a match names none."""
    known = dict.fromkeys([*_USUAL_TEAMS, *rosters(rules)])
    names = list(itertools.islice((name for name in known if playable(rules, name)), len(_USUAL_TEAMS)))
    return list(itertools.islice(itertools.cycle(names or list(rosters(rules)) or known), len(rules.seats)))


def alike(team: TeamSheet) -> list[tuple[PlayerSheet, int]]:
    """Each run of players who differ only in their numbers, and its length."""
    runs = itertools.groupby(replace(player, number=0) for player in team.players)
    return [(player, len(list(run))) for player, run in runs]


def _listed(names: list[str]) -> str:
    return "[" + ", ".join(f'"{name}"' for name in names) + "]"


def starting_file(rules: Ruleset, roster: Roster) -> str:
    team = starting_team(rules, roster.name)
    lines = [f'name = "{title(roster.name)} Team"', f'roster = "{roster.name}"', f"rerolls = {team.rerolls}"]
    lines += [f"{file_key(name)} = {count}" for name, count in team.staff.items()]
    for player, count in alike(team):
        assert player.position is not None
        nation, name = player.position.nation, player.position.name
        lines += ["", "[[players]]", f'position = "{name.removeprefix(f"{nation}-")}"']
        lines += [f'nation = "{nation}"'] * bool(nation) + [f"count = {count}"]
        gains = {"skills": learned(player), "increase": increases(player)}
        lines += [f"{key} = {_listed(names)}" for key, names in gains.items() if names]
    return "\n".join(lines) + "\n"
