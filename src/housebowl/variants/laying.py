"""Lays a variant's files over one another, and remembers which of them gave each key."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from housebowl.core.errors import suggestion
from housebowl.core.hooks import Rule
from housebowl.core.values import Option
from housebowl.variants import catalogue
from housebowl.variants.faults import Faults, FileError, Report, VariantError, dotted, near_or
from housebowl.variants.lineage import HEADING_KEYS, Lineage, absent
from housebowl.variants.options import allowed, plain, value_of
from housebowl.variants.places import Place
from housebowl.variants.rulebook import Rulebook
from housebowl.variants.schema import Changes, OptionEntry, TableChanges
from housebowl.variants.shelf import is_beside, part_name
from housebowl.variants.sources import Layer, Source
from housebowl.variants.validation import checked, keys_of, quoted
from housebowl.variants.value_checks import check_name

_CHANGE_KEYS = keys_of(Changes)


@dataclass(frozen=True)
class Recipe:
    """All that a variant is made from, so that it can be a cache's key."""

    name: str
    files: tuple[tuple[str, str], ...] = ()
    registered: tuple[type[Rule], ...] = ()


def merged(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    both = dict(old)
    for key, value in new.items():
        both[key] = merged(old[key], value) if isinstance(value, dict) and isinstance(old.get(key), dict) else value
    return both


def _without(data: Mapping[str, Any], key: list[str]) -> dict[str, Any]:
    if len(key) == 1:
        return {name: value for name, value in data.items() if name != key[0]}
    return {**data, key[0]: _without(data[key[0]], key[1:])}


def _holds(data: object, key: Place) -> int:
    """How many steps of a key the data has. A list is given whole, so it has all below it."""
    for depth, step in enumerate(key):
        if not isinstance(data, dict):
            break
        if step not in data:
            return depth
        data = data[step]
    return len(key)


def _on_sale(data: Mapping[str, Any]) -> set[str]:
    """The names of the staff and the inducements, in data that has not been checked yet."""
    building = data.get("team_building")
    tables = (data.get("inducements"), building.get("staff") if isinstance(building, dict) else None)
    return {name for table in tables if isinstance(table, dict) for name in table}


class Variant:
    """The parts of a variant, laid in order for the options that are asked for."""

    def __init__(self, recipe: Recipe, asked: Mapping[str, str], offered: Mapping[str, OptionEntry]) -> None:
        self.recipe = recipe
        self.name = recipe.name
        self.files = dict(recipe.files)
        self.parts = Lineage(recipe.name, self.files).parts
        self.faults = Faults(fault for part in self.parts for fault in part.faults)
        self.book = Rulebook(recipe.registered, self.faults)
        self.data: dict[str, Any] = {}  # the plain values, the pitch, the set-up limits and the settings
        self.inherited: dict[str, Any] = {}  # the same, before any user's file
        self.tables: dict[str, list[tuple[Layer, TableChanges]]] = {}
        self.options: dict[str, OptionEntry] = {}
        self.promised: dict[str, str] = {}  # the tables that our own files give, each with the rule that needs it
        self.cases: list[tuple[Layer, str, Option]] = []  # the option and the value that each `when` table is for
        self.new_options: dict[str, Layer] = {}  # those that a user's file declares
        self.restated: set[str] = set()  # the options that a later layer has changed
        self.layers: list[tuple[Layer, dict[str, Any]]] = []
        self._ever_on_sale: set[str] = set()
        self._asked = asked
        self._offered = offered  # the options as the last part leaves them, if an earlier laying has shown that
        packages: tuple[str, ...] = ()
        for part in self.parts:
            packages = (part.source.package, *packages) if part.source.package else packages
            self._lay(Layer(part.source, part.name, packages), part.body, (part.source.file,))
        self.decided = self.book.check_steps()
        self.options = {name: entry for name, entry in self.options.items() if self.book.plays(entry.rule)}

    def withdrawn(self) -> list[str]:
        return sorted(self._ever_on_sale - _on_sale(self.data))

    def giver(self, key: Place) -> int:
        """The index of the last layer that gave a key, or -1."""
        return max((index for index, (_, data) in enumerate(self.layers) if _holds(data, key) == len(key)), default=-1)

    def fault(self, key: Place, cause: str, mend: str) -> FileError:
        """Blames the user's file that comes nearest to the key, since ours are sound by themselves."""
        suspects = [each for each in self.layers if not each[0].source.package] or self.layers
        depths = [_holds(data, key) for _, data in suspects[::-1]]
        layer, data = suspects[-1 - depths.index(max(depths))]
        if not _holds(data, key):
            return FileError(self.name if layer.source.package else layer.source.file, 0, dotted(key), cause, mend)
        return layer.fault(key, cause, mend)

    def fixed_options(self, rules: Iterable[Rule]) -> dict[str, Option]:
        """Defaults for the options that rules may read, though a user's file has removed them or never had them."""
        homes = {kind.__module__.rpartition(".")[0] for rule in rules for kind in type(rule).__mro__}
        homes |= {catalogue.BASE_FOLDER}
        options = [each for source in catalogue.sources(homes) for each in source.data.get("options", {}).items()]
        return {name: keys["default"] for name, keys in reversed(options) if "default" in keys}

    def _report(self, layer: Layer, *prefix: str) -> Report:
        return lambda key, cause, mend: self.faults.append(layer.fault((*prefix, *key), cause, mend))

    def _lay(self, layer: Layer, data: dict[str, Any], open_files: tuple[str, ...]) -> None:
        report = self._report(layer)
        changes = checked(Changes, {key: data[key] for key in _CHANGE_KEYS if key in data}, report) or Changes()
        for key in data.keys() & HEADING_KEYS:
            report((key,), "only the top of a variant's own file can have this key", "move it there, or remove it")
        for file in changes.include:
            self._include(layer, file, open_files)
        for key in changes.remove:
            self._remove(layer, key)
        self.layers.append((layer, data))
        self.book.change_rules(changes.rules, layer)
        self.book.change_skills(changes.skills, layer)
        values = {key: value for key, value in data.items() if key not in (*_CHANGE_KEYS, *HEADING_KEYS)}
        self.data = merged(self.data, values | {"settings": changes.settings})
        self._ever_on_sale |= _on_sale(values)
        if all(each.source.package for each, _ in self.layers):
            self.inherited = self.data
        for name, table in changes.tables.items():
            self._lay_table(layer, name, table)
        for name, keys in changes.options.items():
            self._lay_option(layer, name, keys)
        for name, cases in changes.when.items():
            for written in self._cases_met(layer, name, list(cases)):
                self._lay(replace(layer, prefix=(*layer.prefix, "when", name, written)), cases[written], open_files)

    def _include(self, layer: Layer, file: str, open_files: tuple[str, ...]) -> None:
        name = part_name(file)
        own = not layer.source.package and name in self.files and is_beside(file)
        source = Source(name, self.files[name]) if own else catalogue.fragment(file)
        if source is None:
            self.faults.append(layer.fault(("include",), *absent(file)))
        elif name in open_files or (not layer.source.package and any(each.source == source for each, _ in self.layers)):
            self.faults.append(layer.fault(("include",), f"{file} is already part of the variant", "include it once"))
        else:
            packages = (source.package, *layer.packages) if source.package else layer.packages
            try:
                self.faults += source.slips
                self._lay(Layer(source, layer.part, packages), source.data, (*open_files, name))
            except VariantError as error:
                self.faults += error.faults

    def _remove(self, layer: Layer, written: str) -> None:
        key = written.split(".")
        there: Any = self.data | {"tables": dict.fromkeys(self.tables), "options": dict.fromkeys(self.options)}
        for step in key:
            if not isinstance(there, dict) or step not in there:
                mend = suggestion(step, there if isinstance(there, dict) else ())
                self.faults.append(layer.fault(("remove",), f"there is no {written} to remove", mend))
                return
            there = there[step]
        if key[0] == "tables":
            self.tables = _without(self.tables, key[1:]) if key[1:] else {}
            if layer.source.package:
                self.promised = {name: rule for name, rule in self.promised.items() if name in self.tables}
        elif key[0] == "options":
            self.options = _without(self.options, key[1:]) if key[1:] else {}
        else:
            self.data = _without(self.data, key)

    def _lay_table(self, layer: Layer, name: str, table: TableChanges) -> None:
        earlier = self.tables.get(name, [])
        if not table.roll and not earlier:
            mend = near_or(name, self.tables, 'give a new table its dice, as in roll = "2d6"')
            self.faults.append(layer.fault(("tables", name), "there is no such table to change", mend))
            return
        if table.rule is None:
            rule = earlier[-1][1].rule if earlier else ""
            table = replace(table, rule=rule if self.book.plays(rule or "") or not table.roll else "")
        self.tables[name] = [(layer, table)] if table.roll else [*earlier, (layer, table)]
        if layer.source.package:
            self.promised[name] = table.rule or ""

    def _lay_option(self, layer: Layer, spelling: str, keys: dict[str, Any]) -> None:
        name, report = plain(spelling), self._report(layer, "options", spelling)
        earlier = self.options.get(name)
        if earlier is not None:
            self.restated.add(name)
        check_name((), name.replace("_", "-"), report)
        lacking = "default" not in keys or (isinstance(keys["default"], str) and not keys.get("choices"))
        if earlier is None and lacking:
            report(
                (),
                "there is no such option to change",
                near_or(name, self.options, "give a new option its default, and choices if it is a word"),
            )
            return
        entry = checked(OptionEntry, (vars(earlier) if earlier else {}) | keys, report)
        if entry is None:
            return
        kind = earlier or entry
        if earlier is not None and (wider := keys.keys() - {"default", "summary"}) and not layer.source.package:
            report((min(wider),), "an option that exists cannot change this", "give only its default or summary")
        elif (default := value_of(entry if layer.source.package else kind, entry.default)) is None:
            report(("default",), f"it cannot be {quoted(entry.default)}", f"make it {allowed(kind)}")
        else:
            self.options[name] = replace(entry, default=default)
            if earlier is None and not layer.source.package:
                self.new_options[name] = layer

    def _cases_met(self, layer: Layer, spelling: str, cases: list[str]) -> list[str]:
        name, report = plain(spelling), self._report(layer, "when", spelling)
        if name not in self.options:
            report((), f"there is no option {name}", suggestion(name, self.options))
            return []
        entry = self.options[name]
        final = self._offered.get(name, entry)
        asked = value_of(final, self._asked[name]) if name in self._asked else None
        values = {written: value_of(entry, written) for written in cases}
        for written, value in values.items():
            if value is None:
                report((written,), f"{name} cannot be {written}", f"make it {allowed(entry)}")
            else:
                self.cases.append((layer, name, value))
        return [written for written, value in values.items() if value == (final.default if asked is None else asked)]


def lay(recipe: Recipe, asked: Mapping[str, str]) -> Variant:
    """A later part may change the default of an option that an earlier one branches on, so it may take two goes."""
    variant = Variant(recipe, asked, {})
    if any(name in variant.restated for _, name, _ in variant.cases):
        variant = Variant(recipe, asked, variant.options)
    return variant
