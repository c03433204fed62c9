"""Tries a user's variant in a random match, for the faults that only play can show."""

from collections.abc import Mapping

from housebowl.bots.playing import make_bots, seat_names
from housebowl.core.errors import HousebowlError, RunawayError
from housebowl.match.commentary import is_sound
from housebowl.match.match import Match
from housebowl.notation.faults import NotationError
from housebowl.variants import plugins
from housebowl.variants.faults import FileError, VariantError

_PURITY = "let your own rules use only the game's dice and memory"
_SEED = 1
# A match with no turn limit may outlast anyone's patience.
_MOST_DECISIONS = 20_000


def _played(variant: str, options: Mapping[str, object], files: Mapping[str, str]) -> Match:
    match = Match(variant, seed=_SEED, options=options, files=files)
    bots = make_bots(seat_names(match, ["random"]), _SEED)
    for _ in range(_MOST_DECISIONS):
        if match.question is None:
            break
        match.answer(bots[match.question.team].choose(match))
    return match


def _flaw(match: Match) -> tuple[str, str] | None:
    """The cause and the mend."""
    for report in match._caught_up().reports():
        if not is_sound(report.text):
            mend = "in game.report use only {player}, {team}, {detail} and {square}, and double any other brace"
            return f'could not fill in the report {report.name}, "{report.text}"', mend
    if Match.from_log(match.log()).view() != match.view():
        return "did not replay from its log", _PURITY
    return None


def trial(variant: str, options: Mapping[str, object], files: Mapping[str, str]) -> None:
    """Raises VariantError unless the match can be played, and its log replays."""
    try:
        flaw = _flaw(_played(variant, options, files))
        if flaw is None:
            return
        cause, mend = flaw
    except NotationError as error:
        cause = f"did not replay from its log ({error.fault.message})"
        mend = f"name rolls, questions and options in one word, such as lucky-day, and {_PURITY}"
    except RunawayError as error:
        words, _, mend = str(error).rpartition("; ")
        cause = f"did not end: {words}"
    except HousebowlError as error:
        cause, mend = f"was refused ({error})", "change the file so that its teams can play"
    except (Exception, SystemExit) as error:
        if blamed := plugins.blame(error):
            raise VariantError([blamed]) from error
        cause = f"failed ({type(error).__name__}: {error})"
        mend = f"undo the changes under [rules] one at a time to find the rule at fault, and {_PURITY}"
    chosen = ", ".join(f"{name}={str(value).lower()}" for name, value in options.items())
    match = "a trial match" + (f" with {chosen}" if chosen else "")
    raise VariantError([FileError(variant, 0, "", f"{match} {cause}", mend)])
