"""Setting up, a player at a time and with no dead ends (C12, C13)."""

from typing import Final, final

from housebowl.core.agenda import Play, Prompt, play
from housebowl.core.board import Limit, Seat
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.moments import Menu
from housebowl.core.players import Player, State, Team
from housebowl.core.questions import WHERE, WHO, Question, Topic
from housebowl.core.state import Span

KEEP: Final = "end"
SETUP: Final = Topic("setup", "Who is set up next?", "C12", {KEEP: "Keep the set-up as it is"}, form=WHO)
SETUP_SQUARE: Final = Topic("setup-square", "Where is {player} set up?", "C12", form=WHERE)
# In the drive's memory, for a player who sits it out.
RESTING: Final = "resting"


def available(game: Game, team: Team) -> list[Player]:
    """The reserves who may be set up."""
    return [
        player
        for player in game.squad(team)
        if player.state is State.RESERVES
        and not team.resigned
        and game.recall(player.profile.key(RESTING), Span.DRIVE) is None
    ]


def set_up(team: Team) -> Play:
    return play(_start_set_up, team.index)


def _start_set_up(game: Game, team: int) -> None:
    waiting = [player.index for player in available(game, game.teams[team])]
    game.push(_Who(team, waiting, min(len(waiting), game.rules.values.players_on_pitch), {}))
    for rule in game.hearing("on_set_up_start"):
        rule.on_set_up_start(game, game.teams[team])


def _counts(game: Game, team: Team, seat: Seat) -> list[int]:
    """How many of the team stand within each of its limits."""
    counts = [0] * len(seat.limits)
    for player in game.squad(team):
        if player.on_pitch:
            for index in seat.limits_at[player.square]:
                counts[index] += 1
    return counts


def _needs(seat: Seat, counts: list[int]) -> list[int]:
    """How many more players each limit needs, with the zones inside it. The last entry is the total."""
    needs = [0] * (len(counts) + 1)
    for index, limit in enumerate(seat.limits):
        needs[index] = max(needs[index], limit.least - counts[index])
        needs[seat.outer[index]] += needs[index]
    return needs


def _broken_limit(seat: Seat, counts: list[int], inside: list[int], left: int) -> Limit | None:
    """The limit that rules out a square within `inside`, when `left` players are still to be placed."""
    for index in inside:
        if counts[index] >= seat.limits[index].most:
            return seat.limits[index]
    needs = _needs(seat, counts)
    if needs[-1] < left:
        return None
    # Nobody can be spared. Each level of zones that is short must be served, from the outside in.
    outer = -1
    while True:
        short = [index for index in range(len(counts)) if seat.outer[index] == outer and needs[index] > 0]
        served = [index for index in short if index in inside]
        if served:
            outer = served[0]
        elif short and (outer == -1 or sum([needs[index] for index in short]) >= min(left, needs[outer])):
            return seat.limits[short[0]]
        else:
            return None


def set_up_menu(game: Game, player: Player, squares: list[str]) -> Menu:
    """Those of some squares that the variant lets him be put on."""
    menu = Menu(squares)
    for rule in game.hearing("on_limiting_set_up"):
        rule.on_limiting_set_up(game, player, menu)
    return menu


@final
class _Who(Prompt):
    """`former` gives each player's square before a rearrangement, which he keeps unless told otherwise."""

    def __init__(self, team: int, waiting: list[int], left: int, former: dict[int, str]) -> None:
        self.team = team
        self.waiting = waiting
        self.left = left
        self.former = former

    def question(self, game: Game) -> Question | None:
        if not self.left:
            return None
        options = tuple([game.players[index].id for index in self.waiting])
        return Question(SETUP, game.teams[self.team].key, options, options[0] if self.former else None)

    def answer(self, game: Game, option: str) -> None:
        chosen = game.player(option).index
        game.push(_Who(self.team, [index for index in self.waiting if index != chosen], self.left - 1, self.former))
        game.push(_Where(chosen, self.left, self.former.get(chosen)))

    def is_routine(self, game: Game, option: str) -> bool:
        return True

    def refusal(self, game: Game, option: str) -> RefusedError | None:
        player = game.find_player(option)
        if player is None:
            return RefusedError("C12", f"there is no player {option}")
        if player.team.index != self.team:
            return RefusedError("C12", f"{game.teams[self.team].key} is setting up, not {player.team.key}")
        if player.on_pitch:
            return RefusedError("C12", f"{player.id} has already been set up")
        if player.state is not State.RESERVES:
            return RefusedError("C12", f"{player.id} cannot be set up: he is {player.state.value}, not in the reserves")
        if self.former:
            return RefusedError("C15", f"{player.id} was not on the pitch, and nobody is replaced during a drive")
        return RefusedError("C10", f"{player.id} must sit out this drive")


@final
class _Where(Prompt):
    def __init__(self, player: int, left: int, former: str | None) -> None:
        self.player = player
        self.left = left
        self.former = former

    def question(self, game: Game) -> Question | None:
        player = game.players[self.player]
        seat = game.rules.restart.ground(game, player.team)
        counts = _counts(game, player.team, seat)
        taken = sorted([other.square for other in game.players if other.on_pitch], reverse=True)
        options: list[str] = []
        for region in seat.regions:
            if _broken_limit(seat, counts, region.limits, self.left) is None:
                first = len(options)
                options += region.names
                for square in taken:
                    if square in region.places:
                        del options[first + region.places[square]]
        menu = set_up_menu(game, player, options)
        if not menu.options:
            # A limit gives way when all its squares are barred.
            empty = [game.board.names[square] for square in sorted(seat.area) if game.at(square) is None]
            menu = set_up_menu(game, player, empty)
        default = self.former if self.former is not None and self.former in menu.options else None
        question = game.about(SETUP_SQUARE, player, tuple(menu.options), default)
        question.barred = menu.barred
        return question

    def answer(self, game: Game, option: str) -> None:
        player = game.players[self.player]
        player.state = State.STANDING
        game.place(player, game.board.squares[option])

    def is_routine(self, game: Game, option: str) -> bool:
        return self.left > 1

    def refusal(self, game: Game, option: str) -> RefusedError | None:
        team = game.players[self.player].team
        square = game.board.squares.get(option)
        seat = game.rules.restart.ground(game, team)
        if square is None or square not in seat.area:
            return RefusedError("C12", f"{option} is outside the part of the pitch where {team.key} sets up")
        occupant = game.at(square)
        if occupant is not None:
            return RefusedError("C2", f"{occupant.id} is already on {option}")
        limit = _broken_limit(seat, _counts(game, team, seat), seat.limits_at[square], self.left)
        if limit is None:
            return None
        zone = limit.zone.replace("-", " ")
        if square in limit.squares:
            return RefusedError("C12", f"{option} would put more than {limit.most} in one {zone}")
        return RefusedError("C12", f"{option} would leave fewer than {limit.least} on the {zone}")


@final
class Rearrange(Prompt):
    """A team may set up again, with the players whom it has on the pitch."""

    def __init__(self, team: Team) -> None:
        self.team = team.index

    def question(self, game: Game) -> Question | None:
        team = game.teams[self.team]
        return Question(SETUP, team.key, (*[player.id for player in game.fielded(team)], KEEP), KEEP)

    def answer(self, game: Game, option: str) -> None:
        if option == KEEP:
            return
        players = game.fielded(game.teams[self.team])
        former = {player.index: game.board.names[player.square] for player in players}
        for player in players:
            game.remove(player, State.RESERVES)
        _Who(self.team, list(former), len(former), former).answer(game, option)
