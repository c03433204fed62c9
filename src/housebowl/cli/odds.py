"""`housebowl odds`."""

from dataclasses import asdict
from fractions import Fraction
from typing import Any

from housebowl.cli import files
from housebowl.cli.output import say, say_json, say_table
from housebowl.cli.replay import show_faults
from housebowl.notation.faults import NotationError
from housebowl.notation.rolls import roll_title
from housebowl.odds import Odds, chance

_HEADINGS = ("Line", "Roll", "Player", "Dice", "Needs", "So far")


def _figures(value: Fraction) -> dict[str, Any]:
    return {"chance": str(value), "decimal": round(float(value), 4)}


def _report(odds: Odds) -> dict[str, Any]:
    report = _figures(odds.chance)
    if not odds.exact:
        report |= {"exact": False, "bounds": [float(bound) for bound in odds.bounds]}
    if odds.slips:
        report["faults"] = [asdict(slip) for slip in odds.slips]
    return report | {"steps": [asdict(step) | _figures(step.chance) for step in odds.steps]}


def _show(odds: Odds, goals: list[str]) -> None:
    rows = [
        (
            str(step.line),
            roll_title(step.roll),
            " on ".join(filter(None, (step.player, step.square))),
            step.dice,
            step.needs,
            f"{float(step.chance):.2%}",
        )
        for step in odds.steps
    ]
    if rows:
        say_table([_HEADINGS, *rows])
        say()
    wanted = " and ".join(goals or ["complete"])
    if odds.exact:
        say(f"Chance of {wanted}: {odds.chance} = {float(odds.chance):.2%}")
    else:
        low, high = map(float, odds.bounds)
        say(f"Chance of {wanted}: between {low:.4%} and {high:.4%}. There are too many outcomes for an exact figure.")


def run(file: str, goals: list[str], as_json: bool) -> bool:
    """Whether there is an answer."""
    text = files.read_text(file)
    try:
        odds = chance(text, goals, files=files.variant_files(file, text))
    except NotationError as error:
        if as_json:
            raise
        show_faults(file, text, [error.fault])
        return False
    if as_json:
        say_json(_report(odds))
    else:
        show_faults(file, text, list(odds.slips))
        _show(odds, goals)
    return True
