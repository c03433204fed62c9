"""What it is worth to hold the ball on each square: how far on it is, and how easily opponents can hit it."""

from typing import Final, final

from mypy_extensions import i64

from housebowl.bots.outlook import Outlook
from housebowl.core.players import Player, State

TOUCHDOWN: Final = 1.0
_POSSESSION: Final = 0.25
_PROGRESS: Final = 0.5  # from end to end
_LENGTH: Final = 26.0  # of a pitch; on a longer road the far end still counts for something
_IN_RANGE: Final = 0.1
_USUAL_PACE: Final = 0.7  # of his MA, against a defence
_TOO_LATE: Final = 0.88  # the share of his prospects that go if he can only just arrive in time
_DEFENDER: Final = 0.04  # and the share for each opponent right in his path
_USUAL_DEFENDERS: Final = 2.5
_DEFENDED_SPAN: Final = 20
ROOM: Final = 0.002  # for each square from the edge, up to four
_HIT: Final = 0.22  # the odds that a free blitz costs the ball
TURNED: Final = 0.2  # what opponents make of the ball, beyond our loss
_MARKED: Final = 0.35
_SHELTER: Final = 0.4  # the odds against a blitz that each corner of a cage adds, and as much again for a full one
_AFTER_A_DODGE: Final = 0.55
_AFTER_A_SPRINT: Final = 0.7


def prospect(distance: int, pace: int, turns: int, defenders: float = _USUAL_DEFENDERS) -> float:
    """The worth of the ball to a carrier who is not hit at once, with so many turns to come.

    It rises evenly with every square gained, and stays well short of a touchdown, so that he always presses on.
    """
    if turns <= 0:
        return 0.0
    worth = _POSSESSION + _PROGRESS * max(1.0 - distance / _LENGTH, 0.3 - distance / (4 * _LENGTH))
    if distance <= pace + 2:
        worth += _IN_RANGE * min(1.0, (pace + 3 - distance) / 4)
    easy, utmost = pace * (1.0 + _USUAL_PACE * (turns - 1)) - 1.0, (pace + 1.0) * turns + 2.0
    if distance > easy:
        worth *= 1.0 - _TOO_LATE * min((distance - easy) / (utmost - easy), 1.0)
    return worth * (1.0 - _DEFENDER * min(defenders, 6.0))


def defenders_of(look: Outlook, square: int) -> float:
    """How many opponents a carrier has still to get past. The nearest count most."""
    spans = look.atlas.spans(square)
    depth = look.to_goal[square]
    closeness = 0
    for foe in look.foes:
        if foe.standing and look.to_goal[foe.square] <= depth:
            closeness += max(_DEFENDED_SPAN - spans[foe.square], 0)
    return closeness / _DEFENDED_SPAN


@final
class Danger:
    def __init__(self, look: Outlook, carrier: Player) -> None:
        """It is judged as if `carrier` had left his square."""
        self._look = look
        self._carrier = carrier
        board = look.game.board
        self._blocked = [0] * board.size
        self._held = [0] * board.size  # in our tackle zones
        for player in look.friends + look.foes:
            if player is not carrier:
                self._blocked[player.square] = 1
                if player.has_tackle_zones and not player.opposes(carrier):
                    for square in board.neighbours[player.square]:
                        self._held[square] = 1
        # The movement that the best placed opponent has left on each square, plus one. Going for it is included.
        self._freely = [0] * board.size
        self._dodging = [0] * board.size
        self._flood()
        self._standing = [foe for foe in look.foes if foe.standing]
        self._frailty = [-1.0] * len(look.game.players)
        self._escorts = [each for each in look.free_hands() if each is not carrier and each not in look.rested]

    def _flood(self) -> None:
        look = self._look
        extra = look.game.rules.extra_squares
        movers = [foe for foe in look.foes if foe.state is not State.STUNNED]
        most = max([look.pace(foe) for foe in movers], default=0) + extra + 1
        free: list[list[int]] = [[] for _ in range(most + 1)]
        dodged: list[list[int]] = [[] for _ in range(most + 1)]
        for foe in movers:
            left = self._freely[foe.square] = look.pace(foe) + extra + 1
            free[left].append(foe.square)
        for left in range(most, 2, -1):
            for square in free[left]:
                if self._held[square]:
                    self._spread(square, left - 1, self._dodging, dodged[left - 1])
                else:
                    self._spread(square, left - 1, self._freely, free[left - 1])
            for square in dodged[left]:
                if not self._held[square] and self._freely[square] < left:
                    self._spread(square, left - 1, self._dodging, dodged[left - 1])

    def _spread(self, square: i64, left: i64, reached: list[int], queue: list[int]) -> None:
        blocked = self._blocked
        for other in self._look.game.board.neighbours[square]:
            if reached[other] < left and not blocked[other]:
                reached[other] = left
                queue.append(other)

    def threat(self, square: int) -> float:
        """The chance that someone gets there with a square left for the block."""
        freely = dodging = 0
        for other in self._look.game.board.neighbours[square]:
            freely = max(freely, self._freely[other])
            dodging = max(dodging, self._dodging[other])
        extra = self._look.game.rules.extra_squares
        if freely > extra + 1:
            return 1.0
        if freely > 1:
            return _AFTER_A_SPRINT
        return _AFTER_A_DODGE if dodging > extra + 1 else _AFTER_A_DODGE / 2 if dodging > 1 else 0.0

    def _corners(self, square: int) -> int:
        """How many corners of a cage here are filled, or can be."""
        look = self._look
        steps = look.atlas.steps(square)
        coming = 0
        for escort in self._escorts:
            if steps[escort.square] <= look.pace(escort):
                coming += 1
        filled = room = 0
        for direction in range(2, 9, 2):
            corner = look.game.board.beyond(square, direction)
            player = look.game.at(corner)
            if player is None or player is self._carrier or player in self._escorts:
                room += 1 if look.zones[corner] < 2 else 0
            elif player.standing and not player.opposes(self._carrier):
                filled += 1
        return filled + min(room, coming)

    def _frailty_of(self, player: Player) -> float:
        """How easily he is felled, where 1 is a lineman."""
        if self._frailty[player.index] < 0.0:
            total = 1.0
            for foe in self._standing:
                total += self._look.scout.matchup(foe, player, True).menace
            self._frailty[player.index] = (total / (1 + len(self._standing)) + 1.0) / 2
        return self._frailty[player.index]

    def holding(self, square: int, player: Player) -> float:
        """The worth of ending the turn here with the ball."""
        look = self._look
        worth = prospect(look.to_goal[square], player.ma, look.turns_left, defenders_of(look, square))
        edge = look.atlas.to_edge[square]
        threat = self.threat(square)
        if threat:
            corners = self._corners(square)
            threat /= 1.0 + _SHELTER * corners * (2 if corners == 4 else 1)
            threat *= 1.6 if edge == 0 else 1.15 if edge == 1 else 1.0
        if look.zones[square]:
            threat = max(threat, 0.8) + _MARKED * look.zones[square]
        lost = 1.0 - 1.0 / (1.0 + _HIT * threat * self._frailty_of(player))
        return worth - lost * (worth + TURNED) + ROOM * min(edge, 4)
