"""Where a player without the ball is most use: in the cage, in the screen, marking, sweeping or going deep."""

from typing import Final, final

from housebowl.bots.outlook import Outlook
from housebowl.core.board import NOWHERE
from housebowl.core.players import Player, State

_PULL: Final = 0.0022  # for each half square from his station
_CORNER: Final = 0.06
_COVER: Final = 0.04
_MARK_CARRIER: Final = 0.06
_MARK_THREAT: Final = 0.012
_MARK_RECEIVER: Final = 0.025
_TIE_UP: Final = 0.017  # for an opponent who cannot dodge away
_OVER_THE_FALLEN: Final = 0.005
_BLOCKED: Final = 0.23  # of the cost of a fall, for standing next to an equal
_CROWDING: Final = 0.006
_TOUCHLINE: Final = 0.025
_SCREEN_DEPTH: Final = 3
_SWEEPER_DEPTH: Final = 7
_ESCORT_DEPTH: Final = 2
_VANGUARD_DEPTH: Final = 5
_RUNNERS: Final = 2
_LURE_FADES: Final = 0.93  # with each step to something worth finding


def is_late(look: Outlook, carrier: Player) -> bool:
    """Whether the ball may have to be thrown, to get there in time."""
    turns = look.turns_left + (0 if carrier.acted else 1)
    return look.turns_left > 0 and look.to_goal[carrier.square] > turns * (carrier.ma - 1) - 1


@final
class Posts:
    """What each square is worth to one player. He has a station, and some squares have merits of their own."""

    def __init__(self, look: Outlook, player: Player) -> None:
        self._look = look
        self._player = player
        self._merits = [0.0] * look.game.board.size
        self._to_edge = look.atlas.to_edge
        self._marking = 1.0  # how keen he is on contact
        self._station = look.atlas.spans(self._choose_station())
        self._weigh_contact()
        self._spread_out()
        for feature in look.features:
            if feature.square != player.square and (feature.worth <= 0.0 or self._is_first_to(feature.square)):
                self._merits[feature.square] += feature.worth + self._carried_off(feature.square, feature.leads_to)

    def worth(self, square: int) -> float:
        worth = self._merits[square] - _PULL * self._station[square]
        edge = self._to_edge[square]
        return worth if edge > 1 else worth - (_TOUCHLINE if edge == 0 else _TOUCHLINE / 5)

    def _is_first_to(self, square: int) -> bool:
        steps = self._look.atlas.steps(square)
        return not any(steps[each.square] < steps[self._player.square] for each in self._look.free_hands())

    def _carried_off(self, square: int, exits: tuple[int, ...]) -> float:
        if not exits:
            return 0.0
        return _PULL * (self._station[square] - sum([self._station[each] for each in exits]) / len(exits))

    def _around(self, square: int, merit: float) -> None:
        merits = self._merits
        for other in self._look.game.board.neighbours[square]:
            merits[other] += merit

    def _choose_station(self) -> int:
        look = self._look
        if look.ours is not None:
            return self._escort(look.ours)
        if look.theirs is not None:
            return self._defend(look.theirs.square, look.theirs)
        return self._search() if look.loose == NOWHERE else self._contest(look.loose)

    def _escort(self, carrier: Player) -> int:
        look = self._look
        if self._goes_deep(carrier):
            self._marking = -1.0
            square = self._player.square
            return look.atlas.ahead(square, look.to_goal, look.to_goal[square] - self._player.ma + 3)
        # No cage stands three teams' turns, so against several the escorts run ahead and clear the way instead.
        outnumbered = len(look.game.teams) > 2
        corner = _CORNER / 4 if outnumbered else _CORNER
        if not look.within_reach(carrier.square):
            corner /= 6
        for direction in range(2, 9, 2):
            self._merits[look.game.board.beyond(carrier.square, direction)] += corner
        return look.atlas.ahead(carrier.square, look.to_goal, _VANGUARD_DEPTH if outnumbered else _ESCORT_DEPTH)

    def _promise(self, player: Player) -> float:
        """As a receiver: the chance of a catch, if he can be in range in time."""
        look = self._look
        in_time = look.to_goal[player.square] <= (look.turns_left + (0 if player.acted else 1)) * player.ma + 2
        if not in_time or not player.standing:
            return 0.0
        return look.scout.talents(player).catches + 0.03 * (player.ma - look.to_goal[player.square])

    def _goes_deep(self, carrier: Player) -> bool:
        look = self._look
        promise = self._promise(self._player)
        if not promise or not is_late(look, carrier) or look.scout.talents(self._player).catches < 0.5:
            return False
        rivals = [each for each in look.friends if each is not carrier and not look.zones[each.square]]
        return len([each for each in rivals if self._promise(each) > promise]) < _RUNNERS

    def _defend(self, ball: int, holder: Player) -> int:
        look, player = self._look, self._player
        to_goal = look.scout.to_goal(look.game, holder)
        depth = to_goal[player.square]
        last = not any(each.standing and to_goal[each.square] < depth + int(each.acted) for each in look.friends)
        if last and to_goal[ball] > holder.ma + 2:
            return look.atlas.ahead(ball, to_goal, max(_SWEEPER_DEPTH, to_goal[ball] - 2 * _SWEEPER_DEPTH))
        return look.atlas.ahead(ball, to_goal, max(_SCREEN_DEPTH, to_goal[ball] - 2 * _SWEEPER_DEPTH))

    def _contest(self, ball: int) -> int:
        look = self._look
        steps = look.atlas.steps(ball)
        threatened = look.within_reach(ball)
        self._around(ball, (_COVER if threatened else _COVER / 4) / (1 + look.friends_around(ball, self._player)))
        nearest = None
        for each in look.friends + look.foes:
            if each.standing and (nearest is None or steps[each.square] < steps[nearest.square]):
                nearest = each
        if nearest is not None and nearest.opposes(self._player) and steps[self._player.square] > self._player.ma + 3:
            return self._defend(ball, nearest)
        return ball if threatened or nearest is self._player else look.atlas.ahead(ball, look.to_goal, 4)

    def _search(self) -> int:
        """With no ball in play he makes for the best thing on show, and leaves it to a team-mate who is nearer."""
        look, player = self._look, self._player
        station, best = player.square, 0.0
        for feature in look.features:
            if feature.worth > 0.0:
                steps = look.atlas.steps(feature.square)
                nearer = len([each for each in look.friends if steps[each.square] < steps[player.square]])
                lure = feature.worth * _LURE_FADES ** float(steps[player.square] + 2 * nearer)
                if lure > best:
                    station, best = feature.square, lure
        return station

    def _weigh_contact(self) -> None:
        look, player = self._look, self._player
        steps = look.atlas.steps(player.square)
        for foe in look.foes:
            if steps[foe.square] > player.ma + 3 or foe.state is State.STUNNED:
                continue
            if not foe.standing:
                self._around(foe.square, _OVER_THE_FALLEN * self._marking)
                continue
            markers = look.friends_around(foe.square, player)
            self._around(foe.square, self._marking * self._mark(foe, markers) - self._blow(foe, markers))

    def _mark(self, foe: Player, markers: int) -> float:
        look = self._look
        if foe is look.theirs:
            return _MARK_CARRIER / (1 + markers)
        merit = _TIE_UP * 3.0 * (1.0 - look.scout.talents(foe).dodges)
        ball = look.game.ball
        if look.theirs is not None:
            if look.scout.to_goal(look.game, foe)[foe.square] <= foe.ma + 2:
                merit += _MARK_RECEIVER
        elif ball != NOWHERE and look.atlas.steps(ball)[foe.square] <= foe.ma:
            merit += _MARK_THREAT
        return merit / 3 if markers else merit

    def _blow(self, foe: Player, markers: int) -> float:
        """The cost of letting him block."""
        matchup = self._look.scout.matchup(foe, self._player, False)
        return _BLOCKED * matchup.fall * matchup.menace / (1 + markers)

    def _spread_out(self) -> None:
        look = self._look
        for friend in look.friends:
            if friend is not self._player and friend is not look.ours and (friend.acted or look.zones[friend.square]):
                self._around(friend.square, -_CROWDING)
