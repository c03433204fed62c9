"""How names are spelt in files (N18)."""

import re
from typing import Final

SWITCHES: Final = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def slug(name: str) -> str:
    """`Ball & Chain` as `ball-and-chain`."""
    plain = re.sub(r"[^\w\s-]", "", name.casefold().replace("&", " and "))
    return re.sub(r"[\s_-]+", "-", plain).strip("-")


def title(name: str) -> str:
    """`sure-hands` as `Sure Hands`."""
    return name.replace("-", " ").title()
