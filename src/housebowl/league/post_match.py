"""What a result does to one team (L15, L23-L28, L31, C53, C54)."""

from housebowl.core.dice import D6
from housebowl.core.sheets import Stats
from housebowl.league.awards import NOTHING, award_mvps, credit
from housebowl.league.journeymen import take_the_field
from housebowl.league.records import Line, Player, Side
from housebowl.league.sheets import called
from housebowl.league.takings import KEEP, collect_winnings, pay_expenses, update_fans
from housebowl.league.workings import ROLL, Workings
from housebowl.rules.injuries import BADLY_HURT
from housebowl.teams.checks import lowest_stat

DEAD, NIGGLING = "dead", "niggling"


def _meant(work: Workings, line: Line, roster: list[Player], billing: str) -> Player | None:
    """The player whom a line is about. A correction may have taken him off the team, or given his number to another."""
    if line.raised in work.roster.positions:
        player = work.enrol(work.roster.positions[line.raised], raised=True)
        work.notes.append(f"{called(player)} has risen, and may be kept for nothing.")
        return player
    if not line.number:
        return None
    wearer = next((each.id for each in roster if each.number == line.number), "")
    wanted = work.cast[line.number] = work.chapter.cast.get(line.number) or wearer
    found = next((each for each in roster if each.id == wanted), None)
    if found is None:
        work.misfit(f"number {line.number} is not on the team for {billing}, so what he did there counts for nobody")
        return None
    if found.absent:
        work.misfit(f"{called(found)} played in {billing}, which he should have missed")
    return found


def _injure(work: Workings, player: Player, injury: str) -> None:
    player = work.now(player)
    if injury == BADLY_HURT or player.fate:
        return
    if injury == DEAD:
        work.change(player, fate=DEAD)
        work.notes.append(f"{called(player)} is dead.")
        return
    work.change(player, absent=True)
    lasting = ""
    if injury == NIGGLING:
        work.change(player, niggling=player.niggling + 1)
        lasting = "has a niggling injury, and "
    elif injury in Stats._fields:
        left = getattr(player.stats, injury) - 1
        if left >= lowest_stat(getattr(work.position(player).stats, injury)):
            work.change(player, stats=player.stats._replace(**{injury: left}))
            lasting = f"loses 1 {injury.upper()}, and "
    work.notes.append(f"{called(player)} {lasting}misses the next match.")


def _settle_injuries(work: Workings, hurt: list[tuple[Player, str]]) -> None:
    """Those that need no roll come first, so that they count while the league waits for a die."""
    tables = {name: work.rules.tables.get(table) for name, table in work.rules.values.league.injury_tables.items()}
    hurt = sorted(hurt, key=lambda pair: pair[1] in tables)
    for place, (player, injury) in enumerate(hurt):
        outcome = injury
        if table := tables.get(injury):
            again = sum(other is player for other, _ in hurt[:place])
            what = f"the {injury} injury of {called(player)}"
            faces = work.roll(f"injury:{player.id}:{again}", table.dice, what, "L24", player.id)
            outcome = table.result(table.dice.total(faces))
        _injure(work, player, outcome)


def _walk_out(work: Workings, side: Side) -> None:
    terms = work.rules.values.league.concession
    if side.conceded in ("", NOTHING) or not terms.leaves_on:
        return
    for player in work.players:
        if player.spp >= terms.leaving_spp:
            (die,) = work.roll(f"leaving:{player.id}", D6, f"whether {called(player)} leaves", "L31", player.id)
            leaves = die <= terms.leaves_on
            work.change(player, fate="walked out" if leaves else "")
            work.notes.append(f"{called(player)} rolls {die}, and {'leaves in disgust' if leaves else 'stays'}.")


def _play(work: Workings, fixture_id: int) -> None:
    league = work.league
    fixture, result = league.fixtures[fixture_id], league.results[fixture_id]
    side = result.side(work.chapter.team)
    if not work.club.ready:
        take_the_field(work)
    value, roster = work.value() + side.petty_cash, work.players
    work.set(matches=work.club.matches + 1, ready=False, real_dice=result.real_dice)
    work.pay(-side.spent, "Inducements")
    for player in roster:
        if player.absent:
            work.change(player, absent=False)
    hurt = []
    for line in side.lines:
        if meant := _meant(work, line, roster, league.billing(fixture)):
            credit(work, meant, line.deeds, line.spp)
            hurt += [(meant, injury) for injury in line.injuries]
    _settle_injuries(work, hurt)
    award_mvps(work, result, side, [player for player in roster if not player.absent])
    collect_winnings(work, fixture, result, side)
    pay_expenses(work, value)
    update_fans(work, side, result.outcome(side.team))
    _walk_out(work, side)
    for staff in work.rules.values.league.one_match_staff:
        work.employ(staff, 0)


def post_match(work: Workings) -> None:
    """A result that has been annulled, or turned into a forfeit, does nothing."""
    chapter = work.chapter
    result = work.league.results.get(chapter.fixture or 0)
    sides = result.sides if result and result.source != "forfeit" else ()
    if chapter.fixture and any(side.team == chapter.team for side in sides):
        _play(work, chapter.fixture)
    for name, answer in chapter.answers.items():
        if name not in work.asked and answer not in (KEEP, ROLL):
            work.misfit(f'after {chapter.words}, "{answer}" for {name.partition(":")[0]} is no longer called for')
