"""How a hosted match stands: what can be told of it without the referee, and what its record does not hold."""

import zlib

from pydantic import BaseModel, ConfigDict

from housebowl.match import views
from housebowl.match.match import Match


class _Value(BaseModel):
    model_config = ConfigDict(frozen=True)


class Coach(_Value):
    name: str
    bot: str | None = None  # the bot that plays the seat now
    joined: bool = False  # whether the seat's link has been opened, if it has one


class Side(_Value):
    name: str | None
    roster: str | None


class Turn(_Value):
    team: str
    half: int
    number: int


class Standing(_Value):
    variant: str
    teams: dict[str, Side]
    score: dict[str, int]
    turn: Turn
    over: bool
    winners: tuple[str, ...]
    asked: str | None
    checksum: int  # a replay that gives another has been played under other rules


class Clock(_Value):
    turn: str = ""  # the turn, or the break between two, that `left` is for
    left: dict[str, float] = {}  # seconds, for the teams that have used some
    deadline: float | None = None  # for the team that is asked


class Progress(_Value):
    step: int = 0
    updated: float
    standing: Standing
    coaches: dict[str, Coach]
    clock: Clock = Clock()
    undo: tuple[tuple[str, int], ...] = ()  # for each change that can be taken back: its team, and where it began

    @property
    def bot_asked(self) -> str | None:
        asked = self.standing.asked
        return None if asked is None else self.coaches[asked].bot

    @property
    def due(self) -> float | None:
        """When a server has something to do unasked."""
        return self.updated if self.standing.over or self.bot_asked else self.clock.deadline


def standing_of(match: Match) -> Standing:
    game, question = match._game, match.question
    asked = None if question is None else question.team
    score = {team.key: team.score for team in game.teams}
    players = [(player.square, player.state.value) for player in game.players]
    position = (game.record.length(), asked, score, game.ball, game.half, game.active.turn, players)
    sheets = {team.key: team.sheet for team in game.teams}
    return Standing(
        variant=game.rules.name,
        teams={
            key: Side(name=own.name or None, roster=own.roster.name if own.roster else None)
            for key, own in sheets.items()
        },
        score=score,
        turn=Turn(**views.turn(game)),
        over=match.over,
        winners=match.winners,
        asked=asked,
        checksum=zlib.crc32(repr(position).encode()),
    )
