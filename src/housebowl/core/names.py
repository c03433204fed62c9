"""How names are spelt in files (N18)."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

SWITCHES: Final = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# As in the notation's grammar.
_EVENT_NAME: Final = re.compile("[a-z][a-z0-9]*([-_][a-z0-9]+)*")
_OPTION: Final = re.compile("[A-Za-z0-9!?]+([-_.:,][A-Za-z0-9!?]+)*")


@lru_cache(maxsize=1024)
def check_event_name(name: str) -> None:
    if not _EVENT_NAME.fullmatch(name):
        raise ValueError(f'a log cannot hold the name "{name}", which must be one word in lower case, as lucky-day is')


@lru_cache(maxsize=4096)
def check_option(option: str) -> None:
    if not _OPTION.fullmatch(option):
        raise ValueError(f'a log cannot hold the option "{option}", which must be one word, as go-left is')


def slug(name: str) -> str:
    """`Ball & Chain` as `ball-and-chain`. Accents are dropped with the punctuation."""
    spelt = re.sub("[\u2010-\u2015]", "-", unicodedata.normalize("NFKD", name).casefold())
    plain = re.sub(r"[^\w\s-]", "", spelt.replace("&", " and "))
    return unicodedata.normalize("NFC", re.sub(r"[\s_-]+", "-", plain).strip("-"))


def title(name: str) -> str:
    """`sure-hands` as `Sure Hands`."""
    return name.replace("-", " ").title()
