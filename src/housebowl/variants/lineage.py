"""Puts a variant's files in order: each base before what extends it, and then the add-ons."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from housebowl.core.errors import RulesError, suggestion
from housebowl.variants import catalogue
from housebowl.variants.faults import FileError, VariantError
from housebowl.variants.schema import Heading
from housebowl.variants.shelf import MOST_FILES, is_beside, is_file, part_name, used_by
from housebowl.variants.sources import Source
from housebowl.variants.validation import checked, keys_of

BASE = "lrb6"
HEADING_KEYS = keys_of(Heading)


@dataclass(frozen=True)
class Part:
    source: Source
    heading: Heading
    faults: tuple[FileError, ...]

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def body(self) -> dict[str, Any]:
        return {key: value for key, value in self.source.data.items() if key not in HEADING_KEYS}

    @property
    def is_add_on(self) -> bool:
        heading = self.heading
        return heading.add_on or bool(heading.needs) or not (heading.extends or self.source.package)


def read_part(source: Source) -> Part:
    faults = list(source.slips)
    keys = {key: value for key, value in source.data.items() if key in HEADING_KEYS}
    heading = checked(Heading, keys, lambda *fault: faults.append(source.fault(*fault)))
    return Part(source, heading or Heading(), tuple(faults))


def absent(file: str) -> tuple[str, str]:
    """The cause and the mend when a file names another that is not at hand."""
    if not is_beside(file):
        return f"{file} is in another folder", "put the two files side by side, and give only the name"
    return f"the file {file} is not at hand", "put it beside this file"


def _decided(parts: list[Part]) -> list[str]:
    """What some parts settle for themselves, so that no other whole variant can."""
    subjects = []
    kinds = {kind.name: kind for kind in catalogue.classes(catalogue.BASE_RULES)}
    for part in parts:
        rules = part.body.get("rules")
        replaced = rules.get("replace") if isinstance(rules, dict) else None
        subjects += ["pitch"] * ("pitch" in part.body)
        subjects += [kinds[name].step for name in kinds if isinstance(replaced, dict) and name in replaced]
    return [subject for subject in dict.fromkeys(subjects) if subject]


class Lineage:
    def __init__(self, name: str, files: Mapping[str, str]) -> None:
        self.name = name
        self.files = files
        self.parts: list[Part] = []
        self._lines: dict[str, list[Part]] = {}
        for part in name.split("+"):
            self._join(self._find(part))

    def _find(self, written: str, asker: Part | None = None) -> Part:
        name = part_name(written)
        held = name in self.files and is_beside(written)
        source = Source(name, self.files[name]) if held else catalogue.part(name)
        if source is not None:
            return read_part(source)
        cause, mend = f"there is no {name or 'name'}", suggestion(name, catalogue.names())
        if asker is not None:
            fault = asker.source.fault(("extends",), *(absent(written) if is_file(name) else (cause, mend)))
            raise VariantError([fault, *asker.faults])
        if is_file(name):
            cause, mend = f"the file {name} is not at hand", "supply it"
        raise RulesError(f"variant {self.name}", cause, mend)

    def _ancestry(self, part: Part, heirs: tuple[str, ...] = ()) -> list[Part]:
        if part.name in self._lines:
            return self._lines[part.name]
        heirs = (*heirs, part.name)
        found: dict[str, Part] = {}
        for name in dict.fromkeys(part.heading.extends.split("+")) if part.heading.extends else ():
            base = self._find(name, part)
            if base.name in heirs or len(heirs) > MOST_FILES:
                cause = f"the files extend one another without end: {', '.join((*heirs, base.name))}"
                raise VariantError([part.source.fault(("extends",), cause, f"let one extend a variant like {BASE}")])
            self._refuse_clash(list(found.values()), line := self._ancestry(base, heirs))
            found |= {each.name: each for each in line}
        self._lines[part.name] = [*found.values(), part]
        return self._lines[part.name]

    def _refuse_clash(self, laid: list[Part], line: list[Part]) -> None:
        """A user's file may be laid on any variant that has its base. One of ours is a game of its own."""
        names = [part.name for part in laid]
        fresh = [part for part in line if part.name not in names]
        if not laid or not any(part.source.package and not part.is_add_on for part in fresh or line):
            return
        ours = [part for part in laid if part.name not in [each.name for each in line]]
        shared = [subject for subject in _decided(ours) if subject in _decided(fresh)]
        cause = f"{laid[-1].name} and {line[-1].name} are both whole variants"
        if shared:
            cause += f", and they clash: both decide the {', the '.join(shared)}"
        raise RulesError(self.name, cause, "play one of them")

    def _join(self, named: Part) -> None:
        if any(part.name == named.name for part in self.parts) and (named.is_add_on or named == self.parts[-1]):
            raise RulesError(self.name, f"{named.name} is already part of it", "name it once")
        line = self._ancestry(named)
        self._refuse_clash(self.parts, line)
        for part in line:
            laid = [each.name for each in self.parts]
            if part.faults and not laid:
                raise VariantError(part.faults)  # They may be why it has no base.
            needs = [part_name(need) for need in part.heading.needs]
            if not set(needs) <= set(laid):
                mend = f"play {'+'.join([*needs, part.name])}"
                raise RulesError(self.name, f"{part.name} is an add-on that needs {' and '.join(needs)}", mend)
            if not laid and part.is_add_on:
                cause = f"{part.name} is an add-on, since it extends no variant"
                mend = f"play {BASE}+{part.name}" + ("" if part.source.package else f', or write extends = "{BASE}"')
                raise RulesError(self.name, cause, mend)
            if part.name not in laid:
                self.parts.append(part)


def base_needed(name: str, files: Mapping[str, str]) -> str:
    """What must come before a name that starts with a user's add-on: what it needs, or else the base game."""
    first = name.partition("+")[0]
    part = read_part(Source(first, used_by(first, files)[first])) if first in files else None
    if part is None or part.heading.extends:
        return ""
    needs = [part_name(need) for need in part.heading.needs]
    needed = catalogue.part(needs[0]) if needs else None
    on_base = needed is None or read_part(needed).is_add_on
    return "+".join([*[BASE] * on_base, *needs, ""])
