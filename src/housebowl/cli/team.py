"""`housebowl team check` and `housebowl team show`."""

import sys
from collections import Counter
from collections.abc import Sequence
from typing import Any

from housebowl.cli.files import STANDARD_INPUT
from housebowl.cli.output import say, say_json
from housebowl.core.errors import RulesError
from housebowl.core.names import title
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import THOUSAND, Position, Roster, money
from housebowl.teams.files import read_file, read_stream, starting_file
from housebowl.teams.legality import Verdict, check_team, file_key, numbered
from housebowl.teams.rosters import aliases, find_roster, rosters, starting_team
from housebowl.variants.loader import load

_STATS = "MA/ST/AG/AV"


def _table(rows: Sequence[Sequence[object]]) -> None:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(str(cell).ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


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
    _table(rows)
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


def _starting(roster: Roster) -> dict[str, Any]:
    team = starting_team(roster.name)
    return {
        "rerolls": team.rerolls,
        **{file_key(name): count for name, count in team.staff.items()},
        "players": dict(Counter(player.position.name for player in team.players if player.position)),
    }


def _summary(roster: Roster) -> dict[str, Any]:
    return {
        "name": roster.name,
        "aliases": aliases(roster),
        "reroll_cost": roster.reroll_cost // THOUSAND,
        "apothecary": roster.apothecary,
    }


def _details(roster: Roster) -> dict[str, Any]:
    positions = [
        _profile(each)
        | {"limit": each.limit, "cost": each.cost // THOUSAND, "normal": each.normal, "double": each.double}
        for each in roster.positions.values()
    ]
    stars = [
        {
            "name": star.name,
            "title": star.title,
            "cost": star.cost // THOUSAND,
            "players": [_profile(player.position) for player in star.players if player.position],
        }
        for star in roster.stars
    ]
    return _summary(roster) | {"positions": positions, "stars": stars, "starting_team": _starting(roster)}


def _show_one(roster: Roster) -> None:
    apothecary = "an apothecary is allowed" if roster.apothecary else "no apothecary"
    say(f"{title(roster.name)}: re-rolls cost {money(roster.reroll_cost)}; {apothecary}.")
    say()
    positions = [
        (each.name, f"0-{each.limit}", money(each.cost), each.stats, each.normal, each.double, ", ".join(each.skills))
        for each in roster.positions.values()
    ]
    _table([("Position", "Limit", "Cost", _STATS, "Normal", "Double", "Skills"), *positions])
    say()
    stars = [
        (player.name, "with him" if index else money(star.cost), player.stats, ", ".join(player.skills))
        for star in roster.stars
        for index, player in enumerate(star.players)
    ]
    _table([("Star", "Cost", _STATS, "Skills"), *stars])
    say()
    team = _starting(roster)
    players = ", ".join(f"{count} {name}" for name, count in team.pop("players").items())
    say(f"Starting team: {players}; {', '.join(f'{key} {count}' for key, count in team.items())}.")
    say(f"To make it your own: housebowl team show {roster.name} --toml > ours.toml")


def _show_all() -> None:
    rows = [
        (each.name, money(each.reroll_cost), "yes" if each.apothecary else "no", ", ".join(aliases(each)))
        for each in rosters().values()
    ]
    _table([("Roster", "Re-roll", "Apothecary", "Also called"), *rows])


def show_roster(roster: str | None, toml: bool, as_json: bool) -> None:
    if roster is None:
        if toml:
            raise RulesError("--toml", "it prints one roster's starting team", "name the roster, such as human")
        if as_json:
            say_json({"rosters": [_summary(each) for each in rosters().values()]})
        else:
            _show_all()
        return
    found = find_roster(roster)
    if as_json:
        say_json(_details(found) | ({"toml": starting_file(found)} if toml else {}))
    elif toml:
        sys.stdout.write(starting_file(found))
    else:
        _show_one(found)
