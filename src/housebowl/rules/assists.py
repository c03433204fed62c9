"""Who helps a block or a foul (C39, C71, M14)."""

from housebowl.core.game import Game
from housebowl.core.moments import Assist, Support
from housebowl.core.players import Player
from housebowl.core.questions import YES, YES_OR_NO


def _assists(game: Game, helped: Player, against: Player, foul: bool) -> list[Assist]:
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


def support_for(game: Game, attacker: Player, defender: Player, foul: bool = False) -> Support:
    """Everyone who may help either of them. Changes nothing."""
    support = Support(attacker, defender, foul)
    support.attacking = _assists(game, attacker, defender, foul)
    support.defending = _assists(game, defender, attacker, foul)
    for rule in game.hearing("on_assists_counted"):
        rule.on_assists_counted(game, support)
    return support


def count_assists(game: Game, attacker: Player, defender: Player, foul: bool = False) -> tuple[int, int]:
    """Declares the attacking assists and the defending ones, and gives the number of each."""
    support = support_for(game, attacker, defender, foul)
    attacking = [assist.player.square for assist in support.attacking if _joins_in(game, assist)]
    defending = [assist.player.square for assist in support.defending if _joins_in(game, assist)]
    game.report("assists", "Assisting the attacker: {square}.", attacker, detail="attacking", squares=attacking)
    game.report("assists", "Assisting the defender: {square}.", defender, detail="defending", squares=defending)
    return len(attacking), len(defending)


def _joins_in(game: Game, assist: Assist) -> bool:
    if assist.despite is not None:
        return game.uses(assist.player, assist.despite)
    if assist.optional is None:
        return True
    return game.put(game.about(assist.optional, assist.player, YES_OR_NO, YES).quietly()) == YES
