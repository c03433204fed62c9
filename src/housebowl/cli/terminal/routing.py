"""A typed line that names a far square, and the words for the safest route there."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from housebowl import HousebowlError, Match
from housebowl.cli.terminal.menu import Menu
from housebowl.core.board import coordinates
from housebowl.core.names import title
from housebowl.paths.routes import MOVE, Route, RouteRoll

REACH_KEY = "+ needs no roll, 9 is a chance of 90% or more, 8 of 80% or more, and so on."
_DEEDS = {"#": "blitz", "p": "pass", "h": "handoff", "x": "foul"}
_ROLL_WORDS = {"gfi": "go for it"}
_SAME = 1e-9


@dataclass(frozen=True)
class Trip:
    """From the first square to the last, through any between. `rest` is what the line goes on to say."""

    squares: list[str]
    rest: str


def _far_apart(one: str, other: str) -> bool:
    first, second = coordinates(one), coordinates(other)
    assert first is not None
    assert second is not None
    return max(abs(a - b) for a, b in zip(first, second, strict=True)) > 1


def read_trip(menu: Menu, text: str) -> Trip | None:
    """None unless the line starts with squares, and they make a move."""
    if menu.question.kind not in ("action", "step"):
        return None
    words = text.replace("#", " #").split()
    squares = []
    while words and words[0].upper() in menu.squares:
        squares.append(words.pop(0).upper())
    players, action = menu.view["players"], menu.view["action"]
    if action is not None and squares and all(player["at"] != squares[0] for player in players.values()):
        # As with a step, a square alone leaves the action open.
        words = words or ["..."]
        squares.insert(0, players[action["player"]]["at"])
    return Trip(squares, " ".join(words)) if len(squares) > 1 else None


def skips_squares(trip: Trip) -> bool:
    return any(_far_apart(*pair) for pair in pairwise(trip.squares))


def reach(match: Match, menu: Menu, name: str, reroll: bool) -> Mapping[str, Route]:
    routes = match.paths(name, reroll)
    if not routes:
        raise HousebowlError(_why_stuck(menu, name))
    return routes


def _why_stuck(menu: Menu, name: str) -> str:
    players, action = menu.view["players"], menu.view["action"]
    name = next((each for each in players if players[each]["at"] == name), name)
    if action is not None and action["player"] != name:
        return f"{name} cannot move until {action['player']} has finished; type stop"
    if players[name]["acted"] and action is None:
        return f"{name} has already acted in this turn"
    return f"{name} has no step to choose now"


def _route(match: Match, menu: Menu, trip: Trip, reroll: bool) -> Route:
    start, *via, end = trip.squares
    deeds = [word[0] for word in trip.rest.split() if word[0] in _DEEDS and word[1:].upper() in menu.squares]
    action = _DEEDS[deeds[0]] if deeds else MOVE
    spare = int(trip.rest.startswith("#"))
    route = match.paths(start, reroll, action=action, via=via, spare=spare).get(end)
    if route is not None:
        return route
    plain = reach(match, menu, start, reroll)
    for name, player in menu.view["players"].items():
        if player["at"] in (*via, end) and player["at"] != start:
            raise HousebowlError(f"{name} is on {player['at']}")
    if menu.view["action"] is None and not match.paths(start, action=action):
        raise HousebowlError(f"the player on {start} cannot take a {action} action now")
    how = " that way" if via else " and still block" if spare else ""
    reason = f"the player on {start} cannot reach {end}{how if end in plain else ''}"
    # No route goes on through some features, or into one that is sure to fell him.
    met = [f" On {each['at']}: {each['text']}" for each in menu.view["features"] if each["at"] in (*via, end)]
    hint = f".{''.join(met)} To go there anyway, list every step." if met else ""
    raise HousebowlError(f"{reason}; paths {start} shows where he can go{hint}")


def _percent(route: Route) -> str:
    # A risk, however small, is never shown as 100%.
    return f"{'about ' if route.estimate else ''}{min(route.chance, 0.999):.1%}"


def _roll_words(roll: RouteRoll) -> str:
    name = _ROLL_WORDS.get(roll.name, roll.name.replace("-", " "))
    if not roll.dice:
        return f"{roll.square} {name} ({min(roll.chance, 0.99):.0%} safe)"
    dice = "" if roll.dice == "D6" else f" on {roll.dice}"
    skills = ", ".join(title(each) for each in roll.helped_by if each != "team")
    return f"{roll.square} {name} {roll.needs}+{dice}" + (f" ({skills})" if skills else "")


def _described(heading: str, order: str, route: Route, chance: str) -> list[str]:
    lines = [f"{heading}: {order.removesuffix(' ...')}"]
    if route.rolls:
        lines += [f"  Rolls: {', '.join(map(_roll_words, route.rolls))}", f"  Chance of getting there: {chance}"]
    if route.estimate:
        lines.append(f"  This does not fully count {', '.join(map(title, route.estimate))}.")
    return lines


class Offer:
    """The safest route and, where a team re-roll makes another one safer, that too."""

    def __init__(self, match: Match, menu: Menu, trip: Trip) -> None:
        self._trip = trip
        self.route = _route(match, menu, trip, reroll=False)
        self._helped = _route(match, menu, trip, reroll=True)
        self._gains = self._helped.chance > self.route.chance + _SAME
        self.other = self._helped if self._gains and self._helped.steps != self.route.steps else None

    @property
    def safe(self) -> bool:
        return not self.route.rolls and not self.route.estimate

    def order(self, route: Route) -> str:
        """The rest of the line implies the action, as in any order."""
        return " ".join([self._trip.squares[0], *route.steps, self._trip.rest]).rstrip()

    def lines(self) -> list[str]:
        chance = _percent(self.route)
        if self.other is not None:
            return [
                *_described("Safest route", self.order(self.route), self.route, chance),
                *_described("Safest with a team re-roll", self.order(self.other), self.other, _percent(self.other)),
            ]
        if self._gains:
            chance += f", or {_percent(self._helped)} with a team re-roll"
        return _described("Safest route", self.order(self.route), self.route, chance)


def reach_signs(routes: Mapping[str, Route]) -> dict[str, str]:
    """One character a square, so that the narrowest board can show it."""
    return {
        square: str(min(int(route.chance * 10 + _SAME), 9)) if route.rolls else "+" for square, route in routes.items()
    }
