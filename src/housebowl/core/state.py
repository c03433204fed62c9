"""Everything that can change in a match. A checkpoint is one of these."""

from __future__ import annotations

from collections.abc import Hashable
from enum import Enum
from typing import TYPE_CHECKING, final

from housebowl.core.agenda import Agenda
from housebowl.core.board import NOWHERE
from housebowl.core.players import Player, Profile, Team

if TYPE_CHECKING:
    from housebowl.core.hooks import Rule
    from housebowl.core.ruleset import Ruleset


class Flight(Enum):
    RESTING = "resting"
    DROPPED = "dropped"  # let go of, and due to bounce
    FLYING = "flying"


class Span(Enum):
    """How long the game remembers something."""

    TURN = "turn"
    DRIVE = "drive"
    MATCH = "match"


@final
class Cast:
    """Facts about who is playing, shared between copies until a player joins."""

    def __init__(self, players: list[Player]) -> None:
        self.profiles: list[Profile] = [player.profile for player in players]
        self.indexes = {player.id: player.index for player in players}
        self._owners: dict[str, list[int]] = {}
        self._hearing: dict[str, list[Rule]] = {}

    def hearing(self, hook: str, variant: Ruleset) -> list[Rule]:
        """The variant's rules that use a hook, then each skill in the match that does."""
        rules = self._hearing.get(hook)
        if rules is None:
            heard = [rule for index in self.owners(hook) for rule in self.profiles[index].skills.standing[hook]]
            rules = self._hearing[hook] = list(dict.fromkeys([*variant.hearing(hook), *heard]))
        return rules

    def owners(self, hook: str) -> list[int]:
        """The players for whom anything hears a hook."""
        owners = self._owners.get(hook)
        if owners is None:
            owners = [profile.index for profile in self.profiles if profile.skills.standing[hook]]
            self._owners[hook] = owners
        return owners


class MatchState:
    def __init__(self, teams: list[Team], cast: Cast) -> None:
        self.teams = teams
        self.cast = cast
        self.players: list[Player] = []
        self.agenda: Agenda | None = None
        self.over = False
        self.wound_up = False  # whether the plays that follow the result have been scheduled
        self.winners: tuple[str, ...] = ()
        self.weather = ""
        self.half = 1
        # The team whose turn it is or, between turns, whose turn comes next.
        self.active = teams[0]
        self.in_turn = False
        self.special_turn = ""  # its name, if the turn is not one of the team's numbered ones
        self.turnover = ""  # why the turn is ending, if it is
        self.turned_over = False  # whether the last thing that a coach did cost him his turn
        self.scorer: Team | None = None  # of the touchdown that is ending the drive
        self.conceder: Team | None = None
        self.ball = NOWHERE
        self.carrier: Player | None = None
        self.flight = Flight.RESTING
        self.actor: Player | None = None
        self.action = ""
        self.moved = 0
        self.normal_move = 0
        self.extra_move = 0
        self.stood_up = False
        self.has_blocked = False
        self.action_done = False  # he may do no more
        self.action_lost = False  # it was cut short
        # These are replaced, never changed, so that copies can share them.
        self._turn_memory: dict[str, Hashable] = {}
        self._drive_memory: dict[str, Hashable] = {}
        self._match_memory: dict[str, Hashable] = {}
        self._secrets: dict[str, tuple[str, str]] = {}  # each with its owner's key

    def remember(self, key: str, value: Hashable = True, span: Span = Span.MATCH) -> None:
        """Keeps an immutable value for a rule, until the next turn or drive starts, or for good."""
        memory = self._memory(span).copy()
        memory[key] = value
        self._replace_memory(span, memory)

    def recall(self, key: str, span: Span = Span.MATCH) -> Hashable:
        return self._memory(span).get(key)

    def forget(self, span: Span) -> None:
        self._replace_memory(span, {})

    def memories(self) -> list[Hashable]:
        """All that is remembered, in a form that can be compared and hashed."""
        spans = (self._turn_memory, self._drive_memory, self._match_memory)
        return [frozenset(self._secrets.items()), *[frozenset(each.items()) for each in spans]]

    def hide(self, key: str, value: str, owner: Team) -> None:
        """Keeps a value that only one coach may know. Nothing that others see may depend on it."""
        self._secrets = {**self._secrets, key: (owner.key, value)}

    def peek(self, key: str, viewer: Team | None) -> str:
        """A secret, for its owner or once the match is over. Otherwise it is empty."""
        owner, value = self._secrets[key]
        return value if self.over or (viewer is not None and viewer.key == owner) else ""

    def reveal(self, key: str) -> str:
        """Gives up a secret. It is empty in a copy that was never told it, where the rule must draw one."""
        value = self._secrets[key][1]
        self._secrets = {other: secret for other, secret in self._secrets.items() if other != key}
        return value

    def secrets_from(self, viewer: str) -> list[str]:
        """The keys of those that a team's coach does not know."""
        return [] if self.over else [key for key, (owner, _) in self._secrets.items() if owner != viewer]

    def secrets_kept(self) -> int:
        return len(self._secrets)

    def erase(self, keys: list[str]) -> None:
        self._secrets = {key: (owner, "" if key in keys else value) for key, (owner, value) in self._secrets.items()}

    def _memory(self, span: Span) -> dict[str, Hashable]:
        if span is Span.TURN:
            return self._turn_memory
        return self._drive_memory if span is Span.DRIVE else self._match_memory

    def _replace_memory(self, span: Span, memory: dict[str, Hashable]) -> None:
        if span is Span.TURN:
            self._turn_memory = memory
        elif span is Span.DRIVE:
            self._drive_memory = memory
        else:
            self._match_memory = memory

    def assign(self, other: MatchState) -> None:
        """Becomes the same as another state of this match, sharing nothing that can change."""
        teams = self.teams
        if self.cast is not other.cast or len(self.players) != len(other.players):
            self.cast = other.cast
            self.players = [Player(player.profile, teams[player.team.index]) for player in other.players]
        players = self.players
        for index, player in enumerate(other.players):
            players[index].assign(player)
        for index, team in enumerate(other.teams):
            teams[index].assign(team)
        self.agenda = other.agenda
        self.over = other.over
        self.wound_up = other.wound_up
        self.winners = other.winners
        self.weather = other.weather
        self.half = other.half
        self.active = teams[other.active.index]
        self.in_turn = other.in_turn
        self.special_turn = other.special_turn
        self.turnover = other.turnover
        self.turned_over = other.turned_over
        self.scorer = None if other.scorer is None else teams[other.scorer.index]
        self.conceder = None if other.conceder is None else teams[other.conceder.index]
        self.ball = other.ball
        self.carrier = None if other.carrier is None else players[other.carrier.index]
        self.flight = other.flight
        self.actor = None if other.actor is None else players[other.actor.index]
        self.action = other.action
        self.moved = other.moved
        self.has_blocked = other.has_blocked
        self.action_done = other.action_done
        self.action_lost = other.action_lost
        self.normal_move = other.normal_move
        self.extra_move = other.extra_move
        self.stood_up = other.stood_up
        self._turn_memory = other._turn_memory
        self._drive_memory = other._drive_memory
        self._match_memory = other._match_memory
        self._secrets = other._secrets
