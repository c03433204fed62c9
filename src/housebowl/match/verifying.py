"""Checks a finished log's dice against its key, and its key against the commitment."""

from typing import NamedTuple

from housebowl.core.errors import HousebowlError
from housebowl.core.events import Roll
from housebowl.match import keyed_dice
from housebowl.match.match import Match
from housebowl.match.replay import replay
from housebowl.notation.faults import NotationError
from housebowl.notation.lines import split_lines
from housebowl.notation.rolls import describe, written
from housebowl.notation.tags import parse_tag


class Verified(NamedTuple):
    commitment: str
    dice: int
    over: bool  # whether the log goes on to the end of the match


def _tagged(match: Match, name: str, missing: str) -> str:
    tags = [parse_tag(line) for line in split_lines("\n".join(match._sheet.other_tags))]
    values = [field.value for tag in tags if tag.key == name for field in tag.fields]
    if len(values) != 1:
        raise HousebowlError(f"the log needs one {name} tag, with one value; {missing}")
    return values[0]


def _shown(roll: Roll) -> str:
    """All that a log keeps of a roll: a total for most, and block dice in any order."""
    if roll.among:
        return roll.among[roll.natural - 1]
    return "".join(sorted(written(roll))) if roll.dice.reading == "block" else written(roll)


def verify(log: str, commitment: str | None = None) -> Verified:
    """`commitment` is the one that was shown at the start. Raises HousebowlError if anything does not agree."""
    result = replay(log)
    if result.match is None or result.stopped:
        raise NotationError(result.faults[-1])
    promised = _tagged(result.match, keyed_dice.COMMITMENT, "only a match played through housebowl serve has it")
    key = _tagged(result.match, keyed_dice.KEY, "download the log again once the match is over")
    if commitment is not None and commitment.strip().lower() != promised:
        raise HousebowlError(f"the log's commitment is {promised}, not the one that you were shown")
    if keyed_dice.commitment(key) != promised:
        raise HousebowlError("the log's key is not the one that its commitment was made from")
    count = 0
    for roll in result.match._caught_up().rolls():
        fair = Roll(roll.name, roll.dice)
        fair.among, fair.singly = roll.among, roll.singly
        fair.faces = [keyed_dice.keyed_die(key, number, sides) for number, sides in enumerate(roll.dice.sides, count)]
        fair.natural = roll.dice.total(fair.faces)
        if _shown(fair) != _shown(roll):
            raise HousebowlError(
                f"at die {count}, {describe(roll)} is {_shown(roll)}, but the key gives {_shown(fair)}"
            )
        count += len(roll.faces)
    return Verified(promised, count, result.match.over)
