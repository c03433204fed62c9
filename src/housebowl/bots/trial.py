"""Tries a user's variant in a random match, for the faults that only play can show."""

from collections.abc import Mapping

from housebowl.bots.playing import make_bots, seat_names
from housebowl.core.errors import HousebowlError
from housebowl.match.match import Match
from housebowl.variants import plugins
from housebowl.variants.faults import FileError, VariantError

_SEED = 1
_MOST_DECISIONS = 100_000


def _fault(variant: str, options: Mapping[str, object], files: Mapping[str, str]) -> tuple[str, str] | None:
    match = Match(variant, seed=_SEED, options=options, files=files)
    bots = make_bots(seat_names(match, ["random"]), _SEED)
    for _ in range(_MOST_DECISIONS):
        if match.question is None:
            break
        match.answer(bots[match.question.team].choose(match))
    else:
        return f"was not over after {_MOST_DECISIONS:,} decisions", "keep a rule or a turn limit that ends the match"
    if Match.from_log(match.log()).view() != match.view():
        return "did not replay from its log", "let each rule use only the game's dice and `game.remember`"
    return None


def trial(variant: str, options: Mapping[str, object], files: Mapping[str, str]) -> None:
    """Raises VariantError unless the match ends, and its log replays."""
    chosen = ", ".join(f"{name}={str(value).lower()}" for name, value in options.items())
    match = "a trial match" + (f" with {chosen}" if chosen else "")
    try:
        words = _fault(variant, options, files)
    except HousebowlError as error:
        words = f"was refused ({error})", "change the file so that its teams and rules can play"
    except Exception as error:
        if blamed := plugins.blame(error):
            raise VariantError([blamed]) from error
        mend = "undo its changes under [rules] one at a time, to find the rule that does not suit this variant"
        words = f"failed ({type(error).__name__}: {error})", mend
    if words is not None:
        raise VariantError([FileError(variant, 0, "", f"{match} {words[0]}", words[1])])
