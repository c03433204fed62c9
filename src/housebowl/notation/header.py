"""Reads a log's tags into a match sheet (N18-N21)."""

import difflib
import itertools
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from housebowl.core.names import slug
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import MatchSheet, Pose, PosedTag, TeamSheet
from housebowl.notation.faults import Fault, illegal
from housebowl.notation.rolls import FROM_BOXED
from housebowl.notation.squads import SquadReader, read_square
from housebowl.notation.tags import Field, Tag, pooled
from housebowl.notation.variant_tags import read_variant
from housebowl.variants import catalogue

FORMAT = 1
_SINGLE = ("Format", "Variant", "Seed", "Scatter", "Turn", "Ball", "Weather", "Result")
_REPEATABLE = ("Option", "Dice", "Team", "Player", "State", "Toml", "Plugin")
_POSED = ("Ball", "Weather", "State")
_NEAR = 0.75  # as Taem is to Team, and Date is not to State
_MOST_QUERIED = 100


@dataclass(frozen=True)
class Header:
    rules: Ruleset
    sheet: MatchSheet
    dice: tuple[Field, ...]
    boxed: bool
    turn: Tag | None
    result: Tag | None


def _sorted_tags(tags: list[Tag], slips: list[Fault]) -> tuple[dict[str, list[Tag]], list[Tag]]:
    known: dict[str, list[Tag]] = {key: [] for key in (*_SINGLE, *_REPEATABLE)}
    others = []
    for tag in tags:
        key = tag.key.capitalize()
        if key not in known:
            others.append(tag)
            continue
        if key != tag.key:
            slips.append(Fault("slip", tag.line.number, tag.line.column, "N16", f"wrong case: read as {key}"))
        if key in _SINGLE and known[key]:
            raise tag.refuse(f"there is already a {key} tag, on line {known[key][0].line.number}")
        known[key].append(replace(tag, key=key))
    return known, others


def _check_format(tags: dict[str, list[Tag]]) -> None:
    for tag in tags["Format"]:
        (field,) = tag.only(1, "[Format 1]")
        if field.number() != FORMAT:
            raise field.refuse(f"this housebowl reads format {FORMAT}, not {field.value}; upgrade it", "N18")


def _pose(tags: dict[str, list[Tag]], rules: Ruleset, teams: tuple[TeamSheet, ...], boxed: bool) -> Pose | None:
    if not tags["Turn"]:
        for tag in itertools.chain(*(tags[key] for key in _POSED)):
            raise tag.refuse(f"a {tag.key} tag belongs to a posed position, which needs a Turn tag", "N21")
        return None
    team, turn = tags["Turn"][0].only(2, "[Turn red 1.3]")
    found = re.fullmatch(r"([1-9])\.([1-9][0-9]{0,3})", turn.value)
    if found is None:
        raise turn.refuse(f"a turn is its half and its number, such as 1.3, not {turn.value}", "N21")
    keys = [each.key for each in teams]
    pose = Pose(team.known(team.value.lower(), keys, "a team of this match"), int(found[1]), int(found[2]))
    begun = teams[keys.index(pose.team)].turn
    if begun not in (None, pose.number):
        raise turn.refuse(f"{pose.team} cannot be in turn {pose.number} when its Team tag says turn={begun}", "N21")
    for tag in tags["Ball"]:
        pose = replace(pose, ball=read_square(tag.only(1, "[Ball K8]")[0], rules))
    for tag in tags["Weather"]:
        (field,) = tag.only(1, "[Weather blizzard]")
        pose = replace(pose, weather=field.known(slug(field.value), list(rules.values.weather), "a weather", "N21"))
    remembered = [key for rule in rules.rules.values() for key in rule.remembers]
    directions = [key for rule in rules.rules.values() for key in rule.directions]
    for field in pooled(tags["State"], "[State first=red]"):
        key = field.known(slug(field.name), remembered, "remembered by any rule here", "N21")
        renumbered = boxed and key in directions and re.fullmatch("[1-8]", field.value)
        pose.remembered[key] = str(FROM_BOXED[int(field.value)]) if renumbered else field.value
    return pose


def rules_tags(rules: Ruleset) -> dict[str, tuple[str, ...]]:
    """The tags that the variant's own rules read, each with its secret fields."""
    return {key: secrets for rule in rules.rules.values() for key, secrets in rule.tags.items()}


def _with_rules_tags(pose: Pose | None, tags: list[Tag]) -> Pose | None:
    for tag in tags:
        if pose is None:
            raise tag.refuse(f"a {tag.key} tag belongs to a posed position, which needs a Turn tag", "N21")
        tag.bare(0, f"[{tag.key} name=value]")
        fields = {name: field.value for name, field in tag.named().items()}
        pose = replace(pose, tags=(*pose.tags, PosedTag(tag.key.capitalize(), fields, tag.line.number)))
    return pose


def _query_unknown(tags: list[Tag], known: list[str], posed: bool, slips: list[Fault]) -> None:
    """N18 ignores them, so one that was meant to count must not pass in silence."""
    for tag in tags[:_MOST_QUERIED]:
        key = tag.key.capitalize()
        if near := difflib.get_close_matches(key, known, n=1, cutoff=_NEAR):
            why = f"did you mean {near[0]}?"
        elif posed and any(key in kind.tags for kind in catalogue.classes_elsewhere(())):
            why = "it belongs to a rule that this variant lacks"
        else:
            continue
        slips.append(Fault("slip", tag.line.number, tag.line.column, "N18", f"the tag {tag.key} is ignored; {why}"))


def read_header(written: list[Tag], slips: list[Fault], files: Mapping[str, str] | None = None) -> Header:
    if not written:
        raise illegal(1, 1, "N18", "the log is empty or has no header; start it with tags such as [Variant lrb6]")
    tags, others = _sorted_tags(written, slips)
    _check_format(tags)
    rules, options, used = read_variant(tags, files or {})
    theirs = rules_tags(rules)
    unknown = [tag for tag in others if tag.key.capitalize() not in theirs]
    _query_unknown(unknown, [*tags, *theirs], bool(tags["Turn"]), slips)
    if len(tags["Team"]) != len(rules.seats):
        line = (tags["Team"] or written)[-1].line.number
        reason = f"{rules.name} needs {len(rules.seats)} Team tags such as [Team red], not {len(tags['Team'])}"
        raise illegal(line, 1, "N20", reason)
    teams = SquadReader(rules, bool(tags["Turn"]), slips).read(tags["Team"], tags["Player"])
    seed = None
    for tag in tags["Seed"]:
        (field,) = tag.only(1, "[Seed 42]")
        if not re.fullmatch("-?[0-9]{1,400}", field.value):
            raise field.refuse(f"a seed is a whole number, not {field.value}")
        seed = int(field.value)
    boxed = False
    for tag in tags["Scatter"]:
        (field,) = tag.only(1, "[Scatter boxed]")
        boxed = field.known(field.value.lower(), ["boxed", "clockwise"], "a scatter template", "N15") == "boxed"
    dice = tuple(field for tag in tags["Dice"] for field in tag.only(len(tag.fields), "[Dice 6 3 4]"))
    for field in dice:
        if not re.fullmatch("[0-9]{1,3}", field.value):
            reason = f"a Dice tag lists each die as a number, a block die as its D6 face, not {field.value}"
            raise field.refuse(reason, "N35")
    own = [tag for tag in others if tag.key.capitalize() in theirs]
    pose = _with_rules_tags(_pose(tags, rules, teams, boxed), own)
    kept = tuple(tag.line.text.strip() for tag in unknown)
    sheet = MatchSheet(rules.name, teams, options, seed, pose, kept, used)
    return Header(rules, sheet, dice, boxed, next(iter(tags["Turn"]), None), next(iter(tags["Result"]), None))
