"""All that a click on the board could do for a selected player, with its odds."""

from collections.abc import Sequence
from dataclasses import asdict

from housebowl.core.errors import HousebowlError
from housebowl.core.game import Game
from housebowl.core.players import Player
from housebowl.match.previews import Preview, Previews
from housebowl.match.prospects import Throws
from housebowl.notation.rolls import roll_title
from housebowl.rules.actions import ACTIONS, STEP
from housebowl.rules.passing import THROW
from housebowl.rules.rerolls import has_team_reroll
from housebowl.web.presenting.story import Json


def _actions(game: Game, player: Player) -> list[str]:
    question = game.question
    assert question is not None
    if game.actor is None:
        return [action for action in ACTIONS if question.offers(player.profile.key(action))]
    return [game.action] if game.actor is player and question.topic is STEP else []


def _as_json(preview: Preview) -> Json:
    prospects = {"block": preview.block, "foul": preview.foul, "throw": preview.throw}
    return {
        **vars(preview),
        **{name: prospect and asdict(prospect) for name, prospect in prospects.items()},
        "rolls": [{**roll._asdict(), "title": roll_title(roll.name)} for roll in preview.rolls],
    }


def _aimed(game: Game, actions: Sequence[Previews]) -> dict[str, list[Preview]]:
    found = {
        game.board.names[other.square]: [preview for each in actions if (preview := each.deed_at(other))]
        for other in game.players
        if other.on_pitch
    }
    return {name: previews for name, previews in found.items() if previews}


def _extras(actions: Sequence[Previews]) -> list[Json]:
    """Each under the first action that allows it."""
    extras: dict[str, Json] = {}
    for previews in actions:
        for option, label, preview in previews.extras():
            extras.setdefault(option, {"option": option, "label": label, "order": preview.order})
    return list(extras.values())


def plans(game: Game, name: str, action: str | None, via: Sequence[str], reroll: bool) -> Json:
    """With no `action`, a move is the first action on offer, and each target has every action that reaches him."""
    player = game.find_player(name)
    if player is None:
        raise HousebowlError(f"there is no player {name}")
    actions = [each for each in _actions(game, player) if action in (None, each)]
    if not actions:
        raise HousebowlError(f"{player.id} cannot do that now")
    for square in via:
        if square not in game.board.squares:
            raise HousebowlError(f"{square} is not a square of the pitch")
    waypoints = [game.board.squares[square] for square in via]
    may_reroll = has_team_reroll(game, player)
    reroll = reroll and may_reroll
    previews = [Previews(game, player, each, waypoints, reroll) for each in actions]
    return {
        "reroll": reroll,
        "may_reroll": may_reroll,
        "moves": {square: _as_json(preview) for square, preview in previews[0].moves().items()},
        "targets": {square: [_as_json(preview) for preview in each] for square, each in _aimed(game, previews).items()},
        "bands": {square: reach for each in previews for square, reach in each.bands().items()},
        "extras": _extras(previews),
    }


def throws(game: Game) -> Json:
    """The prospect of each square, when the referee is asking where something is thrown."""
    question = game.question
    if question is None or question.topic is not THROW or question.player is None:
        raise HousebowlError("nothing is being thrown now")
    aimed = Throws(game, game.player(question.player), question.detail)
    return {name: asdict(aimed.prospect(name)) for name in question.options if name in aimed.targets}
