"""Where deep's players stand. He adds to steady's posts, mostly to press closer and to mark free opponents."""

from dataclasses import astuple, dataclass
from typing import Final

from housebowl.bots.blocks import fall_cost
from housebowl.bots.outlook import Outlook
from housebowl.bots.plans import CERTAIN, Plan, Reach
from housebowl.bots.posts import Posts
from housebowl.core.dice import Stream
from housebowl.core.players import Player, State

_DOWN: Final = 0.03  # for lying where he is
_LEAST_GAIN: Final = 0.001
_WASTED: Final = 0.02  # for failing a test to act at all
_DARING: Final = 0.55


@dataclass(frozen=True)
class Style:
    """In touchdowns. These were fitted by playing turns out both ways, on like dice and over all rosters."""

    near: float  # for each half square nearer the ball
    beside: float  # for being next to it
    in_front: float  # for each square between it and the line that it is going to, up to two
    in_line: float  # for each square less to one side of it, up to four
    ties_up: float  # for marking an opponent whom nobody else does
    in_the_way: float  # for marking one who stands between the ball and our goal
    by_the_ball: float  # for marking one who is within two squares of it
    over_the_fallen: float
    apart: float  # against standing next to a team-mate who is staying where he is
    caution: float  # how many times over he counts a fall


_ATTACK: Final = Style(0.0003, 0.01, 0.0012, 0.0, 0.01, 0.006, 0.003, 0.005, 0.003, 1.8)
_DEFENCE: Final = Style(0.0024, 0.009, 0.0045, 0.0014, 0.013, 0.0, 0.012, -0.0056, 0.005, 1.2)
_SCRAMBLE: Final = Style(0.0016, 0.015, 0.003, 0.0, 0.0, 0.0, 0.007, -0.003, 0.003, 1.0)
_SPREAD: Final = Style(0.0024, 0.02, 0.006, 0.003, 0.016, 0.016, 0.016, 0.01, 0.01, 0.0)


def usual_style(look: Outlook) -> Style:
    return _ATTACK if look.ours else _DEFENCE if look.theirs else _SCRAMBLE


def varied(style: Style, lots: Stream) -> Style:
    """Each weight moves by about its spread, up or down."""
    weights = zip(astuple(style), astuple(_SPREAD), strict=True)
    return Style(*[weight + spread * (lots.die(6) + lots.die(6) - 7) / 2.4 for weight, spread in weights])


class Pressing:
    """What each square is worth to one player, while a ball is in play."""

    def __init__(self, look: Outlook, player: Player, style: Style | None = None) -> None:
        self._look = look
        self._player = player
        self._posts = Posts(look, player)
        self._style = style or usual_style(look)
        self._ball = ball = look.game.ball
        self._steps, self._spans = look.atlas.steps(ball), look.atlas.spans(ball)
        self._merits: dict[int, float] = {}
        self._around(ball, self._style.beside)
        for foe in look.foes:
            self._around(foe.square, self._marking(foe))
        for friend in look.friends:
            if friend not in (player, look.ours) and (friend.acted or look.zones[friend.square]):
                self._around(friend.square, -self._style.apart)

    def _around(self, centre: int, merit: float) -> None:
        for square in self._look.game.board.neighbours[centre]:
            self._merits[square] = self._merits.get(square, 0.0) + merit

    def _marking(self, foe: Player) -> float:
        look, style = self._look, self._style
        if not foe.standing:
            return style.over_the_fallen if foe.state is State.PRONE else 0.0
        merit = 0.0 if look.friends_around(foe.square, self._player) else style.ties_up
        merit += style.in_the_way if look.to_goal[foe.square] < look.to_goal[self._ball] else 0.0
        return merit + (style.by_the_ball if 0 < self._steps[foe.square] <= 2 else 0.0)

    def worth(self, square: int) -> float:
        look, style = self._look, self._style
        ahead = look.to_goal[self._ball] - look.to_goal[square]
        # A diagonal spans one more than a straight step, so the lesser of the two offsets is what the span has over.
        steps = self._steps[square]
        aside = steps if steps > abs(ahead) else self._spans[square] - 2 * steps
        worth = self._posts.worth(square) + self._merits.get(square, 0.0) - style.near * self._spans[square]
        return worth + style.in_front * min(ahead if look.ours else -ahead, 2) - style.in_line * min(aside, 4)

    def move(self, risky: bool = False) -> Plan | None:
        """None if he is as well where he is."""
        look, player = self._look, self._player
        reach = Reach(look, player, "move", _DARING if risky else CERTAIN)
        here = self.worth(player.square) - (0.0 if player.has_tackle_zones else _DOWN)
        loss = self._style.caution * (fall_cost(look, player) + look.stake)
        best, most = None, _LEAST_GAIN + (_WASTED * (1.0 - reach.starts) if player.has_tackle_zones else 0.0)
        for gain, square in sorted([(self.worth(each) - here, each) for each in reach.search.reached()], reverse=True):
            if gain <= most:
                break
            trail = reach.walk(square)
            chance = 0.0 if trail is None else reach.chance(trail)
            if chance * (gain + loss) - loss > most and (risky or chance > CERTAIN):
                most = chance * (gain + loss) - loss
                best = Plan(player, "move", trail, chance, most)
        return best
