"""When two paused games have the same future.

Between plays a match is plain data, so its state is its key. Inside a play the rules also hold local variables, which
cannot be seen. They follow from the state at the play's start and the inputs since, so the key is those, less whatever
the base rules are known to have finished with. A roll that is not known here is never merged.
"""

import sys
from collections.abc import Hashable
from typing import Final

from housebowl.core.board import DIRECTION_NAMES, NOWHERE, offset
from housebowl.core.dice import BLOCK_FACES
from housebowl.core.events import Choice, Event, Report, Roll
from housebowl.core.game import Game
from housebowl.core.players import Team
from housebowl.core.ruleset import Ruleset
from housebowl.rules.ball import BOUNCES, THROWN_IN
from housebowl.rules.blocks import DIE
from housebowl.rules.passing import BALL, COMES_DOWN, FLIES_OUT, THROW
from housebowl.rules.rerolls import REROLL

FLIGHT_ROLLS: Final = frozenset({"scatter", "throw-in"})
TABLE_ROLLS: Final = frozenset({"casualty", "apothecary"})
_TESTS: Final = frozenset({"dodge", "gfi", "pick-up", "catch", "intercept", "pass", "stand-up"})
_BASE_ROLLS: Final = _TESTS | FLIGHT_ROLLS | TABLE_ROLLS | {"block", "armour", "injury"}
# The hooks that are handed a roll, and so may read more of it than its verdict.
_SHOWN_TO: Final = {"injury": ("on_injury_roll", "on_injury_read"), "pass": ("on_fumble",)}
# A house rule may count its own bounces, so the base game's are known by their words.
_ASTRAY: Final = (COMES_DOWN, FLIES_OUT)

Entry = tuple[Hashable, ...]
BOUNCING: Final[Entry] = ("bouncing", "")


def has_house_rules(rules: Ruleset) -> bool:
    """Whether any rule is one that the short cuts were not checked against, so that nothing can be assumed of it."""
    kinds = [type(rule) for rule in (*rules.rules.values(), *rules.skills.values())]
    packages = {kind.__module__.rpartition(".")[0] for kind in kinds}
    return not all(getattr(sys.modules.get(package), "ALLOWS_ODDS_SHORT_CUTS", False) for package in packages)


def staff_key(team: Team) -> Hashable:
    return frozenset(team.counts().items())


class Keys:
    def __init__(self, rules: Ruleset) -> None:
        self.skills = rules.skills
        self.house_rules = has_house_rules(rules)
        self._numbers: dict[Hashable, int] = {}

    def state(self, game: Game) -> int:
        """A number that equal states share."""
        parts: list[object] = [
            (each.square, id(each.state), each.acted, each.marks, each.dazed_by, each.immobile) for each in game.players
        ]
        if self.house_rules:  # The package's own rules only keep these for the record.
            parts += [(each.injuries, each.spp) for each in game.players]
        parts += [
            (each.score, each.turn, each.rerolls, each.fame, each.resigned, staff_key(each)) for each in game.teams
        ]
        parts += [each and each.index for each in (game.scorer, game.conceder, game.carrier, game.actor)]
        parts += (game.weather, game.turnover, game.ball, game.flight, game.action, game.moved, game.normal_move)
        parts += (game.extra_move, game.stood_up, game.has_blocked, game.action_done, game.action_lost)
        parts += (game.active.index, game.in_turn, game.special_turn, game.half, game.over, game.winners)
        parts.append(game.players[-1].id if game.players else None)  # A player may have joined.
        parts += game.memories()
        agenda = game.agenda
        while agenda is not None:
            parts.append(agenda.play.identity())
            agenda = agenda.rest
        return self._numbers.setdefault(tuple(parts), len(self._numbers))

    def is_known(self, roll: Roll) -> bool:
        """Whether it is a roll of the package's own, which leaves nothing behind but its verdict."""
        return roll.name in _BASE_ROLLS or roll.name in self.skills or (bool(roll.needs) and not self.house_rules)

    def is_shown(self, game: Game, roll: Roll) -> bool:
        hooks = _SHOWN_TO.get(roll.name)
        if hooks is None or not roll.player:
            return False
        hearers = game.player(roll.player).profile.skills.standing
        return any(hearers[hook] for hook in hooks)

    def trail(self, game: Game, events: list[Event]) -> tuple[Entry, ...]:
        """What still matters of a play's events, and what it is waiting for."""
        trail = _Trail(self, game)
        for event in events:
            if isinstance(event, Roll):
                trail.request(event)
                trail.thrown(event)
            elif isinstance(event, Choice):
                trail.chosen(event)
            elif isinstance(event, Report) and event.name == "to":
                trail.landed(event)
            elif isinstance(event, Report) and event.name == "gist":
                trail.summed_up(event)
            elif event.name not in ("skill", "turnover"):
                trail.leg = None
        return trail.paused()


class _Trail:
    def __init__(self, keys: Keys, game: Game) -> None:
        self.keys = keys
        self.game = game
        self.entries: list[Entry] = []  # each starts with its roll's or question's name, and its player
        self.leg: int | None = None  # where the ball's latest hop begins, while it is still loose
        self.over_pitch = False  # whether that hop ended on a square
        self.ball_thrown = False
        self.stumble: Entry | None = None  # the choice of a Defender Stumbles
        self.undecided: Roll | None = None  # a pass that may yet be re-rolled, and is not yet told from a fumble

    def request(self, roll: Roll) -> None:
        """Forgets what is over by the time that this roll is asked for."""
        keys, name = self.keys, roll.name
        if name in keys.skills and not roll.again:
            return  # It may be the gate of a re-roll.
        self.undecided = None
        self.entries = [entry for entry in self.entries if entry[0] != REROLL.kind]
        replaces = roll.again and keys.is_known(roll) and not roll.singly
        if replaces and (name == "pass" or not keys.is_shown(self.game, roll)):
            self._drop_last(name, roll.player)
        if name == "scatter" and self.leg is not None and self.over_pitch:
            # Every bounce from a square is alike, however the ball came there.
            self.entries[self.leg :] = [BOUNCING]
            self.over_pitch = False
        elif name not in FLIGHT_ROLLS and name != "catch" and name not in keys.skills:
            self.leg = None
        if name == "armour" and not keys.house_rules and self.stumble is not None and self.stumble[1] == roll.player:
            # A Defender Stumbles that has felled him is as good as Defender Down.
            felled = (*self.stumble[:2], "D", *self.stumble[3:])
            self.entries = [felled if entry is self.stumble else entry for entry in self.entries]
        if name == "scatter" and self.ball_thrown and self.leg is None and not keys.house_rules:
            self._add_up_scatters()

    def _add_up_scatters(self) -> None:
        """A stray pass that is still in the air has only come so far, by whatever route."""
        entries = self.entries
        if [entry[0] for entry in entries[-3:]] == ["pass", "scatter", "scatter"]:
            steps = [offset(DIRECTION_NAMES.index(str(entry[2]))) for entry in entries[-2:]]
            entries[-2:] = [("scatter", "", "twice", *map(sum, zip(*steps, strict=True)))]

    def _drop_last(self, name: str, player: str) -> None:
        for index in range(len(self.entries) - 1, -1, -1):
            if self.entries[index][:2] == (name, player):
                del self.entries[index]
                return

    def thrown(self, roll: Roll) -> None:
        self.entries.append((roll.name, roll.player, self._gist(roll), roll.singly and roll.double))
        if roll.name == "pass":
            self.undecided = roll

    def _gist(self, roll: Roll) -> Hashable:
        if not self.keys.is_known(roll):
            return tuple(roll.faces)
        if roll.dice.reading == "block":
            return frozenset([BLOCK_FACES[face] for face in roll.faces])
        if roll.name == "pass" and roll.outcome != "fumble":
            return roll.outcome
        return roll.natural if not roll.outcome or self.keys.is_shown(self.game, roll) else roll.outcome

    def chosen(self, choice: Choice) -> None:
        topic = choice.question.topic
        if topic is DIE:
            rolls = [entry for entry in self.entries if entry[0] == "block" and isinstance(entry[2], frozenset)]
            self.entries = [entry for entry in self.entries if entry not in rolls and entry[0] != REROLL.kind]
        elif topic is THROW:
            self.ball_thrown = choice.question.detail == BALL
        if topic is not REROLL and not topic.skill:
            self.leg = None
        self.entries.append((choice.name, choice.player, choice.answer, choice.team))
        if topic is DIE:
            self.stumble = self.entries[-1] if choice.answer == "!" else None

    def summed_up(self, report: Report) -> None:
        names = report.detail.partition(":")[0].split()
        while self.entries and self.entries[-1][0] in names:
            self.entries.pop()
        self.entries.append((names[0], "", report.detail))
        self.leg = None

    def landed(self, report: Report) -> None:
        entries, text, square = self.entries, report.text, report.squares[0]
        if text not in (BOUNCES, THROWN_IN, *_ASTRAY):
            entries.append(("to", "", text, square))
            self.leg = None
            return
        rolls: list[Entry] = []
        while entries and entries[-1][0] in FLIGHT_ROLLS:
            rolls.append(entries.pop())
        # A ball that goes out is thrown in by the way that it went.
        heading = rolls[1:2] if text == THROWN_IN else rolls[:1] if text == BOUNCES else rolls
        if text in _ASTRAY and self.ball_thrown:
            heading = rolls[:1]  # The state tells where it left.
        start = len(entries) if self.leg is None or text in _ASTRAY else self.leg
        entries[start:] = [("to", "", text, square, *(heading if square == NOWHERE else ()))]
        self.over_pitch = square != NOWHERE
        at_rest = text == BOUNCES and self.over_pitch and self.game.at(square) is None
        self.leg = None if at_rest or (text in _ASTRAY and not self.ball_thrown) else start

    def paused(self) -> tuple[Entry, ...]:
        roll, question = self.game.wanted, self.game.question
        if roll is not None:
            self.request(roll)
            self.entries.append((roll.name, roll.player, roll.dice.sides, roll.again, roll.needs, roll.bonus))
        elif question is not None:
            self.entries.append((question.kind, question.player, question.team, question.options))
        if self.undecided is not None:
            self.entries.append(("pass", "", self.undecided.natural))
        return tuple(self.entries)
