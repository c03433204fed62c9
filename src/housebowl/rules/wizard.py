"""The wizard and his two spells (L12)."""

from typing import ClassVar, Final

from housebowl.core.dice import D6
from housebowl.core.errors import RefusedError
from housebowl.core.events import Modifier
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Harm
from housebowl.core.names import title
from housebowl.core.players import Player, Team
from housebowl.core.questions import NO, Topic
from housebowl.core.state import Span
from housebowl.rules.arrivals import clear_up
from housebowl.rules.injuries import knock_down
from housebowl.rules.rerolls import REROLL_USED
from housebowl.rules.touchdowns import check_touchdown
from housebowl.rules.turns import nobody_has_acted

FIREBALL: Final = "fireball"
LIGHTNING_BOLT: Final = "lightning-bolt"
_AFTER_TURN: Final = Topic("wizard", "The turn is over. Does the wizard cast his spell?", "L12", {NO: "Not now"})
_NO_TARGET: Final = {
    FIREBALL: "{answer} is not a square of this pitch",
    LIGHTNING_BOLT: "a lightning bolt needs a standing player, and there is none on {answer}",
}
_AIMS: Final = {
    spell: Topic(spell, f"Which square does the {title(spell)} strike?", "L12", otherwise=why, form="always")
    for spell, why in _NO_TARGET.items()
}


def _standing(game: Game, squares: list[int]) -> list[Player]:
    """In reading order."""
    players = [game.at(square) for square in sorted(squares)]
    return [player for player in players if player is not None and player.standing]


def _targets(game: Game, spell: str) -> list[str]:
    if spell == FIREBALL:
        return list(game.board.squares)
    return [game.board.names[square] for square in sorted([each.square for each in game.players if each.standing])]


def _spells(game: Game) -> list[str]:
    return [FIREBALL, LIGHTNING_BOLT] if any(player.standing for player in game.players) else []


def _cast(game: Game, spell: str) -> None:
    team = game.active
    square = game.board.squares[game.ask(_AIMS[spell], team, _targets(game, spell))]
    team.spend("wizard")
    game.report(
        "spell", "The wizard of {team} casts a {detail} at {square}.", team=team, detail=title(spell), squares=[square]
    )
    values = game.rules.values.wizard
    if spell == FIREBALL:
        needs, squares = values.fireball_needs, [square, *game.board.neighbours[square]]
    else:
        needs, squares = values.lightning_bolt_needs, [square]
    hit = [each for each in _standing(game, squares) if game.roll("spell", D6, each).reaches(needs, "hit", "missed")]
    harms = []
    for player in hit:
        knock_down(game, player, turnover=False)
        harm = Harm(player, spell, knocked_down=True)
        harm.boosts.append(Modifier(values.boost, title(spell), spell))
        harms.append(harm)
    clear_up(game, harms)
    check_touchdown(game, action_over=True)


class Wizard(Rule):
    name = "wizard"
    summary = "Once a match, just before or after his team's turn, a wizard casts a fireball or a lightning bolt."
    deeds: ClassVar[dict[str, str]] = {FIREBALL: "", LIGHTNING_BOLT: ""}

    def on_turn_options(self, game: Game, team: Team, options: list[str]) -> None:
        if team.count("wizard") and not team.resigned and not game.special_turn and nobody_has_acted(game):
            options.extend(_spells(game))

    def perform(self, game: Game, deed: str, argument: str) -> None:
        _cast(game, deed)

    def refuse_call(self, game: Game, call: str, argument: str) -> RefusedError | None:
        if not game.active.count("wizard"):
            return RefusedError("L12", f"{game.active.key} has no wizard with a spell left")
        reason = "a spell is cast in a numbered turn before anyone acts, or straight after it; write @end first"
        return RefusedError("L12", reason)

    def on_turn_end(self, game: Game, team: Team) -> None:
        if not team.count("wizard") or team.resigned or game.over or game.scorer is not None:
            return
        spells = _spells(game)
        spell = game.ask(_AFTER_TURN, team, [*spells, NO], NO) if spells else NO
        if spell != NO:
            # The turn is over: it cannot be lost again, and no team re-roll may be used in it.
            game.turnover = game.turnover or "the turn is over"
            game.remember(REROLL_USED, True, Span.TURN)
            _cast(game, spell)
