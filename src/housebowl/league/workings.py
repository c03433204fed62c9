"""Works out one chapter of a team's story. Like a play in a match, it is run again from its start for each answer."""

import itertools
import re
from dataclasses import fields, replace
from typing import Any

from housebowl.core.dice import Dice, seeded
from housebowl.core.sheets import Position, money
from housebowl.league.records import Chapter, Club, Payment, Player, Question
from housebowl.league.sheets import breaches, position_of, sheet_of
from housebowl.league.state import League
from housebowl.rosters.book import find_roster
from housebowl.rules.team_rules import Breach
from housebowl.teams.value import team_cost

ROLL = "roll"
_CLUB = [each.name for each in fields(Club)]


class Unanswered(Exception):  # noqa: N818, since it is a pause and no error
    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.question = question


def read_faces(text: str, dice: tuple[int, ...]) -> list[int] | None:
    """`3 4`, `3+4` and `34` are the same throw."""
    if not re.fullmatch(r"[0-9\s+,]*", text):
        return None
    faces = [int(digit) for digit in text if digit.isdigit()]
    fits = len(faces) == len(dice) and all(1 <= face <= sides for face, sides in zip(faces, dice, strict=True))
    return faces if fits else None


def told(faces: list[int]) -> str:
    return "+".join(map(str, faces))


class Workings:
    """The team while a chapter is changing it."""

    def __init__(self, league: League, chapter: Chapter) -> None:
        self.league, self.chapter = league, chapter
        self.rules = league.rules
        self.roster = find_roster(self.rules, league.members[chapter.team].roster)
        before = league.before(chapter.team, chapter.index)
        self.club = Club(**{name: getattr(before, name) for name in _CLUB})
        self.treasury = before.treasury
        self.cast: dict[int, str] = {}
        self.notes: list[str] = []
        self.misfits: list[str] = []
        self.asked: set[str] = set()
        self._ledger: list[Payment] = []
        self._before = {player.id: player for player in before.players}
        self._players = dict(self._before)

    # The team

    @property
    def players(self) -> list[Player]:
        return sorted((each for each in self._players.values() if not each.fate), key=lambda each: each.number)

    def player(self, player_id: str) -> Player | None:
        """He may have left in this chapter."""
        return self._players.get(player_id)

    def now(self, player: Player) -> Player:
        return self._players[player.id]

    def position(self, player: Player) -> Position:
        return position_of(self.rules, self.roster, player)

    def change(self, player: Player, **changes: Any) -> Player:
        self._players[player.id] = replace(self._players[player.id], **changes)
        return self._players[player.id]

    def free_number(self, hired: bool) -> int:
        """Those who are only passing through take numbers that no hired player needs."""
        taken = {player.number for player in self.players}
        first = 1 if hired else self.rules.values.team_building.most_players + 1
        return next(number for number in itertools.count(first) if number not in taken)

    def rookie(self, position: Position, **traits: Any) -> Player:
        """He is not on the team until he is enrolled."""
        player_id = f"{self.chapter.index}.{len(self._players) - len(self._before) + 1}"
        player = Player(player_id, 0, position.name, position.stats, position.skills, position.cost)
        player = replace(player, joined=self.club.matches, **traits)
        return replace(player, number=player.number or self.free_number(player.hired))

    def enrol(self, position: Position, **traits: Any) -> Player:
        player = self.rookie(position, **traits)
        self._players[player.id] = player
        return player

    def set(self, **changes: Any) -> None:
        self.club = replace(self.club, **changes)

    def employ(self, staff: str, count: int) -> None:
        self.set(staff={name: kept for name, kept in (self.club.staff | {staff: count}).items() if kept})

    def value(self) -> int:
        fit = (player for player in self.players if not player.absent)
        return team_cost(self.rules, sheet_of(self.rules, self.roster, self.club, fit))

    def breaches(self, players: list[Player]) -> list[Breach]:
        return breaches(self.rules, self.roster, self.club, players)

    def pay(self, gold: int, text: str) -> None:
        """Gold into the treasury, or out. Only a correction can leave too little for what was already bought."""
        if gold:
            self._ledger.append(Payment(gold, text))
            self.treasury += gold
        if self.treasury < 0:
            self.misfit(f"{text} now costs {money(-self.treasury)} more than the team had, which is written off")
            self.pay(-self.treasury, "Shortfall written off")

    def misfit(self, text: str) -> None:
        self.misfits.append(f"{self.league.members[self.chapter.team].name}: {text}.")

    # Questions and dice

    def _pause(self, name: str, kind: str, text: str, rule: str, options: dict[str, str], **more: Any) -> Unanswered:
        key = f"{self.chapter.index}:{name}"
        return Unanswered(Question(key, self.chapter.team, kind, text, rule, options, **more))

    def ask(self, name: str, text: str, rule: str, options: dict[str, str], player: str = "") -> str:
        """The kind of question is the part of `name` before any colon."""
        self.asked.add(name)
        answer = self.chapter.answers.get(name)
        if answer in options:
            return str(answer)
        if answer is not None:
            self.misfit(f'{answer} no longer answers "{text}", so the coach is asked again')
        raise self._pause(name, name.partition(":")[0], text, rule, options, player=player)

    def roll(self, name: str, dice: Dice, what: str, rule: str, player: str = "") -> list[int]:
        """The league's dice depend only on the team, the fixture and `name`, so entering again cannot better them."""
        key = f"{name}:{dice.name}"
        self.asked.add(key)
        answer = self.chapter.answers.get(key, "" if self.club.real_dice else ROLL)
        if answer == ROLL:
            stream = seeded(self.league.lot(self.chapter.team, self.chapter.fixture, name))
            return [stream.die(sides) for sides in dice.sides]
        if faces := read_faces(answer, dice.sides):
            return faces
        options = {ROLL: "Let the league roll"}
        raise self._pause(key, ROLL, f"Roll {dice.name} for {what}.", rule, options, dice=dice.sides, player=player)

    def written(self, waiting: bool) -> Chapter:
        changed = tuple(player for player in self._players.values() if player != self._before.get(player.id))
        return replace(
            self.chapter,
            cast=self.cast,
            notes=tuple(self.notes),
            ledger=tuple(self._ledger),
            players=changed,
            club=replace(self.club, value=self.value()),
            waiting=waiting,
            misfits=tuple(self.misfits),
        )
