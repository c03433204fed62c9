"""An entry in the making."""

from dataclasses import replace
from typing import Any

from housebowl.league.records import Chapter, Entry, Facts, Fixture, Misfit
from housebowl.league.state import League
from housebowl.league.story import work_out


class Draft:
    """`league` always shows what has been added so far, and `before` how it was."""

    def __init__(self, league: League) -> None:
        self.before = self.league = league
        self.facts = Facts()
        self.log: str | None = None

    def add(self, **facts: Any) -> None:
        had, new = self.facts, Facts(**facts)
        self.league = self.league.after([new])
        chapters = {(chapter.team, chapter.index): chapter for chapter in had.chapters + new.chapters}
        self.facts = Facts(
            settings=new.settings or had.settings,
            season=new.season or had.season,
            members=tuple({member.id: member for member in had.members + new.members}.values()),
            chapters=tuple(chapters.values()),
            fixtures=had.fixtures | new.fixtures,
            results=had.results | new.results,
            draws=had.draws | new.draws,
            notices=had.notices | new.notices,
            adjustments=had.adjustments + new.adjustments,
            dismissed=had.dismissed + new.dismissed,
        )

    def add_fixtures(self, fixtures: list[Fixture]) -> list[Fixture]:
        """They are given their ids here."""
        first = max(self.league.fixtures, default=0) + 1
        numbered = [replace(fixture, id=number) for number, fixture in enumerate(fixtures, first)]
        self.add(fixtures={fixture.id: fixture for fixture in numbered})
        return numbered

    def write(self, chapter: Chapter) -> Chapter:
        """Works out a chapter, and then each later one for as long as the team comes out differently."""
        team = chapter.team
        old = self.league.pages[team]
        league, written = self.league, []
        for due in [chapter, *(page.chapter for page in old[chapter.index + 1 :])]:
            written.append(work_out(league, due)[0])
            league = league.with_chapter(written[-1])
            if due.index < len(old) and league.pages[team][due.index].after == old[due.index].after:
                break
        self.add(chapters=tuple(each for each in written if each.index >= len(old) or each != old[each.index].chapter))
        return written[0]

    @property
    def number(self) -> int:
        return len(self.before.entries) + 1

    def entry(self, at: float, by: str, kind: str, text: str, reason: str) -> Entry:
        misfits: tuple[Misfit, ...] = ()
        if self.facts.notices or any(chapter.misfits for chapter in self.facts.chapters):
            known = set(self.before.misfits)
            misfits = tuple(misfit for misfit in self.league.misfits if misfit not in known)
        facts = vars(self.facts)
        return Entry(**facts, number=self.number, at=at, by=by, kind=kind, text=text, reason=reason, misfits=misfits)
