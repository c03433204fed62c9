"""`housebowl variants FILE`: checks a user's variant, tries it, and shows what it changes."""

import shlex
from dataclasses import asdict

from housebowl.bots.trial import trial
from housebowl.cli.arguments import warn_if_idle
from housebowl.cli.output import as_faults, say, say_json
from housebowl.cli.variants import describe, section
from housebowl.variants.changes import base_of, change_words, changes, is_picture
from housebowl.variants.faults import VariantError
from housebowl.variants.lineage import base_needed
from housebowl.variants.loader import find_variant, load, load_every_case
from housebowl.variants.shelf import gather


def _show_faults(name: str, error: VariantError) -> None:
    for fault in error.faults:
        say(str(fault))
    count = len(error.faults)
    say(f"{name} cannot be played: {count} fault{'s' * (count > 1)}.")


def check_file(written: str, options: dict[str, str], plugged: list[str], as_json: bool) -> bool:
    """Whether the variant is sound."""
    name, files = gather(written)
    try:
        beneath = base_needed(name, files)
        name = beneath + name
        cases = load_every_case(name, options, files)
        for case in cases:
            trial(name, case, files)
    except VariantError as error:
        if as_json:
            say_json({"variant": name, "faults": as_faults(error)})
        else:
            _show_faults(name, error)
        return False
    warn_if_idle(*(load(name, case, files)[0] for case in cases))
    variant = find_variant(name, options, files)
    base, changed = base_of(variant), changes(variant, load(name, options, files)[0], options)
    report = describe(name, options, files)
    if as_json:
        say_json(report | {"base": base, "changes": [asdict(change) for change in changed]})
        return True
    section(report["title"], [(name, report["summary"])] if report["summary"] else [])
    section(f"Changes to {base}", [(change.key, change_words(change)) for change in changed])
    for change in changed:
        if is_picture(change.now):
            for line in [change.key, *(f"  {row}" for row in change.now.strip("\n").splitlines()), ""]:
                say(line)
    if not changed:
        say(f"It changes nothing in {base}.")
    flags = [word for rule in plugged for word in ("--rules", rule)]
    say(f"{name} has no faults, and a trial match played and replayed.")
    say(f"To play it: {shlex.join(['housebowl', 'play', beneath + written, *flags])}")
    return True
