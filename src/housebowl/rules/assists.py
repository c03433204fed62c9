"""Who helps a block or a foul (C39, C71, M14)."""

from housebowl.core.game import Game
from housebowl.core.moments import Assist
from housebowl.core.players import Player


def assists(game: Game, helped: Player, against: Player, foul: bool = False) -> list[Assist]:
    """Everyone who may help one player against another. Changes nothing."""
    found = []
    for player in game.around(against.square):
        if player is helped or player.opposes(helped) or not player.has_tackle_zones:
            continue
        assist = Assist(player, foul, game.tackle_zones(player.square, player, against) > 0)
        for rule in player.hearing("on_assisting"):
            rule.on_assisting(game, assist)
        if not assist.marked or assist.despite is not None:
            found.append(assist)
    return found


def count_assists(game: Game, attacker: Player, defender: Player, foul: bool = False) -> tuple[int, int]:
    """Declares the attacking assists and the defending ones, and gives the number of each."""
    attacking = _declared(game, assists(game, attacker, defender, foul))
    defending = _declared(game, assists(game, defender, attacker, foul))
    game.report("assists", "Assisting the attacker: {square}.", attacker, detail="attacking", squares=attacking)
    game.report("assists", "Assisting the defender: {square}.", defender, detail="defending", squares=defending)
    return len(attacking), len(defending)


def _declared(game: Game, offered: list[Assist]) -> list[int]:
    return [
        assist.player.square for assist in offered if assist.despite is None or game.uses(assist.player, assist.despite)
    ]
