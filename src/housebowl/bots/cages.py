"""Lines for the ball: the carrier's square and his escorts' together, ranked by the best blitz that would be left."""

from typing import Final

from housebowl.bots.carrying import DROPPED, LONG_SHOT, ball_plays, odds_of
from housebowl.bots.danger import ROOM, TOUCHDOWN, TURNED, Danger, defenders_of, prospect
from housebowl.bots.foresight import Places, posed, sack, settle
from housebowl.bots.lines import Line
from housebowl.bots.outlook import Outlook
from housebowl.bots.passes import passes
from housebowl.bots.plans import CERTAIN, Plan, Reach
from housebowl.bots.routine import allowed
from housebowl.core.players import Player, State
from housebowl.paths.search import Trail

_SQUARES: Final = 20  # that are posed for a run
_LOST: Final = 0.7  # the share of sacks that cost the ball
_HOUNDED: Final = 0.04  # for being within their reach at all, with no cage
_GROUND: Final = 0.008  # for each square gained, beyond what steady allows
_NEARLY: Final = 0.15  # how far a pass may fall short of the best run, and still be tried
_PASSES: Final = 2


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
            odds = odds_of(look, reach, trail)
            worth = TOUCHDOWN if look.scores(player, square) else danger.holding(square, player)
            runs.append((odds * (worth - failure), square, odds, trail))
    return [(odds, trail) for _, _, odds, trail in sorted(runs, reverse=True)]


def _line(look: Outlook, run: Plan, escorts: Places) -> Line:
    """The run, and then the moves of those escorts whose way is still open."""
    carrier, square = look.game.players[run.player], run.squares()[0]
    game = posed(look, [(carrier, square)])
    game.give_ball(game.players[carrier.index])
    after = Outlook(game, game.teams[look.team.index], look.scout, [], {})
    stays = len(run.squares()) == 1 and carrier.standing
    line = Line([] if stays else [run], run.gain, [carrier] if stays else [])
    for escort, corner in escorts:
        twin = game.players[escort.index]
        if corner == escort.square and escort.standing:
            line.staying.append(escort)
        elif trail := Reach(after, twin, "move", CERTAIN).walk(corner):
            line.plans.append(Plan(escort, "move", trail, 1.0, 0.0))
            settle(game, twin, corner)
    return line


def _spread_out(look: Outlook, player: Player, runs: list[tuple[float, Trail]]) -> list[tuple[float, Trail]]:
    """The best touchdown, his own square, and the best of the rest so that no two are side by side."""
    kept = [run for run in runs if look.scores(player, run[1].square)][:1]
    squares: list[int] = []
    for odds, trail in runs:
        spans = look.atlas.spans(trail.square)
        apart = len(squares) < _SQUARES and all(spans[each] > 2 for each in squares)
        if (apart or trail.square == player.square) and not look.scores(player, trail.square):
            squares.append(trail.square)
            kept.append((odds, trail))
    return kept


def _held(look: Outlook, danger: Danger, player: Player, square: int, escorts: Places) -> float:
    """The worth of the ball in a cage here."""
    held = prospect(look.to_goal[square], player.ma, look.turns_left, defenders_of(look, square))
    worth = held + _GROUND * (look.to_goal[player.square] - look.to_goal[square])
    worth += ROOM * min(look.atlas.to_edge[square], 4)
    worth -= _LOST * sack(look, player, [(player, square), *escorts]) * (held + TURNED)
    return worth - _HOUNDED * danger.threat(square) * (1.0 - len(escorts) / 5)


def _cages(look: Outlook, player: Player, most: int) -> list[Line]:
    """He holds the ball, or picks it up on his way. Passes that are nearly as good as his best run are tried too."""
    reach = Reach(look, player, "move", LONG_SHOT * (1 if look.loose else 2), look.has_reroll, look.loose)
    danger, hands = Danger(look, player), _escorts(look, player)
    failure = DROPPED - look.stake / 4 - look.scout.talents(player).fall
    found: list[tuple[Plan, Places]] = []
    for odds, trail in _spread_out(look, player, _runs(look, reach, danger, player, failure)):
        scores = look.scores(player, trail.square)
        escorts = [] if scores else _corners(look, trail.square, hands)
        worth = TOUCHDOWN if scores else _held(look, danger, player, trail.square, escorts)
        found.append((Plan(player, "move", trail, reach.chance(trail), failure + odds * (worth - failure)), escorts))
    found.sort(key=lambda each: -each[0].gain)
    lines = [_line(look, run, escorts) for run, escorts in found[:most]]
    if player is look.ours and lines:
        throws = passes(look, player, reach, danger, lines[0].promise - _NEARLY, failure)
        lines += [Line([plan], plan.gain) for plan in sorted(throws, key=lambda plan: -plan.gain)[:_PASSES]]
    return sorted(lines, key=lambda line: -line.promise)


def ball_lines(look: Outlook, most: int) -> list[Line]:
    """The likeliest first. On the last turn, for a shot, and for a pick-up that ends in a pass, they are steady's."""
    plans = allowed(look, ball_plays(look))
    player = look.game.players[plans[0].player] if plans else look.ours
    runs = player is not None and player in look.ready and look.may(player, "move")
    hurried = not look.turns_left or (look.loose and plans and plans[0].action != "move")
    if player is None or not runs or hurried or look.scout.scoring_actions(look.game, player):
        return [Line([plan], plan.gain) for plan in plans[:most]]
    return _cages(look, player, most)
