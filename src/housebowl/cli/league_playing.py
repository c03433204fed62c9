"""The league commands that take a while: a simulation, and a coach's post-match."""

import itertools
import sys

from housebowl.bots import make_bot
from housebowl.cli.league_showing import show_tables
from housebowl.cli.output import complain, printable, say, say_json
from housebowl.league import Desk, LeagueError, Question, offers, question, scoreline, simulate, summary

_INTERRUPTED = 130


def run_simulation(desk: Desk, bot: str, most: int | None, as_json: bool) -> None:
    make_bot(bot, 0, "red")  # A wrong name is refused before anything is entered.
    try:
        for fixture in itertools.islice(simulate(desk, bot), most):
            league = desk.league
            drawn = len(league.schedule())
            line = f"{fixture.title}: {scoreline(league, league.results[fixture.id])}"
            if not as_json or sys.stderr.isatty():
                line = printable(f"[{drawn - len(league.unplayed())}/{drawn}] {line}")
                print(line, file=sys.stderr if as_json else sys.stdout, flush=True)
    except KeyboardInterrupt:
        complain("stopped; the matches that were finished are kept, and the same command goes on from there")
        sys.exit(_INTERRUPTED)
    if as_json:
        say_json(summary(desk.league))
    else:
        show_tables(desk.league)


def _typed(asked: Question) -> str:
    """An option by its number or its name. A roll's numbers are its dice, and an empty line takes the league's."""
    say(asked.text)
    options = list(asked.options)
    if asked.dice:
        return input("The dice, or Enter to let the league roll: ").strip() or options[0]
    for number, label in enumerate(asked.options.values(), 1):
        say(f"  {number}. {label}")
    text = input("> ").strip()
    return {str(number): option for number, option in enumerate(options, 1)}.get(text, text)


def _trade_again(desk: Desk, team: int) -> Question:
    options = {"done": "Done"} | {offer.option: str(offer) for offer in offers(desk.league, team)}
    return Question("", team, "market", "The team is ready to play. Is anyone hired or fired?", "L28", options)


def run_post_match(desk: Desk, team: int, by_bot: bool) -> None:
    """Each answer is kept as it is given, so the coach may stop at any point."""
    first = len(desk.league.entries)
    if by_bot:
        desk.leave_to_bot(team)
        for chapter in (chapter for entry in desk.league.entries[first:] for chapter in entry.chapters):
            for note in chapter.notes:
                say(note)
    browsing = not by_bot and question(desk.league, team) is None
    while (asked := question(desk.league, team)) or browsing:
        try:
            option = _typed(asked or _trade_again(desk, team))
            if option == "done":
                browsing = False
            if asked:
                say(desk.answer(team, asked.key, option).text)
            elif browsing:
                say(desk.trade(team, option).text)
        except LeagueError as error:
            complain(str(error))
        except (EOFError, KeyboardInterrupt):
            say("Stopped. The answers so far are kept.")
            return
    say(f"{desk.league.teams[team].name} is ready to play.")
