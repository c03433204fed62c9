"""Lists of teams, remembered as the text that a log's State tag gives, such as `red,blue` (N21)."""

from housebowl.core.errors import RefusedError, suggestion
from housebowl.core.game import Game
from housebowl.core.players import Team


def listed(game: Game, name: str) -> list[str]:
    return [key for key in str(game.recall(name) or "").lower().split(",") if key]


def enlist(game: Game, name: str, team: Team) -> None:
    game.remember(name, ",".join(sorted({*listed(game, name), team.key})))


def check_listed(game: Game, name: str) -> None:
    """Refuses a posed list that names no team of the match."""
    keys = [team.key for team in game.teams]
    for key in listed(game, name):
        if key not in keys:
            raise RefusedError("N21", f"the State tag gives {name}={key}, which is no team; {suggestion(key, keys)}")
