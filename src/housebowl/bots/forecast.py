"""How a match between two teams is likely to end, judged as one of them starts its turn or as a drive stops."""

import csv
from functools import cache
from importlib.resources import files
from math import exp, fsum, sqrt
from typing import Final

from housebowl.bots.outlook import Outlook, turns_left
from housebowl.bots.scouting import Scout, worth_of
from housebowl.bots.signs import signs_of
from housebowl.core.board import NOWHERE
from housebowl.core.game import Game
from housebowl.core.players import State, Team

# In touchdowns, from steady's own matches.
_REPLY: Final = 0.04  # for each turn that is left to a team that has just conceded, beyond the first
_KNOCKED_OUT: Final = 0.25  # of a casualty, whose whole worth is lost in a half that is still to come
_LATE_CASUALTY: Final = 0.04  # of his worth, for each turn that is left in the last half
_DOUBT: Final = 1.3  # how far the lead may yet move, while a whole half is to come
_LATE_DOUBT: Final = 0.55
_MARGIN: Final = 0.25  # so that he still plays for touchdowns once the result is sure


@cache
def _weights() -> dict[str, dict[str, tuple[float, float]]]:
    """What each sign adds to the log-odds of scoring, and of conceding, in this drive. See tests/fit_forecast.py."""
    weights: dict[str, dict[str, tuple[float, float]]] = {}
    for row in csv.DictReader(files(__package__).joinpath("forecast.csv").read_text("utf-8").splitlines()):
        weights.setdefault(row["ball"], {})[row["sign"]] = float(row["scores"]), float(row["concedes"])
    return weights


def drive_odds(look: Outlook) -> tuple[float, float]:
    """The chances that the team scores in this drive, and that it concedes."""
    ball, signs = signs_of(look)
    scores = concedes = 0.0
    for name, (for_us, for_them) in _weights()[ball].items():
        scores += for_us * signs[name]
        concedes += for_them * signs[name]
    most = max(scores, concedes, 0.0)
    scores, concedes = exp(scores - most), exp(concedes - most)
    total = scores + concedes + exp(-most)
    return scores / total, concedes / total


def can_forecast(game: Game, team: Team, scout: Scout) -> bool:
    """The weights hold for two teams that carry the ball to a line, against the clock."""
    timed = game.rules.clock.turns_left(game, team) is not None
    return len(game.teams) == 2 and timed and not scout.scoring_actions(game, game.players[0])


def _missed(game: Game, team: Team, last_half: bool) -> float:
    """What its lost players will cost the team after this drive."""
    out = fsum([worth_of(each) for each in game.squad(team) if each.state in (State.OUT, State.SENT_OFF)])
    if last_half:
        return _LATE_CASUALTY * turns_left(game, team) * out
    return out + _KNOCKED_OUT * fsum([worth_of(each) for each in game.squad(team) if each.state is State.KO])


def _result(lead: float, doubt: float) -> float:
    return lead / sqrt(lead * lead + doubt * doubt) + _MARGIN * lead


def forecast(game: Game, team: Team, scout: Scout, half: int) -> float:
    """About 1 for each touchdown that matters. `half` is that of the position that it is to be compared with."""
    rival, last_half = game.next_team(team), half >= game.rules.values.halves
    doubt = _LATE_DOUBT if last_half else _DOUBT
    lead = float(team.score - rival.score)
    if game.over or game.half != half:
        return _result(lead + (0.0 if last_half else _missed(game, rival, False) - _missed(game, team, False)), doubt)
    lead += _missed(game, rival, last_half) - _missed(game, team, last_half)
    if not game.in_turn or game.ball == NOWHERE:
        reply = _REPLY * max(turns_left(game, game.active) - 1, 0)
        return _result(lead + (reply if game.active is team else -reply), doubt)
    scores, concedes = drive_odds(Outlook(game, team, scout, [], {}))
    goal = 1.0 - _REPLY * max(turns_left(game, team) - 3, 0)
    rest = (1.0 - scores - concedes) * _result(lead, doubt)
    return rest + scores * _result(lead + goal, doubt) + concedes * _result(lead - goal, doubt)
