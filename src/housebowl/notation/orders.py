"""Orders: play lines given to a match in progress (N32-N34)."""

from contextlib import suppress
from dataclasses import dataclass, replace

from housebowl.core.game import Game
from housebowl.core.record import Input
from housebowl.notation.answers import CONCEDE, Held
from housebowl.notation.atoms import DOINGS
from housebowl.notation.clerk import Clerk, Waiting
from housebowl.notation.faults import NotationError, illegal, malformed
from housebowl.notation.lines import parse_play, split_lines
from housebowl.notation.rolls import Supply
from housebowl.notation.script import Script


@dataclass(frozen=True)
class Standing:
    """The rest of an order that has stopped for a question or a real die. It goes on once that is answered."""

    script: Script
    picked: str
    team: str | None


def _parse(game: Game, text: str) -> Script:
    lines = list(split_lines(text))
    if len(lines) != 1 or lines[0].starts_with("[") or lines[0].starts_with("="):
        raise malformed(1, 1, "N32", "an order is one line of play, such as F8 E9 #D10")
    script = Script(parse_play(lines[0], game.board, []))
    if game.dice is not None:
        for atom in script.atoms:
            if atom.has_dice:
                raise script.refuse(atom, "N34", f"the referee rolls the dice here, so leave them out of {atom.word}")
    return script


def _clerk(game: Game, team: str | None) -> Clerk:
    """A clerk at a copy of the game, so that a refusal changes nothing."""
    trial = game.copy()
    clerk = Clerk(trial, Supply(trial.dice), [], live=True)
    clerk.speaks_for = team
    return clerk


def _obey(clerk: Clerk, script: Script, forgiving: bool) -> Standing | None:
    try:
        clerk.follow(script)
        if not script.open:
            clerk.finish(script)
    except Waiting:
        if clerk.game.actor is not None or script.atoms:
            return Standing(script, clerk.picked, clerk.speaks_for)
    except Held:
        pass
    except NotationError:
        # Once dice are seen there is no going back. What is left of the order lapses.
        if not (forgiving or script.rolled):
            raise
    return None


def _after(clerk: Clerk, original: Game, standing: Standing | None) -> tuple[Game, Standing | None]:
    """Takes the game back from the clerk."""
    game = clerk.game
    game.dice = clerk.supply.stream
    game.tier = original.tier
    game.events = None
    game.resume()
    return game, standing


def _check_speaker(clerk: Clerk, script: Script, team: str) -> None:
    """A coach gives orders when the referee is waiting for him. He may try to concede at any time."""
    for index, atom in enumerate(script.atoms):
        if atom.is_event(CONCEDE):
            if ",".join(atom.arguments).lower() not in ("", team):
                raise script.refuse(atom, "C86", f"{team} can concede only for itself: @concede:{team}")
            script.atoms[index] = atom._replace(arguments=(team,))
    game = clerk.game
    if game.question is None or game.question.team == team:
        return
    if len(script.atoms) > 1 or not script.atoms[0].is_event(CONCEDE):
        raise illegal(1, 1, "N33", f"the referee is waiting for {game.question.team}, not {team}")
    refusal = game.rules.calls[CONCEDE].refuse_call(game, CONCEDE, team) if CONCEDE in game.rules.calls else None
    if refusal is not None:
        raise script.refused(script.head, refusal)
    clerk.speaks_for = None


def give_order(game: Game, text: str, standing: Standing | None, team: str | None) -> tuple[Game, Standing | None]:
    """The game after an order, and what is left of the order. The game that is passed in is not changed."""
    script = _parse(game, text)
    clerk = _clerk(game, team)
    if team is not None:
        _check_speaker(clerk, script, team)
    if any(atom.kind in DOINGS for atom in script.atoms) or game.actor is None:
        if script.is_order and game.in_turn and game.secrets_kept():
            clerk.rehearse(script)  # It may turn one before its first die.
        return _after(clerk, game, _obey(clerk, script, forgiving=False))
    # A line of answers leaves the action to whatever opened it.
    script.open = True
    clerk.picked = standing.picked if standing else ""
    rest = _obey(clerk, script, forgiving=False)
    if rest is not None and standing is not None and team not in (None, standing.team):
        rest = None  # One coach's words must not become part of another's order.
    if rest is not None and standing is not None:
        joined = standing.script.copy()
        joined.atoms[:0] = rest.script.atoms
        return _after(clerk, game, replace(standing, script=joined, picked=rest.picked))
    if standing is not None and clerk.game.actor is not None:
        clerk.speaks_for = standing.team
        rest = _obey(clerk, standing.script.copy(), forgiving=True)
    return _after(clerk, game, rest)


def carry_on(game: Game, inputs: list[Input], standing: Standing) -> tuple[Game, Standing | None]:
    """Gives the answer that a standing order has waited for, and goes on with the order."""
    clerk = _clerk(game, standing.team)
    clerk.picked = standing.picked
    script = standing.script.copy()
    with suppress(NotationError):
        clerk.give(inputs, script)
        return _after(clerk, game, _obey(clerk, script, forgiving=True))
    return _after(clerk, game, None)
