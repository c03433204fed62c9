"""Works out a team's chapters, and finds what its coach is asked next."""

from collections.abc import Callable
from typing import Any

from housebowl.core.sheets import money
from housebowl.league import overrides
from housebowl.league.improvements import improve, is_owed
from housebowl.league.journeymen import breaches_when_ready, get_ready, hired_players, take_the_field, vacancies
from housebowl.league.market import Offer, on_offer, trade
from housebowl.league.post_match import post_match
from housebowl.league.records import Chapter, ChapterKind, Player, Question
from housebowl.league.sheets import called
from housebowl.league.state import League
from housebowl.league.workings import Unanswered, Workings

MARKET, DONE = "market", "done"
# A team's first chapter is written as it joins, and nothing before it can change.
_SCRIPTS: dict[ChapterKind, Callable[[Workings], None]] = {
    "match": post_match,
    "improvement": improve,
    "trade": trade,
    "ready": take_the_field,
    "renamed": overrides.rename,
    "override": overrides.override,
    "trophy": overrides.pass_trophy,
}


def work_out(league: League, chapter: Chapter) -> tuple[Chapter, Question | None]:
    """The chapter as far as its answers take it, and the question that it then waits for."""
    work = Workings(league, chapter)
    try:
        _SCRIPTS[chapter.kind](work)
    except Unanswered as pause:
        return work.written(waiting=True), pause.question
    return work.written(waiting=False), None


def next_chapter(league: League, team: int, kind: ChapterKind, **asked_for: Any) -> Chapter:
    return Chapter(team, len(league.pages[team]), kind, **asked_for)


def unfinished(league: League, team: int) -> Chapter | None:
    """The first chapter that waits for an answer, or else a new one for an improvement that is owed."""
    if waiting := next((chapter for chapter, _ in league.pages[team] if chapter.waiting), None):
        return waiting
    for player in league.teams[team].players:
        if is_owed(league.rules, player):
            return next_chapter(league, team, "improvement", subject=player.id, words=called(player))
    return None


def at_market(league: League, team: int) -> Workings:
    return Workings(league, next_chapter(league, team, "trade"))


def offers(league: League, team: int) -> list[Offer]:
    """What the coach may do now. He may go on trading after he has said that he is done."""
    return [] if unfinished(league, team) else on_offer(at_market(league, team))


def _market_question(league: League, team: int) -> Question:
    work = at_market(league, team)
    hired = hired_players(work)
    options = {offer.option: str(offer) for offer in on_offer(work)}
    wrong = " ".join(f"{each.message.capitalize()} ({each.rule})." for each in breaches_when_ready(work, hired))
    if not wrong:
        short = vacancies(work, hired)
        options = {DONE: f"Done, with {short} journeym{'a' if short == 1 else 'e'}n" if short else "Done"} | options
    text = f"Is anyone hired or fired? The treasury has {money(work.treasury)}. {wrong}".strip()
    key = f"{work.chapter.index}:{MARKET}"
    return Question(key, team, MARKET, text, "L28", options, barred={DONE: wrong} if wrong else {})


def question(league: League, team: int) -> Question | None:
    """None when the team is ready to play."""
    if chapter := unfinished(league, team):
        # One that needs no answer under today's rules is worked out as soon as the coach goes on.
        go_on = Question(f"{chapter.index}:go-on", team, "go-on", "The post-match can go on.", "L23", {DONE: "Go on"})
        return work_out(league, chapter)[1] or go_on
    return None if league.teams[team].ready else _market_question(league, team)


def lineup(league: League, team: int, fixture: int) -> list[Player]:
    """Who played in a fixture, or would if its result were entered now."""
    work = Workings(league, league.chapter_of(team, fixture) or next_chapter(league, team, "match"))
    if not work.club.ready:
        get_ready(work)
    return [player for player in work.players if not player.absent]
