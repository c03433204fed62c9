"""Fouls and illegal procedure among four teams (D15, D36)."""

from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Assist, Support
from housebowl.core.players import Player, Team
from housebowl.rules.calls import TIME_OUT, TurnDiscipline
from housebowl.rules.rerolls import gain_reroll


def _marked_by_friends_of(game: Game, victim: Player, player: Player) -> bool:
    return any(other.has_tackle_zones and not other.opposes(victim) for other in game.around(player.square))


class EveryoneFouls(Rule):
    name = "everyone-fouls"
    summary = "Every opponent of a foul's victim who stands next to him adds to the armour roll, of whatever team."

    def on_assists_counted(self, game: Game, support: Support) -> None:
        if not support.foul:
            return
        victim = support.defender
        even_marked = game.rules.options["marked_foul_assists"]
        support.attacking = [
            Assist(player, True, game.marked(player))
            for player in game.around(victim.square)
            if player is not support.attacker and player.opposes(victim) and player.has_tackle_zones
            if even_marked or not _marked_by_friends_of(game, victim, player)
        ]


class RerollsForTheOthers(TurnDiscipline):
    name = "rerolls-for-the-others"
    summary = "An illegal procedure, or a false call of one, gives each other coach a team re-roll."

    def refuse_call(self, game: Game, call: str, argument: str) -> RefusedError | None:
        if call != TIME_OUT and not game.rules.options["illegal_procedure"]:
            return RefusedError("D15", "the referee moves the turn markers; to call this, set illegal_procedure=true")
        return super().refuse_call(game, call, argument)

    def punish_procedure(self, game: Game) -> None:
        self._reward_others(game, game.active)

    def punish_false_call(self, game: Game, caller: Team) -> None:
        self._reward_others(game, caller)

    def _reward_others(self, game: Game, offender: Team) -> None:
        for team in game.teams:
            if team is not offender and not team.resigned:
                gain_reroll(game, team)
