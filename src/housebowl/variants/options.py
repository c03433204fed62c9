"""Checks the options that a user asks for against those that a variant offers."""

from collections.abc import Mapping

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.names import SWITCHES
from housebowl.core.values import Option
from housebowl.variants.schema import OptionEntry

_MOST_DIGITS = 9


def _plain(text: str) -> str:
    return text.strip().lower().replace("-", "_")


def allowed(entry: OptionEntry) -> str:
    """What an option may be, in words."""
    if isinstance(entry.default, bool):
        return "true or false"
    if isinstance(entry.default, int):
        return "a whole number from 1" + (", or off" if entry.may_be_off else "")
    return " or ".join(entry.choices)


def _value(name: str, entry: OptionEntry, given: object) -> Option:
    text = _plain(str(given))
    if isinstance(entry.default, bool):
        if text in SWITCHES:
            return SWITCHES[text]
    elif isinstance(entry.default, int):
        if text.isdecimal() and len(text) <= _MOST_DIGITS and int(text) > 0:
            return int(text)
        if entry.may_be_off and (given is None or SWITCHES.get(text) is False):
            return False
    elif text in entry.choices:
        return text
    raise RulesError(f"option {name}", f"it cannot be {given}", f"make it {allowed(entry)}")


def chosen_options(variant: str, offered: Mapping[str, OptionEntry], given: Mapping[str, object]) -> dict[str, Option]:
    """The options that differ from their defaults, in the variant's order."""
    values = {}
    for spelling, value in given.items():
        name = _plain(str(spelling))
        if name not in offered:
            raise RulesError(f"option {spelling}", f"{variant} has no such option", suggestion(name, offered))
        values[name] = _value(name, offered[name], value)
    return {name: values[name] for name, entry in offered.items() if values.get(name, entry.default) != entry.default}
