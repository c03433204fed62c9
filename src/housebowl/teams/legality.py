"""Reads a team file, prices it, and finds everything that is wrong with it (L1-L3)."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from housebowl.core.errors import RulesError
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import PlayerSheet, Roster, TeamSheet
from housebowl.rosters.book import find_roster
from housebowl.rosters.lookup import squashed
from housebowl.rules.team_rules import Breach, rule_id
from housebowl.teams.checks import budget_breaches, file_key, part_breaches, rule_breaches, size_breaches
from housebowl.teams.entries import FORMAT, Entry, TeamFault, parse
from housebowl.teams.recruits import PLAYER_KEYS, Recruits, read_recruits
from housebowl.teams.value import team_budget, team_cost

_MOST_ENTRIES = 200
_TEAM_KEYS = {
    "name": ("team-name",),
    "roster": ("race",),
    "rerolls": ("reroll", "team-rerolls"),
    "budget": (),
    "treasury": (),
    "players": ("player",),
}


@dataclass
class Verdict:
    """Money is in gold. Where there are faults, the sums count what could be read, and there is no sheet."""

    budget: int
    cost: int = 0
    value: int = 0
    treasury: int = 0
    name: str = ""
    roster: Roster | None = None
    rerolls: int = 0
    staff: dict[str, int] = field(default_factory=dict)
    recruits: list[Recruits] = field(default_factory=list)
    faults: list[TeamFault] = field(default_factory=list)
    sheet: TeamSheet | None = None


def _roster(rules: Ruleset, team: Entry) -> Roster | None:
    name = team.text("roster")
    try:
        return find_roster(rules, name) if name else None
    except RulesError as error:
        team.fault(rule_id(rules, "L1", "roster"), f"there is no roster {name}: {error.mend}", "roster")
        return None


def _players(team: Entry, team_keys: dict[str, tuple[str, ...]]) -> list[Entry]:
    tables = team.values.get("players", [])
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        team.wrong("players", "tables that each start with [[players]]")
        return []
    the_teams = {squashed(other) for key, others in team_keys.items() for other in (key, *others)}
    if len(tables) > _MOST_ENTRIES:
        team.fault(FORMAT, f"a file has at most {_MOST_ENTRIES} [[players]], and the rest are not read", "players")
    entries = []
    for index, table in enumerate(tables[:_MOST_ENTRIES]):
        entry = Entry(table, (team.written["players"], index), PLAYER_KEYS, team.lines, team.faults)
        for key in entry.unknown:
            if squashed(key) in the_teams:
                entry.fault(FORMAT, f"{key} is a key of the team; move it above the first [[players]]", key)
            else:
                entry.unknown_key(key, list(PLAYER_KEYS), "a player")
        entries.append(entry)
    return entries


def _blame(team: Entry, recruits: list[Recruits], breaches: Iterable[Breach]) -> None:
    """Gives each breach the line of the key at fault."""
    entries = [each.entry for each in recruits for _ in range(each.count)]
    for breach in breaches:
        if breach.player is None or not 0 <= breach.player < len(entries):
            team.fault(breach.rule, breach.message, breach.key)
        else:
            entry = entries[breach.player]
            entry.fault(breach.rule, breach.message, breach.key if breach.key in entry.values else "position")


def _check_numbers(recruits: list[Recruits]) -> None:
    taken: dict[int, int] = {}
    for each in recruits:
        if first := each.sheet.number:
            numbers = range(first, first + each.count)
            if twice := next((number for number in numbers if number in taken), 0):
                message = f"number {twice} is already given on line {taken[twice]}; choose another"
                each.entry.fault(FORMAT, message, "number")
            taken = dict.fromkeys(numbers, each.entry.line("number")) | taken


def _check_missing(rules: Ruleset, team: Entry, recruits: list[Recruits]) -> None:
    if not str(team.values.get("roster", "")).strip():
        message = 'the team has no roster; add a line such as roster = "human"'
        team.fault(rule_id(rules, "L1", "roster"), message, "roster")
    for each in recruits:
        if not str(each.entry.values.get("position", "")).strip():
            message = 'this player has no position; add a line such as position = "lineman"'
            each.entry.fault(rule_id(rules, "L1"), message)


def _sheet(verdict: Verdict, players: Iterable[PlayerSheet]) -> TeamSheet:
    return TeamSheet("", "", tuple(players), verdict.name, verdict.roster, verdict.rerolls, verdict.staff)


def _listed(verdict: Verdict, with_absent: bool = True) -> TeamSheet:
    """The team in the order of its file."""
    counted = [each for each in verdict.recruits if with_absent or not each.absent]
    return _sheet(verdict, (each.sheet for each in counted for _ in range(each.count)))


def numbered(recruits: list[Recruits]) -> list[tuple[PlayerSheet, Recruits]]:
    """Every player of a legal team, by number. Those with none take the lowest that are free."""
    given = {each.sheet.number + index for each in recruits if each.sheet.number for index in range(each.count)}
    free = (number for number in itertools.count(1) if number not in given)
    players = [
        (replace(each.sheet, number=each.sheet.number + index if each.sheet.number else next(free)), each)
        for each in recruits
        for index in range(each.count)
    ]
    return sorted(players, key=lambda pair: pair[0].number)


def _read(rules: Ruleset, team: Entry, keys: dict[str, tuple[str, ...]], verdict: Verdict) -> None:
    values = rules.values
    induced = {squashed(other) for name, ware in values.inducements.items() for other in (name, *ware.aliases)}
    for key in team.unknown:
        if squashed(key) in induced:
            message = f"{key} is an inducement, which is bought before each match; take it out"
            team.fault(rule_id(rules, "L8"), message, key)
        else:
            team.unknown_key(key, [*_TEAM_KEYS, *map(file_key, values.team_building.staff)], "a team")
    verdict.name, verdict.roster, verdict.rerolls = team.text("name"), _roster(rules, team), team.number("rerolls")
    staff = {name: team.count(file_key(name)) for name in values.team_building.staff | values.staff}
    verdict.staff = {name: count for name, count in staff.items() if count}
    verdict.recruits = [read_recruits(rules, entry, verdict.roster) for entry in _players(team, keys)]
    verdict.cost, verdict.value = team_cost(rules, _listed(verdict)), team_cost(rules, _listed(verdict, False))
    budget, treasury = team.gold("budget"), team.gold("treasury")
    verdict.budget = team_budget(rules, verdict.roster) if budget is None else budget
    verdict.treasury = max(verdict.budget - verdict.cost, 0) if treasury is None else treasury


def check_team(rules: Ruleset, text: str) -> Verdict:
    verdict = Verdict(team_budget(rules, None))
    faults = verdict.faults
    parsed = parse(text, faults)
    if parsed is None:
        return verdict
    whole = not faults
    keys = _TEAM_KEYS | {file_key(name): (name, *others) for name, others in rules.values.staff.items()}
    team = Entry(parsed[0], (), keys, parsed[1], faults)
    _read(rules, team, keys, verdict)
    listed, developed = _listed(verdict), verdict.budget > team_budget(rules, verdict.roster)
    breaches = part_breaches(rules, listed, developed)
    # These may only seem wrong, if a line has been left out for its syntax.
    if whole:
        _check_missing(rules, team, verdict.recruits)
        breaches += [*size_breaches(rules, listed), *budget_breaches(rules, verdict.cost, verdict.budget)]
        breaches += rule_breaches(rules, listed, developed)
    _blame(team, verdict.recruits, breaches)
    _check_numbers(verdict.recruits)
    verdict.faults = sorted(dict.fromkeys(faults), key=lambda fault: fault.line)
    if not faults:
        playing = _sheet(verdict, (sheet for sheet, each in numbered(verdict.recruits) if not each.absent))
        verdict.sheet = replace(playing, treasury=verdict.treasury, value=verdict.value)
    return verdict
