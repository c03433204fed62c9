"""What a variant shows to coaches, so that the doors, the path search and bots need know none of its rules."""

from dataclasses import dataclass, field
from typing import NamedTuple

from housebowl.core.players import Team


@dataclass(frozen=True)
class Feature:
    """Something on a square, such as a pit. A door with no picture for its `kind` shows the `label`."""

    square: int
    kind: str
    label: str  # a character or two
    text: str  # what it is and does, in a sentence
    owner: str = ""  # a team's key
    stops: bool = False  # whether a route can end here, but not go on
    safety: float = 1.0  # the chance that a player who enters is still on his feet, somewhere
    worth: float = 0.0  # of entering, in touchdowns: for bots to seek it or, below 0, to fear it
    leads_to: tuple[int, ...] = ()  # where else he may find himself, each as likely as the next


@dataclass
class Scene:
    """All that `viewer` may see on the pitch, besides the players and the ball. A spectator is None."""

    viewer: Team | None
    features: list[Feature] = field(default_factory=list)


class Cell(NamedTuple):
    """One cell of a question's chart. With an `option`, picking the cell gives that answer."""

    text: str = ""
    kind: str = "blank"  # `blank`, `heading`, `solid`, `open` or `guarded`
    option: str = ""


Chart = tuple[tuple[Cell, ...], ...]
