"""Events in plain words. Every roll shows its dice, its modifiers and its target, whichever rule made it."""

from dataclasses import dataclass
from functools import lru_cache

from housebowl.core.board import NOWHERE
from housebowl.core.dice import BLOCK_FACES, BLOCK_RESULTS
from housebowl.core.events import Choice, Event, Report, Roll
from housebowl.core.game import CALL, Game
from housebowl.core.names import title as name_title
from housebowl.core.questions import FORCED, NO, WHERE, WHO, YES, YES_OR_NO
from housebowl.notation.rolls import roll_title, written
from housebowl.rules.actions import ACTIONS

# The base game's rules for its own rolls and reports, by name. A choice has its question's rule.
_ROLL_RULES = {
    "armour": "C50",
    "block": "C40",
    "bribe": "C73",
    "casualty": "C53",
    "catch": "C64",
    "deviation": "C16",
    "dodge": "C30",
    "fans": "L13",
    "gfi": "C31",
    "injury": "C51",
    "intercept": "C61",
    "kickoff": "C19",
    "ko": "C55",
    "pass": "C63",
    "pick-up": "C34",
    "scatter": "C4",
    "stand-up": "C33",
    "throw-in": "C68",
    "toss": "C11",
    "weather": "C10",
}
_REPORT_RULES = {"assists": "C39", "follows": "C47", "pushed": "C42", "seen": "C72", "turnover": "C24"}


@dataclass(frozen=True)
class Thrown:
    """The dice of a roll. `needs` is the lowest throw that succeeds, or 0 if it has no target."""

    title: str
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    block_faces: str  # a letter for each, if they are block dice
    modifiers: tuple[str, ...]
    needs: int
    outcome: str
    shown: str  # as they are read: `3+4` for 2D6, `38` for a D68, `2` for a D3 whose die shows 4


@dataclass(frozen=True)
class Remark:
    """`kind` is `roll`, `choice` or `report`. `name` is the event's own, such as `dodge` or `turnover`."""

    kind: str
    name: str
    team: str
    text: str
    player: str = ""
    square: str = ""  # where he was or, for a step or a set-up, where he went
    skills: tuple[str, ...] = ()  # those that brought the event about, or changed it
    rule: str = ""  # the id of the rule that calls for it, if that is known
    dice: Thrown | None = None

    def __str__(self) -> str:
        return self.text


def _modifiers(roll: Roll) -> list[str]:
    return [f"{modifier.value:+} {modifier.reason}" for modifier in roll.modifiers]


def target(roll: Roll) -> str:
    """What a test that is yet to be rolled needs on the die, and why."""
    if not roll.needs:
        return ""
    why = f": {', '.join([f'target {roll.needs}', *_modifiers(roll)])}" if roll.modifiers else ""
    return f"needs {roll.lowest}+{why}"


def _roll_text(roll: Roll) -> str:
    whose = roll.player or roll.team
    title = roll_title(roll.name)
    text = title[0].upper() + title[1:] + (f" for {whose}" if whose else "")
    if roll.again:
        text += f", {roll.again.replace('-', ' ').title()} re-roll"
    if roll.among:
        return f"{text}: {roll.among[roll.total - 1]} is drawn."
    if roll.dice.reading == "block":
        return f"{text} ({roll.outcome}): {', '.join(BLOCK_RESULTS[BLOCK_FACES[face]] for face in roll.faces)}."
    text += f": {roll.dice.name} shows {roll.natural}"
    if roll.dice.reading == "sum" and len(roll.faces) > 1:
        text += f" ({_shown(roll)})"
    if roll.modifiers:
        text += f", {', '.join(_modifiers(roll))}, making {roll.total}"
    if roll.needs:
        text += f"; needs {roll.needs}"
        if roll.outcome == "failure" and roll.total >= roll.needs:
            text += ", but a 1 always fails"
        elif roll.outcome in ("success", "accurate") and roll.total < roll.needs:
            text += ", but a 6 always succeeds"
    if roll.skills:
        text += f" ({', '.join(map(name_title, roll.skills))})"
    return f"{text}: {roll.outcome}." if roll.outcome else f"{text}."


def _choice_text(choice: Choice, game: Game) -> str:
    question, answer = choice.question, choice.answer
    name, _, argument = answer.partition(":")
    if answer.startswith(CALL):
        return f"The referee is told: {name[1:].replace('-', ' ')}{f' ({argument})' if argument else ''}."
    if question.kind == "action" and name in ACTIONS:
        return f"{argument} on {game.board.names[choice.chosen_square]} declares a {ACTIONS[name]}."
    if question.kind == "step":
        return f"{choice.player} steps to {answer}." if answer in game.board.squares else ""
    if question.topic.skill and (answer in YES_OR_NO or answer in game.cast.indexes):
        user = choice.player if answer == YES else answer
        return "" if answer == NO else f"{user} uses {game.rules.skills[question.topic.skill].title}."
    if question.kind == "die" and question.tier != FORCED:
        return f"{question.team} picks {question.label(answer)}."
    if question.topic.form == WHERE:
        return f"{choice.player} is set up on {answer}."
    # These are reported when they take effect.
    if question.topic.form in ("square", WHO) or question.kind in (
        "follow",
        "throw",
        "reroll",
        "free-move",
        "free-step",
        "die",
        "action",
    ):
        return ""
    return f"{question.text} {question.team} answers: {question.label(answer)}."


@lru_cache(maxsize=1024)
def is_sound(text: str) -> bool:
    """Whether a report's text has only the placeholders that can be filled in."""
    try:
        text.format(player="", team="", detail="", square="")
    except (LookupError, ValueError, AttributeError, TypeError):
        return False
    return True


def _report_text(report: Report, game: Game) -> str:
    if "{square}" in report.text and not report.squares:
        return ""
    outside = "the wall" if game.board.walled else "the crowd"
    squares = ", ".join(outside if square == NOWHERE else game.board.names[square] for square in report.squares)
    if not is_sound(report.text):
        return report.text
    return report.text.format(player=report.player, team=report.team, detail=report.detail, square=squares)


def remark_on(event: Event, game: Game) -> Remark | None:
    if isinstance(event, Roll):
        kind, text = "roll", _roll_text(event)
    elif isinstance(event, Choice):
        kind, text = "choice", _choice_text(event, game)
    else:
        assert isinstance(event, Report)
        kind, text = "report", _report_text(event, game)
    if not text:
        return None
    square = "" if event.square == NOWHERE else game.board.names[event.square]
    if isinstance(event, Choice) and event.answer in game.board.squares:
        square = event.answer
    team = event.team or event.player.rpartition(".")[0]
    dice = _thrown(event) if isinstance(event, Roll) and not event.among else None
    return Remark(kind, event.name, team, text, event.player, square, _skills(event, game), _rule(event, game), dice)


def _shown(roll: Roll) -> str:
    if roll.dice.reading == "block":
        return written(roll)
    return "+".join(map(str, roll.faces)) if roll.dice.reading == "sum" else str(roll.natural)


def _thrown(roll: Roll) -> Thrown:
    shown = _shown(roll)
    letters = shown if roll.dice.reading == "block" else ""
    needs = roll.lowest if roll.needs else 0
    title, modifiers = roll_title(roll.name), tuple(_modifiers(roll))
    return Thrown(title, roll.dice.sides, tuple(roll.faces), letters, modifiers, needs, roll.outcome, shown)


def _rule(event: Event, game: Game) -> str:
    if isinstance(event, Choice):
        return event.question.topic.rule
    if not isinstance(event, Roll):
        return _REPORT_RULES.get(event.name, "")
    skill = game.rules.skills.get(event.name)
    return _ROLL_RULES.get(event.name, skill.topic.rule if skill else "")


def _skills(event: Event, game: Game) -> tuple[str, ...]:
    names = list(event.skills)
    if isinstance(event, Roll):
        names += [event.again, *(modifier.source for modifier in event.modifiers)]
        # Some of the base game's rolls share a name with a skill.
        if event.name not in _ROLL_RULES:
            names.append(event.name)
    elif isinstance(event, Choice) and event.answer != NO:
        names.append(event.question.topic.skill)
    return tuple(dict.fromkeys(name for name in names if name in game.rules.skills))
