"""From a request for a match to a stored one. Nothing in it is ever taken for a path or a module."""

from housebowl.bots import BOTS
from housebowl.core.errors import RulesError, suggestion
from housebowl.core.names import title
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import TeamSheet
from housebowl.match.entry import TEAM_KEYS
from housebowl.storage import Database
from housebowl.storage.hosting import Hosted, Seat, host_match
from housebowl.teams.files import TeamError
from housebowl.teams.legality import check_team
from housebowl.teams.starting import default_teams, starting_team
from housebowl.variants.loader import load
from housebowl.web.models import NewMatch, NewSeat

_PEOPLE = ("me", "friend")


def _team(rules: Ruleset, seat: NewSeat, place: int) -> TeamSheet:
    key = TEAM_KEYS[place]
    if seat.team_file is None:
        return starting_team(rules, seat.roster or default_teams(rules)[place])
    if seat.roster:
        raise RulesError(f"the {key} seat", "it has both a roster and a team file", "give one of them")
    verdict = check_team(rules, seat.team_file)
    if verdict.sheet is None:
        raise TeamError(f"{key}'s team file", verdict.faults)
    return verdict.sheet


def _seat(rules: Ruleset, seat: NewSeat, place: int) -> Seat:
    key = TEAM_KEYS[place]
    if seat.coach not in (*_PEOPLE, *BOTS):
        raise RulesError(
            f"the {key} seat", f"there is no coach {seat.coach}", suggestion(seat.coach, [*_PEOPLE, *BOTS])
        )
    bot = seat.coach if seat.coach in BOTS else None
    name = "".join(letter for letter in " ".join((seat.name or "").split()) if letter.isprintable()).strip()
    return Seat(_team(rules, seat, place), name or title(bot or key), bot, host=seat.coach == "me")


def create(database: Database, asked: NewMatch) -> Hosted:
    rules, _ = load(asked.variant, asked.options, asked.files)
    if len(asked.seats) != len(rules.seats):
        raise RulesError("seats", f"{rules.name} is for {len(rules.seats)} teams, not {len(asked.seats)}", "fill each")
    seats = [_seat(rules, seat, place) for place, seat in enumerate(asked.seats)]
    with database.writing() as connection:
        return host_match(
            connection, asked.variant, seats, options=asked.options, files=asked.files, turn_seconds=asked.turn_seconds
        )
