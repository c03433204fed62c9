"""What every clock needs between one drive and the next (C76, C82)."""

from housebowl.core.board import NOWHERE
from housebowl.core.game import Game
from housebowl.core.players import State, Team
from housebowl.core.state import Span


def end_drive(game: Game) -> None:
    game.scorer = None
    game.conceder = None
    game.put_ball(NOWHERE)
    game.forget(Span.DRIVE)
    game.forget(Span.TURN)
    game.report("drive-end", "The drive is over.")
    for rule in game.hearing("on_drive_end"):
        rule.on_drive_end(game)
    for player in game.players:
        if player.on_pitch:
            game.remove(player, State.RESERVES)


def reset_rerolls(team: Team) -> None:
    team.rerolls = team.sheet.rerolls


def top_up_rerolls(game: Game, teams: list[Team]) -> None:
    """What rules, and after them skills, add to re-rolls that have been reset (C9)."""
    for rule in game.hearing("on_rerolls_renewed"):
        for team in teams:
            rule.on_rerolls_renewed(game, team)


def drive_starts(game: Game) -> None:
    """All have set up."""
    for rule in game.hearing("on_drive_start"):
        rule.on_drive_start(game)


def side_score(game: Game, team: Team) -> int:
    return sum([partner.score for partner in game.side_of(team)])


def leaders(game: Game, teams: list[Team]) -> list[Team]:
    """Of these teams' sides, the one with the most touchdowns. Nobody, if several are level."""
    best = max([side_score(game, team) for team in teams], default=0)
    level = [team for team in teams if side_score(game, team) == best]
    return game.side_of(level[0]) if len({team.side for team in level}) == 1 else []
