"""A match as plain data, to store or to send to another process: its log's header, and its record."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace

from housebowl.core.dice import DiceSource, seeded
from housebowl.core.errors import RulesError
from housebowl.core.record import Input
from housebowl.core.sheets import MatchSheet, TeamSheet
from housebowl.match.entry import TEAM_KEYS
from housebowl.match.match import Match
from housebowl.notation.header import read_header, write_header
from housebowl.notation.lines import split_lines
from housebowl.notation.tags import parse_tag
from housebowl.rules.opening import new_game
from housebowl.variants.loader import find_variant, load


def header_for(
    variant: str,
    teams: Sequence[TeamSheet],
    options: Mapping[str, object] | None,
    files: Mapping[str, str],
    other_tags: Sequence[str] = (),
    seed: int | None = None,
) -> str:
    """The tags of a new match. The teams get their keys, and the seats that the variant draws for them."""
    rules, chosen = load(variant, options, files)
    if len(teams) != len(rules.seats):
        raise RulesError("seats", f"{rules.name} is for {len(rules.seats)} teams, not {len(teams)}", "fill each seat")
    drawn = rules.seating.draw(rules, seeded(secrets.randbits(64) if seed is None else seed, "seats"))
    seated = (replace(team, key=TEAM_KEYS[at], seat=rules.seats[drawn[at]].name) for at, team in enumerate(teams))
    used = dict(find_variant(variant, options, files).files)
    sheet = MatchSheet(rules.name, tuple(seated), chosen, seed, other_tags=tuple(other_tags), files=used)
    return "\n".join(write_header(rules, sheet)) + "\n"


def revive(header: str, inputs: Sequence[Input], dice: DiceSource | None) -> Match:
    """The match after some inputs, which are not checked. `dice` are those to come; without any, rolls are asked."""
    read = read_header([parse_tag(line) for line in split_lines(header)], [])
    game = new_game(read.rules, read.sheet)
    game.dice = dice
    for item in inputs:
        game.record.add(item)
    game.start()
    return Match._at(read.sheet, game)
