"""What a coach does for his own team, and what the commissioner may do to it."""

from dataclasses import replace

from housebowl.core.errors import suggestion
from housebowl.core.names import slug
from housebowl.core.sheets import THOUSAND, money
from housebowl.league import manager
from housebowl.league.draft import Draft
from housebowl.league.errors import LeagueError, NotFoundError, StaleError, line_of_text, within
from housebowl.league.records import Adjustment, Chapter, Override, Player, Question
from housebowl.league.settings import MOST_GOLD
from housebowl.league.sheets import called
from housebowl.league.state import League
from housebowl.league.story import DONE, MARKET, next_chapter, offers, question, unfinished
from housebowl.league.workings import read_faces, told
from housebowl.teams.recruits import HIGHEST_NUMBER

_MOST_POINTS = 1000


def refuse_if_playing(league: League, team: int) -> None:
    for fixture in league.fixtures.values():
        if fixture.hosted and team in fixture.teams and fixture.id not in league.results:
            raise LeagueError(
                f"{league.teams[team].name} is in the middle of {league.billing(fixture)}; finish it first"
            )


def _news(draft: Draft, team: int, chapter: Chapter) -> str:
    """What the chapter now says that it did not."""
    pages = draft.before.pages.get(team, [])
    old = pages[chapter.index].chapter if chapter.index < len(pages) else Chapter(team, 0, chapter.kind)
    said = [f"{payment.text}: {money(payment.gold)}." for payment in chapter.ledger[len(old.ledger) :]]
    said = [*said * (chapter.kind != "trade"), *chapter.notes[len(old.notes) :]]
    usual = "Ready to play." if chapter.kind == "ready" else "The post-match goes on."
    return f"{draft.league.teams[team].name}: {' '.join(said) or usual}"


def _write_new(draft: Draft, chapter: Chapter) -> str:
    """What does not fit from the start is refused, where after a correction it would be listed."""
    written = draft.write(chapter)
    if written.misfits:
        raise LeagueError(written.misfits[0].removesuffix("."))
    return _news(draft, chapter.team, written)


def trade(draft: Draft, team: int, option: str, name: str = "") -> str:
    refuse_if_playing(draft.league, team)
    return _trade(draft, team, option, name)


def _trade(draft: Draft, team: int, option: str, name: str = "") -> str:
    league = draft.league
    if unfinished(league, team):
        raise LeagueError(f"{league.teams[team].name} has a roll or a choice to make first")
    offered = {offer.option: offer for offer in offers(league, team)}
    if option not in offered:
        raise LeagueError(f"{option} is not on offer, or costs too much; choose from {', '.join(offered)}")
    answers = {"name": line_of_text(name, "the player's name")} if name else {}
    words = offered[option].label
    return _write_new(draft, next_chapter(league, team, "trade", subject=option, words=words, answers=answers))


def _reply(draft: Draft, asked: Question, option: str) -> str:
    faces = read_faces(option, asked.dice) if asked.dice else None
    if option in asked.barred:
        raise LeagueError(asked.barred[option])
    if option not in asked.options and not faces:
        example = " ".join(str(sides // 2) for sides in asked.dice)
        mend = f"give the face of each die, such as {example}" if asked.dice else suggestion(option, asked.options)
        raise LeagueError(f'{option} does not answer "{asked.text}"; {mend}')
    league, team = draft.league, asked.team
    if chapter := unfinished(league, team):
        answers = chapter.answers | {asked.key.partition(":")[2]: told(faces) if faces else option}
        return _news(draft, team, draft.write(replace(chapter, answers=answers) if option != DONE else chapter))
    if option != DONE:
        return _trade(draft, team, option)
    return _news(draft, team, draft.write(next_chapter(league, team, "ready", subject=DONE)))


def _was_answered(league: League, team: int, key: str, option: str) -> bool:
    index, _, name = key.partition(":")
    chapter = next((each for each in league.chapters(team) if str(each.index) == index), None)
    given = chapter and (chapter.subject if name == MARKET else chapter.answers.get(name))
    return given in (option, "+".join(filter(str.isdigit, option)) or option)


def answer(draft: Draft, team: int, key: str, option: str) -> str:
    asked = question(draft.league, team)
    if asked is not None and asked.key == key:
        return _reply(draft, asked, option)
    if _was_answered(draft.league, team, key, option):
        return ""
    raise StaleError("that question is no longer the one that is asked; look again")


def leave_to_bot(draft: Draft, team: int) -> str:
    while (asked := question(draft.league, team)) and (option := manager.choose(draft.league, asked)):
        _reply(draft, asked, option)
    done = draft.league.pages[team] is not draft.before.pages.get(team)
    return f"{draft.league.teams[team].name}: a bot does the post-match." if done else ""


def _player(league: League, team: int, player_id: str) -> Player:
    held = league.teams[team]
    if not player_id:
        raise LeagueError(f"that needs a player; say which of {held.name}")
    if player := next((each for each in held.players if each.id == player_id), None):
        return player
    raise NotFoundError(f"{held.name} has no such player")


def rename(draft: Draft, team: int, player_id: str, name: str, number: int | None) -> str:
    league = draft.league
    player = _player(league, team, player_id)
    answers = {"name": line_of_text(name, "the player's name")}
    if number not in (None, player.number):
        refuse_if_playing(league, team)
        answers["number"] = str(within(number or 0, 1, HIGHEST_NUMBER, "a player's number"))
    elif answers["name"] == player.name:
        return ""
    return _write_new(
        draft, next_chapter(league, team, "renamed", subject=player.id, words=called(player), answers=answers)
    )


def _skill(league: League, written: str) -> str:
    known = league.rules.skill_names
    if written and slug(written) not in known:
        raise LeagueError(f"there is no skill {written}; {suggestion(slug(written), known)}")
    skill = known[slug(written)] if written else ""
    if skill in league.rules.values.banned_skills:
        raise LeagueError(f"{league.settings.variant} bans {skill}, so nobody who has it could play")
    return skill


def override(draft: Draft, team: int, order: Override, reason: str) -> str:
    league = draft.league
    treasury = league.find_team(team).treasury
    order = replace(order, add_skill=_skill(league, order.add_skill), drop_skill=_skill(league, order.drop_skill))
    if within(order.gold, -treasury, MOST_GOLD, "the change in gold") % THOUSAND:
        raise LeagueError(f"{order.gold:,} is not a whole thousand of gold")
    within(order.spp, -_MOST_POINTS, _MOST_POINTS, "the change in SPP")
    if replace(order, gold=0, player="") != Override():
        _player(league, team, order.player)
    elif not order.gold:
        raise LeagueError("the override changes nothing; give gold, or a player and what changes for him")
    return _write_new(draft, next_chapter(league, team, "override", words=" ".join(reason.split()), override=order))


def adjust_points(draft: Draft, team: int, points: int) -> str:
    league = draft.league
    within(points, -_MOST_POINTS, _MOST_POINTS, "the change in points")
    name = league.find_team(team).name
    draft.add(adjustments=(Adjustment(max(league.season, 1), team, points),))
    return f"{name}: {points:+} in the table."
