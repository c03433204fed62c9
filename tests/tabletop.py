"""A table for tests: draw a position, give orders, and script each die and answer.

    play = table('''
          A B C
        1 . . .
        2 . r b
    ''', r=red("dodge"), b=blue("tackle"))
    play.move("B2 A1", "dodge 1, armour 3+4")
    assert play["r"].state == "prone"

In a drawing `.` is empty, `o` is the loose ball, and any other letter is a player. `r`, `b`, `g` and `y` need no
description: they are plain players of red, blue, green and gold, and may be drawn many times. A script is
`name value` for each roll and each question, in order. A missing, spare or misnamed item fails the test.
"""

from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace

import pytest

from housebowl import Match
from housebowl.notation.faults import NotationError
from housebowl.variants.loader import load

KEYS = ("red", "blue", "green", "gold")
FACE_OFF = """
      J K
    8 r b
"""
ALONE = """
      J
    8 r
"""


@dataclass
class Drawn:
    team: str
    skills: tuple
    ball: bool
    fields: dict


def _drawn(team, *skills, ball=False, **fields):
    """`fields` are those of a Player tag, or `ma`, `st`, `ag` and `av`."""
    if fields.keys() & {"ma", "st", "ag", "av"}:
        stats = [fields.pop(name, plain) for name, plain in (("ma", 6), ("st", 3), ("ag", 3), ("av", 8))]
        fields["stats"] = "/".join(map(str, stats))
    return Drawn(team, skills, ball, fields)


red, blue, green, gold = (partial(_drawn, key) for key in KEYS)
_PLAIN = {"r": red(), "b": blue(), "g": green(), "y": gold()}


def _cells(drawing):
    columns, *rows = [line.split() for line in drawing.strip().splitlines()] or [[]]
    for number, *cells in rows:
        for column, cell in zip(columns, cells, strict=True):
            if cell not in ".#":
                yield f"{column}{number}", cell


def _spare_square(rules, seat, taken):
    """A square of the team's own that is far from everyone, and in no end zone."""
    board = rules.board
    squares = sorted(seat.area - seat.end_zone)
    others = [board.squares[name] for name in taken]
    return board.names[max(squares, key=lambda square: min((board.distance(square, o) for o in others), default=0))]


def table(drawing="", *, variant="lrb6", turn="red 1.1", tags="", teams=None, spares=True, ask_all=False, **players):
    """`teams` gives more fields for Team tags, as in {"red": "rerolls=1"}. A player who is described and not drawn
    is off the pitch. With `spares`, each team has one more player far away, so that no turn ends by itself.
    """
    rules, _ = load(variant)
    keys = KEYS[: len(rules.seats)]
    lines = [f"[Variant {variant}]", *(f"[Team {key} {(teams or {}).get(key, '')}]" for key in keys)]
    numbers = dict.fromkeys(keys, 0)
    ids = {}

    def add(letter, player, square=None):
        numbers[player.team] += 1
        player_id = f"{player.team}.{numbers[player.team]}"
        ids.setdefault(letter, player_id)
        fields = {"at": square, "skills": ",".join(player.skills), **player.fields}
        lines.append(f"[Player {player_id} {' '.join(f'{name}={value}' for name, value in fields.items() if value)}]")
        if player.ball:
            lines.append(f"[Ball {square}]")

    cells = dict(_cells(drawing))
    for square, letter in cells.items():
        if letter == "o":
            lines.append(f"[Ball {square}]")
        else:
            add(letter, (_PLAIN | players)[letter], square)
    for letter, player in players.items():
        if letter not in ids:
            add(letter, player)
    for key, seat in zip(keys, rules.seats, strict=True) if spares else ():
        square = _spare_square(rules, seat, cells)
        cells[square] = key
        add(key, _drawn(key), square)
    return Table("\n".join([*lines, tags, f"[Turn {turn}]"]), ids, ask_all)


def kick_off(drawing="", *, weather=7, fans=(7, 7), teams=None, **players):
    """A new lrb6 match in which blue is about to kick to red. Besides those drawn, who are numbered from 4, each team
    has players 1-3 on rows 7-9 of its line.
    """
    lines = ["[Variant lrb6]", *(f"[Team {key} {(teams or {}).get(key, '')}]" for key in KEYS[:2])]
    lines += ["[Player red.1-3]", "[Player blue.1-3]"]
    squares = {"blue": ["N7", "N8", "N9"], "red": ["M7", "M8", "M9"]}
    ids = {}
    for square, letter in _cells(drawing):
        player = (_PLAIN | players)[letter]
        squares[player.team].append(square)
        player_id = f"{player.team}.{len(squares[player.team])}"
        ids.setdefault(letter, player_id)
        fields = {"skills": ",".join(player.skills), **player.fields}
        lines.append(f"[Player {player_id} {' '.join(f'{name}={value}' for name, value in fields.items() if value)}]")
    lines.append(f"@weather({weather}) @fans:red({fans[0]}) @fans:blue({fans[1]}) @toss(1) @receive:red")
    for key, placed in squares.items():
        lines.append(f"@setup:{key} " + " ".join(f"{number}={square}" for number, square in enumerate(placed, 1)))
    return Table("\n".join(lines), ids)


class Table:
    """A match with real dice, from a log. `play["r"]` and `play["red.1"]` are players; `play.team("red")` a team."""

    def __init__(self, log, ids=None, ask_all=False):
        self.match = Match.from_log(log, real_dice=True, ask_all=ask_all)
        self.ids = ids or {}

    def move(self, order, script="", *, until=None):
        """Gives an order, then the script. The action must then be over, or else waiting for `until`."""
        self.match.order(order)
        return self.go(script, until=until)

    def go(self, script, *, until=None):
        for item in filter(None, map(str.strip, script.split(","))):
            name, value = item.split()
            assert self.waiting == name, f"the script has '{item}', but the referee wants {self.waiting}\n{self}"
            self.match.answer(value if self.question.kind == "roll" or value in KEYS else self.ids.get(value, value))
        if until is not None:
            assert self.waiting == until, f"the referee wants {self.waiting}, not {until}\n{self}"
        elif self.view["action"] is not None:
            assert self.waiting in ("step", None), f"the script ends, but the referee wants {self.waiting}\n{self}"
        self._check_log()
        return self

    def refuses(self, order):
        """The id of the rule by which an order is refused. The refusal must change nothing."""
        before = self.match.log()
        with pytest.raises(NotationError) as refusal:
            self.match.order(order)
        assert self.match.log() == before
        return refusal.value.fault.rule

    def end_turn(self, times=1):
        for _ in range(times):
            self.go("action end")
        return self

    def set_up(self):
        """Sets both teams up on the first squares offered."""
        while self.waiting in ("setup", "setup-square"):
            self.match.answer(self.question.options[0])
        return self

    def restart(self):
        """Sets up, and kicks for a touchback with an event that changes nothing on the pitch."""
        self.set_up()
        self.go(f"kick {self.question.options[0]}, deviation 1, deviation 1, kickoff 2")
        if self.waiting == "touchback":
            self.match.answer(self.question.options[0])
        return self

    def _check_log(self):
        log = self.match.log()
        again = Match.from_log(log, real_dice=True)
        assert again.log() == log
        assert again.view() == self.view

    @property
    def question(self):
        return self.match.question

    @property
    def waiting(self):
        """The name of the roll, or the kind of the question, that the referee is waiting for."""
        wanted = self.match._game.wanted
        return wanted.name if wanted else self.question and self.question.kind

    @property
    def view(self):
        return self.match.view()

    @property
    def ball(self):
        return self.view["ball"]["at"]

    @property
    def carrier(self):
        """The carrier's letter in the drawing, or else his id."""
        held_by = self.view["ball"]["held_by"]
        return next((letter for letter, player in self.ids.items() if player == held_by), held_by)

    @property
    def turnover(self):
        return self.view["turnover"]

    @property
    def turn(self):
        return "{team} {half}.{number}".format(**self.view["turn"])

    @property
    def last_line(self):
        """The last line of the log that is not a turn marker."""
        return next(line for line in reversed(self.match.log().splitlines()) if not line.startswith("="))

    def __getitem__(self, name):
        return SimpleNamespace(**self.view["players"][self.ids.get(name, name)])

    def at(self, square):
        found = [player for player, seen in self.view["players"].items() if seen["at"] == square]
        return self[found[0]] if found else None

    def team(self, key):
        return SimpleNamespace(**self.view["teams"][key])

    def __str__(self):
        players = self.view["players"]
        where = [f"{name} {seen['state']} {seen['at'] or ''}" for name, seen in players.items()]
        return "\n".join([self.match.log(), "; ".join(where), f"ball {self.ball}"])
