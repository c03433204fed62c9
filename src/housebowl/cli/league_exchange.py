"""`housebowl league import`, `csv` and `naf`: the files that leagues exchange."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from housebowl.cli.arguments import Json, Rules
from housebowl.cli.league import Bot, Called, Coach, Data, Name, desk_of, team_id, tell
from housebowl.cli.output import complain, say, say_json, say_table
from housebowl.core.errors import RulesError
from housebowl.core.names import title
from housebowl.core.sheets import money

if TYPE_CHECKING:
    from housebowl.league.exchange import Imported

app = typer.Typer()

Output = Annotated[Path | None, typer.Argument(help="The file to write. Without one, standard output.")]


def _read(file: str, most: int) -> bytes:
    from housebowl.cli.files import STANDARD_INPUT, blaming

    with blaming("read", file):
        if file == STANDARD_INPUT:
            return sys.stdin.buffer.read(most)
        with Path(file).open("rb") as stream:
            return stream.read(most)


def _write(file: Path | None, text: str) -> None:
    from housebowl.cli.files import STANDARD_INPUT, write_text

    if file is None or str(file) == STANDARD_INPUT:
        sys.stdout.buffer.write(text.encode())
    else:
        write_text(file, text)
        say(f"{file} is written.")


def _summary(imported: "Imported") -> dict[str, Any]:
    joining, sheet = imported.entrant, imported.entrant.sheet
    players = [
        {"number": each.number, "name": each.name, "position": each.position and each.position.name}
        | {"stats": each.stats._asdict(), "skills": each.skills, "niggling": each.niggling}
        | {"spp": joining.spp.get(each.number, 0), "absent": each.number in joining.absent}
        for each in sheet.players
    ]
    team = {"name": joining.name, "coach": joining.coach, "roster": sheet.roster and sheet.roster.name}
    held = {"rerolls": sheet.rerolls, "staff": sheet.staff, "treasury": sheet.treasury, "players": players}
    return {"format": imported.format, **team, **held, "notes": imported.notes}


def _show(team: dict[str, Any]) -> None:
    say(f"{team['name'] or 'A team'} ({title(team['roster'])}), from {team['format']}")
    rows: list[list[object]] = [["#", "Name", "Position", "MA/ST/AG/AV", "SPP", "Skills and injuries"]]
    for each in team["players"]:
        marks = [*map(title, each["skills"]), *["niggling"] * each["niggling"], *["misses a match"] * each["absent"]]
        stats = "/".join(map(str, each["stats"].values()))
        rows.append([each["number"], each["name"], title(each["position"]), stats, each["spp"], ", ".join(marks)])
    say_table(rows)
    extras = {"re-rolls": team["rerolls"], **team["staff"], "treasury": money(team["treasury"])}
    say(", ".join(f"{name} {count}" for name, count in extras.items()))
    for note in team["notes"]:
        say(f"Note. {note}")


@app.command("import")
def import_file(
    name: Name,
    file: Annotated[str, typer.Argument(help="FUMBBL XML, botbowl JSON, CSV or a team file; - for standard input.")],
    check: Annotated[bool, typer.Option("--check", help="Show what would be entered, and enter nothing.")] = False,
    roster: Annotated[str, typer.Option(metavar="NAME", help="The roster, if the file does not tell it.")] = "",
    called: Called = "",
    coach: Coach = "",
    bot: Bot = "",
    data: Data = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Enter a team from another program, and say what could not be carried over."""
    from housebowl.cli.league_showing import show_links
    from housebowl.league.exchange import MOST_BYTES, ExchangeError, import_team

    with desk_of(name, data, rules, as_json) as desk:
        content = _read(file, MOST_BYTES + 1)
        try:
            imported = import_team(desk.league.rules, content, file, roster=roster, name=called, coach=coach, bot=bot)
        except ExchangeError as error:
            if as_json:
                say_json({"faults": [{"kind": "input", "file": file, "message": fault} for fault in error.faults]})
            for fault in () if as_json else error.faults:
                complain(f"{file}, {fault}")
            sys.exit(1)
        joined = None if check else desk.join(imported.entrant)
        if as_json:
            say_json(_summary(imported))
            return
        _show(_summary(imported))
        if joined:
            tell(desk.league.entries[-1])
            show_links(joined, as_json=False)


@app.command()
def csv(
    name: Name,
    file: Output = None,
    team: Annotated[str | None, typer.Option(metavar="NAME", help="Write this team's roster.")] = None,
    data: Data = None,
    rules: Rules = None,
) -> None:
    """Write the tables, or one team, for a spreadsheet."""
    from housebowl.league.exchange import roster_csv, tables_csv

    with desk_of(name, data, rules) as desk:
        _write(file, tables_csv(desk.league) if team is None else roster_csv(desk.league, team_id(desk, team)))


def _naf_number(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"(.+?) *= *([0-9]{1,12})", text.strip())
    if found is None:
        raise RulesError(f"--number {text}", "it is not COACH=N", "write it as Ann=12345")
    return found[1], int(found[2])


@app.command()
def naf(
    name: Name,
    file: Output = None,
    organiser: Annotated[str, typer.Option(metavar="TEXT", help="By default, the league's name.")] = "",
    number: Annotated[list[str] | None, typer.Option(metavar="COACH=N", help="A NAF number. Repeatable.")] = None,
    data: Data = None,
    rules: Rules = None,
) -> None:
    """Write this season's results as NAF XML."""
    from housebowl.league.exchange import naf_report

    with desk_of(name, data, rules) as desk:
        report = naf_report(desk.league, organiser, dict(map(_naf_number, number or ())))
        _write(file, report.xml)
        for note in report.notes:
            complain(note)
