"""`housebowl variants`."""

import json
import shutil
import textwrap
from collections.abc import Sequence
from typing import Any

from housebowl.cli.output import say, say_json
from housebowl.core.ruleset import Ruleset
from housebowl.variants import catalogue
from housebowl.variants.laying import Variant
from housebowl.variants.lineage import BASE, read_part
from housebowl.variants.loader import find_variant, load
from housebowl.variants.options import allowed
from housebowl.variants.rulebook import family
from housebowl.variants.settings import plain_defaults
from housebowl.variants.tables import table_words, written_rows

_NARROWEST_TEXT = 30


def section(title: str, rows: Sequence[tuple[str, str]]) -> None:
    """Names on the left, and their words wrapped on the right."""
    if not rows:
        return
    say(title)
    indent = max(len(name) for name, _ in rows) + 4
    width = max(shutil.get_terminal_size().columns - indent, _NARROWEST_TEXT)
    for name, words in rows:
        for index, line in enumerate(textwrap.wrap(words, width, break_on_hyphens=False) or [""]):
            say(f"  {'' if index else name}".ljust(indent) + line)
    say()


def _spelled(value: object) -> str:
    return str(value).lower()


def list_all(as_json: bool) -> None:
    parts = {name: read_part(source).heading for name in catalogue.names() if (source := catalogue.part(name))}
    listed: list[dict[str, Any]] = [
        {"name": name, "title": part.title, "summary": part.summary, "needs": list(part.needs)}
        for name, part in parts.items()
    ]
    whole = [entry for entry in listed if not (entry["needs"] or parts[entry["name"]].add_on)]
    add_ons = [entry for entry in listed if entry not in whole]
    if as_json:
        say_json({"variants": whole, "add_ons": add_ons, "faults": []})
        return
    section("Variants", [(entry["name"], f"{entry['title']}. {entry['summary']}") for entry in whole])
    section(
        "Add-ons",
        [
            (each["name"], f"{each['summary']} Play {'+'.join([*(each['needs'] or [BASE]), each['name']])}.")
            for each in add_ons
        ],
    )
    say("For one variant's rules and options: housebowl variants NAME")
    say("To check a league's own rules: housebowl variants FILE.toml")


def _settings(variant: Variant, rules: Ruleset) -> dict[str, dict[str, Any]]:
    given = variant.data.get("settings", {})
    settings = {
        rule.name: plain_defaults(rule)
        | {
            key: value
            for name in family(type(rule))
            for key, value in given.get(name, {}).items()
            if hasattr(rule, key)
        }
        for rule in (*rules.skills.values(), *rules.rules.values())
    }
    return {name: keys for name, keys in settings.items() if keys}


def describe(name: str, options: dict[str, str], files: dict[str, str] | None = None) -> dict[str, Any]:
    rules, _ = load(name, options, files)
    variant = find_variant(name, options, files)
    named = [part for part in variant.parts if part.name in variant.name.split("+")]
    return {
        "variant": variant.name,
        "title": " + ".join(part.heading.title or part.name for part in named),
        "summary": " ".join(part.heading.summary for part in named).strip(),
        "parts": [entry.name for entry in variant.parts],
        "rules": [
            {"name": rule, "summary": added.kind.summary, "part": added.layer.part}
            for rule, added in variant.book.rules.items()
        ],
        "options": {
            key: {
                "value": rules.options[key],
                "default": entry.default,
                "allowed": allowed(entry),
                "summary": entry.summary,
            }
            for key, entry in variant.options.items()
        },
        "tables": {
            key: {"roll": table.dice.name.lower(), "rows": written_rows(table)} for key, table in rules.tables.items()
        },
        "settings": _settings(variant, rules),
        "pitch": {
            "beyond": "wall" if rules.board.walled else "crowd",
            "width": rules.board.width,
            "height": rules.board.height,
            "seats": [seat.name for seat in rules.seats],
            "map": variant.data["pitch"]["map"].strip("\n").splitlines(),
            "legend": {sign: list(zones) for sign, zones in variant.data["pitch"]["legend"].items()},
        },
        "faults": [],
    }


def _option_words(option: dict[str, Any]) -> str:
    chosen = "" if option["value"] == option["default"] else f" Set to {_spelled(option['value'])}."
    return f"{option['summary']} May be {option['allowed']}; default {_spelled(option['default'])}.{chosen}"


def show_one(name: str, options: dict[str, str], as_json: bool) -> None:
    report = describe(name, options)
    if as_json:
        say_json(report)
        return
    section(report["title"], [(report["variant"], report["summary"])])
    for part in report["parts"]:
        rules = [(rule["name"], rule["summary"]) for rule in report["rules"] if rule["part"] == part]
        section(f"Rules from {part}", rules)
    section("Options", [(key, _option_words(option)) for key, option in report["options"].items()])
    settings = [
        (f"{rule}.{key}", json.dumps(value)) for rule, keys in report["settings"].items() for key, value in keys.items()
    ]
    section("Settings", settings)
    section("Tables", [(key, table_words(table)) for key, table in report["tables"].items()])
    pitch = report["pitch"]
    say(f"Pitch: {pitch['width']} by {pitch['height']}, with the seats {', '.join(pitch['seats'])}")
    for row in pitch["map"]:
        say(f"  {row}")
    section("", [(sign, ", ".join(zones) or pitch["beyond"]) for sign, zones in pitch["legend"].items()])
