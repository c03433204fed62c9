"""The commands and their flags. Each imports its own work, so that none pays for another's start-up."""

from pathlib import Path
from typing import Annotated

import typer

from housebowl import __version__
from housebowl.cli import league, league_exchange
from housebowl.cli.arguments import Json, Options, Rules, Seed, Teams, names, plug_in, seed_or_any, settings, team_names
from housebowl.cli.output import build_mode, reporting_faults, say

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"housebowl {__version__} ({build_mode()})")
        raise typer.Exit


@app.callback()
def housebowl(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Blood Bowl with your league's house rules. To start a match: housebowl play"""


@app.command()
def play(
    variant: Annotated[
        str | None, typer.Argument(help="The rules, such as lrb6 or ours.toml. A log has its own.")
    ] = None,
    teams: Teams = None,
    coaches: Annotated[
        str | None, typer.Option(metavar="me,steady", help="For each seat, me or a bot. One name serves all.")
    ] = None,
    real_dice: Annotated[bool, typer.Option("--real-dice", help="Ask for every roll, at a real table.")] = False,
    ask_all: Annotated[bool, typer.Option("--ask-all", help="Also ask whether to use free skills.")] = False,
    seed: Seed = None,
    log: Annotated[Path | None, typer.Option(metavar="FILE", help="Where to save. An existing log resumes.")] = None,
    option: Options = None,
    rules: Rules = None,
) -> None:
    """Play a match in the terminal."""
    from housebowl.cli.terminal.sitting import Request, sit_down
    from housebowl.cli.terminal.table import Table

    with reporting_faults():
        plug_in(rules)
        seated = None if coaches is None else names(coaches)
        request = Request(
            variant, team_names(teams), seated, settings(option), seed, log, real_dice, ask_all, rules or []
        )
        Table(sit_down(request)).play()


@app.command()
def match(
    variant: Annotated[str, typer.Argument(help="The rules, such as lrb6, megabowl+team-up or ours.toml.")],
    teams: Teams = None,
    bots: Annotated[str, typer.Option(metavar="X,Y", help="A bot for each seat. One name serves all.")] = "steady",
    seed: Seed = None,
    log: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the match's log here.")] = None,
    option: Options = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Let bots play one match."""
    from housebowl.cli.bot_match import run

    with reporting_faults(as_json):
        plug_in(rules)
        run(variant, team_names(teams), names(bots), seed_or_any(seed), settings(option), log, as_json)


@app.command()
def replay(
    file: Annotated[str, typer.Argument(help="The log, or - for standard input.")],
    strict: Annotated[bool, typer.Option("--strict", help="Stop at a slip too.")] = False,
    write: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the log's full form here.")] = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Check a log and show where it ends."""
    from housebowl.cli.replay import run

    with reporting_faults(as_json):
        plug_in(rules)
        if not run(file, strict, write, as_json):
            raise typer.Exit(1)


@app.command()
def odds(
    file: Annotated[str, typer.Argument(help="A position and the orders that follow it, or - for standard input.")],
    goal: Annotated[
        list[str] | None,
        typer.Option(
            metavar="G", help="complete, score, or down:, hurt:, removed: or casualty: and a player. Repeatable."
        ),
    ] = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Give the exact chance of a play."""
    from housebowl.cli.odds import run

    with reporting_faults(as_json):
        plug_in(rules)
        if not run(file, goal or [], as_json):
            raise typer.Exit(1)


team = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Team files and rosters.")
app.add_typer(team, name="team")
league.app.add_typer(league_exchange.app)
app.add_typer(league.app, name="league")


@team.command()
def check(
    file: Annotated[str, typer.Argument(help="The team file, or - for standard input.")],
    variant: Annotated[str, typer.Option(metavar="V", help="The rules that it is built for.")] = "lrb6",
    option: Options = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Show a team's cost, and whether it is legal."""
    from housebowl.cli.team import check_file

    with reporting_faults(as_json):
        plug_in(rules)
        if not check_file(file, variant, settings(option), as_json):
            raise typer.Exit(1)


@team.command()
def show(
    roster: Annotated[str | None, typer.Argument(help="A roster. Without it, all are listed.")] = None,
    toml: Annotated[bool, typer.Option("--toml", help="Print its starting team as a team file.")] = False,
    variant: Annotated[str, typer.Option(metavar="V", help="The rules whose rosters are shown.")] = "lrb6",
    option: Options = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """List the rosters, or show one with its stars and its starting team."""
    from housebowl.cli.team import show_roster

    with reporting_faults(as_json):
        plug_in(rules)
        show_roster(roster, variant, settings(option), toml, as_json)


@app.command()
def variants(
    variant: Annotated[str | None, typer.Argument(help="A variant to show, or your own file to check.")] = None,
    option: Options = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """List the variants, show one's rules and options, or check your own file."""
    from housebowl.cli.house_rules import check_file
    from housebowl.cli.variants import list_all, show_one
    from housebowl.variants.shelf import is_file

    if variant is None and option:
        raise typer.BadParameter("name the variant that it is an option of", param_hint="--option")
    with reporting_faults(as_json):
        plug_in(rules)
        if variant is None:
            list_all(as_json)
        elif not any(map(is_file, variant.split("+"))):
            show_one(variant, settings(option), as_json)
        elif not check_file(variant, settings(option), rules or [], as_json):
            raise typer.Exit(1)


@app.command()
def serve(
    host: Annotated[str, typer.Option(metavar="H", help="Where to listen. 0.0.0.0 lets others in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 8420,
    data: Annotated[Path | None, typer.Option(metavar="DIR", help="Where matches are kept.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another name that the server goes by. Repeatable.")
    ] = None,
    rules: Rules = None,
) -> None:
    """Play in the browser: against a bot, round one screen, or with friends online."""
    from housebowl.cli.serve import run

    with reporting_faults():
        plug_in(rules)
        run(host, port, data, not no_browser, allow_host or [], rules or [])


@app.command()
def prune(
    days: Annotated[int, typer.Option(metavar="N", min=0, max=36_500, help="Days since a match last changed.")] = 90,
    unfinished: Annotated[bool, typer.Option("--unfinished", help="Also take matches that never ended.")] = False,
    delete: Annotated[bool, typer.Option("--delete", help="Remove them for good. Without it, only list.")] = False,
    data: Annotated[Path | None, typer.Option(metavar="DIR", help="Where matches are kept.")] = None,
    as_json: Json = False,
) -> None:
    """List the server's old matches, or delete them. A league's are always kept."""
    from housebowl.cli.prune import run

    with reporting_faults(as_json):
        run(data, days, unfinished, delete, as_json)


@app.command()
def verify(
    file: Annotated[str, typer.Argument(help="The log of a finished online match, or - for standard input.")],
    commitment: Annotated[
        str | None, typer.Option(metavar="HEX", help="The commitment that you were shown at the start.")
    ] = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Check that an online match's dice were fixed before it began."""
    from housebowl.cli.verify import run

    with reporting_faults(as_json):
        plug_in(rules)
        run(file, commitment, as_json)


@app.command()
def simulate(
    variant: Annotated[str, typer.Argument(help="The rules, such as lrb6, megabowl+team-up or ours.toml.")],
    teams: Annotated[
        str | None, typer.Option(metavar="A,B", help="Rosters or team files. All, or more than fit: a round robin.")
    ] = None,
    bots: Annotated[str, typer.Option(metavar="X,Y", help="A bot for each team. One name serves all.")] = "steady",
    matches: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="By default 100, or a whole round robin.")
    ] = None,
    seed: Seed = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", min=1, max=1024, help="By default, one a core.")] = None,
    cluster: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler.")] = None,
    against: Annotated[
        str | None, typer.Option(metavar="VARIANT", help="Play the same seeds under these rules too, and compare.")
    ] = None,
    against_option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Sets an option for --against alone. Repeatable.")
    ] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write an HTML page of charts.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the figures for a spreadsheet.")] = None,
    charts: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each chart as an SVG file.")] = None,
    patience: Annotated[
        int, typer.Option(metavar="SECONDS", min=1, max=86_400, help="A match fails if a decision takes longer.")
    ] = 60,
    option: Options = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Let bots play many matches, and see whether the rules are fair."""
    from housebowl.cli.simulate import Outputs, run
    from housebowl.lab.planning import house, plan

    with reporting_faults(as_json):
        plug_in(rules)
        houses = [house(variant, settings(option))]
        if against is not None or against_option:
            houses.append(house(against or variant, settings(against_option), settings(option)))
        job = plan(houses, team_names(teams), team_names(bots) or [], rules or [], matches, seed_or_any(seed), patience)
        if not run(job, jobs, cluster, Outputs(report, csv, charts), as_json):
            raise typer.Exit(1)


@app.command()
def bench(as_json: Json = False) -> None:
    """Measure the referee's speed."""
    from housebowl.cli.bench import run

    run(as_json)
