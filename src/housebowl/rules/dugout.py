"""Coming round from a KO (C55)."""

from typing import ClassVar

from housebowl.core.dice import D6
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.players import Player, State


def revive(game: Game, player: Player) -> None:
    """A knocked-out player goes to the reserves."""
    player.state = State.RESERVES
    player.marks = tuple(mark for mark in player.marks if mark not in game.rules.values.ko_boxes)


class KoRecovery(Rule):
    name = "ko-recovery"
    summary = "Between drives, each knocked-out player rolls to return to the reserves."
    helped_by: ClassVar[str] = "Bloodweiser Babes"

    def needs(self, game: Game, player: Player) -> int | None:
        """What he must roll, or None if he may not."""
        values = game.rules.values
        return next((values.ko_boxes[mark] for mark in player.marks if mark in values.ko_boxes), values.ko_recovery)

    def on_drive_end(self, game: Game) -> None:
        for team in game.teams:
            for player in game.squad(team):
                needs = self.needs(game, player) if player.state is State.KO and not team.resigned else None
                if needs is not None and self._recovers(game, player, needs):
                    revive(game, player)

    def _recovers(self, game: Game, player: Player, needs: int) -> bool:
        roll = game.roll("ko", D6, player)
        if roll.natural > 1:
            roll.add(player.team.count("babes"), self.helped_by)
        return roll.reaches(needs, "recovers", "stays out")
