"""Checks the options that a user asks for against those that a variant offers."""

from collections.abc import Mapping

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.names import SWITCHES
from housebowl.core.values import Option
from housebowl.variants.schema import OptionEntry

_MOST_DIGITS = 9


def plain(text: object) -> str:
    """An option's name or value, however it was spelt."""
    return str(text).strip().lower().replace("-", "_")


def _is_switch(entry: OptionEntry) -> bool:
    return isinstance(entry.default, bool) and not entry.may_be_off


def allowed(entry: OptionEntry) -> str:
    """What an option may be, in words."""
    if _is_switch(entry):
        return "true or false"
    if isinstance(entry.default, int) and not entry.choices:
        most = "" if entry.most is None else f" to {entry.most}"
        return f"a whole number from {entry.least}{most}" + (", or off" if entry.may_be_off else "")
    return " or ".join(map(str, [*entry.choices, *["off"] * entry.may_be_off]))


def value_of(entry: OptionEntry, given: object) -> Option | None:
    """None if the option cannot be that."""
    text = plain(given)
    if _is_switch(entry):
        return SWITCHES.get(text)
    if entry.may_be_off and (text == "none" or SWITCHES.get(text) is False):
        return False
    if entry.choices or isinstance(entry.default, str):
        return next((choice for choice in entry.choices if plain(choice) == text), None)
    if not text.isdecimal() or len(text) > _MOST_DIGITS:
        return None
    return int(text) if entry.least <= int(text) and (entry.most is None or int(text) <= entry.most) else None


def chosen_options(variant: str, offered: Mapping[str, OptionEntry], given: Mapping[str, object]) -> dict[str, Option]:
    """The options that differ from their defaults, in the variant's order."""
    values = {}
    for spelling, wish in given.items():
        name = plain(spelling)
        if name not in offered:
            raise RulesError(f"option {spelling}", f"{variant} has no such option", suggestion(name, offered))
        value = value_of(offered[name], wish)
        if value is None:
            raise RulesError(f"option {name}", f"it cannot be {wish}", f"make it {allowed(offered[name])}")
        values[name] = value
    return {name: values[name] for name, entry in offered.items() if values.get(name, entry.default) != entry.default}
