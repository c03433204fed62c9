"""What a user's files change in the variant beneath them."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from housebowl.core.ruleset import Ruleset
from housebowl.variants.laying import Variant
from housebowl.variants.loader import find_variant, load
from housebowl.variants.tables import table_words, written_rows


@dataclass(frozen=True)
class Change:
    """`was` is None for what is new, and `now` for what is gone."""

    key: str
    was: Any
    now: Any
    caveat: str = ""


def base_of(variant: Variant) -> str:
    """The name of the variant without the user's files."""
    ours = [part for part in variant.parts if part.source.package]
    extended = {name for part in ours for name in part.heading.extends.split("+")}
    return "+".join(part.name for part in ours if part.name not in extended)


def _flat(data: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _facts(variant: Variant, rules: Ruleset) -> dict[str, Any]:
    values = rules.values
    skills = {
        name: {"summary": skill.summary, "category": values.skill_categories.get(name, skill.category)}
        for name, skill in rules.skills.items()
    }
    tables = {
        name: {"roll": table.dice.name.lower(), "rows": written_rows(table)} for name, table in rules.tables.items()
    }
    facts = dict(_flat(variant.data | {"ko_boxes": values.ko_boxes}))
    facts |= {f"rules.{name}": rule.summary for name, rule in rules.rules.items()}
    facts |= {f"skills.{name}": f"({skill['category']}) {skill['summary']}" for name, skill in skills.items()}
    facts |= {"skills.ban": list(values.banned_skills) or None}
    facts |= {f"tables.{name}": table for name, table in tables.items()}
    return facts | {f"options.{name}": entry.default for name, entry in variant.options.items()}


def changes(variant: Variant, rules: Ruleset, options: Mapping[str, object]) -> list[Change]:
    base = base_of(variant)
    offered = find_variant(base, options).options
    shared = {
        name: value for name, value in options.items() if name in offered and offered[name] == variant.options[name]
    }
    was = _facts(find_variant(base, shared), load(base, shared)[0])
    now = _facts(variant, rules)
    changed = [key for key in now | was if was.get(key) != now.get(key)]
    return [Change(key, was.get(key), now.get(key), rules.clock.caveats.get(key, "")) for key in changed]


def _words(value: Any) -> str:
    if isinstance(value, dict):
        return table_words(value)
    if isinstance(value, list):
        return ("; " if any(isinstance(item, dict) for item in value) else ", ").join(map(_item, value)) or "none"
    return f"{value:,}" if type(value) is int else value if isinstance(value, str) else json.dumps(value)


def _item(item: Any) -> str:
    return " ".join(map(_words, item.values())) if isinstance(item, dict) else _words(item)


def is_picture(value: Any) -> bool:
    return isinstance(value, str) and "\n" in value.strip()


def change_words(change: Change) -> str:
    if change.now is None:
        return "gone"
    if is_picture(change.now):
        return "drawn below"
    if change.was is None:
        return f"new: {_words(change.now)}" if change.key.startswith("rules.") else _words(change.now)
    return f"{_words(change.now)} (was {_words(change.was)})" + (f", but {change.caveat}" if change.caveat else "")
