"""What a league must know of the MVP and of conceding (K41, K57)."""

from housebowl.core.game import Game
from housebowl.core.players import Team
from housebowl.core.ruleset import Ruleset
from housebowl.rules.team_rules import TeamRule
from housebowl.variants.drakkar.points import NominatedMvp, forfeit_of


class CrewLeague(TeamRule):
    name = "crew-league"
    summary = "In a league, the MVP is drawn from nominees, and a conceding coach hands over what he has chosen."

    def mvp_nominees(self, rules: Ruleset, usual: int) -> int:
        draw = rules.rules.get(NominatedMvp.name)
        return draw.nominees if isinstance(draw, NominatedMvp) else usual

    def forfeit(self, game: Game, team: Team, usual: str) -> str:
        return str(forfeit_of(game, team) or usual)
