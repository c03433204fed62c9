"""The apothecary and the Necromancer (C56, C57)."""

from typing import Final

from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Harm
from housebowl.core.players import Team
from housebowl.core.questions import Topic
from housebowl.core.sheets import PlayerSheet
from housebowl.rules.injuries import roll_casualty

APOTHECARY: Final = Topic("apothecary", "Does the apothecary treat {player}?", "C56")
KEEP: Final = Topic("keep", "Which casualty result does {player} keep?", "C56")
RAISE: Final = Topic("raise-the-dead", "Does the Necromancer raise the dead player?", "C57")


class Apothecary(Rule):
    name = "apothecary"
    summary = "Once a match each, an apothecary turns a KO into Stunned, or has a casualty rolled again."
    asks = ("keep",)

    def on_injured(self, game: Game, harm: Harm) -> None:
        player = harm.player
        if harm.result == "stunned" or not player.team.count("apothecary") or not game.confirm(APOTHECARY, player):
            return
        player.team.spend("apothecary")
        if harm.result == "ko":
            harm.result = "stunned"
            return
        results = {harm.injury, roll_casualty(game, harm, "apothecary")}
        # In the table's order, so the milder comes first.
        rows = game.rules.tables["casualty"].rows
        options = tuple(dict.fromkeys([rows[total] for total in sorted(rows) if rows[total] in results]))
        harm.injury = game.put(game.about(KEEP, player, options, options[0]))
        harm.healed = harm.injury == "badly-hurt"


class RaiseTheDead(Rule):
    name = "raise-the-dead"
    summary = "Once a match, a Necromancer may add an opponent who is killed to his reserves."

    def on_casualty(self, game: Game, harm: Harm) -> None:
        settings = game.rules.values.raise_the_dead
        victim = harm.player
        if victim.injury != "dead" or victim.st > settings.strongest:
            return
        if any(victim.has(skill) for skill in settings.barred_skills):
            return
        for team in game.clockwise_from(game.active):
            if team.side != victim.side and self._raises(game, team):
                return

    def _raises(self, game: Game, team: Team) -> bool:
        roster = team.sheet.roster
        positions = game.rules.values.raise_the_dead.positions
        if roster is None or roster.name not in positions or team.resigned or game.recall(f"raised:{team.key}"):
            return False
        if game.ask(RAISE, team, ["yes", "no"], "no") == "no":
            return False
        game.remember(f"raised:{team.key}")
        position = roster.positions[positions[roster.name]]
        number = max([player.profile.sheet.number for player in game.squad(team)], default=0) + 1
        skills = tuple([skill for skill in position.skills if skill in game.rules.skills])
        game.enrol(team, [PlayerSheet(number, position.stats, skills, position)])
        game.report("raised", "{player} rises and joins the reserves.", game.players[-1])
        return True
