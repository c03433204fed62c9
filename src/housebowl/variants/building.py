"""Makes a laid variant into rules that can be played, or reports all that is wrong with it."""

from collections.abc import Mapping
from typing import Any

from housebowl.core.board import Board, Seat
from housebowl.core.errors import RulesError, suggestion
from housebowl.core.hooks import Rule, Skill
from housebowl.core.ruleset import Ruleset
from housebowl.core.steps import TableResult
from housebowl.core.values import Option, Values
from housebowl.variants import catalogue
from housebowl.variants.faults import VariantError
from housebowl.variants.laying import Variant, merged
from housebowl.variants.layout import build_board, build_ranges, build_seats
from housebowl.variants.places import Place
from housebowl.variants.rulebook import family
from housebowl.variants.schema import Changes, Ground, Heading
from housebowl.variants.settings import configure
from housebowl.variants.tables import Row, TableMaker
from housebowl.variants.validation import checked, keys_of

_GROUND_KEYS = keys_of(Ground)


class _Builder:
    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.book = variant.book
        self.faults = list(variant.faults)

    def report(self, key: Place, cause: str, mend: str) -> None:
        self.faults.append(self.variant.fault(key, cause, mend))

    def values(self, ko_boxes: dict[str, Any]) -> Values | None:
        data = {key: value for key, value in self.variant.data.items() if key not in (*_GROUND_KEYS, "settings")}
        data = merged({"ko_boxes": ko_boxes}, data)
        if self.book.banned:
            data["banned_skills"] = self.book.banned
        if self.book.categories:
            data["skill_categories"] = self.book.categories
        others = keys_of(Heading, Changes, Ground)
        return checked(Values, data, self.report, inherited=self.variant.inherited, other_keys=others)

    def ground(self) -> tuple[Board | None, list[Seat] | None]:
        variant = self.variant
        data = {key: variant.data[key] for key in _GROUND_KEYS if key in variant.data}
        ground = checked(Ground, data, self.report, inherited=variant.inherited)
        board = ground and build_board(ground.pitch, self.report)
        if ground is None or board is None:
            return None, None
        redrawn = max(variant.giver(("pitch", "map")), variant.giver(("pitch", "legend")))
        for zone in ground.set_up:
            if zone not in board.zones and variant.giver(("set_up", zone)) >= redrawn:
                self.report(("set_up", zone), "the pitch has no such zone", suggestion(zone, board.zones))
        set_up = {zone: limit for zone, limit in ground.set_up.items() if zone in board.zones}
        return board, build_seats(board, ground.pitch, set_up, self.report)

    def rules(self, rows: list[Row]) -> list[Rule]:
        kinds = {name: added.kind for name, added in self.book.rules.items()}
        # A table's row brings in the rule that plays it.
        for row in rows:
            # Looking in every folder is slow, and among our own files only a kick-off table needs it.
            far = row.key[1] == "kickoff" or not row.layer.source.package
            kind = None if row.result in kinds else self.book.find(row.result, row.layer, far=far)
            if kind is not None and issubclass(kind, TableResult):
                kinds[row.result] = kind
        return [kind() for kind in kinds.values()]

    def skills(self) -> list[Skill]:
        skills = {skill.name: skill for skill in catalogue.skills()}
        for name, added in self.book.skills.items():
            if added is None:
                skills.pop(name, None)
            elif issubclass(added.kind, Skill):
                skills[name] = added.kind()
        return list(skills.values())

    def configure(self, rules: list[Rule], skills: list[Skill], board: Board) -> bool:
        """A rule that replaces the one that it is a subclass of takes over its settings."""
        settings = self.variant.data.get("settings", {})
        taken = {rule.name for rule in rules}
        every = {rule.name: rule for rule in [*skills, *rules]}
        ready = True
        for rule in [*rules, *(skill for skill in skills if self.book.skills.get(skill.name))]:
            names = [name for name in family(type(rule)) if name in settings and every.get(name, rule) is rule]
            given = {key: value for name in names for key, value in settings[name].items()}
            taken.update(names)
            place = ("settings", names[-1] if names else rule.name)
            ready &= configure(rule, given, board, lambda key, *words, at=place: self.report((*at, *key), *words))  # type: ignore[misc]
        for name in settings.keys() - taken:
            # Those of a rule that a later part has dropped do no harm.
            if name not in self.book.ever_on:
                cause = f"{name} has no settings" if name in every else f"no rule or skill {name} is on"
                self.report(("settings", name), cause, "remove them" if name in every else suggestion(name, every))
        return ready

    def let_rules_check(self, ruleset: Ruleset) -> None:
        for rule in [*ruleset.rules.values(), *ruleset.skills.values()]:
            found: RulesError | list[RulesError] | None = rule.check(ruleset)
            for fault in [found] if isinstance(found, RulesError) else found or []:
                self.report(tuple(fault.place.split(".")), fault.cause, fault.mend)

    def build(self, chosen: Mapping[str, Option]) -> Ruleset | None:
        variant = self.variant
        boxes = variant.data.get("ko_boxes")
        maker = TableMaker(boxes if isinstance(boxes, dict) else {}, self.faults)
        played = {
            name: changes for name, changes in variant.tables.items() if self.book.plays(changes[-1][1].rule or "")
        }
        tables = {name: table for name, changes in played.items() if (table := maker.make(name, changes))}
        values = self.values(maker.ko_boxes)
        board, seats = self.ground()
        rules, skills = self.rules(maker.rows), self.skills()
        ready = board is not None and self.configure(rules, skills, board)
        if not (ready and variant.decided and values and board and seats and len(tables) == len(played)):
            return None
        ruleset = Ruleset(
            variant.name,
            board=board,
            seats=seats,
            values=values,
            ranges=build_ranges(values.passing),
            tables=tables,
            options={name: chosen.get(name, option.default) for name, option in variant.options.items()},
            rules=rules,
            skills=skills,
        )
        self.let_rules_check(ruleset)
        return ruleset


def build(variant: Variant, chosen: Mapping[str, Option]) -> Ruleset:
    builder = _Builder(variant)
    ruleset = builder.build(chosen)
    if builder.faults or ruleset is None:
        raise VariantError(builder.faults)
    return ruleset
