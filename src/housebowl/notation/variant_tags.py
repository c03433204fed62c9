"""The tags that give a log's rules: its variant and options, a user's files, and the plug-ins that those need."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from housebowl.core.hooks import Rule, Skill
from housebowl.core.ruleset import Ruleset
from housebowl.core.runaways import is_plugin
from housebowl.core.sheets import MatchSheet
from housebowl.core.values import Option
from housebowl.notation.faults import NotationError
from housebowl.notation.lines import split_lines
from housebowl.notation.tags import Field, Tag, format_tag, parse_tag, pooled
from housebowl.variants import plugins
from housebowl.variants.loader import find_variant, load
from housebowl.variants.options import chosen_options
from housebowl.variants.shelf import exists, gather, is_beside, is_file, part_name

# So that Morgan-Mar's own logs need no Variant tag (N20).
_DEFAULT_VARIANT = "internet"
_PLUGIN_EXAMPLE = "[Plugin gusts.py rule=gusts]"


def _carried(tags: list[Tag]) -> dict[str, str]:
    lines: dict[str, list[str]] = {}
    for tag in tags:
        file, line = tag.only(2, '[Toml ours.toml "halves = 4"]')
        lines.setdefault(part_name(file.value), []).append(f"{line.value}\n")
    return {file: "".join(text) for file, text in lines.items()}


def _sort(kind: type[Rule]) -> str:
    return "skill" if issubclass(kind, Skill) else "rule"


def _check_plugins(tags: list[Tag]) -> None:
    missing: dict[str, list[str]] = {}
    for tag in tags:
        (home,) = tag.bare(1, _PLUGIN_EXAMPLE)
        at_hand = [(_sort(kind), kind.name) for kind in (*plugins.registered(), *plugins.installed()[0])]
        for sort, field in tag.named().items():
            if (sort, field.value) not in at_hand:
                missing.setdefault(home.value, []).append(f"the {sort} {field.value}")
    if missing:
        needs = "; ".join(f"{' and '.join(names)} from {home}" for home, names in missing.items())
        flags = " ".join(f"--rules {home}" for home in missing)
        raise tags[0].refuse(f"this log needs {needs}, and a log carries no code; get it and add {flags}", "N18")


def read_variant(
    tags: Mapping[str, list[Tag]], files: Mapping[str, str]
) -> tuple[Ruleset, dict[str, Option], dict[str, str]]:
    """The rules, the options that differ, and the user's files. What the log carries wins over `files`."""
    blame = Field("", _DEFAULT_VARIANT, 1, 1)
    for tag in tags["Variant"]:
        (blame,) = tag.only(1, "[Variant lrb6]")
    _check_plugins(tags["Plugin"])
    files = {**files, **_carried(tags["Toml"])}
    fields = pooled(tags["Option"], "[Option overtime=true]")
    options = {field.name: field.value for field in fields}
    for part in blame.value.split("+"):
        if is_file(part) and (part_name(part) not in files or not is_beside(part)):
            reason = f"this log is played under the file {part}, which it does not carry"
            mend = "on the command line, put the file beside the log and name it with no folder"
            raise blame.refuse(f"{reason}; {mend}", "N18")
    with blame.blamed():
        variant = find_variant(blame.value, options, files)
    for blame in () if variant.faults else fields:
        with blame.blamed():
            chosen_options(variant.name, variant.options, {blame.name: blame.value})
    with blame.blamed():
        return *load(variant.name, options, variant.files), dict(variant.files)


def write_variant(rules: Ruleset, sheet: MatchSheet) -> list[str]:
    """What a reader needs besides housebowl itself."""
    if not sheet.files:
        return []
    kinds = [type(rule) for rule in (*rules.rules.values(), *rules.skills.values())]
    foreign = [kind for kind in kinds if is_plugin(kind)]
    tags = [format_tag("Plugin", plugins.home(kind), **{_sort(kind): kind.name}) for kind in foreign]
    for file, text in sheet.files.items():
        tags += [format_tag("Toml", file, line) for line in text.split("\n")[:-1]]
    return tags


def files_beside(text: str, folder: Path) -> dict[str, str]:
    """Reads, from a log's folder, the variant files that it names and does not carry. For the command line only."""
    named: list[str] = []
    carried = set()
    # The reader reports what is malformed or missing, with its place.
    with suppress(NotationError):
        for line in split_lines(text):
            if not line.starts_with("["):
                break
            tag = parse_tag(line)
            if tag.fields and tag.key.capitalize() == "Variant":
                named = tag.fields[0].value.split("+")
            elif tag.fields and tag.key.capitalize() == "Toml":
                carried.add(part_name(tag.fields[0].value))
    files: dict[str, str] = {}
    for part in named:
        if is_file(part) and is_beside(part) and part_name(part) not in carried and exists(folder / part):
            files |= gather(part, folder)[1]
    return files
