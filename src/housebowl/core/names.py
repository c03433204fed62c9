"""How names are spelt in files (N18)."""

import re
import unicodedata
from typing import Final

SWITCHES: Final = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def slug(name: str) -> str:
    """`Ball & Chain` as `ball-and-chain`. Accents are dropped with the punctuation."""
    spelt = re.sub("[\u2010-\u2015]", "-", unicodedata.normalize("NFKD", name).casefold())
    plain = re.sub(r"[^\w\s-]", "", spelt.replace("&", " and "))
    return unicodedata.normalize("NFC", re.sub(r"[\s_-]+", "-", plain).strip("-"))


def title(name: str) -> str:
    """`sure-hands` as `Sure Hands`."""
    return name.replace("-", " ").title()
