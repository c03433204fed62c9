"""A league for a test, driven as its commissioner and coaches would."""

import itertools
from dataclasses import replace

from housebowl.bots.playing import make_bots, play_bots, seat_names
from housebowl.league import Line, Override, Result, Settings, Side, entrant, question
from housebowl.match.match import Match

K = 1000
_names = (f"League {number}" for number in itertools.count(1))


def did(number, *injuries, **deeds):
    return Line(number, deeds, injuries)


class Club:
    """Teams are 1, 2 and so on. An open season is usual here, since it lets a test choose who meets."""

    def __init__(self, leagues, teams=("human", "orc"), seed=1, start=True, bot="", **settings):
        chosen = Settings(**{"season": "open"} | settings)
        entrants = [entrant(chosen.rules, team, bot=bot) if isinstance(team, str) else team for team in teams]
        self.leagues = leagues
        self.desk = leagues.create(next(_names), chosen, entrants, seed, start=start)

    @property
    def league(self):
        return self.desk.league

    def team(self, team=1):
        return self.league.teams[team]

    def player(self, number, team=1):
        return next(player for player in self.team(team).players if player.number == number)

    def coach(self, team):
        return self.leagues.open(self.desk.links().coaches[team])

    def fixture(self, teams=(1, 2)):
        return max(self.desk.arrange(teams).fixtures)

    def play(self, score=(1, 1), *lines, other=None, real_dice=False, **side):
        """Team 1 meets team 2. `side` and the lines are team 1's."""
        fixture = self.fixture()
        sides = Side(1, score[0], lines=lines, **side), Side(2, score[1], **other or {})
        self.desk.record(fixture, Result(sides, real_dice=real_dice))
        return fixture

    def score(self, fixture, *scores, **more):
        teams = self.league.fixtures[fixture].teams
        return Result(tuple(Side(team, score) for team, score in zip(teams, scores, strict=True)), **more)

    def decide(self, fixture, best=min):
        """The team with the lowest id wins 1-0."""
        scores = (int(team == best(fixture.teams)) for team in fixture.teams)
        self.desk.record(fixture.id, self.score(fixture.id, *scores))

    def decide_while(self, wanted=lambda fixture: True):
        while (left := self.league.unplayed()) and wanted(left[0]):
            self.decide(left[0])

    def asked(self, team=1):
        return question(self.league, team)

    def answer(self, *options, team=1):
        for option in options:
            self.desk.answer(team, self.asked(team).key, option)

    def give(self, number=None, team=1, **what):
        player = self.player(number, team).id if number else ""
        self.desk.override(team, Override(player=player, **what), "for the test")

    def ledger(self, fixture, team=1):
        return [payment.gold // K for payment in self.league.chapter_of(team, fixture).ledger]

    def match(self, fixture, seed=1):
        return Match.from_log(f"{self.desk.opening(fixture)}[Seed {seed}]\n")


def developed(rules, roster, spp=(), **sheet):
    plain = entrant(rules, roster)
    return replace(plain, sheet=replace(plain.sheet, **sheet), spp=dict(spp))


def play_out(match, seed=1):
    play_bots(match, make_bots(seat_names(match, ["random"]), seed))
    return match


def concede(match, team, wanted=lambda question: None):
    """Random coaches play until the team may concede, which it then does. `wanted` may answer for them."""
    bots = make_bots(seat_names(match, ["random"]), 1)
    while (match.question.kind, match.question.team) != ("action", team):
        match.answer(wanted(match.question) or bots[match.question.team].choose(match))
    match.order(f"@concede:{team}")
    while match.question:
        match.answer(wanted(match.question) or match.question.options[0])
    return match
