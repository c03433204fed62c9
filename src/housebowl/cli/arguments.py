"""The flags that several commands share, and their values."""

import secrets
from typing import Annotated

import typer

from housebowl.cli.output import complain
from housebowl.core.errors import RulesError
from housebowl.core.hooks import Skill
from housebowl.core.ruleset import Ruleset
from housebowl.variants.plugins import idle, load_rules

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
Teams = Annotated[
    str | None, typer.Option(metavar="A,B", help="A roster or a team file for each seat, such as ours.toml,orc.")
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Fixes the dice and the bots.")]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="Sets one of the variant's options. Repeatable."),
]
Rules = Annotated[
    list[str] | None,
    typer.Option("--rules", metavar="FILE.py", help="Runs a file or module of your own rules and skills. Repeatable."),
]

_SEEDS = 10**9  # short enough to retype


def names(text: str) -> list[str]:
    return [name.strip() if ":" in name else name.strip().lower() for name in text.split(",")]


def team_names(text: str | None) -> list[str] | None:
    return None if text is None else [name.strip() for name in text.split(",")]


def settings(given: list[str] | None) -> dict[str, str]:
    found = {}
    for setting in given or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise RulesError(f"option {setting}", "it has no value", "write it as name=value")
        found[name] = value
    return found


def plug_in(given: list[str] | None) -> None:
    for source in given or ():
        load_rules(source)


def warn_if_idle(*played: Ruleset) -> None:
    """A newcomer expects --rules to turn his rule on, and would otherwise take the base game's results for its."""
    if unused := idle(played):
        example = f'{"skills" if issubclass(unused[0], Skill) else "rules"}.add = ["{unused[0].name}"]'
        complain(f"nothing from --rules is in play; name it in your variant's TOML file, as in {example}")


def seed_or_any(seed: int | None) -> int:
    return secrets.randbelow(_SEEDS) if seed is None else seed
