"""Team-Up (M24-M27). The base game already treats teams of one side as friends."""

from housebowl.core.dice import Stream
from housebowl.core.errors import RulesError
from housebowl.core.game import Game
from housebowl.core.players import Team
from housebowl.core.ruleset import Ruleset
from housebowl.core.steps import Seating
from housebowl.rules.drives import side_score
from housebowl.variants.megabowl.endings import FirstToThree


class PartnersOpposite(Seating):
    name = "partners-opposite"
    summary = "The first and third teams are one side, and the second and fourth the other. Partners sit opposite."

    def check(self, rules: Ruleset) -> RulesError | None:
        if len(rules.seats) != 4:
            return RulesError("pitch.seats", "partners sit opposite only among four teams", "give four seats")
        return None

    def side(self, seat: int) -> int:
        return seat % 2

    def draw(self, rules: Ruleset, lots: Stream) -> list[int]:
        first = lots.die(4) - 1
        second = first + (1 if lots.die(2) == 1 else 3)
        return [seat % 4 for seat in (first, second, first + 2, second + 2)]


class FirstSideToThree(FirstToThree):
    name = "first-side-to-three"
    summary = "The first side to score three touchdowns wins: between its teams or, by option, by one of them."

    def tally(self, game: Game, team: Team) -> int:
        return side_score(game, team) if game.rules.options["team_up_score"] == "pooled" else team.score
