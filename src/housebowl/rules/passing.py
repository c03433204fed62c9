"""Passes, interceptions and hand-offs (C58-C66). Other things are thrown by the same steps."""

from typing import Final

from housebowl.core.board import NOWHERE
from housebowl.core.checks import Test
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.moments import Aim, Catch, Scatter, Throw
from housebowl.core.players import Player
from housebowl.core.questions import NO, Question, Topic
from housebowl.core.state import Flight
from housebowl.rules.ball import Stray, bounce, land, leave_pitch, planned, stray_from, take_ball, touch
from housebowl.rules.rerolls import agility_test, amended, attempt, roll_test

THROW: Final = Topic(
    "throw",
    "Where does {player} throw the {detail}?",
    "C58",
    otherwise="he cannot throw to {answer}: a pass goes to another square of the pitch, no further than a long bomb",
)
INTERCEPT: Final = Topic(
    "intercept",
    "Who tries to intercept?",
    "C61",
    {NO: "Nobody"},
    "{answer} cannot intercept: he must be standing, under the ruler, and between the thrower and the target",
)
BALL: Final = "ball"
SCATTERS: Final = 3
COMES_DOWN: Final = "The throw comes down on {square}."
FLIES_OUT: Final = "The throw flies into {square}."


# What a throw needs. These change nothing.


def aim(game: Game, thrower: Player, thrown: str = BALL, longest: str = "") -> Aim:
    """Where he may throw."""
    targets = game.rules.in_range_of(thrower.square).copy()
    aimed = Aim(thrower, thrown, list(game.rules.values.passing.bands), targets)
    for rule in thrower.hearing("on_reach"):
        rule.on_reach(game, aimed)
    if longest:
        limit_range(game, aimed, longest, RefusedError("C59", f"this throw may be no longer than a {longest} pass"))
    for rule in thrower.hearing("on_aiming"):
        rule.on_aiming(game, aimed)
    return aimed


def limit_range(game: Game, aimed: Aim, longest: str, why: RefusedError) -> None:
    bands = list(game.rules.values.passing.bands)
    aimed.keep_bands(bands[: bands.index(longest) + 1], why)


def pass_test(game: Game, throw: Throw) -> Test:
    thrower = throw.player
    test = agility_test(game, "pass", thrower, thrower.square)
    test.detail = throw.band
    test.thrown = throw.thrown
    test.unmodified = throw.lobbed
    # A total of 1 is a fumble, whatever his AG.
    test.needs = 2 if throw.lobbed else max(test.needs, 2)
    test.add(game.rules.values.passing.bands.get(throw.band, 0), f"{throw.band} range")
    test.count_zones(game.tackle_zones(thrower.square, thrower))
    for modifier in throw.modifiers:
        test.add(modifier.value, modifier.reason, modifier.source)
    return amended(game, test)


def interception_test(game: Game, player: Player, thrown: str = BALL) -> Test:
    test = agility_test(game, "intercept", player, player.square)
    test.thrown = thrown
    test.add(-2, "intercepting")
    test.count_zones(game.tackle_zones(player.square, player))
    return amended(game, test)


def may_intercept(game: Game, throw: Throw, player: Player, square: int) -> bool:
    """Whether he could, from that square."""
    return (
        player.opposes(throw.player)
        and player.has_tackle_zones
        and not throw.lobbed
        and game.rules.interception.allows(game, throw, player, square)
        and interception_test(game, player).barred_by is None
    )


# The steps of any throw


def point_at(game: Game, throw: Throw, name: str) -> None:
    assert throw.aim is not None
    thrower = throw.player
    throw.target, throw.band = game.board.squares[name], throw.aim.targets[name]
    zones = game.tackle_zones(thrower.square, thrower)
    text = "{player} throws to {square} ({detail})."
    game.report("throw", text, thrower, detail=throw.band, squares=[throw.target], zones=zones)


def announce(game: Game, throw: Throw) -> None:
    """Lets his skills have their say. If one of them changes the target, they all have it afresh."""
    target = throw.target
    for rule in throw.player.hearing("on_throwing"):
        rule.on_throwing(game, throw)
        if throw.target != target:
            throw.lobbed = False
            announce(game, throw)
            return


def declare_throw(game: Game, aimed: Aim) -> Throw:
    """Names the target and measures the range. A skill may then call the throw off."""
    thrower = aimed.player
    question = game.about(THROW, thrower, tuple(aimed.targets))
    question.detail = aimed.thrown
    question.barred = aimed.barred
    throw = Throw(thrower, aimed.thrown, aimed, NOWHERE, "")
    point_at(game, throw, game.put(question))
    announce(game, throw)
    return throw


def interceptor(game: Game, throw: Throw) -> Player | None:
    """Who takes it out of the air. One player may try, and the first coach to accept has him (M17)."""
    placed = [player for player in game.players if may_intercept(game, throw, player, player.square)]
    for team in game.clockwise_from(game.active):
        options = [player.id for player in placed if player.team is team]
        answer = game.put(Question(INTERCEPT, team.key, (*options, NO), NO)) if options else NO
        if answer == NO:
            continue
        if attempt(game, interception_test(game, game.player(answer), throw.thrown)):
            throw.interceptor = game.player(answer)
            for rule in throw.player.hearing("on_intercepted"):
                rule.on_intercepted(game, throw)
        break
    return throw.interceptor


def roll_throw(game: Game, throw: Throw) -> str:
    """`accurate`, `inaccurate` or `fumble`."""
    test = pass_test(game, throw)
    roll = roll_test(game, test)
    if roll.natural >= test.lowest:
        roll.outcome = "inaccurate" if throw.lobbed or throw.wild else "accurate"
    elif roll.natural > 1 and roll.total > 1:
        roll.outcome = "inaccurate"
    else:
        roll.outcome = "fumble"
        for rule in throw.player.hearing("on_fumble"):
            rule.on_fumble(game, throw, roll)
    return roll.outcome


def go_astray(game: Game, throw: Throw) -> Stray:
    stray = stray_from(game, throw.target, planned(game, Scatter("throw", SCATTERS, throw)))
    game.ends_up(NOWHERE if stray.out else stray.square, FLIES_OUT if stray.out else COMES_DOWN)
    return stray


# The ball


def close_action(game: Game, player: Player) -> bool:
    """What he must do before he throws or hands off. False if that costs him his action."""
    for rule in player.hearing("on_action_closing"):
        rule.on_action_closing(game, player)
    return not game.action_lost and not game.turnover


def release(game: Game, throw: Throw) -> str:
    """Up to the ball's flight, which is `accurate` or `inaccurate`. This is empty if the throw ends before that."""
    thrower = throw.player
    if throw.called_off:
        return ""
    origin = thrower.square
    for rule in game.hearing("on_ball_thrown"):
        rule.on_ball_thrown(game, throw)
    if game.carrier is not thrower or thrower.square != origin:
        return ""  # Someone who moved to meet the throw has set off something that moved or felled him.
    player = interceptor(game, throw)
    if player is not None:
        touch(game, player)
        take_ball(game, player, Catch("interception", thrower))
        judge_throw(game, throw, "interception")
        return ""
    outcome = roll_throw(game, throw)
    if throw.called_off:
        return ""
    if outcome == "fumble":
        if not throw.spares_turn:
            game.call_turnover("fumble")
        bounce(game)
        return ""
    game.put_ball(throw.target, Flight.FLYING)
    return outcome


def pass_ball(game: Game, throw: Throw) -> None:
    """From the naming of the target until the ball is at rest (C60)."""
    outcome = release(game, throw)
    if not outcome:
        return
    stray = Stray(throw.target) if outcome == "accurate" else go_astray(game, throw)
    if outcome != "accurate":
        for rule in game.hearing("on_pass_astray"):
            rule.on_pass_astray(game, throw, NOWHERE if stray.out else stray.square)
    if stray.out:
        leave_pitch(game, stray.square, stray.out)
    else:
        land(game, stray.square, outcome, throw.player)
    judge_throw(game, throw, "the pass was not caught")


def hand_off(game: Game, giver: Player, receiver: Player) -> None:
    throw = Throw(giver, BALL, None, receiver.square, "")
    announce(game, throw)
    if not throw.called_off:
        game.report("hand-off", "{player} hands off to {square}.", giver, squares=[throw.target])
        land(game, throw.target, "hand-off", giver)
        judge_throw(game, throw, "the hand-off was not caught")


def judge_throw(game: Game, throw: Throw, reason: str) -> None:
    if not throw.spares_turn and (game.carrier is None or game.carrier.opposes(throw.player)):
        game.call_turnover(reason)
