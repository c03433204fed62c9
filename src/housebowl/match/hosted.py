"""What a server needs of a match beyond its public face: the rules of playing at a distance, with a clock."""

from dataclasses import replace

from housebowl.core.errors import HousebowlError, RefusedError
from housebowl.match.keyed_dice import key_tag
from housebowl.match.match import Match
from housebowl.notation.answers import CONCEDE
from housebowl.notation.lines import parse_play, split_lines
from housebowl.rules.calls import TIME_OUT


def has_shown(before: Match, after: Match) -> bool:
    """Whether a die has been rolled, or a secret turned, since a copy was taken."""
    old, new = before._game, after._game
    return new.record.dice() > old.record.dice() or not set(old.secrets_from("")) <= set(new.secrets_from(""))


def period(match: Match) -> str:
    """A name for the turn, or for the break between two, that changes when it ends."""
    game = match._game
    return f"{game.half} {game.active.key} {game.active.turn} {game.in_turn} {game.special_turn}"


def call_time(match: Match, team: str) -> bool:
    """Ends a team's turn, if it is his and the rules allow it now (C21)."""
    game = match._game
    if TIME_OUT not in game.rules.calls or game.mid_play or not game.in_turn or game.active.key != team:
        return False
    try:
        match.order(f"@{TIME_OUT}", team)
    except HousebowlError:
        return False
    return True


def concede(match: Match, team: str) -> None:
    match.order(f"@{CONCEDE}:{team}", team)


def refuse_table_calls(match: Match, order: str) -> None:
    """Calls on another coach are for a real table."""
    game = match._game
    for line in split_lines(order):
        if line.starts_with("[") or line.starts_with("="):
            break
        for atom in parse_play(line, game.board, []).atoms:
            if any(atom.is_event(call) for call in game.rules.calls if call != CONCEDE):
                raise RefusedError("", f"{atom.word} is for a real table; here the server keeps the turns and the time")


def has_standing_order(match: Match) -> bool:
    """Whether the rest of an order will be played after the next answer."""
    return match._standing is not None


def drop_standing_order(match: Match, team: str) -> None:
    if match._standing is not None and match._standing.team == team:
        match._standing = None


def pass_chronicle(giver: Match, taker: Match) -> None:
    """Spares a copy's log a replay from the start. The taker must have played all that the giver has."""
    taker._chronicle, giver._chronicle = giver._chronicle, None


def log_with_key(match: Match, dice_key: str) -> str:
    """The whole log, with what `verify` needs to check its dice."""
    sheet = replace(match._sheet, other_tags=(*match._sheet.other_tags, key_tag(dice_key)))
    return match._caught_up().log(sheet, [])
