"""`housebowl league`: the commands and their flags. Each imports its own work."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from housebowl.cli.arguments import Json, Options, Rules, plug_in, settings, team_names
from housebowl.cli.output import printable, reporting_faults, say, say_json

if TYPE_CHECKING:
    from housebowl.league import Desk, Entry, Leagues

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Leagues: seasons, results and teams that develop.")

Name = Annotated[str, typer.Argument(help="The league's name.")]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="Where leagues are kept, as for housebowl serve.")]
TeamName = Annotated[str, typer.Argument(help="A team's name.")]
Source = Annotated[str, typer.Argument(help="A roster or a team file.")]
FixtureId = Annotated[int, typer.Argument(help="The fixture's number, as league show gives it.")]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="Why, for the league's history.")]
Sets = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="A league setting, such as win=5. Repeatable."),
]
Called = Annotated[str, typer.Option("--name", metavar="TEXT", help="The team's name.")]
Coach = Annotated[str, typer.Option(metavar="TEXT", help="The coach's name.")]
Bot = Annotated[str, typer.Option(metavar="NAME", help="A bot that coaches it: random, steady or deep.")]


@contextmanager
def leagues_in(data: Path | None, rules: list[str] | None, as_json: bool = False) -> Iterator["Leagues"]:
    from housebowl.league import Leagues
    from housebowl.storage import Database

    with reporting_faults(as_json):
        plug_in(rules)
        with closing(Database(data)) as database:
            yield Leagues(database)


@contextmanager
def desk_of(name: str, data: Path | None, rules: list[str] | None, as_json: bool = False) -> Iterator["Desk"]:
    with leagues_in(data, rules, as_json) as leagues:
        yield leagues.named(name)


def team_id(desk: "Desk", name: str) -> int:
    return desk.league.find_team(name).id


def tell(entry: "Entry") -> None:
    say(entry.text)
    for misfit in entry.misfits:
        say(f"No longer fits: {misfit.text}")


@app.command()
def new(
    name: Name,
    variant: Annotated[str, typer.Option(metavar="V", help="The rules, such as drakkar or ours.toml.")] = "lrb6",
    season: Annotated[
        str, typer.Option(metavar="KIND", help="round-robin, open, knock-out or brisbane.")
    ] = "round-robin",
    teams: Annotated[str | None, typer.Option(metavar="A,B,...", help="Rosters or team files.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fixes the draws and the league's dice.")] = None,
    option: Options = None,
    sets: Sets = None,
    wait: Annotated[bool, typer.Option("--wait", help="Do not start the season yet, so that more may join.")] = False,
    data: Data = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Found a league. With --teams, its first season is drawn."""
    from housebowl.cli.league_reading import read_entrant, read_sets
    from housebowl.cli.league_showing import show_links
    from housebowl.league import Settings, summary

    with leagues_in(data, rules, as_json) as leagues:
        chosen = read_sets(Settings(), {"variant": variant, "season": season} | settings(sets), settings(option))
        entrants = [read_entrant(chosen.rules, source) for source in team_names(teams) or ()]
        desk = leagues.create(name, chosen, entrants, seed, start=bool(entrants) and not wait)
        if as_json:
            say_json(summary(desk.league))
        else:
            tell(desk.league.entries[-1])
            show_links(desk, as_json=False)


@app.command("list")
def list_leagues(data: Data = None, as_json: Json = False) -> None:
    """List the leagues in the data folder."""
    with leagues_in(data, None, as_json) as leagues:
        if as_json:
            say_json({"leagues": leagues.names()})
        else:
            for line in leagues.names() or ["There are no leagues. Found one with housebowl league new."]:
                say(line)


@app.command()
def show(
    name: Name,
    team: Annotated[str | None, typer.Option(metavar="NAME", help="Show this team's roster and ledger.")] = None,
    data: Data = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Show the tables and fixtures, or one team."""
    from housebowl.cli.league_showing import show_league, show_team

    with desk_of(name, data, rules, as_json) as desk:
        if team is None:
            show_league(desk.league, as_json)
        else:
            show_team(desk.league, team_id(desk, team), as_json)


@app.command()
def history(name: Name, data: Data = None, rules: Rules = None, as_json: Json = False) -> None:
    """Show who entered what, when and why."""
    from housebowl.cli.league_showing import show_history

    with desk_of(name, data, rules, as_json) as desk:
        show_history(desk.league, as_json)


@app.command()
def links(
    name: Name,
    renew: Annotated[str | None, typer.Option(metavar="TEAM", help="Replace this coach's link.")] = None,
    renew_commissioner: Annotated[
        bool, typer.Option("--renew-commissioner", help="Replace the commissioner's link.")
    ] = False,
    renew_all: Annotated[bool, typer.Option("--renew-all", help="Replace every link but the reader's.")] = False,
    data: Data = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Show the secret links to the league's pages, or replace one that has leaked."""
    from housebowl.cli.league_showing import show_links

    with desk_of(name, data, rules, as_json) as desk:
        if renew is not None:
            desk.renew_link(team_id(desk, renew))
        own = desk.renew_own_link(and_the_rest=renew_all) if renew_commissioner or renew_all else desk
        show_links(own, as_json)


@app.command()
def simulate(
    name: Name,
    bot: Annotated[str, typer.Option(metavar="NAME", help="Who plays every team: random, steady or deep.")] = "steady",
    matches: Annotated[int | None, typer.Option(metavar="N", min=1, help="Stop after this many.")] = None,
    data: Data = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Bots play the remaining fixtures. Ctrl-C keeps what has been played."""
    from housebowl.cli.league_playing import run_simulation

    with desk_of(name, data, rules, as_json) as desk:
        run_simulation(desk, bot, matches, as_json)


@app.command()
def join(
    name: Name,
    source: Source,
    called: Called = "",
    coach: Coach = "",
    bot: Bot = "",
    data: Data = None,
    rules: Rules = None,
) -> None:
    """Enter a team."""
    from housebowl.cli.league_reading import read_entrant
    from housebowl.cli.league_showing import show_links

    with desk_of(name, data, rules) as desk:
        joined = desk.join(read_entrant(desk.league.rules, source, called, coach, bot))
        tell(desk.league.entries[-1])
        show_links(joined, as_json=False)


@app.command()
def start(name: Name, data: Data = None, rules: Rules = None) -> None:
    """Draw the first season, or the next."""
    with desk_of(name, data, rules) as desk:
        tell(desk.start())


@app.command()
def close(name: Name, data: Data = None, rules: Rules = None) -> None:
    """End an open season, and draw its play-offs."""
    with desk_of(name, data, rules) as desk:
        tell(desk.close())


@app.command()
def arrange(
    name: Name,
    teams: Annotated[list[str], typer.Argument(help="The teams that meet.")],
    data: Data = None,
    rules: Rules = None,
) -> None:
    """Add a fixture to an open season."""
    with desk_of(name, data, rules) as desk:
        entry = desk.arrange([team_id(desk, team) for team in teams])
        say(f"{entry.text} It is fixture {max(entry.fixtures)}.")


@app.command()
def result(
    name: Name,
    fixture: FixtureId,
    score: Annotated[str, typer.Argument(help="Such as 2-1, in the fixture's order.")],
    player: Annotated[
        list[str] | None,
        typer.Option(metavar="TEAM:N:WHAT", help="What a player did, such as Orc:7:touchdown=2,mvp,niggling."),
    ] = None,
    casualties: Annotated[str | None, typer.Option(metavar="3-0", help="Those that each team caused.")] = None,
    fame: Annotated[str | None, typer.Option(metavar="1-0", help="Each team's FAME.")] = None,
    spent: Annotated[
        str | None, typer.Option(metavar="0-50", help="Own gold spent on inducements, in thousands.")
    ] = None,
    conceded: Annotated[
        str | None, typer.Option(metavar="TEAM[:WHAT]", help="Who conceded, handing over what.")
    ] = None,
    winner: Annotated[list[str] | None, typer.Option(metavar="TEAM", help="If the score does not say.")] = None,
    real_dice: Annotated[bool, typer.Option("--real-dice", help="Ask for the post-match rolls.")] = False,
    correct: Annotated[
        str | None, typer.Option(metavar="REASON", help="Correct the fixture's result. What is not given stays.")
    ] = None,
    data: Data = None,
    rules: Rules = None,
) -> None:
    """Type the result of a match, or correct one."""
    from housebowl.cli.league_reading import read_result

    with desk_of(name, data, rules) as desk:
        figures = {"score": score, "casualties": casualties, "fame": fame, "spent": spent}
        typed = read_result(
            desk.league, fixture, figures, player or [], conceded, winner or [], real_dice, correct is not None
        )
        tell(desk.record(fixture, typed) if correct is None else desk.correct(fixture, typed, correct))


@app.command()
def log(name: Name, fixture: FixtureId, data: Data = None, rules: Rules = None) -> None:
    """Print a fixture's log. Before the match it is the opening, to play with housebowl play --log."""
    with desk_of(name, data, rules) as desk:
        text = desk.log(fixture) or desk.opening(fixture)
        # A file must get the very text, since the league's variant files are in it.
        print("\n".join(map(printable, text.splitlines())) if sys.stdout.isatty() else text.removesuffix("\n"))


@app.command()
def upload(
    name: Name,
    fixture: FixtureId,
    file: Annotated[str, typer.Argument(help="The finished match's log, or - for standard input.")],
    data: Data = None,
    rules: Rules = None,
) -> None:
    """Enter a result from a log, which the referee checks."""
    from housebowl.cli.files import read_text

    with desk_of(name, data, rules) as desk:
        tell(desk.upload(fixture, read_text(file)))


@app.command("post-match")
def post_match(
    name: Name,
    team: TeamName,
    by_bot: Annotated[bool, typer.Option("--bot", help="Let a bot choose.")] = False,
    data: Data = None,
    rules: Rules = None,
) -> None:
    """Lead a coach through his rolls, improvements and hiring."""
    from housebowl.cli.league_playing import run_post_match

    with desk_of(name, data, rules) as desk:
        run_post_match(desk, team_id(desk, team), by_bot)


@app.command()
def annul(name: Name, fixture: FixtureId, reason: Reason, data: Data = None, rules: Rules = None) -> None:
    """Take back a result, so that the fixture is played again."""
    with desk_of(name, data, rules) as desk:
        tell(desk.annul(fixture, reason))


@app.command()
def forfeit(
    name: Name,
    fixture: FixtureId,
    losers: Annotated[list[str], typer.Argument(help="The team that forfeits, or all of them.")],
    reason: Reason,
    data: Data = None,
    rules: Rules = None,
) -> None:
    """Award a fixture 2-0, with no match played."""
    with desk_of(name, data, rules) as desk:
        tell(desk.forfeit(fixture, [team_id(desk, team) for team in losers], reason))


@app.command()
def drop(name: Name, team: TeamName, reason: Reason, data: Data = None, rules: Rules = None) -> None:
    """Drop a team. It forfeits the fixtures that it has left."""
    with desk_of(name, data, rules) as desk:
        tell(desk.drop(team_id(desk, team), reason))


@app.command()
def replace(
    name: Name,
    team: TeamName,
    source: Source,
    reason: Reason,
    called: Called = "",
    coach: Coach = "",
    bot: Bot = "",
    data: Data = None,
    rules: Rules = None,
) -> None:
    """Give a team's remaining fixtures to a new team."""
    from housebowl.cli.league_reading import read_entrant
    from housebowl.cli.league_showing import show_links

    with desk_of(name, data, rules) as desk:
        joined = desk.replace(team_id(desk, team), read_entrant(desk.league.rules, source, called, coach, bot), reason)
        tell(desk.league.entries[-1])
        show_links(joined, as_json=False)


@app.command()
def override(
    name: Name,
    team: TeamName,
    reason: Reason,
    gold: Annotated[int, typer.Option(metavar="N", help="Thousands of gold to add, or take.")] = 0,
    points: Annotated[int, typer.Option(metavar="N", help="League points to add, or take.")] = 0,
    player: Annotated[int | None, typer.Option(metavar="N", help="The number of the player to change.")] = None,
    spp: Annotated[int, typer.Option(metavar="N", help="Star player points to add, or take.")] = 0,
    add_skill: Annotated[str, typer.Option(metavar="SKILL", help="A skill that he gains.")] = "",
    drop_skill: Annotated[str, typer.Option(metavar="SKILL", help="A skill that he loses.")] = "",
    absent: Annotated[bool | None, typer.Option("--absent/--fit", help="Whether he misses the next match.")] = None,
    data: Data = None,
    rules: Rules = None,
) -> None:
    """Change a team's gold or points, or one of its players."""
    from housebowl.cli.league_reading import player_id
    from housebowl.core.sheets import THOUSAND
    from housebowl.league import Override

    with desk_of(name, data, rules) as desk:
        held = desk.league.find_team(team)
        order = Override(
            gold * THOUSAND, "" if player is None else player_id(held, player), spp, add_skill, drop_skill, absent
        )
        if order != Override() or not points:
            tell(desk.override(held.id, order, reason))
        if points:
            tell(desk.adjust_points(held.id, points, reason))


@app.command()
def trophy(
    name: Name,
    team: TeamName,
    title: Annotated[str, typer.Argument(help="The trophy's name.")],
    data: Data = None,
    rules: Rules = None,
) -> None:
    """Give a team a major trophy, with its re-roll."""
    with desk_of(name, data, rules) as desk:
        tell(desk.award_trophy(title, team_id(desk, team)))


@app.command("settings")
def change_settings(
    name: Name,
    sets: Sets = None,
    option: Options = None,
    reason: Reason = "",
    data: Data = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Show the league's settings, or change them."""
    from housebowl.cli.league_reading import read_sets
    from housebowl.cli.league_showing import show_settings

    with desk_of(name, data, rules, as_json) as desk:
        entry = None
        if sets or option:
            entry = desk.amend(read_sets(desk.league.settings, settings(sets), settings(option)), reason)
        if entry and not as_json:
            tell(entry)
        else:
            show_settings(desk.league.settings, as_json)


@app.command()
def dismiss(name: Name, data: Data = None, rules: Rules = None) -> None:
    """Stop listing what no longer fits. It stays in the history."""
    with desk_of(name, data, rules) as desk:
        say(desk.dismiss_misfits().text if desk.league.misfits else "Everything fits.")


@app.command()
def export(
    name: Name,
    file: Annotated[Path, typer.Argument(help="The file to write. It holds the league's secrets.")],
    data: Data = None,
    rules: Rules = None,
) -> None:
    """Write the whole league to one file."""
    from housebowl.cli.files import write_text

    with desk_of(name, data, rules) as desk:
        write_text(file, desk.export())
        say(f"{desk.league.name} is written to {file}.")


@app.command()
def restore(
    file: Annotated[str, typer.Argument(help="A file from league export, or - for standard input.")],
    called: Annotated[str | None, typer.Option("--name", metavar="TEXT", help="Another name for the league.")] = None,
    data: Data = None,
    rules: Rules = None,
) -> None:
    """Bring back an exported league. A match that was under way is to be played again."""
    from housebowl.cli.files import read_text

    with leagues_in(data, rules) as leagues:
        league = leagues.restore(read_text(file), called).league
        say(f"{league.name} is restored, with {len(league.entries):,} entries.")
        if league.entries[-1].kind == "restoring":
            tell(league.entries[-1])
