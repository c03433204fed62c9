"""A written team as an entrant under the league's rules."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from housebowl.core.errors import RulesError, suggestion
from housebowl.core.names import slug, title
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import THOUSAND, Position, Roster, TeamSheet, money
from housebowl.league.entrants import Entrant
from housebowl.league.exchange.findings import Findings
from housebowl.league.exchange.marks import read_marks
from housebowl.league.exchange.naming import likeliest_rosters, position_called, position_like, roster_called
from housebowl.league.exchange.players import Signer, Signing
from housebowl.league.exchange.written import TEAM, WrittenPlayer, WrittenTeam
from housebowl.league.settings import MOST_GOLD
from housebowl.rosters.book import rosters
from housebowl.rosters.lookup import find_position, spelt_out
from housebowl.rules.team_rules import open_to
from housebowl.teams.checks import part_breaches, rule_breaches
from housebowl.teams.recruits import HIGHEST_NUMBER
from housebowl.teams.value import team_budget, team_cost

_MOST_MARKS = 100


def _roster(rules: Ruleset, team: WrittenTeam, findings: Findings) -> Roster:
    said = team.said("roster")
    if said.text:
        if roster := roster_called(rules, said.text):
            return roster
        mend = suggestion(slug(said.text), rosters(rules))
        raise findings.refusal(said.place, f"these rules have no roster {said.text}", mend)
    positions = [player.position for player in team.players]
    likely = likeliest_rosters(rules, positions)
    if len(likely) == 1:
        findings.note(TEAM, f"the file names no roster, and its positions are those of {title(likely[0].name)}")
        return likely[0]
    fitting = ", ".join(roster.name for roster in likely) or "none in these rules"
    cause = f"the file names no roster, and its positions ({', '.join(dict.fromkeys(positions))}) fit {fitting}"
    raise findings.refusal(TEAM, cause, "choose the roster, or in a spreadsheet add a row such as Roster,Human")


def _position(roster: Roster, player: WrittenPlayer, findings: Findings) -> Position | None:
    name = f"{player.nation} {player.position}" if roster.nations and player.nation else player.position
    if not any(map(str.isalpha, player.position)):
        findings.fault(player.where, "he has no position that can be read", suggestion("", roster.positions))
        return None
    if position := position_called(roster, name):
        return position
    if position := position_like(roster, name):
        findings.note(f"each {name}", f"he is read as {title(position.name)}")
        return position
    try:
        return find_position(roster, name)
    except RulesError as error:
        if "several" in error.cause:
            findings.fault(player.where, error.cause, error.mend)
        else:
            findings.note(player.where, f"he is left out, as {spelt_out(error)}")
        return None


def _signings(rules: Ruleset, roster: Roster, team: WrittenTeam, findings: Findings) -> Iterator[Signing]:
    strangers = 0
    for player in team.players:
        if len(player.skills) + len(player.injuries) > _MOST_MARKS:
            raise findings.refusal(player.where, "he has more skills and injuries than any player can", "take some out")
        marks = read_marks(player, findings)
        if marks.gone:
            findings.note(player.where, f"he is left out, as he is not on the team's own books ({marks.gone})")
        elif position := _position(roster, player, findings):
            peers = [each for each in team.players if each.position == player.position]
            signing = Signer(rules, player, position, marks, findings).signing(peers)
            count = findings.count(player.where, "the quantity", player.count or "1")
            for index in range(min(count, HIGHEST_NUMBER)):
                number = signing.sheet.number and signing.sheet.number + index
                yield replace(signing, sheet=replace(signing.sheet, number=number))
        else:
            strangers += 1
    if 2 * strangers > len(team.players):
        cause = f"most of its players have no position of the {title(roster.name)} roster"
        findings.fault(TEAM, cause, f"choose another roster, or positions from {', '.join(roster.positions)}")


def _numbered(signings: list[Signing], findings: Findings) -> list[Signing]:
    """Those with no number take the lowest that are free."""
    taken: dict[int, Signing] = {}
    for each in signings:
        number = each.sheet.number
        if number > HIGHEST_NUMBER:
            findings.fault(each.place, f"his number is {number}", f"give one from 1 to {HIGHEST_NUMBER}")
        elif number and (first := taken.setdefault(number, each)) is not each:
            findings.fault(each.place, f"{first.place} is number {number} too", "give one of them another")
    free = (number for number in itertools.count(1) if number not in taken)
    given = [replace(each, sheet=replace(each.sheet, number=each.sheet.number or next(free))) for each in signings]
    return sorted(given, key=lambda each: each.sheet.number)


def _staff(rules: Ruleset, roster: Roster, team: WrittenTeam, findings: Findings) -> dict[str, int]:
    staff = {}
    for name, said in team.facts.items():
        if name in rules.values.staff and (count := findings.count(said.place, name, said.text)):
            ware = rules.values.team_building.staff.get(name)
            if ware is None or not open_to(ware, roster):
                findings.note(said.place, f"{title(name)} is left out, as this team may keep none in these rules")
                continue
            staff[name] = min(count, ware.developed_limit or ware.limit or count)
            if staff[name] < count:
                findings.note(
                    said.place, f"{ware.title} is {count} in the file, and is held at its limit of {staff[name]}"
                )
    return staff


def _check(rules: Ruleset, sheet: TeamSheet, signings: list[Signing], findings: Findings) -> None:
    most = rules.values.team_building.most_players
    if len(signings) > most:
        findings.fault(TEAM, f"it has {len(signings)} players, and these rules allow {most}", "take some out")
    for breach in [*part_breaches(rules, sheet, developed=True), *rule_breaches(rules, sheet, developed=True)]:
        place = TEAM if breach.player is None else signings[breach.player].place
        cause, _, mend = breach.message.partition("; ")
        findings.fault(place, f"{cause} ({breach.rule})", mend or "change that in the file")


def _treasury(rules: Ruleset, sheet: TeamSheet, team: WrittenTeam, played: bool, findings: Findings) -> int:
    said = team.said("treasury")
    gold = findings.gold(said.place, "the treasury", said.text)
    if gold is None:
        gold = 0 if played else max(team_budget(rules, sheet.roster) - team_cost(rules, sheet), 0)
        has = f"the {money(gold)} left of a new team's budget" if gold else "no gold"
        findings.note(TEAM, f"the file gives no treasury, so it has {has}")
    elif gold > MOST_GOLD or gold % THOUSAND:
        findings.fault(said.place, f"the treasury cannot be {gold:,}", f"give whole thousands, up to {MOST_GOLD:,}")
    return gold


def _compare_value(rules: Ruleset, playing: TeamSheet, team: WrittenTeam, findings: Findings) -> None:
    said, value = team.said("value"), team_cost(rules, playing)
    stated = findings.gold(said.place, "the team's value", said.text)
    if stated and stated != value:
        findings.note(TEAM, f"its value is {money(stated)} in the file, and {money(value)} as imported")


def entrant_of(rules: Ruleset, team: WrittenTeam, findings: Findings) -> Entrant:
    if not 0 < len(team.players) <= HIGHEST_NUMBER:
        raise findings.refusal("the file", f"it has {len(team.players) or 'no'} players", "give one team in a file")
    roster, rerolls = _roster(rules, team, findings), team.said("rerolls")
    signings = _numbered(list(_signings(rules, roster, team, findings)), findings)
    if not rerolls.text:
        findings.note(TEAM, "the file gives no re-rolls, so it has none")
    sheet = TeamSheet("", "", tuple(each.sheet for each in signings), team.said("name").text, roster)
    sheet = replace(sheet, rerolls=findings.count(rerolls.place, "re-rolls", rerolls.text))
    sheet = replace(sheet, staff=_staff(rules, roster, team, findings))
    _check(rules, sheet, signings, findings)
    spp = {each.sheet.number: each.spp for each in signings if each.spp}
    playing = replace(sheet, players=tuple(each.sheet for each in signings if not each.absent))
    _compare_value(rules, playing, team, findings)
    return Entrant(
        sheet.name,
        replace(sheet, treasury=_treasury(rules, sheet, team, bool(spp), findings)),
        team.said("coach").text,
        spp=spp,
        absent=frozenset(each.sheet.number for each in signings if each.absent),
        careers={each.sheet.number: each.deeds for each in signings if each.deeds},
    )
