"""`housebowl team check` and `housebowl team show`."""

import shlex
import sys
from collections import Counter
from collections.abc import Sequence
from typing import Any

from housebowl.cli.files import STANDARD_INPUT
from housebowl.cli.output import say, say_json, say_table
from housebowl.core.errors import RulesError
from housebowl.core.names import title
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import THOUSAND, Position, Roster, TeamSheet, money
from housebowl.rosters.book import find_roster, rosters
from housebowl.rules.hiring import fee
from housebowl.rules.team_rules import hirable, increases, learned, open_to, price_for, team_advice
from housebowl.teams.checks import file_key
from housebowl.teams.files import read_file, read_stream
from housebowl.teams.legality import Verdict, check_team, numbered
from housebowl.teams.starting import alike, starting_file, starting_team, why_built
from housebowl.teams.value import team_budget
from housebowl.variants.loader import load

_STATS = "MA/ST/AG/AV"


def _report(rules: Ruleset, verdict: Verdict) -> dict[str, Any]:
    return {
        "legal": not verdict.faults,
        **{name: getattr(verdict, name) // THOUSAND for name in ("cost", "budget", "value", "treasury")},
        "name": verdict.name or None,
        "roster": verdict.roster.name if verdict.roster else None,
        "variant": rules.name,
        "faults": [
            {"kind": "team", "line": fault.line, "column": None, "rule": fault.rule, "message": fault.message}
            for fault in verdict.faults
        ],
    }


def _show_squad(rules: Ruleset, verdict: Verdict) -> None:
    rows: list[Sequence[object]] = [("No.", "Name", "Position", _STATS, "Value", "Skills")]
    for player, recruits in numbered(verdict.recruits):
        notes = [f"{player.niggling} niggling"] * bool(player.niggling) + ["misses the next game"] * recruits.absent
        skills = ", ".join(player.skills) + (f" ({', '.join(notes)})" if notes else "")
        position = player.position.name if player.position else ""
        rows.append((player.number, player.name, position, player.stats, money(recruits.cost), skills.strip()))
    say_table(rows)
    wares = rules.values.team_building.staff
    staff = [f"{wares[name].title} {count}" for name, count in verdict.staff.items()]
    say(", ".join([f"Re-rolls {verdict.rerolls}", *staff]) + ".")


def check_file(file: str, variant: str, options: dict[str, str], as_json: bool) -> bool:
    """Whether the team is legal."""
    rules, _ = load(variant, options)
    piped = file == STANDARD_INPUT
    name = "standard input" if piped else file
    verdict = check_team(rules, read_stream(sys.stdin.buffer, name) if piped else read_file(file))
    if as_json:
        say_json(_report(rules, verdict))
        return not verdict.faults
    who = (verdict.name or "The team") + (f" ({verdict.roster.name})" if verdict.roster else "")
    sums = f"Cost {money(verdict.cost)} of {money(verdict.budget)}"
    if verdict.faults:
        for fault in verdict.faults:
            say(f"{name}, {fault}")
        count = len(verdict.faults)
        say(f"{who} is not legal in {rules.name}: {count} fault{'s' * (count > 1)}. {sums}.")
        return False
    _show_squad(rules, verdict)
    worth = f"team value {money(verdict.value)}; treasury {money(verdict.treasury)}"
    say(f"{who} is legal in {rules.name}. {sums}; {worth}.")
    return True


def _profile(position: Position) -> dict[str, Any]:
    return {"name": position.name, "stats": position.stats._asdict(), "skills": list(position.skills)}


def _extras(team: TeamSheet) -> dict[str, int]:
    return {"rerolls": team.rerolls, **{file_key(name): count for name, count in team.staff.items()}}


def _starting(rules: Ruleset, roster: Roster) -> dict[str, Any] | None:
    try:
        team = starting_team(rules, roster.name)
    except RulesError:
        return None
    improved = [
        {"number": player.number, "skills": learned(player), "increase": increases(player)}
        for player in team.players
        if learned(player) or increases(player)
    ]
    players = Counter(player.position.name for player in team.players if player.position)
    return _extras(team) | {"players": dict(players), "improved": improved}


def _summary(rules: Ruleset, roster: Roster) -> dict[str, Any]:
    return {
        "name": roster.name,
        "aliases": list(roster.aliases),
        "tier": roster.tier or None,
        "budget": team_budget(rules, roster) // THOUSAND,
        "reroll_cost": roster.reroll_cost // THOUSAND,
        "apothecary": open_to(rules.values.team_building.staff.get("apothecary"), roster),
    }


def _staff(rules: Ruleset, roster: Roster) -> dict[str, int]:
    """The price of each kind that it may have."""
    wares = rules.values.team_building.staff.items()
    return {file_key(name): price_for(ware, roster) for name, ware in wares if open_to(ware, roster)}


def _details(rules: Ruleset, roster: Roster) -> dict[str, Any]:
    positions = [
        _profile(each)
        | {"limit": each.limit, "cost": each.cost // THOUSAND, "normal": each.normal, "double": each.double}
        for each in hirable(rules, roster)
    ]
    stars = [
        {
            "name": star.name,
            "title": star.title,
            "cost": fee(rules, star.cost) // THOUSAND,
            "players": [_profile(player.position) for player in star.players if player.position],
        }
        for star in roster.stars
    ]
    return _summary(rules, roster) | {
        "staff": {key: price // THOUSAND for key, price in _staff(rules, roster).items()},
        "advice": team_advice(rules, roster),
        "positions": positions,
        "stars": stars,
        "starting_team": _starting(rules, roster),
    }


def _show_starting(rules: Ruleset, roster: Roster, flags: list[str]) -> None:
    try:
        team = starting_team(rules, roster.name)
    except RulesError as error:
        say(f"No starting team: {error.cause}.")
        return
    players = [
        " + ".join([f"{count} {player.position.name}", *learned(player), *increases(player)])
        for player, count in alike(team)
        if player.position
    ]
    say(f"Starting team: {', '.join(players)}; {', '.join(f'{key} {count}' for key, count in _extras(team).items())}.")
    if roster.starting_team and (reason := why_built(rules, roster)):
        say(f"It was built in place of the written one, which is not legal here: {reason}.")
    say(f"To make it your own: housebowl team show {shlex.join([roster.name, *flags])} --toml > ours.toml")


def _show_one(rules: Ruleset, roster: Roster, flags: list[str]) -> None:
    apothecary = "an apothecary is allowed" if _summary(rules, roster)["apothecary"] else "no apothecary"
    budget = f"tier {roster.tier}; " * bool(roster.tier) + f"{money(team_budget(rules, roster))} to spend"
    say(f"{title(roster.name)}: {budget}; re-rolls cost {money(roster.reroll_cost)}; {apothecary}.")
    if staff := _staff(rules, roster):
        say(f"Staff: {', '.join(f'{key} {money(price)}' for key, price in staff.items())}.")
    for words in team_advice(rules, roster):
        say(words)
    say()
    positions = [
        (each.name, f"0-{each.limit}", money(each.cost), each.stats, each.normal, each.double, ", ".join(each.skills))
        for each in hirable(rules, roster)
    ]
    say_table([("Position", "Limit", "Cost", _STATS, "Normal", "Double", "Skills"), *positions])
    say()
    stars = [
        (player.name, "with him" if index else money(fee(rules, star.cost)), player.stats, ", ".join(player.skills))
        for star in roster.stars
        for index, player in enumerate(star.players)
    ]
    if stars:
        say_table([("Star", "Cost", _STATS, "Skills"), *stars])
        say()
    _show_starting(rules, roster, flags)


def _show_all(summaries: list[dict[str, Any]]) -> None:
    """A column in which every roster is the same is left out."""
    columns = {
        "Tier": [each["tier"] or "" for each in summaries],
        "Budget": [money(each["budget"] * THOUSAND) for each in summaries],
        "Re-roll": [money(each["reroll_cost"] * THOUSAND) for each in summaries],
        "Apothecary": ["yes" if each["apothecary"] else "no" for each in summaries],
        "Also called": [", ".join(each["aliases"]) for each in summaries],
    }
    shown = [[heading, *cells] for heading, cells in columns.items() if len(set(cells)) > 1]
    say_table(list(zip(["Roster", *(each["name"] for each in summaries)], *shown, strict=True)))


def show_roster(roster: str | None, variant: str, options: dict[str, str], toml: bool, as_json: bool) -> None:
    rules, chosen = load(variant, options)
    if roster is None:
        if toml:
            raise RulesError("--toml", "it prints one roster's starting team", "name the roster, such as human")
        summaries = [_summary(rules, each) for each in rosters(rules).values()]
        if as_json:
            say_json({"rosters": summaries})
        else:
            _show_all(summaries)
        return
    found = find_roster(rules, roster)
    if as_json:
        say_json(_details(rules, found) | ({"toml": starting_file(rules, found)} if toml else {}))
    elif toml:
        sys.stdout.write(starting_file(rules, found))
    else:
        settings = [word for name, value in chosen.items() for word in ("--option", f"{name}={str(value).lower()}")]
        _show_one(rules, found, ["--variant", variant, *settings])
