"""Turns a typed line into an answer or an order."""

import re

from housebowl import HousebowlError, Match
from housebowl.cli.terminal.menu import Menu
from housebowl.cli.terminal.placing import PlacingMenu

_DICE = re.compile(r"[0-9 +,]+|[ABP!D ]+", re.IGNORECASE)
_SQUARE = re.compile(r"[A-Z]{1,2}[0-9]+", re.IGNORECASE)
# Shaped like an option, such as `block:F8` or `red.3`, and like no word of the notation.
_OPTION = re.compile(r"[a-z][a-z-]*[:.][\w.]+")
# No order starts with a plain word.
_WORDS = re.compile(r"([a-z-]{3,}|y|no?)( .*)?", re.IGNORECASE)


def _from_actor(menu: Menu, text: str) -> str:
    """In mid-action a path may leave out the square that the player is on."""
    action = menu.view["action"]
    first = _SQUARE.match(text)
    if action is None or first is None or first[0].upper() not in menu.question.options:
        return text
    return f"{menu.view['players'][action['player']]['at']} {text}" if menu.question.kind == "step" else text


def give(match: Match, menu: Menu, text: str, team: str | None) -> None:
    """`team` is the only one that an order may answer for, if there is such a limit."""
    rolling = menu.question.kind == "roll"
    item = menu.find(text)
    if item is not None and item.order:
        match.order(item.order, team)
    elif item is not None:
        match.answer(item.option)
    elif isinstance(menu, PlacingMenu) and (answer := menu.spelt_out(text)):
        match.answer(answer)
    elif rolling and (_DICE.fullmatch(text) or _WORDS.fullmatch(text)):
        match.answer(text)
    elif text.isdecimal():
        raise HousebowlError(f"the answers are numbered from 1 to {len(menu.items)}")
    elif text.upper() in menu.squares:
        # As an order, a lone square would spend that player's action on standing still.
        match.answer(text.upper())
    elif _OPTION.fullmatch(text):
        match.answer(text)
    elif _WORDS.fullmatch(text):
        raise HousebowlError(f"{text} is not on offer here; press Enter for the menu, or type help")
    else:
        match.order(_from_actor(menu, text), team)
