"""Says why a word has no place where it stands."""

from housebowl.core.game import Game
from housebowl.core.questions import STOP, WHO
from housebowl.notation.atoms import DOINGS, Atom, Kind
from housebowl.notation.faults import NotationError
from housebowl.notation.rolls import describe, roll_title
from housebowl.notation.script import Script

_NEVER_ASKED = {
    Kind.UP: ("C33", "u is for a prone player, at the start of his action"),
    Kind.CUT: (
        "C61",
        "{square} cannot intercept: one standing opponent under the ruler, between its ends, may try",
    ),
    Kind.ASSIST: ("N5", "assists come straight after the block or foul that they help"),
    Kind.FOLLOW: ("C47", "no square has been left to follow up into"),
    Kind.TO: ("N25", "nothing is pushed or sent to {square} here"),
}


def misplaced(game: Game, script: Script, turnover: str, live: bool) -> NotationError:
    """The referee needs something that the line's next atom, or its end, does not give."""
    atom = script.head
    question = game.question
    wanted = STOP if atom is None else atom.name if atom.kind is Kind.EVENT else ""
    if question is not None and question.barred and wanted in question.barred:
        return script.refused(atom, game.refusal(wanted))
    if atom is not None:
        reason = _surplus(game, script, atom, turnover)
        if reason is not None:
            return script.refuse(atom, *reason)
    instead = f", not {atom.word}" if atom else ""
    if game.wanted is not None:
        needed = f"{describe(game.wanted)} ({game.wanted.dice.name})"
        mend = "" if live or (atom and atom.kind is Kind.ROLL) else "; write it, or add a Dice or Seed tag"
        return script.refuse(atom, "N35", f"{needed} comes next{instead}{mend}")
    assert question is not None
    if question.topic.form == WHO and script.named_team == question.team:
        return script.refuse(atom, "C12", f"{question.team} must set up more of its players")
    if question.topic.form == WHO:
        return script.refuse(
            atom, "C12", f"{question.team} sets up next{instead}; write @{question.kind}:{question.team} 1=M7 ..."
        )
    options = f" ({', '.join(question.options)})" if len(question.options) <= 8 else ""
    return script.refuse(atom, "N35", f"{question.team} must answer next{instead}: {question.text}{options}")


def _surplus(game: Game, script: Script, atom: Atom, turnover: str) -> tuple[str, str] | None:
    if game.over:
        return "C83", f"the match is over, so {atom.word} cannot follow"
    if atom.kind is Kind.ROLL and atom.again:
        if atom.again == "r":
            return "C77", f"{atom.word} re-rolls with a skill, and he has none that he can use on this roll"
        return (
            "C75",
            f"{atom.word} needs a team re-roll: one must be left, and a team may use one a turn, on its rolls",
        )
    if atom.kind is Kind.PLACE and script.begun:
        return "C12", f"{script.named_team or 'the team'} has set up all that it may, so {atom.word} is one too many"
    if atom.kind in DOINGS and turnover and game.actor is None:
        return "C26", f"the turn ended ({turnover}), so {atom.word} cannot follow"
    if atom.kind is Kind.TO and not atom.name and game.wanted is not None and game.wanted.name == "scatter":
        return "N10", "the ball has not come down yet; a missed pass is three dice and one square, as in (1)(2)(3)L9"
    idle = game.question is not None and game.question.kind in ("action", "step")
    unpushed = atom.kind in (Kind.TO, Kind.FOLLOW) and game.wanted is not None and game.wanted.name == "armour"
    if not (idle or unpushed or atom.kind is Kind.CUT):
        return None
    if atom.kind in _NEVER_ASKED:
        rule, reason = _NEVER_ASKED[atom.kind]
        return rule, reason.format(square=atom.square)
    if atom.kind is Kind.ROLL:
        roll = f"{roll_title(atom.name)} roll" if atom.name else "roll"
        return "N16", f"nothing calls for the {roll} in {atom.word}"
    if atom.kind is Kind.EVENT:
        return "N26", f"no rule asks for @{atom.name} here, in {game.active.key}'s turn"
    if script.begun:
        return "C22", f"the action is over, so {atom.word} cannot follow"
    return "N23", f"it is {game.active.key}'s turn: start with the square of the player who acts, not {atom.word}"
