"""What one finished match adds to the figures."""

from collections import Counter
from typing import NamedTuple

from housebowl.core.board import NOWHERE
from housebowl.core.game import Game
from housebowl.lab.counting import notes
from housebowl.lab.job import Fixture, Job
from housebowl.rules.drives import side_score

# Figures are whole numbers of this many parts, so that their sums are the same in any order. A win can then be shared
# among up to four sides, and averaged over up to four teams.
ONE = 144
PER_MATCH = {
    "touchdowns": "touchdown",
    "casualties": "casualty",
    "blocks": "block",
    "completions": "completion",
    "fouls": "foul",
    "turns": "turn",
}
Key = tuple[str, str | int | tuple[int, ...]]


class Result(NamedTuple):
    figures: dict[Key, int]  # those that are averaged over matches, and compared
    counts: dict[Key, int]  # those that are only added up
    seconds: float


def _ending(game: Game, decided: bool) -> str:
    left = [game.rules.clock.turns_left(game, team) for team in game.teams]
    sudden_death = game.scorer is not None and all(left)
    if decided or sudden_death:
        return "score"
    unopposed = len({player.side for player in game.players if player.on_pitch}) < 2 and 0 not in left
    return "walkover" if unopposed or all(left) else "time"


def _shares(game: Game, sides: int) -> list[int]:
    """Each team's part of the win."""
    return [ONE * (team.key in game.winners) if game.winners else ONE // sides for team in game.teams]


def _win_figures(job: Job, fixture: Fixture, game: Game, shares: list[int], turns: list[int]) -> dict[Key, int]:
    order = list(dict.fromkeys([*turns, *range(len(shares))]))
    figures: dict[Key, int] = {}
    groups: dict[str, list[int]] = {}
    for team, entrant, share in zip(game.teams, fixture.entrants, shares, strict=True):
        figures["entrant", entrant] = figures["seat", team.seat.name] = share
        figures["order", order.index(team.index)] = share
        groups.setdefault(job.entrants[entrant].group, []).append(share)
        for other, opponent in zip(game.teams, fixture.entrants, strict=True):
            if other.side != team.side:
                figures["meeting", (entrant, opponent)] = share
    # A match within one group says nothing of that group's strength.
    if len(groups) > 1:
        figures |= {("group", group): sum(own) // len(own) for group, own in groups.items() if group}
    return figures


def result(job: Job, fixture: Fixture, game: Game, seconds: float) -> Result:
    taken = notes(game)
    kinds = Counter(kind for kind, _ in taken)
    scores = {team.side: side_score(game, team) for team in game.teams}
    turns = [int(team) for kind, team in taken if kind == "turn"]
    figures = _win_figures(job, fixture, game, _shares(game, len(scores)), turns)
    figures |= {("per_match", name): ONE * kinds[kind] for name, kind in PER_MATCH.items()}
    figures["result", "draws"] = ONE * (not game.winners)
    counts: Counter[Key] = Counter(note for note in taken if note[0] in ("injury", "casualty"))
    counts.update(note for note in taken if note[0] in ("ball", "block") and note[1] != NOWHERE)
    counts["length", len(turns)] = 1
    counts["ending", _ending(game, "decider" in kinds)] = 1
    counts["score", tuple(sorted(scores.values(), reverse=True))] = 1
    return Result(figures, dict(counts), seconds)
