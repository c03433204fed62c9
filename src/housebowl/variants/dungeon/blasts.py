"""What a trapped chest and the fire have in common (D26, D38)."""

from collections.abc import Iterable

from housebowl.core.dice import D6
from housebowl.core.game import Game
from housebowl.core.moments import Harm
from housebowl.core.players import Player
from housebowl.rules.injuries import knock_down


def blast(game: Game, name: str, players: Iterable[Player], needs: int) -> list[Harm]:
    """Rolls for each standing player in reading order, and fells those who are hit. Gives their armour rolls."""
    standing = sorted([player for player in players if player.standing], key=lambda player: player.square)
    hit = [player for player in standing if game.roll(name, D6, player).reaches(needs, "hit", "missed")]
    for player in hit:
        knock_down(game, player)
    return [Harm(player, name, knocked_down=True) for player in hit]
