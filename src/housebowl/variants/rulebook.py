"""Which rules and skills are on, as one file after another adds, drops and replaces them."""

from collections.abc import Iterator
from dataclasses import dataclass

from housebowl.core.errors import suggestion
from housebowl.core.hooks import Rule, Skill
from housebowl.core.names import slug
from housebowl.core.ruleset import STEPS
from housebowl.variants import catalogue, plugins
from housebowl.variants.faults import FileError, near_or
from housebowl.variants.places import Place
from housebowl.variants.schema import RuleChanges, SkillChanges
from housebowl.variants.sources import Layer


@dataclass(frozen=True)
class Added:
    kind: type[Rule]
    layer: Layer
    key: Place


def family(kind: type[Rule]) -> list[str]:
    """The names of the rules that it is a subclass of, and then its own."""
    return list(dict.fromkeys(base.name for base in reversed(kind.__mro__) if issubclass(base, Rule) and base.name))


class Rulebook:
    def __init__(self, registered: tuple[type[Rule], ...], faults: list[FileError]) -> None:
        self.rules: dict[str, Added] = {}
        self.skills: dict[str, Added | None] = {}  # where they differ from the base game's; None if dropped
        self.ever_on: set[str] = set()
        self.missing: set[str] = set()  # named by a file, and not found
        self.banned: list[str] = []
        self.categories: dict[str, str] = {}
        self._registered = registered
        self._faults = faults
        self._taken_off: dict[str, Added] = {}  # by step

    def candidates(self, layer: Layer, skill: bool = False, far: bool = True) -> Iterator[type[Rule]]:
        """The classes that a file may mean, likeliest first. Only a user's file sees plug-ins."""

        def every() -> Iterator[type[Rule]]:
            if not layer.source.package:
                yield from self._registered
                yield from plugins.installed()[0]
            for package in (*layer.packages, catalogue.BASE_SKILLS if skill else catalogue.BASE_RULES):
                yield from catalogue.classes(package)
            if far:
                yield from catalogue.classes_elsewhere(layer.packages)

        return (kind for kind in every() if issubclass(kind, Skill) == skill)

    def find(self, name: str, layer: Layer, skill: bool = False, far: bool = True) -> type[Rule] | None:
        return next((kind for kind in self.candidates(layer, skill, far) if kind.name == name), None)

    def plays(self, name: str) -> bool:
        return not name or any(name in family(added.kind) for added in self.rules.values())

    def _added(self, name: str, layer: Layer, key: Place) -> Added | None:
        name, skill = slug(name), key[0] == "skills"
        kind = self.find(name, layer, skill)
        if kind is not None:
            self.ever_on.add(name)
            return Added(kind, layer, key)
        self.missing.add(name)
        known = [other.name for other in self.candidates(layer, skill)]
        mend = near_or(name, known, "give the file that has its class, as --rules FILE.py")
        if self.find(name, layer, not skill):
            mend = f"name it under [{'rules' if skill else 'skills'}]"
        elif not layer.source.package:
            mend += "".join(f" ({each.place} did not load: {each.cause})" for each in plugins.installed()[1])
        self._faults.append(layer.fault(key, f"there is no {'skill' if skill else 'rule'} {name}", mend))
        return None

    def change_rules(self, changes: RuleChanges, layer: Layer) -> None:
        replaced = {slug(old): new for old, new in changes.replace.items()}
        changes = RuleChanges(tuple(map(slug, changes.add)), tuple(map(slug, changes.drop)), replaced)
        for name in (*changes.drop, *changes.replace):
            key = ("rules", "drop") if name in changes.drop else ("rules", "replace", name)
            if name not in self.rules:
                cause = f"{name} is not on, so cannot be taken off"
                self._faults.append(layer.fault(key, cause, suggestion(name, self.rules)))
            else:
                self._taken_off[self.rules[name].kind.step] = Added(self.rules[name].kind, layer, key)
        rules = {}
        for name, added in self.rules.items():
            if name in changes.replace:
                added = self._added(changes.replace[name], layer, ("rules", "replace", name)) or added
            if name not in changes.drop:
                rules[added.kind.name] = added
        for name in changes.add:
            if name in rules:
                cause = f"{name} is already on, from {rules[name].layer.part}"
                if self.find(name, layer) is not rules[name].kind:
                    self._faults.append(layer.fault(("rules", "add"), cause, f'write replace.{name} = "{name}"'))
            elif new := self._added(name, layer, ("rules", "add")):
                rules[name] = new
        self.rules = rules

    def check_steps(self) -> bool:
        """Whether exactly one rule decides each step."""
        before = len(self._faults)
        providers: dict[str, Added] = {}
        for added in self.rules.values():
            step = added.kind.step
            first = providers.setdefault(step, added)
            if step and first is not added:
                both = " and ".join(f"{each.kind.name} (from {each.layer.part})" for each in (first, added))
                mend = f'replace one with the other: replace.{first.kind.name} = "{added.kind.name}"'
                self._faults.append(added.layer.fault(added.key, f"{both} both decide the {step}", mend))
        for needed in STEPS:
            if needed.step not in providers:
                last = self._taken_off[needed.step]
                mend = f"keep {last.kind.name}, or replace it with another rule for that step"
                self._faults.append(last.layer.fault(last.key, f"nothing decides the {needed.step}", mend))
        return len(self._faults) == before

    def skill_names(self) -> list[str]:
        every = dict.fromkeys([*(skill.name for skill in catalogue.skills()), *self.skills])
        return [name for name in every if self.skills.get(name, True)]

    def _skill(self, written: str, layer: Layer, key: str) -> list[str]:
        """The skill's name, if the variant has or had it."""
        name = slug(written)
        name = next((skill.name for skill in catalogue.skills() if name in skill.also_called), name)
        if name in self.skills or name in self.skill_names():
            return [name]
        mend = suggestion(name, self.skill_names())
        self._faults.append(layer.fault(("skills", key), f"there is no skill {written}", mend))
        return []

    def change_skills(self, changes: SkillChanges, layer: Layer) -> None:
        for name in map(slug, changes.add):
            if name in self.skill_names():
                cause = f"the variant already has a skill {name}"
                self._faults.append(layer.fault(("skills", "add"), cause, f'write replace = ["{name}"]'))
            elif added := self._added(name, layer, ("skills", "add")):
                self.skills[name] = added

        def named(key: str) -> list[str]:
            return [name for written in getattr(changes, key) for name in self._skill(written, layer, key)]

        self.skills |= {name: self._added(name, layer, ("skills", "replace")) for name in named("replace")}
        self.skills |= dict.fromkeys(named("drop"))
        lifted = named("allow")
        self.banned = [name for name in dict.fromkeys([*self.banned, *named("ban")]) if name not in lifted]
        for written, category in changes.category.items():
            self.categories |= dict.fromkeys(self._skill(written, layer, "category"), category)
