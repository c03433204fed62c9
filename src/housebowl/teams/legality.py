"""Reads a team file, prices it, and finds everything that is wrong with it (L1-L3)."""

import itertools
from collections import Counter
from dataclasses import dataclass, field, replace

from housebowl.core.errors import RulesError
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import PlayerSheet, Roster, TeamSheet, money
from housebowl.teams.entries import FORMAT, Entry, TeamFault, parse
from housebowl.teams.recruits import PLAYER_KEYS, Recruits, read_recruits
from housebowl.teams.rosters import find_roster, squashed
from housebowl.teams.value import extras_cost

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


def file_key(staff: str) -> str:
    """How a team file spells a kind of staff."""
    return "fan_factor" if staff == "fans" else staff.replace("-", "_")


def _roster(team: Entry) -> Roster | None:
    name = team.text("roster")
    try:
        return find_roster(name) if name else None
    except RulesError as error:
        team.fault("L1", f"there is no roster {name}: {error.mend}", "roster")
        return None


def _players(team: Entry, team_keys: dict[str, tuple[str, ...]]) -> list[Entry]:
    tables = team.values.get("players", [])
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        team.wrong("players", "tables that each start with [[players]]")
        return []
    the_teams = {squashed(other) for key, others in team_keys.items() for other in (key, *others)}
    entries = []
    for index, table in enumerate(tables):
        entry = Entry(table, (team.written["players"], index), PLAYER_KEYS, team.lines, team.faults)
        for key in entry.unknown:
            if squashed(key) in the_teams:
                entry.fault(FORMAT, f"{key} is a key of the team; move it above the first [[players]]", key)
            else:
                entry.unknown_key(key, list(PLAYER_KEYS), "a player")
        entries.append(entry)
    return entries


def _check_extras(rules: Ruleset, team: Entry, verdict: Verdict) -> None:
    building, roster = rules.values.team_building, verdict.roster
    if verdict.rerolls > building.most_rerolls:
        team.fault("L2", f"a team may have {building.most_rerolls} re-rolls, not {verdict.rerolls}", "rerolls")
    for name, count in verdict.staff.items():
        ware, key = building.staff[name], file_key(name)
        limit = (verdict.budget > building.budget and ware.developed_limit) or ware.limit
        if roster is not None and not ware.open_to(roster.apothecary):
            team.fault("L2", f"{roster.name} teams may have no {key}; take it out", key)
        elif limit is not None and count > limit:
            team.fault("L2", f"{key} may be at most {limit}, not {count}", key)


def _check_positions(recruits: list[Recruits]) -> None:
    """Blames the table that first goes over a limit."""
    totals: Counter[str] = Counter()
    for each in recruits:
        totals[each.sheet.position.name if each.sheet.position else ""] += each.count
    so_far: Counter[str] = Counter()
    for each in recruits:
        if (position := each.sheet.position) is not None:
            if so_far[position.name] <= position.limit < so_far[position.name] + each.count:
                message = f"the limit for {position.name} is {position.limit}, and the team has {totals[position.name]}"
                each.entry.fault("L1", message, "count" if "count" in each.entry.values else "position")
            so_far[position.name] += each.count


def _check_numbers(recruits: list[Recruits]) -> None:
    taken: dict[int, int] = {}
    for each in recruits:
        if first := each.sheet.number:
            numbers = range(first, first + each.count)
            if twice := next((number for number in numbers if number in taken), 0):
                message = f"number {twice} is already given on line {taken[twice]}; choose another"
                each.entry.fault(FORMAT, message, "number")
            taken = dict.fromkeys(numbers, each.entry.line("number")) | taken


def _check_whole(rules: Ruleset, team: Entry, verdict: Verdict) -> None:
    """What may only seem wrong, if a line has been left out for its syntax."""
    if not str(team.values.get("roster", "")).strip():
        team.fault("L1", 'the team has no roster; add a line such as roster = "human"', "roster")
    for each in verdict.recruits:
        if not str(each.entry.values.get("position", "")).strip():
            each.entry.fault("L1", 'this player has no position; add a line such as position = "lineman"')
    building = rules.values.team_building
    size = sum(each.count for each in verdict.recruits)
    if not building.least_players <= size <= building.most_players:
        allowed = f"{building.least_players} to {building.most_players}"
        team.fault("L1", f"a team has {allowed} players, and this one has {size}", "players")
    if verdict.cost > verdict.budget:
        over = f"the team costs {money(verdict.cost)}, which is {money(verdict.cost - verdict.budget)} over its budget"
        team.fault(
            "L1", f"{over} of {money(verdict.budget)}; buy less, or give a developed team its own budget", "budget"
        )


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
    induced = {
        squashed(other) for name in rules.values.inducements for other in (name, *rules.values.staff.get(name, ()))
    }
    for key in team.unknown:
        if squashed(key) in induced:
            team.fault("L8", f"{key} is an inducement, which is bought before each match; take it out", key)
        else:
            team.unknown_key(key, list(keys), "a team")
    verdict.name, verdict.roster, verdict.rerolls = team.text("name"), _roster(team), team.number("rerolls")
    staff = {name: team.count(file_key(name)) for name in rules.values.team_building.staff}
    verdict.staff = {name: count for name, count in staff.items() if count}
    verdict.recruits = [read_recruits(rules, entry, verdict.roster) for entry in _players(team, keys)]
    extras = extras_cost(rules, verdict.roster, verdict.rerolls, staff) if verdict.roster else 0
    verdict.cost = extras + sum(each.cost * each.count for each in verdict.recruits)
    verdict.value = verdict.cost - sum(each.cost * each.count for each in verdict.recruits if each.absent)
    budget, treasury = team.gold("budget"), team.gold("treasury")
    verdict.budget = verdict.budget if budget is None else budget
    verdict.treasury = max(verdict.budget - verdict.cost, 0) if treasury is None else treasury


def check_team(rules: Ruleset, text: str) -> Verdict:
    verdict = Verdict(rules.values.team_building.budget)
    faults = verdict.faults
    parsed = parse(text, faults)
    if parsed is None:
        return verdict
    whole = not faults
    staff = {file_key(name): (name, *rules.values.staff.get(name, ())) for name in rules.values.team_building.staff}
    keys = _TEAM_KEYS | staff
    team = Entry(parsed[0], (), keys, parsed[1], faults)
    _read(rules, team, keys, verdict)
    _check_extras(rules, team, verdict)
    _check_positions(verdict.recruits)
    _check_numbers(verdict.recruits)
    if whole:
        _check_whole(rules, team, verdict)
    faults.sort(key=lambda fault: fault.line)
    if not faults:
        verdict.sheet = TeamSheet(
            key="",
            seat="",
            players=tuple(sheet for sheet, each in numbered(verdict.recruits) if not each.absent),
            name=verdict.name,
            roster=verdict.roster,
            rerolls=verdict.rerolls,
            staff=verdict.staff,
            treasury=verdict.treasury,
            value=verdict.value,
        )
    return verdict
