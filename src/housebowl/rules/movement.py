"""Steps, dodges, going for it and standing up (C29-C36)."""

from housebowl.core.game import Game
from housebowl.core.moments import Test
from housebowl.core.players import Player, State
from housebowl.rules.ball import pick_up
from housebowl.rules.injuries import fall
from housebowl.rules.rerolls import agility_test, amended, attempt


def squares_left(game: Game, player: Player) -> int:
    """What the acting player may still move, going for it included."""
    return player.ma + game.rules.extra_squares - game.moved


def going_for_it_test(game: Game, player: Player, square: int, extra: int) -> Test:
    """For his `extra`th square beyond his MA, counting from 1."""
    needs = game.rules.values.going_for_it.needs
    return amended(game, Test("gfi", player, square, needs[min(extra, len(needs)) - 1]))


def dodge_test(game: Game, player: Player, origin: int, to: int) -> Test:
    test = agility_test(game, "dodge", player, to)
    test.origin = origin
    test.add(+1, "dodging")
    test.count_zones(game.tackle_zones(to, player))
    return amended(game, test)


def pay_square(game: Game, player: Player) -> bool:
    """Spends a square of movement, going for it if he must. False if he falls."""
    game.moved += 1
    extra = game.moved - player.ma
    if extra > 0 and not attempt(game, going_for_it_test(game, player, player.square, extra)):
        fall(game, player)
        return False
    return True


def step(game: Game, player: Player, to: int) -> None:
    origin = player.square
    must_dodge = game.marked(player)
    game.place(player, to)
    if not pay_square(game, player):
        return
    if must_dodge and not attempt(game, dodge_test(game, player, origin, to)):
        fall(game, player)
    elif game.ball_lies_on(to):
        pick_up(game, player)


def stand_up(game: Game, player: Player) -> bool:
    rule = game.rules.values.standing_up
    game.report("stand-up", "", player)
    if player.ma < rule.cost and not attempt(game, amended(game, Test("stand-up", player, player.square, rule.needs))):
        return False
    game.moved = min(player.ma, rule.cost)
    player.state = State.STANDING
    game.report("stood-up", "{player} stands up.", player)
    return True
