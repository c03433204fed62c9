"""Read-only questions that a browser asks before its coach commits to anything."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from housebowl.core.errors import HousebowlError
from housebowl.match.match import Match
from housebowl.web.presenting.placing import check_places, placing
from housebowl.web.presenting.plans import plans, throws
from housebowl.web.presenting.story import Json

_MOST_WAYPOINTS = 16
_MOST_PLACES = 64


class _Plans(BaseModel):
    kind: Literal["plans"]
    player: str
    action: str | None = None
    via: list[str] = Field(default=[], max_length=_MOST_WAYPOINTS)
    reroll: bool = False


class _Places(BaseModel):
    kind: Literal["places"]
    places: dict[str, str] = Field(max_length=_MOST_PLACES)


class _Plain(BaseModel):
    kind: Literal["throws", "placing"]


_QUERY: TypeAdapter[_Plans | _Places | _Plain] = TypeAdapter(
    Annotated[_Plans | _Places | _Plain, Field(discriminator="kind")]
)


def look(match: Match, viewer: str | None, query: object) -> Json:
    """Only the coach who is being asked may look, since an answer tells of his options and his secrets."""
    try:
        asked = _QUERY.validate_python(query)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"][1:])) or "kind"
        raise HousebowlError(f"that query cannot be read, at {place}: {first['msg']}") from None
    if match.question is None or match.question.team != viewer:
        raise HousebowlError("the referee is not waiting for you")
    # Even a bare copy marks the game that it is taken from, so all that follows works on this one.
    game = match._game.copy()
    if isinstance(asked, _Plans):
        return plans(game, asked.player, asked.action, asked.via, asked.reroll)
    if isinstance(asked, _Places):
        return check_places(game, asked.places)
    return throws(game) if asked.kind == "throws" else placing(game)
