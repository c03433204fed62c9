"""Choosing the carrier's square and his escorts' together, against the best blitz that would be left."""

from dataclasses import dataclass
from typing import Final

from housebowl.bots.danger import TOUCHDOWN, Danger, defenders_of, prospect
from housebowl.bots.foresight import Foresight, Places
from housebowl.bots.outlook import Outlook
from housebowl.bots.plans import CERTAIN, Plan, Reach
from housebowl.core.players import Player, State
from housebowl.paths.search import Trail

_LONG_SHOT: Final = 0.2
_SPILT: Final = -0.15
_SPENT_REROLL: Final = 0.15
_LOST: Final = 0.7  # the share of sacks that cost the ball
_TURNED: Final = 0.2  # what opponents make of it
_HOUNDED: Final = 0.04  # for being within their reach at all, with no cage
_GROUND: Final = 0.008  # for each square gained, beyond what steady allows
_ROOM: Final = 0.002  # for each square from the edge, up to four
_OUT_OF_REACH: Final = 0.3


@dataclass(frozen=True)
class Cage:
    """The carrier's run, where his escorts go after it, and what the ball is then worth."""

    run: Plan
    escorts: Places
    worth: float


def _corners(look: Outlook, centre: int, hands: dict[Player, set[int]]) -> Places:
    """Those nearest to opponents are filled first, each by the player who can fill fewest others."""
    foes = [foe.square for foe in look.foes if foe.state is not State.STUNNED]
    corners = {look.game.board.beyond(centre, direction) for direction in range(2, 9, 2)} - {look.loose}
    places: Places = []
    free = list(hands)
    reached = [corner for corner in sorted(corners) if any(corner in squares for squares in hands.values())]
    for corner in sorted(reached, key=lambda each: min([look.atlas.spans(each)[foe] for foe in foes], default=0)):
        able = [each for each in free if corner in hands[each]]
        if able:
            escort = min(able, key=lambda each: (each.square != corner, len(corners & hands[each])))
            free.remove(escort)
            places.append((escort, corner))
    return places


def _escorts(look: Outlook, carrier: Player) -> dict[Player, set[int]]:
    """Who is free, and where he can go with no roll. No cage stands the turns of several teams."""
    hands = look.free_hands() if len(look.game.teams) == 2 else []
    free = [each for each in hands if each is not carrier and each not in look.rested and look.may(each, "move")]
    return {each: set(Reach(look, each, "move", CERTAIN).search.reached()) for each in free}


def _runs(look: Outlook, reach: Reach, danger: Danger, player: Player, failure: float) -> list[tuple[float, Trail]]:
    """Each with its odds, in the order that steady likes them."""
    featured = {feature.square for feature in look.features} - {player.square}
    runs = []
    for square in reach.search.reached():
        trail = reach.search.best(square)
        if trail is not None and square not in featured:
            chance = reach.chance(trail)
            odds = chance - _SPENT_REROLL * max(chance - trail.run.bare / reach.starts, 0.0)
            worth = TOUCHDOWN if look.scores(player, square) else danger.holding(square, player)
            runs.append((odds * (worth - failure), square, odds, trail))
    return [(odds, trail) for _, _, odds, trail in sorted(runs, reverse=True)]


def best_cage(look: Outlook, foresight: Foresight, player: Player, tries: int) -> Cage | None:
    """He holds the ball, or picks it up on his way. So many squares are posed, none of them beside another."""
    reach = Reach(look, player, "move", _LONG_SHOT * (1 if look.loose else 2), look.has_reroll, look.loose)
    danger, hands = Danger(look, player), _escorts(look, player)
    failure = _SPILT - look.stake / 4 - look.scout.talents(player).fall
    best: Cage | None = None
    tried: list[int] = []
    for odds, trail in _runs(look, reach, danger, player, failure):
        square, worth = trail.square, TOUCHDOWN
        escorts: Places = []
        if not look.scores(player, square):
            beside = square != player.square and any(look.atlas.spans(square)[each] <= 2 for each in tried)
            if beside or len(tried) >= tries or (tried and foresight.effort <= 0):
                continue
            held = prospect(look.to_goal[square], player.ma, look.turns_left, defenders_of(look, square))
            worth = held + _GROUND * (look.to_goal[player.square] - look.to_goal[square])
            worth += _ROOM * min(look.atlas.to_edge[square], 4)
            if best is not None and failure + odds * (worth - failure) <= best.worth:
                continue
            tried.append(square)
            escorts = _corners(look, square, hands)
            worth -= _LOST * foresight.sack(look, player, [(player, square), *escorts]) * (held + _TURNED)
            worth -= _HOUNDED * danger.threat(square) * (1.0 - len(escorts) / 5)
        worth = failure + odds * (worth - failure)
        if best is None or worth > best.worth:
            best = Cage(Plan(player, "move", trail, reach.chance(trail), 0.0), escorts, worth)
    return best


def _can_wait(look: Outlook) -> bool:
    """Whether running the clock down suits the score. In the last half a lead is better doubled."""
    game = look.game
    if len(game.teams) > 2 or look.turns_left < 2 or game.rules.clock.turns_left(game, look.team) is None:
        return False
    lead = look.team.score - game.next_team(look.team).score
    halves = game.rules.values.halves
    return game.half < halves or (game.half == halves and lead == 0)


def stall(look: Outlook, carrier: Player) -> Plan | None:
    """In place of a touchdown that would leave opponents time to reply: a move out of their reach, still in range."""
    if not _can_wait(look):
        return None
    reach, danger = Reach(look, carrier, "move", CERTAIN), Danger(look, carrier)

    def comfort(square: int) -> float:
        room = min([look.atlas.steps(square)[foe.square] for foe in look.foes], default=0)
        return 0.004 * room - 0.01 * look.to_goal[square] - danger.threat(square)

    in_range = [each for each in reach.search.reached() if 0 < look.to_goal[each] <= carrier.ma]
    havens = [each for each in in_range if not look.zones[each] and danger.threat(each) < _OUT_OF_REACH]
    return Plan(carrier, "move", reach.walk(max(havens, key=comfort)), 1.0, 0.1) if havens else None
