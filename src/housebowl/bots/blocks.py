"""What a block is worth, which to throw, and who should come and assist first."""

from typing import Final, final

from housebowl.bots.outlook import Outlook
from housebowl.bots.plans import CERTAIN, Plan, Reach, rank
from housebowl.bots.scouting import Matchup
from housebowl.core.board import NOWHERE
from housebowl.core.game import Game
from housebowl.core.moments import dice_for
from housebowl.core.players import Player
from housebowl.rules.assists import support_for
from housebowl.rules.pushes import push_squares

BALL_LOST: Final = 0.38  # for the carrier going down
_SHOVE: Final = 0.003
_OFF_OUR_CARRIER: Final = 0.07
_OFF_THE_BALL: Final = 0.035
_IN_THE_WAY: Final = 0.02
_RECEIVER: Final = 0.015
_CROWD: Final = 0.7  # of a player's worth
_HELPER: Final = 0.004  # for what he might have done instead
_ESCORTS_KEPT: Final = 3


def _nuisance(look: Outlook, foe: Player) -> float:
    """What it is worth to have an opponent out of the way, whoever he is."""
    ball = look.game.ball
    if ball == NOWHERE or foe is look.theirs:
        return 0.0
    steps = look.atlas.steps(ball)[foe.square]
    if look.ours is not None:
        ahead = steps <= 4 and look.to_goal[foe.square] <= look.to_goal[ball]
        return _OFF_OUR_CARRIER if steps == 1 else _IN_THE_WAY if ahead else 0.0
    if steps == 1:
        return _OFF_THE_BALL if look.theirs is None else _RECEIVER
    return _RECEIVER if look.scout.to_goal(look.game, foe)[foe.square] <= foe.ma else 0.0


@final
class Prize:
    """What is won by pushing an opponent, and by felling him, apart from any injury."""

    def __init__(self, look: Outlook, foe: Player) -> None:
        self.foe = foe
        self.felled = _nuisance(look, foe)
        self.pushed: float = _SHOVE + 0.6 * self.felled
        self.ball = 0.0
        if foe is look.theirs:
            near = look.scout.to_goal(look.game, foe)[foe.square] <= foe.ma + 2
            self.ball = BALL_LOST * (1.5 if near else 1.0)


@final
class Odds:
    """Of one block: `gain` leaves out the cost of a turnover, and `chance` counts any team re-roll."""

    def __init__(self, gain: float, chance: float) -> None:
        self.gain = gain
        self.chance = chance


def _any_of(faces: int, dice: int) -> float:
    """The chance that the result is one of so many faces, if the attacker wants it. Below 0, the defender picks."""
    share = faces / 6
    return 1.0 - _power(1.0 - share, dice) if dice > 0 else _power(share, -dice)


def _power(share: float, dice: int) -> float:
    return share if dice == 1 else share * share if dice == 2 else share * share * share


def dice_of(matchup: Matchup, assists: int, against: int) -> int:
    attack, defence = matchup.defence + matchup.edge + assists, matchup.defence + against
    return dice_for(attack, defence) * (1 if attack >= defence else -1)


def fall_cost(look: Outlook, player: Player) -> float:
    return look.scout.talents(player).fall + (BALL_LOST if player is look.ours else 0.0)


def weigh(
    look: Outlook, attacker: Player, prize: Prize, blitz: bool, assists: int, against: int, crowd: bool = False
) -> Odds:
    matchup = look.scout.matchup(attacker, prize.foe, blitz)
    felled = matchup.fall + prize.felled + prize.ball
    if matchup.strikes:
        return Odds(matchup.breaks * (felled + look.scout.talents(prize.foe).worth / 3), 0.9)
    pushed = prize.pushed + (prize.ball if matchup.strips else 0.0)
    if crowd:
        pushed = felled = _CROWD * look.scout.talents(prize.foe).worth + prize.felled + prize.ball
    good = matchup.felling_faces
    safe = 4 if matchup.both_risks else 5
    dice = dice_of(matchup, assists, against)
    wins, holds = _any_of(good, dice), _any_of(safe, dice)
    if matchup.repeats and not crowd:
        # He is drawn on, away from his help.
        again = dice_of(matchup, max(assists - 1, 0), against)
        pushes = holds - wins
        wins += pushes * _any_of(good, again)
        holds -= pushes * (1.0 - _any_of(safe, again))
    gain = wins * felled + (holds - wins) * pushed - (1.0 - holds) * fall_cost(look, attacker)
    if matchup.both_risks and matchup.both_fells:
        gain += (1.0 - holds) * felled / 2
    return Odds(gain, holds + (1.0 - holds) * holds / 2 if look.has_reroll else holds)


def net(look: Outlook, odds: Odds) -> float:
    return odds.gain - (1.0 - odds.chance) * look.stake


def into_crowd(game: Game, origin: int, target: int) -> bool:
    """Whether a push from `origin` has nowhere to go but off the pitch."""
    return len(game.board.neighbours[target]) < 8 and push_squares(game, origin, target, []) == [NOWHERE]


def blocks(look: Outlook) -> list[Plan]:
    plans: list[Plan] = []
    game = look.game
    for player in look.ready:
        if not player.standing or not look.zones[player.square] or player is look.ours:
            continue
        for foe in game.around(player.square):
            if foe.standing and foe.opposes(player):
                support = support_for(game, player, foe)
                crowd = into_crowd(game, player.square, foe.square)
                odds = weigh(
                    look, player, Prize(look, foe), False, len(support.attacking), len(support.defending), crowd
                )
                plan = Plan(player, "block", None, odds.chance, net(look, odds))
                plan.deed = "block:" + game.board.names[foe.square]
                rank(plans, plan)
    return plans


def spare_hands(look: Outlook, foe: Player) -> list[Player]:
    """Those who could be sent against an opponent. Some are kept back to escort the ball, unless he is near it."""
    hands = look.free_hands()
    ball = look.game.ball
    escorting = look.theirs is None and ball != NOWHERE and look.atlas.steps(ball)[foe.square] > 2
    if escorting and len(hands) <= _ESCORTS_KEPT:
        return []
    steps = look.atlas.steps(foe.square)
    return [each for each in hands if 1 < steps[each.square] <= look.pace(each) + 1]


def helping_squares(look: Outlook, foe: Player) -> list[int]:
    """Where a newcomer would be next to him and to no other opponent."""
    own = 1 if foe.has_tackle_zones else 0
    return [each for each in look.game.empty_around(foe.square) if look.zones[each] == own and each != look.loose]


def send_help(look: Outlook, foe: Player, gain: float, but: Player) -> Plan | None:
    """The move of the least useful player who can assist against an opponent, and need roll nothing."""
    squares = helping_squares(look, foe)
    hands = [each for each in spare_hands(look, foe) if each is not but] if squares else []
    steps = look.atlas.steps(foe.square)
    focus = look.atlas.spans(look.game.ball or foe.square)
    for _ in range(min(len(hands), 2)):
        helper, least = hands[0], 1e9
        for each in hands:
            talents = look.scout.talents(each)
            cost = talents.worth / talents.obeys + 0.02 * steps[each.square]
            if cost < least:
                helper, least = each, cost
        hands.remove(helper)
        reach = Reach(look, helper, "move", CERTAIN)
        best = None
        for square in squares:
            trail = reach.walk(square)
            if (
                trail is not None
                and reach.chance(trail) > CERTAIN
                and (best is None or focus[square] < focus[best.square])
            ):
                best = trail
        if best is not None:
            return Plan(helper, "move", best, 1.0, gain)
    return None


def assists(look: Outlook) -> list[Plan]:
    """The move that most improves a block that is still to be thrown."""
    game = look.game
    wanted: list[Plan] = []
    for player in look.ready:
        if not player.standing or not look.zones[player.square] or player is look.ours:
            continue
        for foe in game.around(player.square):
            if foe.standing and foe.opposes(player) and helping_squares(look, foe):
                support, prize = support_for(game, player, foe), Prize(look, foe)
                helpers, against = len(support.attacking), len(support.defending)
                alone = max(net(look, weigh(look, player, prize, False, helpers, against)), 0.0)
                helped = weigh(look, player, prize, False, helpers + 1, against)
                wish = Plan(player, "block", None, helped.chance, helped.gain - alone - _HELPER)
                wish.target = foe.square
                if dice_of(look.scout.matchup(player, foe, False), helpers, against) == 1:
                    rank(wanted, wish)
    for wish in wanted:
        target = game.at(wish.target)
        assert target is not None
        plan = send_help(look, target, wish.gain, game.players[wish.player])
        if plan is not None:
            return [plan]
    return []
