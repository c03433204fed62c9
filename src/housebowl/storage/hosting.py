"""Sets up a match to be played in the browser. Any server on the same data folder then hosts it."""

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, insert

from housebowl.core.sheets import TeamSheet
from housebowl.match import keyed_dice
from housebowl.match.match import Match
from housebowl.match.revival import header_for, inputs_of, revive
from housebowl.storage import tables
from housebowl.storage.matches import Link, add_inputs
from housebowl.storage.progress import Coach, Progress, standing_of

SPECTATOR = "spectator"
_TOKEN_BYTES = 18

# Told once of each match that ends, with its id, in a transaction. If it raises, it is told again later.
OnFinished = Callable[[Connection, str, Match], None]


@dataclass(frozen=True)
class Seat:
    """A person's seat has a link of its own, unless it is the host's. A bot's has none."""

    team: TeamSheet
    coach: str
    bot: str | None = None
    host: bool = False


@dataclass(frozen=True)
class Hosted:
    """The tokens of a new match's links. `guests` has one for each other person's team, and one for spectators."""

    id: str
    host: str
    guests: dict[str, str]


def host_match(
    connection: Connection,
    variant: str,
    seats: Sequence[Seat],
    *,
    options: Mapping[str, object] | None = None,
    files: Mapping[str, str] | None = None,
    turn_seconds: int | None = None,
) -> Hosted:
    """The teams are red, blue, green and gold, in order. `files` has a user's variant files: no path is opened."""
    key = keyed_dice.new_key()
    header = header_for(variant, [seat.team for seat in seats], options, files or {}, [keyed_dice.commitment_tag(key)])
    match = revive(header, [], keyed_dice.KeyedDice(key))
    standing = standing_of(match)
    seated = dict(zip(standing.teams, seats, strict=True))
    coaches = {team: Coach(name=seat.coach, bot=seat.bot, joined=bool(seat.bot)) for team, seat in seated.items()}
    progress = Progress(updated=time.time(), standing=standing, coaches=coaches)

    match_id = secrets.token_hex(8)
    row = {"header": header, "dice_key": key, "turn_seconds": turn_seconds, "created": progress.updated}
    connection.execute(insert(tables.matches), {"id": match_id, **row})
    row = {"step": progress.step, "progress": progress.model_dump_json(), "due": progress.due}
    connection.execute(insert(tables.match_progress), {"match_id": match_id, **row})
    if inputs := inputs_of(match):
        add_inputs(connection, match_id, 0, inputs)

    def link(teams: list[str], host: bool = False) -> str:
        made = Link(secrets.token_urlsafe(_TOKEN_BYTES), match_id, tuple(teams), host)
        connection.execute(insert(tables.match_links), made._asdict())
        return made.token

    guests = {team: link([team]) for team, seat in seated.items() if not (seat.bot or seat.host)}
    own = link([team for team, seat in seated.items() if seat.host], host=True)
    return Hosted(match_id, own, guests | {SPECTATOR: link([])})
