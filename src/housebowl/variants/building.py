"""Makes a laid variant into rules that can be played, or reports all that is wrong with it."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise
from typing import Any

from housebowl.core.board import Board, Seat
from housebowl.core.errors import RulesError, suggestion
from housebowl.core.hooks import Rule, Skill
from housebowl.core.ruleset import Ruleset
from housebowl.core.runaways import is_plugin
from housebowl.core.steps import TableResult
from housebowl.core.values import Option, Values
from housebowl.rules.kickoff import KickOff
from housebowl.rules.throw_ins import ThrowIn
from housebowl.rules.touchdowns import EndZones
from housebowl.variants import catalogue, pitch_checks, value_checks
from housebowl.variants.faults import Faults, FileError, VariantError, near_or
from housebowl.variants.laying import Variant, merged
from housebowl.variants.layout import build_board, build_ranges, build_seats
from housebowl.variants.options import plain
from housebowl.variants.places import Place
from housebowl.variants.rulebook import family
from housebowl.variants.schema import Changes, Ground, Heading
from housebowl.variants.settings import configure
from housebowl.variants.table_checks import table_faults
from housebowl.variants.tables import Row, TableMaker
from housebowl.variants.validation import checked, keys_of

_GROUND_KEYS = keys_of(Ground)


class _Builder:
    """Each step goes as far as it can, so that one fault hides as few others as possible."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.book = variant.book
        self.faults = Faults(variant.faults)
        self.plain = {key: value for key, value in variant.data.items() if key not in (*_GROUND_KEYS, "settings")}

    def report(self, key: Place, cause: str, mend: str, under: Place = ()) -> None:
        self.faults.append(self.variant.fault((*under, *key), cause, mend))

    def values(self, ko_boxes: dict[str, Any]) -> Values | None:
        data = merged({"ko_boxes": ko_boxes}, self.plain)
        data = {"banned_skills": self.book.banned, "skill_categories": self.book.categories} | data
        for key in self.plain.keys() & {"banned_skills", "skill_categories"}:
            self.report((key,), "there is no such key", "use ban or category under [skills]")
        if "withdrawn" in data:
            self.report(("withdrawn",), "there is no such key", 'list it in remove, as in "inducements.wizard"')
        data["withdrawn"] = self.variant.withdrawn()
        others = keys_of(Heading, Changes, Ground)
        return checked(Values, data, self.report, inherited=self.variant.inherited, other_keys=others)

    def ground(self) -> tuple[Board | None, list[Seat] | None]:
        variant = self.variant
        data = {key: variant.data[key] for key in _GROUND_KEYS if key in variant.data}
        ground = checked(Ground, data, self.report, inherited=variant.inherited)
        board = None if ground is None else build_board(ground.pitch, self.report)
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
            # Looking in every folder is slow, and only a kick-off event is worth borrowing.
            kind = None if row.result in kinds else self.book.find(row.result, row.layer, far=row.key[1] == "kickoff")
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
        every = {rule.name: rule for rule in [*skills, *rules]}
        taken = set()
        ready = True
        for rule in [*rules, *(skill for skill in skills if self.book.skills.get(skill.name))]:
            names = [name for name in family(type(rule)) if name in settings and every.get(name, rule) is rule]
            given = {key: value for name in names for key, value in settings[name].items()}
            taken.update(names)
            ready &= configure(rule, given, board, partial(self.report, under=("settings", [rule.name, *names][-1])))
        # Those of a rule that a later part has dropped do no harm, and a missing rule has its own fault.
        for name in settings.keys() - taken - self.book.ever_on - self.book.missing:
            if not self.variant.layers[self.variant.giver(("settings", name))][0].source.package:
                cause = f"{name} has no settings" if name in every else f"no rule or skill {name} is on"
                mend = (
                    "remove them" if name in every else near_or(name, list(every), "name it in rules.add or skills.add")
                )
                self.report(("settings", name), cause, mend)
        return ready

    def check_data(self, values: Values | None, plugged: bool) -> None:
        inherited = self.variant.inherited
        value_checks.check_numbers(self.plain | {"set_up": self.variant.data.get("set_up")}, inherited, self.report)
        value_checks.check_keys(self.plain, inherited, None if plugged else self.book.skill_names(), self.report)
        if values is not None:
            value_checks.check_values(values, self.report)

    def check_options(self) -> None:
        """With no plug-in on, only a `when` table can read a new option. One that has none is likely misspelt."""
        variant = self.variant
        sources = {layer.source for layer, _ in variant.layers if not layer.source.package}
        keys = [key for source in sources for key, _ in value_checks.leaves(source.data)]
        read = {plain(name) for key in keys for step, name in pairwise(key) if step == "when"}
        for name in variant.new_options.keys() - read:
            mend = near_or(name, variant.options.keys() - {name}, f"add [when.{name}.VALUE], or remove it")
            self.faults.append(variant.new_options[name].fault(("options", name), "nothing reads this option", mend))

    def check_pitch(self, board: Board, seats: list[Seat] | None, values: Values | None, rules: list[Rule]) -> None:
        ours = {key: value for key, value in self.variant.inherited.items() if key in _GROUND_KEYS}
        ground = checked(Ground, ours, self.report)
        former = None if ground is None else build_board(ground.pitch, self.report)
        # A variant whose own map is in pieces has rules to get from one to another.
        if former is None or pitch_checks.is_whole(former):
            pitch_checks.check_whole(board, self.report)
        if seats is not None and values is not None:
            end_zones = any(isinstance(rule, EndZones) for rule in rules)
            kicks = any(isinstance(rule, KickOff) for rule in rules)
            pitch_checks.check_seats(board, seats, values.players_on_pitch, end_zones, kicks, self.report)
        for rule in rules:
            if isinstance(rule, ThrowIn) and type(rule).ball_out is ThrowIn.ball_out:
                pitch_checks.check_throw_ins(board, rule, self.report)

    def rule_faults(self, rule: Rule, ruleset: Ruleset) -> list[FileError]:
        try:
            found = rule.check(ruleset)
        except LookupError as error:
            if not self.variant.files or is_plugin(type(rule)):
                raise
            # It was written for another variant, or else it has met a fault that is already known.
            cause = f"{rule.name} needs something that this variant lacks ({error})"
            return [] if self.faults else [self.variant.fault(("rules",), cause, "leave that rule out")]
        faults = [found] if isinstance(found, RulesError) else found or []
        return [self.variant.fault(tuple(fault.place.split(".")), fault.cause, fault.mend) for fault in faults]

    def let_rules_check(self, ruleset: Ruleset) -> None:
        blamed = [f"{fault.key}." for fault in self.faults]
        for rule in [*ruleset.rules.values(), *ruleset.skills.values()]:
            for fault in self.rule_faults(rule, ruleset):
                if fault.key in ("rules", "pitch.map") or not any(key.startswith(f"{fault.key}.") for key in blamed):
                    self.faults.append(fault)

    def build(self, chosen: Mapping[str, Option]) -> Ruleset | None:
        variant = self.variant
        boxes = variant.data.get("ko_boxes")
        maker = TableMaker(boxes if isinstance(boxes, dict) else {}, variant.promised, self.faults)
        played = {name: laid for name, laid in variant.tables.items() if self.book.plays(laid[-1][1].rule or "")}
        tables = {name: table for name, laid in played.items() if (table := maker.make(name, laid))}
        values = self.values(maker.ko_boxes)
        board, seats = self.ground()
        rules, skills = self.rules(maker.rows), self.skills()
        # The tests put our own files through these checks, so that a match need not.
        if variant.files:
            plugged = any(is_plugin(type(rule)) for rule in [*rules, *skills])
            self.faults.extend(table_faults(variant, played, maker.rows, maker.ko_boxes, plugged))
            self.check_data(values, plugged)
            if not plugged:
                self.check_options()
            if board is not None:
                self.check_pitch(board, seats, values, rules)
        ready = board is not None and self.configure(rules, skills, board)
        if not (ready and variant.decided and values and board and seats and len(tables) == len(played)):
            return None
        options = {name: chosen.get(name, option.default) for name, option in variant.options.items()}
        ruleset = Ruleset(
            variant.name,
            board=board,
            seats=seats,
            values=values,
            ranges=build_ranges(values.passing),
            tables=tables,
            options=(variant.fixed_options(rules + skills) if variant.files else {}) | options,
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
