"""Faults in an order that show whatever the dice do (N34)."""

from housebowl.core.game import Game
from housebowl.core.players import Player
from housebowl.core.questions import END, STOP
from housebowl.core.steps import TableResult
from housebowl.notation.atoms import UNKNOWN, Atom, Kind
from housebowl.notation.script import Script
from housebowl.rules.movement import pace_of, squares_left

# A blocker may end up to two squares past where he stood, having followed up twice.
_REACH_AFTER_BLOCK = 2
_BASE_CHOICES = ("die", "follow", "intercept", "push", "reroll")
_OTHER_BASE_EVENTS = (END, STOP, "sent-off", "throw-in", "touchdown")


def names_a_choice(game: Game, name: str) -> bool:
    """Whether an event of this name could answer a question that an action raises."""
    rules = game.rules
    if name in rules.deeds:
        return False
    if name in _BASE_CHOICES or any(player.has(name) for player in game.players):
        return True
    if any(name in rule.asks for rule in (*rules.rules.values(), *rules.skills.values())):
        return True
    return name in rules.rules and not isinstance(rules.rules[name], TableResult)


def _may_arise(game: Game, name: str) -> bool:
    rules = game.rules
    return name in _OTHER_BASE_EVENTS or name in rules.calls or name in rules.deeds or names_a_choice(game, name)


def check_route(game: Game, script: Script) -> None:
    """Each square of the line must be within reach of the one before, and its deeds must suit one action."""
    board, rules = game.board, game.rules
    player = game.actor or game.find_player(script.line.atoms[0].square)
    blocks_again = player is not None and bool(player.profile.skills.standing["on_block_end"])
    last: Atom | None = None
    blocked = own_deed = False
    for atom in script.line.atoms:
        if atom.kind is Kind.EVENT and atom.name in rules.deeds and (last is None or last.kind is not Kind.THROW):
            own_deed = True
            last = None  # a rule's own deed may take him anywhere
        if atom.kind not in (Kind.START, Kind.STEP, Kind.DEED, Kind.THROW):
            continue
        if atom.kind is Kind.THROW and last is not None and (last.name == "block" or own_deed):
            continue  # It may be another player's.
        if atom.name == "block" and blocked and blocks_again:
            continue  # It names the second block that a skill brings.
        if last is not None and (last.kind is Kind.THROW or last.name in ("foul", "handoff")):
            raise script.refuse(atom, "C22", f"{last.word} ends the action, so {atom.word} cannot follow")
        if blocked and atom.kind is not Kind.STEP:
            raise script.refuse(atom, "C22", f"after his block a player can only move, so {atom.word} cannot follow")
        blocked = blocked or atom.name == "block"
        if last is not None and atom.kind is not Kind.THROW:
            distance = board.distance(board.squares[last.square], board.squares[atom.square])
            if distance > _REACH_AFTER_BLOCK if last.kind is Kind.DEED else distance != 1:
                raise script.refuse(atom, "C29", f"{atom.square} is not next to {last.square}; list every step")
        last = atom


def _most_left(game: Game, player: Player) -> int:
    """The game has his pace only once the rolls of his declaration are over."""
    pace = pace_of(game, player, game.action)
    return max(squares_left(game), pace.normal + pace.extra - game.moved)


def check_rest(game: Game, script: Script) -> None:
    """Checks the words that lie beyond a roll or a question whose outcome nobody can foresee."""
    player, rules = game.actor, game.rules
    if player is None:
        return
    left = 0 if game.action == "block" else _most_left(game, player)
    for atom in script.atoms:
        if atom.kind is Kind.STEP:
            left -= 1
            if game.action == "block":
                raise script.refuse(atom, "C22", "a player cannot move in a Block action; declare a Blitz")
            if left < 0:
                reason = f"{player.id} has no movement left to reach {atom.square}, even by going for it"
                raise script.refuse(atom, "C31", reason)
        elif atom.kind is Kind.EVENT and UNKNOWN not in atom.arguments and not _may_arise(game, atom.name):
            raise script.refuse(
                atom, "N26", f"no rule of {rules.name}, and no skill in this match, asks for @{atom.name}"
            )
