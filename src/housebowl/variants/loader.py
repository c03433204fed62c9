"""Joins a variant's parts into one set of rules, and refuses parts that clash."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from pydantic import TypeAdapter

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.hooks import Rule
from housebowl.core.names import slug
from housebowl.core.ruleset import STEPS, Ruleset
from housebowl.core.steps import TableResult
from housebowl.core.values import Option, Values
from housebowl.variants import catalogue
from housebowl.variants.catalogue import Entry
from housebowl.variants.layout import build_board, build_ranges, build_seat, build_table
from housebowl.variants.options import chosen_options
from housebowl.variants.schema import LimitEntry, OptionEntry, PitchEntry, TableEntry, checked


@dataclass
class Variant:
    """Parts laid over one another, in order."""

    name: str
    parts: list[Entry] = field(default_factory=list)
    known: dict[str, type[Rule]] = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)  # each rule that is on, with the part that brought it
    values: dict[str, Any] = field(default_factory=dict)
    options: dict[str, OptionEntry] = field(default_factory=dict)
    tables: dict[str, TableEntry] = field(default_factory=dict)
    pitch: PitchEntry | None = None
    set_up: dict[str, LimitEntry] = field(default_factory=dict)

    def lay(self, entry: Entry) -> None:
        part = entry.part
        self.parts.append(entry)
        self.known |= entry.rules
        self._change_rules(entry)
        self.values = _merged(self.values, entry.values)
        self.options = {
            name: option for name, option in (self.options | part.options).items() if self._plays(option.rule)
        }
        self.tables = {name: table for name, table in (self.tables | part.tables).items() if self._plays(table.rule)}
        self.pitch = part.pitch or self.pitch
        self.set_up = self.set_up if part.set_up is None else part.set_up

    def _plays(self, rule: str) -> bool:
        return not rule or rule in self.rules

    def _change_rules(self, entry: Entry) -> None:
        changes = entry.part.rules
        place = f"{entry.name}, rules"
        for name in (*changes.add, *changes.replace.values()):
            if name not in self.known:
                raise RulesError(place, f"there is no rule {name}", suggestion(name, self.known))
        for name in (*changes.drop, *changes.replace):
            if name not in self.rules:
                raise RulesError(place, f"{name} is not on, so cannot be taken off", suggestion(name, self.rules))
        kept = {name: source for name, source in self.rules.items() if name not in changes.drop}
        self.rules = {
            changes.replace.get(name, name): entry.name if name in changes.replace else source
            for name, source in kept.items()
        } | dict.fromkeys(changes.add, entry.name)
        providers: dict[str, str] = {}
        for name, source in self.rules.items():
            step = self.known[name].step
            if step and providers.setdefault(step, name) != name:
                first = providers[step]
                cause = f"{first} (from {self.rules[first]}) and {name} (from {source}) both decide the {step}"
                raise RulesError(place, cause, "replace one with the other")


def _merged(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(old)
    for key, value in new.items():
        both_tables = isinstance(value, dict) and isinstance(old.get(key), dict)
        merged[key] = _merged(old[key], value) if both_tables else value
    return merged


def _lineage(entry: Entry) -> list[Entry]:
    return [*_lineage(catalogue.entry(entry.part.extends)), entry] if entry.part.extends else [entry]


def compose(name: str, entries: list[Entry]) -> Variant:
    """The first entry is a whole variant, and the rest are add-ons."""
    variant = Variant(name, known=dict(catalogue.rule_classes("housebowl.rules")))
    for index, entry in enumerate(entries):
        laid = [part.name for part in variant.parts]
        if entry.name in laid:
            raise RulesError(name, f"{entry.name} is already part of it", "name it once")
        if index and not entry.part.needs:
            raise RulesError(name, f"{entries[0].name} and {entry.name} are both whole variants", "play one of them")
        for need in entry.part.needs:
            if need not in laid:
                raise RulesError(name, f"{entry.name} is an add-on that needs {need}", f"play {need}+{entry.name}")
        for part in _lineage(entry):
            variant.lay(part)
    return variant


@lru_cache(maxsize=64)
def find_variant(name: str) -> Variant:
    """The variant that a name such as `megabowl+team-up` stands for."""
    parts = [slug(part) for part in name.split("+")]
    for part in parts:
        if part not in catalogue.names():
            raise RulesError(f"variant {name}", f"there is no {part or 'name'}", suggestion(part, catalogue.names()))
    return compose("+".join(parts), [catalogue.entry(part) for part in parts])


@cache
def _values_adapter() -> TypeAdapter[Values]:
    return TypeAdapter(Values)


def build(variant: Variant, chosen: Mapping[str, Option]) -> Ruleset:
    if variant.pitch is None:
        raise RulesError(variant.name, "it has no pitch", "add one, or extend a variant that has")
    values = checked(_values_adapter(), variant.values, variant.name)
    board = build_board(variant.pitch)
    tables = {name: build_table(name, table) for name, table in variant.tables.items()}
    kinds = [variant.known[name] for name in variant.rules]
    # A table's row brings in the rule that plays it.
    named = dict.fromkeys(variant.known.get(result) for table in tables.values() for result in table.rows.values())
    kinds += [kind for kind in named if kind is not None and issubclass(kind, TableResult) and kind not in kinds]
    for step in STEPS:
        if not any(issubclass(kind, step) for kind in kinds):
            raise RulesError(f"{variant.name}, rules", f"nothing decides the {step.step}", "replace, and do not drop")
    rules = Ruleset(
        variant.name,
        board=board,
        seats=[build_seat(board, seat, variant.set_up) for seat in variant.pitch.seats],
        values=values,
        ranges=build_ranges(values.passing),
        tables=tables,
        options={name: chosen.get(name, option.default) for name, option in variant.options.items()},
        rules=[kind() for kind in kinds],
        skills=list(catalogue.skills()),
    )
    for rule in rules.rules.values():
        fault = rule.check(rules)
        if fault is not None:
            raise RulesError(f"{variant.name}, {fault.place}", fault.cause, fault.mend)
    return rules


@lru_cache(maxsize=64)
def _built(name: str, chosen: tuple[tuple[str, Option], ...]) -> Ruleset:
    return build(find_variant(name), dict(chosen))


def load(name: str, options: Mapping[str, object] | None = None) -> tuple[Ruleset, dict[str, Option]]:
    """A variant's rules, and those of its options that differ from the defaults."""
    variant = find_variant(name)
    chosen = chosen_options(variant.name, variant.options, options or {})
    return _built(variant.name, tuple(chosen.items())), chosen
