"""The turn's one blitz: who goes, at whom, and from which square."""

from typing import Final, final

from housebowl.bots.blocks import Prize, fall_cost, helping_squares, into_crowd, send_help, spare_hands, weigh
from housebowl.bots.outlook import Outlook
from housebowl.bots.plans import Plan, Reach, rank
from housebowl.core.board import NOWHERE
from housebowl.core.players import Player
from housebowl.rules.assists import support_for

_SEARCHED: Final = 2  # the likeliest blitzers, whose routes are worked out
_SEARCHED_FOR_THE_BALL: Final = 4
_STRAYING: Final = 0.002  # for each square between the target and the ball
_WORTH_TRYING: Final = 0.65  # the chance of getting there
_DESPERATE: Final = 0.3
_HELP: Final = 0.008


@final
class _Idea:
    """A blitz as judged by eye, with no route."""

    def __init__(self, player: Player, prize: Prize, gain: float, helped: bool) -> None:
        self.player = player
        self.prize = prize
        self.gain = gain
        self.helped = helped


def _straying(look: Outlook, foe: Player) -> float:
    ball = look.game.ball
    return 0.0 if ball == NOWHERE else _STRAYING * min(look.atlas.steps(ball)[foe.square], 12)


def _gets_there(look: Outlook, player: Player, steps: int) -> float:
    talents = look.scout.talents(player)
    chance = talents.dodges if steps > 1 and look.zones[player.square] else 1.0
    for _ in range(steps - look.pace(player)):
        chance *= talents.hurries
    return chance


def _ideas(look: Outlook, prizes: list[Prize]) -> list[_Idea]:
    """The best for each player, and the best of those first."""
    game = look.game
    best: list[_Idea | None] = [None] * len(look.ready)
    for prize in prizes:
        foe = prize.foe
        steps = look.atlas.steps(foe.square)
        helpers = [assist.player for assist in support_for(game, look.ready[0], foe).attacking]
        if steps[look.ready[0].square] == 1 and look.zones[look.ready[0].square] == 1 and look.ready[0].standing:
            helpers.append(look.ready[0])
        clear = len(helping_squares(look, foe))
        hands = spare_hands(look, foe) if clear > 1 else []
        straying = _straying(look, foe)
        for place, player in enumerate(look.ready):
            distance = steps[player.square]
            if distance > look.pace(player) + game.rules.extra_squares or (player is look.ours and distance > 1):
                continue
            assists = len(helpers) - int(player in helpers)
            odds = weigh(look, player, prize, True, assists, 0 if clear else 1)
            helped = False
            if len(hands) > int(player in hands):
                better = weigh(look, player, prize, True, assists + 1, 0)
                helped = better.gain - _HELP > odds.gain
                odds = better if helped else odds
            there = _gets_there(look, player, distance)
            gain = there * (odds.gain - straying - (_HELP if helped else 0.0)) * look.scout.talents(player).obeys
            gain -= (1.0 - there) * fall_cost(look, player) + (1.0 - there * odds.chance) * look.stake
            known = best[place]
            if known is None or gain > known.gain:
                best[place] = _Idea(player, prize, gain, helped)
    ideas: list[_Idea] = []
    for idea in best:
        if idea is not None and look.may(idea.player, "blitz"):
            ideas.insert(len([each for each in ideas if each.gain >= idea.gain]), idea)
    return ideas


def _prizes(look: Outlook) -> list[Prize]:
    return [Prize(look, foe) for foe in look.foes if foe.standing]


def _charges(look: Outlook, player: Player, prizes: list[Prize], plans: list[Plan]) -> None:
    """Ranks his best blitz at each opponent."""
    carrier = look.theirs
    chasing = carrier is not None and look.atlas.steps(player.square)[carrier.square] <= look.pace(player) + 2
    reach = Reach(look, player, "blitz", _DESPERATE if chasing else _WORTH_TRYING, chasing and look.has_reroll)
    posed, runner = reach.survey.game, reach.survey.player
    steps = look.atlas.steps(player.square)
    for prize in prizes:
        foe = prize.foe
        if steps[foe.square] > reach.survey.limit or (player is look.ours and steps[foe.square] > 1):
            continue
        best = None
        for square in posed.board.neighbours[foe.square]:
            trail = reach.walk(square)
            if trail is None:
                continue
            there = reach.chance(trail)
            if trail.moved >= reach.survey.normal:
                there *= look.scout.talents(player).hurries
            if there < _WORTH_TRYING and not prize.ball:
                continue
            posed.place(runner, square)
            support = support_for(posed, runner, posed.players[foe.index])
            crowd = into_crowd(posed, square, foe.square)
            odds = weigh(look, player, prize, True, len(support.attacking), len(support.defending), crowd)
            gain = reach.starts * there * (odds.gain - _straying(look, foe) / 2 - 0.0003 * int(trail.moved))
            gain -= (1.0 - there) * fall_cost(look, player) + (1.0 - there * odds.chance) * look.stake
            gain -= 0.002 * (look.zones[square] - 1)
            if best is None or gain > best.gain:
                best = Plan(player, "blitz", trail, there * odds.chance, gain)
        if best is not None:
            best.deed = "block:" + posed.board.names[foe.square]
            rank(plans, best)


def blitzes(look: Outlook) -> list[Plan]:
    """If the best blitz needs an assist, the move that gives it comes first."""
    plans: list[Plan] = []
    if not look.ready or not look.unspent("blitz"):
        return plans
    prizes = _prizes(look)
    ideas = _ideas(look, prizes)
    if not ideas:
        return plans
    first = ideas[0]
    for idea in ideas[: _SEARCHED_FOR_THE_BALL if first.prize.ball else _SEARCHED]:
        if not plans or idea.gain > plans[0].gain:
            _charges(look, idea.player, prizes, plans)
    aimed = "block:" + look.game.board.names[first.prize.foe.square]
    possible = any(plan.player == first.player.index and plan.deed == aimed for plan in plans)
    if first.helped and (not plans or first.gain > plans[0].gain) and (possible or not first.prize.ball):
        help_first = send_help(look, first.prize.foe, first.gain, first.player)
        if help_first is not None:
            rank(plans, help_first)
    return plans


def rest_of_blitz(look: Outlook, player: Player) -> list[Plan]:
    """For a player who has declared a blitz, and not yet blocked."""
    plans: list[Plan] = []
    _charges(look, player, _prizes(look), plans)
    return plans
