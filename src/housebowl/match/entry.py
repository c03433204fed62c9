"""Enters teams for a new match, and gives a match its dice."""

import operator
import os
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace

from housebowl.core.dice import seeded
from housebowl.core.errors import HousebowlError, RulesError
from housebowl.core.game import Game
from housebowl.core.questions import QUIET
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import MatchSheet, TeamSheet
from housebowl.rules.opening import new_game
from housebowl.teams.files import TeamSource, find_team
from housebowl.teams.starting import default_teams
from housebowl.variants.loader import find_variant, load
from housebowl.variants.shelf import VariantName

TEAM_KEYS = ("red", "blue", "green", "gold")
_SEED_BITS = 48


def _whole(seed: int | None) -> int:
    try:
        return secrets.randbits(_SEED_BITS) if seed is None else int(operator.index(seed))
    except TypeError:
        raise HousebowlError(f"a seed is a whole number, not {seed!r}") from None


def seated(rules: Ruleset, teams: Sequence[TeamSheet], seed: int | None) -> tuple[TeamSheet, ...]:
    """The teams with their keys, and the seats that the variant draws for them."""
    drawn = rules.seating.draw(rules, seeded(_whole(seed), "seats"))
    return tuple(replace(team, key=TEAM_KEYS[at], seat=rules.seats[drawn[at]].name) for at, team in enumerate(teams))


def start(
    variant: VariantName,
    teams: Sequence[TeamSource] | None,
    seed: int | None,
    options: Mapping[str, object] | None,
    *,
    real_dice: bool,
    ask_all: bool,
    files: Mapping[str, str] | None = None,
) -> tuple[MatchSheet, Game]:
    laid = find_variant(variant, options, files)
    rules, chosen = load(laid.name, options, laid.files)
    seats = len(rules.seats)
    if teams is None:
        teams = default_teams(rules)
    if isinstance(teams, str | os.PathLike):
        raise RulesError("teams", f"{teams!r} is one name", "give a list, such as ['human', 'orc']")
    if len(teams) != seats:
        raise RulesError("teams", f"{rules.name} is for {seats} teams, not {len(teams)}", "name one for each seat")
    seed = _whole(seed)
    sheets = seated(rules, [find_team(rules, team) for team in teams], seed)
    sheet = MatchSheet(rules.name, sheets, chosen, None if real_dice else seed, files=dict(laid.files))
    game = new_game(rules, sheet)
    game.dice = None if real_dice else seeded(seed)
    if ask_all:
        game.tier = QUIET
    game.start()
    return sheet, game


def _give_dice(game: Game, seed: int) -> None:
    """The seed's stream, as far on as the dice already rolled, so that the log goes on the same way (N35)."""
    game.dice = seeded(seed)
    game.dice.skip(game.record.dice())
    game.resume()


def resume(sheet: MatchSheet, game: Game, *, real_dice: bool, ask_all: bool) -> MatchSheet:
    """Readies a game that was read from a log. One with no seed goes on with dice that it does not name."""
    if ask_all:
        game.tier = QUIET
    if real_dice:
        return replace(sheet, seed=None)
    _give_dice(game, _whole(sheet.seed))
    return sheet


def reseed(sheet: MatchSheet, game: Game, seed: int) -> MatchSheet:
    seed = _whole(seed)
    _give_dice(game, seed)
    return replace(sheet, seed=seed)
