"""The most valuable player, for a result that does not name him (L18, L31, L37, K41)."""

from housebowl.league.records import Player, Result, Side
from housebowl.league.sheets import called
from housebowl.league.workings import ROLL, Workings
from housebowl.rules.team_rules import team_rules

MVP, WINNINGS, BOTH, NOTHING = "mvp", "winnings", "both", "nothing"


def hands_over(side: Side, what: str) -> bool:
    return side.conceded in (what, BOTH)


def awards_due(result: Result, side: Side) -> int:
    taken = sum(hands_over(other, MVP) for other in result.sides if other.team != side.team)
    return 0 if hands_over(side, MVP) else 1 + taken


def credit(work: Workings, player: Player, deeds: dict[str, int], spp: int) -> None:
    player = work.now(player)
    career = {deed: player.deeds.get(deed, 0) + deeds.get(deed, 0) for deed in player.deeds | deeds}
    work.change(player, deeds=career, spp=player.spp + spp)


def _nominees(work: Workings, award: int, labels: dict[str, str]) -> list[str]:
    count = 0
    for rule in team_rules(work.rules):
        count = rule.mvp_nominees(work.rules, count)
    named: list[str] = []
    while len(named) < count < len(labels):
        left = {player: label for player, label in labels.items() if player not in named}
        text = f"Who is named for the MVP draw ({len(named) + 1} of {count})?"
        named.append(work.ask(f"nominee:{award}:{len(named)}", text, "L18", left))
    return named


def _winner(work: Workings, award: int, available: list[Player], guests: int) -> Player | None:
    way = work.league.settings.mvp
    if way != "variant":
        available, guests = [player for player in available if not work.now(player).fate], 0
    labels = {player.id: called(player) for player in available}
    if not labels:
        return None
    if way == "chosen":
        return work.player(work.ask(f"mvp:{award}", "Who is the most valuable player?", "L37", labels))
    if work.club.real_dice:
        text = "Who was drawn as the most valuable player?"
        drawn = work.ask(f"mvp:{award}", text, "L18", {ROLL: "Let the league draw"} | labels)
        if drawn != ROLL:
            return work.player(drawn)
    hat = _nominees(work, award, labels) or [*labels, *(f"guest {number}" for number in range(guests))]
    # Each draws a lot of his own, so a correction that adds or removes someone else seldom moves the award.
    chapter = work.chapter
    return work.player(min(hat, key=lambda name: work.league.lot(chapter.team, chapter.fixture, MVP, award, name)))


def award_mvps(work: Workings, result: Result, side: Side, available: list[Player]) -> None:
    if MVP not in work.rules.rules:
        return
    given = sum(line.deeds.get(MVP, 0) for line in side.lines)
    guests = sum(not line.number and not line.raised for line in side.lines)
    for award in range(given, awards_due(result, side)):
        if player := _winner(work, award, available, guests):
            credit(work, player, {MVP: 1}, work.rules.values.star_player_points[MVP])
            work.notes.append(f"{called(player)} is the most valuable player.")
        else:
            work.notes.append("The MVP award goes to nobody on the roster, and is lost.")
