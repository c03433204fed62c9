"""Entering, correcting and taking back results."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from housebowl.core.errors import suggestion
from housebowl.core.sheets import THOUSAND
from housebowl.league.awards import MVP, NOTHING, awards_due
from housebowl.league.draft import Draft
from housebowl.league.errors import LeagueError, StaleError, line_of_text, within
from housebowl.league.matches import match_rules
from housebowl.league.records import Fixture, Line, Result, Side
from housebowl.league.settings import MOST_GOLD
from housebowl.league.state import League
from housebowl.league.story import lineup, next_chapter
from housebowl.rosters.book import find_roster

_FORFEIT_SCORE = 2
_MOST = 99


@dataclass(frozen=True)
class ResultForm:
    """What a typed result may say: each deed with its points, and the positions that each team may raise."""

    deeds: dict[str, int]
    injuries: tuple[str, ...]
    forfeits: tuple[str, ...]
    recruits: dict[int, tuple[str, ...]]


def result_form(league: League, fixture: int) -> ResultForm:
    found = league.find_fixture(fixture)
    rules = match_rules(league, found).load()
    values = rules.values
    tables = [
        rules.tables[name] for name in ("casualty", *values.league.injury_tables.values()) if name in rules.tables
    ]
    injuries = dict.fromkeys(row for table in tables for row in table.rows.values())
    recruits = {}
    for team in found.teams:
        roster = find_roster(rules, league.teams[team].roster)
        named = (values.raise_the_dead.positions.get(roster.name, ""), *values.league.recruits.values())
        recruits[team] = tuple(position for position in named if position in roster.positions)
    forfeits = values.league.concession.forfeits if len(found.teams) == 2 else ()
    return ResultForm(dict(values.star_player_points), tuple(injuries), (*forfeits, NOTHING), recruits)


def _among(names: list[str], known: tuple[str, ...], what: str) -> None:
    for name in names:
        if name not in known:
            raise LeagueError(f"{name} is not {what}; {suggestion(name, known)}")


def _checked_line(form: ResultForm, team: int, line: Line) -> Line:
    _among(list(line.deeds), tuple(form.deeds), "a deed that earns points")
    _among(list(line.injuries), form.injuries, "an injury")
    _among([line.raised] if line.raised else [], form.recruits[team], "a position that this team can raise")
    deeds = {deed: within(count, 0, _MOST, f"the count of {deed}") for deed, count in line.deeds.items() if count}
    number = 0 if line.raised else line.number
    spp = sum(form.deeds[deed] * count for deed, count in deeds.items()) if number or line.raised else 0
    return Line(number, deeds, tuple(line.injuries), line.raised, line_of_text(line.name, "a name", longest=100), spp)


def _checked_side(league: League, fixture: Fixture, form: ResultForm, result: Result, side: Side) -> Side:
    name, earlier = league.teams[side.team].name, league.chapter_of(side.team, fixture.id)
    lines = tuple(_checked_line(form, side.team, line) for line in side.lines)
    within(len(lines), 0, _MOST, f"the number of players listed for {name}")
    numbers = [line.number for line in lines if line.number]
    if numbers:
        known = {player.number for player in lineup(league, side.team, fixture.id)} | set(
            earlier.cast if earlier else ()
        )
        for number in numbers:
            if number not in known:
                raise LeagueError(f"{name} has no number {number} in this match; it has {str(sorted(known))[1:-1]}")
            if numbers.count(number) > 1:
                raise LeagueError(f"number {number} of {name} is listed twice; give all that he did in one line")
    within(side.score, 0, _MOST, f"the score of {name}")
    if (scored := sum(line.deeds.get("touchdown", 0) for line in lines)) > side.score:
        raise LeagueError(f"the players of {name} have {scored} touchdowns, and its score is {side.score}")
    if (awards := sum(line.deeds.get(MVP, 0) for line in lines)) > awards_due(result, side):
        raise LeagueError(f"{name} has {awards} MVP awards, and is due {awards_due(result, side)}")
    _among([side.conceded] if side.conceded else [], form.forfeits, "what a conceding team may hand over")
    within(side.casualties or 0, 0, _MOST, f"the casualties of {name}")
    within(side.fame, 0, 2, f"the FAME of {name}")
    petty_cash = max(side.petty_cash, within(side.spent, 0, MOST_GOLD, f"what {name} spent"))
    treasury = league.before(side.team, earlier.index).treasury if earlier else league.teams[side.team].treasury
    within(petty_cash, 0, treasury, f"the petty cash of {name}, in gold,")
    for gold in (side.petty_cash, side.spent, within(side.windfall or 0, 0, MOST_GOLD, f"the windfall of {name}")):
        if gold % THOUSAND:
            raise LeagueError(f"{gold:,} is not a whole thousand of gold")
    return replace(side, lines=lines, petty_cash=petty_cash)


def _ahead(sides: Sequence[Side]) -> tuple[int, ...]:
    """The team with the highest score, unless that is shared."""
    best = [side.team for side in sides if side.score == max(each.score for each in sides)]
    return tuple(best) if len(best) == 1 else ()


def _winners(league: League, fixture: Fixture, result: Result) -> tuple[int, ...]:
    if result.winners is not None:
        if not set(result.winners) < set(fixture.teams):
            raise LeagueError("the winners must be some of the teams that played")
        return tuple(team for team in fixture.teams if team in result.winners)
    score_decides = match_rules(league, fixture).load().values.league.concession.score_decides
    return _ahead([side for side in result.sides if score_decides or not side.conceded])


def checked(league: League, fixture: Fixture, result: Result) -> Result:
    """A typed result as the league keeps it."""
    if sorted(side.team for side in result.sides) != sorted(fixture.teams):
        raise LeagueError(f"fixture {fixture.id} is {league.billing(fixture)}; give a score for each of those teams")
    if all(side.conceded for side in result.sides):
        raise LeagueError("not every team can concede; for a match that nobody played, award a forfeit")
    form = result_form(league, fixture.id)
    sides = tuple(_checked_side(league, fixture, form, result, result.side(team)) for team in fixture.teams)
    winners = _winners(league, fixture, result)
    if fixture.stage == "finals" and not winners:
        raise LeagueError("a knock-out match needs a winner; say who won it")
    return totalled(Result(sides, winners, result.real_dice, note=line_of_text(result.note, "the note", longest=2000)))


def totalled(result: Result) -> Result:
    def casualties(side: Side) -> int:
        return sum(line.deeds.get("casualty", 0) for line in side.lines) if side.casualties is None else side.casualties

    return replace(result, sides=tuple(replace(side, casualties=casualties(side)) for side in result.sides))


def scoreline(league: League, result: Result) -> str:
    """It names the winners where the score does not tell them."""
    scores = ", ".join(f"{league.teams[side.team].name} {side.score}" for side in result.sides)
    if result.source == "forfeit":
        return f"{scores} (forfeit)"
    if result.winners and result.winners != _ahead(result.sides):
        return f"{scores} (won by {' and '.join(league.teams[team].name for team in result.winners)})"
    return scores


def store(draft: Draft, fixture: Fixture, result: Result | None) -> None:
    """The teams' post-matches keep their places in their stories, and all that came after is worked out again.

    One that is annulled lets go of the fixture, which will be played by the team as it is by then.
    """
    draft.add(results={fixture.id: result})
    for team in fixture.teams:
        league = draft.league
        if chapter := league.chapter_of(team, fixture.id):
            draft.write(chapter if result else replace(chapter, fixture=None))
        elif result and result.source != "forfeit":
            draft.write(next_chapter(league, team, "match", fixture=fixture.id, words=league.billing(fixture)))


def refuse_played(league: League, fixture: Fixture) -> None:
    if (result := league.results.get(fixture.id)) is not None:
        raise StaleError(
            f"fixture {fixture.id} has a result: {scoreline(league, result)}; the commissioner can correct it"
        )


def record(draft: Draft, fixture: Fixture, result: Result) -> str:
    league = draft.league
    result = checked(league, fixture, result)
    if league.results.get(fixture.id) == result:
        return ""
    refuse_played(league, fixture)
    if fixture.hosted:
        raise LeagueError(
            f"fixture {fixture.id} is being played in the app; finish it, or have the commissioner annul it"
        )
    store(draft, fixture, result)
    return f"{fixture.title}: {scoreline(league, result)}."


def record_played(draft: Draft, fixture: Fixture, result: Result, log: str) -> str:
    draft.log = log
    store(draft, fixture, totalled(replace(result, log=draft.number)))
    return f"{fixture.title}: {scoreline(draft.league, result)}."


def _replace(draft: Draft, fixture: Fixture, result: Result) -> str:
    """The log of a match that was played stays with its fixture."""
    league = draft.league
    old = league.results.get(fixture.id)
    result = replace(result, log=old.log if old else None)
    if result == old:
        return ""
    store(draft, fixture, result)
    return f"{fixture.title}: {scoreline(league, result)}" + (
        f", in place of {scoreline(league, old)}." if old else "."
    )


def correct(draft: Draft, fixture: Fixture, result: Result) -> str:
    return _replace(draft, fixture, checked(draft.league, fixture, result))


def forfeit(draft: Draft, fixture: Fixture, losers: list[int]) -> str:
    """No match is played, so nobody gains or loses anything but league points (L36)."""
    if not losers or not set(losers) <= set(fixture.teams):
        raise LeagueError(f"fixture {fixture.id} is {draft.league.billing(fixture)}; name which of them forfeits it")
    winners = tuple(team for team in fixture.teams if team not in losers)
    sides = tuple(Side(team, _FORFEIT_SCORE * (team in winners), casualties=0) for team in fixture.teams)
    return _replace(draft, fixture, Result(sides, winners, source="forfeit"))


def annul(draft: Draft, fixture: Fixture) -> str:
    """It is then to be played again. In an open season, one with no result is called off."""
    league = draft.league
    old = league.results.get(fixture.id)
    if old is not None or fixture.hosted:
        draft.add(fixtures={fixture.id: replace(fixture, hosted=None)})
        store(draft, fixture, None)
        return f"{fixture.title}: {scoreline(league, old) if old else league.billing(fixture)} is annulled."
    if league.current.kind != "open" or fixture.stage != "league":
        raise LeagueError(f"fixture {fixture.id} has no result to annul")
    draft.add(fixtures={fixture.id: None})
    return f"{league.billing(fixture)} is called off."
