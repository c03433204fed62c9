"""Finds values that have the right type, and yet make no sense."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any

from housebowl.core.errors import suggestion
from housebowl.core.names import slug
from housebowl.core.players import State
from housebowl.core.sheets import TEAM_FIELDS, THOUSAND
from housebowl.core.values import Values
from housebowl.variants.faults import Report, near_or
from housebowl.variants.layout import grid
from housebowl.variants.places import Place

_MOST_GOLD = 9_999 * THOUSAND
_MONEY = (
    "*price",
    "*prices/*",
    "*cost",
    "*_fee",
    "*budget",
    "*ments/normal",
    "*ments/double",
    "*/increases/*",
    "league/*_gold",
)
# The first pattern that fits a key gives its least and its most.
_BOUNDS = {
    "halves": (1, 8),
    "league/titles/*": (0, 1000),
    "league/*_spp": (0, 1000),
    "league/reroll_percent": (0, 1000),
    "league/fan_dice/*": (1, 6),
    "turns_per_half": (1, 50),
    "players_on_pitch": (1, 32),
    "agility_table/*": (1, 7),
    "going_for_it/squares": (0, 6),
    "standing_up/cost": (0, 10),
    "master_chef/dice": (0, 10),
    "ko_recovery": (1, 6),
    "ko_boxes/*": (1, 6),
    "*/collapses_on": (0, 5),
    "*needs": (1, 7),
    "*needs/*": (1, 7),
    "*/modifiers/*": (-6, 6),
    "passing/bands/*": (-6, 6),
    "wizard/boost": (-6, 6),
    "team_building/*_players": (1, 50),
    "*/price_percent": (0, 1000),
    "*": (0, 100),
}
# Tables whose keys a log writes as they are.
_NAMED = ("weather", "ko_boxes", "staff", "inducements", "formations")
# Tables whose keys the base game looks up.
_FIXED = (("star_player_points",), ("team_building", "improvements", "increases"), ("league", "fan_dice"))
_BASE_ROLLS = ("dodge", "gfi", "pick-up", "pass", "catch", "intercept", "stand-up", "landing")
_FORMATION_SIGNS = "THFo."
_LONGEST_RANGE = 64


def leaves(data: object, key: Place = ()) -> Iterator[tuple[Place, Any]]:
    """Each value that is neither a table nor a list, with its key."""
    if isinstance(data, dict | list):
        for step, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(value, (*key, step))
    else:
        yield key, data


def is_name(text: str) -> bool:
    return text == slug(text) and text.isascii() and text[:1].isalpha()


def check_name(key: Place, name: str, report: Report) -> None:
    if not is_name(name):
        mend = f"write {slug(name)}" if is_name(slug(name)) else "start with a letter, and use only a-z, 0-9 and -"
        report(key, f'"{name}" is not a name in lower case, with hyphens', mend)


def check_numbers(data: Mapping[str, Any], inherited: Mapping[str, Any], report: Report) -> None:
    ours = dict(leaves(inherited))
    for key, value in leaves(data):
        if type(value) is not int or ours.get(key) == value:
            continue
        path = "/".join(map(str, key))
        if key[0] != "standing_up" and any(fnmatchcase(path, pattern) for pattern in _MONEY):
            if not 0 <= value <= _MOST_GOLD or value % THOUSAND:
                mend = f"give gold in whole thousands from 0 to {_MOST_GOLD:_}, such as 50_000"
                report(key, f"it cannot be {value}", mend)
            continue
        least, most = next(bounds for pattern, bounds in _BOUNDS.items() if fnmatchcase(path, pattern))
        if not least <= value <= most:
            report(key, f"it cannot be {value}", f"make it a whole number from {least} to {most}")


def _check_passing(values: Values, report: Report) -> None:
    bands = values.passing.bands
    initials: dict[str, str] = {}
    for band in bands:
        check_name(("passing", "bands", band), band, report)
        first = initials.setdefault(band[:1].upper(), band)
        if first != band:
            report(("passing", "bands", band), f"{first} has the same initial", "rename one: the ranges use initials")
    rows = grid(values.passing.ranges)
    if not bands or not rows or max(len(rows), *map(len, rows)) > _LONGEST_RANGE:
        report(("passing",), "it needs bands, and a grid of ranges", f"draw at most {_LONGEST_RANGE} squares each way")
    for index, row in enumerate(rows):
        for sign in sorted(set(row) - {*initials, ".", "-"}):
            mend = f"use {' '.join(initials)}, or . for out of range"
            report(("passing", "ranges", index), f"{sign} is not the initial of a band", mend)
    if rows and rows[0][0] in initials:
        report(("passing", "ranges", 0), "the top left square is the thrower's own", "write - there")
    for name, weather in values.weather.items():
        if weather.longest_pass not in ("", *bands):
            cause = f"{weather.longest_pass} is not a band"
            report(("weather", name, "longest_pass"), cause, suggestion(weather.longest_pass, bands))


def _check_names(values: Values, report: Report) -> None:
    taken = {"staff": TEAM_FIELDS, "inducements": TEAM_FIELDS}
    taken_by_states = ("unhurt", "casualty", *(state.value for state in State))
    for table in _NAMED:
        for name in getattr(values, table):
            check_name((table, name), name, report)
            if name in (taken_by_states if table == "ko_boxes" else taken.get(table, ())):
                report((table, name), f"{name} already means something else", "choose another name")
    if values.fair_weather not in values.weather:
        cause = f"there is no weather {values.fair_weather}"
        report(("fair_weather",), cause, suggestion(values.fair_weather, values.weather))


def check_keys(data: Mapping[str, Any], inherited: Mapping[str, Any], skills: list[str] | None, report: Report) -> None:
    """Keys that would do nothing, or that are missed. `skills` is None if a plug-in might give any key a meaning."""
    given, ours = dict(leaves(data)), dict(leaves(inherited))
    for table in _FIXED:
        have, known = ([str(key[-1]) for key in keys if key[:-1] == table] for keys in (given, ours))
        for name in set(known) - set(have):
            report(table, f"it lacks {name}", f"give {name} a number, such as 0")
        for name in () if skills is None else set(have) - set(known):
            report((*table, name), "there is no such key", suggestion(name, known))
    rolls = [*_BASE_ROLLS, *(str(key[-1]) for key in ours if key[2:3] == ("modifiers",)), *(skills or ())]
    for key in () if skills is None else given:
        if key[0] == "weather" and key[2:3] == ("modifiers",) and len(key) == 4 and key[3] not in rolls:
            report(key, f"there is no roll {key[3]}", near_or(str(key[3]), rolls, suggestion("", _BASE_ROLLS)))


def check_values(values: Values, report: Report) -> None:
    lists = {("agility_table",): values.agility_table, ("going_for_it", "needs"): values.going_for_it.needs}
    for key, numbers in lists.items():
        if not numbers:
            report(key, "it is empty", "give at least one number")
    for name, picture in values.formations.items():
        for sign in sorted(set("".join(grid(picture))) - set(_FORMATION_SIGNS)):
            report(("formations", name), f"{sign} means nothing here", f"use {' '.join(_FORMATION_SIGNS)}")
    _check_names(values, report)
    _check_passing(values, report)
