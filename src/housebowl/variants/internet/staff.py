"""The four kinds of staff of Living Rulebook 1.x (I20)."""

from typing import Annotated, Final

from pydantic import Field

from housebowl.core.dice import D6
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Harm
from housebowl.core.players import Team
from housebowl.core.questions import YES, Question, Topic
from housebowl.core.sheets import money
from housebowl.rules import staff
from housebowl.rules.team_rules import rostered
from housebowl.variants.settings import Needs

APOTHECARY: Final = Topic("apothecary", "Does the apothecary treat {player} ({detail})?", "I20")
# What treating each complaint is worth to a bot, in touchdowns, against saving the apothecary for a worse one.
_TREATING_WORTH: Final = {"stunned": -0.1, "knocked out": -0.02, "badly hurt": 0.1}
_WORST_WORTH: Final = 0.2


class Apothecary(Rule):
    name = "apothecary"
    summary = "Once a match, on a 2+, an apothecary undoes any injury as it happens, and the player is only Prone."

    needs: Needs = 2

    def on_injured(self, game: Game, harm: Harm) -> None:
        player = harm.player
        if harm.result == "unhurt" or (harm.result == "stunned" and not player.on_pitch):
            return
        complaint = " and ".join(harm.injuries) or ("knocked out" if harm.result == "ko" else harm.result)
        if staff.calls_apothecary(game, APOTHECARY, player, complaint.replace("-", " ")):
            roll = game.request(self.name, D6, player)
            roll.needs = self.needs
            if game.throw(roll).reaches(self.needs, "he is healed", "the injury stands"):
                harm.result = "unhurt"

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        if question.topic is APOTHECARY:
            advice[YES] = _TREATING_WORTH.get(question.detail, _WORST_WORTH)


class MasterChef(Rule):
    name = "master-chef"
    summary = "Before each half, a chef's team gains half a D6 of re-rolls, rounded down. Its opponents lose as many."

    def on_rerolls_renewed(self, game: Game, team: Team) -> None:
        if not team.count("chef"):
            return
        roll = game.roll(self.name, D6, team=team)
        gained = roll.total // 2
        roll.outcome = f"re-rolls gained: {gained}"
        team.rerolls += gained
        for rival in game.teams:
            lost = min(gained, rival.rerolls) if rival.side != team.side else 0
            if lost:
                rival.rerolls -= lost
                game.report("reroll-lost", "{team} loses {detail} of its team re-rolls.", team=rival, detail=str(lost))


class Alchemist(Rule):
    name = "alchemist"
    summary = "After the match, an Alchemist adds D6 times 10,000 to his team's winnings."

    gold: Annotated[int, Field(ge=0, le=1_000_000)] = 10_000

    def on_match_end(self, game: Game) -> None:
        for team in game.teams:
            if team.count(self.name):
                roll = game.roll(self.name, D6, team=team)
                roll.outcome = f"{money(roll.total * self.gold)} is added to the winnings"
                team.gain("winnings", roll.total * self.gold)


class Necromancer(staff.RaiseTheDead):
    name = "raise-the-dead"
    summary = "Once a match, a Necromancer whose roster is not full may add a killed opponent to his reserves."

    def on_casualty(self, game: Game, harm: Harm) -> None:
        rivals = [team for team in game.teams if team.side != harm.player.side]
        if any(len(rostered(team.sheet)) < game.rules.values.team_building.most_players for team in rivals):
            super().on_casualty(game, harm)
