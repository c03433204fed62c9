"""A league's tables, teams, history, links and settings, as text or JSON."""

import itertools
import time

from housebowl.cli.output import say, say_json, say_table
from housebowl.core.names import title
from housebowl.core.sheets import money
from housebowl.league import (
    LINK_PATH,
    SETTINGS_HELP,
    Desk,
    Fixture,
    League,
    Player,
    Settings,
    ranked_by,
    ranking_words,
    scoreline,
    summary,
    tables,
    team_summary,
    write_settings,
)


def _fixture_row(league: League, fixture: Fixture) -> list[object]:
    result = league.results.get(fixture.id)
    notes = [fixture.variant] * (fixture.variant != league.settings.variant)
    if result is None:
        return [fixture.id, league.billing(fixture), ", ".join(notes + ["in play"] * bool(fixture.hosted))]
    return [fixture.id, scoreline(league, result), ", ".join(notes)]


def show_tables(league: League) -> None:
    divisions, averaged = tables(league), "points-per-match" in ranked_by(league)
    for name, rows in divisions.items():
        say()
        heading = [f"Division {name}" if len(divisions) > 1 else "Team", "P", "W", "D", "L", "TD", "Cas", "Pts"]
        heading += [*["Avg"] * averaged, "TV"]
        lines: list[list[object]] = [
            [
                row.name + " (left)" * row.dropped,
                *(row.played, row.won, row.drawn, row.lost),
                f"{row.scored}-{row.conceded}",
                f"{row.casualties}-{row.suffered}",
                row.points,
                *[f"{float(row.per_match):.2f}"] * averaged,
                money(row.value),
            ]
            for row in rows
        ]
        say_table([heading, *lines])
    if divisions:
        say(ranking_words(league))
    if league.champion:
        say()
        say(f"Champion: {league.champion.name}")


def show_league(league: League, as_json: bool) -> None:
    if as_json:
        say_json(summary(league))
        return
    stage = f"season {league.season} ({league.current.kind})" if league.season else "not yet started"
    say(f"{league.name}: {league.settings.variant}, {stage}")
    for heading, fixtures in itertools.groupby(league.schedule(), lambda fixture: fixture.title):
        say()
        say(heading)
        say_table([["", *_fixture_row(league, fixture)] for fixture in fixtures])
    show_tables(league)
    waiting = ", ".join(team.name for team in league.playing() if not team.ready)
    notes = [f"Post-match to finish: {waiting}"] * bool(waiting)
    notes += [f"No longer fits: {misfit.text}" for misfit in league.misfits]
    for line in ["", *notes] if notes else ():
        say(line)


def _player_row(player: Player) -> list[object]:
    notes = {
        player.role: player.role,
        "journeyman": player.journeyman,
        "raised": player.raised,
        f"{player.niggling} niggling": player.niggling,
        "misses next match": player.absent,
    }
    about = "; ".join(filter(None, [", ".join(player.skills), *(words for words, true in notes.items() if true)]))
    return [player.number, player.name, title(player.position), player.stats, player.spp, money(player.value), about]


def show_team(league: League, team: int, as_json: bool) -> None:
    if as_json:
        say_json(team_summary(league, team))
        return
    held = league.teams[team]
    say(f"{held.name} ({title(held.roster)})" + f", coached by {held.coach}" * bool(held.coach))
    extras = [f"re-rolls {held.rerolls}", *(f"{name} {count}" for name, count in held.staff.items()), *held.trophies]
    say(f"Team value {money(held.value)}; treasury {money(held.treasury)}; {', '.join(extras)}")
    say()
    say_table([["No", "Name", "Position", "MA/ST/AG/AV", "SPP", "Value", ""], *map(_player_row, held.players)])
    ledger = [payment for chapter in league.chapters(team) for payment in chapter.ledger]
    balances = itertools.accumulate(payment.gold for payment in ledger)
    rows = [[each.text, money(each.gold), money(balance)] for each, balance in zip(ledger, balances, strict=True)]
    if rows:
        say()
        say_table([["Ledger", "Gold", "Balance"], *rows])


def show_history(league: League, as_json: bool) -> None:
    if as_json:
        shown = ("number", "at", "by", "kind", "text", "reason")
        entries = [
            {name: getattr(entry, name) for name in shown} | {"misfits": [misfit.text for misfit in entry.misfits]}
            for entry in league.entries
        ]
        say_json({"entries": entries})
        return
    for entry in league.entries:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.at))
        say(f"{entry.number}. {when} {entry.by}: {entry.text}" + f" Reason: {entry.reason}" * bool(entry.reason))
        for misfit in entry.misfits:
            say(f"   No longer fits: {misfit.text}")


def show_links(desk: Desk, as_json: bool) -> None:
    links, league = desk.links(), desk.league
    own = {"commissioner": links.commissioner, "invitation": links.invitation, "reader": links.reader}
    paths = {name: LINK_PATH + token for name, token in own.items() if token}
    coaches = {league.teams[team].name: LINK_PATH + token for team, token in links.coaches.items()}
    if as_json:
        say_json({**paths, "coaches": coaches})
    else:
        say("Links, to put after the address of housebowl serve. All but the reader's are secret.")
        say_table([["", name, path] for name, path in [*paths.items(), *coaches.items()]])


def _written(value: object) -> str:
    if isinstance(value, dict):
        return ":".join(map(str, value.values()))
    return ",".join(map(_written, value)) if isinstance(value, list) else "usual" if value is None else str(value)


def show_settings(settings: Settings, as_json: bool) -> None:
    data = write_settings(settings)
    if as_json:
        say_json(data)
        return
    data |= {"options": [f"{name}={value}" for name, value in settings.options.items()], "files": list(settings.files)}
    say_table([[name, _written(value), SETTINGS_HELP[name]] for name, value in data.items()])
