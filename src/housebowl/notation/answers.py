"""Finds a question's answer among a line's atoms. Only the base game's short codes are known by name."""

from collections.abc import Callable

from housebowl.core.checks import TEAM_REROLL
from housebowl.core.game import CALL, Game
from housebowl.core.hooks import hears
from housebowl.core.names import SWITCHES
from housebowl.core.players import Player
from housebowl.core.questions import FORCED, NO, WHERE, WHO, YES, YES_OR_NO, Question
from housebowl.notation.atoms import UNKNOWN, Atom, Kind, implied_action
from housebowl.notation.script import Script
from housebowl.rules.actions import ACTIONS

CONCEDE = "concede"


class Held(Exception):  # noqa: N818
    """The line names what is waiting, as in `@reroll:?`, and leaves it open (N29)."""


def is_subject(game: Game, argument: str, player: str, square: int, team: str) -> bool:
    """Whether an event's argument names whom a roll or question is about."""
    return argument.lower() in (player, game.board.names[square].lower(), team, player.partition(".")[0])


def find_answer(game: Game, question: Question, script: Script) -> str | None:
    """Uses up the atoms that give the answer. Raises if one is meant for the question and is not allowed."""
    for atom in script.within_reach(game.actor is not None):
        matcher = _MATCHERS.get((question.kind, atom.kind)) or _FOR_ANY_QUESTION.get(atom.kind)
        answer = matcher(game, question, script, atom) if matcher else None
        if answer is None:
            continue
        if answer in question.options or answer.startswith(CALL):
            script.begun = True
            return answer
        if not (script.is_order and script.rolled and game.mid_play):
            raise script.refused(atom, game.refusal(answer))
        return None  # It was settled ahead, and cannot be had (N33).
    return None


def _player_on(game: Game, script: Script, atom: Atom) -> Player:
    player = game.find_player(atom.square)
    if player is None:
        raise script.refuse(atom, "N23", f"a line starts with a player's square, and nobody is on {atom.square}")
    return player


def _square(game: Game, question: Question, script: Script, atom: Atom) -> str:
    script.atoms.remove(atom)
    return atom.square


def _action(game: Game, question: Question, script: Script, atom: Atom) -> str | None:
    player = _player_on(game, script, atom)
    if question.tier == FORCED and player.team is not game.active:
        return None
    script.use(atom)
    declared = script.head
    if declared is not None and declared.kind is Kind.EVENT and declared.name in ACTIONS and not declared.arguments:
        script.use(declared)
        return f"{declared.name}:{player.id}"
    pays_to_stand = not player.standing and f"block:{player.id}" not in question.options
    return f"{implied_action([*script.atoms, *script.carried_on], game.rules, pays_to_stand)}:{player.id}"


def _carry_on(game: Game, question: Question, script: Script, atom: Atom) -> str | None:
    """A line that starts with a square, while a player is moving: an empty one is his next step."""
    if game.find_player(atom.square) is None:
        return _square(game, question, script, atom)
    return None


def _deed(game: Game, question: Question, script: Script, atom: Atom) -> str:
    script.atoms.remove(atom)
    return f"{atom.name}:{atom.square}"


def _reroll(game: Game, question: Question, script: Script, atom: Atom) -> str | None:
    """The atom stays, to give the new dice."""
    if not atom.again or atom is not next(each for each in script.atoms if each.kind is Kind.ROLL):
        return None
    skills = [option for option in question.options if option not in (TEAM_REROLL, NO)]
    source = next(iter(skills), "") if atom.again == "r" else TEAM_REROLL
    if source in question.options and (atom.has_dice or question.after_failure or not script.begun):
        return source
    if script.begun and not (atom.has_dice or question.after_failure):
        return NO  # It was wanted only after a failure (N33).
    if not script.begun:
        raise script.refuse(atom, "C74", f"that re-roll is not to be had; choose from {', '.join(question.options)}")
    return None


def _interceptor(game: Game, question: Question, script: Script, atom: Atom) -> str | None:
    player = game.find_player(atom.square)
    if player is None or player.id not in question.options:
        return None
    script.use(atom)
    return player.id


def _free_mover(game: Game, question: Question, script: Script, atom: Atom) -> str:
    player = _player_on(game, script, atom)
    script.atoms.remove(atom)
    return player.id


def _follow(game: Game, question: Question, script: Script, atom: Atom) -> str:
    script.atoms.remove(atom)
    return YES


def _placed(game: Game, question: Question, script: Script, atom: Atom) -> str | None:
    """The atom names a player, and stays to give his square."""
    if question.topic.form != WHO:
        return _square(game, question, script, atom) if question.topic.form == WHERE else None
    script.named_team = script.named_team or question.team
    return f"{question.team}.{atom.name}" if script.named_team == question.team else None


def _event(game: Game, question: Question, script: Script, atom: Atom) -> str | None:
    if atom.name == question.kind:
        return _own_event(game, question, script, atom)
    if question.implied and atom.name in question.implied:
        return question.implied[atom.name]  # The atom stays, to give its roll.
    argument = ",".join(atom.arguments)
    if atom.name in game.rules.calls and not game.mid_play:
        argument = argument or (question.team if atom.name == CONCEDE else "")
        refusal = game.rules.calls[atom.name].refuse_call(game, atom.name, argument.lower())
        if refusal is None:
            script.use(atom)
            return f"{CALL}{atom.name}:{argument.lower()}".removesuffix(":")
        if question.default is None and question.kind != "step":
            raise script.refused(atom, refusal)
        return None
    # The event names an option. Arguments that the option lacks are left for the question that follows.
    for option in _readings(game, atom.name + ":", argument) if argument else [atom.name]:
        if option in question.options:
            script.use(atom)
            return option
    if atom.name in question.options:
        if question.kind == "reroll":
            script.use(atom)
        return atom.name
    # A deed that is not on offer is refused in its rule's own words, in an action or else between two.
    rule = game.rules.deeds.get(atom.name)
    in_action = rule is not None and hears(rule, "on_step_options")
    belongs = question.kind == "step" if in_action else question.kind == "action" and question.tier != FORCED
    return f"{atom.name}:{argument}".removesuffix(":") if rule is not None and belongs else None


def _destination(game: Game, question: Question, script: Script, atom: Atom) -> str | None:
    if question.topic.form == "always" and not atom.name and atom is script.head:
        return question.options[0]  # A further square in the same word is the same player's.
    names_an_option = game.mid_play and question.default is None and atom.square in question.options
    return _square(game, question, script, atom) if question.topic.form == "square" or names_an_option else None


def _target(game: Game, question: Question, script: Script, atom: Atom) -> str | None:
    """A question about whom to block next is answered by `#K8`. The atom stays, for the block itself."""
    player = game.find_player(atom.square)
    is_about_actor = game.actor is not None and game.has_blocked and question.player == game.actor.id
    return player.id if is_about_actor and player is not None and player.id in question.options else None


def _own_reroll(game: Game, question: Question, script: Script, atom: Atom) -> str | None:
    """A question whose yes brings a re-roll is answered by the dice of one, as in `v(5r9)`."""
    return question.implied.get(atom.again) if question.implied and atom.has_dice else None


def _readings(game: Game, prefix: str, argument: str) -> list[str]:
    """The options that an argument may mean. A player on the pitch and his square stand for each other (N20)."""
    spellings = [argument, argument.upper(), argument.lower()]
    parts = argument.lower().split(",")
    spellings.append(",".join(part.upper() if part.upper() in game.board.squares else part for part in parts))
    player = game.find_player(argument.upper()) or game.find_player(argument.lower())
    if player is not None:
        spellings.append(player.id)
        spellings += [game.board.names[player.square]] if player.on_pitch else []
    return [prefix + spelling for spelling in spellings]


def _is_about(game: Game, argument: str, question: Question) -> bool:
    """A skill of the acting player may be named with its victim, who has no such skill of his own."""
    if is_subject(game, argument, question.player or "", question.square, question.team):
        return True
    named, skill, actor = game.find_player(argument.upper()), question.topic.skill, game.actor
    return bool(skill and named and actor and question.player == actor.id and not named.has(skill))


def _own_event(game: Game, question: Question, script: Script, atom: Atom) -> str | None:
    arguments = atom.arguments
    yes_or_no = set(question.options) <= set(YES_OR_NO)
    whole = [] if yes_or_no else _readings(game, "", ",".join(arguments))
    answer = next((option for option in whole if option in question.options), None)
    if answer is None and arguments and arguments[0].lower() not in (*SWITCHES, UNKNOWN):
        names_subject = yes_or_no or len(arguments) > len(question.options[0].split(","))
        if names_subject and not _is_about(game, arguments[0], question):
            return None
        named = None if names_subject or NO not in question.options else game.find_player(arguments[0].upper())
        if named is not None:
            # The atom stays, since he may be on offer to the next coach.
            return NO if named.team.key != question.team and question.default != NO else None
        arguments = arguments[1:] if names_subject else arguments
    script.atoms.remove(atom)
    argument = ",".join(arguments)
    if argument == UNKNOWN:
        raise Held
    if yes_or_no:
        switch = SWITCHES.get(argument.lower() or YES)
        return argument if switch is None else YES if switch else NO
    if argument.lower() in ("", YES):
        if YES in question.options:
            return YES
        # Who or what need not be said, where there is no doubt.
        candidates = [option for option in question.options if option != NO]
        if len(candidates) == 1:
            return candidates[0]
        if question.default not in (None, NO):
            return question.default
        if question.implied and YES in question.implied:
            return question.implied[YES]
        listed = f" from {', '.join(candidates)}" if len(candidates) <= 12 else ""
        raise script.refuse(atom, "N27", f"{atom.word} must say which{listed}, after a colon: {question.text}")
    readings = _readings(game, "", argument)
    return answer or next((option for option in readings if option in question.options), argument)


Matcher = Callable[[Game, Question, Script, Atom], str | None]
_FOR_ANY_QUESTION: dict[Kind, Matcher] = {
    Kind.EVENT: _event,
    Kind.TO: _destination,
    Kind.ROLL: _own_reroll,
    Kind.DEED: _target,
    Kind.PLACE: _placed,
}
_MATCHERS: dict[tuple[str, Kind], Matcher] = {
    ("action", Kind.START): _action,
    ("step", Kind.START): _carry_on,
    ("step", Kind.STEP): _square,
    ("step", Kind.DEED): _deed,
    # A throw's atom stays until the referee reports the range.
    ("step", Kind.THROW): lambda game, question, script, atom: "throw",
    ("throw", Kind.THROW): lambda game, question, script, atom: atom.square,
    ("intercept", Kind.CUT): _interceptor,
    ("reroll", Kind.ROLL): _reroll,
    ("follow", Kind.FOLLOW): _follow,
    ("free-move", Kind.START): _free_mover,
    ("free-step", Kind.START): _carry_on,
    ("free-step", Kind.STEP): _square,
}
