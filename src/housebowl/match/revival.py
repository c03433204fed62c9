"""A match as plain data, to store or to send to another process: its log's header, and its record."""

from collections.abc import Mapping, Sequence

from housebowl.core.dice import DiceSource
from housebowl.core.errors import RulesError
from housebowl.core.record import Input
from housebowl.core.sheets import MatchSheet, TeamSheet
from housebowl.match.entry import seated
from housebowl.match.match import Match
from housebowl.notation.header import read_header
from housebowl.notation.header_writer import write_header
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
    """The tags of a new match between these teams."""
    rules, chosen = load(variant, options, files)
    if len(teams) != len(rules.seats):
        raise RulesError("seats", f"{rules.name} is for {len(rules.seats)} teams, not {len(teams)}", "fill each seat")
    used = dict(find_variant(variant, options, files).files)
    sheet = MatchSheet(rules.name, seated(rules, teams, seed), chosen, seed, other_tags=tuple(other_tags), files=used)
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


def inputs_of(match: Match, start: int = 0) -> list[Input]:
    """Its record, from the `start`th input on."""
    return match._game.record.since(start)


def input_count(match: Match) -> int:
    return match._game.record.length()


def catch_up(match: Match, inputs: list[Input]) -> bool:
    """Plays on to the end of a longer record. False, with nothing played, if that has gone another way."""
    own = inputs_of(match)
    if inputs[: len(own)] != own:
        return False
    if len(inputs) > len(own):
        match._game.feed(inputs[len(own) :])
    return True
