"""How the ground looks: a sign and a shade for each zone, whatever the map calls it."""

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import cycle
from typing import Any, NamedTuple


class Look(NamedTuple):
    sign: str
    style: str


def _turf(sign: str, shade: int) -> Look:
    return Look(sign, f"color(108) on color({shade})")


_END_ZONE = "end-zone"
_FIELD = "field"
_PLAIN = _turf(".", 22)
_KNOWN = {
    _END_ZONE: _turf(":", 58),
    "line-of-scrimmage": _turf("=", 23),
    "centre": _turf("=", 23),
    "wide-zone": _turf(",", 28),
}
_SPARE = (
    _turf("'", 94),
    _turf("~", 24),
    _turf(";", 54),
    _turf('"', 238),
    _turf("_", 52),
    _turf("`", 60),
    _turf("|", 250),
)
WALL = Look("#", "color(240) on color(236)")


class Terrain:
    """A square in several zones shows the smallest. Within an end zone, only a marking of its own shows."""

    def __init__(self, pitch: Mapping[str, Any], covered: Collection[str]) -> None:
        """`covered` are the squares with a feature on them. A zone that only marks those needs no look."""
        self.walled: bool = pitch["beyond"] == "wall"
        sizes = Counter(zone for square in pitch["squares"].values() for zone in square["zones"])
        outside = {
            zone for each in pitch["squares"].values() if _END_ZONE not in each["zones"] for zone in each["zones"]
        }
        outside.update(pitch["seats"])
        ranked = sorted(sizes, key=lambda zone: (zone in outside, zone == _FIELD, sizes[zone], zone))
        self._zones = {name: min(square["zones"], key=ranked.index) for name, square in pitch["squares"].items()}
        shown = Counter(zone for name, zone in self._zones.items() if name not in covered)
        unknown = [zone for zone, _ in shown.most_common() if zone not in _KNOWN]
        self._plain = _FIELD if _FIELD in shown else next(iter(unknown), "")
        spare = cycle(_SPARE)
        self._looks = {
            zone: _KNOWN.get(zone) or next(spare) for zone in ranked if zone in shown and zone != self._plain
        }

    def look(self, square: str) -> Look:
        return self._looks.get(self._zones[square], _PLAIN)

    def key(self) -> list[str]:
        zones: dict[str, list[str]] = {}
        for zone, look in self._looks.items():
            zones.setdefault(look.sign, []).append(zone.replace("-", " "))
        entries = [f"{sign} {' or '.join(names)}" for sign, names in zones.items()]
        return [*entries, f"{WALL.sign} wall, as is every edge"] if self.walled else entries
