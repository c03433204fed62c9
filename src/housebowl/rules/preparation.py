"""The inducements that bring team re-rolls: extra training and the Master Chef (C9, L9, M21)."""

from typing import Final

from housebowl.core.dice import D6
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.players import Team
from housebowl.core.questions import Topic

CHEF_TARGET: Final = Topic("chef-target", "Which team does the Master Chef distract?", "M21")


class ExtraTraining(Rule):
    name = "extra-training"
    summary = "Each extra training gives a team one more re-roll, whenever its re-rolls are renewed."

    def on_rerolls_renewed(self, game: Game, team: Team) -> None:
        if team.count("training"):
            team.rerolls += team.count("training")
            game.remember(f"trained:{team.key}")

    def on_drive_start(self, game: Game) -> None:
        # A posed position starts with no renewal.
        for team in game.teams:
            if team.count("training") and not game.recall(f"trained:{team.key}"):
                self.on_rerolls_renewed(game, team)


class MasterChef(Rule):
    name = "master-chef"
    summary = "When its re-rolls are renewed, a team's chef rolls three dice. Each 4+ takes a re-roll from an opponent."

    def on_rerolls_renewed(self, game: Game, team: Team) -> None:
        if not team.count("chef") or team.resigned:
            return
        rivals = [other.key for other in game.teams if other.side != team.side and not other.resigned]
        if not rivals:
            return
        victim = game.team(game.ask(CHEF_TARGET, team, rivals) if len(rivals) > 1 else rivals[0])
        chef = game.rules.values.master_chef
        for _ in range(chef.dice):
            if game.roll(self.name, D6, team=team).reaches(chef.needs, "a team re-roll is gained", "nothing"):
                team.rerolls += 1
                if victim.rerolls:
                    victim.rerolls -= 1
                    game.report("reroll-lost", "{team} loses a team re-roll.", team=victim)
