"""The bodies of the match routes. They check what comes in, and describe it all to OpenAPI."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from housebowl.storage.progress import Side, Turn
from housebowl.web import limits

Word = Annotated[str, StringConstraints(max_length=200)]
Text = Annotated[str, StringConstraints(max_length=limits.UPLOAD_BYTES)]
_DAY = 24 * 60 * 60


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewSeat(_Request):
    coach: Word = Field("me", description="me, friend, or the name of a built-in bot.")
    name: str | None = Field(None, max_length=limits.NAME_LETTERS, description="The coach's name.")
    roster: Word | None = Field(None, description="A roster, whose starting team is played.")
    team_file: Text | None = Field(None, description="The text of a team file, in place of a roster.")


class NewMatch(_Request):
    variant: Word = Field("lrb6", description="Parts joined by +. One that ends in .toml is in files.")
    options: dict[Word, bool | int | Word] = Field({}, max_length=100)
    files: dict[Word, Text] = Field({}, max_length=16, description="The text of each variant file, by name.")
    seats: list[NewSeat] = Field(min_length=1, max_length=8, description="Red, blue, green and gold, in order.")
    turn_seconds: int | None = Field(None, ge=1, le=30 * _DAY, description="Each coach's time for a turn.")


class Created(BaseModel):
    id: str
    url: str = Field(description="The creator's link.")
    links: dict[str, str] = Field(description="A link for each friend's team, and one for spectators.")


class AtStep(_Request):
    step: int = Field(description="The step of the state that the coach saw. Any other is refused with 409.")


class Answer(AtStep):
    option: Word


class Answers(AtStep):
    options: list[Word] = Field(min_length=1, max_length=limits.ANSWERS_AT_ONCE)


class Order(AtStep):
    text: str = Field(max_length=limits.ORDER_LETTERS, description="A line of notation with no dice.")


class ForTeam(_Request):
    team: Word


class HandOver(ForTeam):
    bot: Word | None = Field(description="A built-in bot, or null to take the seat back.")


class Tokens(_Request):
    tokens: list[Word] = Field(max_length=limits.SUMMARIES_AT_ONCE)


class SeatedCoach(BaseModel):
    name: str
    bot: str | None = Field(description="The bot that plays the seat now.")
    joined: bool = Field(description="Whether the seat's link has been opened.")
    online: bool


class Fairness(BaseModel):
    commitment: str = Field(description="The SHA-256 of the key.")
    key: str | None = Field(description="Null until the match is over.")


class State(BaseModel):
    """A match as one link sees it. The other fields are the pitch, the view, the question and the remarks."""

    model_config = ConfigDict(extra="allow")

    id: str
    step: int = Field(description="Grows with every accepted change.")
    mine: list[str] = Field(description="The teams that this link acts for.")
    viewer: str | None = Field(description="The team whose secrets are shown.")
    coaches: dict[str, SeatedCoach]
    can_undo: bool
    thinking: bool = Field(description="Whether a bot is to answer.")
    turn_seconds: int | None
    deadline: float | None = Field(description="When the asked coach's time runs out, in seconds since 1970.")
    bots: list[str]
    dice: Fairness
    links: dict[str, str] = Field(description="Those that this link may hand out.")
    fault: str | None = Field(description="Why the match cannot go on, if it cannot.")


class Summary(BaseModel):
    token: str
    id: str
    url: str
    mine: list[str]
    variant: str
    teams: dict[str, Side]
    coaches: dict[str, SeatedCoach]
    score: dict[str, int]
    turn: Turn
    over: bool
    winners: list[str]
    waiting_for_me: bool
    deadline: float | None
    updated: float


class Refusal(BaseModel):
    error: str = Field(description="Why, in words for a coach.")
