"""A league as its entries leave it. The fold knows no rule: it only lays facts over one another."""

from __future__ import annotations

import copy
import hashlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from housebowl.core.errors import suggestion
from housebowl.core.ruleset import Ruleset
from housebowl.league.errors import NotFoundError
from housebowl.league.records import (
    Adjustment,
    Chapter,
    Entry,
    Facts,
    Fixture,
    Holdings,
    Member,
    Misfit,
    Result,
    Season,
    Team,
)
from housebowl.league.settings import Settings

Key = TypeVar("Key")
Value = TypeVar("Value")


class Page(NamedTuple):
    chapter: Chapter
    after: Holdings


def turned(before: Holdings, chapter: Chapter) -> Holdings:
    players, former = before.players, before.former
    if chapter.players:
        known = {player.id: player for player in (*players, *chapter.players)}.values()
        players = tuple(sorted((player for player in known if not player.fate), key=lambda player: player.number))
        former += tuple(player for player in chapter.players if player.fate and (player.hired or player.spp))
    treasury = before.treasury + sum(payment.gold for payment in chapter.ledger)
    return Holdings(**vars(chapter.club), players=players, former=former, treasury=treasury)


def _lay(known: dict[Key, Value], news: Mapping[Key, Value | None]) -> None:
    for key, value in news.items():
        if value is None:
            known.pop(key, None)
        else:
            known[key] = value


class League:
    """Never changed once it has been handed out, so any thread may read it."""

    def __init__(self, name: str, seed: str) -> None:
        self.name = name
        self.seed = seed  # secret, since the dice to come follow from it
        self.settings = Settings()
        self.current = Season()
        self.entries: list[Entry] = []
        self.members: dict[int, Member] = {}
        self.teams: dict[int, Team] = {}
        self.pages: dict[int, list[Page]] = {}
        self.fixtures: dict[int, Fixture] = {}
        self.results: dict[int, Result] = {}
        self.draws: dict[str, tuple[int, ...]] = {}
        self.notices: dict[str, str] = {}
        self.adjustments: list[Adjustment] = []
        self.dismissed: set[Misfit] = set()

    def after(self, news: Sequence[Facts]) -> League:
        """It costs only what the news touches, and a copy of each index."""
        league = copy.copy(self)
        vars(league).update((name, held.copy()) for name, held in vars(self).items() if hasattr(held, "copy"))
        chapters: dict[int, dict[int, Chapter]] = {}
        for facts in news:
            league._take(facts)
            for member in facts.members:
                chapters.setdefault(member.id, {})
            for chapter in facts.chapters:
                chapters.setdefault(chapter.team, {})[chapter.index] = chapter
        for team, written in chapters.items():
            league._rewrite(team, written)
        return league

    def with_chapter(self, chapter: Chapter) -> League:
        """Fit only for working out the team's next chapter: its story stops here, and `teams` is not up to date."""
        league = copy.copy(self)
        page = Page(chapter, turned(self.before(chapter.team, chapter.index), chapter))
        league.pages = self.pages | {chapter.team: [*self.pages[chapter.team][: chapter.index], page]}
        return league

    def _take(self, facts: Facts) -> None:
        if isinstance(facts, Entry):
            self.entries.append(facts)
        self.settings = facts.settings or self.settings
        self.current = facts.season or self.current
        self.members.update((member.id, member) for member in facts.members)
        _lay(self.fixtures, facts.fixtures)
        _lay(self.results, facts.results)
        _lay(self.draws, facts.draws)
        _lay(self.notices, facts.notices)
        self.adjustments += facts.adjustments
        self.dismissed.update(facts.dismissed)

    def _rewrite(self, team: int, written: dict[int, Chapter]) -> None:
        old = self.pages.get(team, [])
        first = min(written, default=len(old))
        pages = old[:first]
        holdings = pages[-1].after if pages else Holdings()
        for index in range(first, max(len(old), max(written, default=0) + 1)):
            chapter = written.get(index) or old[index].chapter
            holdings = turned(holdings, chapter)
            pages.append(Page(chapter, holdings))
        self.pages[team] = pages
        self.teams[team] = Team(**vars(self.members[team]), **vars(holdings))

    @property
    def rules(self) -> Ruleset:
        return self.settings.rules

    @property
    def season(self) -> int:
        return self.current.number

    @property
    def champion(self) -> Team | None:
        return None if self.current.champion is None else self.teams[self.current.champion]

    @property
    def misfits(self) -> list[Misfit]:
        found = [Misfit(None, text) for text in self.notices.values()]
        for team, pages in self.pages.items():
            found += [Misfit(team, text) for chapter, _ in pages for text in chapter.misfits]
        return [misfit for misfit in found if misfit not in self.dismissed]

    def playing(self) -> list[Team]:
        return [team for team in self.teams.values() if not team.dropped]

    def schedule(self) -> list[Fixture]:
        """This season's fixtures, in playing order. An exhibition follows the round whose number it has."""
        season = self.season
        fixtures = (fixture for fixture in self.fixtures.values() if fixture.season == season)
        return sorted(fixtures, key=lambda fixture: (fixture.round, fixture.stage != "league", fixture.id))

    def unplayed(self) -> list[Fixture]:
        return [fixture for fixture in self.schedule() if fixture.id not in self.results]

    def chapters(self, team: int) -> list[Chapter]:
        return [page.chapter for page in self.pages[team]]

    def chapter_of(self, team: int, fixture: int) -> Chapter | None:
        return next((chapter for chapter, _ in reversed(self.pages[team]) if chapter.fixture == fixture), None)

    def before(self, team: int, index: int) -> Holdings:
        """The team as it was before one of its chapters."""
        return self.pages[team][index - 1].after if index else Holdings()

    def find_team(self, wanted: int | str) -> Team:
        if isinstance(wanted, int):
            if wanted not in self.teams:
                raise NotFoundError(f"{self.name} has no team {wanted}")
            return self.teams[wanted]
        names = {team.name.casefold(): team for team in self.teams.values()}
        if (team := names.get(" ".join(wanted.split()).casefold())) is None:
            mend = suggestion(wanted, [team.name for team in names.values()])
            raise NotFoundError(f"{self.name} has no team {wanted}; {mend}")
        return team

    def find_fixture(self, fixture: int) -> Fixture:
        if fixture not in self.fixtures:
            raise NotFoundError(f"{self.name} has no fixture {fixture}")
        return self.fixtures[fixture]

    def billing(self, fixture: Fixture) -> str:
        return " v ".join(self.teams[team].name for team in fixture.teams)

    def lot(self, *purpose: object) -> int:
        """A number that nobody can foresee, and that is the same whenever it is drawn for the same purpose."""
        text = " ".join(map(str, (self.seed, *purpose)))
        return int.from_bytes(hashlib.blake2s(text.encode(), digest_size=6).digest())

    def shuffled(self, teams: Sequence[int], purpose: str) -> list[int]:
        return sorted(teams, key=lambda team: self.lot(self.season, purpose, team))
