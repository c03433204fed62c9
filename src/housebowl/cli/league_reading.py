"""What is typed after a league command: settings, teams and results."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from housebowl.cli.output import complain
from housebowl.core.errors import HousebowlError, RulesError, suggestion
from housebowl.core.names import slug
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import THOUSAND
from housebowl.league import (
    Entrant,
    League,
    Line,
    Result,
    ResultForm,
    Settings,
    Side,
    Team,
    entrant,
    read_settings,
    result_form,
    write_settings,
)
from housebowl.league.exchange import import_team
from housebowl.teams.files import is_team_file, read_file
from housebowl.variants.shelf import gather

_LISTS = ("ranking", "banned_inducements", "bonuses")
_VARIANTS = ("variant", "showpiece", "sideshow")
_GOLD = ("expenses_from", "expenses_step")
_USUAL = "usual"


def _setting(name: str, text: str) -> object:
    """Lists have commas, a bonus is `when:count:points`, and gold is in thousands."""
    if name in _LISTS:
        items = [item.strip() for item in text.split(",") if item.strip()]
        keys = ("when", "count", "points")
        return [dict(zip(keys, item.split(":", 2), strict=False)) for item in items] if name == "bonuses" else items
    if name in _GOLD and re.fullmatch("[0-9]{1,4}k?", text):
        return int(text.removesuffix("k")) * THOUSAND
    return text


def read_sets(settings: Settings, given: dict[str, str], options: dict[str, str]) -> Settings:
    """A variant's files are read now, and the league keeps them."""
    data: dict[str, Any] = write_settings(settings)
    data["options"] |= options
    for written, text in given.items():
        name = slug(written).replace("-", "_")
        if name in ("options", "files"):
            raise RulesError(f"setting {written}", "it is not given with --set", "use --option, or name a variant file")
        if name in _VARIANTS:
            data[name], files = gather(text)
            data["files"] |= files
        else:
            data[name] = write_settings(Settings()).get(name) if text == _USUAL else _setting(name, text)
    return read_settings(data)


def read_entrant(rules: Ruleset, source: str, name: str = "", coach: str = "", bot: str = "") -> Entrant:
    if not is_team_file(rules, source):
        return entrant(rules, source, name=name, coach=coach, bot=bot)
    imported = import_team(rules, read_file(source), Path(source).name, name=name, coach=coach, bot=bot)
    for note in imported.notes:
        complain(f"{Path(source).name}: {note}")
    return imported.entrant


def player_id(team: Team, number: int) -> str:
    for player in team.players:
        if player.number == number:
            return player.id
    raise HousebowlError(f"{team.name} has no number {number}")


def _figures(what: str, text: str, teams: int) -> list[int]:
    if not re.fullmatch(rf"[0-9]{{1,4}}(?:[-:][0-9]{{1,4}}){{{teams - 1}}}", text.strip()):
        example = "-".join("2100"[:teams])
        raise RulesError(f"{what} {text}", f"it is not {teams} numbers", f"give one for each team, such as {example}")
    return [int(figure) for figure in re.split("[-:]", text)]


def _line(form: ResultForm, team: int, number: int, text: str) -> Line:
    line = Line(number)
    for item in filter(None, map(str.strip, text.split(","))):
        word, _, count = item.partition("=")
        word = slug(word)
        if word in form.deeds and re.fullmatch("[0-9]{0,3}", count):
            line = replace(line, deeds=line.deeds | {word: line.deeds.get(word, 0) + int(count or 1)})
        elif word in form.injuries and not count:
            line = replace(line, injuries=(*line.injuries, word))
        elif word in form.recruits[team] and not number and not count:
            line = replace(line, raised=word)
        else:
            mend = suggestion(word, [*form.deeds, *form.injuries])
            raise RulesError(f"--player {text}", f"{item} is not a deed with its count, or an injury", mend)
    return line


def _playing(league: League, sides: dict[int, Side], name: str) -> int:
    team = league.find_team(name)
    if team.id not in sides:
        raise HousebowlError(f"{team.name} does not play in that fixture")
    return team.id


def _add_lines(league: League, form: ResultForm, sides: dict[int, Side], players: list[str]) -> None:
    """A player's new line takes the place of his old one."""
    for text in players:
        found = re.fullmatch(r"(.+):([0-9]{1,3}):([^:]*)", text)
        if found is None:
            raise RulesError(f"--player {text}", "it is not TEAM:N:WHAT", "write it as Orc:7:touchdown=2,mvp")
        team, number = _playing(league, sides, found[1]), int(found[2])
        side = sides[team]
        kept = [line for line in side.lines if not number or line.number != number]
        summed = side.casualties == sum(line.deeds.get("casualty", 0) for line in side.lines)
        lines = (*kept, _line(form, team, number, found[3]))
        sides[team] = replace(side, lines=lines, casualties=None if summed else side.casualties)


def read_result(
    league: League,
    fixture: int,
    figures: dict[str, str | None],
    players: list[str],
    conceded: str | None,
    winners: list[str],
    real_dice: bool,
    correcting: bool,
) -> Result:
    """`figures` has the text of each of a side's numbers, such as `2-1` for the score."""
    teams, form = league.find_fixture(fixture).teams, result_form(league, fixture)
    old = league.results.get(fixture) if correcting else None
    if old is None or old.source == "forfeit":
        old = Result(tuple(map(Side, teams)))
    sides = {side.team: side for side in old.sides}
    _add_lines(league, form, sides, players)
    for what, text in figures.items():
        for team, figure in zip(teams, _figures(what, text, len(teams)) if text is not None else (), strict=False):
            change: dict[str, Any] = {what: figure}
            if what == "spent":
                change = dict.fromkeys(("spent", "petty_cash"), figure * THOUSAND)
            sides[team] = replace(sides[team], **change)
    if conceded is not None:
        sides = {team: replace(side, conceded="") for team, side in sides.items()}
        name, _, what = conceded.rpartition(":")
        name, what = (name, what) if what in form.forfeits else (conceded, form.forfeits[0])
        if conceded:
            team = _playing(league, sides, name)
            sides[team] = replace(sides[team], conceded=what)
    same = conceded is None and [side.score for side in old.sides] == [side.score for side in sides.values()]
    won = tuple(_playing(league, sides, name) for name in winners) or (old.winners if same else None)
    return replace(old, sides=tuple(sides.values()), winners=won, real_dice=real_dice or old.real_dice)
