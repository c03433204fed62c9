"""The casualties that traps cause with no injury roll (P9, P10, P22)."""

from typing import Final

from housebowl.core.dice import D6
from housebowl.core.game import Game
from housebowl.core.moments import Harm
from housebowl.core.players import Player
from housebowl.core.tables import Table
from housebowl.rules.injuries import BADLY_HURT, treat

DEAD: Final = "dead"
_SERIOUS: Final = "serious-injury"


def misses_the_spikes(game: Game, player: Player, needs: int) -> bool:
    return game.roll("spikes", D6, player).reaches(needs, "he misses them", "he lands on them")


def serious_band(table: Table) -> list[int]:
    """The totals of a casualty table that are worse than Badly Hurt and short of death."""
    return sorted(total for total, row in table.rows.items() if row not in (BADLY_HURT, DEAD))


def serious_injury(game: Game, player: Player) -> str:
    table = game.rules.tables["casualty"]
    band = serious_band(table)
    if len({table.rows[total] for total in band}) == 1:
        return table.rows[band[0]]
    if table.dice.reading != "digits":
        return table.rows[game.roll_among(_SERIOUS, band)]
    # The first die is shared evenly among the band's tens.
    roll = game.roll(_SERIOUS, table.dice, player)
    tens = sorted({total // 10 for total in band})
    rolled = 10 * tens[(roll.faces[0] - 1) * len(tens) // table.dice.sides[0]] + roll.faces[1]
    total = min(band, key=lambda each: abs(each - rolled))
    roll.outcome = f"{total} on the casualty table, {table.rows[total]}"
    return table.rows[total]


def maim(game: Game, player: Player, cause: str, injury: str) -> None:
    """He is a casualty, whom the healers may treat as usual."""
    harm = Harm(player, cause)
    harm.result = "casualty"
    if injury == BADLY_HURT:
        harm.sure_injury = injury
    else:
        harm.injuries = [injury]
    treat(game, harm)
