"""What follows a step, a push or a blast, once everyone has moved or fallen (C36, C48)."""

from housebowl.core.game import Game
from housebowl.core.moments import Arrival, Harm
from housebowl.core.players import Player
from housebowl.rules.ball import pick_up, settle_ball
from housebowl.rules.crowd import Ejection
from housebowl.rules.injuries import roll_armour


def _enter(game: Game, player: Player, harms: list[Harm]) -> list[Harm]:
    """Gives the armour rolls that are then left to make."""
    due = [harm for harm in harms if harm.player is player]
    arrival = Arrival(player, due[0] if due else None)
    waiting = list(game.hearing("on_entered"))
    while waiting and player.on_pitch:
        rule, square = waiting.pop(0), player.square
        rule.on_entered(game, arrival)
        if player.square != square:  # It has sent him elsewhere, and the other rules hear of that square too.
            waiting = [other for other in game.hearing("on_entered") if other is not rule]
    return harms if arrival.harm is not None else [harm for harm in harms if harm.player is not player]


def clear_up(
    game: Game,
    harms: list[Harm],
    entered: list[Player] | None = None,
    ejection: Ejection | None = None,
    picker: Player | None = None,
) -> None:
    """The squares that were `entered` take effect, then the crowd, then the armour rolls, then the ball.

    The `picker` came of his own will, so he tries to pick up a ball that he stands on.
    """
    arrivals = [(player, player.square) for player in entered] if entered and game.rules.watches_squares else []
    for index, (player, square) in enumerate(arrivals):
        if player.on_pitch and player.square == square:
            harms = _enter(game, player, harms)
            arrivals[index] = (player, player.square)
    if ejection is not None:
        ejection.injure(game)
    for harm in harms:
        if harm.player.on_pitch:
            roll_armour(game, harm)
    if picker is not None and picker.standing and game.ball_lies_on(picker.square):
        pick_up(game, picker)
    if ejection is not None:
        ejection.settle_ball(game)
    else:
        settle_ball(game)
    for player, square in arrivals:
        for rule in game.hearing("on_settled"):
            if player.on_pitch and player.square == square:
                rule.on_settled(game, player)
