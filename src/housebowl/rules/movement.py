"""Steps, dodges, going for it and standing up (C29-C36)."""

from housebowl.core.checks import Test
from housebowl.core.game import Game
from housebowl.core.moments import Demand, Harm, Pace, Step
from housebowl.core.players import Player, State
from housebowl.core.state import Flight
from housebowl.rules.arrivals import clear_up
from housebowl.rules.injuries import knock_down
from housebowl.rules.rerolls import agility_test, amended, attempt

# What moving needs. These change nothing.


def declaration_demands(game: Game, player: Player, action: str) -> list[Demand]:
    """The tests that he must take on declaring an action (SK8)."""
    demands: list[Demand] = []
    for rule in player.hearing("on_declaring"):
        rule.on_declaring(game, player, action, demands)
    if demands:
        for rule in player.hearing("on_waiving"):
            rule.on_waiving(game, player, demands)
    return demands


def pace_of(game: Game, player: Player, action: str) -> Pace:
    pace = Pace(player, action, game.rules.extra_squares, game.rules.stand_cost)
    # He is on his feet by the time that he moves, so every skill counts.
    for rule in player.profile.skills.standing["on_pace"]:
        rule.on_pace(game, pace)
    if not player.standing and pace.normal < pace.stand_cost:
        pace.stand_test = amended(game, Test("stand-up", player, player.square, game.rules.values.standing_up.needs))
    return pace


def squares_left(game: Game) -> int:
    """What the acting player may still move, going for it included."""
    return game.normal_move + game.extra_move - game.moved


def step_cost(game: Game, player: Player, origin: int, to: int, cost: int = 1) -> int:
    """The movement that a step takes, or a jump that usually takes `cost`."""
    if not player.profile.prices_steps:
        return cost
    step = Step(player, origin, to)
    step.cost = cost
    for rule in player.hearing("on_step_cost"):
        rule.on_step_cost(game, step)
    return step.cost


def going_for_it_test(game: Game, player: Player, square: int, extra: int) -> Test:
    """For his `extra`th square beyond his MA, counting from 1."""
    needs = game.rules.extra_needs
    return amended(game, Test("gfi", player, square, needs[min(extra, len(needs)) - 1]))


def dodge_test(game: Game, player: Player, origin: int, to: int) -> Test:
    test = agility_test(game, "dodge", player, to)
    test.origin = origin
    test.add(+1, "dodging")
    test.count_zones(game.tackle_zones(to, player))
    return amended(game, test)


def holds_on(game: Game, step: Step) -> list[Demand]:
    """What opponents may do to keep him from leaving, the hardest to escape first."""
    for index in game.cast.owners("on_opponent_leaving"):
        opponent = game.players[index]
        if opponent.on_pitch and opponent.opposes(step.player):
            for rule in opponent.hearing("on_opponent_leaving"):
                rule.on_opponent_leaving(game, opponent, step)
    if len(step.holds) > 1:
        step.holds.sort(key=lambda hold: -hold.test.lowest)
    return step.holds


# Moving


def pay_squares(game: Game, player: Player, squares: int = 1) -> bool:
    """Spends the acting player's movement, going for it if he must. False if he trips."""
    for _ in range(squares):
        game.moved += 1
        extra = game.moved - game.normal_move
        if extra > 0 and not attempt(game, going_for_it_test(game, player, player.square, extra)):
            return False
    return True


def _held(game: Game, step: Step) -> bool:
    holds = holds_on(game, step)
    owner = game.volunteer(holds[0].skill, [hold.owner for hold in holds], free=True) if holds else None
    for hold in holds:
        if hold.owner is owner and not (hold.skill.contest(game, hold) if hold.contested else attempt(game, hold.test)):
            game.place(step.player, step.origin)
            game.credit(hold.owner, hold.skill, f"{{player}} holds {step.player.id} where he is.")
            return True
    return False


def _taken_back(game: Game, step: Step) -> bool:
    for rule in step.player.hearing("on_step_failed"):
        rule.on_step_failed(game, step)
    if step.taken_back:
        game.place(step.player, step.origin)
    return step.taken_back


def move(game: Game, player: Player, to: int, cost: int = 1, jump: Test | None = None, dodges: bool = True) -> bool:
    """One step, in the order of C36. A `jump` is rolled in place of any dodge. False if he is held or goes down."""
    step = Step(player, player.square, to)
    marked = dodges and game.marked(player)
    if cost:
        cost = step_cost(game, player, step.origin, to, cost)
    game.place(player, to)
    reaction = None
    if not pay_squares(game, player, cost):
        step.failed = "gfi"
    elif marked and _held(game, step):
        return False
    elif marked or jump is not None:
        test = jump if jump is not None else dodge_test(game, player, step.origin, to)
        step.failed = "" if attempt(game, test) else test.name
        reaction = test.reacted
    if step.failed and _taken_back(game, step):
        return False
    if reaction is not None:
        step.tackler = reaction.owner
        reaction.skill.react(game, reaction.owner, step)
    left_square(game, step)
    if step.failed or game.rules.watches_squares or game.ball_lies_on(to) or game.flight is Flight.DROPPED:
        _arrive(game, step)
    return player.standing


def _arrive(game: Game, step: Step) -> None:
    harms = []
    if step.failed:
        knock_down(game, step.player)
        harms.append(Harm(step.player, "fall", knocked_down=True))
        harms[0].step = step
    clear_up(game, harms, [step.player, *step.followers], picker=step.player)


def left_square(game: Game, step: Step) -> None:
    for rule in game.hearing("on_left_square"):
        rule.on_left_square(game, step)


def rise(game: Game, pace: Pace) -> None:
    """He is on his feet, and has paid for it."""
    game.moved = min(pace.normal, pace.stand_cost)
    game.stood_up = True
    pace.player.state = State.STANDING


def stand_up(game: Game, pace: Pace) -> bool:
    player = pace.player
    game.report("stand-up", "", player)
    if pace.stand_test is not None and not attempt(game, pace.stand_test):
        return False
    rise(game, pace)
    game.report("stood-up", "{player} stands up.", player)
    return True
