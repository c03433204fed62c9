"""A league as JSON-safe data, with nothing secret in it."""

from dataclasses import asdict
from typing import Any

from housebowl.league.records import Fixture
from housebowl.league.sheets import player_title
from housebowl.league.standings import tables
from housebowl.league.state import League


def _fixture(league: League, fixture: Fixture) -> dict[str, Any]:
    result = league.results.get(fixture.id)
    return {
        "id": fixture.id,
        "round": fixture.round,
        "stage": fixture.stage,
        "title": fixture.title,
        "variant": fixture.variant,
        "teams": [league.teams[team].name for team in fixture.teams],
        "played": result is not None,
        "score": result and [side.score for side in result.sides],
        "winners": [league.teams[team].name for team in (result and result.winners) or ()],
        "source": result and result.source,
    }


def summary(league: League) -> dict[str, Any]:
    standing = tables(league)
    return {
        "name": league.name,
        "variant": league.settings.variant,
        "season": league.season,
        "champion": league.champion and league.champion.name,
        "divisions": {name: [row.name for row in rows] for name, rows in standing.items()},
        "tables": {name: [vars(row) for row in rows] for name, rows in standing.items()},
        "fixtures": [_fixture(league, fixture) for fixture in league.schedule()],
        "misfits": [misfit.text for misfit in league.misfits],
    }


def team_summary(league: League, team: int) -> dict[str, Any]:
    held = league.teams[team]
    players = [
        asdict(player) | {"stats": player.stats._asdict(), "title": player_title(league.rules, player)}
        for player in held.players
    ]
    ledger = [asdict(payment) for chapter in league.chapters(team) for payment in chapter.ledger]
    shown = ("id", "name", "roster", "coach", "bot", "division", "dropped", "ready", "matches", "value", "treasury")
    more = {"rerolls": held.rerolls, "staff": held.staff, "trophies": held.trophies}
    return {name: getattr(held, name) for name in shown} | more | {"players": players, "ledger": ledger}
