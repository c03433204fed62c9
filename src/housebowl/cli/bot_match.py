"""`housebowl match`."""

from pathlib import Path

from housebowl import Match
from housebowl.bots.playing import make_bots, play_bots, seat_names
from housebowl.cli import files
from housebowl.cli.arguments import warn_if_idle
from housebowl.cli.output import say, say_json
from housebowl.variants.loader import load


def run(
    variant: str,
    teams: list[str] | None,
    bots: list[str],
    seed: int,
    options: dict[str, str],
    log: Path | None,
    as_json: bool,
) -> None:
    match = Match(variant, teams, seed, options=options)
    warn_if_idle(load(variant, options)[0])
    seats = seat_names(match, bots)
    decisions = play_bots(match, make_bots(seats, seed))
    if log is not None:
        files.write_text(log, match.log())
    if as_json:
        say_json(match.view() | {"seed": seed, "bots": seats, "decisions": decisions})
        return
    from housebowl.cli.terminal.screen import Screen

    Screen(match).show_position()
    say(f"Seed {seed}; {decisions:,} decisions." + (f" The log is in {log}." if log else ""))
