"""A match's state on its board: who is where, and who is next to whom."""

from __future__ import annotations

from housebowl.core.board import NOWHERE, Board
from housebowl.core.hooks import Rule
from housebowl.core.players import Player, Profile, State, Team
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import PlayerSheet
from housebowl.core.state import Cast, Flight, MatchState


class Field(MatchState):
    def __init__(self, rules: Ruleset, teams: list[Team], cast: Cast) -> None:
        super().__init__(teams, cast)
        self.rules = rules
        self.board: Board = rules.board
        self._occupants: list[Player | None] = [None] * rules.board.size
        self._squads: list[list[Player]] = [[] for _ in teams]

    def restore(self, other: MatchState) -> None:
        """As `assign`, with the board kept in step."""
        occupants = self._occupants
        players = self.players
        for player in players:
            occupants[player.square] = None
        self.assign(other)
        for player in self.players:
            occupants[player.square] = player
        occupants[NOWHERE] = None
        if self.players is not players:
            self._squads = [[] for _ in self.teams]
            for player in self.players:
                self._squads[player.team.index].append(player)

    def hearing(self, hook: str) -> list[Rule]:
        """Who hears a hook of the match as a whole."""
        return self.cast.hearing(hook, self.rules)

    # Teams and players

    def enrol(self, team: Team, sheets: list[PlayerSheet]) -> None:
        """Adds players to a team's reserves."""
        for sheet in sheets:
            player = Player(Profile(len(self.players), team.key, sheet, self.rules.skill_set(sheet.skills)), team)
            self.players.append(player)
            self._squads[team.index].append(player)
        self.cast = Cast(self.players)

    def squad(self, team: Team) -> list[Player]:
        """A team's players, by number."""
        return self._squads[team.index]

    def fielded(self, team: Team) -> list[Player]:
        return [player for player in self._squads[team.index] if player.on_pitch]

    def player(self, player_id: str) -> Player:
        return self.players[self.cast.indexes[player_id]]

    def find_player(self, name: str) -> Player | None:
        """The player whom an id or a square's name stands for (N20)."""
        if name in self.cast.indexes:
            return self.player(name)
        return self._occupants[self.board.squares.get(name, NOWHERE)]

    def team(self, key: str) -> Team:
        return next(team for team in self.teams if team.key == key)

    def next_team(self, team: Team) -> Team:
        """The team in the next seat clockwise."""
        seats = self.rules.seats
        seat = seats[(seats.index(team.seat) + 1) % len(seats)]
        return next(other for other in self.teams if other.seat is seat)

    def clockwise_from(self, team: Team) -> list[Team]:
        """Every team, starting with this one."""
        ring = [team]
        while len(ring) < len(self.teams):
            ring.append(self.next_team(ring[-1]))
        return ring

    def side_of(self, team: Team) -> list[Team]:
        return [other for other in self.teams if other.side == team.side]

    # Squares

    def at(self, square: int) -> Player | None:
        return self._occupants[square]

    def place(self, player: Player, square: int) -> None:
        """Puts a player on an empty square, as he is, with the ball if he holds it."""
        self._occupants[player.square] = None
        self._occupants[square] = player
        player.square = square
        if self.carrier is player:
            self.ball = square

    def remove(self, player: Player, state: State) -> None:
        """Takes a player off the pitch. A ball that he held is left to bounce."""
        if self.carrier is player:
            self.put_ball(player.square, Flight.DROPPED)
        self._occupants[player.square] = None
        player.square = NOWHERE
        player.state = state
        player.dazed_by = ()
        player.immobile = False
        player.untouchable = False
        if player.marks:
            player.marks = tuple([mark for mark in player.marks if mark not in self.rules.pitch_marks])

    def empty_around(self, square: int) -> list[int]:
        return [other for other in self.board.neighbours[square] if self._occupants[other] is None]

    def around(self, square: int) -> list[Player]:
        """The players next to a square, in reading order."""
        players = []
        for other in self.board.neighbours[square]:
            player = self._occupants[other]
            if player is not None:
                players.append(player)
        return players

    def tackle_zones(self, square: int, on: Player, ignoring: Player | None = None) -> int:
        """How many of a player's opponents would mark him on a square."""
        zones = 0
        for other in self.board.neighbours[square]:
            marker = self._occupants[other]
            if marker is not None and marker.side != on.side and marker.has_tackle_zones and marker is not ignoring:
                zones += 1
        return zones

    def marked(self, player: Player) -> bool:
        return not self.in_the_open(player.square) and self.tackle_zones(player.square, player) > 0

    def in_the_open(self, square: int) -> bool:
        """Whether nobody at all is next to a square. Most steps start on one, so this is made quick."""
        occupants = self._occupants
        above, below = square - self.board.stride, square + self.board.stride
        return (
            occupants[square - 1] is None
            and occupants[square + 1] is None
            and occupants[above - 1] is None
            and occupants[above] is None
            and occupants[above + 1] is None
            and occupants[below - 1] is None
            and occupants[below] is None
            and occupants[below + 1] is None
        )

    # The ball

    def give_ball(self, player: Player) -> None:
        self.ball = player.square
        self.carrier = player
        self.flight = Flight.RESTING

    def put_ball(self, square: int, flight: Flight = Flight.RESTING) -> None:
        """The ball is loose, on or above a square. NOWHERE takes it off the pitch."""
        self.ball = square
        self.carrier = None
        self.flight = flight

    def ball_lies_on(self, square: int) -> bool:
        return self.ball == square and self.carrier is None and self.flight is Flight.RESTING
