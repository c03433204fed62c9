"""A tabletop result, to and from its form. A stored result comes back from the form unchanged."""

from dataclasses import dataclass, replace

from housebowl.core.names import title
from housebowl.league import Fixture, League, Line, Result, Side, Team, lineup, result_form
from housebowl.web.leagues.forms import Typed, whole
from housebowl.web.leagues.serving import Context

DRAW = "draw"
_MOST_ROWS = 80
_SPARES = ("A", "Another")
_CASUALTY = "casualty"
_HANDED_OVER = {"both": "winnings and MVP", "mvp": "the MVP"}


@dataclass(frozen=True)
class Row:
    """A `spare` row counts only if it is filled in."""

    label: str
    line: Line
    spare: bool = True
    raised: bool = False


def _rows(league: League, fixture: Fixture, side: Side, recruits: bool) -> list[Row]:
    lines, rows = list(side.lines), []
    for player in lineup(league, side.team, fixture.id):
        line = next((line for line in lines if line.number == player.number and not line.raised), None)
        if line:
            lines.remove(line)
        rows.append(Row(f"{player.number} {player.name or title(player.position)}", line or Line(player.number)))
    for line in lines:
        label = f"Number {line.number}, who is not on the team" if line.number else line.name or "A star or mercenary"
        rows.append(Row("A raised player" if line.raised else label, line, bool(line.number), bool(line.raised)))
    rows += [Row(f"{which} star or mercenary", Line(0)) for which in _SPARES]
    return rows + [Row(f"{which} raised player", Line(0), raised=True) for which in _SPARES if recruits]


def _by_the_score(result: Result) -> bool:
    best = max(side.score for side in result.sides)
    leaders = tuple(side.team for side in result.sides if side.score == best)
    plain = not any(side.conceded for side in result.sides)
    return plain and result.winners == (leaders if len(leaders) == 1 else ())


def _winners(league: League, fixture: Fixture, result: Result | None) -> tuple[dict[str, str], str]:
    """The choices, and the one that is made. It stays by the score where it can, so as to follow a corrected one."""
    choices = {"": "Go by the score", DRAW: "A draw"} | {str(team): league.teams[team].name for team in fixture.teams}
    if result is None or result.source == "forfeit" or _by_the_score(result):
        return choices, ""
    chosen = " ".join(map(str, result.winners or ())) or DRAW
    choices.setdefault(chosen, " and ".join(league.teams[team].name for team in result.winners or ()))
    return choices, chosen


def _own_count(side: Side) -> Side:
    """A count of casualties that is only the sum of the players' is left empty, so as to follow them."""
    summed = sum(line.deeds.get(_CASUALTY, 0) for line in side.lines)
    return replace(side, casualties=None) if side.casualties == summed else side


def result_context(league: League, fixture: Fixture) -> Context:
    result, terms = league.results.get(fixture.id), result_form(league, fixture.id)
    known = {side.team: _own_count(side) for side in (result.sides if result else ())}
    sides: list[tuple[Team, Side, list[Row]]] = []
    for team in fixture.teams:
        side = known.get(team, Side(team))
        sides.append((league.teams[team], side, _rows(league, fixture, side, bool(terms.recruits.get(team)))))
    winners, winner = _winners(league, fixture, result)
    injuries = [*terms.injuries, *(hurt for side in known.values() for line in side.lines for hurt in line.injuries)]
    return {
        "fixture": fixture,
        "result": result,
        "deeds": list(terms.deeds),
        "recruits": {team: {name: title(name) for name in names} for team, names in terms.recruits.items()},
        "forfeits": {name: f"Yes, handing over {_HANDED_OVER.get(name, name)}" for name in terms.forfeits},
        "sides": sides,
        "winners": winners,
        "winner": winner,
        "injuries": {name: injury_words(name) for name in injuries},
    }


def injury_words(name: str) -> str:
    return f"Loses 1 {name.upper()}" if len(name) == len("ma") else title(name).capitalize()


def _line(form: Typed, row: str, deeds: list[str], team: str) -> Line | None:
    number = form.needed(f"{row}-number", "a player's number")
    whose = f"number {number} of {team}" if number else f"a star of {team}"
    counts = {deed: form.number(f"{row}-{deed}", f"the {title(deed).lower()} count for {whose}") for deed in deeds}
    done = {deed: count for deed, count in counts.items() if count}
    line = Line(number, done, tuple(form.each(f"{row}-injury")), form.text(f"{row}-raised"), form.text(f"{row}-name"))
    guest = not number and (line.name or form.ticked(f"{row}-played"))
    return line if line.deeds or line.injuries or line.raised or guest else None


def _side(form: Typed, team: Team, deeds: list[str]) -> Side:
    key, name = team.id, team.name
    rows = (row for place in range(_MOST_ROWS) if form.text(f"{(row := f'{key}-{place}')}-number"))
    return Side(
        key,
        score=form.needed(f"{key}-score", f"the score of {name}"),
        casualties=form.number(f"{key}-casualties", f"the casualties of {name}"),
        lines=tuple(line for row in rows if (line := _line(form, row, deeds, name))),
        fame=form.number(f"{key}-fame", f"the FAME of {name}") or 0,
        conceded=form.text(f"{key}-conceded"),
        petty_cash=form.gold(f"{key}-petty_cash", f"the petty cash of {name}") or 0,
        spent=form.gold(f"{key}-spent", f"the gold spent by {name}") or 0,
        windfall=form.gold(f"{key}-windfall", f"the further winnings of {name}"),
    )


def typed_result(league: League, fixture: Fixture, form: Typed) -> Result:
    deeds, chosen = list(result_form(league, fixture.id).deeds), form.text("winners")
    winners = tuple(whole(team, "the winner") for team in chosen.split() if team != DRAW) if chosen else None
    sides = tuple(_side(form, league.teams[team], deeds) for team in fixture.teams)
    return Result(sides, winners, real_dice=form.ticked("real_dice"), note=form.text("note"))
