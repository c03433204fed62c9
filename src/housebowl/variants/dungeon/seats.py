"""Choosing end zones by rank, and setting up in them (D5, D16)."""

from housebowl.core.agenda import play
from housebowl.core.board import Seat
from housebowl.core.dice import die_for
from housebowl.core.errors import RulesError
from housebowl.core.game import Game
from housebowl.core.players import Player, Team
from housebowl.core.questions import Question, Topic
from housebowl.core.ruleset import Ruleset
from housebowl.core.steps import Restart
from housebowl.rules.drives import drive_starts
from housebowl.rules.setup import set_up
from housebowl.rules.touchdowns import EndZones
from housebowl.variants.megabowl.cross import opposite
from housebowl.variants.rulebook import family

END_ZONE = Topic("end-zone", "Which end zone does {detail} take?", "D5", otherwise="{answer} is not a free end zone")
RANK = "rank"
# For bots, in touchdowns. On a fair map one end zone is as good as another.
_STAYING_PUT = 0.01


def _standing(team: Team) -> tuple[bool, int, int]:
    """Lowest for the best team: by its place in a league, if it has one, and then by Team Value."""
    return (not team.count(RANK), team.count(RANK), -(team.sheet.value or 0))


def ranking(game: Game) -> list[Team]:
    """The highest first. Teams that are level draw lots."""
    left, ranked = list(game.teams), []
    while left:
        best = min(map(_standing, left))
        ranked.append(draw(game, RANK, [team for team in left if _standing(team) == best]))
        left.remove(ranked[-1])
    return ranked


def draw(game: Game, name: str, teams: list[Team]) -> Team:
    """One of some teams, by lot."""
    if len(teams) == 1:
        return teams[0]
    roll = game.roll(name, die_for(len(teams)))
    roll.outcome = teams[roll.total - 1].key
    return teams[roll.total - 1]


def _sit(game: Game, team: Team, seat: Seat) -> None:
    """Whoever had that seat takes the team's own, until his turn to choose."""
    holder = next(other for other in game.teams if other.seat is seat)
    holder.seat, team.seat = team.seat, seat
    game.report("seated", "{team} has the {detail} end zone.", team=team, detail=seat.name)


def _seat_pair(game: Game, chooser: int, across: int, seated: tuple[int, ...]) -> None:
    """One team picks a free end zone and sets up, and the other does so opposite."""
    team, other = game.teams[chooser], game.teams[across]
    taken = [game.teams[index].seat for index in seated]
    free = {seat.name: seat for seat in game.rules.seats if seat not in taken}
    question = Question(END_ZONE, team.key, tuple(free), team.seat.name)
    question.detail = team.key
    _sit(game, team, free[game.put(question)])
    _sit(game, other, opposite(game, team).seat)
    game.then(set_up(team), set_up(other))


class EndZonesByRank(Restart):
    name = "end-zones-by-rank"
    summary = "The top team picks an end zone, with the bottom one opposite; then the second, with the third opposite."

    def check(self, rules: Ruleset) -> RulesError | None:
        if len(rules.seats) != 4 or "one-long-drive" not in family(type(rules.clock)):
            cause = f"{self.name} is for four seats and the clock one-long-drive"
            return RulesError("rules", cause, "keep the variant's own kick-off")
        return None

    def start_drive(self, game: Game, first: Team) -> None:
        """It schedules no turn, since who starts is drawn only when all have set up."""
        top, second, third, bottom = (team.index for team in ranking(game))
        order = ", ".join(game.teams[index].key for index in (top, second, third, bottom))
        game.report("ranking", "The teams are ranked {detail}.", detail=order)
        game.then(play(_seat_pair, top, bottom, ()), play(_seat_pair, second, third, (top, bottom)), play(drive_starts))

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.topic is END_ZONE:
            advice[game.team(question.team).seat.name] = _STAYING_PUT


class OppositeEndZone(EndZones):
    name = "opposite-end-zone"
    summary = "A team scores only in the end zone opposite its own."

    def conceder(self, game: Game, player: Player, square: int) -> Team | None:
        team = super().conceder(game, player, square)
        return team if team is not None and team is opposite(game, player.team) else None
