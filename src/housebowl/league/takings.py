"""A match's gold and fans (L25-L27, L31, L34, L37)."""

from housebowl.core.dice import D6, Dice
from housebowl.core.names import title
from housebowl.core.sheets import money
from housebowl.league.awards import NOTHING, WINNINGS, hands_over
from housebowl.league.records import Fixture, Outcome, Result, Side
from housebowl.league.settings import FANS
from housebowl.league.sheets import sheet_of
from housebowl.league.workings import Workings, told
from housebowl.rules.team_rules import team_rules

KEEP, AGAIN = "keep", "again"
_EXTRA_WINNINGS = {"win": 20_000, "draw": 20_000, "loss": 10_000}


def _winnings(work: Workings, fixture: Fixture, side: Side, outcome: Outcome, die: int) -> int:
    settings, scale = work.league.settings, work.rules.values.league.winnings
    gold = (die + side.fame * (2 if settings.double_fame else 1)) * scale.point_gold
    gold += scale.unbeaten_gold * (outcome != "loss") + _EXTRA_WINNINGS[outcome] * settings.extra_winnings
    return gold * (2 if fixture.play_off else 1)


def _collect_own(work: Workings, fixture: Fixture, side: Side, outcome: Outcome) -> None:
    (die,) = work.roll("winnings", D6, "the winnings", "L25")
    rolled = str(die)
    if outcome == "win" and die < max(D6.sides):
        gold = money(_winnings(work, fixture, side, outcome, die))
        text = f"The winnings roll is {die}, which gives {gold}. The winner may roll again, and must keep that roll."
        if work.ask(f"winnings:{die}", text, "L25", {KEEP: f"Keep {gold}", AGAIN: "Roll again"}) == AGAIN:
            (die,) = work.roll("winnings-again", D6, "the winnings again", "L25")
            rolled += f", then {die}"
    work.pay(_winnings(work, fixture, side, outcome, die), f"Winnings (rolled {rolled}; FAME {side.fame})")


def collect_winnings(work: Workings, fixture: Fixture, result: Result, side: Side) -> None:
    if hands_over(side, WINNINGS):
        work.notes.append("The team has conceded, and hands over its winnings.")
    else:
        _collect_own(work, fixture, side, result.outcome(side.team))
    for other in result.sides:
        if other is not side and hands_over(other, WINNINGS):
            whose = f"the winnings of {work.league.members[other.team].name}"
            (die,) = work.roll("conceded-winnings", D6, whose, "L31")
            gold = _winnings(work, fixture, other, result.outcome(other.team), die)
            work.pay(gold, f"Conceded: {whose} (rolled {die}; FAME {other.fame})")
    if side.windfall is not None:
        work.pay(side.windfall, "Further winnings")
        return
    sheet = sheet_of(work.rules, work.roster, work.club, work.players)
    for rule in team_rules(work.rules):
        for name, gold in rule.windfalls(work.rules, sheet).items():
            (die,) = work.roll(name, D6, f"the {title(name)}", "L25")
            work.pay(die * gold, f"{title(name)} (rolled {die})")


def pay_expenses(work: Workings, value: int) -> None:
    """`value` is the team's as it took the field, with its petty cash."""
    settings, usual = work.league.settings, work.rules.values.league.expenses
    over = value - (settings.expenses_from or usual.from_gold)
    if over >= 0:
        step = settings.expenses_step or usual.step_gold
        due = usual.price * (1 + (over // step if step else 0))
        work.pay(-min(due, work.treasury), f"Spiralling expenses on a team value of {money(value)}")


def update_fans(work: Workings, side: Side, outcome: Outcome) -> None:
    values = work.rules.values
    ware = values.team_building.staff.get(FANS)
    if ware is None:
        return
    had = work.club.staff.get(FANS, 0)
    if side.conceded not in ("", NOTHING) and values.league.concession.fans:
        fans, why = had - values.league.concession.fans, "for conceding"
    else:
        count = values.league.fan_dice[outcome]
        faces = work.roll(FANS, Dice(f"{count}D6", D6.sides * count), "Fan Factor", "L27")
        fans = had + (sum(faces) > had and outcome != "loss") - (sum(faces) < had and outcome != "win")
        why = f"on a roll of {told(faces)}"
    fans = min(max(fans, ware.least), ware.developed_limit or ware.limit or fans)
    work.employ(FANS, fans)
    work.notes.append(f"Fan Factor {'stays at' if fans == had else 'becomes'} {fans}, {why}.")
